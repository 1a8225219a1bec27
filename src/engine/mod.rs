//! What all games share: the [`Game`] trait, seats, chance, records and the shape of what is shown.

mod bits;
mod chance;
mod edition;
mod fault;
mod game;
pub mod link;
mod mover;
mod moves;
mod names;
mod outcomes;
mod pile;
mod playthrough;
mod present;
mod preview;
mod prose;
mod reading;
mod record;
mod report;
mod seat;
mod setup;
mod table_rules;
mod text;
mod voice;
mod words;

pub use chance::{Chance, Lot, NoLuck, Random};
pub use edition::{
    builtin_edition, checked_edition, edition_from_toml, edition_to_toml, game_of_edition, locate, read_edition,
};
pub use fault::Fault;
pub use game::{Game, Silent, Sink};
pub use mover::Mover;
pub use moves::{Moves, Offers};
pub use names::shown_names;
pub use pile::{Kind, Pile};
pub use playthrough::Playthrough;
pub use present::{
    Catalog, Character, Choice, Forecast, Motion, Obstacle, Pick, Prompt, Ready, Recap, Section, Then, Told,
};
pub use preview::{Preview, after_draft, allowed, is_asked, menu, preview, shows_another};
pub use reading::{from_json, parse_json, with_key};
pub use record::{Header, MAX_MOVES, Outcome, PERSON, Record, RecordLine};
pub use report::Report;
pub use seat::{MAX_SEATS, Seat};
pub use setup::Setup;
pub use table_rules::{PromptKind, StandingAnswer, TableRules};
pub use text::{MAX_FILE_BYTES, decode};
pub use voice::Voice;
pub use words::{Kept, Wording, Words};

pub(crate) use bits::Ones;
pub(crate) use fault::{misread, printable, quoted, unknown};
pub(crate) use pile::Counts;
pub(crate) use prose::{capitalised, counted, listed};
pub(crate) use reading::{check_marks, check_text, unnamed, within};
pub(crate) use text::{harmless, is_blank};
pub(crate) use words::{messages, msg};
