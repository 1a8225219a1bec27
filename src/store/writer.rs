//! The one task that writes. Whatever queues up during one commit, from any table, goes into the next.

use super::location::OpenedFile;
use super::metrics::Metrics;
use super::sql::{StoreError, now, placeholders, promptly};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, AssertSqlSafe};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

/// The most rows in one commit.
const GROUP: usize = 64;
/// A commit costs many times what a row does. So while different tables write in a steady trickle, commits are kept
/// this far apart, unless so many rows are waiting already.
const SPACING: Duration = Duration::from_millis(10);
const WORTHWHILE: usize = 8;

/// A row of the `log` table.
pub type Columns = (String, i64, i64, String);

/// By number of rows. One statement is one transaction, in which a row that loses its race spoils no other.
/// A row is left out too unless the one before it is there, word for word: its table may have been pruned, or the
/// database may have gone back in time.
static INSERTS: LazyLock<Vec<Arc<str>>> = LazyLock::new(|| {
    let insert = |rows| {
        format!(
            "INSERT INTO log (table_id, version, stored, entries) SELECT column1, column2, column3, column4 FROM (VALUES {}) AS fresh \
             WHERE column2 = 0 OR (SELECT entries FROM log WHERE table_id = column1 AND version = column5) = column6 \
             ON CONFLICT DO NOTHING RETURNING table_id, version",
            placeholders(rows, 6)
        )
    };
    (0..=GROUP).map(|rows| insert(rows).into()).collect()
});

/// The last row of a log, as it is stored.
#[derive(Clone, Default)]
pub struct Tip {
    pub(super) version: i64,
    pub(super) stored: i64,
    pub(super) entries: String,
}

impl Tip {
    pub(super) fn age(&self) -> Duration {
        Duration::from_secs(now().saturating_sub(self.stored).try_into().unwrap_or(0))
    }
}

/// What became of an append.
pub enum Appended {
    Stored(Tip),
    /// Someone else wrote that version first, or the row before it is no longer there.
    Overtaken,
}

struct Pending {
    columns: Columns,
    after: Tip,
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

    pub async fn append(&self, columns: Columns, after: Tip) -> Result<Appended, StoreError> {
        let (done, outcome) = oneshot::channel();
        self.queue.send(Pending { columns, after, done }).await.map_err(|_| sqlx::Error::PoolClosed)?;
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
        let mut group: Vec<Pending> = Vec::with_capacity(GROUP);
        // When the last commit began, and its tables.
        let mut last: (Instant, Vec<String>) = (Instant::now(), Vec::new());
        loop {
            tokio::select! {
                biased;
                count = queue.recv_many(&mut group, GROUP) => if count == 0 { return },
                () = stopping.cancelled() => return,
            }
            // A table that writes again at once is waiting on nothing but us, and is not held up.
            let is_trickle =
                group.len() < WORTHWHILE && !group.iter().any(|pending| last.1.contains(&pending.columns.0));
            if is_trickle && last.0.elapsed() < SPACING {
                tokio::time::sleep_until((last.0 + SPACING).into()).await;
                group.extend(std::iter::from_fn(|| queue.try_recv().ok()).take(GROUP - WORTHWHILE));
            }
            // Every server takes its keys in the same order, so that two cannot wait for each other.
            group.sort_by(|a, b| (&a.columns.0, a.columns.1).cmp(&(&b.columns.0, b.columns.1)));
            let began = Instant::now();
            match self.commit(&group).await {
                Ok(mut stored) => {
                    self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
                    self.metrics.changes.inc_by(stored.iter().filter(|(_, version)| *version > 0).count() as u64);
                    last = (began, stored.iter().map(|(id, _)| id.clone()).collect());
                    for Pending { columns: (id, version, time, entries), done, .. } in group.drain(..) {
                        let place = stored.iter().position(|key| (&key.0, key.1) == (&id, version));
                        let tip = place.map(|place| stored.swap_remove(place)).map(|_| Tip {
                            version,
                            stored: time,
                            entries,
                        });
                        let _ = done.send(Ok(tip.map_or(Appended::Overtaken, Appended::Stored)));
                    }
                }
                Err(error) => {
                    tracing::error!(%error, changes = group.len(), "a commit failed");
                    self.metrics.store_failures.inc();
                    // What queued up behind a lost database is refused now, so that no wait grows with the queue.
                    let error = Arc::new(error);
                    let queued = std::iter::from_fn(|| queue.try_recv().ok());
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
            // The connection may have died since its last use, or its server become a standby. The key makes a second try safe.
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
        for Pending { columns: (id, version, stored, entries), after, .. } in group {
            query = query.bind(id.as_str()).bind(*version).bind(*stored).bind(entries.as_str());
            query = query.bind(after.version).bind(after.entries.as_str());
        }
        // Read to the end: SQLite gives the rows first, and commits after the last.
        let stored = query.fetch_all(&mut *connection).await?;
        self.connection = Some(connection);
        Ok(stored)
    }
}
