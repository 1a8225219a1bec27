//! The command line: one file for each command.

mod failure;
mod files;
mod house_rules;
mod replay;
mod simulate;

use clap::{Parser, Subcommand};
use failure::Failure;
use std::process::ExitCode;

/// Two family board games, in your browser or your terminal.
#[derive(Parser)]
#[command(name = "storytable", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Tell a record's game in sentences
    Replay(replay::Args),
    /// Play many games between bots, and say how each did
    Simulate(simulate::Args),
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Replay(args) => replay::run(args),
        Command::Simulate(args) => simulate::run(args),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
