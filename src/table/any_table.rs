//! What can be asked of a table, whichever game it holds.

use super::due::{Due, Thinker};
use super::log::{Change, Entry, Place, TableChange, Version};
use super::observation::{Observation, Observing};
use super::refusal::Refusal;
use super::seating::Seating;
use super::snapshot::{Events, Moment};
use crate::bots::Bot;
use crate::coach::Hint;
use crate::engine::{Random, Record, Seat, Wording, Words};
use serde::Deserialize;
use serde_json::Value;
use std::any::Any;
use std::sync::Arc;

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Submission {
    pub version: Version,
    #[serde(rename = "move")]
    pub notation: String,
    /// The rest of a drafted choice.
    #[serde(default)]
    pub then: Vec<String>,
}

/// The first moves of a choice of several steps, none of which has been made.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Draft {
    pub version: Option<Version>,
    #[serde(default)]
    pub draft: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Rematch {
    /// In place of the same options of the last game. A null unsets one.
    pub options: Option<Value>,
    /// Another game, for which the same people meet in a gathering.
    pub game: Option<String>,
    /// That game's edition, if not the built-in one.
    pub edition: Option<Value>,
    /// The seats that sit that game out, where it has too few for everyone.
    #[serde(default)]
    pub without: Vec<Seat>,
}

/// The entries to store: none if nothing was left to do. After a refusal nothing has changed.
pub(super) type Made = Result<Vec<Entry>, Refusal>;

/// A [`Table`](super::Table), of whichever game.
pub trait AnyTable: Any + Send {
    fn version(&self) -> Version;

    /// That of the log's latest entry.
    fn place(&self) -> Place;

    /// The version at which the question on the table was put. A change that leaves the game as it is, and the same
    /// player to answer, asks nothing new.
    fn asked_at(&self) -> Version;

    fn seating(&self) -> &Seating;

    /// Makes a person's moves, unless they have been made already.
    fn play(&mut self, seat: Seat, sent: &Submission, luck: &mut Random) -> Made;

    /// Takes back a person's latest move, unless that has been done already.
    fn undo(&mut self, seat: Seat, sent: Version) -> Made;

    /// Makes the move that is [due](AnyTable::due): a bot's, or an answer given for a person.
    fn play_due(&mut self, due: &Due, notation: &str, says: Option<Words>, luck: &mut Random) -> Made;

    fn change(&mut self, changes: Vec<TableChange>, luck: &mut Random) -> Made;

    /// Follows a change that is already stored. After a refusal the table is of no use.
    fn follow(&mut self, change: &Change) -> Result<(), Refusal>;

    /// Tells viewers that the store has lost this table's latest moves. It is not stored.
    fn note_going_back(&mut self);

    fn due(&self) -> Option<Due>;

    /// The work of finding the move of a bot that is due. `wanted` are the spots that people are pointing at.
    fn thinker(&self, seat: Seat, bot: Bot, wanted: Vec<String>, luck: Random) -> Thinker;

    /// The table now, with some of its events.
    fn moment(&self, events: Events) -> Arc<dyn Moment>;

    /// A seat's choices after a draft, as JSON.
    fn preview(&self, seat: Seat, draft: &Draft, wording: Wording) -> Result<String, Refusal>;

    /// The question that is put to a seat, for an agent.
    fn observe(&self, seat: Seat, asked: &Observing) -> Result<Observation, Refusal>;

    /// The work of finding a seat's best move after a draft, which is slow.
    fn hint(&self, seat: Seat, draft: &Draft) -> Result<Box<dyn FnOnce() -> Hint + Send>, Refusal>;

    /// The edition's catalogue, as JSON.
    fn catalog(&self, wording: Wording) -> Result<String, Refusal>;

    /// The game's record, secrets included.
    fn full_record(&self) -> Record;

    /// The game's record, unless it would give away a card.
    fn record(&self) -> Result<String, Refusal>;

    /// The opening of a new table for the same people, or for another game of a gathering.
    fn rematch(&self, next: &Rematch, luck: &mut Random) -> Result<Entry, Refusal>;
}
