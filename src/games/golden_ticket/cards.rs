//! The cards and their three families. What each does is in `rules/cards.rs`, and its numbers are in `numbers.rs`.

use crate::engine::{Kind, Pile, unknown};
use crate::games::names;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

/// Some Wonka cards.
pub type Cards = Pile<Card, { Card::ALL.len().div_ceil(8) }>;

/// A Wonka card. The order keeps each family together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Card {
    FizzyLiftingDrink,
    HoneyTeacup,
    ExtraHardRockCandy,
    TripleCreamCup,
    LicoriceLoop,
    WonkavisionBar,
    FudgeMallow,
    SlingshotGum,
    ExplodingCandy,
    SlugworthSizzler,
    InvisibleGumdrop,
    FickelgrubersFudge,
    FickelgrubersJuicyBar,
    TugOWarTaffy,
    GoldenEgg,
    EverlastingGobstopper,
    ThreeCourseChewingGum,
    LickableWallpaper,
    ScrumdidilyumptiousBar,
}

use Card::*;

impl Card {
    pub const ALL: [Card; Card::VARIANTS.len()] = *Card::VARIANTS.first_chunk().unwrap();

    /// The cards that can be played two at a time.
    pub const PAIRS: [Card; 3] = [ExtraHardRockCandy, FudgeMallow, ScrumdidilyumptiousBar];

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn parse(id: &str) -> Result<Card, String> {
        // An id has the letters of the name that is printed on the card.
        let found = names::find(id, Card::ALL.into_iter().map(|card| (card, card.id(), card.id())));
        found.ok_or_else(|| unknown("card", id, Card::ALL.map(Card::id)))
    }

    /// The card in a set of kinds; see [`Pile::kinds_among`].
    #[inline]
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }

    #[inline]
    pub fn family(self) -> Family {
        match self as u8 {
            index if index < SlingshotGum as u8 => Family::Sweet,
            index if index < TugOWarTaffy as u8 => Family::Rowdy,
            _ => Family::Mystery,
        }
    }
}

impl Kind for Card {
    const DECK: u8 = 0;

    #[inline]
    fn index(self) -> usize {
        self as usize
    }

    #[inline]
    fn from_index(index: usize) -> Card {
        Card::ALL[index]
    }
}

/// A card's type, which matters when sweeping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Sweet,
    Rowdy,
    Mystery,
}

impl Family {
    /// Its cards, as bits.
    #[inline]
    pub const fn bits(self) -> u32 {
        match self {
            Family::Sweet => SlingshotGum.bit() - 1,
            Family::Rowdy => TugOWarTaffy.bit() - SlingshotGum.bit(),
            Family::Mystery => (1 << Card::ALL.len()) - TugOWarTaffy.bit(),
        }
    }

    /// How many of `cards` belong to it.
    #[inline]
    pub fn count(self, cards: &Cards) -> u8 {
        cards.count_among(self.bits())
    }
}
