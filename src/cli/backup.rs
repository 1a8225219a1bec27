//! `storytable backup`: a copy of every table.

use super::CommandError;
use super::database::{Database, block_on};
use crate::engine::{counted, printable};
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The SQLite file to write, which can be served as it is
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub fn run(Args { file, database }: Args) -> Result<(), CommandError> {
    if file.symlink_metadata().is_ok() {
        return Err(CommandError::in_file(&file, "this file exists already; remove it or choose another name"));
    }
    block_on(async {
        let store = database.open_existing().await?;
        let copied = store.back_up(&file).await;
        store.close().await;
        let tables =
            copied.map_err(|error| CommandError::in_file(&file, format_args!("the backup failed: {error}")))?;
        let (tables, name) = (counted(tables as u32, "table"), printable(&file.to_string_lossy(), 300));
        Ok(writeln!(io::stdout(), "Copied {tables} to {name}.")?)
    })
}
