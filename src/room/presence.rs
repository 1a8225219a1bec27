//! Who is at a table now. It goes by token, so it follows people when the seats turn.

use crate::engine::{MAX_SEATS, Seat};
use crate::table::{Moment, Presence, Seating, TokenHash, Version};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// How many absences a table waits for a move: two minutes, or in a slow game three days.
const PATIENCE: u32 = 2;
const SLOW_PATIENCE: u32 = 3 * 24 * 60;

/// How a seat is being watched. Of several viewers, the last in this list counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Attention {
    /// On a page that is out of sight.
    Hidden,
    /// By a program.
    Looking,
    InPerson,
    /// By people at one device, who would see that nobody had touched it.
    Shared,
}

pub(super) struct Attendance {
    /// How long a seat must be gone before a bot may stand in.
    absence: Duration,
    people: Vec<Person>,
    here: Vec<(TokenHash, Attention)>,
    elsewhere: Vec<(TokenHash, Attention)>,
    /// When the question on the table will have waited too long.
    overdue_at: Duration,
}

struct Person {
    token: TokenHash,
    attention: Option<Attention>,
    /// When they were last known to be here; at first, when this room learnt of them.
    seen: Duration,
    /// Whether that was by a request with no viewer, and if so the question that was then on the table.
    called: Option<Version>,
}

impl Attendance {
    pub fn new(absence: Duration) -> Self {
        Attendance { absence, people: Vec::new(), here: Vec::new(), elsewhere: Vec::new(), overdue_at: Duration::MAX }
    }

    /// The seats that this room's own viewers watch, once each.
    pub fn here(&self) -> &[(TokenHash, Attention)] {
        &self.here
    }

    pub fn set_here(&mut self, watched: impl Iterator<Item = (TokenHash, Attention)>) {
        self.here.clear();
        for (token, attention) in watched {
            match self.here.iter_mut().find(|(other, _)| *other == token) {
                Some((_, most)) => *most = attention.max(*most),
                None => self.here.push((token, attention)),
            }
        }
    }

    pub fn set_elsewhere(&mut self, watched: Vec<(TokenHash, Attention)>) {
        self.elsewhere = watched;
    }

    /// Notes a new question, which has `waited` already. A quick game's people get their time afresh when it is loaded.
    pub fn note_question(&mut self, slow: bool, waited: Duration, now: Duration) {
        let patience =
            if slow { (SLOW_PATIENCE * self.absence).saturating_sub(waited) } else { PATIENCE * self.absence };
        self.overdue_at = now + patience;
    }

    /// Counts a request as a sign of life, unless the seat has a viewer to say more.
    pub fn note_call(&mut self, token: TokenHash, question: Version, now: Duration) {
        let person = self.review_person(token, now);
        if person.attention.is_none() {
            person.seen = now;
            person.called = person.called.max(Some(question));
        }
    }

    pub fn callers(&self) -> impl Iterator<Item = (TokenHash, Version)> {
        self.people.iter().filter_map(|person| Some((person.token, person.called?)))
    }

    /// Whether the seat's person could have seen this question and answered it, unseen by the others.
    pub fn is_there(&self, token: TokenHash, question: Version) -> bool {
        let is_there = |person: &Person| {
            matches!(person.attention, Some(Attention::Looking | Attention::InPerson))
                || person.called == Some(question)
        };
        self.people.iter().any(|person| person.token == token && is_there(person))
    }

    /// Whether someone who plays a seat has the table before their eyes.
    pub fn is_watched_in_person(&self, seating: &Seating) -> bool {
        let plays = |person: &&Person| seating.seat_of(person.token).is_some_and(|seat| seating.is_person(seat));
        let watches = |person: &Person| matches!(person.attention, Some(Attention::InPerson | Attention::Shared));
        self.people.iter().filter(plays).any(watches)
    }

    /// Brings everyone up to date, and gives their presence by seat.
    pub fn review(&mut self, moment: &dyn Moment, now: Duration) -> ArrayVec<Presence, MAX_SEATS> {
        let seating = moment.seating();
        self.people.retain(|person| seating.seat_of(person.token).is_some());
        // Someone who has walked off with the page open is connected, and shows only by keeping the table waiting.
        let stalling = if now >= self.overdue_at { moment.awaited() } else { None };
        let absence = self.absence;
        let presence = |seat: Seat| {
            let occupant = &seating.seats[seat.index()];
            let Some(token) = occupant.token() else {
                return Presence { connected: !occupant.is_open(), replaceable: false };
            };
            let person = self.review_person(token, now);
            let connected = person.attention.is_some() || person.called.is_some();
            let is_gone = !seating.slow && !connected && now >= person.seen + absence;
            Presence { connected, replaceable: occupant.bot().is_none() && (is_gone || stalling == Some(seat)) }
        };
        seating.all().map(presence).collect()
    }

    fn review_person(&mut self, token: TokenHash, now: Duration) -> &mut Person {
        let watching = self.here.iter().chain(&self.elsewhere).filter(|(other, _)| *other == token);
        let attention = watching.map(|&(_, attention)| attention).max();
        let index = self.people.iter().position(|person| person.token == token).unwrap_or_else(|| {
            self.people.push(Person { token, attention, seen: now, called: None });
            self.people.len() - 1
        });
        let person = &mut self.people[index];
        if attention.or(person.attention).is_some() {
            person.seen = now;
            person.called = None;
        } else if now >= person.seen + self.absence {
            person.called = None;
        }
        person.attention = attention;
        person
    }

    /// When someone's presence will next change by itself.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let unwatched = self.people.iter().filter(|person| person.attention.is_none());
        let times = unwatched.map(|person| person.seen + self.absence).chain([self.overdue_at]);
        times.filter(|&time| now < time && time < Duration::MAX).min()
    }
}
