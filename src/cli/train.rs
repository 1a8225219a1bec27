//! `storytable train`: the network of `strong` and `expert`, made afresh by self-play.

use super::{CommandError, files};
use crate::bots::Playable;
use crate::engine::Fault;
use crate::games::with_game;
use indicatif::ProgressBar;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// golden-ticket or wicked
    game: String,
    /// Where to write the weights. The binary is built with those in weights/GAME.bin
    file: PathBuf,
    /// How many games to learn from [default: as many as the shipped network had]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The same seed gives the same weights, on any machine
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
}

pub fn run(Args { game, file, games, seed }: Args) -> Result<(), CommandError> {
    let trainer =
        with_game!(&game, G => G::TRAINER)?.ok_or_else(|| Fault::at("game", format!("{game} has no network")))?;
    // Found out now, and not after the minutes of training. What the file holds stays until then.
    files::check_writable(&file)?;
    let games = games.unwrap_or(trainer.games);
    let progress = ProgressBar::new(games.into());
    let weights = (trainer.train)(games, seed, &|played| progress.inc(played.into()))?;
    progress.finish_and_clear();
    files::write(&file, weights)
}
