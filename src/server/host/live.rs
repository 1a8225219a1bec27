//! A table in memory. A command is checked, then stored, and only then acknowledged and broadcast.

use super::presence::Attendance;
use super::relay::News;
use super::room::{Change, Room};
use super::services::{Services, fresh_luck};
use crate::bots::Bot;
use crate::engine::Seat;
use crate::server::error::ApiError;
use crate::store::{Appended, Stretch, Tip};
use crate::table::{
    self, AnyTable, Command, Context, Due, Events, Occasion, Refusal, Rematch, Row, Signal, TableId, TokenHash, Version,
};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::{Mutex, broadcast};
use tokio::time::{sleep, timeout, timeout_at};

/// How long a request may wait for those before it at the same table.
const QUEUEING: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_secs(1);

pub struct Live {
    pub(super) id: TableId,
    services: Arc<Services>,
    /// Locked while a change is stored, and emptied when that fails, since only the store then knows what stands.
    table: Mutex<Slot>,
    room: std::sync::Mutex<Room>,
    used: AtomicBool,
    refreshing: AtomicBool,
}

/// The table, and the stored row that it stands at.
type Slot = Option<(Box<dyn AnyTable>, Tip)>;

/// Counts some tokens as connected until it is dropped.
pub struct Attending(Arc<Live>, Vec<TokenHash>);

impl Drop for Attending {
    fn drop(&mut self) {
        self.0.room().note(&self.1, Attendance::leave);
    }
}

/// What requests ask of it.
impl Live {
    /// Runs as a task of its own, so that a caller who hangs up cannot stop it between the store and the broadcast.
    pub async fn run(self: &Arc<Self>, token: Option<TokenHash>, command: Command) -> Result<Arc<Change>, ApiError> {
        let live = self.clone();
        tokio::spawn(async move { live.commit(token, &command).await }).await?
    }

    /// Where servers share the store, a read asks it first, so that nobody sees less than they were told elsewhere.
    pub async fn read<T>(
        self: &Arc<Self>,
        look: impl FnOnce(&dyn AnyTable) -> Result<T, Refusal>,
    ) -> Result<T, ApiError> {
        let mut slot = self.lock().await?;
        Ok(look(&**self.table_in(&mut slot, self.services.store.is_shared()).await?)?)
    }

    /// The table now, with the latest change's events.
    pub async fn now(self: &Arc<Self>) -> Result<Arc<Change>, ApiError> {
        self.read(|_| Ok(self.room().now())).await
    }

    /// The table now, and the changes that follow.
    pub async fn watch(
        self: &Arc<Self>,
        events: Events,
    ) -> Result<(Arc<Change>, broadcast::Receiver<Arc<Change>>), ApiError> {
        self.read(|table| {
            let (moment, room) = (table.moment(events), self.room());
            Ok((room.change(moment, Occasion::Version), room.subscribe()))
        })
        .await
    }

    pub fn signal(&self, seat: Seat, signal: Signal) -> Result<(), ApiError> {
        self.room().signal(seat, signal.clone())?;
        self.services.relay.tell(&self.id, News::Signal(seat, signal));
        Ok(())
    }

    pub fn attend(self: &Arc<Self>, tokens: Vec<TokenHash>) -> Attending {
        self.room().note(&tokens, Attendance::arrive);
        Attending(self.clone(), tokens)
    }

    /// Counts a request as a sign of life, if its token is a seat's.
    pub fn note_request(&self, token: TokenHash) {
        let mut room = self.room();
        if room.moment.seating().seat_of(Some(token)).is_ok() {
            room.note(&[token], Attendance::request);
        }
    }

    /// The table at which the same people play again. The first to ask settles its options.
    pub async fn rematch(self: &Arc<Self>, token: Option<TokenHash>, asked: Rematch) -> Result<TableId, ApiError> {
        let agreed = self.read(|table| table.seating().member(token).map(|_| table.seating().rematch.clone()));
        if let Some(id) = agreed.await? {
            return Ok(id);
        }
        // The new table is stored first, so that the old one never names a table that is missing.
        let opening = self.read(|table| table.rematch(token, &asked, &mut fresh_luck())).await?;
        let id = TableId::new(&mut rand::rng());
        self.services.store.create(&id, opening).await?;
        let agreed = self.run(token, Command::Rematch(id.clone())).await?.moment.seating().rematch.clone();
        let Some(winner) = agreed.filter(|agreed| *agreed != id) else { return Ok(id) };
        // Nobody has heard of the loser of the race, so it does no harm if it cannot be removed.
        let _ = self.services.store.remove(&id).await;
        Ok(winner)
    }
}

/// Keeping it in step with the store.
impl Live {
    pub(super) async fn load(id: TableId, services: Arc<Services>) -> Result<Arc<Live>, ApiError> {
        let Stretch { rows, tip, had_gap } = services.store.rows(&id, Version(0)).await?;
        let (mut table, tip) = (replay(&id, rows, &services).await?, tip.unwrap_or_default());
        if had_gap {
            table.note_going_back();
        }
        let room = Room::new(id.clone(), services.clone(), table.moment(Events::Latest), tip.age()).into();
        Ok(Arc::new(Live {
            id,
            services,
            table: Mutex::new(Some((table, tip))),
            room,
            used: true.into(),
            refreshing: false.into(),
        }))
    }

    pub(super) fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn version(&self) -> Version {
        self.room().moment.version()
    }

    pub(super) fn mark_used(&self) {
        self.used.store(true, Ordering::Relaxed);
    }

    /// Whether it has been opened since the last call, or is held by more than the cache and its own moves.
    pub(super) fn in_use(self: &Arc<Self>) -> bool {
        self.used.swap(false, Ordering::Relaxed) || Arc::strong_count(self) > 1 + usize::from(self.room().driving)
    }

    /// Reads what has been stored behind this server's back. Calls that come meanwhile share one more read.
    pub(super) fn refresh_soon(self: Arc<Self>) {
        if self.refreshing.swap(true, Ordering::AcqRel) {
            return;
        }
        tokio::spawn(async move {
            let mut slot = self.table.lock().await;
            self.refreshing.store(false, Ordering::Release);
            if let Err(error) = self.table_in(&mut slot, true).await {
                tracing::warn!(table = self.id.for_logs(), %error, "a table could not be read again");
            }
        });
    }

    /// With the database lost, each holder of the lock waits for it in turn, and the last would wait for them all.
    async fn lock(&self) -> Result<tokio::sync::MutexGuard<'_, Slot>, ApiError> {
        Ok(timeout(QUEUEING, self.table.lock()).await.map_err(|_| Arc::new(sqlx::Error::PoolTimedOut))?)
    }

    /// Stores the entries that a command makes, running it again whenever the table turns out to be behind the store.
    async fn commit(self: &Arc<Self>, token: Option<TokenHash>, command: &Command) -> Result<Arc<Change>, ApiError> {
        let Services { store, relay, .. } = &*self.services;
        let mut slot = self.lock().await?;
        let mut ask_store = false;
        loop {
            let table = self.table_in(&mut slot, ask_store).await?;
            let (version, presence) = (table.version().next(), self.room().ephemeral.presence.clone());
            let entries = match table.run(command, Context { token, presence: &presence, luck: &mut fresh_luck() }) {
                Ok(entries) if !entries.is_empty() => entries,
                // A write is checked by the store's key. An answer that writes nothing has to ask.
                _ if store.is_shared() && !ask_store => {
                    ask_store = true;
                    continue;
                }
                nothing => return Ok(nothing.map(|_| self.room().now())?),
            };
            if let Some((table, tip)) = slot.take()
                && let Appended::Stored(tip) = store.append(&self.id, &Row { version, entries }, tip).await?
            {
                relay.tell(&self.id, News::Stored(table.version()));
                return Ok(self.advance(&*slot.insert((table, tip)).0));
            }
        }
    }

    /// The table, replayed from the store if it is not in memory. Viewers are told of each change that they lack.
    async fn table_in<'a>(
        self: &Arc<Self>,
        slot: &'a mut Slot,
        ask_store: bool,
    ) -> Result<&'a mut Box<dyn AnyTable>, ApiError> {
        let (store, told) = (&self.services.store, self.version());
        let from = if slot.is_some() { told.next() } else { Version(0) };
        let Stretch { rows: mut news, tip, had_gap } =
            if ask_store || slot.is_none() { store.rows(&self.id, from).await? } else { Stretch::default() };
        let (mut table, last) = match slot.take() {
            Some(held) => held,
            None => {
                let known = news.drain(..news.partition_point(|row| row.version <= told)).collect();
                let mut table = replay(&self.id, known, &self.services).await?;
                // The database has gone back in time, as after a restore or a failover.
                if table.version() < told || had_gap {
                    table.note_going_back();
                }
                if table.version() != told {
                    self.advance(&*table);
                }
                (table, Tip::default())
            }
        };
        for row in &news {
            table.apply(row)?;
            self.advance(&*table);
        }
        Ok(&mut slot.insert((table, tip.unwrap_or(last))).0)
    }

    /// Tells everyone of a new version, and starts whatever it makes due.
    fn advance(self: &Arc<Self>, table: &dyn AnyTable) -> Arc<Change> {
        let moment = table.moment(Events::Latest);
        let change = self.room().advance(moment);
        if !self.room().driving && table.due().is_some() {
            self.drive();
        }
        change
    }
}

/// Making the moves that are due, at a pace that people can follow.
impl Live {
    /// Starts a task that makes them until none is due, unless one is running.
    pub(super) fn drive(self: &Arc<Self>) {
        if std::mem::replace(&mut self.room().driving, true) {
            return;
        }
        let live = self.clone();
        tokio::spawn(async move {
            loop {
                match live.play_next().await {
                    Ok(false) => return,
                    Ok(true) | Err(ApiError::Refused(Refusal::Stale { .. })) => {}
                    Err(ApiError::Database(_) | ApiError::Busy) => sleep(RETRY).await,
                    Err(error) => {
                        tracing::error!(table = live.id.for_logs(), %error, "a table could not make its own move");
                        return live.room().driving = false;
                    }
                }
            }
        });
    }

    /// False if nothing is due. That is noted under the table's lock, so that no change slips between.
    async fn play_next(self: &Arc<Self>) -> Result<bool, ApiError> {
        let due = {
            let mut slot = self.lock().await?;
            let due = self.table_in(&mut slot, false).await?.due().filter(|_| !self.room().retired);
            self.room().driving = due.is_some();
            due
        };
        let Some(due @ Due { version, bot, .. }) = due else { return Ok(false) };
        let (opened, pauses) = (self.room().opened, due.pause.is_some());
        if let Some(pause) = &due.pause {
            self.room().ephemeral.begin_pause(pause, opened.elapsed(), &mut fresh_luck());
        }
        let wanted = self.room().ephemeral.wanted();
        let heard = wanted.clone();
        let decide = move || due.decide(&heard, &mut fresh_luck());
        let decision = match bot {
            Some(Bot::Expert) => self.services.experts.run(decide).await?,
            Some(Bot::Strong) => self.services.strong.run(decide).await?,
            _ => decide(),
        };
        if pauses && !self.wait(version, None).await || bot.is_some() && wanted != self.room().ephemeral.wanted() {
            return Ok(true);
        }
        if decision.last_call.is_none() || self.wait(version, decision.last_call).await {
            self.commit(None, &decision.command).await?;
        }
        Ok(true)
    }

    /// Waits out the pause, or else gives a last call and waits for that; false if the table moves on meanwhile.
    async fn wait(&self, version: Version, mut last_call: Option<String>) -> bool {
        loop {
            let (ends, stirred) = {
                let room = &mut *self.room();
                if !room.is_at(version) {
                    return false;
                } else if let Some(notice) = last_call.take() {
                    room.ephemeral.give_last_call(notice, room.opened.elapsed());
                    room.tell(Occasion::Ephemeral(None));
                }
                (room.opened + room.ephemeral.pause_ends(), room.stirred.clone())
            };
            if timeout_at(ends, stirred.notified()).await.is_err() {
                return true;
            }
        }
    }
}

async fn replay(id: &TableId, rows: Vec<Row>, services: &Services) -> Result<Box<dyn AnyTable>, ApiError> {
    if rows.is_empty() {
        return Err(Refusal::NoSuchTable.into());
    }
    let loaded = services.pool.run(move || table::load(&rows)).await?;
    Ok(loaded.inspect_err(|refusal| tracing::error!(table = id.for_logs(), %refusal, "a table could not be loaded"))?)
}
