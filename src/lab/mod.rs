//! Many games between bots, and what they add up to.
//!
//! A [`Plan`] becomes a [`Simulation`], which plays numbered games into a [`Tally`] and reads that as [`Results`].
//! Ranges of games may be played anywhere, and their tallies merged in any order.
//! A [`Comparison`] plays the same deals under two plans, and gives their [`Differences`].

mod changes;
mod comparison;
mod differences;
mod findings;
mod games;
pub(crate) mod grid;
mod layout;
pub(crate) mod measure;
pub(crate) mod page;
mod plan;
mod progress;
mod results;
mod simulation;
mod spreadsheet;
mod statistics;
mod table;
mod tally;

pub use comparison::Comparison;
pub use differences::{Difference, Differences};
pub use findings::{Finding, Verdict};
pub use measure::Label;
pub use plan::Plan;
pub use progress::Progress;
pub use results::{BotResult, Distribution, Example, Results, Row};
pub use simulation::Simulation;
pub use statistics::Estimate;
pub use tally::Tally;
