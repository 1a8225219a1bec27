//! What a server does for its tables unasked: hears other servers, keeps presence true, and forgets idle tables.

use super::relay::News;
use super::{Live, TableId, Tables};
use std::sync::Arc;
use tokio::time::sleep;

impl Tables {
    /// Never ends.
    pub async fn keep_up(&self) {
        let (relay, absence) = (&self.services.relay, self.services.absence);
        let every = async |period, chore: fn(&Tables)| loop {
            sleep(period).await;
            chore(self);
        };
        tokio::join!(
            relay.listen(|id, from, news| self.hear(id, from, news)),
            every(absence / 60, |tables| tables.all().iter().for_each(|live| live.review_presence())),
            every(absence / 6, |tables| tables.all().iter().for_each(|live| live.report_sockets())),
            every(absence * 2, Tables::forget_idle),
            async {
                loop {
                    sleep(absence / 12).await;
                    self.poll().await;
                }
            },
        );
    }

    /// How many tables are in memory.
    pub fn count(&self) -> usize {
        self.loaded().len()
    }

    fn all(&self) -> Vec<Arc<Live>> {
        self.loaded().values().cloned().collect()
    }

    fn hear(&self, id: &TableId, from: u64, news: News) {
        let Some(live) = self.in_memory(id) else { return };
        match news {
            News::Stored(version) if version > live.version() => live.refresh_soon(),
            News::Stored(_) => {}
            News::Opened => live.report_everyone(),
            News::Seen(who, sign) => live.seen_elsewhere(from, who, sign),
            News::Signal(seat, signal) => live.heed(seat, signal),
        }
    }

    /// The backstop for a hint that was lost, and for a write that was stored though it seemed to fail.
    async fn poll(&self) {
        let watched = self.all().into_iter().filter(|live| live.is_watched());
        let known: Vec<_> = watched.map(|live| (live.id.clone(), live.version())).collect();
        match self.store().ahead_of(&known).await {
            Ok(ahead) => ahead.iter().filter_map(|id| self.in_memory(id)).for_each(Live::refresh_soon),
            Err(refusal) => tracing::debug!(?refusal, "the database could not be polled"),
        }
    }

    /// Drops the tables that nobody has used since the last call. Their bots rest until somebody looks again.
    fn forget_idle(&self) {
        let idle: Vec<_> = self.loaded().extract_if(|_, live| !live.in_use()).collect();
        idle.iter().for_each(|(_, live)| live.retire());
    }
}
