//! The games. Each has its edition, state, moves, rules, view and words.

pub mod golden_ticket;
mod names;
pub mod wicked;

pub use golden_ticket::GoldenTicket;
pub use wicked::Wicked;

use crate::engine::Fault;

/// The first of an edition's faults, once each. An editor has room for only so many.
fn distinct_faults(faults: impl Iterator<Item = Fault>) -> Vec<Fault> {
    const MOST: usize = 100;
    faults.take(MOST).fold(Vec::new(), |mut found, fault| {
        if !found.contains(&fault) {
            found.push(fault);
        }
        found
    })
}
