//! An exact, fast engine for two family board games, with bots, a lab and a browser table.
//!
//! ```
//! use storytable::engine::{Game, Playthrough, Random, Setup};
//! use storytable::games::Wicked;
//!
//! let mut luck = Random::seeded(1);
//! let mut game = Playthrough::<Wicked>::begin(&Setup::new::<Wicked>(&["elphaba", "glinda"]), &mut luck)?;
//! while let Some(&first) = game.rules().legal_moves(game.state()).first() {
//!     game.play(first, &mut luck)?;
//! }
//! let again = Playthrough::<Wicked>::replay(&game.record())?;
//! assert_eq!(again.state(), game.state());
//! # Ok::<(), storytable::engine::Fault>(())
//! ```

pub mod bots;
pub mod engine;
pub mod games;
pub mod lab;
#[doc(hidden)]
pub mod learning;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
mod coach;
#[cfg(feature = "app")]
mod server;
#[cfg(feature = "app")]
mod tables;
