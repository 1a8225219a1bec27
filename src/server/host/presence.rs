//! Who is at a table now. It goes by token, so it follows people when the seats turn.

use crate::table::{Moment, Presence, TokenHash};
use serde::{Deserialize, Serialize};
use std::time::Duration;
use tokio::time::Instant;

/// How many absences a slow game waits for a move: three days, where an absence is the usual minute.
const SLOW_PATIENCE: u32 = 3 * 24 * 60;

/// A sign of life, as one server tells it to the others.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Sign {
    /// Has a socket open. It lapses unless it is repeated, since the server that said so may have died.
    Socket,
    /// Has closed their last socket on that server.
    Left,
    /// Made a request this many milliseconds ago, with no socket open.
    Request(u64),
}

pub struct Attendance {
    absence: Duration,
    people: Vec<Attendee>,
    /// When the table was last known to change, and how long it had been idle by then.
    changed: (Instant, Duration),
}

struct Attendee {
    token: TokenHash,
    sockets: usize,
    /// Other servers on which they have a socket, and when each last said so.
    elsewhere: Vec<(u64, Instant)>,
    /// Their latest request made with no socket open.
    asked: Option<Instant>,
    /// When other servers were last told of a request, and whether there has been one since.
    told: Option<Instant>,
    untold: bool,
    /// When they were last known to be here; at first, when this server learnt of them.
    seen: Instant,
}

impl Attendee {
    fn has_socket(&self, absence: Duration) -> bool {
        self.sockets > 0 || self.elsewhere.iter().any(|(_, said)| said.elapsed() < absence / 2)
    }
}

impl Attendance {
    pub fn new(absence: Duration, idle: Duration) -> Self {
        Attendance { absence, people: Vec::new(), changed: (Instant::now(), idle) }
    }

    pub fn note_change(&mut self) {
        self.changed = (Instant::now(), Duration::ZERO);
    }

    fn person(&mut self, token: TokenHash) -> &mut Attendee {
        let index = self.people.iter().position(|person| person.token == token).unwrap_or_else(|| {
            let (elsewhere, seen) = (Vec::new(), Instant::now());
            self.people.push(Attendee { token, sockets: 0, elsewhere, asked: None, told: None, untold: false, seen });
            self.people.len() - 1
        });
        &mut self.people[index]
    }

    /// This and the next two give what other servers should be told, if anything.
    pub fn arrive(&mut self, token: TokenHash) -> Option<Sign> {
        let person = self.person(token);
        person.sockets += 1;
        (person.sockets == 1).then_some(Sign::Socket)
    }

    pub fn leave(&mut self, token: TokenHash) -> Option<Sign> {
        let person = self.person(token);
        person.sockets = person.sockets.saturating_sub(1);
        (person.asked, person.told, person.seen) = (None, None, Instant::now());
        (person.sockets == 0).then_some(Sign::Left)
    }

    pub fn request(&mut self, token: TokenHash) -> Option<Sign> {
        let (absence, now) = (self.absence, Instant::now());
        let person = self.person(token);
        if person.has_socket(absence) {
            return None;
        }
        (person.asked, person.seen) = (Some(now), now);
        person.untold = person.told.is_some_and(|told| told.elapsed() < absence / 6);
        if person.untold {
            return None;
        }
        person.told = Some(now);
        Some(Sign::Request(0))
    }

    pub fn hear(&mut self, server: u64, token: TokenHash, sign: Sign) {
        let (absence, now) = (self.absence, Instant::now());
        let person = self.person(token);
        if let Sign::Request(ago) = sign {
            person.asked = person.asked.max(now.checked_sub(Duration::from_millis(ago)));
            person.seen = person.asked.map_or(person.seen, |asked| asked.max(person.seen));
            return;
        }
        (person.asked, person.told, person.seen) = (None, None, now);
        person.elsewhere.retain(|&(other, said)| other != server && said.elapsed() < absence);
        if matches!(sign, Sign::Socket) {
            person.elsewhere.push((server, now));
        }
    }

    /// The signs to repeat to other servers: all that this one knows, or only those that they would otherwise miss.
    pub fn signs(&mut self, all: bool) -> impl Iterator<Item = (TokenHash, Sign)> {
        self.people.iter_mut().filter_map(move |person| {
            let asked = person.asked.filter(|_| std::mem::take(&mut person.untold) || all);
            let request = asked.map(|asked| Sign::Request(asked.elapsed().as_millis() as u64));
            Some((person.token, if person.sockets > 0 { Sign::Socket } else { request? }))
        })
    }

    /// By seat. Someone who has walked off with the page open is connected, and shows only by keeping the table waiting.
    pub fn presence(&mut self, moment: &dyn Moment) -> impl Iterator<Item = Presence> {
        let (absence, seating) = (self.absence, moment.seating());
        // A quick game's people get their time afresh after a restart.
        let is_overdue = match (seating.slow, self.changed) {
            (true, (known, idle)) => known.elapsed() + idle >= SLOW_PATIENCE * absence,
            (false, (known, _)) => known.elapsed() >= 2 * absence,
        };
        let stalling = is_overdue.then(|| moment.awaited()).flatten();
        // Another server may tell of a guest before this one has read that they took a seat.
        self.people.retain(|person| seating.seat_of(Some(person.token)).is_ok() || person.seen.elapsed() < absence);
        seating.all().zip(&seating.seats).map(move |(number, seat)| {
            let Some(token) = seat.token() else { return Presence { connected: !seat.is_open(), replaceable: false } };
            let person = self.person(token);
            let connected = person.has_socket(absence) || person.asked.is_some_and(|asked| asked.elapsed() < absence);
            let gone = !seating.slow && !connected && person.seen.elapsed() >= absence;
            Presence { connected, replaceable: seat.bot().is_none() && (gone || stalling == Some(number)) }
        })
    }
}
