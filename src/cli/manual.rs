//! `storytable completions` and `storytable man`: the commands, described for shells and for `man`.

use super::{Cli, CommandError};
use clap::CommandFactory;
use clap_complete::Shell;
use std::io::{self, Write};
use std::path::Path;

pub fn completions(shell: Shell) -> Result<(), CommandError> {
    // By way of a buffer, since the library panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "storytable", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn pages(folder: &Path) -> Result<(), CommandError> {
    let written = std::fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Cli::command(), folder));
    written.map_err(|error| CommandError::unwritable(folder, error))
}
