//! The command line: one file for each command.

mod backup;
mod board;
mod compare;
mod database;
mod destination;
mod edition;
mod error;
mod experiment;
mod figures;
mod files;
mod hint;
mod house_rules;
mod launch;
mod manual;
mod play;
mod prune;
mod puzzles;
mod replay;
mod review;
mod rules;
mod screen;
mod serve;
mod signals;
mod simulate;
mod train;
mod tune;

use crate::engine::printable;
use clap::{Parser, Subcommand};
use error::CommandError;
use std::process::ExitCode;

/// Two family board games, in your browser or your terminal.
#[derive(Parser)]
#[command(name = "storytable", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Serving, with no command")]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the browser table (the default)
    Serve(serve::Args),
    /// Play a game in the terminal, against or with bots
    Play(play::Args),
    /// Print a game's rules, with every card, as Markdown
    Rules(rules::Args),
    /// Tell a record's game in sentences
    Replay(replay::Args),
    /// Give the move that a bot would make where a record stops, and why
    Hint(hint::Args),
    /// Give a finished game's turning points, and each player's costliest moves
    Review(review::Args),
    /// Play many games between bots, and say what they show
    Simulate(simulate::Args),
    /// Play the same games under two editions or sets of options, and say what differs
    Compare(compare::Args),
    /// Search some values for those that even out the characters, or give a win rate
    Tune(tune::Args),
    /// Print or check an edition: the file of a game's card data
    #[command(subcommand)]
    Edition(edition::Args),
    /// Train the network of the strong and expert bots afresh
    Train(train::Args),
    /// Find and prove a path of puzzles afresh
    Puzzles(puzzles::Args),
    /// Copy every table to a new SQLite file; safe while serving
    Backup(backup::Args),
    /// Remove the tables that have not changed for some days; safe while serving
    Prune(prune::Args),
    /// Print a shell's script for completing these commands
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Write a man page for each command into a folder
    Man {
        /// The folder, such as ~/.local/share/man/man1
        #[arg(value_name = "DIR")]
        folder: std::path::PathBuf,
    },
}

/// Runs the command that the process was started with.
pub fn run() -> ExitCode {
    let Cli { command, serve } = parse();
    let outcome = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(args) => serve::run(args),
        Command::Play(args) => play::run(args),
        Command::Rules(args) => rules::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Hint(args) => hint::run(args),
        Command::Review(args) => review::run(args),
        Command::Train(args) => train::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Simulate(args) => return simulate::run(args).unwrap_or_else(CommandError::report),
        Command::Compare(args) => return compare::run(args).unwrap_or_else(CommandError::report),
        Command::Tune(args) => return tune::run(args).unwrap_or_else(CommandError::report),
        Command::Edition(args) => edition::run(args),
        Command::Backup(args) => backup::run(args),
        Command::Prune(args) => prune::run(args),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man { folder } => manual::pages(&folder),
    };
    outcome.map_or_else(CommandError::report, |()| ExitCode::SUCCESS)
}

/// Clap quotes a bad argument as it was typed, so its complaint is made from a copy that cannot drive the terminal.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let harmless = std::env::args_os().map(|arg| printable(&arg.to_string_lossy(), 300));
        Cli::try_parse_from(harmless).err().unwrap_or(error).exit()
    })
}
