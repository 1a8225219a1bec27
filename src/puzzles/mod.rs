//! Puzzles: one turn of a real game, with a goal that is proved to be the best that can be done.

mod finding;
mod golden_ticket;
mod lines;
mod puzzle;
mod showing;
mod wicked;

pub use finding::{Search, find, prove};
pub use puzzle::{Puzzle, Puzzling};
pub use showing::{Attempt, PuzzleFrame, PuzzlePath, frame, path};
