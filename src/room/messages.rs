//! What a room and its host say to each other.

use super::bulletin::Snapshot;
use super::presence::Attention;
use super::replay::{Log, Replayed};
use super::thinking::Thought;
use crate::api::{Hello, Job, TableRequest};
use crate::engine::Wording;
use crate::table::{Change, Place, Refusal, TableId, TokenHash, Version};

/// The host's name for a request, which comes back with its reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket(pub u64);

/// The host's name for one stream of snapshots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ViewerId(pub u64);

/// A request, and who makes it. A spectator has no token.
pub struct Call {
    pub ticket: Ticket,
    pub token: Option<TokenHash>,
    pub request: TableRequest,
    pub wording: Wording,
}

pub enum Input {
    Call(Call),
    Arrived(ViewerId, Hello),
    /// Whether a viewer's page is out of sight.
    Hidden(ViewerId, bool),
    Left(ViewerId),
    /// Who is watching this table in another room, in place of all that was said of them before.
    Elsewhere(Vec<(TokenHash, Attention)>),
    /// This token has made a request of another room, while the question of this version was on the table.
    CalledElsewhere(TokenHash, Version),
    /// The log may have changes that the room lacks.
    Outdated,
    /// Answers [`Output::Read`].
    Read(Result<Log, Refusal>),
    /// Answers [`Output::Store`] and [`Output::Open`].
    Stored(Result<Stored, Refusal>),
    /// Answers [`Output::Work`].
    Done(Done),
    /// The time has come that [`Room::wake_at`](super::Room::wake_at) gave. An early one does no harm.
    Wake,
}

/// A room has one `Read`, `Store` or `Open` under way at most.
pub enum Output {
    /// Read the log, from this place on.
    Read(Place),
    /// Add this to the log, unless the log has gone on from the last change that the room knows.
    Store(Change),
    /// Begin another table's log with this.
    Open(TableId, Change),
    Work(Job<Done>),
    Reply(Ticket, Result<Reply, Refusal>),
    Show(ViewerId, Snapshot),
    /// The viewer is shown no more.
    Dismiss(ViewerId, Refusal),
}

pub enum Reply {
    Nothing,
    Text(String),
    Snapshot(Snapshot),
    /// What the job gives is the reply's text.
    Later(Job<String>),
}

pub enum Stored {
    Yes,
    /// Someone else has filled that place first, or the one before it is no longer there.
    Overtaken,
}

/// A finished job, which only the room can make anything of.
pub struct Done(pub(super) Finished);

pub(super) enum Finished {
    Thought(Thought),
    Replayed(Result<Replayed, Refusal>),
}
