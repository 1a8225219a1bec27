//! `storytable replay`: a record's game in sentences, or as a trace.

use super::{Failure, files};
use crate::bots::{Coached, GameTask, with_game};
use crate::engine::{Playthrough, Record, Seat, Voice, quoted};
use serde_json::json;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The record, or - for standard input
    file: PathBuf,
    /// Print a JSON line for each line of the record: who is to act, the legal moves and the state
    #[arg(long)]
    trace: bool,
    /// Show only what this seat is told: a number from 0, or `spectator`
    #[arg(long, value_name = "N")]
    seat: Option<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let record = files::read_record(&args.file)?;
    with_game(&record.header.setup.game, Replay { args: &args, record: &record })
        .map_err(|fault| Failure::in_file(&args.file, fault.on_line(record.line_number(0))))?
}

struct Replay<'a> {
    args: &'a Args,
    record: &'a Record,
}

/// Who the game is shown to.
#[derive(Clone, Copy)]
enum Audience {
    AllSeeing,
    Viewer(Option<Seat>),
}

impl GameTask for Replay<'_> {
    type Output = Result<(), Failure>;

    fn run<G: Coached>(self) -> Self::Output {
        let Replay { args, record } = self;
        let in_file = |fault| Failure::in_file(&args.file, fault);
        let mut game = Playthrough::<G>::open(record).map_err(in_file)?;
        let audience = match args.seat.as_deref() {
            None => Audience::AllSeeing,
            Some("spectator") => Audience::Viewer(None),
            Some(word) => Audience::Viewer(Some(Seat::parse(word, game.rules().players()).map_err(|_| {
                let last = game.rules().players() - 1;
                Failure::Message(format!(
                    "--seat takes a number from 0 to {last}, or `spectator`, not {}",
                    quoted(word)
                ))
            })?)),
        };
        let names = game.names_in(record);
        let mut out = BufWriter::new(io::stdout().lock());
        loop {
            if args.trace {
                trace(&game, &names, audience, &mut out)?;
            } else {
                narrate(&game, &names, audience, &mut out)?;
            }
            if !game.advance(record).map_err(in_file)? {
                break;
            }
        }
        if !args.trace && game.to_act().is_some() {
            let prompt = game.report(Voice { names: &names, you: None }).prompt;
            writeln!(out, "\nThe record stops here. {}.", prompt.text)?;
        }
        Ok(out.flush()?)
    }
}

fn trace<G: Coached>(
    game: &Playthrough<G>,
    names: &[String],
    audience: Audience,
    out: &mut impl Write,
) -> io::Result<()> {
    let (rules, state) = (game.rules(), game.state());
    match audience {
        Audience::Viewer(you) => serde_json::to_writer(&mut *out, &game.report(Voice { names, you }))?,
        Audience::AllSeeing => {
            let legal: Vec<String> = rules.legal_moves(state).into_iter().map(|mv| rules.write_move(mv)).collect();
            let (to_act, winners, state) = (rules.to_act(state), rules.winners(state), rules.trace(state));
            serde_json::to_writer(
                &mut *out,
                &json!({"to_act": to_act, "legal": legal, "winners": winners, "state": state}),
            )?;
        }
    }
    writeln!(out)
}

fn narrate<G: Coached>(
    game: &Playthrough<G>,
    names: &[String],
    audience: Audience,
    out: &mut impl Write,
) -> io::Result<()> {
    for &event in game.events(game.len()) {
        let told = match audience {
            Audience::AllSeeing => game.rules().tell(event, Voice { names, you: None }),
            Audience::Viewer(you) => game.rules().tell(G::narrow(event, you), Voice { names, you }),
        };
        writeln!(out, "{}{}", if told.kind == "turn" { "\n" } else { "  " }, told.text)?;
    }
    Ok(())
}
