//! `storytable puzzles`: a path of puzzles, found afresh in games between bots.

use super::{CommandError, files};
use crate::games::with_game;
use crate::puzzles::{Search, find};
use crate::table::to_json;
use indicatif::ProgressBar;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// golden-ticket or wicked
    game: String,
    /// Where to write them. The binary is built with those in puzzles/GAME.jsonl
    file: PathBuf,
    /// How many games to look through
    #[arg(long, value_name = "N", default_value_t = 3000, allow_negative_numbers = true)]
    games: u64,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// Puzzles to leave out, such as dull ones
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    without: Vec<String>,
}

pub fn run(Args { game, file, games, seed, without }: Args) -> Result<(), CommandError> {
    files::check_writable(&file)?;
    let bar = ProgressBar::new(games);
    let search = Search { games, seed, without: &without, progress: &|| bar.inc(1) };
    let puzzles = with_game!(&game, G => find::<G>(&search))?;
    bar.finish_and_clear();
    files::write(&file, puzzles?.iter().map(|puzzle| to_json(puzzle) + "\n").collect::<String>())
}
