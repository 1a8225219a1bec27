//! An exact, fast engine for two family board games, [`GoldenTicket`] and [`Wicked`], with bots and a simulator.
//!
//! ```
//! use storytable::{Bot, Playthrough, Random, Setup, Wicked};
//!
//! let mut luck = Random::seeded(1);
//! let mut game = Playthrough::<Wicked>::begin(&Setup::new::<Wicked>(&["elphaba", "glinda"]), &mut luck)?;
//! while let Some(mv) = Bot::Casual.pick(&game, &mut luck) {
//!     game.play(mv, &mut luck)?;
//! }
//! let again = Playthrough::<Wicked>::replay(&game.record())?;
//! assert_eq!(again.winners(), game.winners());
//! # Ok::<(), storytable::Fault>(())
//! ```
//!
//! | to | start at |
//! |---|---|
//! | play a game, or replay one | [`Setup`], [`Playthrough`], [`Record`] |
//! | ask a bot for a move | [`Bot`] |
//! | measure many games | [`Plan`], [`Simulation`] |
//! | search, or add a game of your own | [`Game`], [`Playable`], and `examples/pig.rs` |
//!
//! The default feature, `app`, builds the `storytable` command with its server and browser client, which needs
//! Node.js. A program that uses this library should turn it off with `default-features = false`.
//!
//! What these pages show keeps working in later releases. Whatever they hide may change, and so may the parts of the
//! built-in games' states, views, moves and events: read those through [`Playthrough::view`], [`Game::trace`] and
//! move notation. A seed gives the same game only within a release; a record does so in all.

#![warn(missing_docs)]

#[doc(hidden)]
mod api;
mod bots;
#[doc(hidden)]
mod coach;
mod engine;
mod games;
mod lab;
mod learning;
#[doc(hidden)]
mod puzzles;
#[doc(hidden)]
mod room;
mod sheets;
#[doc(hidden)]
mod table;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod server;
#[cfg(feature = "app")]
mod store;

pub use bots::{Bot, Playable};
pub use engine::{Chance, Fault, Game, Lot, Offers, Playthrough, Random, Record, Seat, Setup, Silent, Sink};
pub use games::{GoldenTicket, Wicked};
pub use lab::{BotResult, Estimate, Finding, Label, Plan, Results, Row, Simulation, Verdict};

/// For this project's own binary, Python package and tests. None of it is promised to stay.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "app")]
    pub use crate::cli::run;
    /// What a host of tables needs.
    pub mod hosting {
        pub use crate::{api::*, room::*, table::*};
    }
    pub mod puzzles {
        pub use crate::puzzles::*;
    }
    pub use crate::{bots::*, coach::*, engine::*, games::*, lab::*, learning::*};
}
