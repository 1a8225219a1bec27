//! `storytable edition`: printing the built-in edition, filling one from a spreadsheet, and checking one.

use super::board::Board;
use super::{CommandError, files};
use crate::engine::{
    Fault, Game, builtin_edition, edition_from_toml, edition_to_toml, game_of_edition, locate, read_edition,
};
use crate::games::with_game;
use crate::sheets::{Sheet, Tabled};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Args {
    /// Print the built-in edition, as a start for your own
    Export {
        /// golden-ticket or wicked
        game: String,
    },
    /// Print an edition with the cards of a spreadsheet's rows in place of its own
    Import {
        /// golden-ticket or wicked
        game: String,
        /// The rows, as CSV or with tabs, or - for standard input
        file: PathBuf,
        /// The edition to put them in, if not the built-in one
        #[arg(long, value_name = "FILE")]
        edition: Option<PathBuf>,
    },
    /// Check an edition, and say which of its values are stand-ins
    Check {
        /// The edition, or - for standard input
        file: PathBuf,
        /// Print the edition as it was read, in the JSON that records and requests carry
        #[arg(long)]
        json: bool,
    },
}

pub fn run(args: Args) -> Result<(), CommandError> {
    match args {
        Args::Export { game } => Ok(io::stdout().write_all(with_game!(&game, G => G::EDITION)?.as_bytes())?),
        Args::Import { game, file, edition } => with_game!(&game, G => import::<G>(&file, edition.as_deref()))?,
        Args::Check { file, json } => {
            let text = files::read_text(&file)?;
            let in_file = |fault: Fault| files::in_edition(&file, &text, fault);
            let located = |fault: Fault| in_file(locate(fault.on_line(1), &text));
            let edition = edition_from_toml(&text).map_err(in_file)?;
            with_game!(game_of_edition(&edition).map_err(located)?, G => check::<G>(&file, &text, json))
                .map_err(located)?
        }
    }
}

/// Only the edition goes to standard output, and none does if any row cannot be placed.
fn import<G: Tabled>(file: &Path, into: Option<&Path>) -> Result<(), CommandError> {
    let old = into.map_or_else(|| Ok(builtin_edition::<G>()), files::read_edition::<G>)?;
    let sheet = Sheet::read::<G>(&old, &files::read_text(file)?).map_err(|fault| CommandError::in_file(file, fault))?;
    sheet.warnings.into_iter().for_each(|warning| files::warn(file, &Fault::new(warning)));
    let Some(edition) = sheet.edition else {
        let faults = Vec::from_iter(sheet.faults.into_iter().map(|fault| Fault::new(fault).to_string()));
        return Err(CommandError::in_file(file, faults.join("\n  ")));
    };
    for card in sheet.cards {
        let _ = writeln!(io::stderr(), "{}: {}", card.name, card.holds);
    }
    G::slips(&edition).iter().for_each(|slip| files::warn(file, slip));
    Ok(io::stdout().write_all(edition_to_toml(&edition)?.as_bytes())?)
}

fn check<G: Board>(file: &Path, text: &str, json: bool) -> Result<(), CommandError> {
    let in_file = |fault| files::in_edition(file, text, fault);
    let edition = read_edition::<G>(text).map_err(in_file)?;
    G::slips(&edition).into_iter().for_each(|slip| files::warn(file, &locate(slip, text)));
    let mut out = io::stdout().lock();
    if json {
        serde_json::to_writer(&mut out, &edition).map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    let catalog = G::catalog(&edition).map_err(in_file)?;
    writeln!(out, "“{}” is a playable edition of {}: {}.", catalog.edition, catalog.title, G::totals(&catalog))?;
    writeln!(out, "{}", catalog.stand_ins.clone().unwrap_or("No value is marked as a stand-in.".into()))?;
    for list in G::lists(&catalog, &edition) {
        let marked: Vec<_> = list.pieces.iter().filter_map(|piece| Some((piece, piece.marks()?))).collect();
        if !marked.is_empty() {
            writeln!(out, "\n{}", list.title)?;
        }
        for (piece, marks) in marked {
            writeln!(out, "  {}: {marks}", piece.name)?;
        }
    }
    Ok(())
}
