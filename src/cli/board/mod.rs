//! Each game in a terminal: its table for `play`, and its pieces for `rules` and `edition check`.

mod golden_ticket;
mod wicked;

use crate::engine::{Catalog, Seat, listed};
use crate::learning::Learnable;

/// How a terminal shows a game. With the defaults it is played from its narration and its menus alone.
pub trait Board: Learnable {
    /// Each `--option`, and what it does.
    const OPTIONS: &'static [(&'static str, &'static str)] = &[];

    /// The table, in lines of at most [`WIDTH`](super::screen::WIDTH) columns.
    fn draw(_picture: &Picture<Self>) -> Vec<String> {
        Vec::new()
    }

    /// What to call a spot in a menu and what to say beside it, if the game has anything better than a move's label.
    fn caption(_picture: &Picture<Self>, _spot: &str) -> Option<Caption> {
        None
    }

    /// What an edition holds, such as "86 cards", to check against the box.
    fn totals(catalog: &Catalog<Self::Pieces>) -> String {
        format!("{} characters", catalog.characters.len())
    }

    /// Every character, card and space.
    fn lists(_catalog: &Catalog<Self::Pieces>, _edition: &Self::Edition) -> Vec<List> {
        Vec::new()
    }
}

/// All that a board is drawn from. None of it is hidden from the viewer.
pub struct Picture<'a, G: Board> {
    pub catalog: &'a Catalog<G::Pieces>,
    pub scene: &'a G::Scene,
    /// The kind of prompt.
    pub asking: &'a str,
    pub names: &'a [String],
    pub you: Option<Seat>,
}

pub struct Caption {
    pub name: String,
    pub note: String,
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
