//! Computer players. A bot is given its seat's view and its legal moves, and nothing else.

mod golden_ticket;
mod roster;
mod thumb;
mod wicked;

pub use roster::{GAMES, GameTask, with_game};

use crate::engine::{Fault, Game, Present, Random, Seat, unknown};
use std::fmt;
use std::str::FromStr;

/// A game with what bots know about it.
pub trait Playable: Present {
    /// What players compete to collect, such as `bar`, where a share of it says more about skill than a win does.
    const PRIZE: Option<&'static str> = None;

    /// How much of the [`PRIZE`](Playable::PRIZE) a seat holds.
    fn prizes(&self, _state: &Self::State, _seat: Seat) -> u32 {
        0
    }

    /// The move of a sensible beginner, who looks one move ahead, and the rule of thumb behind it.
    /// `legal` is not empty, and may be only some of the legal moves.
    fn casual(&self, view: &Self::View, legal: &[Self::Move], luck: &mut Random) -> (Self::Move, &'static str);
}

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Any legal move, equally often.
    Random,
    /// Looks one move ahead, with rules of thumb.
    Casual,
}

impl Bot {
    /// Every bot, weakest first.
    pub const ALL: &'static [Bot] = &[Bot::Random, Bot::Casual];

    /// Its name in commands and requests.
    pub fn name(self) -> &'static str {
        match self {
            Bot::Random => "random",
            Bot::Casual => "casual",
        }
    }

    /// Picks one of `legal`, which is not empty, and says why in a clause that follows "because".
    #[inline]
    pub fn choose<G: Playable>(self, sight: Sight<G>, legal: &[G::Move], luck: &mut Random) -> (G::Move, &'static str) {
        match self {
            Bot::Random => (legal[luck.below(legal.len())], "it was picked at random"),
            Bot::Casual if legal.len() == 1 => (legal[0], "it is the only move"),
            Bot::Casual => sight.rules.casual(&sight.view(), legal, luck),
        }
    }
}

impl FromStr for Bot {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Bot, Fault> {
        let found = Bot::ALL.iter().find(|bot| bot.name() == name);
        found.copied().ok_or_else(|| Fault::new(unknown("bot", name, Bot::ALL.iter().map(|bot| bot.name()))))
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

pub use sight::Sight;

/// A module of its own, so that no bot can reach the state inside.
mod sight {
    use super::{Game, Seat};

    /// A seat's way to its view, which is built only if it is asked for.
    pub struct Sight<'a, G: Game> {
        pub(super) rules: &'a G,
        state: &'a G::State,
        seat: Seat,
    }

    impl<'a, G: Game> Sight<'a, G> {
        /// The sight of `seat`.
        #[inline]
        pub fn new(rules: &'a G, state: &'a G::State, seat: Seat) -> Self {
            Sight { rules, state, seat }
        }

        /// What the seat may know.
        #[inline]
        pub fn view(&self) -> G::View {
            self.rules.view(self.state, Some(self.seat))
        }
    }
}
