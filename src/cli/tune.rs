//! `storytable tune`: the values that come nearest to an aim.

use super::experiment::{Flags, read_knob};
use super::house_rules::HouseRules;
use super::{CommandError, files};
use crate::engine::{Fault, edition_to_toml};
use crate::games::with_game;
use crate::lab::{Aim, Tuning};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
#[command(mut_arg("games", |games| games.default_value("20000").help("How many games measure the answer; the search plays ten times as many")))]
pub struct Args {
    /// golden-ticket or wicked
    game: String,
    /// An option or a number of the edition, and the values to try, as in allowance.mike=2..9; repeat it for several
    #[arg(long, value_name = "KEY=VALUES", required = true)]
    vary: Vec<String>,
    /// `even`, for the smallest gap between characters, or a win rate for the first bot, as in win_rate=0.5
    #[arg(long)]
    aim: String,
    /// Write the edition, with the values that were found
    #[arg(long, value_name = "FILE.toml")]
    out: Option<PathBuf>,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: Args) -> Result<ExitCode, CommandError> {
    let (plan, games) =
        (with_game!(&args.game, G => args.flags.plan::<G>(args.rules.setup::<G>()?)?)?, args.flags.games);
    let knobs = args.vary.iter().map(|vary| with_game!(&args.game, G => read_knob::<G>(&plan, vary))?);
    let aim: Aim = args.aim.parse().map_err(|fault: Fault| fault.under("--aim"))?;
    let tuning = Tuning::new(&plan, knobs.collect::<Result<_, _>>()?, aim)?;
    let experiment = args.flags.begin(args.out.as_deref())?;
    let (tuned, seconds) = experiment.play(Tuning::length(games), |progress| tuning.run(games, progress, || true));
    let tuned = tuned?;
    let finished = experiment.finish(&tuned, seconds, |viewer, progress| tuned.page(viewer, progress));
    if let Some(path) = &args.out {
        files::write(path, edition_to_toml(&tuned.edition)?)?;
    }
    finished
}
