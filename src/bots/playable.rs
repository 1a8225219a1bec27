//! What bots need of a game. Everything has a default, so a new game gets bots that choose by random playouts.

use super::{Contrast, Effort, Evaluation, LeadWords, Query, SearchResult, monte_carlo};
use crate::engine::{Fault, Game, Random, Seat, Voice, Words, capitalised};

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
    /// How an [`Evaluation`] is put into words.
    #[doc(hidden)]
    const LEAD: LeadWords = LeadWords { unit: "win", slight: 0.15, hope: "winning" };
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
        let found = monte_carlo::search(self, |luck| self.imagine(view, luck), legal, monte_carlo::CASUAL, luck);
        (found.moves[0], monte_carlo::REASON)
    }

    /// The best that a search finds for the seat, in a game that is not over.
    #[doc(hidden)]
    fn search(&self, query: Query<Self, Self::Memory>, luck: &mut Random) -> SearchResult<Self::Move> {
        let work = if query.effort == Effort::Deep { monte_carlo::DEEP } else { monte_carlo::QUICK };
        let deal = |luck: &mut Random| self.suppose(&query.view, &query.memory, luck);
        monte_carlo::search(self, deal, query.first_moves, work, luck)
    }

    /// How the game has gone for a seat, once nothing is left to play for.
    #[doc(hidden)]
    fn settled(&self, state: &Self::State, seat: Seat) -> Option<Evaluation> {
        self.to_act(state).is_none().then(|| Evaluation::of_chance(u8::from(self.has_won(state, seat)).into()))
    }

    /// Whether two moves differ only in a detail, so that a hint for one is better set against some third.
    #[doc(hidden)]
    fn are_alike(&self, _view: &Self::View, _one: Self::Move, _other: Self::Move) -> bool {
        false
    }

    /// Why one plan's first move beats the other's, in a sentence or two.
    #[doc(hidden)]
    fn explain(&self, _view: &Self::View, _contrast: &Contrast<Self::Move>, _voice: Voice) -> Words {
        capitalised(monte_carlo::REASON).into()
    }

    /// How likely an event is to be what changed someone's prospects; at 0 it is never named as that.
    #[doc(hidden)]
    fn importance(&self, _event: Self::Event) -> u8 {
        1
    }
}

/// Makes a game's network afresh.
pub struct Trainer {
    /// How many games the shipped network had, with seed 0.
    pub games: u32,
    /// Gives the weights' file after so many games from a seed, and tells of games as they are played.
    pub train: Train,
}

type Train = fn(u32, u64, &dyn Fn(u32)) -> Result<Vec<u8>, Fault>;
