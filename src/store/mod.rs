//! The database, SQLite or PostgreSQL, with one set of statements. A write has reached the disk by the time it returns.

mod location;
mod maintenance;
mod metrics;
mod sql;
mod writer;

pub use location::Location;
pub use metrics::Metrics;
pub use sql::StoreError;
pub use writer::{Appended, Tip};

use crate::table::{Entry, Row, TableId, TokenHash, Version, to_json};
use location::OpenError;
use sql::{PATIENCE, now, placeholders, promptly};
use sqlx::postgres::PgPool;
use sqlx::{AnyPool, AssertSqlSafe, Row as _};
use writer::Writer;

/// Some of a table's log.
#[derive(Default)]
pub struct Stretch {
    pub rows: Vec<Row>,
    /// The last of them.
    pub tip: Option<Tip>,
    /// Whether rows that followed a gap have just been set aside.
    pub had_gap: bool,
}

pub struct Store {
    pool: AnyPool,
    location: Location,
    writer: Writer,
    metrics: Metrics,
}

impl Store {
    /// Opens the database, creating its file if need be, and brings its schema up to date.
    pub async fn open(location: Location) -> Result<Store, OpenError> {
        let (pool, metrics) = (location.open().await?, Metrics::default());
        Ok(Store {
            writer: Writer::start(pool.clone(), location.opened_file(), metrics.clone()),
            pool,
            location,
            metrics,
        })
    }

    /// Finishes pending writes. SQLite then folds its write-ahead log into the main file.
    pub async fn close(&self) {
        let _ = tokio::time::timeout(PATIENCE, async {
            self.writer.stop().await;
            self.pool.close().await;
        })
        .await;
    }

    pub async fn ping(&self) -> Result<(), StoreError> {
        self.writer.check_file()?;
        Ok(promptly(sqlx::query("SELECT version FROM log LIMIT 1").execute(&self.pool)).await.map(drop)?)
    }

    /// Whether other servers may be writing to it.
    pub fn is_shared(&self) -> bool {
        matches!(self.location, Location::Postgres(_))
    }

    pub fn notifications(&self) -> Option<PgPool> {
        self.location.notifications()
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    pub async fn create(&self, id: &TableId, opening: Entry) -> Result<(), StoreError> {
        // The id is new, so only an earlier try of this same write can overtake it.
        self.append(id, &Row { version: Version(0), entries: vec![opening] }, Tip::default()).await?;
        self.metrics.tables_created.inc();
        tracing::info!(table = id.for_logs(), "a table was laid");
        Ok(())
    }

    /// Stores all of a row's entries, or none of them, and only if the log still ends at `after`.
    pub async fn append(&self, id: &TableId, row: &Row, after: Tip) -> Result<Appended, StoreError> {
        self.writer.append((id.0.clone(), row.version.0 as i64, now(), to_json(&row.entries)), after).await
    }

    pub async fn remove(&self, id: &TableId) -> Result<(), StoreError> {
        let delete = sqlx::query("DELETE FROM log WHERE table_id = $1").bind(id.0.as_str());
        Ok(promptly(delete.execute(&self.pool)).await.map(drop)?)
    }

    /// A table's log from a version on, in order. A whole log ends at any gap.
    pub async fn rows(&self, id: &TableId, from: Version) -> Result<Stretch, StoreError> {
        let query = sqlx::query(
            "SELECT version, stored, entries FROM log WHERE table_id = $1 AND version >= $2 ORDER BY version",
        );
        let found = promptly(query.bind(id.0.as_str()).bind(from.0 as i64).fetch_all(&self.pool)).await?;
        let mut stretch = Stretch::default();
        for row in found {
            // A row that cannot be read has no entries, which a table refuses.
            let (version, stored) = (row.try_get(0).unwrap_or(-1), row.try_get(1).unwrap_or_default());
            let tip = Tip { version, stored, entries: row.try_get(2).unwrap_or_default() };
            let sound = stretch.rows.last().filter(|last| from == Version(0) && !last.entries.is_empty());
            if sound.is_some_and(|last| version > (last.version.0 as usize + last.entries.len()) as i64) {
                self.set_aside(id, version).await?;
                return Ok(Stretch { had_gap: true, ..stretch });
            }
            let entries = serde_json::from_str(&tip.entries).unwrap_or_default();
            stretch.rows.push(Row { version: Version(version as u64), entries });
            stretch.tip = Some(tip);
        }
        Ok(stretch)
    }

    /// Keeps a table's rows from a version on under another id, so that play can go on from before them.
    async fn set_aside(&self, id: &TableId, from: i64) -> Result<(), StoreError> {
        let rename = sqlx::query("UPDATE log SET table_id = $1 WHERE table_id = $2 AND version >= $3");
        promptly(
            rename.bind(format!("{}-after-gap-{}", id.0, now())).bind(id.0.as_str()).bind(from).execute(&self.pool),
        )
        .await?;
        tracing::warn!(table = id.for_logs(), from, "a table's log had a gap; the rows after it were set aside");
        Ok(())
    }

    /// A table whose log names this token. It reads the whole database, and so is for rare use.
    pub async fn table_of(&self, token: TokenHash) -> Result<Option<TableId>, StoreError> {
        let query = sqlx::query_scalar("SELECT table_id FROM log WHERE entries LIKE $1 LIMIT 1");
        Ok(promptly(query.bind(format!("%\"{}\"%", String::from(token))).fetch_optional(&self.pool))
            .await?
            .map(TableId))
    }

    /// Those of the tables whose logs go past the versions that are known.
    pub async fn ahead_of(&self, known: &[(TableId, Version)]) -> Result<Vec<TableId>, StoreError> {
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
                query = query.bind(id.0.as_str()).bind(version.0 as i64);
            }
            ahead.extend(promptly(query.fetch_all(&self.pool)).await?.into_iter().map(TableId));
        }
        Ok(ahead)
    }
}
