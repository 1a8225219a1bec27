//! The entries of a table's append-only log. Their JSON is a stored format.

use super::seating::{SeatChange, Seating};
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
    Opening {
        seating: Box<Seating>,
        record: String,
    },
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
    Undo {
        by: Seat,
        moves: usize,
    },
    Seats(SeatChange),
}

/// The entries of one change, which are stored together or not at all.
pub struct Row {
    /// The version of the first.
    pub version: Version,
    pub entries: Vec<Entry>,
}

impl Version {
    pub fn next(self) -> Version {
        Version(self.0 + 1)
    }
}
