//! `storytable compare`: the same games under two editions or sets of options, and which differences are real.

use super::CommandError;
use super::experiment::Flags;
use super::house_rules::HouseRules;
use crate::engine::Game;
use crate::games::with_game;
use crate::lab::{Comparison, Plan};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// golden-ticket or wicked
    game: String,
    /// Side A's edition file; given alone, it is side B's, and A has the built-in edition or --edition
    #[arg(value_name = "A.toml")]
    first: Option<PathBuf>,
    /// Side B's edition file
    #[arg(value_name = "B.toml", conflicts_with = "edition")]
    second: Option<PathBuf>,
    /// An option for side A alone, in place of --option's; repeat it for several
    #[arg(long, value_name = "KEY=VALUE")]
    option_a: Vec<String>,
    /// An option for side B alone
    #[arg(long, value_name = "KEY=VALUE")]
    option_b: Vec<String>,
    #[command(flatten)]
    rules: HouseRules,
    #[command(flatten)]
    flags: Flags,
    /// Another seed for side B, so that the sides share no luck
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed_b: Option<u64>,
}

pub fn run(args: Args) -> Result<ExitCode, CommandError> {
    let [a, b] = with_game!(&args.game, G => plans::<G>(&args))??;
    if args.first.is_none() && a == b {
        let fix = "give an edition file or two, or an option for one side, such as --option-b KEY=VALUE";
        return Err(CommandError::Message(format!("there is nothing to compare; {fix}")));
    }
    let comparison = Comparison::new(&a, &b)?;
    let experiment = args.flags.begin(None)?;
    let (differences, seconds) =
        experiment.play(args.flags.games, |progress| comparison.run(args.flags.games, progress));
    experiment.finish(&differences, seconds, |viewer, progress| comparison.page(&differences, viewer, progress))
}

fn plans<G: Game>(args: &Args) -> Result<[Plan; 2], CommandError> {
    let (first, second) = (args.first.as_deref(), args.second.as_deref());
    let (file_a, file_b) = if second.is_some() { (first, second) } else { (None, first) };
    let mut a = args.flags.plan::<G>(args.rules.varied::<G>(file_a, "--option-a", &args.option_a)?)?;
    let mut b = args.flags.plan::<G>(args.rules.varied::<G>(file_b, "--option-b", &args.option_b)?)?;
    // `--players all` means all that both editions can seat.
    a.players.retain(|players| b.players.contains(players));
    b.players.clone_from(&a.players);
    b.seed = args.seed_b.unwrap_or(a.seed);
    Ok([a, b])
}
