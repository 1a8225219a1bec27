//! The way from a game's id to its type, for commands that draw its board or list its pieces.

use super::Failure;
use super::play::Board;
use crate::bots::lacking;
use crate::engine::Game;
use crate::games::{GoldenTicket, Wicked};

/// Work that can be done for any game that the terminal can show.
pub trait BoardTask {
    fn run<G: Board>(self) -> Result<(), Failure>;
}

pub fn with_board(id: &str, task: impl BoardTask) -> Result<(), Failure> {
    match id {
        GoldenTicket::ID => task.run::<GoldenTicket>(),
        Wicked::ID => task.run::<Wicked>(),
        _ => Err(lacking(id, "board for the terminal").into()),
    }
}
