//! Making a table again from its whole log.

use crate::table::{AnyTable, Change, Place, Refusal, Version, load};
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
        self.changes.first().is_some_and(|(change, _)| change.place == Place(0))
    }

    /// Up to the place that viewers were `told`, or to the end if they have been told none.
    pub(super) fn replay(mut self, told: Option<Place>) -> Result<Replayed, Refusal> {
        let known = self.changes.partition_point(|(change, _)| told.is_none_or(|told| change.place <= told));
        let (changes, ages): (Vec<Change>, Vec<Duration>) = self.changes.drain(..known).unzip();
        let mut table = load(&changes)?;
        // The store has gone back in time, as after a restore or a failover.
        self.has_lost_changes |= told.is_some_and(|told| table.place() != told);
        if self.has_lost_changes {
            table.note_going_back();
        }
        let mut version = Version(0);
        let asked = changes.iter().skip(1).take_while(|change| {
            let is_asked = version >= table.asked_at();
            version.0 += change.entries.iter().filter(|entry| !entry.is_secret()).count() as u64;
            !is_asked
        });
        let waited = ages[asked.count()];
        Ok(Replayed { waited, table, rest: self })
    }
}
