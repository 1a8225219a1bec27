//! The one list of games, and the way from a game's id to its type.

use super::Playable;
use crate::engine::{Fault, Game, unknown};
use crate::games::{GoldenTicket, Wicked};

/// The id of every game.
pub const GAMES: &[&str] = &[GoldenTicket::ID, Wicked::ID];

/// Work that can be done for any game.
pub trait GameTask {
    /// What the work gives.
    type Output;

    /// Does it for `G`.
    fn run<G: Playable>(self) -> Self::Output;
}

/// Runs `task` for the game with this id.
pub fn with_game<T: GameTask>(id: &str, task: T) -> Result<T::Output, Fault> {
    match id {
        GoldenTicket::ID => Ok(task.run::<GoldenTicket>()),
        Wicked::ID => Ok(task.run::<Wicked>()),
        _ => Err(Fault::at("game", unknown("game", id, GAMES.iter().copied()))),
    }
}
