//! `storytable simulate`: many games between bots, as a table or as JSON.

use super::house_rules::{HouseRules, read_bots};
use super::{Failure, files};
use crate::bots::{Bot, GameTask, Playable, with_game};
use crate::engine::{MAX_MOVES, capitalised};
use crate::lab::{Estimate, Results, Simulation, Standing};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

const MAX_GAMES: i64 = 1_000_000_000;
const MAX_THREADS: i64 = 512;

#[derive(clap::Args)]
pub struct Args {
    /// golden-ticket or wicked
    game: String,
    /// A bot for each player: random or casual [default: casual for each character, or two]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    bots: Vec<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    games: u32,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_THREADS))]
    threads: Option<u32>,
    #[command(flatten)]
    rules: HouseRules,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    with_game(&args.game, &args)?
}

impl GameTask for &Args {
    type Output = Result<(), Failure>;

    fn run<G: Playable>(self) -> Self::Output {
        let mut bots = read_bots(&self.bots)?;
        if bots.is_empty() {
            let (fewest, most) = G::PLAYERS.into_inner();
            bots = vec![Bot::Casual; self.rules.characters.len().clamp(fewest, most)];
        }
        let simulation = Simulation::<G>::new(&self.rules.setup::<G>()?, &bots, self.seed)?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0) as usize).build();
        let pool = pool.map_err(|error| Failure::Message(format!("could not start so many --threads: {error}")))?;

        // Records come first, so that a folder that cannot be written is found at once.
        if let Some(folder) = &self.records {
            pool.install(|| write_records(&simulation, self.games, folder))?;
        }
        let progress = progress_bar("Playing", self.games);
        let began = Instant::now();
        let results = match progress.is_hidden() {
            true => pool.install(|| simulation.run(self.games, || ())),
            false => pool.install(|| simulation.run(self.games, || progress.inc(1))),
        };
        let seconds = began.elapsed().as_secs_f64();
        drop(progress);

        let text = match self.json {
            true => as_json::<G>(&results, self.seed, seconds).to_string(),
            false => as_table::<G>(&results, self.seed, seconds),
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

/// A bar on standard error, which shows only on a terminal and clears itself.
fn progress_bar(doing: &'static str, games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {bar:32} {human_pos} of {human_len}, {eta} left");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(games.into()).with_style(style).with_message(doing).with_finish(ProgressFinish::AndClear)
}

fn write_records<G: Playable>(simulation: &Simulation<G>, games: u32, folder: &Path) -> Result<(), Failure> {
    let made = fs::create_dir_all(folder);
    made.map_err(|error| Failure::in_file(folder, format_args!("could not be made a folder for --records: {error}")))?;
    let (progress, digits) = (progress_bar("Recording", games), games.to_string().len());
    (0..games).into_par_iter().try_for_each(|number| {
        let path = folder.join(format!("{}-{:0digits$}.jsonl", G::ID, number + 1));
        files::write_record(&path, &simulation.record(number)?)?;
        progress.inc(1);
        Ok(())
    })
}

fn as_json<G: Playable>(results: &Results, seed: u64, seconds: f64) -> Value {
    let bot = |standing: &Standing| {
        let Standing { bot, wins, share, ms_per_choice, .. } = standing;
        let mut entry = json!({"name": bot.name(), "win_rate": wins.mean, "win_rate_se": wins.error});
        if let (Some(prize), Some(share)) = (G::PRIZE, share) {
            entry[format!("{prize}_share")] = share.mean.into();
            entry[format!("{prize}_share_se")] = share.error.into();
        }
        entry["ms_per_choice"] = json!(ms_per_choice);
        entry
    };
    json!({
        "game": G::ID,
        "seed": seed,
        "games": results.games,
        "unfinished": results.unfinished,
        "moves": results.moves,
        "seconds": seconds,
        "bots": results.bots.iter().map(bot).collect::<Value>(),
    })
}

fn as_table<G: Playable>(results: &Results, seed: u64, seconds: f64) -> String {
    let figure = |estimate: Estimate, scale: f64, digits: usize, unit: &str| {
        let error = estimate.error.map(|error| format!(" ± {:.digits$}", error * scale));
        format!("{:.digits$}{unit}{}", estimate.mean * scale, error.unwrap_or_default())
    };
    let mut table = Table::new();
    let share = G::PRIZE.map(|prize| format!("{} share", capitalised(prize)));
    let header = [Some("Bot".into()), Some("Wins".into()), share, Some("ms a choice".into())];
    table.load_style(presets::UTF8_FULL_CONDENSED).set_header(header.into_iter().flatten());
    for standing in &results.bots {
        let row = [
            Some(standing.bot.to_string()),
            Some(figure(standing.wins, 100.0, 1, "%")),
            standing.share.map(|share| figure(share, 1.0, 3, "")),
            Some(format!("{:.5}", standing.ms_per_choice)),
        ];
        table.add_row(row.into_iter().flatten());
    }
    table.column_iter_mut().skip(1).for_each(|column| column.set_cell_alignment(CellAlignment::Right));

    let (games, moves) = (indicatif::HumanCount(results.games.into()), results.moves as f64);
    let mut lines = vec![
        format!("{}: {games} {}, seed {seed}", G::TITLE, if results.games == 1 { "game" } else { "games" }),
        table.to_string(),
        format!(
            "{:.0} moves a game, {:.1} million a second, {seconds:.2} s in all.{}",
            moves / f64::from(results.games),
            moves / seconds / 1e6,
            if results.games > 1 { " ± is one standard error." } else { "" },
        ),
    ];
    if results.unfinished > 0 {
        lines.push(format!("Stopped unfinished at {MAX_MOVES} moves, with no winner: {}.", results.unfinished));
    }
    lines.join("\n")
}
