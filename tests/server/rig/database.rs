//! Databases in temporary folders: a SQLite file, or one of a real PostgreSQL's.

use super::eventually;
use sqlx::{AssertSqlSafe, Connection};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use tempfile::TempDir;

#[derive(Clone)]
pub struct Database {
    pub url: String,
    folder: Arc<TempDir>,
}

impl Database {
    pub fn sqlite() -> Database {
        let folder = TempDir::new().unwrap();
        Database { url: format!("sqlite://{}/tables.db", folder.path().display()), folder: folder.into() }
    }

    /// A new database in the PostgreSQL that the tests share.
    pub fn postgres() -> Database {
        static SHARED: LazyLock<Postgres> = LazyLock::new(Postgres::new);
        SHARED.database()
    }

    /// The SQLite file.
    pub fn file(&self) -> PathBuf {
        self.beside("tables.db")
    }

    pub fn beside(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs a statement, and gives the text in the first column of each row.
    pub fn sql(&self, statement: &str) -> Vec<String> {
        sql(&self.url, statement).unwrap()
    }
}

fn sql(url: &str, statement: &str) -> sqlx::Result<Vec<String>> {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut connection = sqlx::AnyConnection::connect(url).await?;
        let rows = sqlx::query_scalar(AssertSqlSafe(statement)).fetch_all(&mut connection).await?;
        connection.close().await.map(|()| rows)
    })
}

/// A server that listens on a socket in its own folder, and nowhere else.
pub struct Postgres {
    folder: PathBuf,
    programs: PathBuf,
    /// Stops the server and removes the folder when its input closes, which it does however the tests end.
    janitor: Option<Child>,
}

impl Postgres {
    pub fn new() -> Postgres {
        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let installed = versions.map(|version| version.path().join("bin"));
        let path = std::env::var_os("PATH").unwrap_or_default();
        let programs = installed.chain(std::env::split_paths(&path)).find(|folder| folder.join("initdb").exists());
        let programs =
            programs.expect("these tests need PostgreSQL; install it with `sudo apt-get install postgresql`");
        let mut postgres = Postgres { folder: TempDir::new().unwrap().keep(), programs, janitor: None };
        // PostgreSQL refuses to run as root.
        if postgres.folder.metadata().unwrap().uid() == 0 {
            const NOBODY: Option<u32> = Some(65534);
            chown(&postgres.folder, NOBODY, NOBODY).unwrap();
        }
        let mut janitor = postgres.shell(r#"read _; "$0/pg_ctl" -D data -m immediate stop; rm -rf "$1""#);
        janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).process_group(0);
        postgres.janitor = Some(janitor.spawn().unwrap());
        postgres.run(r#""$0/initdb" -D data -U test -A trust -E UTF8 --no-locale --no-sync"#);
        postgres.start();
        postgres
    }

    pub fn start(&self) {
        self.run(r#""$0/pg_ctl" -D data -l log -o "-c listen_addresses= -c max_connections=300 -k $1" start"#);
        eventually("PostgreSQL answers", || sql(&self.url("postgres"), "SELECT 'up'::text").ok());
    }

    /// Stops it as a power cut would.
    pub fn crash(&self) {
        self.run(r#""$0/pg_ctl" -D data -m immediate stop"#);
    }

    /// Takes a base backup, as a replica begins with.
    pub fn back_up(&self) {
        self.run(r#""$0/pg_basebackup" -h "$1" -U test -D replica --checkpoint fast --no-sync"#);
    }

    /// Crashes, and comes back as that backup.
    pub fn fail_over(&self) {
        self.crash();
        self.run("rm -rf data && mv replica data");
        self.start();
    }

    /// Comes back as a standby, which answers every read and refuses every write.
    pub fn demote(&self) {
        self.run(r#""$0/pg_ctl" -D data -m fast stop && touch data/standby.signal"#);
        self.start();
    }

    /// Leads new connections to another server, as a change of DNS does, and leaves those that are open alone.
    pub fn redirect_to(&self, other: &Postgres) {
        let socket = |postgres: &Postgres| postgres.folder.join(".s.PGSQL.5432");
        std::fs::remove_file(socket(self)).unwrap();
        std::os::unix::fs::symlink(socket(other), socket(self)).unwrap();
    }

    /// Comes back as the backup that was taken of another server.
    pub fn take_over_from(&self, other: &Postgres) {
        std::fs::rename(other.folder.join("replica"), self.folder.join("replica")).unwrap();
        self.fail_over();
    }

    pub fn database(&self) -> Database {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("test{}", COUNT.fetch_add(1, Ordering::Relaxed));
        sql(&self.url("postgres"), &format!("CREATE DATABASE {name} TEMPLATE template0")).unwrap();
        Database { url: self.url(&name), folder: TempDir::new().unwrap().into() }
    }

    fn url(&self, name: &str) -> String {
        format!("postgres://test@localhost:5432/{name}?host={}", self.folder.display())
    }

    /// A script run by the folder's owner, with the programs' folder as `$0` and its own as `$1`.
    fn shell(&self, script: &str) -> Command {
        let (mut command, owner) = (Command::new("/bin/sh"), self.folder.metadata().unwrap());
        command.args(["-c", script]).args([&self.programs, &self.folder]).current_dir(&self.folder);
        command.env_clear().env("PATH", "/usr/bin:/bin").uid(owner.uid()).gid(owner.gid());
        command
    }

    fn run(&self, script: &str) {
        let output = self.shell(script).output().unwrap();
        let log = std::fs::read_to_string(self.folder.join("log")).unwrap_or_default();
        assert!(output.status.success(), "{script}: {}{log}", String::from_utf8_lossy(&output.stderr));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.janitor.as_mut().map(Child::wait);
    }
}
