//! The terminal as a room's host. Its log is in memory, its jobs are done at once, and its clock skips every wait.

use super::Board;
use crate::api::{Hello, TableRequest};
use crate::engine::{Seat, Wording};
use crate::room::{Call, Conditions, Input, Log, Output, Reply, Room, Stored, Ticket, ViewerId};
use crate::table::{Change, Entry, Refusal, Table, Token};
use rand::rngs::StdRng;
use std::any::Any;
use std::time::Duration;

pub struct Host {
    room: Room,
    /// Until the room has asked for it.
    opening: Option<Change>,
    now: Duration,
}

/// The token of a person at the keyboard, which nobody else can reach.
pub fn token(seat: Seat) -> Token {
    Token(seat.to_string())
}

impl Host {
    /// All of `people` watch from this one device.
    pub fn new(opening: Entry, people: impl Iterator<Item = Seat>, secrets: StdRng) -> Self {
        let room = Room::new(Conditions::default(), secrets);
        let mut host = Host { room, opening: Some(Change::opening(opening)), now: Duration::ZERO };
        let also = Vec::from_iter(people.map(token));
        // People who share a keyboard would see that nobody had touched it.
        host.give(Input::Arrived(ViewerId(0), Hello { hidden: also.len() > 1, also, ..Hello::default() }));
        host
    }

    /// None only if the opening was not that of a sound game of this type.
    pub fn table<G: Board>(&self) -> Option<&Table<G>> {
        (self.room.table()? as &dyn Any).downcast_ref()
    }

    /// Whether the table is to do something by itself.
    pub fn is_pausing(&self) -> bool {
        self.room.pause_ends().is_some()
    }

    pub fn skip_the_pause(&mut self) {
        self.now = self.room.pause_ends().unwrap_or(self.now);
        self.give(Input::Wake);
    }

    pub fn call(&mut self, seat: Seat, request: TableRequest) -> Result<Reply, Refusal> {
        let call = Call { ticket: Ticket(0), token: Some(token(seat).hash()), request, wording: Wording::English };
        self.give(Input::Call(call)).unwrap_or(Ok(Reply::Nothing))
    }

    /// Carries out all that follows from an input, and gives the reply if there is one.
    fn give(&mut self, input: Input) -> Option<Result<Reply, Refusal>> {
        self.room.handle(input, self.now);
        let mut replied = None;
        while let Some(output) = self.room.poll() {
            let answer = match output {
                Output::Read(_) => {
                    let changes = Vec::from_iter(self.opening.take().map(|opening| (opening, Duration::ZERO)));
                    Input::Read(Ok(Log { changes, has_lost_changes: false }))
                }
                Output::Store(_) | Output::Open(..) => Input::Stored(Ok(Stored::Yes)),
                Output::Work(job) => Input::Done(job.run()),
                Output::Reply(_, reply) => {
                    replied = Some(reply);
                    continue;
                }
                // The screen is drawn from the table itself, whose secrets are all at this keyboard.
                Output::Show(..) | Output::Dismiss(..) => continue,
            };
            self.room.handle(answer, self.now);
        }
        replied
    }
}
