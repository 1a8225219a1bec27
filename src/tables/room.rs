//! What goes on around a table's game, outside its log: presence, and telling the viewers.

use super::driver::Timing;
use super::presence::{Attendance, Presence, Sign};
use super::relay::News;
use super::signals::Emoted;
use super::snapshot::{Aside, Change, Moment};
use super::{Live, Refusal, TokenHash};
use crate::engine::{MAX_SEATS, Seat};
use arrayvec::ArrayVec;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::broadcast;
use tokio::time::Instant;

/// How many changes a slow reader may fall behind before it is sent the whole table afresh.
const BACKLOG: usize = 64;
pub struct Room {
    /// The latest that is stored, which viewers were last sent.
    pub moment: Arc<dyn Moment>,
    pub aside: Arc<Aside>,
    attendance: Attendance,
    pub timing: Timing,
    /// By seat, when its emotes so far will have been paid for with pauses.
    pub emoted_until: [Instant; MAX_SEATS],
    pub changes: broadcast::Sender<Arc<Change>>,
    /// Whether a driver is running, and whether the table has left memory, so that it must stop.
    pub driving: bool,
    pub retired: bool,
}

impl Room {
    pub fn new(moment: Arc<dyn Moment>, absence: Duration) -> Self {
        let mut room = Room {
            moment,
            aside: Arc::default(),
            attendance: Attendance::new(absence),
            timing: Timing::default(),
            emoted_until: [Instant::now(); MAX_SEATS],
            changes: broadcast::Sender::new(BACKLOG),
            driving: false,
            retired: false,
        };
        room.count_heads();
        room
    }

    pub fn change(&self, moment: Arc<dyn Moment>) -> Change {
        Change { moment, aside: self.aside.clone(), only_aside: false, emote: None, written: Default::default() }
    }

    /// Tells everyone of a new version.
    pub fn advance(&mut self, moment: Arc<dyn Moment>) -> Arc<Change> {
        if moment.question() != self.moment.question() && !self.aside.points.is_empty() {
            Arc::make_mut(&mut self.aside).points.clear();
        }
        if self.aside.last_call.is_some() {
            Arc::make_mut(&mut self.aside).last_call = None;
        }
        self.moment = moment;
        self.timing.unhurry();
        self.count_heads();
        let change = Arc::new(self.change(self.moment.clone()));
        // It fails only when nobody is watching.
        let _ = self.changes.send(change.clone());
        change
    }

    pub fn tell_aside(&self, emote: Option<Emoted>) {
        let _ = self.changes.send(Arc::new(Change { only_aside: true, emote, ..self.change(self.moment.clone()) }));
    }

    /// Brings the presence up to date; true if it changed.
    fn count_heads(&mut self) -> bool {
        let now: ArrayVec<Presence, MAX_SEATS> = self.attendance.presence(self.moment.seating()).collect();
        let changed = self.aside.presence[..] != now[..];
        if changed {
            Arc::make_mut(&mut self.aside).presence = now.to_vec();
        }
        changed
    }

    fn review_presence(&mut self) {
        if self.count_heads() {
            self.tell_aside(None);
        }
    }
}

/// Counts some tokens as connected until it is dropped.
pub struct Attending(Arc<Live>, Vec<TokenHash>);

impl Drop for Attending {
    fn drop(&mut self) {
        self.0.note(&self.1, Attendance::leave);
    }
}

impl Live {
    pub fn attend(self: &Arc<Self>, tokens: Vec<TokenHash>) -> Attending {
        self.note(&tokens, Attendance::arrive);
        Attending(self.clone(), tokens)
    }

    /// Counts a request as a sign of life, if its token is a seat's.
    pub fn note_request(&self, token: TokenHash) {
        let seated = self.room().moment.seating().seat_of(token).is_ok();
        if seated {
            self.note(&[token], Attendance::request);
        }
    }

    fn note(&self, tokens: &[TokenHash], what: fn(&mut Attendance, TokenHash) -> Option<Sign>) {
        let mut room = self.room();
        for &token in tokens {
            if let Some(sign) = what(&mut room.attendance, token) {
                self.services.relay.tell(&self.id, News::Seen(token, sign));
            }
        }
        room.review_presence();
    }

    pub(super) fn seen_elsewhere(&self, server: u64, token: TokenHash, sign: Sign) {
        let mut room = self.room();
        room.attendance.hear(server, token, sign);
        room.review_presence();
    }

    pub(super) fn review_presence(&self) {
        self.room().review_presence();
    }

    pub(super) fn presence(&self, seat: Seat) -> Result<Presence, Refusal> {
        let mut room = self.room();
        room.review_presence();
        room.aside.presence.get(seat.index()).copied().ok_or(Refusal::NoSuchSeat)
    }

    pub(super) fn report_sockets(&self) {
        self.report(false);
    }

    pub(super) fn report_everyone(&self) {
        self.report(true);
    }

    fn report(&self, all: bool) {
        for (token, sign) in self.room().attendance.signs(all) {
            self.services.relay.tell(&self.id, News::Seen(token, sign));
        }
    }
}
