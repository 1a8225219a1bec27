//! Many games between bots, and what they add up to.
//!
//! A [`Plan`] becomes a [`Simulation`], which plays numbered games into a [`Tally`] and reads that as [`Results`].
//! Ranges of games may be played anywhere, and their tallies merged in any order.
//! A [`Comparison`] plays the same deals under two plans, and gives their [`Differences`].
//! A [`Sweep`] does so for each value of a [`Knob`], and a [`Tuning`] searches the values of several for an [`Aim`].

pub(crate) mod changes;
mod comparison;
mod differences;
mod findings;
mod games;
pub(crate) mod grid;
mod knob;
pub(crate) mod measure;
mod options;
mod outline;
pub(crate) mod page;
mod plan;
mod policies;
mod progress;
mod results;
mod runner;
mod scorecard;
mod simulation;
pub(crate) mod spreadsheet;
mod statistics;
mod sweep;
mod tally;
mod tuning;

pub use comparison::Comparison;
pub use differences::Differences;
pub use knob::{Knob, MOST_VALUES};
pub use measure::Label;
pub use plan::Plan;
pub use progress::Progress;
pub use results::{BotResult, Difference, Distribution, Example, Finding, Results, Row, Verdict};
pub use simulation::Simulation;
pub use statistics::Estimate;
pub use sweep::{Sweep, Swept};
pub use tally::Tally;
pub use tuning::{Aim, Tuned, Tuning};
