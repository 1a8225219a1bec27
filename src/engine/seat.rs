//! A place at the table.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The most players that any game seats.
pub const MAX_SEATS: usize = 5;

/// A player, counted clockwise from 0, who starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Seat(pub u8);

impl Seat {
    /// The seat as an index into a list of players.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat to the left.
    #[inline]
    pub const fn next(self, players: u8) -> Seat {
        Seat(if self.0 + 1 == players { 0 } else { self.0 + 1 })
    }

    /// Every seat, from 0 up.
    #[inline]
    pub fn all(players: u8) -> impl Iterator<Item = Seat> + Clone {
        (0..players).map(Seat)
    }

    /// The seats after this one, clockwise, that come before `end`. With itself as `end`: all the others.
    #[inline]
    #[doc(hidden)]
    pub fn after(self, end: Seat, players: u8) -> impl Iterator<Item = Seat> {
        std::iter::successors(Some(self.next(players)), move |seat| Some(seat.next(players)))
            .take_while(move |&seat| seat != end)
    }

    /// Every seat, clockwise, starting with this one.
    #[inline]
    #[doc(hidden)]
    pub fn round(self, players: u8) -> impl Iterator<Item = Seat> {
        std::iter::once(self).chain(self.after(self, players))
    }

    /// Reads a seat's number from move notation.
    #[doc(hidden)]
    pub fn parse(word: &str, players: u8) -> Result<Seat, String> {
        match word.parse() {
            Ok(number) if number < players => Ok(Seat(number)),
            _ => Err(format!("{} is not a seat: they run from 0 to {}", super::quoted(word), players - 1)),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
