//! A table: who sits where, the log of what they did, undo, and what is due next.
//!
//! It is a plain value, with no clock, database, thread or randomness of its own. A host, such as the server or the
//! terminal, gives it [`Command`]s and luck, stores the [`Entry`]s that come back, and passes on its snapshots.

mod command;
mod daily;
mod due;
mod ephemeral;
mod history;
mod ids;
mod log;
mod permissions;
mod plan;
mod recap;
mod refusal;
mod seating;
mod snapshot;
#[expect(clippy::module_inception, reason = "the type is the heart of the folder")]
mod table;
mod teammate;
#[cfg(test)]
mod tests;

pub use command::{
    ChosenBot, Command, Context, Draft, Identity, Pace, Rematch, StandingAnswers, Start, Submission, Undo,
};
pub use due::{Decision, Due};
pub use ephemeral::{Ephemeral, Occasion, Presence, Signal};
pub use ids::{TableId, Token, TokenHash};
pub use log::{Entry, Row, Version};
pub use plan::{Created, NewTable};
pub use refusal::Refusal;
pub use seating::{Occupant, Player, Role, Seating};
pub use snapshot::{Choices, Events, Moment, Snapshot, Waiting, to_json};
pub use table::{AnyTable, Table, load};
