//! The games. Each has its edition, state, moves, rules, view and words.

pub mod golden_ticket;
pub mod wicked;

pub use golden_ticket::GoldenTicket;
pub use wicked::Wicked;
