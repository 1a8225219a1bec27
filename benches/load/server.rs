//! The server under test: the real binary on a loopback port, and what it costs.

use super::Outcome;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

pub const THIS_BUILD: &str = env!("CARGO_BIN_EXE_storytable");

pub struct Server {
    child: Child,
    pub address: SocketAddr,
}

/// A folder for a database. It is under `target`, since the system's temporary folder may be in memory.
pub fn folder() -> Outcome<TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}

impl Server {
    pub fn start(folder: &Path) -> Outcome<Server> {
        Server::of(Path::new(THIS_BUILD), folder)
    }

    pub fn of(binary: &Path, folder: &Path) -> Outcome<Server> {
        let mut command = Command::new(binary);
        command.args(["serve", "--listen", "127.0.0.1:0", "--no-limits", "--database"]).arg(folder.join("tables.db"));
        let mut child = command.env("STORYTABLE_LOG", "warn").stdout(Stdio::piped()).spawn()?;
        let mut greeting = String::new();
        BufReader::new(child.stdout.as_mut().ok_or("the server has no output")?).read_line(&mut greeting)?;
        let address = greeting.split("http://").nth(1).ok_or("the server did not start")?.trim().parse()?;
        Ok(Server { child, address })
    }

    /// Its processor time so far, in user and kernel mode.
    pub fn cpu_seconds(&self) -> Outcome<f64> {
        const TICKS_A_SECOND: f64 = 100.0;
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let ticks: Result<f64, _> = stat.split(' ').skip(13).take(2).map(str::parse::<f64>).sum();
        Ok(ticks? / TICKS_A_SECOND)
    }

    /// The most memory that it has had resident.
    pub fn peak_megabytes(&self) -> Outcome<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("there is no VmHWM")?;
        Ok(kilobytes.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
    }
}

impl Drop for Server {
    /// As `kill -9` does.
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
