//! The one list of games, and the way from a game's id to its type.

use super::Coached;
use super::study::{Network, Studied, train};
use crate::engine::{Fault, Game, Record, unknown};
use crate::games::{GoldenTicket, Wicked};

/// The id of every game.
pub const GAMES: &[&str] = &[GoldenTicket::ID, Wicked::ID];

/// Work that can be done for any game.
pub trait GameTask {
    /// What the work gives.
    type Output;

    /// Does it for `G`.
    fn run<G: Coached>(self) -> Self::Output;
}

/// Runs `task` for the game with this id.
pub fn with_game<T: GameTask>(id: &str, task: T) -> Result<T::Output, Fault> {
    match id {
        GoldenTicket::ID => Ok(task.run::<GoldenTicket>()),
        Wicked::ID => Ok(task.run::<Wicked>()),
        _ => Err(no_such(id)),
    }
}

/// The record in `text`, with its characters and outcomes spelt as its edition's ids.
pub fn read_record(text: &str) -> Result<Record, Fault> {
    let record = Record::parse(text)?;
    let (game, line) = (record.header.setup.game.clone(), record.line_number(0));
    with_game(&game, Respell(record)).map_err(|fault| fault.on_line(line))
}

struct Respell(Record);

impl GameTask for Respell {
    type Output = Record;

    fn run<G: Coached>(self) -> Record {
        self.0.respelt::<G>()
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
            _ => Err(lacking(id, "network")),
        }
    }

    /// The weights after so many games, as their file holds them. `progress` is told of games as they are played.
    pub fn weights(&self, games: u32, seed: u64, progress: &dyn Fn(u32)) -> Result<Vec<u8>, Fault> {
        Ok((self.train)(games, seed, progress)?.to_bytes())
    }
}

/// Why an id is missing from a list of the games that have some extra, such as a network.
pub fn lacking(id: &str, extra: &str) -> Fault {
    if GAMES.contains(&id) { Fault::at("game", format!("{id} has no {extra}")) } else { no_such(id) }
}

fn no_such(id: &str) -> Fault {
    Fault::at("game", unknown("game", id, GAMES.iter().copied()))
}
