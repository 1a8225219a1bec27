//! The town: nine spaces in a 3×3 grid, and the kinds of thing that they do. Their numbers are in `terms.rs`.

use super::numbers::CUP_MONEY;
use super::{Cards, Family};
use crate::engine::quoted;
use serde::Serialize;
use std::fmt;

/// A space, by its printed number: 1 to 9, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Space(u8);

impl Space {
    pub const FACTORY_GATES: Space = Space(3);
    pub const CITY_SQUARE: Space = Space(5);
    pub const CLASSROOM: Space = Space(8);
    pub const CORNERS: [Space; 4] = [Space(1), Space(3), Space(7), Space(9)];
    /// Every space, as bits.
    pub const EVERY: u16 = (1 << 9) - 1;

    #[inline]
    pub fn all() -> impl Iterator<Item = Space> {
        (1..10).map(Space)
    }

    /// The space with this index, which is one less than its number.
    #[inline]
    pub fn from_index(index: usize) -> Space {
        Space(index as u8 + 1)
    }

    pub fn parse(word: &str) -> Result<Space, String> {
        let number = word.parse().ok().filter(|number| (1..=9).contains(number));
        number.map(Space).ok_or_else(|| format!("{} is not a space: they run from 1 to 9", quoted(word)))
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The space in a set of spaces.
    #[inline]
    pub const fn bit(self) -> u16 {
        1 << (self.0 - 1)
    }

    /// The spaces that lie exactly so many steps away, as bits.
    #[inline]
    pub fn ring(self, steps: usize) -> u16 {
        const RINGS: [[u16; 5]; 9] = {
            let (mut rings, mut pair) = ([[0; 5]; 9], 0);
            while pair < 81 {
                let (from, to) = (Space(pair / 9 + 1), Space(pair % 9 + 1));
                rings[pair as usize / 9][from.steps_to(to) as usize] |= to.bit();
                pair += 1;
            }
            rings
        };
        RINGS[self.index()][steps]
    }

    /// How many steps lie between two spaces; no step is diagonal.
    #[inline]
    pub const fn steps_to(self, other: Space) -> u8 {
        let (a, b) = (self.0 - 1, other.0 - 1);
        (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
    }

    #[inline]
    pub fn neighbours(self) -> &'static [Space] {
        const NEIGHBOURS: [&[Space]; 9] = [
            &[Space(2), Space(4)],
            &[Space(1), Space(3), Space(5)],
            &[Space(2), Space(6)],
            &[Space(1), Space(5), Space(7)],
            &[Space(2), Space(4), Space(6), Space(8)],
            &[Space(3), Space(5), Space(9)],
            &[Space(4), Space(8)],
            &[Space(5), Space(7), Space(9)],
            &[Space(6), Space(8)],
        ];
        NEIGHBOURS[self.index()]
    }

    /// As it is printed, and as the die shows it.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its key in an edition.
    pub fn id(self) -> &'static str {
        const IDS: [&str; 9] = [
            "newsstand",
            "market",
            "factory-gates",
            "tv-shop",
            "city-square",
            "candy-shop",
            "snack-delivery",
            "classroom",
            "auction-house",
        ];
        IDS[self.index()]
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// After City Square's draw, this many cards leave the hand.
pub const SHED: u8 = 2;

/// What a visit offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    BuyBars {
        price: u8,
        bars: u8,
    },
    DoubleBars {
        price: u8,
    },
    /// Any number of bars, at this price each.
    BuyEach {
        price: u8,
    },
    Sweep(Sweep),
    /// Draw cards, then discard some, or tuck them under the mat.
    Browse {
        cards: u8,
        tuck: bool,
    },
    BuyCards {
        price: u8,
        cards: u8,
    },
    /// Take some discards; the rest join the draw pile.
    Salvage {
        cards: u8,
    },
    Wages {
        money: u8,
    },
    /// This much for each different card under the mat.
    Tips {
        money: u8,
    },
    /// Money up to the allowance, and perhaps cards up to a full hand.
    Allowance {
        refill: bool,
    },
}

/// A way of turning cards under the mat into something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sweep {
    /// The Triple-Cream Cup's.
    AnyThree,
    TwoMystery,
    AnyMystery,
    ThreeSweet,
    SweetTwins,
    UpToFourRowdy,
    ThreeDifferentRowdy,
}

/// What a sweep earns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reward {
    pub bars: u8,
    pub money: u8,
    pub cards: u8,
}

impl Sweep {
    /// How many cards a Triple-Cream Cup sweeps, and for what.
    pub fn cup() -> (u8, Reward) {
        (Sweep::AnyThree.size().0, Reward { bars: 0, money: CUP_MONEY, cards: 0 })
    }

    /// The family that it takes, or none for any card.
    #[inline]
    pub fn family(self) -> Option<Family> {
        match self {
            Sweep::AnyThree => None,
            Sweep::TwoMystery | Sweep::AnyMystery => Some(Family::Mystery),
            Sweep::ThreeSweet | Sweep::SweetTwins => Some(Family::Sweet),
            Sweep::UpToFourRowdy | Sweep::ThreeDifferentRowdy => Some(Family::Rowdy),
        }
    }

    /// The fewest and the most cards that it takes.
    #[inline]
    pub fn size(self) -> (u8, u8) {
        match self {
            Sweep::TwoMystery | Sweep::SweetTwins => (2, 2),
            Sweep::AnyThree | Sweep::ThreeSweet | Sweep::ThreeDifferentRowdy => (3, 3),
            Sweep::AnyMystery => (1, u8::MAX),
            Sweep::UpToFourRowdy => (1, 4),
        }
    }

    /// The kinds that it takes, as bits.
    #[inline]
    fn kinds(self) -> u32 {
        self.family().map_or(u32::MAX, Family::bits)
    }

    /// The kinds, as bits, that may be swept next from `mat`, after those in `kinds_swept`.
    #[inline]
    pub fn next_kinds(self, mat: &Cards, kinds_swept: u32) -> u32 {
        let kinds = mat.bits() & self.kinds();
        match self {
            Sweep::SweetTwins if kinds_swept != 0 => kinds & kinds_swept,
            Sweep::SweetTwins => mat.kinds_among(kinds).filter(|&card| mat.count(card) >= 2).map(|c| c.bit()).sum(),
            Sweep::ThreeDifferentRowdy => kinds & !kinds_swept,
            _ => kinds,
        }
    }

    /// How many cards under `mat` count toward it, up to the most that it takes.
    #[inline]
    pub fn available(self, mat: &Cards) -> u8 {
        let count = match self {
            Sweep::SweetTwins => mat.kinds_among(self.kinds()).map(|card| mat.count(card)).max().unwrap_or(0),
            Sweep::ThreeDifferentRowdy => mat.kinds_among(self.kinds()).len() as u8,
            _ => mat.count_among(self.kinds()),
        };
        count.min(self.size().1)
    }

    #[inline]
    pub fn is_possible(self, mat: &Cards) -> bool {
        self.available(mat) >= self.size().0
    }
}
