//! What goes on around a table's game, outside its log: presence, signals, and telling the viewers.

use super::driver::Timing;
use super::presence::{Attendance, Presence, Sign};
use super::relay::News;
use super::snapshot::{Aside, Change, Moment};
use super::{Live, Refusal, TokenHash, Version};
use crate::engine::{MAX_SEATS, Seat, check_text};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::broadcast;
use tokio::time::Instant;

/// How many changes a slow reader may fall behind before it is sent the whole table afresh.
const BACKLOG: usize = 64;
/// A seat may send this many emotes at once, and then one for each pause.
const EMOTES: (u32, Duration) = (5, Duration::from_secs(2));

/// Something that a seat tells the table outside the game.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "signal", rename_all = "kebab-case")]
pub enum Signal {
    /// Cuts a bot's pause short.
    Hurry,
    /// Keeps bots and automatic answers waiting for a short while, as the seat reads or thinks.
    Hold,
    Release,
    /// Points at a spot, or stops pointing.
    Point {
        spot: Option<String>,
    },
    Emote {
        id: Emote,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Emote {
    Cheer,
    Laugh,
    Wow,
    Oops,
    Think,
    Thanks,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Emoted {
    pub seat: Seat,
    pub id: Emote,
}

pub struct Room {
    /// The latest that is stored, which viewers were last sent.
    pub moment: Arc<dyn Moment>,
    aside: Arc<Aside>,
    attendance: Attendance,
    timing: Timing,
    /// By seat, when its emotes so far will have been paid for with pauses.
    emoted_until: [Instant; MAX_SEATS],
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

    fn tell_aside(&self, emote: Option<Emoted>) {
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

    pub async fn signal(self: &Arc<Self>, token: TokenHash, signal: Signal) -> Result<(), Refusal> {
        let seat = self.now().await?.moment.seating().seat_of(token)?;
        match &signal {
            Signal::Point { spot: Some(spot) } => check_text("spot", spot, 100)?,
            Signal::Emote { .. } => {
                let (now, (burst, pause)) = (Instant::now(), EMOTES);
                let until = &mut self.room().emoted_until[seat.index()];
                if *until > now + pause * (burst - 1) {
                    return Err(Refusal::TooManyEmotes);
                }
                *until = now.max(*until) + pause;
            }
            _ => {}
        }
        self.services.relay.tell(&self.id, News::Signal(seat, signal.clone()));
        self.heed(seat, signal);
        Ok(())
    }

    /// Acts on a signal that this server or another has checked.
    pub(super) fn heed(&self, seat: Seat, signal: Signal) {
        let mut room = self.room();
        match signal {
            Signal::Hurry => room.timing.hurry(),
            Signal::Hold => room.timing.hold(seat),
            Signal::Release => room.timing.release(seat),
            Signal::Emote { id } => room.tell_aside(Some(Emoted { seat, id })),
            Signal::Point { spot } => {
                let points = &mut Arc::make_mut(&mut room.aside).points;
                points.retain(|&(pointer, _)| pointer != seat);
                points.extend(spot.map(|spot| (seat, spot)));
                room.tell_aside(None);
            }
        }
        self.stirred.notify_one();
    }

    /// The holds and hurries, unless the table has moved past `version` or left memory.
    pub(super) fn timing(&self, version: Version) -> Option<Timing> {
        let room = self.room();
        (room.moment.version() == version && !room.retired).then_some(room.timing)
    }

    pub(super) fn give_last_call(&self, version: Version, notice: String) {
        let mut room = self.room();
        if room.moment.version() == version {
            room.timing.unhurry();
            Arc::make_mut(&mut room.aside).last_call = Some(notice);
            room.tell_aside(None);
        }
    }
}
