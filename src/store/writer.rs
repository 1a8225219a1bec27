//! The one task that writes. Whatever queues up during one commit, from any table, goes into the next.

use super::location::OpenedFile;
use super::metrics::Metrics;
use super::sql::{StoreError, placeholders, promptly};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, AssertSqlSafe};
use std::sync::{Arc, LazyLock};
use std::time::Instant;
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

/// The most rows in one commit.
const GROUP: usize = 64;

/// A row of the `log` table.
pub type Columns = (String, i64, i64, String);

/// By number of rows. One statement is one transaction, in which a row that loses its race spoils no other.
/// A row for a table that has been pruned is left out too.
static INSERTS: LazyLock<Vec<Arc<str>>> = LazyLock::new(|| {
    let insert = |rows| {
        format!(
            "INSERT INTO log (table_id, version, stored, entries) SELECT * FROM (VALUES {}) AS fresh \
             WHERE column2 = 0 OR (SELECT version FROM log WHERE table_id = column1 AND version = 0) = 0 \
             ON CONFLICT DO NOTHING RETURNING table_id, version",
            placeholders(rows, 4)
        )
    };
    (0..=GROUP).map(|rows| insert(rows).into()).collect()
});

/// What became of an append.
pub enum Appended {
    Stored,
    /// Someone else wrote that version first, or the table has been removed.
    Overtaken,
}

struct Pending {
    columns: Columns,
    done: oneshot::Sender<Result<Appended, StoreError>>,
}

pub struct Writer {
    queue: mpsc::Sender<Pending>,
    stopping: CancellationToken,
    file: Option<OpenedFile>,
}

impl Writer {
    pub fn start(pool: AnyPool, file: Option<OpenedFile>, metrics: Metrics) -> Self {
        let (queue, pending) = mpsc::channel(4096);
        let stopping = CancellationToken::new();
        let committer = Committer { pool, connection: None, file: file.clone(), metrics };
        tokio::spawn(committer.run(pending, stopping.clone()));
        Writer { queue, stopping, file }
    }

    pub async fn append(&self, columns: Columns) -> Result<Appended, StoreError> {
        let (done, outcome) = oneshot::channel();
        self.queue.send(Pending { columns, done }).await.map_err(|_| sqlx::Error::PoolClosed)?;
        outcome.await.map_err(|_| sqlx::Error::PoolClosed)?
    }

    pub fn check_file(&self) -> sqlx::Result<()> {
        self.file.iter().try_for_each(OpenedFile::check)
    }

    /// Returns once all that was queued has been written.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.queue.closed().await;
    }
}

struct Committer {
    pool: AnyPool,
    /// Kept between commits, since the pool checks a connection each time it is lent and returned.
    connection: Option<PoolConnection<Any>>,
    file: Option<OpenedFile>,
    metrics: Metrics,
}

impl Committer {
    async fn run(mut self, mut queue: mpsc::Receiver<Pending>, stopping: CancellationToken) {
        let mut group = Vec::with_capacity(GROUP);
        loop {
            tokio::select! {
                biased;
                count = queue.recv_many(&mut group, GROUP) => if count == 0 { return },
                () = stopping.cancelled() => return,
            }
            // Every server takes its keys in the same order, so that two cannot wait for each other.
            group.sort_by(|a, b| (&a.columns.0, a.columns.1).cmp(&(&b.columns.0, b.columns.1)));
            let began = Instant::now();
            match self.commit(&group).await {
                Ok(mut stored) => {
                    self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
                    self.metrics.changes.inc_by(stored.iter().filter(|(_, version)| *version > 0).count() as u64);
                    for Pending { columns, done } in group.drain(..) {
                        let place = stored.iter().position(|(id, version)| *id == columns.0 && *version == columns.1);
                        let stored = place.map(|place| stored.swap_remove(place));
                        let _ = done.send(Ok(stored.map_or(Appended::Overtaken, |_| Appended::Stored)));
                    }
                }
                Err(error) => {
                    tracing::error!(%error, changes = group.len(), "a commit failed");
                    self.metrics.store_failures.inc();
                    // What queued up behind a lost database is refused now, so that no wait grows with the queue.
                    let (error, queued) = (Arc::new(error), std::iter::from_fn(|| queue.try_recv().ok()));
                    for Pending { done, .. } in group.drain(..).chain(queued) {
                        let _ = done.send(Err(error.clone()));
                    }
                }
            }
        }
    }

    /// The keys of the rows that were stored.
    async fn commit(&mut self, group: &[Pending]) -> sqlx::Result<Vec<(String, i64)>> {
        self.file.iter().try_for_each(OpenedFile::check)?;
        let kept = self.connection.is_some();
        match promptly(self.insert(group)).await {
            // The connection may have died since its last use. The key makes a second try safe.
            Err(error) if kept && !matches!(error, sqlx::Error::PoolTimedOut) => promptly(self.insert(group)).await,
            outcome => outcome,
        }
    }

    async fn insert(&mut self, group: &[Pending]) -> sqlx::Result<Vec<(String, i64)>> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.pool.acquire().await?,
        };
        let mut query = sqlx::query_as(AssertSqlSafe(INSERTS[group.len()].clone()));
        for Pending { columns: (id, version, stored, entries), .. } in group {
            query = query.bind(id.as_str()).bind(*version).bind(*stored).bind(entries.as_str());
        }
        // Read to the end: SQLite gives the rows first, and commits after the last.
        let stored = query.fetch_all(&mut *connection).await?;
        self.connection = Some(connection);
        Ok(stored)
    }
}
