//! The worker's half of the host: it leads each request to a room or a job, and turns what comes out into orders.

use crate::orders::Order;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;
use storytable::internal::Wording;
use storytable::internal::hosting::{
    Answer, Call, Change, Conditions, HostRequest, Input, Job, Output, Refusal, Reply, Request, Room, Stored, TableId,
    TableRequest, Ticket, TokenHash, find, opening, to_json,
};
use wasm_bindgen::prelude::*;

const NEEDS_A_SERVER: &str = "That needs the storytable program, or a server.";

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

thread_local! {
    static HOST: RefCell<Host> = RefCell::default();
}

/// What is left to do once the page has carried out an order, given whether it succeeded.
type Task = Box<dyn FnOnce(&mut Host, bool)>;

#[derive(Default)]
pub struct Host {
    /// Whether this worker is for long work, and has no tables.
    pub is_apart: bool,
    rooms: BTreeMap<TableId, Room>,
    tasks: BTreeMap<u32, Task>,
    last_task: u32,
    /// By ticket, for each request that is yet to be answered.
    wordings: BTreeMap<u64, Wording>,
    orders: Vec<Order>,
}

/// Gives the orders that follow, as JSON.
pub fn with_host(work: impl FnOnce(&mut Host)) -> String {
    HOST.with_borrow_mut(|host| {
        work(host);
        Wording::Messages.json(&std::mem::take(&mut host.orders))
    })
}

impl Host {
    pub fn request(
        &mut self,
        ticket: Ticket,
        method: &str,
        path: &str,
        token: Option<TokenHash>,
        body: &[u8],
        wording: Wording,
    ) {
        self.wordings.insert(ticket.0, wording);
        let served = find(method, path).and_then(|target| {
            let answer = target.route.answer;
            if matches!(answer, Answer::Daily | Answer::Review | Answer::LabNews) && !self.is_apart {
                self.wordings.remove(&ticket.0);
                self.orders.push(Order::Apart { ticket: ticket.0, streams: answer == Answer::LabNews });
                return Ok(());
            }
            match target.read(body)? {
                Request::Table(request) => self.call(target.table()?, Call { ticket, token, request, wording }),
                Request::Plain(request) => self.run(request.job(wording), Some(ticket), move |host, text| {
                    host.reply(ticket, text.map(Reply::Text).map_err(Refusal::from));
                }),
                Request::Host(HostRequest::Create(plan)) => {
                    self.run(opening(*plan), Some(ticket), move |host, opened| {
                        let (created, opening) = match opened {
                            Ok(opened) => opened,
                            Err(fault) => return host.reply(ticket, Err(fault.into())),
                        };
                        host.wordings.remove(&ticket.0);
                        let reply =
                            Order::Reply { ticket: ticket.0, status: answer.status(), body: Some(to_json(&created)) };
                        host.store(created.id, opening, |host, _| host.orders.push(reply));
                    })
                }
                Request::Host(HostRequest::Lab(experiment)) => {
                    self.reply(ticket, Ok(Reply::Text(crate::lab::run(*experiment)?)))
                }
                Request::Host(_) => return Err(Refusal::NotFound(NEEDS_A_SERVER.into())),
            }
            Ok(())
        });
        if let Err(refusal) = served {
            self.reply(ticket, Err(refusal));
        }
    }

    fn call(&mut self, table: TableId, call: Call) {
        if matches!(call.request, TableRequest::Signal(_)) {
            self.orders.push(Order::Echo { ticket: call.ticket.0, table: table.clone() });
        }
        self.give(&table, Input::Call(call));
    }

    pub fn full_record(&mut self, ticket: Ticket, id: &TableId) {
        let table = self.rooms.get(id).and_then(Room::table).ok_or(Refusal::NoSuchTable);
        self.reply(ticket, table.map(|table| Reply::Text(table.full_record().to_string())));
    }

    /// Gives a table's room an input, and carries out all that follows.
    pub fn give(&mut self, id: &TableId, input: Input) {
        let conditions = Conditions { rests_unwatched: true, shows_sizes: true, ..Conditions::default() };
        let room = self.rooms.entry(id.clone()).or_insert_with(|| Room::new(conditions, rand::make_rng()));
        let now = Duration::from_secs_f64(now() / 1000.0);
        room.handle(input, now);
        let after = room.wake_at().map(|time| time.saturating_sub(now).as_secs_f64() * 1000.0);
        self.orders.extend(after.map(|after| Order::Wake { table: id.clone(), after }));
        while let Some(output) = self.rooms.get_mut(id).and_then(Room::poll) {
            self.carry_out(id.clone(), output);
        }
    }

    fn carry_out(&mut self, id: TableId, output: Output) {
        let receipt = |id| {
            move |host: &mut Host, was_first| {
                host.give(&id, Input::Stored(Ok(if was_first { Stored::Yes } else { Stored::Overtaken })));
            }
        };
        match output {
            Output::Read(from) => self.orders.push(Order::Read { table: id, from }),
            Output::Store(change) => self.store(id.clone(), change, receipt(id)),
            Output::Open(new, opening) => self.store(new, opening, receipt(id)),
            Output::Work(job) => self.run(job, None, move |host, done| host.give(&id, Input::Done(done))),
            Output::Reply(ticket, reply) => self.reply(ticket, reply),
            Output::Show(viewer, snapshot) => {
                self.orders.push(Order::Show { viewer: viewer.0, snapshot: snapshot.json().into() })
            }
            Output::Dismiss(viewer, refusal) => {
                self.orders.push(Order::Dismiss { viewer: viewer.0, status: refusal.status(), error: refusal.words() });
            }
        }
    }

    fn reply(&mut self, ticket: Ticket, reply: Result<Reply, Refusal>) {
        let wording = self.wordings.remove(&ticket.0).unwrap_or_default();
        let (status, body) = match reply {
            Ok(Reply::Nothing) => (Answer::Nothing.status(), None),
            Ok(Reply::Text(text)) => (200, Some(text)),
            Ok(Reply::Snapshot(snapshot)) => (200, Some(snapshot.json().into())),
            Ok(Reply::Later(job)) => {
                return self.run(job, Some(ticket), move |host, text| host.reply(ticket, Ok(Reply::Text(text))));
            }
            Err(refusal) => (refusal.status(), Some(wording.json(&BTreeMap::from([("error", refusal.words())])))),
        };
        self.orders.push(Order::Reply { ticket: ticket.0, status, body });
    }

    fn store(&mut self, table: TableId, change: Change, then: impl FnOnce(&mut Host, bool) + 'static) {
        let task = self.suspend(Box::new(then));
        self.orders.push(Order::Store { table, row: change.into(), task });
    }

    /// A search waits for the weights, and for the page to have shown what came before it.
    fn run<T: 'static>(&mut self, job: Job<T>, ticket: Option<Ticket>, then: impl FnOnce(&mut Host, T) + 'static) {
        if self.is_apart || !job.work.searches() {
            return then(self, job.run());
        }
        let task = self.suspend(Box::new(|host, _| then(host, job.run())));
        self.orders.push(Order::Search { task, ticket: ticket.map(|ticket| ticket.0) });
    }

    fn suspend(&mut self, task: Task) -> u32 {
        self.last_task += 1;
        self.tasks.insert(self.last_task, task);
        self.last_task
    }

    pub fn resume(&mut self, task: u32, succeeded: bool) {
        if let Some(task) = self.tasks.remove(&task) {
            task(self, succeeded);
        }
    }
}
