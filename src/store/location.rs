//! Where the database is, and all that differs between SQLite and PostgreSQL.

use futures_util::future::{BoxFuture, FutureExt, TryFutureExt};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::pool::PoolOptions;
use sqlx::postgres::{PgConnection, PgPool, PgPoolOptions};
use sqlx::{AnyConnection, AnyPool, Connection, Database, Executor, SqlSafeStr};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fmt, fs, io};

/// Listed here and not by `sqlx::migrate!`, which would have a first build compile both databases' drivers twice.
static MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |version, name: &'static str, sql: &'static str| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(vec![
        migration(1, "log", include_str!("../../migrations/0001_log.sql")),
        migration(2, "secrets", include_str!("../../migrations/0002_secrets.sql")),
    ])
});

/// How long to wait for a connection.
const CONNECT: Duration = Duration::from_secs(3);

/// It has no `Debug`, since a URL may hold a password.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(String),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it was written by a newer release of storytable; upgrade to open it")]
    Newer,
    #[error("{0}")]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::File(path) => f.write_str(&crate::engine::printable(&path.to_string_lossy(), 300)),
            Location::Postgres(_) => f.write_str("PostgreSQL"),
        }
    }
}

/// Without `fullfsync`, macOS takes a write for done while it is still in the drive's cache.
const PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

impl Location {
    /// To libpq, `sslrootcert=system` means the system's authorities, with the host's name checked. The driver
    /// trusts those already, and would take the word for a file's name.
    pub fn postgres(url: &str) -> Self {
        let Some((server, query)) = url.split_once('?') else { return Location::Postgres(url.into()) };
        let pair = |pair| if pair == "sslrootcert=system" { "sslmode=verify-full" } else { pair };
        let mut pairs: Vec<&str> = query.split('&').map(pair).collect();
        // Of two, the last counts.
        pairs.sort_by_key(|&pair| pair == "sslmode=verify-full");
        Location::Postgres(format!("{server}?{}", pairs.join("&")))
    }

    pub(super) async fn open(&self) -> Result<AnyPool, OpenError> {
        sqlx::any::install_default_drivers();
        self.refuse_newer().await?;
        let options = AnyPoolOptions::new().acquire_timeout(CONNECT);
        let pool = match self {
            Location::Postgres(url) => {
                // A pool would try again until its time ran out, and then say only that.
                check_writable(&mut PgConnection::connect(url).await?).await?;
                only_writable(options.max_connections(8), |it| check_writable(it)).connect(url).await?
            }
            Location::File(path) => {
                // A pool would try again until its time ran out, and then say only that.
                let mut first = AnyConnection::connect(&file_url(path, "mode=rwc")).await?;
                first.execute(PRAGMAS).await?;
                first.execute("SELECT 1 FROM sqlite_schema").await?;
                let options = options.max_connections(3).idle_timeout(None).max_lifetime(None);
                let options = options.test_before_acquire(false).after_connect(|connection, _| {
                    Box::pin(async move { connection.execute(PRAGMAS).await.map(drop) })
                });
                let pool = options.connect(&file_url(path, "mode=rwc")).await?;
                first.close().await?;
                pool
            }
        };
        MIGRATIONS.run(&pool).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer,
            other => OpenError::Migration(other),
        })?;
        Ok(pool)
    }

    /// Looks without writing, because merely opening a SQLite file for writing can change it.
    async fn refuse_newer(&self) -> Result<(), OpenError> {
        let url = match self {
            Location::Postgres(url) => url.clone(),
            Location::File(path) if !path.exists() => return Ok(()),
            // With no write-ahead log to read, `immutable` keeps SQLite from making one.
            Location::File(path) if !beside(path, "-wal").exists() => file_url(path, "mode=ro&immutable=true"),
            Location::File(path) => file_url(path, "mode=ro"),
        };
        let mut connection = super::sql::promptly(AnyConnection::connect(&url)).await?;
        let applied = sqlx::query_scalar("SELECT version FROM _sqlx_migrations").fetch_all(&mut connection).await;
        connection.close().await?;
        // A new database has no such table. Any other trouble shows when it is opened.
        let applied: Vec<i64> = applied.unwrap_or_default();
        if applied.iter().all(|&version| MIGRATIONS.version_exists(version)) { Ok(()) } else { Err(OpenError::Newer) }
    }

    /// Connections for LISTEN and NOTIFY, where the database has them.
    pub(super) fn notifications(&self) -> Option<PgPool> {
        let Location::Postgres(url) = self else { return None };
        only_writable(PgPoolOptions::new().max_connections(3).acquire_timeout(CONNECT), |it| check_writable(it))
            .connect_lazy(url)
            .ok()
    }

    pub(super) fn opened_file(&self) -> Option<OpenedFile> {
        let Location::File(path) = self else { return None };
        Some(OpenedFile { path: path.clone(), identity: identity(path).ok()? })
    }
}

/// After a failover, connections to the old primary go on answering, and refuse every write. So each is asked as it is
/// made and as it is lent, in place of the pool's own ping.
fn only_writable<D: Database>(options: PoolOptions<D>, check: Check<D::Connection>) -> PoolOptions<D> {
    let options = options.test_before_acquire(false).after_connect(move |connection, _| check(connection));
    options.before_acquire(move |connection, _| check(connection).map_ok(|()| true).boxed())
}

type Check<C> = fn(&mut C) -> BoxFuture<'_, sqlx::Result<()>>;

/// Fails unless a connection to PostgreSQL can write.
pub fn check_writable<'c>(connection: impl Executor<'c> + 'c) -> BoxFuture<'c, sqlx::Result<()>> {
    let writable = connection.fetch_optional("SELECT 1 WHERE current_setting('transaction_read_only') = 'off'");
    let read_only = || io::Error::other("the database is read-only, as a standby is").into();
    writable.map(move |row| row?.map(drop).ok_or_else(read_only)).boxed()
}

/// The file that was opened. SQLite would go on writing to one that had been deleted, and lose it all at the end.
#[derive(Clone)]
pub struct OpenedFile {
    path: PathBuf,
    identity: u64,
}

impl OpenedFile {
    pub fn check(&self) -> sqlx::Result<()> {
        match identity(&self.path) {
            Ok(identity) if identity == self.identity => Ok(()),
            _ => Err(io::Error::other("the database file has been moved, replaced or deleted").into()),
        }
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> io::Result<u64> {
    fs::metadata(path).map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// An open file cannot be replaced here.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<u64> {
    fs::metadata(path).map(|_| 0)
}

/// The path with more added to its file's name.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The path is made absolute, so that no name means something else to SQLite, as `:memory:` does.
fn file_url(path: &Path, query: &str) -> String {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let escaped: String = path.to_string_lossy().bytes().map(|byte| format!("%{byte:02X}")).collect();
    format!("sqlite:{escaped}?{query}")
}
