//! Every reason for which a request is refused, each as a sentence for a person.

use crate::engine::Fault;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Refusal {
    /// A route or a game.
    #[error("{0}")]
    NotFound(String),
    #[error("This route does not take that method.")]
    WrongMethod,
    #[error("The request's body is not JSON: {0}.")]
    NotJson(String),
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
    #[error("The table has moved on: it is at version {current}, not {sent}.")]
    Stale { sent: u64, current: u64 },
    #[error("The record would give away hidden cards, so it is available once the game is over.")]
    SecretRecord,
    #[error("There is no move of yours to take back. A move stands once luck or another player has come into it.")]
    NothingToUndo,
    #[error("{0}")]
    Invalid(#[from] Fault),
    #[error("That is a lot of emotes. Wait a moment.")]
    TooManyEmotes,
    /// The host's store has failed, in the host's words. The same request may do better later.
    #[error("{0}")]
    Unavailable(String),
    /// It says no more than where, since the fault itself would name hidden cards.
    #[error("This table's stored game is damaged: version {0} cannot be replayed")]
    Damaged(u64),
}

impl Refusal {
    pub fn not_now(sentence: impl Into<String>) -> Self {
        Refusal::NotNow(sentence.into())
    }

    /// Its status in the HTTP API.
    pub fn status(&self) -> u16 {
        match self {
            Refusal::NotJson(_) => 400,
            Refusal::NoToken | Refusal::WrongToken | Refusal::NoSeat => 401,
            Refusal::SecretRecord | Refusal::NotHost | Refusal::NoHints => 403,
            Refusal::NotFound(_) | Refusal::NoSuchTable | Refusal::NoSuchSeat => 404,
            Refusal::WrongMethod => 405,
            Refusal::Stale { .. } | Refusal::NotNow(_) => 409,
            Refusal::NothingToUndo | Refusal::Invalid(_) => 422,
            Refusal::TooManyEmotes => 429,
            Refusal::Damaged(_) => 500,
            Refusal::Unavailable(_) => 503,
        }
    }
}
