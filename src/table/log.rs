//! The entries of a table's append-only log. Their JSON is a stored format.

use super::last_call::LastCallStep;
use super::seat_change::SeatChange;
use super::seating::Seating;
use super::settings::SettingChange;
use crate::engine::{Kept, RecordLine, Seat};
use serde::{Deserialize, Serialize};

/// How many moves, undos and other changes a table has had, leaving out those that are one seat's secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Version(#[cfg_attr(test, ts(type = "number"))] pub u64);

/// Where an entry stands in its log. The opening is 0. No viewer is told it, since it counts secret entries too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place(pub u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// The table as it was laid. The record is a header, with moves too if the table began from a record.
    Opening { seating: Box<Seating>, record: String },
    /// `follows` ties a move to the one before, so that undo takes back both: it was sent along with it, or was automatic.
    Move {
        by: Seat,
        line: RecordLine,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        follows: bool,
        /// What a bot said as it moved.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        says: Option<Kept>,
    },
    /// Takes back this many moves.
    Undo { by: Seat, moves: usize },
    #[serde(rename = "seats")]
    Table(TableChange),
}

/// A change to the table around the game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum TableChange {
    Seats(SeatChange),
    Setting(SettingChange),
    LastCall(LastCallStep),
}

/// Entries that are stored together or not at all.
#[derive(Clone)]
pub struct Change {
    /// That of the first.
    pub place: Place,
    pub entries: Vec<Entry>,
}

impl Entry {
    /// Whether it is kept out of the version. If a rival could count changes of standing answers, then none would mean
    /// that a seat still accepts all that it can, and so that it declines only for want of a card.
    pub fn is_secret(&self) -> bool {
        matches!(self, Entry::Table(TableChange::Setting(SettingChange::Standing { declines: Some(_), .. })))
    }
}

impl Change {
    pub fn opening(opening: Entry) -> Self {
        Change { place: Place(0), entries: vec![opening] }
    }

    /// From its entries' stored JSON. If that cannot be read it has none, which a table refuses by its place.
    pub fn read(place: Place, entries: &str) -> Self {
        Change { place, entries: serde_json::from_str(entries).unwrap_or_default() }
    }
}

impl Place {
    pub fn next(self) -> Place {
        Place(self.0 + 1)
    }
}
