//! What bots need of a game. Everything has a default, so a new game gets bots that play it by trial.

use super::{InfoSet, trials};
use crate::engine::{Fault, Game, Random, Seat, Voice};

/// A game that [bots](super::Bot) can play.
///
/// With only `type Memory = ();` they play it by trial: each move is followed by random play to the end, and the one
/// that wins most often is made. The stronger the bot, the more trials.
pub trait Playable: Game {
    /// What players compete to collect, such as `bar`, where a share of it says more about skill than a win does.
    const PRIZE: Option<&'static str> = None;
    /// Whether all seats win or lose together.
    #[doc(hidden)]
    const ONE_TEAM: bool = false;
    /// How a [`Standing`] is put into words.
    #[doc(hidden)]
    const LEAD: Lead = Lead { unit: "win", slight: 0.15, hope: "winning" };
    /// How its network is made afresh, if it has one.
    #[doc(hidden)]
    const TRAINER: Option<Trainer> = None;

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
    fn plan(sight: &InfoSet<Self>, scope: Scope<Self::Move>, effort: Effort, luck: &mut Random) -> Intent<Self::Move> {
        trials::plan_within(sight, scope, effort, luck)
    }

    /// How the game has gone for a seat, once nothing is left to play for.
    #[doc(hidden)]
    fn settled(&self, state: &Self::State, seat: Seat) -> Option<Standing> {
        self.to_act(state).is_none().then(|| Standing::of_chance(u8::from(self.has_won(state, seat)).into()))
    }

    /// Why the first of a plan's moves is good, in a clause that follows "because".
    #[doc(hidden)]
    fn explain(&self, _view: &Self::View, _moves: &[Self::Move], _voice: Voice) -> String {
        trials::REASON.into()
    }

    /// How likely an event is to be what changed someone's prospects; at 0 it is never named as that.
    #[doc(hidden)]
    fn importance(&self, _event: Self::Event) -> u8 {
        1
    }
}

/// The words for how well a seat is doing.
#[derive(Clone, Copy, Debug)]
pub struct Lead {
    /// What a lead is counted in, such as `bar`.
    pub unit: &'static str,
    /// A difference that is too small for a search to be sure of.
    pub slight: f32,
    /// What prospects are the chance of, such as `winning`.
    pub hope: &'static str,
}

/// Makes a game's network afresh.
pub struct Trainer {
    /// How many games the shipped network had, with seed 0.
    pub games: u32,
    /// Gives the weights' file after so many games from a seed, and tells of games as they are played.
    pub train: Train,
}

type Train = fn(u32, u64, &dyn Fn(u32)) -> Result<Vec<u8>, Fault>;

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
    /// How far ahead, in the game's [`Lead::unit`].
    pub lead: f32,
    /// The chance of its [`Lead::hope`].
    pub prospects: f32,
}

impl Standing {
    pub(super) fn of_chance(chance: f32) -> Self {
        Standing { lead: chance, prospects: chance }
    }
}
