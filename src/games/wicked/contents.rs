//! What is in the box, once an edition has been validated.

use super::effects::Effects;
use crate::engine::{Kind, Pile, unknown};
use crate::games::names;
use arrayvec::ArrayVec;
use serde::Serialize;

pub const MAX_STORIES: usize = 16;
pub const MAX_WIZARD_CARDS: usize = 30;

/// Some Story cards, Wilds included.
pub type Cards = Pile<Card, { (MAX_STORIES + 1).div_ceil(8) }>;
pub type WizardCards = Pile<WizardCard, { MAX_WIZARD_CARDS.div_ceil(8) }>;

/// A Story card: an index into the edition's stories, or the Wild.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card(u8);

impl Card {
    pub const WILD: Card = Card(MAX_STORIES as u8);

    /// The card in a set of kinds; see [`Pile::kinds_among`].
    #[inline]
    pub const fn bit(self) -> u32 {
        1 << self.0
    }
}

impl Kind for Card {
    const DECK: u8 = 0;

    #[inline]
    fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    fn from_index(index: usize) -> Card {
        Card(index as u8)
    }
}

/// An index into the edition's Wizard cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WizardCard(u8);

impl Kind for WizardCard {
    const DECK: u8 = 1;

    fn index(self) -> usize {
        self.0.into()
    }

    fn from_index(index: usize) -> WizardCard {
        WizardCard(index as u8)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contents {
    pub characters: Vec<Character>,
    pub stories: Vec<Story>,
    pub wizard: Vec<Trick>,
    /// For every number of players.
    pub chapters: Vec<Chapter>,
    pub deck: Cards,
    pub wizard_deck: WizardCards,
    pub magic_supply: u8,
    pub track_end: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    pub id: String,
    pub name: String,
    pub color: Option<String>,
    /// The stories of this character's colour, as bits.
    pub favourites: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    pub id: String,
    pub name: String,
    pub stamp: bool,
    /// One at least, rising in cards and in magic.
    pub boxes: ArrayVec<RewardBox, 5>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RewardBox {
    pub cards: u8,
    pub magic: u8,
}

/// The face of a Wizard card.
#[derive(Clone, Debug, PartialEq)]
pub struct Trick {
    pub id: String,
    pub name: String,
    pub effects: Effects,
    /// What is printed on it, if the edition says.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    /// The numbers of players that use it.
    pub players: Vec<u8>,
    pub cost: u8,
    pub bonuses: Vec<Effects>,
    pub title: Option<String>,
    /// By bonus: what is printed for it, if the edition says.
    pub bonus_texts: Vec<Option<String>>,
}

impl Story {
    /// The highest box that a set of this size has reached.
    #[inline]
    pub fn reached(&self, size: u8) -> Option<RewardBox> {
        self.boxes.iter().rev().find(|reward| reward.cards <= size).copied()
    }

    /// The lowest box that it has not.
    #[inline]
    pub fn ahead(&self, size: u8) -> Option<RewardBox> {
        self.boxes.iter().find(|reward| reward.cards > size).copied()
    }
}

impl Contents {
    /// The story of a card that is not a Wild.
    #[inline]
    pub fn story(&self, card: Card) -> &Story {
        &self.stories[card.index()]
    }

    pub fn trick(&self, card: WizardCard) -> &Trick {
        &self.wizard[card.index()]
    }

    pub fn id(&self, card: Card) -> &str {
        self.stories.get(card.index()).map_or("wild", |story| &story.id)
    }

    pub fn name(&self, card: Card) -> &str {
        self.stories.get(card.index()).map_or("Wild", |story| &story.name)
    }

    pub fn parse(&self, id: &str) -> Result<Card, String> {
        let cards = || (0..self.stories.len()).map(Card::from_index).chain([Card::WILD]);
        names::find(id, cards().map(|card| (card, self.id(card), self.name(card))))
            .ok_or_else(|| unknown("card", id, cards().map(|card| self.id(card))))
    }

    pub fn chapters_for(&self, players: usize) -> impl Iterator<Item = &Chapter> {
        self.chapters.iter().filter(move |chapter| chapter.players.contains(&(players as u8)))
    }
}
