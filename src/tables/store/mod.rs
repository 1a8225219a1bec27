//! The database, SQLite or PostgreSQL, with one set of statements. A write has reached the disk by the time it returns.

mod care;
mod location;
mod writer;

pub use location::Location;

use super::log::{Entry, Row};
use super::{Metrics, Refusal, TableId, Version, to_json};
use location::OpenError;
use sqlx::postgres::PgPool;
use sqlx::{AnyPool, AssertSqlSafe};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use writer::Writer;

/// How long a statement may take before the database counts as lost.
const PATIENCE: Duration = Duration::from_secs(8);

pub struct Store {
    pool: AnyPool,
    location: Location,
    writer: Writer,
    metrics: Metrics,
}

/// What became of an append.
pub(super) enum Appended {
    Stored,
    /// Someone else wrote that version first, or the table has been removed.
    Overtaken,
}

impl Store {
    /// Opens the database, creating its file if need be, and brings its schema up to date.
    pub async fn open(location: Location) -> Result<Store, OpenError> {
        let (pool, metrics) = (location.open().await?, Metrics::default());
        Ok(Store { writer: Writer::start(pool.clone(), location.mark(), metrics.clone()), pool, location, metrics })
    }

    /// Finishes pending writes. SQLite then folds its write-ahead log into the main file.
    pub async fn close(&self) {
        let _ = tokio::time::timeout(PATIENCE, async {
            self.writer.stop().await;
            self.pool.close().await;
        })
        .await;
    }

    pub async fn ping(&self) -> Result<(), Refusal> {
        self.writer.check_file()?;
        Ok(promptly(sqlx::query("SELECT version FROM log LIMIT 1").execute(&self.pool)).await.map(drop)?)
    }

    /// Whether other servers may be writing to it.
    pub(super) fn is_shared(&self) -> bool {
        matches!(self.location, Location::Postgres(_))
    }

    pub(super) fn notifications(&self) -> Option<PgPool> {
        self.location.notifications()
    }

    pub(super) fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    pub(super) async fn create(&self, opening: &Entry) -> Result<TableId, Refusal> {
        let id = TableId::new();
        // The id is new, so only an earlier try of this same write can overtake it.
        self.append(&id, Version(0), std::slice::from_ref(opening)).await?;
        self.metrics.tables_created.inc();
        tracing::info!(table = id.for_logs(), "a table was laid");
        Ok(id)
    }

    /// Stores all of `entries`, from `version` on, or none of them.
    pub(super) async fn append(&self, id: &TableId, version: Version, entries: &[Entry]) -> Result<Appended, Refusal> {
        self.writer.append((id.0.clone(), version.0 as i64, now(), to_json(&entries))).await
    }

    pub(super) async fn remove(&self, id: &TableId) -> Result<(), Refusal> {
        let delete = sqlx::query("DELETE FROM log WHERE table_id = $1").bind(id.as_str());
        Ok(promptly(delete.execute(&self.pool)).await.map(drop)?)
    }

    /// A table's log from a version on, in order.
    pub(super) async fn rows(&self, id: &TableId, from: Version) -> Result<Vec<Row>, Refusal> {
        let query =
            sqlx::query_as("SELECT version, entries FROM log WHERE table_id = $1 AND version >= $2 ORDER BY version");
        let rows: Vec<(i64, String)> = promptly(query.bind(id.as_str()).bind(from.0 as i64).fetch_all(&self.pool))
            .await
            .map_err(|error| match error {
                sqlx::Error::ColumnDecode { .. } | sqlx::Error::Decode(_) => {
                    Refusal::Damaged("a row is unreadable".into())
                }
                other => other.into(),
            })?;
        // A row that cannot be read has no entries, which the ledger refuses.
        let row = |(version, text): (i64, String)| Row {
            version: Version(version as u64),
            entries: serde_json::from_str(&text).unwrap_or_default(),
        };
        Ok(rows.into_iter().map(row).collect())
    }

    /// Those of the tables whose logs go past the versions that are known.
    pub(super) async fn ahead_of(&self, known: &[(TableId, Version)]) -> Result<Vec<TableId>, Refusal> {
        const CHUNK: usize = 100;
        let mut ahead = Vec::new();
        for chunk in known.chunks(CHUNK) {
            let sql = format!(
                "SELECT column1 FROM (VALUES {}) AS known \
                 WHERE EXISTS (SELECT 1 FROM log WHERE table_id = column1 AND version > column2)",
                placeholders(chunk.len(), 2)
            );
            let mut query = sqlx::query_scalar(AssertSqlSafe(sql));
            for (id, version) in chunk {
                query = query.bind(id.as_str()).bind(version.0 as i64);
            }
            ahead.extend(promptly(query.fetch_all(&self.pool)).await?.into_iter().map(TableId));
        }
        Ok(ahead)
    }
}

async fn promptly<T>(statement: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(PATIENCE, statement).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))
}

/// `($1, $2), ($3, $4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>().join(", ");
    (0..rows).map(|index| format!("({})", row(index))).collect::<Vec<_>>().join(", ")
}

/// Seconds since 1970.
fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}
