//! The engine's tests: each rule by name, the properties of every game, and bad input.

#[path = "../damage/mod.rs"]
mod damage;
mod facts;
mod golden_ticket;
mod input;
mod properties;
mod puzzles;
mod table;
mod wicked;
