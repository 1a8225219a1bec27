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
pub(crate) mod measure;
mod outline;
pub(crate) mod page;
mod plan;
mod progress;
mod results;
mod runner;
mod scorecard;
mod simulation;
mod spreadsheet;
mod statistics;
mod tally;

pub use comparison::Comparison;
pub use differences::Differences;
pub use measure::Label;
pub use plan::Plan;
pub use progress::Progress;
pub use results::{BotResult, Difference, Distribution, Example, Finding, Results, Row, Verdict};
pub use simulation::Simulation;
pub use statistics::Estimate;
pub use tally::Tally;
