//! Many games between bots, and what they add up to.
//!
//! ```
//! use storytable::bots::Bot;
//! use storytable::engine::Setup;
//! use storytable::games::GoldenTicket;
//! use storytable::lab::Simulation;
//!
//! let setup = Setup::new::<GoldenTicket>(&["violet", "mike"]);
//! let results = Simulation::<GoldenTicket>::new(&setup, &[Bot::Casual, Bot::Random], 1)?.run(100, || ());
//! assert!(results.bots[0].wins.mean > results.bots[1].wins.mean);
//! # Ok::<(), storytable::engine::Fault>(())
//! ```

mod simulation;
mod tally;

pub use simulation::Simulation;
pub use tally::{Estimate, Results, Standing};
