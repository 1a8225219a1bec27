//! `storytable hint`: the move that a bot would make where a record stops, and why.

use super::{CommandError, files};
use crate::bots::{Bot, InfoSet, Playable};
use crate::coach::Hint;
use crate::engine::{Fault, Playthrough, Record, TableRules, Voice};
use crate::games::with_game;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// The bot to ask: random, casual, strong or expert
    #[arg(long, value_name = "NAME", default_value = "expert")]
    bot: String,
    /// The same seed gives the same hint
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// Print the hint as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    let bot = args.bot.parse().map_err(|fault: Fault| fault.under("--bot"))?;
    let record = files::read_record(&args.file)?;
    with_game!(&record.header.setup.game, G => hint::<G>(&args, &record, bot))?
}

fn hint<G: Playable + TableRules>(args: &Args, record: &Record, bot: Bot) -> Result<(), CommandError> {
    let game = Playthrough::<G>::replay(record).map_err(|fault| CommandError::in_file(&args.file, fault))?;
    let (rules, state) = (game.rules(), game.state());
    let Some(seat) = rules.to_act(state) else {
        let cause = "the game is over, so there is no move to hint at; cut the record short to ask about an \
                         earlier move";
        return Err(CommandError::in_file(&args.file, cause));
    };
    let names = game.names_in(record);
    let voice = Voice { names: &names, you: None };
    let hint = Hint::new(bot, InfoSet::of(&game, seat), &rules.bot_moves(state), voice, args.seed);
    let mut out = io::stdout().lock();
    if args.json {
        serde_json::to_writer(&mut out, &hint).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        let prompt = rules.prompt(&rules.view(state, Some(seat)), voice, false);
        writeln!(out, "{}.\n{}\nIn a record: {}", prompt.text, hint.text, hint.notation)?;
    }
    Ok(())
}
