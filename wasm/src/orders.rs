//! What the engine asks of the page. `web/src/site/orders.ts` has the same in TypeScript.

use serde::{Deserialize, Serialize};
use std::time::Duration;
use storytable::internal::Words;
use storytable::internal::hosting::{Change, Log, Place, TableId, to_json};

#[derive(Serialize)]
#[serde(tag = "to", rename_all = "kebab-case")]
pub enum Order {
    Reply {
        ticket: u64,
        status: u16,
        body: Option<String>,
    },
    /// Make the same request of a worker of its own, so that no game waits for it.
    Apart {
        ticket: u64,
        streams: bool,
    },
    /// Make the same request in other tabs that have the table, since it is not stored.
    Echo {
        ticket: u64,
        table: TableId,
    },
    Show {
        viewer: u64,
        snapshot: String,
    },
    Dismiss {
        viewer: u64,
        status: u16,
        error: Words,
    },
    Read {
        table: TableId,
        from: Place,
    },
    /// Add the row to the table's log, and resume the task with whether it was the first at its place.
    Store {
        table: TableId,
        row: StoredRow,
        task: u32,
    },
    /// Resume the task once the bots' weights are there. A request with this ticket, if any, waits for it.
    Search {
        task: u32,
        ticket: Option<u64>,
    },
    /// In place of any earlier one for the table. `after` is in milliseconds.
    Wake {
        table: TableId,
        after: f64,
    },
}

/// A change with its entries as JSON text, which is how the server stores them too.
#[derive(Serialize, Deserialize)]
pub struct StoredRow {
    version: Place,
    entries: String,
}

impl From<Change> for StoredRow {
    fn from(Change { place, entries }: Change) -> Self {
        StoredRow { version: place, entries: to_json(&entries) }
    }
}

/// Rows that cannot be read count as a damaged opening.
pub fn log(rows: &str, has_lost_changes: bool) -> Log {
    let damaged = |_| vec![StoredRow { version: Place(0), entries: String::new() }];
    let rows: Vec<StoredRow> = serde_json::from_str(rows).unwrap_or_else(damaged);
    let changes = rows.iter().map(|row| (Change::read(row.version, &row.entries), Duration::ZERO)).collect();
    Log { changes, has_lost_changes }
}
