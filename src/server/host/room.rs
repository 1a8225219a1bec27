//! A table's viewers: who is there, what they signal, and what they are told. It never waits for the store.

use super::presence::{Attendance, Sign};
use super::relay::News;
use super::services::Services;
use crate::engine::{Fault, MAX_SEATS, Seat};
use crate::table::{Ephemeral, Moment, Occasion, Refusal, Signal, TableId, TokenHash, Version};
use axum::body::Bytes;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use tokio::sync::{Notify, broadcast};
use tokio::time::Instant;

/// How many changes a slow reader may fall behind before it is sent the whole table afresh.
const BACKLOG: usize = 64;

pub struct Room {
    id: TableId,
    services: Arc<Services>,
    /// The latest that is stored, which viewers were last sent.
    pub moment: Arc<dyn Moment>,
    pub ephemeral: Ephemeral,
    /// What the times in `ephemeral` count from.
    pub opened: Instant,
    attendance: Attendance,
    changes: broadcast::Sender<Arc<Change>>,
    /// Wakes whoever is waiting out a pause, to look at it again.
    pub stirred: Arc<Notify>,
    /// Whether a task is making the moves that are due, and whether the table has left memory, so that it must stop.
    pub driving: bool,
    pub retired: bool,
}

/// Something to tell a table's viewers.
pub struct Change {
    pub moment: Arc<dyn Moment>,
    pub occasion: Occasion,
    ephemeral: Ephemeral,
    /// By seat and then the spectator, for guests and the host: a mover's answer and their sockets share one text.
    written: [[OnceLock<Bytes>; 2]; MAX_SEATS + 1],
}

impl Change {
    /// The snapshot for whoever the token proves at this moment, as JSON.
    pub fn snapshot(&self, token: Option<TokenHash>) -> Result<Bytes, Refusal> {
        let role = self.moment.seating().role(token)?;
        let written = &self.written[role.seat.map_or(MAX_SEATS, Seat::index)][usize::from(role.host)];
        Ok(written.get_or_init(|| self.moment.snapshot(role, &self.ephemeral, self.occasion).into()).clone())
    }
}

impl Room {
    /// `idle` is how long ago the table last changed.
    pub fn new(id: TableId, services: Arc<Services>, moment: Arc<dyn Moment>, idle: Duration) -> Self {
        let mut room = Room {
            id,
            attendance: Attendance::new(services.absence, idle),
            services,
            moment,
            ephemeral: Ephemeral::default(),
            opened: Instant::now(),
            changes: broadcast::Sender::new(BACKLOG),
            stirred: Arc::default(),
            driving: false,
            retired: false,
        };
        room.review_presence();
        room
    }

    pub fn change(&self, moment: Arc<dyn Moment>, occasion: Occasion) -> Arc<Change> {
        Arc::new(Change { moment, occasion, ephemeral: self.ephemeral.clone(), written: Default::default() })
    }

    /// The table now, with the latest change's events.
    pub fn now(&self) -> Arc<Change> {
        self.change(self.moment.clone(), Occasion::Version)
    }

    pub fn subscribe(&self) -> broadcast::Receiver<Arc<Change>> {
        self.changes.subscribe()
    }

    pub fn is_watched(&self) -> bool {
        self.changes.receiver_count() > 0
    }

    pub fn tell(&self, occasion: Occasion) -> Arc<Change> {
        let change = self.change(self.moment.clone(), occasion);
        // It fails only when nobody is watching.
        let _ = self.changes.send(change.clone());
        change
    }

    /// Tells everyone of a new version.
    pub fn advance(&mut self, moment: Arc<dyn Moment>) -> Arc<Change> {
        moment.follow(&*self.moment, &mut self.ephemeral);
        self.attendance.note_change();
        self.ephemeral.presence = self.attendance.presence(&*moment).collect();
        self.moment = moment;
        self.stirred.notify_one();
        self.tell(Occasion::Version)
    }

    pub fn signal(&mut self, seat: Seat, signal: Signal) -> Result<(), Fault> {
        if let Some(occasion) = self.ephemeral.signal(seat, signal, self.opened.elapsed())? {
            self.tell(occasion);
        }
        self.stirred.notify_one();
        Ok(())
    }

    pub fn retire(&mut self) {
        self.retired = true;
        self.stirred.notify_one();
    }

    /// Whether a move that was due at `version` is still wanted.
    pub fn is_at(&self, version: Version) -> bool {
        self.moment.version() == version && !self.retired
    }

    /// Brings the presence up to date, and tells viewers if it changed.
    pub fn review_presence(&mut self) {
        let now = self.attendance.presence(&*self.moment).collect();
        if std::mem::replace(&mut self.ephemeral.presence, now) != self.ephemeral.presence {
            self.tell(Occasion::Ephemeral(None));
        }
    }

    /// Notes a sign of life from each token, and tells other servers.
    pub fn note(&mut self, tokens: &[TokenHash], what: fn(&mut Attendance, TokenHash) -> Option<Sign>) {
        for &token in tokens {
            if let Some(sign) = what(&mut self.attendance, token) {
                self.services.relay.tell(&self.id, News::Seen(token, sign));
            }
        }
        self.review_presence();
    }

    pub fn seen_elsewhere(&mut self, server: u64, token: TokenHash, sign: Sign) {
        self.attendance.hear(server, token, sign);
        self.review_presence();
    }

    /// Tells other servers of everyone who is here, or only of those whom they would otherwise take for gone.
    pub fn report(&mut self, everyone: bool) {
        for (token, sign) in self.attendance.signs(everyone) {
            self.services.relay.tell(&self.id, News::Seen(token, sign));
        }
    }
}
