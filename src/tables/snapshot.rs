//! What a table sends: a moment of the game, written out for one viewer at a time.

use super::Version;
use super::seating::{Player, Seating};
use crate::engine::{Present, Report, Seat, Voice};
use serde::Serialize;
use std::sync::Arc;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Snapshot<S> {
    pub version: Version,
    /// The viewer's seat; a spectator has none.
    pub seat: Option<Seat>,
    pub game: &'static str,
    pub seats: Vec<Sitter>,
    pub pace: u32,
    /// Whether play began from a record, whose owner may know the cards.
    pub from_record: bool,
    #[serde(flatten)]
    pub report: Report<S>,
    /// How many of the game's events come before `events`. It falls after an undo.
    pub log_from: usize,
    /// Who took a move back, if that is the latest change.
    pub undone_by: Option<Seat>,
    pub can_undo: bool,
    #[serde(flatten)]
    pub aside: Aside,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sitter {
    pub name: String,
    pub character: String,
    /// The bot's name; none for a person.
    pub bot: Option<String>,
}

/// What is going on around the game. It is never stored, and has no version.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Aside {
    /// Seats, and the spots that they are pointing at.
    pub points: Vec<(Seat, String)>,
    /// Shown while a bot gives people a moment before its move.
    pub last_call: Option<String>,
}

/// A table's game at one version, of whichever game it is.
pub trait Moment: Send + Sync {
    /// The snapshot as JSON.
    fn snapshot(&self, viewer: Option<Seat>, aside: &Aside) -> String;
}

/// What stays the same for a table's whole game.
pub(super) struct Fixtures<G> {
    pub rules: Arc<G>,
    pub seating: Arc<Seating>,
    pub names: Vec<String>,
    pub characters: Vec<String>,
    pub from_record: bool,
}

pub(super) struct MomentOf<G: Present> {
    pub fixtures: Arc<Fixtures<G>>,
    pub version: Version,
    pub state: G::State,
    pub events: Vec<G::Event>,
    pub log_from: usize,
    pub undone_by: Option<Seat>,
    pub may_undo: Option<Seat>,
}

impl<G: Present> Moment for MomentOf<G> {
    fn snapshot(&self, viewer: Option<Seat>, aside: &Aside) -> String {
        let Fixtures { rules, seating, names, characters, from_record } = &*self.fixtures;
        let may = |mover, to_act| viewer.is_some_and(|seat| seating.may(seat, mover, to_act));
        let sitters = seating.seats.iter().zip(characters).map(|(occupant, character)| Sitter {
            name: occupant.name.clone(),
            character: character.clone(),
            bot: match &occupant.player {
                Player::Bot(name) => Some(name.clone()),
                Player::Person(_) => None,
            },
        });
        to_json(&Snapshot {
            version: self.version,
            seat: viewer,
            game: G::ID,
            seats: sitters.collect(),
            pace: seating.pace,
            from_record: *from_record,
            report: Report::new(&**rules, &self.state, &self.events, Voice { names, you: viewer }, may),
            log_from: self.log_from,
            undone_by: self.undone_by,
            can_undo: viewer.is_some() && viewer == self.may_undo,
            aside: aside.clone(),
        })
    }
}

/// Our own types always serialise; a game whose scene does not gets an error in its place.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|error| serde_json::json!({"error": error.to_string()}).to_string())
}
