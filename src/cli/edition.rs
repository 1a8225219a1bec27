//! `storytable edition`: printing the built-in edition, and checking an edited one.

use super::play::Board;
use super::roster::{BoardTask, with_board};
use super::{Failure, files};
use crate::bots::{Coached, GAMES, GameTask, with_game};
use crate::engine::{Fault, edition_from_toml, game_of_edition, locate, read_edition, unknown};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Subcommand)]
pub enum Args {
    /// Print the built-in edition, as a start for your own
    Export {
        /// golden-ticket or wicked
        game: String,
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

pub fn run(args: Args) -> Result<(), Failure> {
    match args {
        Args::Export { game } => Ok(io::stdout().write_all(with_game(&game, BuiltIn)?.as_bytes())?),
        Args::Check { file, json } => {
            let text = files::read_text(&file)?;
            let game = game_of(&text).map_err(|fault| files::in_edition(&file, &text, fault))?;
            with_board(&game, Check { file: &file, text: &text, json })
        }
    }
}

struct BuiltIn;

impl GameTask for BuiltIn {
    type Output = &'static str;

    fn run<G: Coached>(self) -> &'static str {
        G::EDITION
    }
}

/// The id of the known game that an edition names.
fn game_of(text: &str) -> Result<String, Fault> {
    let fault = match game_of_edition(&edition_from_toml(text)?) {
        Ok(game) if GAMES.contains(&game) => return Ok(game.into()),
        Ok(game) => Fault::at("game", unknown("game", game, GAMES.iter().copied())),
        Err(fault) => fault,
    };
    Err(locate(fault.on_line(1), text))
}

struct Check<'a> {
    file: &'a Path,
    text: &'a str,
    json: bool,
}

impl BoardTask for Check<'_> {
    fn run<G: Board>(self) -> Result<(), Failure> {
        let in_file = |fault| files::in_edition(self.file, self.text, fault);
        let edition = read_edition::<G>(self.text).map_err(in_file)?;
        let mut out = io::stdout().lock();
        if self.json {
            serde_json::to_writer(&mut out, &edition).map_err(io::Error::from)?;
            return Ok(writeln!(out)?);
        }
        let catalog = G::catalog(&edition).map_err(in_file)?;
        writeln!(out, "“{}” is a playable edition of {}: {}.", catalog.edition, catalog.title, G::totals(&catalog))?;
        writeln!(out, "{}", catalog.stand_ins.as_deref().unwrap_or("No value is marked as a stand-in."))?;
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
}
