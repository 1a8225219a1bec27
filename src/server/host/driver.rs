//! The task that drives one room: messages and the time go in, and what comes out is stored, worked out or delivered.

use super::directory::{Address, Inbox, Listing, Message, Status};
use super::peers::{News, Sightings};
use super::services::Services;
use crate::api::{Job, TableRequest, Work};
use crate::engine::Wording;
use crate::room::{Call, Conditions, Done, Input, Log, Output, Reply, Room, Snapshot, Stored, Ticket, ViewerId};
use crate::server::error::unavailable;
use crate::server::locking::locked;
use crate::store::{Appended, StoreError, Tip};
use crate::table::{Change, Place, Refusal, TableId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

pub struct Driver {
    id: TableId,
    services: Arc<Services>,
    room: Room,
    /// What the room's times count from.
    opened: Instant,
    /// When it was last asked for anything.
    used: Instant,
    address: Address,
    status: Arc<Mutex<Status>>,
    /// The stored row that the room stands at.
    tip: Tip,
    next_ticket: u64,
    callers: Vec<(Ticket, oneshot::Sender<Result<Reply, Refusal>>)>,
    viewers: HashMap<ViewerId, mpsc::Sender<Result<Snapshot, Refusal>>>,
    sightings: Sightings,
    is_broken: bool,
}

impl Driver {
    pub fn start(id: TableId, services: Arc<Services>) -> Listing {
        let (address, inbox) = mpsc::unbounded_channel();
        let conditions =
            Conditions { absence: services.absence, is_shared: services.store.is_shared(), ..Conditions::default() };
        services.peers.tell(&id, News::Opened);
        let driver = Box::new(Driver {
            id,
            services,
            room: Room::new(conditions, rand::make_rng()),
            opened: Instant::now(),
            used: Instant::now(),
            address: address.clone(),
            status: Arc::default(),
            tip: Tip::default(),
            next_ticket: 0,
            callers: Vec::new(),
            viewers: HashMap::new(),
            sightings: Sightings::default(),
            is_broken: false,
        });
        let listing = Listing { address, status: driver.status.clone() };
        tokio::spawn(driver.run(inbox));
        listing
    }

    /// Ends once nobody has had a use for the room for a while. Its bots then rest until somebody looks again.
    async fn run(mut self: Box<Self>, mut inbox: Inbox) {
        let mut alarm = std::pin::pin!(sleep_until(self.idle_at()));
        while !self.is_broken {
            tokio::select! {
                Some(message) = inbox.recv() => self.take(*message),
                () = &mut alarm => self.handle(Input::Wake),
            }
            while let Some(output) = self.room.poll() {
                self.carry_out(output, &mut inbox).await;
            }
            self.report();
            // Nothing is kept of a table that is missing or damaged.
            let is_idle = self.room.shown().is_none() || self.idle_at() <= Instant::now();
            if is_idle && self.room.is_vacant() && self.services.directory.close(&self.id, &inbox) {
                return;
            }
            let idle_at = if is_idle { Instant::now() + self.services.absence } else { self.idle_at() };
            let next = self.room.wake_at().map_or(idle_at, |time| idle_at.min(self.opened + time));
            // An alarm that goes off early does no harm, and to set one at every move has a cost.
            if next < alarm.deadline() || alarm.is_elapsed() {
                alarm.as_mut().reset(next);
            }
        }
    }

    fn idle_at(&self) -> Instant {
        self.used + 2 * self.services.absence
    }

    fn handle(&mut self, input: Input) {
        self.room.handle(input, self.opened.elapsed());
    }

    fn take(&mut self, message: Message) {
        if matches!(message, Message::Call(..) | Message::Unwatch(_)) {
            self.used = Instant::now();
        }
        self.next_ticket += 1;
        let ticket = Ticket(self.next_ticket);
        let input = match message {
            Message::Call(token, request, wording, caller) => {
                self.callers.push((ticket, caller));
                self.tell_peers(|| News::of_call(token?, &request, &self.room));
                Input::Call(Call { ticket, token, request, wording })
            }
            Message::Watch(id, hello, viewer) => {
                self.viewers.insert(id, viewer);
                Input::Arrived(id, hello)
            }
            Message::Unwatch(id) => {
                self.viewers.remove(&id);
                Input::Left(id)
            }
            Message::News(_, News::Stored(place)) => match self.room.shown() {
                Some(shown) if place <= shown.place() => return,
                _ => Input::Outdated,
            },
            Message::News(_, News::Opened) => {
                self.tell_peers(|| self.room.callers().map(|(token, question)| News::Called(token, question)));
                return self.sightings.repeat();
            }
            Message::News(_, News::Called(token, question)) => Input::CalledElsewhere(token, question),
            Message::News(_, News::Signalled(token, signal)) => {
                let request = TableRequest::Signal(signal);
                Input::Call(Call { ticket, token: Some(token), request, wording: Wording::English })
            }
            Message::News(server, News::Watching(seats)) => Input::Elsewhere(self.sightings.hear(server, seats)),
            Message::RollCall => Input::Elsewhere(self.sightings.call_roll(self.services.absence / 2)),
            Message::Broken => return self.is_broken = true,
            Message::Input(input) => input,
        };
        self.handle(input);
    }

    async fn carry_out(&mut self, output: Output, inbox: &mut Inbox) {
        if let Output::Reply(_, Err(damage @ Refusal::Damaged(_))) | Output::Dismiss(_, damage @ Refusal::Damaged(_)) =
            &output
        {
            tracing::error!(table = self.id.for_logs(), %damage, "a table could not be loaded");
        }
        let answer = match output {
            Output::Read(from) => Input::Read(Box::pin(self.read(from)).await.map_err(unavailable)),
            Output::Store(change) => Input::Stored(self.append(&change).await.map_err(unavailable)),
            Output::Open(id, opening) => {
                let created = Box::pin(self.services.store.create(&id, &opening)).await;
                Input::Stored(created.map(|()| Stored::Yes).map_err(unavailable))
            }
            Output::Work(job) => return self.work(job),
            Output::Reply(ticket, reply) => {
                let caller = self.callers.extract_if(.., |(waiting, _)| *waiting == ticket).next();
                return drop(caller.map(|(_, caller)| caller.send(reply)));
            }
            Output::Show(id, snapshot) => {
                // A viewer that has fallen too far behind finds its channel closed, and begins afresh.
                if self.viewers.get(&id).is_some_and(|viewer| viewer.try_send(Ok(snapshot)).is_err()) {
                    self.viewers.remove(&id);
                }
                return;
            }
            Output::Dismiss(id, refusal) => return drop(self.viewers.remove(&id).map(|it| it.try_send(Err(refusal)))),
        };
        // What has come meanwhile goes in first, so that a store that has failed keeps nobody waiting a second time.
        while let Ok(message) = inbox.try_recv() {
            self.take(*message);
        }
        self.handle(answer);
    }

    /// A log with a gap is cut back to before it, so that play can go on.
    async fn read(&mut self, from: Place) -> Result<Log, StoreError> {
        let found = self.services.store.read(&self.id, from, &self.tip).await?;
        if let Some(after_gap) = found.after_gap {
            self.services.store.set_aside(&self.id, after_gap).await?;
        }
        if let Some(tip) = found.tip {
            self.tip = tip;
        }
        Ok(Log { changes: found.changes, has_lost_changes: found.after_gap.is_some() || found.has_forked })
    }

    async fn append(&mut self, change: &Change) -> Result<Stored, StoreError> {
        match self.services.store.append(&self.id, change, self.tip.clone()).await? {
            Appended::Stored(tip) => self.tip = tip,
            Appended::Overtaken => return Ok(Stored::Overtaken),
        }
        self.tell_peers(|| [News::Stored(change.place)]);
        Ok(Stored::Yes)
    }

    fn work(&mut self, job: Job<Done>) {
        if job.work == Work::Trivial {
            return self.handle(Input::Done(job.run()));
        }
        let services = self.services.clone();
        let address = self.address.clone();
        tokio::spawn(async move {
            let done = services.pools.run(job).await;
            let done = done.inspect_err(|error| tracing::error!(%error, "a table's own work failed"));
            let _ = address.send(done.map_or(Message::Broken, |done| Message::Input(Input::Done(done))).into());
        });
    }

    /// Tells this server and the others how the room stands.
    fn report(&mut self) {
        *locked(&self.status) = Status { shown: self.room.shown().cloned(), is_watched: !self.viewers.is_empty() };
        if self.sightings.is_news(self.room.watched()) {
            self.tell_peers(|| [News::Watching(self.room.watched().into())]);
        }
    }

    fn tell_peers<N: IntoIterator<Item = News>>(&self, news: impl FnOnce() -> N) {
        if self.services.store.is_shared() {
            news().into_iter().for_each(|news| self.services.peers.tell(&self.id, news));
        }
    }
}
