//! The `--database` flag, which `serve`, `backup` and `prune` share.

use super::CommandError;
use crate::engine::quoted;
use crate::store::{Location, Store};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Database {
    /// A SQLite file or a postgres:// URL [default: storytable.db in your data folder]
    #[arg(long, env = "STORYTABLE_DATABASE", value_name = "PATH_OR_URL", hide_env_values = true)]
    database: Option<String>,
}

impl Database {
    pub async fn open_or_create(&self) -> Result<Store, CommandError> {
        let location = self.location()?;
        if let Location::File(path) = &location
            && let Some(folder) = path.parent()
        {
            std::fs::create_dir_all(folder)
                .map_err(|error| CommandError::in_file(folder, format_args!("could not be created: {error}")))?;
        }
        open(location).await
    }

    /// A mistyped path should not leave an empty database behind.
    pub async fn open_existing(&self) -> Result<Store, CommandError> {
        match self.location()? {
            Location::File(path) if !path.exists() => {
                Err(CommandError::in_file(&path, "there is no database here; name the server's with --database"))
            }
            location => open(location).await,
        }
    }

    fn location(&self) -> Result<Location, CommandError> {
        let Some(given) = &self.database else {
            let homeless = "there is no home folder to keep the tables in; name a file with --database";
            let folders = directories::ProjectDirs::from("", "", "storytable");
            let folders = folders.ok_or_else(|| CommandError::Message(homeless.into()))?;
            return Ok(Location::File(folders.data_dir().join("storytable.db")));
        };
        let path = match given.split_once("://") {
            Some(("postgres" | "postgresql", _)) => return Ok(Location::postgres(given)),
            Some(("sqlite", path)) => path.split('?').next().unwrap_or(path),
            // Only the scheme is shown: the rest may hold a password.
            Some((scheme, _)) => {
                return Err(CommandError::Message(format!(
                    "--database takes a file's path, a sqlite:// URL or a postgres:// URL, not a {} URL",
                    quoted(scheme)
                )));
            }
            None => given.strip_prefix("sqlite:").unwrap_or(given),
        };
        if path.is_empty() {
            return Err(CommandError::Message("--database needs the path of a file".into()));
        }
        Ok(Location::File(PathBuf::from(path)))
    }
}

async fn open(location: Location) -> Result<Store, CommandError> {
    let opened = Store::open(location.clone()).await;
    opened.map_err(|error| CommandError::Message(format!("{location}: the database could not be opened: {error}")))
}

pub fn block_on(work: impl Future<Output = Result<(), CommandError>>) -> Result<(), CommandError> {
    let runtime = tokio::runtime::Runtime::new();
    let runtime = runtime.map_err(|error| CommandError::Message(format!("could not start: {error}")))?;
    let outcome = runtime.block_on(work);
    // Nobody is left to hear from a bot that is still thinking.
    runtime.shutdown_background();
    outcome
}
