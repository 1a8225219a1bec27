//! A table in memory. A change is checked, then stored, and only then acknowledged and broadcast.

use super::driver::{self, Timing};
use super::ledger::{self, Due, Events, Ledger};
use super::log::Entry;
use super::seating::Seating;
use super::snapshot::{Aside, Moment};
use super::store::Appended;
use super::{Pool, Refusal, Store, TableId, Token, Version};
use crate::engine::{Seat, check_text};
use serde::Deserialize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use tokio::sync::{Mutex, Notify, broadcast};

/// How many changes a slow reader may fall behind before it is sent the whole table afresh.
const BACKLOG: usize = 32;

pub struct Live {
    id: TableId,
    pub(super) seating: Arc<Seating>,
    store: Store,
    pub(super) pool: Pool,
    inner: Mutex<Inner>,
    changes: broadcast::Sender<Change>,
    /// Wakes the driver from a pause.
    pub(super) stirred: Notify,
    used: AtomicBool,
}

#[derive(Default)]
struct Inner {
    /// Dropped whenever a write fails, since only the store then knows what stands.
    ledger: Option<Box<dyn Ledger>>,
    /// The version that readers were last sent.
    announced: Option<Version>,
    aside: Aside,
    timing: Timing,
    driving: bool,
}

/// A moment, ready to be written out for any viewer.
#[derive(Clone)]
pub struct Change(Arc<dyn Moment>, Arc<Aside>);

impl Change {
    /// The snapshot as JSON.
    pub fn snapshot(&self, viewer: Option<Seat>) -> String {
        self.0.snapshot(viewer, &self.1)
    }
}

/// Something that a seat tells the table outside the game.
#[derive(Deserialize)]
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
}

impl Live {
    pub(super) fn new(id: TableId, seating: Seating, store: Store, pool: Pool) -> Arc<Live> {
        Arc::new(Live {
            id,
            seating: Arc::new(seating),
            store,
            pool,
            inner: Mutex::default(),
            changes: broadcast::Sender::new(BACKLOG),
            stirred: Notify::new(),
            used: AtomicBool::new(true),
        })
    }

    /// The seat that a token proves; with none, a spectator's.
    pub fn viewer(&self, token: Option<&Token>) -> Result<Option<Seat>, Refusal> {
        token.map(|token| self.seating.seat_of(token)).transpose()
    }

    pub(super) fn take_used(&self) -> bool {
        self.used.swap(false, Ordering::Relaxed)
    }

    pub(super) async fn load(self: &Arc<Self>) -> Result<(), Refusal> {
        self.read(|_, _| Ok(())).await
    }

    /// The table now, with the latest change's events or else the whole log, and the changes that follow.
    pub async fn watch(self: &Arc<Self>, whole_log: bool) -> Result<(Change, broadcast::Receiver<Change>), Refusal> {
        let events = if whole_log { Events::All } else { Events::Latest };
        self.read(|ledger, inner| Ok((inner.change(ledger, events), self.changes.subscribe()))).await
    }

    pub async fn preview(
        self: &Arc<Self>,
        seat: Seat,
        version: Option<Version>,
        draft: &[String],
    ) -> Result<String, Refusal> {
        self.read(|ledger, _| {
            version.map_or(Ok(()), |version| current(ledger, version))?;
            ledger.preview(seat, draft)
        })
        .await
    }

    pub async fn catalog(self: &Arc<Self>) -> Result<String, Refusal> {
        self.read(|ledger, _| ledger.catalog()).await
    }

    pub async fn record(self: &Arc<Self>) -> Result<String, Refusal> {
        self.read(|ledger, _| ledger.record()).await
    }

    /// Makes the moves together. An `automatic` move is one that the table makes for a person.
    pub async fn play(
        self: &Arc<Self>,
        seat: Seat,
        version: Version,
        moves: Vec<String>,
        automatic: bool,
    ) -> Result<Change, Refusal> {
        self.write(seat, version, moves, move |ledger, moves| ledger.play(seat, moves, automatic)).await
    }

    pub async fn undo(self: &Arc<Self>, seat: Seat, version: Version) -> Result<Change, Refusal> {
        self.write(seat, version, Vec::new(), move |ledger, _| Ok(vec![ledger.undo(seat)?])).await
    }

    pub async fn signal(self: &Arc<Self>, seat: Seat, signal: Signal) -> Result<(), Refusal> {
        self.read(|ledger, inner| {
            match signal {
                Signal::Hurry => inner.timing.hurry(),
                Signal::Hold => inner.timing.hold(seat),
                Signal::Release => inner.timing.release(seat),
                Signal::Point { spot } => {
                    spot.as_deref().map_or(Ok(()), |spot| check_text("spot", spot, 100))?;
                    inner.aside.points.retain(|&(pointer, _)| pointer != seat);
                    inner.aside.points.extend(spot.map(|spot| (seat, spot)));
                    self.announce(ledger, inner, Events::None);
                }
            }
            self.stirred.notify_one();
            Ok(())
        })
        .await
    }

    /// What the table has to do next, and at which version. With nothing, the driver must stop.
    pub(super) async fn next_due(self: &Arc<Self>) -> Result<Option<(Version, Due)>, Refusal> {
        self.read(|ledger, inner| {
            let due = ledger.due();
            inner.driving = due.is_some();
            Ok(due.map(|due| (ledger.version(), due)))
        })
        .await
    }

    pub(super) async fn stop_driving(&self) {
        self.inner.lock().await.driving = false;
    }

    /// The holds and hurries, unless the table has moved past `version`.
    pub(super) async fn timing(&self, version: Version) -> Option<Timing> {
        let inner = self.inner.lock().await;
        (inner.announced == Some(version)).then_some(inner.timing)
    }

    pub(super) async fn give_last_call(self: &Arc<Self>, version: Version, notice: String) -> Result<(), Refusal> {
        self.read(|ledger, inner| {
            current(ledger, version)?;
            inner.timing.unhurry();
            inner.aside.last_call = Some(notice);
            self.announce(ledger, inner, Events::None);
            Ok(())
        })
        .await
    }

    async fn read<T>(
        self: &Arc<Self>,
        look: impl FnOnce(&dyn Ledger, &mut Inner) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut inner = self.inner.lock().await;
        let ledger = self.take_ledger(&mut inner).await?;
        let seen = look(&*ledger, &mut inner);
        inner.ledger = Some(ledger);
        seen
    }

    /// Runs as a task of its own, so that a caller who hangs up cannot stop it between the store and the broadcast.
    async fn write(
        self: &Arc<Self>,
        seat: Seat,
        version: Version,
        moves: Vec<String>,
        change: impl Fn(&mut dyn Ledger, &[String]) -> Result<Vec<Entry>, Refusal> + Send + 'static,
    ) -> Result<Change, Refusal> {
        let live = self.clone();
        let task = async move {
            let mut inner = live.inner.lock().await;
            loop {
                let mut ledger = live.take_ledger(&mut inner).await?;
                let question = ledger.question();
                let entries = match current(&*ledger, version) {
                    Ok(()) => change(&mut *ledger, &moves),
                    Err(_) if ledger.repeats(seat, version, &moves) => Ok(Vec::new()),
                    Err(stale) => Err(stale),
                };
                let outcome = match entries {
                    Err(refusal) => Err(refusal),
                    Ok(entries) if entries.is_empty() => Ok(inner.change(&*ledger, Events::Latest)),
                    Ok(entries) => match live.store.append(&live.id, version, &entries).await? {
                        Appended::Overtaken => continue,
                        Appended::Stored => {
                            if ledger.question() != question {
                                inner.aside.points.clear();
                            }
                            Ok(live.advance(&*ledger, &mut inner, Events::Latest))
                        }
                    },
                };
                inner.ledger = Some(ledger);
                return outcome;
            }
        };
        tokio::spawn(task).await?
    }

    /// The ledger, replayed from the store if it is not in memory. The caller puts it back.
    async fn take_ledger(self: &Arc<Self>, inner: &mut Inner) -> Result<Box<dyn Ledger>, Refusal> {
        self.used.store(true, Ordering::Relaxed);
        if let Some(ledger) = inner.ledger.take() {
            return Ok(ledger);
        }
        let (seating, entries) = (self.seating.clone(), self.store.entries(&self.id).await?);
        let ledger = self.pool.run(move || ledger::load(seating, entries)).await??;
        if inner.announced != Some(ledger.version()) {
            self.advance(&*ledger, inner, Events::All);
        }
        Ok(ledger)
    }

    /// Tells everyone of a new version, and starts whatever it makes due.
    fn advance(self: &Arc<Self>, ledger: &dyn Ledger, inner: &mut Inner, events: Events) -> Change {
        inner.announced = Some(ledger.version());
        inner.aside.last_call = None;
        inner.timing.unhurry();
        if inner.driving {
            self.stirred.notify_one();
        } else if ledger.due().is_some() {
            inner.driving = true;
            driver::start(self.clone());
        }
        self.announce(ledger, inner, events)
    }

    fn announce(&self, ledger: &dyn Ledger, inner: &Inner, events: Events) -> Change {
        let change = inner.change(ledger, events);
        // It fails only when nobody is watching.
        let _ = self.changes.send(change.clone());
        change
    }
}

impl Inner {
    fn change(&self, ledger: &dyn Ledger, events: Events) -> Change {
        Change(ledger.moment(events), Arc::new(self.aside.clone()))
    }
}

fn current(ledger: &dyn Ledger, sent: Version) -> Result<(), Refusal> {
    let current = ledger.version();
    if sent == current { Ok(()) } else { Err(Refusal::Stale { sent, current }) }
}
