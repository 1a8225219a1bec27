//! Making a table again from its whole log.

use crate::table::{AnyTable, Change, Refusal, Version, load};
use std::time::Duration;

/// The end of a table's log, or all of it.
#[derive(Default)]
pub struct Log {
    /// Each with how long ago it was stored.
    pub changes: Vec<(Change, Duration)>,
    /// Whether changes that were once acknowledged are known to be gone.
    pub has_lost_changes: bool,
}

/// A table at the version that its viewers know.
pub(super) struct Replayed {
    pub table: Box<dyn AnyTable>,
    /// How long its question has waited.
    pub waited: Duration,
    /// The changes that viewers have yet to be told.
    pub rest: Log,
}

impl Log {
    pub(super) fn is_whole(&self) -> bool {
        self.changes.first().is_some_and(|(change, _)| change.version == Version(0))
    }

    /// Up to the version that viewers were `told`, or to the end if they have been told none.
    pub(super) fn replay(mut self, told: Option<Version>) -> Result<Replayed, Refusal> {
        let known = self.changes.partition_point(|(change, _)| told.is_none_or(|told| change.version <= told));
        let (changes, ages): (Vec<Change>, Vec<Duration>) = self.changes.drain(..known).unzip();
        let mut table = load(&changes)?;
        // The store has gone back in time, as after a restore or a failover.
        self.has_lost_changes |= told.is_some_and(|told| table.version() != told);
        if self.has_lost_changes {
            table.note_going_back();
        }
        let asked = changes.iter().rposition(|change| change.version <= table.asked_at());
        Ok(Replayed { waited: asked.map_or(Duration::ZERO, |at| ages[at]), table, rest: self })
    }
}
