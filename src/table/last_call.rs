//! The last call: a moment for people to move out of turn, before a bot's move ends the chance.

use crate::engine::{Kept, Seat, Words};
use serde::{Deserialize, Serialize};

/// How far it has got. It is forgotten at the next move.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum LastCall {
    #[default]
    NotGiven,
    /// In a slow game it waits for one person. In any other it is for all of them, and the table soon goes ahead.
    Open {
        notice: Words,
        awaited: Option<Seat>,
    },
    Answered,
}

/// Only a slow game stores these, since only there does a last call outlast the table's time in memory.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LastCallStep {
    #[serde(rename = "last-call")]
    Give {
        seat: Option<Seat>,
        notice: Kept,
    },
    GoAhead,
}

impl LastCall {
    pub(super) fn after(step: &LastCallStep) -> Self {
        match step {
            LastCallStep::Give { seat, notice } => LastCall::Open { notice: notice.0.clone(), awaited: *seat },
            LastCallStep::GoAhead => LastCall::Answered,
        }
    }

    pub fn notice(&self) -> Option<&Words> {
        if let LastCall::Open { notice, .. } = self { Some(notice) } else { None }
    }

    pub fn awaited(&self) -> Option<Seat> {
        if let LastCall::Open { awaited, .. } = *self { awaited } else { None }
    }
}
