//! What lies behind a path that a command is to write: a file to replace, or a stream to add to.

use atomic_write_file::AtomicWriteFile;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::iter::successors;
use std::path::Path;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

pub enum Destination {
    /// An ordinary file, which may not exist yet.
    File,
    /// Wherever standard output goes, by any name. Opened afresh, it would be written over by what is printed next.
    Stdout,
    Stderr,
    /// A device, a pipe, or whatever the shell has opened as `/dev/fd/N`.
    Stream,
}

impl Destination {
    pub fn of(path: &Path) -> Self {
        if is_behind(io::stdout(), path) {
            Destination::Stdout
        } else if is_behind(io::stderr(), path) {
            Destination::Stderr
        } else if names_a_descriptor(path) || fs::metadata(path).is_ok_and(|it| !it.is_file() && !it.is_dir()) {
            Destination::Stream
        } else {
            Destination::File
        }
    }

    /// A stream is not opened, since the reader of a pipe would take its closing for the end.
    pub fn check(self, path: &Path) -> io::Result<()> {
        let Destination::File = self else { return fs::metadata(path).map(drop) };
        let is_new = path.symlink_metadata().is_err();
        OpenOptions::new().append(true).create(true).open(path)?;
        if is_new { fs::remove_file(path) } else { Ok(()) }
    }

    pub fn write(self, path: &Path, contents: &[u8]) -> io::Result<()> {
        match self {
            Destination::File => {
                let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
                file.write_all(contents)?;
                file.commit()
            }
            Destination::Stdout => io::stdout().write_all(contents).and_then(|()| io::stdout().flush()),
            Destination::Stderr => io::stderr().write_all(contents),
            Destination::Stream => OpenOptions::new().append(true).open(path)?.write_all(contents),
        }
    }
}

/// Whether `path` is the very file, pipe or device that `stream` writes to.
#[cfg(unix)]
fn is_behind(stream: impl std::os::fd::AsFd, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |found: fs::Metadata| (found.dev(), found.ino());
    let open = stream.as_fd().try_clone_to_owned().and_then(|stream| fs::File::from(stream).metadata());
    open.is_ok_and(|open| fs::metadata(path).is_ok_and(|named| identity(named) == identity(open)))
}

#[cfg(not(unix))]
fn is_behind(_stream: impl Write, _path: &Path) -> bool {
    false
}

/// Whether `path`, or a link on the way from it, is in `/dev/fd` or a process's `fd` folder in `/proc`.
fn names_a_descriptor(path: &Path) -> bool {
    let links = successors(std::path::absolute(path).ok(), |link| Some(link.parent()?.join(link.read_link().ok()?)));
    let mut folders = links.take(MAX_LINKS).filter_map(|link| link.parent()?.canonicalize().ok());
    folders.any(|folder| folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd"))
}
