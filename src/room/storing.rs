//! Keeping in step with the log. A change is checked, then stored, and only then acknowledged and shown.

use super::messages::{Call, Done, Finished, Output, Stored};
use super::replay::{Log, Replayed};
use super::requests::Acknowledgement;
use super::{Asked, Awaited, Errand, Room};
use crate::api::{Job, Work};
use crate::table::{Change, Entry, Events, Place, Refusal};
use std::time::Duration;

/// How long the room leaves a store that has failed, before it tries anything of its own again.
const RETRY: Duration = Duration::from_secs(1);

impl Room {
    pub(super) fn store(&mut self, entries: Vec<Entry>, caller: Option<(Call, Acknowledgement)>) {
        self.outputs.push_back(Output::Store(Change { place: self.next_place(), entries }));
        self.awaiting = Some(Awaited::Change(caller));
    }

    fn next_place(&self) -> Place {
        self.shown().filter(|_| self.table.is_some()).map_or(Place(0), |shown| shown.place().next())
    }

    pub(super) fn take_receipt(&mut self, stored: Result<Stored, Refusal>) {
        let call = match (self.awaiting.take(), &stored) {
            (Some(Awaited::Change(caller)), Ok(Stored::Yes)) => {
                self.advance(Events::Latest, Duration::ZERO);
                let Some((call, acknowledgement)) = caller else { return };
                let reply = self.acknowledge(&call, acknowledgement);
                return self.outputs.push_back(Output::Reply(call.ticket, reply));
            }
            // The id is new, so only an earlier try of the same write can have overtaken it.
            (Some(Awaited::Opening(call, id)), Ok(_)) => {
                return self.queue.push_front(Errand { asked: Asked::Call(call, Some(id)), is_checked: true });
            }
            (Some(Awaited::Opening(call, _)), Err(_)) => Some(call),
            (Some(Awaited::Change(caller)), _) => caller.map(|(call, _)| call),
            (other, _) => return self.awaiting = other,
        };
        // The change was made in memory, so the table has to be made again, and the call with it.
        self.table = None;
        self.is_outdated = true;
        if let Some(call) = call {
            self.queue.push_front(Errand { asked: Asked::Call(call, None), is_checked: false });
        }
        if let Err(refusal) = stored {
            self.fail(refusal);
        }
    }

    pub(super) fn read_for(&mut self, asked: Asked) {
        self.queue.push_front(Errand { asked, is_checked: false });
        self.read();
    }

    pub(super) fn read(&mut self) {
        self.queue.iter_mut().for_each(|errand| errand.is_checked = true);
        self.is_outdated = false;
        self.outputs.push_back(Output::Read(self.next_place()));
        self.awaiting = Some(Awaited::Log);
    }

    pub(super) fn take_log(&mut self, log: Result<Log, Refusal>) {
        match log {
            Ok(log) if self.table.is_none() || log.is_whole() => {
                let told = self.shown().map(|shown| shown.place());
                let replay = move || Done(Finished::Replayed(log.replay(told)));
                self.outputs.push_back(Output::Work(Job::new(Work::Reading, replay)));
            }
            Ok(log) => self.follow(log),
            Err(refusal) => self.fail(refusal),
        }
    }

    pub(super) fn take_table(&mut self, replayed: Result<Replayed, Refusal>) {
        let Replayed { table, waited, rest } = match replayed {
            Ok(replayed) => replayed,
            Err(refusal) => {
                self.table = None;
                return self.fail(refusal);
            }
        };
        self.table = Some(table);
        if self.shown().is_none() {
            self.advance(Events::Latest, waited);
        } else if rest.has_lost_changes {
            // A version's number may now stand for another question.
            self.audience.shown = None;
            self.thinking.forget();
            self.advance(Events::All, waited);
        } else {
            self.show_last_call();
        }
        self.follow(rest);
    }

    /// Tells viewers of each change that they lack.
    fn follow(&mut self, log: Log) {
        self.awaiting = None;
        for (change, age) in log.changes {
            if let Some(Err(refusal)) = self.table.as_mut().map(|table| table.follow(&change)) {
                self.table = None;
                return self.fail(refusal);
            }
            self.advance(Events::Latest, age);
        }
    }

    /// Shows the table's latest change. If it puts a new question, that has `waited` already.
    pub(super) fn advance(&mut self, events: Events, waited: Duration) {
        let Some(table) = &self.table else { return };
        self.due = table.due();
        if self.shown().is_some_and(|shown| shown.version() == table.version()) {
            return self.audience.refresh(table.moment(events), &mut self.outputs);
        }
        if self.shown().is_none_or(|shown| shown.asked_at() != table.asked_at()) {
            self.pacing.note_question(&mut self.secrets);
            self.audience.attendance.note_question(table.seating().slow, waited, self.now);
        }
        self.audience.advance(table.moment(events), self.now, &mut self.outputs);
    }

    /// Refuses all that is waiting, so that no wait grows with the queue. A store that may come back is tried again.
    pub(super) fn fail(&mut self, refusal: Refusal) {
        self.awaiting = None;
        self.is_outdated = self.shown().is_some() && matches!(refusal, Refusal::Unavailable(_));
        self.retry_at = self.now + RETRY;
        for Errand { asked, .. } in self.queue.drain(..) {
            self.outputs.push_back(match asked {
                Asked::Call(call, _) => Output::Reply(call.ticket, Err(refusal.clone())),
                Asked::Watch(id, _) => Output::Dismiss(id, refusal.clone()),
            });
        }
    }
}
