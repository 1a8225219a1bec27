//! Every reason for which a request is refused, each as a sentence for a person.

use crate::engine::{Fault, Words, msg};

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", self.words())]
pub enum Refusal {
    /// A route or a game.
    NotFound(String),
    WrongMethod,
    NotJson(String),
    NoSuchTable,
    NoToken,
    WrongToken,
    NoSeat,
    NotHost,
    NoHints,
    NoSuchSeat,
    /// The request would be in order at another time.
    NotNow(Words),
    Stale {
        sent: u64,
        current: u64,
    },
    SecretRecord,
    NothingToUndo,
    /// A move that cannot be made.
    Illegal(Words),
    Invalid(#[from] Fault),
    TooManyEmotes,
    /// The host's store has failed. The same request may do better later.
    Unavailable(Storage),
    /// It says no more than where, since the fault itself would name hidden cards.
    Damaged(u64),
}

/// Where a host keeps its tables.
#[derive(Clone, Copy, Debug)]
pub enum Storage {
    Database,
    Browser,
}

impl Refusal {
    /// Those that only a program can meet are in English.
    pub fn words(&self) -> Words {
        match self {
            Refusal::NotFound(sentence) => sentence.as_str().into(),
            Refusal::WrongMethod => "This route does not take that method.".into(),
            Refusal::NotJson(cause) => format!("The request's body is not JSON: {cause}.").into(),
            Refusal::NoToken => "This needs a seat's token, sent as `Authorization: Bearer TOKEN`.".into(),
            Refusal::NoSeat => "The host's token has no seat here. This needs a seat's token.".into(),

            Refusal::NotNow(words) | Refusal::Illegal(words) => words.clone(),
            Refusal::Unavailable(Storage::Database) => msg!(refused_database),
            Refusal::Unavailable(Storage::Browser) => msg!(refused_unreadable),
            Refusal::NoSuchTable => msg!(refused_no_table),
            Refusal::WrongToken => msg!(refused_wrong_token),
            Refusal::NotHost => msg!(refused_not_host),
            Refusal::NoHints => msg!(refused_no_hints),
            Refusal::NoSuchSeat => msg!(refused_no_seat),
            &Refusal::Stale { sent, current } => msg!(refused_stale, sent, current),
            Refusal::SecretRecord => msg!(refused_secret_record),
            Refusal::NothingToUndo => msg!(refused_undo),
            Refusal::Invalid(fault) => msg!(refused_invalid, cause = fault.to_string()),
            Refusal::TooManyEmotes => msg!(refused_emotes),
            &Refusal::Damaged(version) => msg!(refused_damaged, version),
        }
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
            Refusal::NothingToUndo | Refusal::Illegal(_) | Refusal::Invalid(_) => 422,
            Refusal::TooManyEmotes => 429,
            Refusal::Damaged(_) => 500,
            Refusal::Unavailable(_) => 503,
        }
    }
}
