//! Computer players. A bot is given its seat's sight and its legal moves, and nothing else.

mod bout;
mod golden_ticket;
mod playable;
mod roster;
mod sight;
mod study;
mod thumb;
mod trials;
mod wicked;

pub use playable::{Effort, Lead, Plan, Playable, Scope, Standing};
pub use roster::{GAMES, GameTask, with_game};
pub use sight::Sight;

pub(crate) use bout::{Bout, Luck};
#[doc(hidden)]
pub use roster::Trainer;

use crate::engine::{Fault, Random, Voice, unknown};
use std::fmt;
use std::str::FromStr;

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Any legal move, equally often.
    Random,
    /// Looks one move ahead, with rules of thumb.
    Casual,
    /// Searches the rest of its turn.
    Strong,
    /// Also plays its best plans some turns on, and remembers what it has seen.
    Expert,
}

impl Bot {
    /// Every bot, weakest first.
    pub const ALL: &'static [Bot] = &[Bot::Random, Bot::Casual, Bot::Strong, Bot::Expert];

    /// Its name in commands and requests.
    pub fn name(self) -> &'static str {
        match self {
            Bot::Random => "random",
            Bot::Casual => "casual",
            Bot::Strong => "strong",
            Bot::Expert => "expert",
        }
    }

    /// Whether it chooses in about the time that a move takes to make.
    pub fn is_quick(self) -> bool {
        matches!(self, Bot::Random | Bot::Casual)
    }

    /// Whether it reads its seat's [memory](Sight::memory).
    pub fn remembers(self) -> bool {
        self == Bot::Expert
    }

    /// Picks one of `legal`, which is some or all of the [`bot_moves`](crate::engine::Game::bot_moves), and not none.
    #[inline]
    pub fn choose<G: Playable>(self, sight: Sight<G>, legal: &[G::Move], luck: &mut Random) -> G::Move {
        match self {
            Bot::Random => legal[luck.below(legal.len())],
            _ if legal.len() == 1 => legal[0],
            Bot::Casual => sight.rules.casual(&sight.view(), legal, luck).0,
            Bot::Strong | Bot::Expert => self.plan(&sight, legal, luck)[0],
        }
    }

    /// The same move, and why, in a clause that follows "because".
    pub fn advise<G: Playable>(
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

    #[inline(never)]
    fn plan<G: Playable>(self, sight: &Sight<G>, legal: &[G::Move], luck: &mut Random) -> Vec<G::Move> {
        let mut barred = sight.moves();
        barred.retain(|mv| !legal.contains(mv));
        let effort = if self == Bot::Expert { Effort::Deep } else { Effort::Quick };
        G::plan(sight, Scope { opening: None, barred: &barred }, effort, luck).moves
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
