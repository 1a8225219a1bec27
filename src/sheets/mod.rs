//! An edition's cards as a spreadsheet's rows, in both directions.

mod cells;
mod golden_ticket;
mod rows;
mod sheet;
mod wicked;

pub use sheet::{Sheet, Tabled, write};
