//! The shapes in which a table is sent.

use super::daily::Daily;
use super::ids::TableId;
use super::log::Version;
use super::seating::Presence;
use crate::engine::{Choice, Obstacle, Preview, Recap, Report, Seat, Wording, Words};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What every snapshot says, in the waiting room and in play.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TableInfo<'a> {
    pub version: Version,
    /// The viewer's seat; a spectator has none.
    pub seat: Option<Seat>,
    /// Whether the viewer is the host.
    pub host: bool,
    /// The host's seat, if the host has one.
    pub host_seat: Option<Seat>,
    pub game: &'static str,
    pub seats: &'a [SeatInfo],
    pub pace: u32,
    /// Whether the viewer may ask for hints; for a spectator, whether anyone may.
    pub hints: bool,
    /// Whether it is a game over days.
    pub slow: bool,
    pub daily: Option<&'a Daily>,
    /// The kinds of prompt that the viewer always accepts.
    pub standing: &'a [String],
    /// Those that the viewer always turns down.
    pub declines: &'a [String],
    /// The options that are set.
    #[cfg_attr(test, ts(type = "Record<string, unknown>"), schemars(extend("type" = "object")))]
    pub options: &'a Value,
    /// Whether play began from a record, whose owner may know the cards.
    pub from_record: bool,
    /// The latest seat changes in sentences, the latest last.
    pub notices: &'a [Words],
    /// The table at which the same people play again.
    pub rematch: Option<&'a TableId>,
    /// By seat.
    pub presence: &'a [Presence],
    /// Seats, and the spots that they are pointing at.
    pub points: &'a [(Seat, String)],
    /// Shown while a bot gives people a moment before its move.
    pub last_call: Option<&'a Words>,
    /// Set in one snapshot only.
    pub emote: Option<Emoted>,
}

/// The snapshot of a game that has begun.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema), ts(rename = "Snapshot"), schemars(rename = "Snapshot"))]
pub struct Playing<'a, S> {
    #[serde(flatten)]
    pub info: TableInfo<'a>,
    #[cfg_attr(test, ts(type = "false"), schemars(extend("const" = false)))]
    pub waiting: bool,
    /// The version at which the present question was put. No change since then has made a move stale.
    pub asked_at: Version,
    #[serde(flatten)]
    pub report: Report<S>,
    /// How many of the game's events come before `events`. It falls after an undo.
    pub log_from: usize,
    /// Who took a move back, if that is the latest change.
    pub undone_by: Option<Seat>,
    pub can_undo: bool,
    /// The person whom the table is waiting for, unless that is any of them.
    pub awaited: Option<Seat>,
    /// Shown while a bot leaves a move that anyone may make to the people who are watching.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub cue: Option<&'a Words>,
    /// The furthest that any page has said the cutscene that they share has got.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub progress: Option<&'a Progress>,
    /// Whether people are looking at a page that has no seat, such as a television.
    pub watched: bool,
    /// What the others did since the viewer's last turn, until the viewer's next move.
    pub recap: Vec<Recap>,
    /// What a bot said with the move that has just been made.
    pub said: Option<&'a (Seat, Words)>,
    /// By seat, once the game is over: bars in Golden Ticket, and in a win at Wicked the steps that the Wizard had left.
    pub scores: Option<Vec<u32>>,
    /// The moves of `legal` with their words, unless there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub choices: Option<&'a Vec<Choice>>,
    /// What the seat cannot do, and why. It comes with `choices`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub obstacles: Option<&'a Vec<Obstacle>>,
}

/// The snapshot of a waiting room.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Waiting<'a> {
    #[serde(flatten)]
    pub info: TableInfo<'a>,
    #[cfg_attr(test, ts(type = "true"), schemars(extend("const" = true)))]
    pub waiting: bool,
    /// Whether whoever comes plays, so that the seats that are still open at the start are left out.
    pub gathering: bool,
    /// The seat that has the host's controls: the host's own, or else in a gathering a guest's.
    pub in_charge: Option<Seat>,
    /// How often the edition has been changed, and the catalogue with it.
    pub edition_changes: u32,
    #[cfg_attr(test, ts(type = "[]"))]
    pub legal: [(); 0],
    pub winners: (),
    pub to_act: (),
    pub view: (),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SeatInfo {
    /// As it was given, or else the character's.
    pub name: String,
    /// The name that sentences and screens use. No two seats' look alike.
    pub shown_as: String,
    pub character: String,
    /// The name of the bot that plays the seat now; none for a person.
    pub bot: Option<String>,
    /// Invited, and not yet taken.
    pub open: bool,
    /// Whether `bot` only plays until the seat's person is back.
    pub standing_in: bool,
}

/// The answer to a preview.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Choices<S> {
    pub version: Version,
    pub can_undo: bool,
    #[serde(flatten)]
    pub preview: Preview<S>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Emote {
    Cheer,
    Laugh,
    Wow,
    Oops,
    Think,
    Thanks,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Emoted {
    pub seat: Seat,
    pub id: Emote,
}

/// How far a cutscene has got that every page shows together. It only ever grows, so a repeat or a loss does no harm.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Progress {
    /// By seat, how many steps its person has taken, such as bars unwrapped.
    pub steps: Vec<u8>,
    /// Whether nobody is waited for any longer.
    pub finished: bool,
}

impl Progress {
    /// The further of the two in every part, at a table of so many seats.
    pub fn merged(&self, other: &Progress, seats: usize) -> Progress {
        let furthest = |seat| self.steps.get(seat).max(other.steps.get(seat)).copied().unwrap_or(0);
        Progress { steps: (0..seats).map(furthest).collect(), finished: self.finished || other.finished }
    }
}

/// Any words in it are in English.
pub fn to_json(value: &impl Serialize) -> String {
    Wording::English.json(value)
}
