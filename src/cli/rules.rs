//! `storytable rules`: a game's manual, pieces and rulings, as Markdown.

use super::board::Board;
use super::{CommandError, files};
use crate::engine::{Catalog, builtin_edition};
use crate::games::with_game;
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

pub fn run(args: Args) -> Result<(), CommandError> {
    with_game!(&args.game, G => print::<G>(&args))?
}

fn print<G: Board>(args: &Args) -> Result<(), CommandError> {
    let edition = match &args.edition {
        Some(path) => files::read_edition::<G>(path)?,
        None => builtin_edition::<G>(),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    write_page::<G>(&G::catalog(&edition)?, &edition, &mut out)?;
    Ok(out.flush()?)
}

fn write_page<G: Board>(catalog: &Catalog<G::Pieces>, edition: &G::Edition, out: &mut impl Write) -> io::Result<()> {
    let (fewest, most) = catalog.players;
    let players = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
    writeln!(out, "# {}\n", catalog.title)?;
    writeln!(out, "For {players} players. The “{}” edition has {}.", plain(&catalog.edition), G::totals(catalog))?;
    if let Some(stand_ins) = &catalog.stand_ins {
        writeln!(out, "\n> {}", plain(&stand_ins.to_string()))?;
    }
    for section in &catalog.manual {
        writeln!(
            out,
            "\n## {}\n\n{}",
            section.title,
            Vec::from_iter(section.paragraphs.iter().map(ToString::to_string)).join("\n\n")
        )?;
    }
    for list in G::lists(catalog, edition) {
        writeln!(out, "\n## {}\n", list.title)?;
        for piece in &list.pieces {
            let marks = piece.marks().map(|marks| format!(" *Stand-in: {}.*", plain(&marks)));
            writeln!(out, "- **{}.** {}{}", plain(&piece.name), plain(&piece.text), marks.unwrap_or_default())?;
        }
    }
    writeln!(out, "\n## Options\n\n| option | what it does |\n|---|---|")?;
    for (option, text) in G::OPTIONS {
        writeln!(out, "| `{option}` | {text} |")?;
    }
    writeln!(out, "\n## Rulings\n\nWhere the published rules leave a question open, this is how it is played here.\n")?;
    catalog.rulings.iter().try_for_each(|ruling| writeln!(out, "- {ruling}"))
}

/// An edition's own words, so that Markdown shows them as they are.
fn plain(text: &str) -> String {
    let escaped = |c| r"\`*_[]<>&~|".contains(c).then_some('\\').into_iter().chain([c]);
    text.chars().flat_map(escaped).collect()
}
