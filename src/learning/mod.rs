//! The games as numbers, for the Python package: fixed layouts of actions and observations, and rewards.
//!
//! A layout is a promise to whoever has trained an agent on it, so it never changes. A new [`Learnable::VERSION`] adds
//! fields after those of the one before, and the length of an observation says which version is wanted.
//! Seats are counted clockwise from the seat that observes or acts, so that one agent can play them all.

mod golden_ticket;
mod observation;
mod policy;
mod wicked;

pub use observation::{Field, ObservationWriter, fields, observation_size};
pub use policy::{Questions, consult, illegal_action, offer_to_agent};

use crate::bots::Playable;
use crate::engine::{Seat, TableRules};

/// A game with layouts, which are the same for every edition, option and number of players.
pub trait Learnable: Playable + TableRules {
    /// The latest version of the layouts. They count from 1.
    const VERSION: u32;
    /// How many actions there are.
    const ACTIONS: usize;

    /// The parts of an observation that the edition and the options fix, whoever the characters are.
    type Constants: Clone + Send + Sync;

    /// Works them out, once for any number of games.
    fn constants(&self) -> Self::Constants;

    /// By action: its move in notation, with a seat written as `+N`, and a card that the edition names as `#N`.
    fn action_names() -> Vec<String>;

    /// The action for a move that is legal for `seat`.
    fn action(&self, seat: Seat, mv: Self::Move) -> usize;

    /// Whether some legal moves may be ones that bots are not offered. If not, one list serves both, which is quicker.
    fn has_moves_for_people(_state: &Self::State) -> bool {
        false
    }

    /// Writes the fields of an observation, in order. A spectator's view is seen from seat 0.
    fn observe(&self, constants: &Self::Constants, view: &Self::View, out: ObservationWriter);

    /// How well a seat stands, from 0 to 1, in a way that builds up during play.
    fn progress(&self, state: &Self::State, seat: Seat) -> f64;

    /// The chance that a seat had of winning a game that is over, before any closing lottery.
    fn chance(&self, state: &Self::State, seat: Seat) -> f64;
}

/// How many seats clockwise of `from` a seat is.
#[inline]
fn offset(seat: Seat, from: Seat, players: u8) -> usize {
    usize::from(if seat >= from { seat.0 - from.0 } else { seat.0 + players - from.0 })
}

/// The names of a run of actions: `verb`, and then every way to take a word from each of `parts`, the last fastest.
fn named(verb: &str, parts: &[&[String]]) -> Vec<String> {
    parts.iter().fold(vec![verb.to_owned()], |names, words| {
        names.iter().flat_map(|name| words.iter().map(move |word| format!("{name} {word}"))).collect()
    })
}

/// Numbers as words, each after `mark`.
fn numbered(mark: &str, numbers: std::ops::Range<usize>) -> Vec<String> {
    numbers.map(|number| format!("{mark}{number}")).collect()
}
