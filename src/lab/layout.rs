//! Which figures a table's games give, in what order, and the card on which one game is marked.

use super::games::Sheet;
use super::measure::{Label, Measure, Name, Spread, Topic};
use super::statistics::Fixed;
use crate::engine::MAX_SEATS;
use std::time::Duration;

/// The meaning of each place in a table's sums.
#[derive(Debug, Default)]
pub(super) struct Layout {
    pub players: usize,
    pub labels: Vec<Label>,
    pub spreads: Vec<&'static Spread>,
}

/// A sheet that keeps the names, and ignores the values.
pub(super) struct Naming<'a> {
    pub layout: &'a mut Layout,
}

impl Sheet for Naming<'_> {
    fn piece(&mut self, topic: &'static Topic, measure: &'static Measure, _: Option<f64>, name: impl FnOnce() -> Name) {
        self.layout.labels.push(Label::new(self.layout.players, topic, name(), measure));
    }

    fn spread(&mut self, spread: &'static Spread, _: Option<u32>) {
        self.layout.spreads.push(spread);
    }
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
    pub marks: Vec<(usize, Fixed)>,
    /// In the order of [`Layout::spreads`].
    pub counts: Vec<Option<u32>>,
    /// The place of the next value to be marked as a [`Sheet`].
    pub next: usize,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub won: Fixed,
    pub share: Fixed,
    /// Nothing, unless the game was timed.
    pub choices: u32,
    pub time: Duration,
}

impl Sheet for Scorecard {
    #[inline]
    fn piece(&mut self, _: &'static Topic, _: &'static Measure, value: Option<f64>, _: impl FnOnce() -> Name) {
        if let Some(value) = value {
            self.marks.push((self.next, Fixed::from(value)));
        }
        self.next += 1;
    }

    #[inline]
    fn spread(&mut self, _: &'static Spread, value: Option<u32>) {
        self.counts.push(value);
    }
}
