//! What an operator does to the store, safely while it is being served: backing it up, and pruning it.

use super::location::{OpenError, beside};
use super::sql::now;
use super::writer::Columns;
use super::{Location, Store};
use futures_util::StreamExt;
use std::fs;
use std::path::Path;
use std::time::Duration;

impl Store {
    /// Copies every table, as of one instant, to a new SQLite file, and says how many there were.
    pub async fn back_up(&self, file: &Path) -> Result<u64, OpenError> {
        // The file gets its name only once it is whole.
        let partial = beside(file, &format!(".partial-{}", std::process::id()));
        let copied = self.copy_to(&partial).await;
        let named =
            copied.and_then(|tables| Ok(fs::rename(&partial, file).map(|()| tables).map_err(sqlx::Error::Io)?));
        for suffix in ["", "-wal", "-shm"] {
            let _ = fs::remove_file(beside(&partial, suffix));
        }
        named
    }

    async fn copy_to(&self, file: &Path) -> Result<u64, OpenError> {
        let copy = Location::File(file.into()).open().await?;
        let mut writing = copy.begin().await?;
        let secrets: Vec<(String, String)> =
            sqlx::query_as("SELECT name, secret FROM secrets").fetch_all(&self.pool).await?;
        for (name, secret) in secrets {
            let insert = sqlx::query("INSERT INTO secrets (name, secret) VALUES ($1, $2)");
            insert.bind(name).bind(secret).execute(&mut *writing).await?;
        }
        let mut tables = 0;
        // One statement sees one state of either database.
        let mut rows = sqlx::query_as("SELECT table_id, version, stored, entries FROM log").fetch(&self.pool);
        while let Some(row) = rows.next().await {
            let (id, version, stored, entries): Columns = row?;
            tables += u64::from(version == 0);
            let insert = sqlx::query("INSERT INTO log (table_id, version, stored, entries) VALUES ($1, $2, $3, $4)");
            insert.bind(id).bind(version).bind(stored).bind(entries).execute(&mut *writing).await?;
        }
        writing.commit().await?;
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&copy).await?;
        copy.close().await;
        Ok(tables)
    }

    /// Removes the tables that have not changed for `age`, or with `dry_run` only counts them.
    pub async fn prune(&self, age: Duration, dry_run: bool) -> sqlx::Result<u64> {
        let cutoff = now().saturating_sub(age.as_secs().try_into().unwrap_or(i64::MAX));
        let old = sqlx::query_scalar("SELECT table_id FROM log GROUP BY table_id HAVING MAX(stored) <= $1");
        let old: Vec<String> = old.bind(cutoff).fetch_all(&self.pool).await?;
        if dry_run {
            return Ok(old.len() as u64);
        }
        let mut removed = 0;
        // A few at a time, so that a server's moves are never kept waiting for long.
        for some in old.chunks(50) {
            let mut transaction = self.pool.begin().await?;
            for id in some {
                let delete = sqlx::query(
                    "DELETE FROM log WHERE table_id = $1 \
                     AND NOT EXISTS (SELECT 1 FROM log WHERE table_id = $1 AND stored > $2)",
                );
                let deleted = delete.bind(id.as_str()).bind(cutoff).execute(&mut *transaction).await?;
                removed += u64::from(deleted.rows_affected() > 0);
            }
            transaction.commit().await?;
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        Ok(removed)
    }
}
