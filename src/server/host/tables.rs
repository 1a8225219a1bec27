//! Every table: the store, a cache of those in use, and what the server does for them unasked.

use super::live::Live;
use super::relay::News;
use super::services::Services;
use crate::server::error::ApiError;
use crate::store::Store;
use crate::table::{Created, NewTable, Refusal, TableId, TokenHash};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::time::sleep;

pub struct Tables {
    pub services: Arc<Services>,
    loaded: Mutex<HashMap<TableId, Arc<Live>>>,
}

impl Tables {
    pub fn new(store: Store, absence: Duration) -> Self {
        Tables { services: Arc::new(Services::new(store, absence)), loaded: Mutex::default() }
    }

    /// Validates a plan, deals, and stores the table.
    pub async fn create(&self, plan: NewTable) -> Result<Created, ApiError> {
        let (created, opening) = self.services.pool.run(move || plan.open(&mut rand::rng())).await??;
        self.services.store.create(&created.id, opening).await?;
        // Loading it sets its bots going.
        self.open(&created.id).await?;
        Ok(created)
    }

    /// The table, from memory or else from the store. Nothing is kept of one that is missing or damaged.
    pub async fn open(&self, id: &TableId) -> Result<Arc<Live>, ApiError> {
        if let Some(live) = self.in_memory(id) {
            live.mark_used();
            return Ok(live);
        } else if !id.is_well_formed() {
            return Err(Refusal::NoSuchTable.into());
        }
        let live = Live::load(id.clone(), self.services.clone()).await?;
        let live = self.loaded().entry(id.clone()).or_insert(live).clone();
        self.services.relay.tell(id, News::Opened);
        live.drive();
        Ok(live)
    }

    /// Whether a token is a seat's at any table in memory.
    pub fn seats_in_memory(&self, token: TokenHash) -> bool {
        self.all().iter().any(|live| live.room().moment.seating().seat_of(Some(token)).is_ok())
    }

    /// Whether it is a seat's at any table at all.
    pub async fn seats(&self, token: TokenHash) -> Result<bool, ApiError> {
        let Some(id) = self.services.store.table_of(token).await? else { return Ok(false) };
        Ok(self.open(&id).await?.room().moment.seating().seat_of(Some(token)).is_ok())
    }

    /// How many tables are in memory.
    pub fn count(&self) -> usize {
        self.loaded().len()
    }

    /// Hears other servers, keeps presence true, and forgets idle tables. It never ends.
    pub async fn keep_up(&self) {
        let Services { relay, absence, .. } = &*self.services;
        let every = async |period, chore: fn(&Tables)| loop {
            sleep(period).await;
            chore(self);
        };
        tokio::join!(
            relay.listen(|id, from, news| self.hear(id, from, news)),
            every(*absence / 60, |tables| tables.all().iter().for_each(|live| live.room().review_presence())),
            every(*absence / 6, |tables| tables.all().iter().for_each(|live| live.room().report(false))),
            every(*absence * 2, Tables::forget_idle),
            async {
                loop {
                    sleep(*absence / 12).await;
                    self.poll().await;
                }
            },
        );
    }

    fn hear(&self, id: &TableId, from: u64, news: News) {
        let Some(live) = self.in_memory(id) else { return };
        match news {
            News::Stored(version) if version > live.version() => live.refresh_soon(),
            News::Stored(_) => {}
            News::Opened => live.room().report(true),
            News::Seen(who, sign) => live.room().seen_elsewhere(from, who, sign),
            // The server that passed it on has checked it.
            News::Signal(seat, signal) => drop(live.room().signal(seat, signal)),
        }
    }

    /// The backstop for news that was lost, and for a write that was stored though it seemed to fail.
    async fn poll(&self) {
        let watched = self.all().into_iter().filter(|live| live.room().is_watched());
        let known: Vec<_> = watched.map(|live| (live.id.clone(), live.version())).collect();
        match self.services.store.ahead_of(&known).await {
            Ok(ahead) => ahead.iter().filter_map(|id| self.in_memory(id)).for_each(Live::refresh_soon),
            Err(error) => tracing::debug!(%error, "the database could not be polled"),
        }
    }

    /// Drops the tables that nobody has used since the last call. Their bots rest until somebody looks again.
    fn forget_idle(&self) {
        let idle: Vec<_> = self.loaded().extract_if(|_, live| !live.in_use()).collect();
        idle.iter().for_each(|(_, live)| live.room().retire());
        self.loaded().shrink_to_fit();
    }

    fn all(&self) -> Vec<Arc<Live>> {
        self.loaded().values().cloned().collect()
    }

    fn in_memory(&self, id: &TableId) -> Option<Arc<Live>> {
        self.loaded().get(id).cloned()
    }

    fn loaded(&self) -> MutexGuard<'_, HashMap<TableId, Arc<Live>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
