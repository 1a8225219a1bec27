//! What bots need of a game to put their moves, and a player's, into words.

use super::{Bot, Playable, Sight, Standing, trials};
use crate::engine::{Present, Random, Seat, Voice};

/// A game that has both bots and words, and so hints, reviews and live tables. Everything has a default.
pub trait Coached: Playable + Present {
    /// Whether all seats win or lose together.
    const ONE_TEAM: bool = false;
    /// How a [`Standing`] is put into words.
    const LEAD: Lead = Lead { unit: "win", slight: 0.15, hope: "winning" };

    /// How the game has gone for a seat, once nothing is left to play for.
    fn settled(&self, state: &Self::State, seat: Seat) -> Option<Standing> {
        self.to_act(state).is_none().then(|| Standing::of_chance(u8::from(self.has_won(state, seat)).into()))
    }

    /// Why the first of a plan's moves is good, in a clause that follows "because".
    fn explain(&self, _view: &Self::View, _moves: &[Self::Move], _voice: Voice) -> String {
        trials::REASON.into()
    }

    /// How likely an event is to be what changed someone's prospects; at 0 it is never named as that.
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

impl Bot {
    /// The move that it would [choose](Bot::choose), and why, in a clause that follows "because".
    #[doc(hidden)]
    pub fn advise<G: Coached>(
        self,
        sight: Sight<G>,
        legal: &[G::Move],
        luck: &mut Random,
        voice: Voice,
    ) -> (G::Move, String) {
        let (mv, why) = match self {
            Bot::Random => (self.choose(sight, legal, luck), "it was picked at random"),
            _ if legal.len() == 1 => (legal[0], "it is the only move"),
            Bot::Casual => sight.rules.casual(&sight.view(), legal, luck),
            Bot::Strong | Bot::Expert => {
                let moves = self.plan(&sight, legal, luck);
                return (moves[0], sight.rules.explain(&sight.view(), &moves, voice));
            }
        };
        (mv, why.into())
    }
}
