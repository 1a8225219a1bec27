//! `storytable replay`: a record's game in sentences, or as a trace.

use super::{CommandError, files};
use crate::engine::{Playthrough, Record, Seat, TableRules, Voice, quoted};
use crate::games::with_game;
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

pub fn run(args: Args) -> Result<(), CommandError> {
    let record = files::read_record(&args.file)?;
    with_game!(&record.header.setup.game, G => replay::<G>(&args, &record))?
}

/// Who the game is shown to.
#[derive(Clone, Copy)]
enum ShownTo {
    AllSeeing,
    Viewer(Option<Seat>),
}

fn replay<G: TableRules>(args: &Args, record: &Record) -> Result<(), CommandError> {
    let in_file = |fault| CommandError::in_file(&args.file, fault);
    let mut game = Playthrough::<G>::open(record).map_err(in_file)?;
    let shown_to = match args.seat.as_deref() {
        None => ShownTo::AllSeeing,
        Some("spectator") => ShownTo::Viewer(None),
        Some(word) => ShownTo::Viewer(Some(Seat::parse(word, game.rules().players()).map_err(|_| {
            let last = game.rules().players() - 1;
            CommandError::Message(format!(
                "--seat takes a number from 0 to {last}, or `spectator`, not {}",
                quoted(word)
            ))
        })?)),
    };
    let names = game.names_in(record);
    let mut out = BufWriter::new(io::stdout().lock());
    loop {
        if args.trace {
            trace(&game, &names, shown_to, &mut out)?;
        } else {
            narrate(&game, &names, shown_to, &mut out)?;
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

fn trace<G: TableRules>(
    game: &Playthrough<G>,
    names: &[String],
    shown_to: ShownTo,
    out: &mut impl Write,
) -> io::Result<()> {
    match shown_to {
        ShownTo::Viewer(you) => serde_json::to_writer(&mut *out, &game.report(Voice { names, you }))?,
        ShownTo::AllSeeing => serde_json::to_writer(&mut *out, &game.trace())?,
    }
    writeln!(out)
}

fn narrate<G: TableRules>(
    game: &Playthrough<G>,
    names: &[String],
    shown_to: ShownTo,
    out: &mut impl Write,
) -> io::Result<()> {
    for &event in game.events(game.len()) {
        let told = match shown_to {
            ShownTo::AllSeeing => game.rules().tell(event, Voice { names, you: None }),
            ShownTo::Viewer(you) => game.rules().tell(G::narrow(event, you), Voice { names, you }),
        };
        writeln!(out, "{}{}", if told.kind == "turn" { "\n" } else { "  " }, told.text)?;
    }
    Ok(())
}
