//! The engine's tests, through its public API: each rule by name, the properties of every game, and bad input.

mod facts;
mod golden_ticket;
mod input;
mod properties;
mod table;
mod wicked;
