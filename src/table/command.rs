//! Everything that can change a table. The structs are also the bodies of the API's requests.

use super::ephemeral::Presence;
use super::ids::{TableId, TokenHash};
use super::log::Version;
use crate::engine::{Random, Seat};
use serde::Deserialize;
use serde_json::Value;

#[derive(Clone)]
pub enum Command {
    /// Makes a person's moves, all of them or none.
    Play(Submission),
    /// Takes back a person's latest move.
    Undo(Undo),
    /// Makes a move that was [due](super::Due).
    PlayDue { version: Version, seat: Seat, notation: String, only_answer: bool, says: Option<String> },
    /// In a slow game, holds back a bot's move that was due, until the person at `seat` has had their say.
    LastCall { version: Version, seat: Seat, notice: String },
    /// Lets that move be made. Only that person may ask.
    GoAhead,
    /// Changes how long the bots pause. Any player or the host may ask.
    Pace(Pace),
    /// Replaces the caller's standing answers.
    Standing(StandingAnswers),
    /// Gives an open seat to whoever has `token`: this one, or else any. Anyone may ask.
    Join { seat: Option<Seat>, token: TokenHash, identity: Identity },
    /// In the waiting room, changes a seat's name or character. Its occupant or the host may ask.
    Amend(Seat, Identity),
    /// In the waiting room, opens a seat again. Its occupant or the host may ask.
    Vacate(Seat),
    /// Gives a bot an open seat, the caller's own, or that of someone who is replaceable.
    SeatBot(Seat, ChosenBot),
    /// Takes the caller's seat back from a bot.
    Reclaim(Seat),
    /// Replaces the token of someone who is not connected. Only the host may ask.
    Relink(Seat, TokenHash),
    /// Ends the waiting room.
    Start(Start),
    /// Names the table at which the same people play again, unless there is one already.
    Rematch(TableId),
}

/// What a host supplies along with a command.
pub struct Context<'a> {
    /// The caller's; a spectator has none.
    pub token: Option<TokenHash>,
    /// By seat. A seat that is left out counts as connected.
    pub presence: &'a [Presence],
    /// A host with secrets to keep seeds it afresh for each command, so that no card seen foretells a later one.
    pub luck: &'a mut Random,
}

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Submission {
    pub version: Version,
    #[serde(rename = "move")]
    pub notation: String,
    /// The rest of a drafted choice.
    #[serde(default)]
    pub then: Vec<String>,
}

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Undo {
    pub version: Version,
}

/// The first moves of a choice of several steps, none of which has been made.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Draft {
    pub version: Option<Version>,
    #[serde(default)]
    pub draft: Vec<String>,
}

/// Who sits in a seat. What is left out stays as it is.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Identity {
    pub name: Option<String>,
    pub character: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChosenBot {
    /// The default is `casual`.
    pub bot: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Start {
    /// The seat that becomes seat 0.
    pub first: Option<Seat>,
    /// The bot for the seats that are still open.
    pub fill: Option<String>,
}

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Pace {
    /// A bot's pause in milliseconds, from 1 to 600,000.
    pub pace: i64,
}

#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct StandingAnswers {
    /// Keys of the catalogue's `standing_answers`.
    pub standing: Vec<String>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Rematch {
    /// In place of the same options of the last game. A null unsets one.
    pub options: Option<Value>,
}
