//! The way from a game's id to its type, for the games that have layouts.

use super::Learnable;
use crate::bots::lacking;
use crate::engine::{Fault, Game};
use crate::games::{GoldenTicket, Wicked};

/// Work that can be done for any game with layouts.
pub trait LearningTask {
    /// What the work gives.
    type Output;

    /// Does it for `G`.
    fn run<G: Learnable>(self) -> Result<Self::Output, Fault>;
}

/// Runs `task` for the game with this id.
pub fn with_learnable<T: LearningTask>(id: &str, task: T) -> Result<T::Output, Fault> {
    match id {
        GoldenTicket::ID => task.run::<GoldenTicket>(),
        Wicked::ID => task.run::<Wicked>(),
        _ => Err(lacking(id, "layouts for learning")),
    }
}
