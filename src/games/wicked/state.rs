//! Everything that changes during a game, all of it in the open.

use super::contents::WizardCards;
use super::{Card, Cards, Effect, MAX_PLAYERS, Wicked, WizardCard};
use crate::engine::Seat;
use std::fmt;
use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

/// The card that fills the last of this many spaces moves the Wizard.
pub const CITY_SPACES: u8 = 3;
/// A round's first player draws this many cards, and then their turn's one.
pub const ROUND_HAND: u8 = 8;
/// The extra magic for a set in its owner's colour.
pub const COLOUR_MAGIC: u8 = 1;
/// The cards that a turn plays.
pub const PLAYS: u8 = 2;
/// The most that effects can leave it to play.
pub const MAX_PLAYS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub turn: Seat,
    /// Who holds the first-player marker.
    pub first: Seat,
    pub plays_left: u8,
    pub phase: Phase,
    /// The Wizard's space.
    pub track: u8,
    pub magic: u8,
    /// How many chapters are complete.
    pub chapter: u8,
    pub pardons: u32,
    pub hand: Cards,
    pub city: Cards,
    pub draw: Cards,
    pub discard: Cards,
    pub wizard_deck: WizardCards,
    /// By seat and area; those past the number of players or areas stay empty.
    pub boards: [[Set; 3]; MAX_PLAYERS],
    /// The sets that can be traded. It follows from `boards`, and is kept because every move needs it.
    pub tradable: Places,
}

/// What a seat may know. Nothing is secret but the order of the decks, which the state does not hold either.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// Whose view it is; none for a spectator's.
    pub seat: Option<Seat>,
    pub table: State,
}

/// A place for a set on a player's board, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area(pub u8);

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An area of some player's board, in one byte, so that a move with two of them is no larger than any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place(u8);

impl Place {
    #[inline]
    pub fn new((seat, area): (Seat, Area)) -> Place {
        Place(4 * seat.0 + area.0)
    }

    #[inline]
    pub fn at(self) -> (Seat, Area) {
        (Seat(self.0 / 4), Area(self.0 % 4))
    }
}

/// Some of the table's areas, with a bit for each [`Place`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Places(pub u16);

impl Places {
    /// The areas in use: three for each of two players, or two each for more.
    #[inline]
    pub fn in_use(players: u8) -> Places {
        Places(if players == 2 { 0x77 } else { 0x3333 >> (4 * (MAX_PLAYERS as u8 - players)) })
    }

    /// The area that a bit stands for.
    #[inline]
    pub fn area_at(bit: usize) -> (Seat, Area) {
        Place(bit as u8).at()
    }

    /// Puts an area among them, or takes it out.
    #[inline]
    pub fn set(&mut self, at: (Seat, Area), included: bool) {
        let Place(bit) = Place::new(at);
        self.0 = self.0 & !(1 << bit) | u16::from(included) << bit;
    }
}

/// The cards in an area, which may be none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Set {
    /// None until a card that is not a Wild joins it.
    pub story: Option<Card>,
    pub cards: u8,
    pub wilds: u8,
}

impl Set {
    #[inline]
    pub fn size(self) -> u8 {
        self.cards + self.wilds
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.size() == 0
    }

    /// The cards that may join it, as bits.
    #[inline]
    pub fn accepts(self) -> u32 {
        self.story.map_or(u32::MAX, |story| story.bit() | Card::WILD.bit())
    }

    /// The set with one more card.
    #[inline]
    pub fn with(self, card: Card) -> Set {
        let wild = card == Card::WILD;
        let story = select_unpredictable(wild, self.story, Some(card));
        Set { story, cards: self.cards + u8::from(!wild), wilds: self.wilds + u8::from(wild) }
    }

    /// The set with one of its cards gone. Its story goes with that story's last card.
    pub fn without(self, card: Card) -> Set {
        match card {
            Card::WILD => Set { wilds: self.wilds - 1, ..self },
            _ => Set { story: self.story.filter(|_| self.cards > 1), cards: self.cards - 1, ..self },
        }
    }

    /// The card that would move to `other`: one of its story if that fits there, and otherwise a Wild.
    pub fn offers(self, other: Set) -> Option<Card> {
        self.story.filter(|story| other.accepts() & story.bit() != 0).or((self.wilds > 0).then_some(Card::WILD))
    }
}

/// What is awaited. With no seat named, it is awaited from the player whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Phase {
    /// `play`, `city`, `trade` or `complete`.
    Play,
    /// `bonus`, for the chapter just completed.
    Bonus,
    /// `lose`, between sets that tie for largest or smallest.
    Lose {
        seat: Seat,
        largest: bool,
        then: Script,
    },
    /// `trade` or `skip`.
    TradeEarly {
        then: Script,
    },
    /// `grow` or `skip`.
    Grow {
        most: u8,
        then: Script,
    },
    /// The set or card that any other effect asks for. An amount in `effect` is what is still to do.
    Choose {
        seat: Seat,
        effect: Effect,
        then: Script,
    },
    /// `apply` or `skip`.
    ByHand {
        then: Script,
    },
    Won,
    Lost,
}

/// A list of effects, and how many of them have begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Script {
    pub source: Source,
    pub begun: u8,
    /// Whether the last to begin is `by-hand`, is not over, and has had an effect applied.
    pub applied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Wizard(WizardCard),
    /// Of the chapter just completed.
    Bonus(u8),
}

impl State {
    /// The table laid out, with no cards drawn.
    pub(super) fn new(rules: &Wicked) -> State {
        State {
            turn: Seat(0),
            first: Seat(0),
            plays_left: PLAYS,
            phase: Phase::Play,
            track: rules.wizard_start,
            magic: rules.head_start,
            chapter: 0,
            pardons: 0,
            hand: Cards::EMPTY,
            city: Cards::EMPTY,
            draw: rules.contents.deck,
            discard: Cards::EMPTY,
            wizard_deck: rules.contents.wizard_deck,
            boards: Default::default(),
            tradable: Places::default(),
        }
    }

    #[inline]
    #[allow(clippy::wrong_self_convention, reason = "the seat to act, and no conversion")]
    pub fn to_act(&self) -> Option<Seat> {
        match self.phase {
            Phase::Won | Phase::Lost => None,
            Phase::Lose { seat, .. } | Phase::Choose { seat, .. } => Some(seat),
            _ => Some(self.turn),
        }
    }

    pub fn has_set(&self, seat: Seat) -> bool {
        self.boards[seat.index()].iter().any(|set| !set.is_empty())
    }
}

impl Index<(Seat, Area)> for State {
    type Output = Set;

    #[inline]
    fn index(&self, (seat, area): (Seat, Area)) -> &Set {
        &self.boards[seat.index()][usize::from(area.0)]
    }
}

impl IndexMut<(Seat, Area)> for State {
    #[inline]
    fn index_mut(&mut self, (seat, area): (Seat, Area)) -> &mut Set {
        &mut self.boards[seat.index()][usize::from(area.0)]
    }
}
