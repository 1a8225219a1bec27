//! What a page can ask with no table: catalogues, editions, replays, reviews and the lab. Every host answers with these.
//!
//! Each takes a request's body and gives the answer as JSON. None stores anything.

pub mod editions;
pub mod lab;
pub mod records;

use crate::engine::{Fault, TableRules, builtin_edition};
use crate::games::with_game;
use crate::table::to_json;

/// The catalogue of a game's built-in edition.
pub fn catalog(game: &str) -> Result<String, Fault> {
    with_game!(game, G => Ok(to_json(&G::catalog(&builtin_edition::<G>())?)))?
}
