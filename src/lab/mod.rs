//! Many games between bots, and what they add up to.
//!
//! A [`Plan`] becomes a [`Simulation`], which plays numbered games into a [`Tally`] and reads that as [`Results`].
//!
//! ```
//! use storytable::bots::Bot;
//! use storytable::engine::Setup;
//! use storytable::lab::{Plan, Progress, Simulation};
//!
//! let setup = Setup { game: "golden-ticket".into(), ..Setup::default() };
//! let simulation = Simulation::new(&Plan::new(setup, &[Bot::Casual, Bot::Random]))?;
//!
//! // Ranges of games may be played anywhere, and merged in any order.
//! let mut tally = simulation.run(0..30, &Progress::default());
//! tally.merge(&simulation.run(30..50, &Progress::default()))?;
//!
//! let results = simulation.results(&tally)?;
//! assert!(results.bots[0].wins.mean > results.bots[1].wins.mean);
//! assert!(simulation.page(&results, "http://127.0.0.1:4747")?.contains("the casual bot is worth"));
//! # Ok::<(), storytable::engine::Fault>(())
//! ```
//!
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
pub use results::{Distribution, Example, Results, Row, Standing};
pub use simulation::Simulation;
pub use statistics::Estimate;
pub use tally::Tally;
