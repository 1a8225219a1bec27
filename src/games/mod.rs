//! The games, and the one list of them. Each has its edition, state, moves, rules, view and words.

pub mod golden_ticket;
pub(crate) mod names;
pub mod wicked;

pub use golden_ticket::GoldenTicket;
pub use wicked::Wicked;

pub use crate::{each_game, with_game};

use crate::engine::{Fault, Game, Playthrough, Record, unknown};

/// The list of games. `each_game!(G => expression)` is an array, with `G` standing for each game's type in turn.
#[doc(hidden)]
#[macro_export]
macro_rules! each_game {
    ($G:ident => $body:expr) => {
        $crate::each_game!([GoldenTicket, Wicked] $G => $body)
    };
    ([$($game:ident),*] $G:ident => $body:expr) => {
        [$({ type $G = $crate::internal::$game; $body }),*]
    };
}

/// `with_game!(id, G => expression)` is `Ok(expression)`, with `G` standing for the type of the game with that id, or
/// else a [`Fault`]. The expression is compiled once for each game, and is no closure: `?` leaves the caller.
#[doc(hidden)]
#[macro_export]
macro_rules! with_game {
    ($id:expr, $G:ident => $body:expr) => {
        'found: {
            let id: &str = $id;
            $crate::each_game!($G => if id == <$G as $crate::Game>::ID { break 'found Ok($body) });
            Err($crate::internal::unknown_game(id))
        }
    };
}

/// The id of every game.
pub const GAMES: &[&str] = &each_game!(G => G::ID);

/// The fault of an id that is none of [`GAMES`].
pub fn unknown_game(id: &str) -> Fault {
    Fault::at("game", unknown("game", id, GAMES.iter().copied()))
}

/// The record in `text`, with its characters and outcomes spelt as its edition's ids, and all its warnings.
pub fn read_record(text: &str) -> Result<Record, Fault> {
    let record = Record::parse(text)?;
    let line = record.line_number(0);
    with_game!(&record.header.setup.game, G => {
        let mut record = record.respelt::<G>();
        record.warn(Playthrough::<G>::misattributed(&record));
        record
    })
    .map_err(|fault| fault.on_line(line))
}

/// The first of an edition's faults, once each. An editor has room for only so many.
fn distinct_faults(faults: impl Iterator<Item = Fault>) -> Vec<Fault> {
    const MOST: usize = 100;
    faults.take(MOST).fold(Vec::new(), |mut found, fault| {
        if !found.contains(&fault) {
            found.push(fault);
        }
        found
    })
}
