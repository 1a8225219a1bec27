//! A room: all that surrounds one table. Requests, viewers, presence, pauses, last calls, retries and the rematch.
//!
//! It does no I/O and has no clock. A host, such as the server, the site's worker or the terminal, gives it each
//! [`Input`] with the time, carries out the [`Output`]s that follow, and wakes it when it asks. The host decides nothing.

mod audience;
mod bulletin;
mod messages;
mod pacing;
mod presence;
mod replay;
mod requests;
#[expect(clippy::module_inception, reason = "the type is the heart of the folder")]
mod room;
mod seats;
#[cfg(test)]
mod tests;
mod thinking;

pub use bulletin::Snapshot;
pub use messages::{Call, Done, Input, Output, Reply, Stored, Ticket, ViewerId};
pub use presence::Attention;
pub use replay::Log;
pub use room::{Conditions, Room};
