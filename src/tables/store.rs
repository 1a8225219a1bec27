//! The database. A write has reached the disk by the time it returns.

use super::log::Entry;
use super::seating::Seating;
use super::{Refusal, TableId, Version};
use serde::{Serialize, de::DeserializeOwned};
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{SqliteConnection, SqlitePool};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

#[derive(Clone)]
pub struct Store(SqlitePool);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it was written by a newer release of storytable; upgrade to open it")]
    Newer,
    #[error("{0}")]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
}

/// What became of an append.
pub(super) enum Appended {
    Stored,
    /// Someone else wrote that version first.
    Overtaken,
}

impl Store {
    /// Opens the SQLite file, creating it if need be, and brings its schema up to date.
    pub async fn open(path: &Path) -> Result<Store, OpenError> {
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        // SQLite has one writer at a time, and a queue for one connection is fairer than its busy handler.
        let pool = SqlitePoolOptions::new()
            .max_connections(1)
            .idle_timeout(None)
            .max_lifetime(None)
            .test_before_acquire(false)
            .acquire_timeout(Duration::from_secs(10));
        let pool = pool.connect_with(options).await?;
        sqlx::migrate!().run(&pool).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer,
            other => OpenError::Migration(other),
        })?;
        Ok(Store(pool))
    }

    /// Finishes pending writes, and folds the write-ahead log into the main file.
    pub async fn close(&self) {
        self.0.close().await;
    }

    pub async fn ping(&self) -> Result<(), Refusal> {
        sqlx::query("SELECT 1 FROM tables LIMIT 1").execute(&self.0).await?;
        Ok(())
    }

    pub(super) async fn create(&self, id: &TableId, seating: &Seating, deal: &Entry) -> Result<(), Refusal> {
        let mut transaction = self.0.begin().await?;
        sqlx::query("INSERT INTO tables (id, created, seating) VALUES ($1, $2, $3)")
            .bind(id.as_str())
            .bind(now())
            .bind(write(seating)?)
            .execute(&mut *transaction)
            .await?;
        insert(&mut transaction, id, 0, write(deal)?).await?;
        Ok(transaction.commit().await?)
    }

    /// Stores all of `entries`, as the versions that follow `after`, or none of them.
    pub(super) async fn append(&self, id: &TableId, after: Version, entries: &[Entry]) -> Result<Appended, Refusal> {
        let mut transaction = self.0.begin().await?;
        for (version, entry) in (after.0 + 1..).zip(entries) {
            match insert(&mut transaction, id, version, write(entry)?).await {
                Err(sqlx::Error::Database(error)) if error.is_unique_violation() => return Ok(Appended::Overtaken),
                other => other?,
            }
        }
        transaction.commit().await?;
        Ok(Appended::Stored)
    }

    pub(super) async fn seating(&self, id: &TableId) -> Result<Seating, Refusal> {
        let query = sqlx::query_scalar("SELECT seating FROM tables WHERE id = $1").bind(id.as_str());
        let text: Option<String> = query.fetch_optional(&self.0).await?;
        read(&text.ok_or(Refusal::NoSuchTable)?)
    }

    /// A table's log, in order.
    pub(super) async fn entries(&self, id: &TableId) -> Result<Vec<Entry>, Refusal> {
        let query = sqlx::query_as("SELECT version, entry FROM entries WHERE table_id = $1 ORDER BY version");
        let rows: Vec<(i64, String)> = query.bind(id.as_str()).fetch_all(&self.0).await?;
        let entry = |(expected, (version, text)): (i64, &(i64, String))| match *version == expected {
            true => read(text),
            false => Err(Refusal::Damaged(format!("version {expected} is missing"))),
        };
        (0..).zip(&rows).map(entry).collect()
    }
}

async fn insert(connection: &mut SqliteConnection, id: &TableId, version: u64, entry: String) -> sqlx::Result<()> {
    sqlx::query("INSERT INTO entries (table_id, version, stored, entry) VALUES ($1, $2, $3, $4)")
        .bind(id.as_str())
        .bind(version as i64)
        .bind(now())
        .bind(entry)
        .execute(connection)
        .await
        .map(drop)
}

/// Seconds since 1970.
fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}

fn write(value: &impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(value).map_err(|error| Refusal::Damaged(error.to_string()))
}

/// The error says no more than where, since the text may hold hidden cards.
fn read<T: DeserializeOwned>(text: &str) -> Result<T, Refusal> {
    serde_json::from_str(text)
        .map_err(|error| Refusal::Damaged(format!("a row is unreadable at column {}", error.column())))
}
