//! Computer players. A bot is given its seat's information set and its legal moves, and nothing else.

mod contrast;
mod explaining;
mod golden_ticket;
mod heuristic;
mod info_set;
mod monte_carlo;
mod playable;
mod playout;
mod query;
mod search;
mod wicked;

pub use contrast::Contrast;
pub use info_set::InfoSet;
pub use playable::{Playable, Trainer};
pub use query::{Effort, Evaluation, LeadWords, Query, SearchResult};
pub use search::SUPPLIED_WEIGHTS;

pub(crate) use playout::{LONG_GAME, Playout, Sitting, Thinking};

use crate::engine::{Fault, Playthrough, Random, Voice, Words, capitalised, msg, unknown};
use std::fmt;
use std::str::FromStr;

/// A computer player. It is shown only what its seat may know, and `luck` fixes its move.
///
/// ```
/// use storytable::{Bot, Playthrough, Random, Setup, Wicked};
///
/// let (setup, mut luck) = (Setup::new::<Wicked>(&["elphaba", "glinda"]), Random::seeded(1));
/// let (mut game, bot) = (Playthrough::<Wicked>::begin(&setup, &mut luck)?, "strong".parse::<Bot>()?);
/// while let Some(mv) = bot.pick(&game, &mut luck) {
///     game.play(mv, &mut luck)?;
/// }
/// assert_eq!(game.winners().unwrap().len(), 2);
/// # Ok::<(), storytable::Fault>(())
/// ```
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
    #[doc(hidden)]
    pub fn is_quick(self) -> bool {
        matches!(self, Bot::Random | Bot::Casual)
    }

    /// Whether it reads its seat's [memory](InfoSet::memory).
    #[doc(hidden)]
    pub fn remembers(self) -> bool {
        self == Bot::Expert
    }

    /// Its move for the seat to act, or none once the game is over.
    pub fn pick<G: Playable>(self, game: &Playthrough<G>, luck: &mut Random) -> Option<G::Move> {
        let info = InfoSet::of(game, game.to_act()?);
        Some(self.choose(info, &game.rules().bot_moves(game.state()), luck))
    }

    /// Picks one of `legal`, which is some or all of the [`bot_moves`](crate::engine::Game::bot_moves), and not none.
    #[doc(hidden)]
    #[inline]
    pub fn choose<G: Playable>(self, info: InfoSet<G>, legal: &[G::Move], luck: &mut Random) -> G::Move {
        match self {
            Bot::Random => legal[luck.below(legal.len())],
            _ if legal.len() == 1 => legal[0],
            Bot::Casual => info.rules.casual(&info.view(), legal, luck).0,
            Bot::Strong | Bot::Expert => self.plan(&info, legal, luck)[0],
        }
    }

    /// The move that it would [choose](Bot::choose), and why, in a sentence.
    #[doc(hidden)]
    pub fn advise<G: Playable>(
        self,
        info: InfoSet<G>,
        legal: &[G::Move],
        luck: &mut Random,
        voice: Voice,
    ) -> (G::Move, Words) {
        // Only the terminal asks the two weakest, and it speaks English.
        let (mv, clause) = match self {
            Bot::Random => (self.choose(info, legal, luck), "it was picked at random"),
            _ if legal.len() == 1 => return (legal[0], msg!(coach_only_move)),
            Bot::Casual => info.rules.casual(&info.view(), legal, luck),
            Bot::Strong | Bot::Expert => {
                let moves = self.plan(&info, legal, luck);
                return (moves[0], info.explain(&moves, None, &info.moves_but(legal), voice));
            }
        };
        (mv, format!("{}.", capitalised(clause)).into())
    }

    #[inline(never)]
    fn plan<G: Playable>(self, info: &InfoSet<G>, legal: &[G::Move], luck: &mut Random) -> Vec<G::Move> {
        let effort = if self == Bot::Expert { Effort::Deep } else { Effort::Quick };
        info.search(None, &info.moves_but(legal), effort, luck).moves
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
