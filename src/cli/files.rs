//! Reading and writing the files that commands are given.

use super::CommandError;
use super::destination::Destination;
use crate::engine::{self, Fault, Game, MAX_FILE_BYTES, Record, decode, printable};
use crate::games;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

/// The text of a file, or of standard input for `-`. No more than the limit is read.
pub fn read_text(path: &Path) -> Result<String, CommandError> {
    let mut bytes = Vec::new();
    let limit = MAX_FILE_BYTES as u64 + 1;
    let read = match path.to_str() {
        Some("-") => io::stdin().take(limit).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)),
    };
    read.map_err(|error| CommandError::in_file(path, format_args!("could not be read: {error}")))?;
    decode(&bytes).map_err(|fault| CommandError::in_file(path, fault))
}

pub fn read_record(path: &Path) -> Result<Record, CommandError> {
    let record = games::read_record(&read_text(path)?).map_err(|fault| CommandError::in_file(path, fault))?;
    record.warnings.iter().for_each(|warning| warn(path, warning));
    Ok(record)
}

/// On standard error, so that what a script reads is unchanged.
pub fn warn(path: &Path, warning: &Fault) {
    let _ = writeln!(io::stderr(), "warning: {}: {warning}", printable(&path.to_string_lossy(), 300));
}

pub fn read_edition<G: Game>(path: &Path) -> Result<G::Edition, CommandError> {
    let text = read_text(path)?;
    engine::read_edition::<G>(&text).map_err(|fault| in_edition(path, &text, fault))
}

/// A fault in an edition file, above the line that it is on.
pub fn in_edition(path: &Path, text: &str, fault: Fault) -> CommandError {
    match fault.line.and_then(|number| Some((number, text.lines().nth(number.checked_sub(1)?)?))) {
        Some((number, line)) => {
            CommandError::in_file(path, format_args!("{fault}\n  {number} | {}", printable(line.trim(), 160)))
        }
        None => CommandError::in_file(path, fault),
    }
}

pub fn write_record(path: &Path, record: &Record) -> Result<(), CommandError> {
    write(path, record.to_string())
}

/// Saves a game that is still going on. A stream cannot take back what it was given, so it gets only the last record.
pub fn checkpoint_record(path: &Path, record: &Record) -> Result<(), CommandError> {
    match Destination::of(path) {
        Destination::File => write_record(path, record),
        _ => Ok(()),
    }
}

/// Finds out before a long run whether its file can be written, and changes nothing.
pub fn check_writable(path: &Path) -> Result<(), CommandError> {
    Destination::of(path).check(path).map_err(|error| CommandError::unwritable(path, error))
}

/// Writes a file whole, or else leaves any earlier one as it was. A link is followed, and a stream is added to.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), CommandError> {
    Destination::of(path).write(path, contents.as_ref()).map_err(|error| CommandError::unwritable(path, error))
}
