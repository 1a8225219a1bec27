//! What all games share: the [`Game`] trait, seats, chance, records and the shape of what is shown.

mod bits;
mod chance;
mod fault;
mod game;
mod moves;
mod outcomes;
mod pile;
mod playthrough;
mod present;
mod preview;
mod reading;
mod record;
mod report;
mod seat;
mod setup;
mod voice;

pub use chance::{Chance, Fixed, Lot, Random};
pub use fault::Fault;
pub use game::{Game, Mover, Silent, Sink, Stage};
pub use moves::{MAX_LEGAL, Moves, Offers};
pub use pile::{Kind, Pile};
pub use playthrough::Playthrough;
pub use present::{Catalog, Character, Choice, Forecast, Motion, Obstacle, Pick, Present, Prompt, Section, Then, Told};
pub use preview::{Preview, preview};
pub use reading::{MAX_FILE_BYTES, decode, edition_from_toml, game_of_edition};
pub use record::{Header, Line, MAX_MOVES, Outcome, Record};
pub use report::Report;
pub use seat::{MAX_SEATS, Seat};
pub use setup::{Setup, builtin_edition, read_edition};
pub use voice::Voice;

pub(crate) use bits::Ones;
pub(crate) use fault::{misread, printable, quoted, unknown};
pub(crate) use pile::Counts;
pub(crate) use reading::{check_marks, check_text, from_json, unnamed, within};
pub(crate) use voice::{capitalised, counted, listed};
