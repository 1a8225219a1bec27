//! Live tables: seats and tokens, the log and its store, undo, and bots taking their turns.

mod driver;
mod hosting;
mod ledger;
mod live;
mod log;
mod metrics;
mod plan;
mod pool;
mod presence;
mod refusal;
mod relay;
mod room;
mod seating;
mod secrets;
mod signals;
mod snapshot;
mod store;
mod upkeep;

pub use live::Live;
pub use log::Version;
pub use metrics::Metrics;
pub use plan::NewTable;
pub use pool::Pool;
pub use refusal::Refusal;
pub use secrets::{TableId, Token, TokenHash};
pub use signals::Signal;
pub use snapshot::{Change, to_json};
pub use store::{Location, Store};
#[cfg(test)]
pub use {
    ledger::Choices,
    snapshot::{Snapshot, Waiting},
};

use relay::{News, Relay};
use serde::Serialize;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Every table: the store, and a cache of those in use.
pub struct Tables {
    services: Arc<Services>,
    loaded: Mutex<HashMap<TableId, Arc<Live>>>,
}

/// What all of a server's tables share.
struct Services {
    store: Store,
    relay: Relay,
    /// For work that a request waits for. Each slower kind has a pool of its own, so that it holds up no quicker.
    pool: Pool,
    strong: Pool,
    experts: Pool,
    coach: Pool,
    metrics: Metrics,
    /// How long a seat must be gone before a bot may stand in. The other periods of upkeep are parts of it.
    absence: Duration,
}

/// A new table, as its creator is told of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Created {
    pub id: TableId,
    /// By seat; only a `here` seat has one.
    pub tokens: Vec<Option<Token>>,
    /// The first of `tokens`, or else a token with no seat.
    pub host: Token,
}

impl Tables {
    pub fn new(store: Store, absence: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(2, usize::from);
        let half = |queue| Pool::new(cores.div_ceil(2), queue);
        let (pool, strong, experts, coach) = (Pool::new(cores, 4096), half(usize::MAX), half(usize::MAX), half(64));
        let (relay, metrics) = (Relay::new(&store), store.metrics().clone());
        let services = Arc::new(Services { store, relay, pool, strong, experts, coach, metrics, absence });
        Tables { services, loaded: Mutex::default() }
    }

    pub fn store(&self) -> &Store {
        &self.services.store
    }

    pub fn pool(&self) -> &Pool {
        &self.services.pool
    }

    /// For hints and reviews.
    pub fn coach(&self) -> &Pool {
        &self.services.coach
    }

    pub fn metrics(&self) -> &Metrics {
        &self.services.metrics
    }

    /// Validates a plan, deals, and stores the table.
    pub async fn create(&self, plan: NewTable) -> Result<Created, Refusal> {
        let laid = self.pool().run(move || plan.lay()).await??;
        let id = self.store().create(&laid.opening).await?;
        // Loading it sets its bots going.
        self.open(&id).await?;
        Ok(Created { id, tokens: laid.tokens, host: laid.host })
    }

    /// The table, from memory or else from the store. Nothing is kept of one that is missing or damaged.
    pub async fn open(&self, id: &TableId) -> Result<Arc<Live>, Refusal> {
        if let Some(live) = self.in_memory(id) {
            live.mark_used();
            return Ok(live);
        } else if !id.is_well_formed() {
            return Err(Refusal::NoSuchTable);
        }
        let rows = self.store().rows(id, Version(0)).await?;
        let live = Live::load(id.clone(), rows, self.services.clone()).await?;
        let live = self.loaded().entry(id.clone()).or_insert(live).clone();
        self.services.relay.tell(id, News::Opened);
        live.drive();
        Ok(live)
    }

    fn in_memory(&self, id: &TableId) -> Option<Arc<Live>> {
        self.loaded().get(id).cloned()
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<TableId, Arc<Live>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
