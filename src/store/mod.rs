//! The database, SQLite or PostgreSQL, with one set of statements. A write has reached the disk by the time it returns.

mod location;
mod maintenance;
mod metrics;
mod sql;
mod writer;

pub use location::{Location, check_writable};
pub use metrics::Metrics;
pub use sql::StoreError;
pub use writer::{Appended, Tip};

use crate::table::{Change, Place, TableId, Token, TokenHash, to_json};
use location::OpenError;
use sql::{PATIENCE, now, placeholders, promptly};
use sqlx::postgres::PgPool;
use sqlx::{AnyPool, AssertSqlSafe, Row as _};
use std::time::Duration;
use writer::Writer;

/// What was read of a table's log.
#[derive(Default)]
pub struct Found {
    /// Each with how long ago it was stored.
    pub changes: Vec<(Change, Duration)>,
    /// The last of them.
    pub tip: Option<Tip>,
    /// If a gap follows them, the place at which the log goes on.
    pub after_gap: Option<Place>,
    /// Whether another row stands where the one that was known stood.
    pub has_forked: bool,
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
        let pool = location.open().await?;
        let metrics = Metrics::default();
        let writer = Writer::start(pool.clone(), location.opened_file(), metrics.clone());
        Ok(Store { pool, location, writer, metrics })
    }

    /// A secret that all of this database's servers share. The first to ask makes it.
    pub async fn key(&self) -> Result<String, StoreError> {
        let insert = sqlx::query("INSERT INTO secrets (name, secret) VALUES ('key', $1) ON CONFLICT DO NOTHING");
        let fresh = Token::new(&mut rand::rng());
        promptly(insert.bind(fresh.0).execute(&self.pool)).await?;
        Ok(promptly(sqlx::query_scalar("SELECT secret FROM secrets WHERE name = 'key'").fetch_one(&self.pool)).await?)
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

    pub async fn create(&self, id: &TableId, opening: &Change) -> Result<(), StoreError> {
        // The id is new, so only an earlier try of this same write can overtake it.
        self.append(id, opening, Tip::default()).await?;
        self.metrics.tables_created.inc();
        tracing::info!(table = id.for_logs(), "a table was laid");
        Ok(())
    }

    /// Stores all of a change's entries, or none of them, and only if the log still ends at `after`.
    pub async fn append(&self, id: &TableId, change: &Change, after: Tip) -> Result<Appended, StoreError> {
        self.writer.append((id.0.clone(), change.place.0 as i64, now(), to_json(&change.entries)), after).await
    }

    /// A table's log from a place on, in order. A whole log ends at any gap.
    pub async fn read(&self, id: &TableId, from: Place, known: &Tip) -> Result<Found, StoreError> {
        let query = sqlx::query(
            "SELECT version, stored, entries FROM log WHERE table_id = $1 AND version >= $2 ORDER BY version",
        );
        let mut found = Found::default();
        for row in promptly(query.bind(id.0.as_str()).bind(from.0 as i64).fetch_all(&self.pool)).await? {
            // A row that cannot be read has no entries, which a table refuses.
            let tip = Tip {
                version: row.try_get(0).unwrap_or(-1),
                stored: row.try_get(1).unwrap_or_default(),
                entries: row.try_get(2).unwrap_or_default(),
            };
            let place = Place(tip.version as u64);
            found.has_forked |= tip.version > 0 && tip.version == known.version && tip.entries != known.entries;
            let sound = found.changes.last().filter(|(last, _)| from == Place(0) && !last.entries.is_empty());
            if sound.is_some_and(|(last, _)| tip.version > (last.place.0 as usize + last.entries.len()) as i64) {
                return Ok(Found { after_gap: Some(place), ..found });
            }
            found.changes.push((Change::read(place, &tip.entries), tip.age()));
            found.tip = Some(tip);
        }
        Ok(found)
    }

    /// Keeps a table's rows from a place on under another id, so that play can go on from before them.
    pub async fn set_aside(&self, id: &TableId, Place(from): Place) -> Result<(), StoreError> {
        let rename = sqlx::query("UPDATE log SET table_id = $1 WHERE table_id = $2 AND version >= $3");
        let rename = rename.bind(format!("{}-after-gap-{}", id.0, now())).bind(id.0.as_str()).bind(from as i64);
        promptly(rename.execute(&self.pool)).await?;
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

    /// Those of the tables whose logs go past the places that are known.
    pub async fn ahead_of(&self, known: &[(TableId, Place)]) -> Result<Vec<TableId>, StoreError> {
        const CHUNK: usize = 100;
        let mut ahead = Vec::new();
        for chunk in known.chunks(CHUNK) {
            let sql = format!(
                "SELECT column1 FROM (VALUES {}) AS known \
                 WHERE EXISTS (SELECT 1 FROM log WHERE table_id = column1 AND version > column2)",
                placeholders(chunk.len(), 2)
            );
            let mut query = sqlx::query_scalar(AssertSqlSafe(sql));
            for (id, place) in chunk {
                query = query.bind(id.0.as_str()).bind(place.0 as i64);
            }
            ahead.extend(promptly(query.fetch_all(&self.pool)).await?.into_iter().map(TableId));
        }
        Ok(ahead)
    }
}
