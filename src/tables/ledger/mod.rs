//! A table's game, as its log gives it: who made each move, what can be undone, and what is due next.

mod game;

use super::log::{Entry, Row};
use super::seating::{SeatChange, Seating};
use super::snapshot::Moment;
use super::{Refusal, Version};
use crate::bots::{Bot, Playable};
use crate::coach::Hint;
use crate::engine::{Playthrough, Preview, PromptKind, Record, Seat, TableRules};
use crate::games::with_game;
use game::LedgerOf;
use serde::Serialize;
use serde_json::Value;
use std::sync::Arc;

/// A table's game, of whichever game it is.
pub trait Ledger: Send {
    fn version(&self) -> Version;

    fn seating(&self) -> &Seating;

    /// Follows a change that is already stored. After a refusal the ledger is of no use.
    fn redo(&mut self, row: &Row) -> Result<(), Refusal>;

    /// Whether these moves, or an undo if there are none, are what `seat` did after `version`.
    fn repeats(&self, seat: Seat, version: Version, moves: &[String]) -> bool;

    /// Makes all of the moves or none, and gives the entries to store.
    fn play(&mut self, seat: Seat, moves: &[String], hand: Hand) -> Result<Vec<Entry>, Refusal>;

    /// Makes all of the seat changes or none, and gives the entries to store.
    fn reseat(&mut self, changes: Vec<SeatChange>) -> Result<Vec<Entry>, Refusal>;

    /// The opening of a new table for the same people, with these options changed.
    fn rematch(&self, options: Option<&Value>) -> Result<Entry, Refusal>;

    /// Takes back the seat's latest move, and gives the entry to store.
    fn undo(&mut self, seat: Seat) -> Result<Entry, Refusal>;

    /// The table now, with some of its events.
    fn moment(&self, events: Events) -> Arc<dyn Moment>;

    /// The move that the table itself has to make next, if any.
    fn due(&self) -> Option<Due>;

    /// The seat's [`Choices`] after a draft, as JSON.
    fn preview(&self, seat: Seat, draft: &[String]) -> Result<String, Refusal>;

    /// The work of finding the seat's best move after a draft, which is slow.
    fn hint(&self, seat: Seat, draft: &[String]) -> Result<Box<dyn FnOnce() -> Hint + Send>, Refusal>;

    /// The edition's catalogue, as JSON.
    fn catalog(&self) -> Result<String, Refusal>;

    fn record(&self) -> Result<String, Refusal>;
}

/// Who makes a seat's move.
#[derive(Clone, Copy, PartialEq)]
pub enum Hand {
    Person,
    Bot,
    /// The table, for a person who has only one answer.
    Automatic,
}

/// Which events a moment carries.
#[derive(Clone, Copy)]
pub enum Events {
    /// Those of the latest change.
    Latest,
    All,
}

/// A move that the table makes for a bot, or for a person who has only one answer.
pub struct Due {
    pub seat: Seat,
    pub stage: PromptKind,
    /// None for a person.
    pub bot: Option<Bot>,
    /// Finds the move, and the notice to give people first, if any. It may be slow.
    pub think: Box<dyn FnOnce() -> (String, Option<String>) + Send>,
}

/// The answer to a preview.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Choices<S> {
    pub version: Version,
    pub can_undo: bool,
    #[serde(flatten)]
    pub preview: Preview<S>,
}

/// Replays a table's log.
pub fn load(rows: &[Row]) -> Result<Box<dyn Ledger>, Refusal> {
    let (first, rest) = rows.split_first().ok_or(Refusal::NoSuchTable)?;
    let (Version(0), [Entry::Opening { seating, record }]) = (first.version, &first.entries[..]) else {
        return Err(damaged(Version(0)));
    };
    let mut ledger =
        with_game!(&seating.game, G => open::<G>(seating, record)).ok().flatten().ok_or(damaged(Version(0)))?;
    rest.iter().try_for_each(|row| ledger.redo(row))?;
    Ok(ledger)
}

/// It says no more than where, since the fault itself would name hidden cards.
fn damaged(version: Version) -> Refusal {
    Refusal::Damaged(format!("version {version} cannot be replayed"))
}

fn open<G: Playable + TableRules>(seating: &Seating, record: &str) -> Option<Box<dyn Ledger>> {
    let game = Playthrough::<G>::replay(&Record::parse(record).ok()?).ok()?;
    let fits = seating.seats.len() == game.setup().characters.len();
    fits.then(|| Box::new(LedgerOf::new(game, seating.clone())) as _)
}
