//! The room itself. It does one thing at a time with the log: a change is checked, then stored, and only then
//! acknowledged and shown.

use super::audience::Audience;
use super::messages::{Call, Done, Finished, Input, Output, Reply, Stored, ViewerId};
use super::pacing::{Pacing, may_do};
use super::presence::Attention;
use super::replay::{Log, Replayed};
use super::requests::{Acknowledgement, Desk, Outcome, fresh_luck};
use super::thinking::Thinking;
use crate::api::{Hello, Issued, Job, NextTable, Signal, TableRequest, Work};
use crate::engine::Seat;
use crate::table::{
    AnyTable, BotMove, Change, Due, Duty, Entry, Events, LastCall, LastCallStep, Moment, Refusal, TableChange, TableId,
    Token, TokenHash, Version, to_json,
};
use rand::rngs::StdRng;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

/// How long the room leaves a store that has failed, before it tries anything of its own again.
const RETRY: Duration = Duration::from_secs(1);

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
}

impl Default for Conditions {
    fn default() -> Self {
        Conditions { absence: Duration::from_secs(60), is_shared: false, rests_unwatched: false }
    }
}

/// A time here is a [`Duration`] since any moment that the host likes.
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

/// What a host calls.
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
            Input::CalledElsewhere(token) => self.note_call(token),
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
        let times = [self.audience.attendance.next_change(self.now), self.pause_ends(), Some(self.retry_at)];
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

    /// Whether the room could be dropped and nobody would notice, but that its bots would rest.
    pub fn is_vacant(&self) -> bool {
        self.audience.is_empty() && self.awaiting.is_none()
    }
}

/// Taking turns.
impl Room {
    /// False once there is nothing to do until the next input.
    fn take_a_step(&mut self) -> bool {
        self.audience.review(self.now, &mut self.outputs);
        let due = self.due.as_ref().filter(|due| self.is_the_tables_to_do(due));
        self.pacing.cover(due, self.now);
        if self.awaiting.is_some() {
            return false;
        }
        let chosen = self.table.as_deref().and_then(|table| self.thinking.chosen(table));
        self.audience.cue(chosen.and_then(|chosen| chosen.cue.as_deref()), &mut self.outputs);
        let may_try = self.now >= self.retry_at;
        if may_try && self.is_outdated {
            self.read();
            return true;
        }
        (may_try && self.do_what_is_due()) || self.queue.pop_front().map(|errand| self.serve(errand)).is_some()
    }

    fn serve(&mut self, Errand { asked, is_checked }: Errand) {
        let may_be_behind = self.conditions.is_shared && !is_checked;
        // A move that is stored has been checked by the store's key, and so need not wait for a read.
        let is_a_move = matches!(asked, Asked::Call(Call { request: TableRequest::Play(_), .. }, _));
        if let Asked::Call(Call { token: Some(token), .. }, _) = asked {
            self.note_call(token);
        }
        let Some(table) = self.table.as_deref_mut().filter(|_| is_a_move || !may_be_behind) else {
            return self.read_for(asked);
        };
        let (call, opened) = match asked {
            Asked::Call(call, opened) => (call, opened),
            Asked::Watch(id, hello) => {
                let first = table.moment(if hello.log { Events::All } else { Events::Latest });
                return self.audience.admit(id, &hello, first, self.now, &mut self.outputs);
            }
        };
        let presence = &self.audience.surroundings.presence;
        let desk = Desk { table, presence, secrets: &mut self.secrets, opened: opened.as_ref() };
        let reply = match desk.answer(&call) {
            Ok(Outcome::Change(entries, acknowledgement)) if !entries.is_empty() => {
                return self.store(entries, Some((call, acknowledgement)));
            }
            _ if may_be_behind => return self.read_for(Asked::Call(call, opened)),
            Ok(Outcome::Open(id, opening)) => {
                self.outputs.push_back(Output::Open(id.clone(), opening));
                return self.awaiting = Some(Awaited::Opening(call, id));
            }
            Ok(Outcome::Change(_, acknowledgement)) => {
                self.show_last_call();
                self.acknowledge(&call, acknowledgement)
            }
            Ok(Outcome::Signal(seat, signal)) => self.signal(seat, signal).map(|()| Reply::Nothing),
            Ok(Outcome::Reply(reply)) => Ok(reply),
            Err(refusal) => Err(refusal),
        };
        self.outputs.push_back(Output::Reply(call.ticket, reply));
    }

    fn acknowledge(&mut self, call: &Call, acknowledgement: Acknowledgement) -> Result<Reply, Refusal> {
        let shown = self.shown().ok_or(Refusal::NoSuchTable)?.clone();
        let issued = |token: Token| {
            let seat = shown.seating().role(Some(token.hash()))?.seated()?;
            Ok(Reply::Text(to_json(&Issued { token, seat })))
        };
        match acknowledgement {
            Acknowledgement::Snapshot => {
                let bulletin = self.audience.bulletin().ok_or(Refusal::NoSuchTable)?;
                // A guest who has just left is answered as a spectator.
                bulletin.snapshot(call.token).or_else(|_| bulletin.snapshot(None)).map(Reply::Snapshot)
            }
            Acknowledgement::Joined(token) => {
                self.note_call(token.hash());
                issued(token)
            }
            Acknowledgement::Linked(token) => issued(token),
            Acknowledgement::Rematch => {
                let id = shown.seating().rematch.clone().ok_or(Refusal::NoSuchTable)?;
                Ok(Reply::Text(to_json(&NextTable { id })))
            }
        }
    }

    fn signal(&mut self, seat: Seat, signal: Signal) -> Result<(), Refusal> {
        let is_last_call = self.due.as_ref().is_some_and(|due| due.duty == Duty::GoAhead);
        match signal {
            Signal::Hurry { keep_last_call: true } if is_last_call => {}
            Signal::Hurry { .. } => self.pacing.hurry(),
            Signal::Hold => self.pacing.hold(seat, self.now),
            Signal::Release => self.pacing.release(seat),
            Signal::Point { spot } => self.audience.point(seat, spot, &mut self.outputs)?,
            Signal::Emote { id } => self.audience.emote(seat, id, self.now, &mut self.outputs)?,
        }
        Ok(())
    }

    fn hide(&mut self, id: ViewerId, is_hidden: bool) {
        for errand in &mut self.queue {
            if let Asked::Watch(queued, hello) = &mut errand.asked
                && *queued == id
            {
                hello.hidden = is_hidden;
            }
        }
        self.audience.hide(id, is_hidden);
    }

    fn note_call(&mut self, token: TokenHash) {
        let Some(question) = self.shown().map(|shown| shown.asked_at()) else { return };
        self.audience.attendance.note_call(token, question, self.now);
        self.audience.review(self.now, &mut self.outputs);
    }
}

/// Doing what is due.
impl Room {
    /// The token of the seat's person, if they could have answered the question on the table.
    fn person_there(&self, seat: Seat) -> Option<TokenHash> {
        let shown = self.shown()?;
        let token = shown.seating().occupant(seat).ok()?.token()?;
        self.audience.attendance.is_there(token, shown.asked_at()).then_some(token)
    }

    fn is_the_tables_to_do(&self, due: &Due) -> bool {
        let is_resting = self.conditions.rests_unwatched && self.audience.is_empty();
        let is_there = self.person_there(due.seat).is_some();
        !is_resting && self.shown().is_some_and(|shown| may_do(due, shown.seating(), is_there))
    }

    /// Sets a bot thinking, and once the pause is over does what is due. It says whether the table changed.
    fn do_what_is_due(&mut self) -> bool {
        let (Some(ends), Some(due)) = (self.pause_ends(), self.due.clone()) else { return false };
        let Some(table) = self.table.as_deref() else { return false };
        let is_pausing = self.now < ends;
        let points = &self.audience.surroundings.points;
        if let Duty::BotMove(bot) = due.duty
            && self.thinking.is_needed(table, points, is_pausing)
        {
            let luck = fresh_luck(&mut self.secrets);
            let job = self.thinking.begin(table, (due.seat, bot), points, luck, |it| Done(Finished::Thought(it)));
            self.outputs.push_back(Output::Work(job));
        }
        let Some(made) = (!is_pausing).then(|| self.make(&due)).flatten() else { return false };
        match made {
            Ok(entries) if entries.is_empty() => self.show_last_call(),
            Ok(entries) => self.store(entries, None),
            Err(refusal) => self.fail(refusal),
        }
        true
    }

    /// None while a bot is still thinking.
    fn make(&mut self, due: &Due) -> Option<Result<Vec<Entry>, Refusal>> {
        // An answer that is given for a seat is a sign of life, as its own would have been.
        if let Some(token) = self.person_there(due.seat).filter(|_| matches!(due.duty, Duty::OnlyAnswer(_))) {
            self.note_call(token);
        }
        let table = self.table.as_deref_mut()?;
        let mut luck = || fresh_luck(&mut self.secrets);
        let step = match &due.duty {
            Duty::OnlyAnswer(answer) | Duty::StandingAnswer(answer) => {
                return Some(table.play_due(due, answer, None, &mut luck()));
            }
            Duty::GoAhead => LastCallStep::GoAhead,
            Duty::BotMove(_) => {
                let BotMove { notation, says, last_call, .. } = self.thinking.chosen(table)?.clone();
                let seating = table.seating();
                let can_wait = seating.last_call == LastCall::NotGiven && (seating.slow || seating.pace > 0);
                let Some(notice) = last_call.filter(|_| can_wait) else {
                    return Some(table.play_due(due, &notation, says, &mut luck()));
                };
                LastCallStep::Give { seat: seating.next_person(due.seat).filter(|_| seating.slow), notice }
            }
        };
        Some(table.change(vec![TableChange::LastCall(step)], &mut luck()))
    }

    /// Shows a step of the last call that was not stored, if there has been one.
    fn show_last_call(&mut self) {
        let (Some(table), Some(shown)) = (&self.table, self.shown()) else { return };
        if table.seating().last_call != shown.seating().last_call {
            self.due = table.due();
            self.audience.refresh(table.moment(Events::Latest), &mut self.outputs);
        }
    }
}

/// Keeping in step with the log.
impl Room {
    fn store(&mut self, entries: Vec<Entry>, caller: Option<(Call, Acknowledgement)>) {
        self.outputs.push_back(Output::Store(Change { version: self.next_version(), entries }));
        self.awaiting = Some(Awaited::Change(caller));
    }

    fn next_version(&self) -> Version {
        self.shown().filter(|_| self.table.is_some()).map_or(Version(0), |shown| shown.version().next())
    }

    fn take_receipt(&mut self, stored: Result<Stored, Refusal>) {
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

    fn read_for(&mut self, asked: Asked) {
        self.queue.push_front(Errand { asked, is_checked: false });
        self.read();
    }

    fn read(&mut self) {
        self.queue.iter_mut().for_each(|errand| errand.is_checked = true);
        self.is_outdated = false;
        self.outputs.push_back(Output::Read(self.next_version()));
        self.awaiting = Some(Awaited::Log);
    }

    fn take_log(&mut self, log: Result<Log, Refusal>) {
        match log {
            Ok(log) if self.table.is_none() || log.is_whole() => {
                let told = self.shown().map(|shown| shown.version());
                let replay = move || Done(Finished::Replayed(log.replay(told)));
                self.outputs.push_back(Output::Work(Job::new(Work::Reading, replay)));
            }
            Ok(log) => self.follow(log),
            Err(refusal) => self.fail(refusal),
        }
    }

    fn take_table(&mut self, replayed: Result<Replayed, Refusal>) {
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

    /// Shows the table's new version. If it puts a new question, that has `waited` already.
    fn advance(&mut self, events: Events, waited: Duration) {
        let Some(table) = &self.table else { return };
        if self.shown().is_none_or(|shown| shown.asked_at() != table.asked_at()) {
            self.pacing.note_question(&mut self.secrets);
            self.audience.attendance.note_question(table.seating().slow, waited, self.now);
        }
        self.due = table.due();
        self.audience.advance(table.moment(events), self.now, &mut self.outputs);
    }

    /// Refuses all that is waiting, so that no wait grows with the queue. A store that may come back is tried again.
    fn fail(&mut self, refusal: Refusal) {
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
