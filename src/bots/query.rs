//! What a search is asked, and what it answers.

use crate::engine::{Game, Seat};

/// The words for how well a seat is doing.
#[derive(Clone, Copy, Debug)]
pub struct LeadWords {
    /// What a lead is counted in, such as `bar`.
    pub unit: &'static str,
    /// A difference that is too small for a search to be sure of.
    pub slight: f32,
    /// What prospects are the chance of, such as `winning`.
    pub hope: &'static str,
}

/// How much work a search does. It is counted in positions, never in time, so that a seed fixes the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Enough to weigh one move against another, as a review does many times.
    Glance,
    /// That of `strong`.
    Quick,
    /// That of `expert`, which alone reads the seat's memory.
    Deep,
}

/// What a search is asked, and all that it may know. `M` is the game's [`Memory`](super::Playable::Memory).
pub struct Query<'a, G: Game, M> {
    /// Whose move it is.
    pub seat: Seat,
    /// What that seat sees.
    pub view: G::View,
    /// What it remembers, if the effort is [`Effort::Deep`].
    pub memory: M,
    /// The legal moves that a plan may begin with: one at least.
    pub first_moves: &'a [G::Move],
    /// The move that it must begin with, if any.
    pub opening: Option<G::Move>,
    /// Moves that are not this seat's to make, such as trading a person's set.
    pub barred: &'a [G::Move],
    /// How hard to look.
    pub effort: Effort,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchResult<M> {
    /// The move to make, and those meant to follow it.
    pub moves: Vec<M>,
    /// What they are expected to lead to.
    pub evaluation: Evaluation,
    /// How many moves it tried.
    pub work: u64,
}

/// How a game is expected to end for a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    /// How far ahead, in the game's [`LeadWords::unit`].
    pub lead: f32,
    /// The chance of its [`LeadWords::hope`].
    pub prospects: f32,
}

impl Evaluation {
    pub(super) fn of_chance(chance: f32) -> Self {
        Evaluation { lead: chance, prospects: chance }
    }
}
