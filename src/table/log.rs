//! The entries of a table's append-only log. Their JSON is a stored format.

use super::last_call::LastCallStep;
use super::seat_change::SeatChange;
use super::seating::Seating;
use super::settings::SettingChange;
use crate::engine::{RecordLine, Seat};
use serde::{Deserialize, Serialize};

/// The number of a table's latest entry. The opening is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Version(#[cfg_attr(test, ts(type = "number"))] pub u64);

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
        says: Option<String>,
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
    /// The version of the first.
    pub version: Version,
    pub entries: Vec<Entry>,
}

impl Change {
    pub fn opening(opening: Entry) -> Self {
        Change { version: Version(0), entries: vec![opening] }
    }

    /// From its entries' stored JSON. If that cannot be read it has none, which a table refuses by its version.
    pub fn read(version: Version, entries: &str) -> Self {
        Change { version, entries: serde_json::from_str(entries).unwrap_or_default() }
    }
}

impl Version {
    pub fn next(self) -> Version {
        Version(self.0 + 1)
    }
}
