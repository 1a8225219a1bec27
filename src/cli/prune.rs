//! `storytable prune`: removing old tables, which nothing else ever does.

use super::CommandError;
use super::database::{Database, block_on};
use crate::engine::counted;
use std::io::{self, Write};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// Remove the tables, finished or not, whose last change is at least this many days old
    #[arg(long, value_name = "DAYS")]
    older_than: u32,
    /// Count them, and remove nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    database: Database,
}

pub fn run(Args { older_than, dry_run, database }: Args) -> Result<(), CommandError> {
    block_on(async {
        let store = database.open_existing().await?;
        let pruned = store.prune(Duration::from_secs(u64::from(older_than) * 24 * 60 * 60), dry_run).await;
        store.close().await;
        let tables = pruned.map_err(|error| CommandError::Message(format!("pruning stopped part-way: {error}")))?;
        let verb = if dry_run { "Would remove" } else { "Removed" };
        Ok(writeln!(io::stdout(), "{verb} {}.", counted(tables as u32, "table"))?)
    })
}
