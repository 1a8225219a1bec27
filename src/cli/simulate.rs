//! `storytable simulate`: many games between bots, and what they show.

use super::experiment::{Flags, read_knob};
use super::house_rules::HouseRules;
use super::{CommandError, files};
use crate::games::with_game;
use crate::lab::{Progress, Simulation, Sweep, Tally};
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Args {
    /// golden-ticket or wicked
    game: String,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    flags: Flags,
    /// Run each value on the same deals: an option or a number of the edition, as in allowance.mike=1..8 or tickets=1,3
    #[arg(long, value_name = "KEY=VALUES", conflicts_with = "records")]
    vary: Option<String>,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode, CommandError> {
    let (plan, games) =
        (with_game!(&args.game, G => args.flags.plan::<G>(args.rules.setup::<G>()?)?)?, args.flags.games);
    if let Some(vary) = &args.vary {
        let sweep = Sweep::new(&plan, with_game!(&args.game, G => read_knob::<G>(&plan, vary))??)?;
        let experiment = args.flags.begin(None)?;
        let (swept, seconds) = experiment.play(sweep.length(games), |progress| sweep.run(games, progress));
        return experiment.finish(&swept, seconds, |_, _| Ok(swept.page()));
    }
    let (simulation, experiment) = (Simulation::new(&plan)?, args.flags.begin(None)?);
    let (tally, seconds) = match &args.records {
        Some(folder) => experiment.play(games, |progress| play_and_record(&simulation, &args, folder, progress)).0?,
        None => experiment.play(games, |progress| simulation.run(0..games, progress)),
    };
    let results = simulation.results(&tally)?;
    experiment.finish(&results, seconds, |viewer, progress| simulation.page_while(&results, viewer, progress))
}

/// Plays and records by turns, so that after Ctrl-C the folder holds the very games that were counted.
/// Gives the seconds spent on playing alone.
fn play_and_record(
    simulation: &Simulation,
    args: &Args,
    folder: &Path,
    progress: &Progress,
) -> Result<(Tally, f64), CommandError> {
    let made = fs::create_dir_all(folder);
    made.map_err(|error| {
        CommandError::in_file(folder, format_args!("could not be made a folder for --records: {error}"))
    })?;
    let (games, digits) = (args.flags.games, args.flags.games.to_string().len());
    let (mut tally, mut seconds) = (simulation.run(0..0, progress), 0.0);
    let mut batch = rayon::current_num_threads() as u32;
    while tally.games() < games && !progress.is_stopped() {
        let (began, first) = (Instant::now(), tally.games());
        tally.merge(&simulation.run(first..games.min(first + batch), progress))?;
        seconds += began.elapsed().as_secs_f64();
        (first..tally.games()).into_par_iter().try_for_each(|number| {
            let path = folder.join(format!("{}-{:0digits$}.jsonl", args.game, number + 1));
            files::write_record(&path, &simulation.record(number)?)
        })?;
        if began.elapsed() < Duration::from_millis(200) {
            batch *= 2;
        }
    }
    Ok((tally, seconds))
}
