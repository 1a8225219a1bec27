//! Why a command stopped, and how that reaches the user.

use crate::engine::{Fault, printable};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Debug)]
pub enum CommandError {
    /// Whoever was reading the output has gone, which is no fault.
    ClosedPipe,
    Message(String),
}

impl CommandError {
    /// A problem with a file.
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        CommandError::Message(format!("{}: {cause}", printable(&path.to_string_lossy(), 300)))
    }

    /// A file that could not be written.
    pub fn unwritable(path: &Path, error: io::Error) -> Self {
        CommandError::in_file(path, format_args!("could not be written: {error}"))
    }

    pub fn report(self) -> ExitCode {
        let CommandError::Message(message) = self else { return ExitCode::SUCCESS };
        // With standard error closed too there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{} {message}", console::style("error:").for_stderr().red().bold());
        ExitCode::FAILURE
    }
}

impl From<Fault> for CommandError {
    fn from(fault: Fault) -> Self {
        CommandError::Message(fault.to_string())
    }
}

/// For writing results. A problem with a named file goes through [`CommandError::in_file`].
impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => CommandError::ClosedPipe,
            _ => CommandError::Message(format!("could not write the output: {error}")),
        }
    }
}
