//! Every reason for which a table says no, each as a sentence for a person.

use super::Version;
use crate::engine::Fault;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("There is no such table. Check the link.")]
    NoSuchTable,
    #[error("This needs a seat's token, sent as `Authorization: Bearer TOKEN`.")]
    NoToken,
    #[error("That token does not belong to a seat at this table.")]
    WrongToken,
    #[error("The table has moved on: it is at version {current}, not {sent}.")]
    Stale { sent: Version, current: Version },
    #[error("The record would give away hidden cards, so it is available once the game is over.")]
    SecretRecord,
    #[error("There is no move of yours to take back. A move stands once luck or another player has come into it.")]
    NothingToUndo,
    #[error("{0}")]
    Invalid(#[from] Fault),
    #[error("The database did not answer, so nothing was changed. Try again in a moment.")]
    Database(#[from] sqlx::Error),
    #[error("This table's stored game is damaged: {0}")]
    Damaged(String),
    #[error("The server could not finish that request.")]
    Interrupted(#[from] tokio::task::JoinError),
}
