//! What bots need of a game. Everything has a default, so a new game gets bots that play it by trial.

use super::{Sight, trials};
use crate::engine::{Game, Random, Seat};

/// A game that [bots](super::Bot) can play.
///
/// With only `type Memory = ();` they play it by trial: each move is followed by random play to the end, and the one
/// that wins most often is made. The stronger the bot, the more trials.
pub trait Playable: Game {
    /// What players compete to collect, such as `bar`, where a share of it says more about skill than a win does.
    const PRIZE: Option<&'static str> = None;

    /// What a seat has learnt that its view does not show; `()` where there is nothing to learn.
    type Memory: Copy + Default + Send + Sync;

    /// Learns from an event, narrowed for the seat whose memory it is.
    fn remember(&self, _memory: &mut Self::Memory, _event: Self::Event) {}

    /// A state that fits a view and what its seat remembers, which is where `expert` starts.
    fn suppose(&self, view: &Self::View, _memory: &Self::Memory, luck: &mut Random) -> Self::State {
        self.imagine(view, luck)
    }

    /// How much of the [`PRIZE`](Playable::PRIZE) a seat holds.
    fn prizes(&self, _state: &Self::State, _seat: Seat) -> u32 {
        0
    }

    /// The move of a sensible beginner, who looks one move ahead, and the rule of thumb behind it.
    /// `legal` is not empty, and may be only some of the legal moves.
    fn casual(&self, view: &Self::View, legal: &[Self::Move], luck: &mut Random) -> (Self::Move, &'static str) {
        (trials::plan(self, |luck| self.imagine(view, luck), legal, trials::FEW, luck).moves[0], trials::REASON)
    }

    /// The best that a search finds for the seat, in a game that is not over.
    #[doc(hidden)]
    fn plan(sight: &Sight<Self>, scope: Scope<Self::Move>, effort: Effort, luck: &mut Random) -> Intent<Self::Move> {
        trials::plan_within(sight, scope, effort, luck)
    }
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

/// Which plans a search may consider.
#[derive(Clone, Copy, Debug)]
pub struct Scope<'a, M> {
    /// The legal move that they must begin with, if any.
    pub opening: Option<M>,
    /// Moves that are not this seat's to make, such as trading a person's set. Some other move is legal.
    pub barred: &'a [M],
}

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
pub struct Intent<M> {
    /// The move to make, and those meant to follow it.
    pub moves: Vec<M>,
    /// What they are expected to lead to.
    pub standing: Standing,
}

/// How a game is expected to end for a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// How far ahead, in the game's [`Lead::unit`](super::Lead::unit).
    pub lead: f32,
    /// The chance of its [`Lead::hope`](super::Lead::hope).
    pub prospects: f32,
}

impl Standing {
    pub(super) fn of_chance(chance: f32) -> Self {
        Standing { lead: chance, prospects: chance }
    }
}
