//! The bodies of the smaller requests and answers.

use crate::engine::Seat;
use crate::table::{Emote, Progress, TableId, Token, Version};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Undo {
    pub version: Version,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Guest {
    pub name: Option<String>,
    pub character: Option<String>,
    /// The token to seat: 32 random digits and small letters. With it, a request that is sent twice takes one seat.
    pub token: Option<Token>,
}

/// Who sits in a seat. What is left out stays as it is.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Identity {
    pub name: Option<String>,
    pub character: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChosenBot {
    /// The default is `casual`.
    pub bot: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Start {
    /// The seat that becomes seat 0. The default is the first that is taken.
    pub first: Option<Seat>,
    /// The bot for the seats that are still open.
    pub fill: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Pace {
    /// A bot's pause in milliseconds, from 1 to 600,000.
    pub pace: i64,
}

/// Both lists hold keys of the catalogue's `standing_answers`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct StandingAnswers {
    /// The kinds of prompt that the seat always accepts.
    pub standing: Vec<String>,
    /// Those that it always turns down.
    #[serde(default)]
    pub declines: Vec<String>,
}

/// Something that a seat tells the table outside the game.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "signal", rename_all = "kebab-case")]
pub enum Signal {
    /// Cuts a bot's pause short.
    Hurry {
        /// Leaves a last call alone, such as one that began while the signal was on its way.
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        keep_last_call: bool,
    },
    /// Keeps bots and automatic answers waiting for a short while, as the seat reads or thinks.
    Hold,
    Release,
    /// Points at a spot, or stops pointing.
    Point {
        spot: Option<String>,
    },
    Emote {
        id: Emote,
    },
    /// Says how far the cutscene that every page shares has got.
    Progress(Progress),
}

/// What a viewer says first.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hello {
    pub token: Option<Token>,
    /// The tokens of a shared device's other seats, which count as connected.
    #[serde(default)]
    pub also: Vec<Token>,
    /// Whether the first snapshot should hold every event so far.
    #[serde(default)]
    pub log: bool,
    /// Whether to send the snapshots in which only what is never stored is new, such as presence or an emote.
    #[serde(default)]
    pub asides: bool,
    /// Whether the page is out of sight, so that nobody is there to answer.
    #[serde(default)]
    pub hidden: bool,
    /// Whether a person is watching, for whom bots should leave the game's high points. Several at one
    /// device are always asked.
    #[serde(default)]
    pub person: bool,
    /// Whether to send messages, as ids and arguments, in place of English sentences.
    #[serde(default)]
    pub messages: bool,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChosenAddress {
    pub url: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Issued {
    pub token: Token,
    pub seat: Seat,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NextTable {
    pub id: TableId,
}
