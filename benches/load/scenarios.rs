//! The measurements of speed, delay and memory.

use super::Outcome;
use super::client::{Cast, Http, Table};
use super::server::{Server, THIS_BUILD, folder};
use futures_util::future::try_join_all;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tokio::time::{Instant, sleep_until, timeout};

const DUEL: Cast = Cast { game: "golden-ticket", characters: &["violet", "mike"] };
const TRIO: Cast = Cast { game: "golden-ticket", characters: &["violet", "mike", "charlie"] };
const WARM_UP: Duration = Duration::from_secs(2);
/// How long past its end a run may take before it is given up.
const GRACE: Duration = Duration::from_secs(60);

/// One table after another, at one connection.
struct Party {
    http: Http,
    table: Table,
    cast: Cast,
}

impl Party {
    async fn gather(address: SocketAddr, cast: Cast) -> Outcome<Party> {
        let mut http = Http::open(address).await?;
        Ok(Party { table: Table::deal(&mut http, cast).await?, http, cast })
    }

    /// Moves from `first` until `end`, every `period` or else at once, and gives the delays of those due after `from`.
    async fn play(
        mut self,
        first: Instant,
        period: Option<Duration>,
        from: Instant,
        end: Instant,
    ) -> Outcome<Vec<Duration>> {
        let (mut delays, mut due) = (Vec::new(), first);
        while due < end {
            if period.is_some() {
                sleep_until(due).await;
            }
            // A move that starts late was held up by the one before, or by this process, and that counts as delay too.
            let late = due.elapsed();
            match self.table.play(&mut self.http).await? {
                Some(delay) => delays.extend((due >= from).then_some(late + delay)),
                None => self.table = Table::deal(&mut self.http, self.cast).await?,
            }
            due = period.map_or_else(Instant::now, |period| due + period);
        }
        Ok(delays)
    }
}

struct Run {
    /// In rising order.
    delays: Vec<Duration>,
    cpu_seconds: f64,
}

impl Run {
    async fn of(server: &Server, tables: usize, cast: Cast, period: Option<Duration>, seconds: u64) -> Outcome<Run> {
        let mut parties = Vec::new();
        while parties.len() < tables {
            let batch = (parties.len()..tables).take(25).map(|_| Party::gather(server.address, cast));
            parties.extend(timeout(GRACE, try_join_all(batch)).await??);
        }
        let (start, length) = (Instant::now(), Duration::from_secs(seconds));
        let (from, end) = (start + WARM_UP, start + WARM_UP + length);
        let spawn = |party: Party| {
            let first = start + period.unwrap_or_default().mul_f64(rand::random());
            tokio::spawn(party.play(first, period, from, end))
        };
        let playing: Vec<_> = parties.into_iter().map(spawn).collect();
        sleep_until(from).await;
        let before = server.cpu_seconds()?;
        sleep_until(end).await;
        let cpu_seconds = server.cpu_seconds()? - before;
        let mut delays = Vec::new();
        for party in timeout(GRACE, try_join_all(playing)).await?? {
            delays.extend(party?);
        }
        delays.sort();
        Ok(Run { delays, cpu_seconds })
    }

    fn milliseconds(&self, quantile: f64) -> f64 {
        let index = (self.delays.len().saturating_sub(1) as f64 * quantile) as usize;
        self.delays.get(index).map_or(f64::NAN, |delay| delay.as_secs_f64() * 1000.0)
    }

    fn per_cpu_second(&self) -> f64 {
        self.delays.len() as f64 / self.cpu_seconds
    }

    fn print(&self, server: &Server, seconds: u64) -> Outcome {
        let (median, p99, worst) = (self.milliseconds(0.5), self.milliseconds(0.99), self.milliseconds(1.0));
        println!("moves a second: {:.0}", self.delays.len() as f64 / seconds as f64);
        println!("moves for each second of server CPU: {:.0}", self.per_cpu_second());
        println!("until every seat has a move: median {median:.1} ms, 99% {p99:.1} ms, worst {worst:.1} ms");
        println!("the server's peak memory: {:.0} MB", server.peak_megabytes()?);
        Ok(())
    }
}

pub async fn busy(tables: usize, seconds: u64, binaries: Vec<PathBuf>, peer: Option<PathBuf>) -> Outcome {
    let theirs = peer.map(|peer| peer_rate(&peer, tables, seconds)).transpose()?;
    if let Some(theirs) = theirs {
        println!("the peer's moves for each second of server CPU: {theirs:.0}");
    }
    for binary in if binaries.is_empty() { vec![THIS_BUILD.into()] } else { binaries } {
        println!("\n{}", binary.display());
        let folder = folder()?;
        let server = Server::of(&binary, folder.path())?;
        let run = Run::of(&server, tables, DUEL, None, seconds).await?;
        run.print(&server, seconds)?;
        if let Some(theirs) = theirs {
            println!("beside the peer: {:.2} times", run.per_cpu_second() / theirs);
        }
    }
    Ok(())
}

fn peer_rate(folder: &Path, tables: usize, seconds: u64) -> Outcome<f64> {
    let load = [("TABLES", tables.to_string()), ("SECONDS", seconds.to_string())];
    let output = Command::new("node").args(["load.js", "mem"]).envs(load).current_dir(folder).output()?;
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)
        .map_err(|_| format!("the peer failed: {}", String::from_utf8_lossy(&output.stderr)))?;
    Ok(report["perCpuS"].as_f64().ok_or("the peer gave no perCpuS")?)
}

pub async fn crowd(tables: usize, seconds: u64) -> Outcome {
    let folder = folder()?;
    let server = Server::start(folder.path())?;
    println!("{tables} tables, {} sockets", tables * TRIO.characters.len());
    Run::of(&server, tables, TRIO, Some(Duration::from_secs(2)), seconds).await?.print(&server, seconds)
}

pub async fn stored(tables: usize) -> Outcome {
    const CONNECTIONS: usize = 50;
    let (empty, full) = (folder()?, folder()?);
    let server = Server::start(full.path())?;
    let fill = async |_| -> Outcome {
        let mut http = Http::open(server.address).await?;
        for _ in 0..tables.div_ceil(CONNECTIONS) {
            timeout(GRACE, http.create(DUEL)).await??;
        }
        Ok(())
    };
    try_join_all((0..CONNECTIONS).map(fill)).await?;
    println!("peak memory while {tables} tables were made: {:.0} MB", server.peak_megabytes()?);
    drop((server, Server::start(empty.path())?));

    for (count, folder) in [(0, &empty), (tables, &full)] {
        let began = Instant::now();
        let server = Server::start(folder.path())?;
        Http::open(server.address).await?.send("/api/health", None, None).await?;
        let start = began.elapsed().as_secs_f64() * 1000.0;
        let run = Run::of(&server, 1, DUEL, None, 3).await?;
        println!("{count} stored tables: start {start:.0} ms, median move {:.2} ms", run.milliseconds(0.5));
    }
    Ok(())
}
