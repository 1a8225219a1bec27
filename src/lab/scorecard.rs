//! Which figures a table's games give, in what order, and the card on which one game is marked.

use super::measure::{Label, Spread};
use super::statistics::FixedPoint;
use crate::bots::Thinking;
use crate::engine::MAX_SEATS;

/// The meaning of each place in a table's sums.
pub(super) struct Layout {
    pub players: usize,
    pub labels: Vec<Label>,
    pub spreads: Vec<&'static Spread>,
}

/// What one game came to. It is used again for the next, so that a game allocates nothing.
#[derive(Default)]
pub(super) struct Scorecard {
    pub number: u32,
    pub over: bool,
    pub moves: usize,
    /// By bot, in the order that they were given.
    pub scores: [Score; MAX_SEATS],
    /// Values, each with its place in [`Layout::labels`].
    pub marks: Vec<(usize, FixedPoint)>,
    /// In the order of [`Layout::spreads`].
    pub counts: Vec<Option<u32>>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub won: FixedPoint,
    pub share: FixedPoint,
    /// Nothing, unless the game was timed.
    pub thinking: Thinking,
}
