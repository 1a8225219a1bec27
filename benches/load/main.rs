//! The load generator: `cargo bench --bench load -- SCENARIO`. It starts its own server on loopback, and runs on Linux.

mod client;
mod kills;
mod scenarios;
mod server;

use clap::{Parser, Subcommand};
use std::path::PathBuf;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    scenario: Scenario,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true, global = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Scenario {
    /// Tables that move as fast as they can: moves for each second of server CPU
    Busy {
        #[arg(long, default_value_t = 50)]
        tables: usize,
        #[arg(long, default_value_t = 10)]
        seconds: u64,
        /// A build to measure in place of this one; repeat it to set several side by side
        #[arg(long)]
        binary: Vec<PathBuf>,
        /// A folder, such as benches/peers/boardgame-io, where `node load.js mem` prints another server's `perCpuS`
        #[arg(long)]
        peer: Option<PathBuf>,
    },
    /// Many tables of three that each move every 2 seconds: delay and memory
    Crowd {
        #[arg(long, default_value_t = 2000)]
        tables: usize,
        #[arg(long, default_value_t = 30)]
        seconds: u64,
    },
    /// The time to start and to move, with an empty database and with a full one
    Stored {
        #[arg(long, default_value_t = 100_000)]
        tables: usize,
    },
    /// Kills the server under load, and looks for every acknowledged move
    Kills {
        #[arg(long, default_value_t = 50)]
        times: usize,
    },
}

/// One thread, which leaves the others to the server.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome {
    match Cli::parse().scenario {
        Scenario::Busy { tables, seconds, binary, peer } => scenarios::busy(tables, seconds, binary, peer).await,
        Scenario::Crowd { tables, seconds } => scenarios::crowd(tables, seconds).await,
        Scenario::Stored { tables } => scenarios::stored(tables).await,
        Scenario::Kills { times } => kills::run(times).await,
    }
}
