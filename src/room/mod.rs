//! A room: all that surrounds one table. Requests, viewers, presence, pauses, last calls, retries and the rematch.
//!
//! It does no I/O and has no clock. A host, such as the server, the site's worker or the terminal, gives it each
//! [`Input`] with the time, carries out the [`Output`]s that follow, and wakes it when it asks. The host decides nothing.

mod acting;
mod audience;
mod bulletin;
mod messages;
mod pacing;
mod presence;
mod replay;
mod requests;
mod seats;
mod serving;
mod storing;
#[cfg(test)]
mod tests;
mod thinking;

pub use bulletin::Snapshot;
pub use messages::{Call, Done, Input, Output, Reply, Stored, Ticket, ViewerId};
pub use presence::Attention;
pub use replay::Log;

use crate::api::Hello;
use crate::table::{AnyTable, Due, Moment, TableId, TokenHash, Version};
use audience::Audience;
use messages::Finished;
use pacing::Pacing;
use rand::rngs::StdRng;
use requests::Acknowledgement;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;
use thinking::Thinking;

/// What differs from host to host.
#[derive(Clone, Copy)]
pub struct Conditions {
    /// How long a seat must be gone before a bot may stand in.
    pub absence: Duration,
    /// Whether callers may have heard of changes from another room. Then the log is read before any answer, so that
    /// nobody sees less than they were told elsewhere.
    pub is_shared: bool,
    /// Whether the table does nothing by itself while it has no viewer.
    pub rests_unwatched: bool,
    /// Whether a rival may see how small a seat's snapshots pack. One who could put any text in them could then test
    /// guesses at that seat's cards, so a game with secrets shows no pointing.
    pub shows_sizes: bool,
}

impl Default for Conditions {
    fn default() -> Self {
        Conditions { absence: Duration::from_secs(60), is_shared: false, rests_unwatched: false, shows_sizes: false }
    }
}

/// It does one thing at a time with the log. A time here is a [`Duration`] since any moment that the host likes.
pub struct Room {
    conditions: Conditions,
    /// The source of all luck, tokens and ids.
    secrets: StdRng,
    now: Duration,
    /// None until it is loaded, and again when only the store knows what stands.
    table: Option<Box<dyn AnyTable>>,
    /// What the version on show makes due.
    due: Option<Due>,
    awaiting: Option<Awaited>,
    queue: VecDeque<Errand>,
    is_outdated: bool,
    retry_at: Duration,
    audience: Audience,
    pacing: Pacing,
    thinking: Thinking,
    outputs: VecDeque<Output>,
}

/// Something that was asked of the room, and waits for its turn.
struct Errand {
    asked: Asked,
    /// Whether the log has been read since it came.
    is_checked: bool,
}

enum Asked {
    /// With the table that has been stored for it, if it asks for a rematch.
    Call(Call, Option<TableId>),
    Watch(ViewerId, Hello),
}

/// What the room is waiting for the store to do.
enum Awaited {
    Log,
    /// With the call to acknowledge, unless the change is the table's own.
    Change(Option<(Call, Acknowledgement)>),
    Opening(Call, TableId),
}

impl Room {
    /// It asks for its log as soon as it has need of it.
    pub fn new(conditions: Conditions, secrets: StdRng) -> Self {
        Room {
            conditions,
            secrets,
            now: Duration::ZERO,
            table: None,
            due: None,
            awaiting: None,
            queue: VecDeque::new(),
            is_outdated: false,
            retry_at: Duration::ZERO,
            audience: Audience::new(conditions.absence),
            pacing: Pacing::default(),
            thinking: Thinking::default(),
            outputs: VecDeque::new(),
        }
    }

    pub fn handle(&mut self, input: Input, now: Duration) {
        self.now = self.now.max(now);
        match input {
            Input::Call(call) => self.queue.push_back(Errand { asked: Asked::Call(call, None), is_checked: false }),
            Input::Arrived(id, hello) => {
                self.queue.push_back(Errand { asked: Asked::Watch(id, hello), is_checked: false })
            }
            Input::Hidden(id, is_hidden) => self.hide(id, is_hidden),
            Input::Left(id) => {
                self.queue.retain(|errand| !matches!(errand.asked, Asked::Watch(queued, _) if queued == id));
                self.audience.remove(id);
            }
            Input::Elsewhere(watched) => self.audience.attendance.set_elsewhere(watched),
            Input::CalledElsewhere(token, question) => self.audience.attendance.note_call(token, question, self.now),
            Input::Outdated => self.is_outdated = true,
            Input::Read(log) => self.take_log(log),
            Input::Stored(stored) => self.take_receipt(stored),
            Input::Done(Done(Finished::Replayed(replayed))) => self.take_table(replayed),
            Input::Done(Done(Finished::Thought(thought))) => self.thinking.finish(thought),
            Input::Wake => {}
        }
        while self.take_a_step() {}
    }

    /// The next thing for the host to do, in order.
    pub fn poll(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    /// When something will next change by itself.
    pub fn wake_at(&self) -> Option<Duration> {
        let times = [self.audience.next_change(self.now), self.pause_ends(), Some(self.retry_at)];
        times.into_iter().flatten().filter(|&time| time > self.now).min()
    }

    /// When the table is to do something by itself, unless it is waiting for a person.
    pub fn pause_ends(&self) -> Option<Duration> {
        let seating = self.shown()?.seating();
        let ends = self.pacing.ends(self.due.as_ref()?, seating);
        ends.max(self.audience.surroundings.cue.as_ref().and_then(|_| self.pacing.cue_ends(seating)))
    }

    /// The latest version that is stored, once the table has been loaded.
    pub fn shown(&self) -> Option<&Arc<dyn Moment>> {
        self.audience.shown.as_ref()
    }

    /// The table, secrets included, for a host whose own device holds them all.
    pub fn table(&self) -> Option<&dyn AnyTable> {
        self.table.as_deref()
    }

    /// The seats that its viewers watch.
    pub fn watched(&self) -> &[(TokenHash, Attention)] {
        self.audience.attendance.here()
    }

    /// Those who have made a request lately and have no viewer, each with the question that was then on the table.
    pub fn callers(&self) -> impl Iterator<Item = (TokenHash, Version)> {
        self.audience.attendance.callers()
    }

    /// Whether the room could be dropped and nobody would notice, but that its bots would rest.
    pub fn is_vacant(&self) -> bool {
        self.audience.is_empty() && self.awaiting.is_none()
    }

    /// False once there is nothing to do until the next input.
    fn take_a_step(&mut self) -> bool {
        self.audience.review(self.now, &mut self.outputs);
        let due = self.due.as_ref().filter(|due| self.is_the_tables_to_do(due));
        self.pacing.cover(due, self.now);
        if self.awaiting.is_some() {
            return false;
        }
        let chosen = self.table.as_deref().and_then(|table| self.thinking.chosen(table));
        self.audience.cue(chosen.and_then(|chosen| chosen.cue.as_ref()), &mut self.outputs);
        let may_try = self.now >= self.retry_at;
        if may_try && self.is_outdated {
            self.read();
            return true;
        }
        (may_try && self.do_what_is_due()) || self.queue.pop_front().map(|errand| self.serve(errand)).is_some()
    }
}
