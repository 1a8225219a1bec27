//! `storytable hint`: the move that a bot would make where a record stops, and why.

use super::{Failure, files};
use crate::bots::{Bot, GameTask, Playable, Sight, with_game};
use crate::engine::{Fault, Forecast, Playthrough, Random, Record, Seat, Voice};
use serde::Serialize;
use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// The bot to ask: random or casual
    #[arg(long, value_name = "NAME", default_value = "casual")]
    bot: String,
    /// Settles the bot's ties
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// Print the hint as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let bot = args.bot.parse().map_err(|fault: Fault| fault.under("--bot"))?;
    let record = files::read_record(&args.file)?;
    with_game(&record.header.setup.game, Question { args: &args, record: &record, bot })
        .map_err(|fault| Failure::in_file(&args.file, fault.on_line(record.line_number(0))))?
}

struct Question<'a> {
    args: &'a Args,
    record: &'a Record,
    bot: Bot,
}

impl GameTask for Question<'_> {
    type Output = Result<(), Failure>;

    fn run<G: Playable>(self) -> Self::Output {
        let Question { args, record, bot } = self;
        let game = Playthrough::<G>::replay(record).map_err(|fault| Failure::in_file(&args.file, fault))?;
        let (rules, state) = (&**game.rules(), game.state());
        let Some(seat) = rules.to_act(state) else {
            let cause = "the game is over, so there is no move to hint at; cut the record short to ask about an \
                         earlier move";
            return Err(Failure::in_file(&args.file, cause));
        };
        let names = record.header.names.clone().unwrap_or_else(|| game.names());
        let voice = Voice { names: &names, you: None };
        let hint = Hint::new(bot, rules, state, seat, &rules.legal_moves(state), voice, args.seed);
        let mut out = io::stdout().lock();
        if args.json {
            serde_json::to_writer(&mut out, &hint).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            let prompt = rules.prompt(&rules.view(state, Some(seat)), voice, false);
            writeln!(out, "{}.\n{hint}\nIn a record: {}", prompt.text, hint.notation)?;
        }
        Ok(())
    }
}

/// A bot's move, in words.
#[derive(Serialize)]
pub struct Hint {
    #[serde(rename = "move")]
    notation: String,
    seat: Seat,
    bot: &'static str,
    label: String,
    forecast: Forecast,
    /// A clause that follows "because".
    why: &'static str,
}

impl Hint {
    /// What `bot` would choose from `legal`, which is not empty, knowing only what `seat` knows.
    pub fn new<G: Playable>(
        bot: Bot,
        rules: &G,
        state: &G::State,
        seat: Seat,
        legal: &[G::Move],
        voice: Voice,
        seed: u64,
    ) -> Self {
        let (mv, why) = bot.advise(Sight::new(rules, state, seat), legal, &mut Random::seeded(seed));
        let view = rules.view(state, Some(seat));
        let (label, forecast) = (rules.describe(&view, mv, voice).1, rules.forecast(&view, mv, voice));
        Hint { notation: rules.write_move(mv), seat, bot: bot.name(), label, forecast, why }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.label.trim_end_matches('.'))?;
        if !self.forecast.gist.is_empty() {
            write!(f, " ({})", self.forecast.gist)?;
        }
        write!(f, ", because {}.", self.why)?;
        self.forecast.warning.iter().try_for_each(|warning| write!(f, " {warning}"))
    }
}
