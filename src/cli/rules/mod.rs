//! `storytable rules`: a game's manual, pieces and rulings, as Markdown.

mod golden_ticket;
mod wicked;

use super::play::Board;
use super::roster::{BoardTask, with_board};
use super::{Failure, files};
use crate::engine::{Catalog, Present, builtin_edition, listed};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// golden-ticket or wicked
    game: String,
    /// An edition file, in place of the built-in edition
    #[arg(long, value_name = "FILE")]
    edition: Option<PathBuf>,
}

/// A game whose box can be listed.
pub trait Inventory: Present {
    /// Each `--option`, and what it does.
    const OPTIONS: &'static [(&'static str, &'static str)];

    /// The sizes of the decks, to hold against the box.
    fn totals(catalog: &Catalog<Self::Pieces>) -> String;

    /// Every character, card and space.
    fn lists(catalog: &Catalog<Self::Pieces>, edition: &Self::Edition) -> Vec<List>;
}

/// Pieces of one sort.
pub struct List {
    pub title: String,
    pub pieces: Vec<Piece>,
}

#[derive(PartialEq)]
pub struct Piece {
    pub name: String,
    pub text: String,
    /// The keys of its values that are not known to match the printed game.
    pub stand_in: Vec<String>,
}

impl Piece {
    /// Its stand-ins in words, if it has any.
    pub fn marks(&self) -> Option<String> {
        match &self.stand_in {
            marks if marks.iter().any(|mark| mark == "all") => Some("all of it".into()),
            marks => (!marks.is_empty()).then(|| listed(marks)),
        }
    }
}

/// "1 copy", "4 copies".
fn copies(count: u8) -> String {
    format!("{count} {}", if count == 1 { "copy" } else { "copies" })
}

pub fn run(args: Args) -> Result<(), Failure> {
    with_board(&args.game, &args)
}

impl BoardTask for &Args {
    fn run<G: Board>(self) -> Result<(), Failure> {
        let edition = match &self.edition {
            Some(path) => files::read_edition::<G>(path)?,
            None => builtin_edition::<G>(),
        };
        let mut out = BufWriter::new(io::stdout().lock());
        write_page::<G>(&G::catalog(&edition)?, &edition, &mut out)?;
        Ok(out.flush()?)
    }
}

fn write_page<G: Inventory>(
    catalog: &Catalog<G::Pieces>,
    edition: &G::Edition,
    out: &mut impl Write,
) -> io::Result<()> {
    let (fewest, most) = catalog.players;
    let players = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
    writeln!(out, "# {}\n", catalog.title)?;
    writeln!(out, "For {players} players. The “{}” edition has {}.", catalog.edition, G::totals(catalog))?;
    if let Some(stand_ins) = &catalog.stand_ins {
        writeln!(out, "\n> {stand_ins}")?;
    }
    for section in &catalog.manual {
        writeln!(out, "\n## {}\n\n{}", section.title, section.paragraphs.join("\n\n"))?;
    }
    for list in G::lists(catalog, edition) {
        writeln!(out, "\n## {}\n", list.title)?;
        for piece in &list.pieces {
            let marks = piece.marks().map(|marks| format!(" *Stand-in: {marks}.*"));
            writeln!(out, "- **{}.** {}{}", piece.name, piece.text, marks.unwrap_or_default())?;
        }
    }
    writeln!(out, "\n## Options\n\n| option | what it does |\n|---|---|")?;
    for (option, text) in G::OPTIONS {
        writeln!(out, "| `{option}` | {text} |")?;
    }
    writeln!(out, "\n## Rulings\n\nWhere the published rules leave a question open, this is how it is played here.\n")?;
    catalog.rulings.iter().try_for_each(|ruling| writeln!(out, "- {ruling}"))
}
