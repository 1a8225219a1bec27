//! Every reason for which a table says no, each as a sentence for a person.

use super::Version;
use crate::engine::Fault;
use std::sync::Arc;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("There is no such table. Check the link.")]
    NoSuchTable,
    #[error("This needs a seat's token, sent as `Authorization: Bearer TOKEN`.")]
    NoToken,
    #[error("That token does not belong to a seat at this table.")]
    WrongToken,
    #[error("The host's token has no seat here. This needs a seat's token.")]
    NoSeat,
    #[error("Only the host, who set the table up, can do that.")]
    NotHost,
    #[error("Hints are turned off at this table.")]
    NoHints,
    #[error("This table has no such seat.")]
    NoSuchSeat,
    /// The request would be in order at another time.
    #[error("{0}")]
    NotNow(String),
    #[error("That is a lot of emotes. Wait a moment.")]
    TooManyEmotes,
    #[error("The server is too busy. Try again in a moment.")]
    Busy,
    #[error("The table has moved on: it is at version {current}, not {sent}.")]
    Stale { sent: Version, current: Version },
    #[error("The record would give away hidden cards, so it is available once the game is over.")]
    SecretRecord,
    #[error("There is no move of yours to take back. A move stands once luck or another player has come into it.")]
    NothingToUndo,
    #[error("{0}")]
    Invalid(#[from] Fault),
    #[error("The database is unavailable or its disk is full, so that was not confirmed. Try again in a moment.")]
    Database(Arc<sqlx::Error>),
    #[error("This table's stored game is damaged: {0}")]
    Damaged(String),
    #[error("The server could not finish that request.")]
    Interrupted(#[from] tokio::task::JoinError),
}

impl Refusal {
    pub(super) fn not_now(sentence: impl Into<String>) -> Self {
        Refusal::NotNow(sentence.into())
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(error: sqlx::Error) -> Self {
        Refusal::Database(Arc::new(error))
    }
}
