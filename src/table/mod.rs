//! A table: who sits where, the log of what they did, undo, and what is due next.
//!
//! It is a plain value that knows nothing of time, or of who is looking. A room gives it moves and
//! luck, has the [`Entry`]s that come back stored, and passes on its snapshots.

mod any_table;
mod daily;
mod due;
mod gathering;
mod history;
mod ids;
mod last_call;
mod log;
mod observation;
mod plan;
mod recap;
#[cfg(test)]
mod recap_totals;
mod refusal;
mod seat_change;
mod seated;
mod seating;
mod settings;
mod snapshot;
#[expect(clippy::module_inception, reason = "the type is the heart of the folder")]
mod table;
mod teammate;
mod wire;

pub use any_table::{AnyTable, Draft, Rematch, Submission};
#[cfg(test)]
pub use daily::Daily;
pub use due::{BotMove, Due, Duty, Thinker};
pub use ids::{TableId, Token, TokenHash};
pub use last_call::{LastCall, LastCallStep};
pub use log::{Change, Entry, Place, TableChange, Version};
pub use observation::{Observation, Observing};
pub use plan::{Created, NewTable};
pub use refusal::{Refusal, Storage};
pub use seat_change::{SeatChange, checked_name};
pub use seating::{Occupant, Player, Presence, Role, Seating};
pub use settings::{Rules, SettingChange};
pub use snapshot::{Events, Moment, Occasion, Surroundings};
pub use table::{Table, load};
#[cfg(test)]
pub use wire::{Choices, Playing, Waiting};
pub use wire::{Emote, Emoted, Progress, to_json};
