//! Computer players. A bot is given its seat's view and its legal moves, and nothing else.

mod bout;
mod golden_ticket;
mod roster;
mod sight;
mod thumb;
mod wicked;

pub use roster::{GAMES, GameTask, with_game};
pub use sight::Sight;

pub(crate) use bout::{Bout, Luck};

use crate::engine::{Fault, Present, Random, Seat, unknown};
use std::fmt;
use std::str::FromStr;

/// A game with what bots know about it.
pub trait Playable: Present {
    /// What players compete to collect, such as `bar`, where a share of it says more about skill than a win does.
    const PRIZE: Option<&'static str> = None;

    /// What a seat has learnt that its view does not show; `()` where there is nothing to learn.
    type Memory: Copy + Default + Send + Sync;

    /// Learns from an event, narrowed for the seat whose memory it is.
    fn remember(&self, _memory: &mut Self::Memory, _event: Self::Event) {}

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

    /// Whether it reads its seat's [memory](Sight::memory).
    pub fn remembers(self) -> bool {
        false
    }

    /// Picks one of `legal`, which is not empty.
    #[inline]
    pub fn choose<G: Playable>(self, sight: Sight<G>, legal: &[G::Move], luck: &mut Random) -> G::Move {
        self.advise(sight, legal, luck).0
    }

    /// The same move, and why, in a clause that follows "because".
    #[inline]
    pub fn advise<G: Playable>(self, sight: Sight<G>, legal: &[G::Move], luck: &mut Random) -> (G::Move, &'static str) {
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
