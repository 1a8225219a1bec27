//! What every statement needs: a limit on its time, placeholders, and an error that many callers can share.

use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// How long a statement may take before the database counts as lost.
pub const PATIENCE: Duration = Duration::from_secs(8);

pub type StoreError = Arc<sqlx::Error>;

pub async fn promptly<T>(statement: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(PATIENCE, statement).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))
}

/// `($1, $2), ($3, $4)`. On sqlx's `Any` driver a `QueryBuilder` writes `?`, which PostgreSQL does not take.
pub fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>().join(", ");
    (0..rows).map(|index| format!("({})", row(index))).collect::<Vec<_>>().join(", ")
}

/// Seconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs() as i64)
}
