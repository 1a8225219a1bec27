//! Live tables: seats and tokens, the log and its store, undo, and bots taking their turns.

mod driver;
mod ledger;
mod live;
mod log;
mod plan;
mod pool;
mod refusal;
mod seating;
mod secrets;
mod snapshot;
mod store;

pub use live::{Live, Signal};
pub use log::Version;
pub use plan::Plan;
pub use pool::Pool;
pub use refusal::Refusal;
pub use secrets::{TableId, Token};
pub use snapshot::to_json;
pub use store::Store;
#[cfg(test)]
pub use {ledger::Choices, snapshot::Snapshot};

use serde::Serialize;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Every table: the store, and a cache of those in use.
pub struct Tables {
    store: Store,
    pool: Pool,
    loaded: Mutex<HashMap<TableId, Arc<Live>>>,
}

/// A new table, as its creator is told of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Created {
    pub id: TableId,
    /// By seat; a bot has none.
    pub tokens: Vec<Option<Token>>,
}

impl Tables {
    pub fn new(store: Store) -> Self {
        Tables { store, pool: Pool::new(), loaded: Mutex::default() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    /// Validates a plan, deals, and stores the table.
    pub async fn create(&self, plan: Plan) -> Result<Created, Refusal> {
        let laid = self.pool.run(move || plan.lay()).await??;
        let id = TableId::new();
        self.store.create(&id, &laid.seating, &laid.deal).await?;
        // Loading it sets its bots going.
        self.open(&id).await?;
        Ok(Created { id, tokens: laid.tokens })
    }

    /// The table, from memory or else from the store.
    pub async fn open(&self, id: &TableId) -> Result<Arc<Live>, Refusal> {
        if let Some(live) = self.loaded().get(id) {
            return Ok(live.clone());
        }
        let seating = self.store.seating(id).await?;
        let live = Live::new(id.clone(), seating, self.store.clone(), self.pool.clone());
        let live = self.loaded().entry(id.clone()).or_insert(live).clone();
        live.load().await?;
        Ok(live)
    }

    /// Drops the tables that nobody is connected to and that have not been used since the last call.
    pub fn forget_idle(&self) {
        self.loaded().retain(|_, live| live.take_used() || Arc::strong_count(live) > 1);
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<TableId, Arc<Live>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
