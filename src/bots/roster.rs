//! The one list of games, and the way from a game's id to its type.

use super::Playable;
use super::study::{Network, Studied, train};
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
        _ => Err(no_such(id)),
    }
}

/// Makes a game's network afresh.
pub struct Trainer {
    /// How many games the shipped network had, with seed 0.
    pub games: u32,
    train: Train,
}

type Train = fn(u32, u64, &dyn Fn(u32)) -> Result<Network, Fault>;

impl Trainer {
    /// The trainer for the game with this id.
    pub fn of(id: &str) -> Result<Trainer, Fault> {
        fn of<G: Studied>() -> Trainer {
            Trainer { games: G::COURSE.games, train: train::<G> }
        }
        match id {
            GoldenTicket::ID => Ok(of::<GoldenTicket>()),
            Wicked::ID => Ok(of::<Wicked>()),
            _ => Err(no_such(id)),
        }
    }

    /// The weights after so many games, as their file holds them. `progress` is told of games as they are played.
    pub fn weights(&self, games: u32, seed: u64, progress: &dyn Fn(u32)) -> Result<Vec<u8>, Fault> {
        Ok((self.train)(games, seed, progress)?.to_bytes())
    }
}

fn no_such(id: &str) -> Fault {
    Fault::at("game", unknown("game", id, GAMES.iter().copied()))
}
