//! A table in memory. A change is checked, then stored, and only then acknowledged and broadcast.

use super::ledger::{self, Due, Events, Hand, Ledger};
use super::log::{Entry, Row};
use super::relay::News;
use super::room::Room;
use super::store::Appended;
use super::{Change, Refusal, Services, TableId, TokenHash, Version, driver};
use crate::coach::Hint;
use crate::engine::Seat;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::{Mutex, Notify, broadcast};

/// How long a request may wait for those before it at the same table.
const QUEUEING: Duration = Duration::from_secs(10);

pub struct Live {
    pub(super) id: TableId,
    pub(super) services: Arc<Services>,
    /// Locked while a change is stored, and dropped when that fails, since only the store then knows what stands.
    ledger: Mutex<Option<Box<dyn Ledger>>>,
    room: std::sync::Mutex<Room>,
    /// Wakes the driver from a pause.
    pub(super) stirred: Notify,
    used: AtomicBool,
    refreshing: AtomicBool,
}

type Slot = Option<Box<dyn Ledger>>;

impl Live {
    pub(super) async fn load(id: TableId, rows: Vec<Row>, services: Arc<Services>) -> Result<Arc<Live>, Refusal> {
        let ledger = replay(&id, rows, &services).await?;
        Ok(Arc::new(Live {
            id,
            room: Room::new(ledger.moment(Events::Latest), services.absence).into(),
            services,
            ledger: Mutex::new(Some(ledger)),
            stirred: Notify::new(),
            used: AtomicBool::new(true),
            refreshing: AtomicBool::new(false),
        }))
    }

    pub(super) fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// With the database lost, each holder of the lock waits for it in turn, and the last would wait for them all.
    async fn lock(&self) -> Result<tokio::sync::MutexGuard<'_, Slot>, Refusal> {
        Ok(tokio::time::timeout(QUEUEING, self.ledger.lock()).await.map_err(|_| sqlx::Error::PoolTimedOut)?)
    }

    pub(super) fn version(&self) -> Version {
        self.room().moment.version()
    }

    pub(super) fn pace(&self) -> Duration {
        Duration::from_millis(self.room().moment.seating().pace.into())
    }

    pub(super) fn is_watched(&self) -> bool {
        self.room().changes.receiver_count() > 0
    }

    pub(super) fn mark_used(&self) {
        self.used.store(true, Ordering::Relaxed);
    }

    /// Whether it has been opened since the last call, or is held by more than the cache and its own driver.
    pub(super) fn in_use(self: &Arc<Self>) -> bool {
        self.used.swap(false, Ordering::Relaxed) || Arc::strong_count(self) > 1 + usize::from(self.room().driving)
    }

    pub(super) fn retire(&self) {
        self.room().retired = true;
        self.stirred.notify_one();
    }

    /// The table now, with the latest change's events.
    pub async fn now(self: &Arc<Self>) -> Result<Change, Refusal> {
        self.read(|_| {
            let room = self.room();
            Ok(room.change(room.moment.clone()))
        })
        .await
    }

    /// The table now, with the latest change's events or else the whole log, and the changes that follow.
    pub async fn watch(
        self: &Arc<Self>,
        whole_log: bool,
    ) -> Result<(Arc<Change>, broadcast::Receiver<Arc<Change>>), Refusal> {
        self.read(|ledger| {
            let moment = ledger.moment(if whole_log { Events::All } else { Events::Latest });
            let room = self.room();
            Ok((Arc::new(room.change(moment)), room.changes.subscribe()))
        })
        .await
    }

    pub async fn preview(
        self: &Arc<Self>,
        token: TokenHash,
        version: Option<Version>,
        draft: &[String],
    ) -> Result<String, Refusal> {
        self.read(|ledger| {
            let seat = ledger.seating().seat_of(token)?;
            version.map_or(Ok(()), |version| current(ledger, version))?;
            ledger.preview(seat, draft)
        })
        .await
    }

    pub async fn hint(
        self: &Arc<Self>,
        token: TokenHash,
        version: Option<Version>,
        draft: &[String],
    ) -> Result<Hint, Refusal> {
        let think = self.read(|ledger| {
            let seat = ledger.seating().seat_of(token)?;
            version.map_or(Ok(()), |version| current(ledger, version))?;
            ledger.hint(seat, draft)
        });
        self.services.coach.run(think.await?).await
    }

    pub async fn catalog(self: &Arc<Self>, token: Option<TokenHash>) -> Result<String, Refusal> {
        self.read(|ledger| ledger.seating().role(token).and_then(|_| ledger.catalog())).await
    }

    pub async fn record(self: &Arc<Self>, token: Option<TokenHash>) -> Result<String, Refusal> {
        self.read(|ledger| ledger.seating().role(token).and_then(|_| ledger.record())).await
    }

    /// Makes the moves together; with none, takes the seat's latest back.
    pub async fn play(
        self: &Arc<Self>,
        token: TokenHash,
        version: Version,
        moves: Vec<String>,
    ) -> Result<Arc<Change>, Refusal> {
        self.write(move |ledger, _| {
            let seat = ledger.seating().seat_of(token)?;
            match current(ledger, version) {
                Ok(()) if moves.is_empty() => Ok(vec![ledger.undo(seat)?]),
                Ok(()) => ledger.play(seat, &moves, Hand::Person),
                Err(_) if ledger.repeats(seat, version, &moves) => Ok(Vec::new()),
                Err(stale) => Err(stale),
            }
        })
        .await
    }

    pub(super) async fn play_due(
        self: &Arc<Self>,
        seat: Seat,
        version: Version,
        mv: String,
        hand: Hand,
    ) -> Result<(), Refusal> {
        let moves = [mv];
        self.commit(|ledger, _| current(ledger, version).and_then(|()| ledger.play(seat, &moves, hand))).await.map(drop)
    }

    /// Starts the driver, which stops at once if nothing is due.
    pub(super) fn drive(self: &Arc<Self>) {
        if !std::mem::replace(&mut self.room().driving, true) {
            tokio::spawn(driver::run(self.clone()));
        }
    }

    /// What the table has to do next, and at which version. With nothing, the driver must stop.
    pub(super) async fn next_due(self: &Arc<Self>) -> Result<Option<(Version, Due)>, Refusal> {
        if self.room().retired {
            return Ok(None);
        }
        let mut slot = self.lock().await?;
        let ledger = self.ledger_in(&mut slot, false).await?;
        let due = ledger.due();
        self.room().driving = due.is_some();
        Ok(due.map(|due| (ledger.version(), due)))
    }

    pub(super) fn stop_driving(&self) {
        self.room().driving = false;
    }

    /// Reads what has been stored behind this server's back. Hints that come meanwhile share one more read.
    pub(super) fn refresh_soon(self: Arc<Self>) {
        if self.refreshing.swap(true, Ordering::AcqRel) {
            return;
        }
        tokio::spawn(async move {
            let mut slot = self.ledger.lock().await;
            self.refreshing.store(false, Ordering::Release);
            if let Err(refusal) = self.ledger_in(&mut slot, true).await {
                tracing::warn!(table = self.id.for_logs(), %refusal, "a table could not be read again");
            }
        });
    }

    /// Where servers share the store, a read asks it first, so that nobody sees less than they were told elsewhere.
    pub(super) async fn read<T>(
        self: &Arc<Self>,
        look: impl FnOnce(&dyn Ledger) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut slot = self.lock().await?;
        look(&**self.ledger_in(&mut slot, self.services.store.is_shared()).await?)
    }

    /// Runs as a task of its own, so that a caller who hangs up cannot stop it between the store and the broadcast.
    pub(super) async fn write(
        self: &Arc<Self>,
        change: impl Fn(&mut dyn Ledger, &Live) -> Result<Vec<Entry>, Refusal> + Send + Sync + 'static,
    ) -> Result<Arc<Change>, Refusal> {
        let live = self.clone();
        tokio::spawn(async move { live.commit(change).await }).await?
    }

    /// Stores the entries that `change` makes, asking it again whenever the ledger turns out to be behind the store.
    async fn commit(
        self: &Arc<Self>,
        change: impl Fn(&mut dyn Ledger, &Live) -> Result<Vec<Entry>, Refusal>,
    ) -> Result<Arc<Change>, Refusal> {
        let Services { store, relay, .. } = &*self.services;
        let mut slot = self.lock().await?;
        let mut ask_store = false;
        loop {
            let ledger = self.ledger_in(&mut slot, ask_store).await?;
            let before = ledger.version();
            let entries = match change(&mut **ledger, self) {
                Ok(entries) if !entries.is_empty() => entries,
                // A write is checked by the store's key. An answer that writes nothing has to ask.
                _ if store.is_shared() && !ask_store => {
                    ask_store = true;
                    continue;
                }
                nothing => {
                    let room = self.room();
                    return nothing.map(|_| Arc::new(room.change(room.moment.clone())));
                }
            };
            let ahead = slot.take();
            if let (Appended::Stored, Some(ledger)) = (store.append(&self.id, before.next(), &entries).await?, ahead) {
                relay.tell(&self.id, News::Stored(ledger.version()));
                return Ok(self.advance(&**slot.insert(ledger)));
            }
        }
    }

    /// The ledger, replayed from the store if it is not in memory. Viewers are told of each change that they lack.
    async fn ledger_in<'a>(
        self: &Arc<Self>,
        slot: &'a mut Slot,
        ask_store: bool,
    ) -> Result<&'a mut Box<dyn Ledger>, Refusal> {
        let (store, told) = (&self.services.store, self.version());
        let (mut news, from) = (Vec::new(), if slot.is_some() { told.next() } else { Version(0) });
        if ask_store || slot.is_none() {
            news = store.rows(&self.id, from).await?;
        }
        let mut ledger = match slot.take() {
            Some(ledger) => ledger,
            None => {
                let known = news.drain(..news.partition_point(|row| row.version <= told)).collect();
                let ledger = replay(&self.id, known, &self.services).await?;
                // The database has gone back in time, as after a restore.
                if ledger.version() != told {
                    self.advance(&*ledger);
                }
                ledger
            }
        };
        for row in &news {
            ledger.redo(row)?;
            self.advance(&*ledger);
        }
        Ok(slot.insert(ledger))
    }

    /// Tells everyone of a new version, and starts whatever it makes due.
    fn advance(self: &Arc<Self>, ledger: &dyn Ledger) -> Arc<Change> {
        let moment = ledger.moment(Events::Latest);
        let mut room = self.room();
        let (change, driving) = (room.advance(moment), room.driving);
        drop(room);
        if driving {
            self.stirred.notify_one();
        } else if ledger.due().is_some() {
            self.drive();
        }
        change
    }
}

async fn replay(id: &TableId, rows: Vec<Row>, services: &Services) -> Result<Box<dyn Ledger>, Refusal> {
    if rows.is_empty() {
        return Err(Refusal::NoSuchTable);
    }
    let loaded = services.pool.run(move || ledger::load(&rows)).await?;
    loaded.inspect_err(|refusal| tracing::error!(table = id.for_logs(), %refusal, "a table could not be loaded"))
}

fn current(ledger: &dyn Ledger, sent: Version) -> Result<(), Refusal> {
    let current = ledger.version();
    if sent == current { Ok(()) } else { Err(Refusal::Stale { sent, current }) }
}
