//! What a game tells people: sentences, prompts, labelled choices and its catalogue of pieces.
//!
//! Things on the table are named by *spots*, such as `hand:golden-egg`, `space:5` or `mat:1`. A spot
//! that starts with `do:` is a button. A client draws the spots and knows no rules.

use super::{Seat, Words};
use indexmap::IndexMap;
use serde::Serialize;

/// An event, as it is sent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Told {
    /// What sort of event it is, such as `drew`.
    pub kind: &'static str,
    /// The event in a sentence.
    pub text: Words,
    /// The player that it is about.
    pub seat: Option<Seat>,
    /// The id or number of the card, space, roll or chapter that it is about.
    pub subject: Option<String>,
    /// What travelled across the table.
    pub motions: Vec<Motion>,
}

impl Told {
    /// An event in which nothing travels.
    pub fn new(kind: &'static str, seat: impl Into<Option<Seat>>, text: Words) -> Self {
        Told { kind, text, seat: seat.into(), subject: None, motions: Vec::new() }
    }

    /// Names the event's subject.
    pub fn about(mut self, subject: impl ToString) -> Self {
        self.subject = Some(subject.to_string());
        self
    }

    /// Adds `count` of a thing, travelling between two spots. A card with no `id` is face down.
    pub fn moving(
        mut self,
        thing: &'static str,
        id: Option<&str>,
        count: impl Into<u32>,
        from: &str,
        to: &str,
    ) -> Self {
        let count = count.into();
        if count > 0 {
            self.motions.push(Motion { thing, id: id.map(Into::into), count, from: from.into(), to: to.into() });
        }
        self
    }
}

/// Things of one sort that travel from one spot to another.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Motion {
    /// `card`, or one of the game's tokens.
    pub thing: &'static str,
    /// The card's id, if the viewer sees its face.
    pub id: Option<String>,
    /// How many.
    pub count: u32,
    /// Where from.
    pub from: String,
    /// Where to.
    pub to: String,
}

/// The line that says whose move it is and what to do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Prompt {
    /// What sort of prompt it is, such as `sweep`.
    pub kind: &'static str,
    /// The line itself.
    pub text: Words,
    /// Present when the same question is asked several times running.
    pub pick: Option<Pick>,
}

/// How far a choice of several cards has got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Pick {
    /// How many more may be picked, at most.
    pub left: u8,
    /// Whether the player may stop before that.
    pub open_ended: bool,
}

/// What a move would do.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Forecast {
    /// In a few words, such as "+2 bars, −$3"; empty when the label says it all.
    pub gist: Words,
    /// Whether the move gains nothing.
    pub idle: bool,
    /// A danger that the player should confirm first.
    pub warning: Option<Words>,
    /// Whether that danger is to lose at once.
    #[serde(skip)]
    pub loses: bool,
}

/// What follows a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Then {
    /// The draft is complete: luck, another player or a new action comes next.
    Submit,
    /// Another prompt for the same player, which can be drafted too.
    Step,
    /// Another card of the same [`Pick`].
    Pick,
}

/// A legal move, with its parts and words.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Choice {
    /// The move in notation.
    #[serde(rename = "move")]
    pub notation: String,
    /// The spots to tap, in order.
    pub path: Vec<String>,
    /// The move in words.
    pub label: Words,
    /// What it would do.
    pub forecast: Forecast,
    /// What follows it.
    pub then: Then,
    /// Present on the one choice, if any, that a page can spare a person the trouble of.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub ready: Option<Ready>,
}

/// How a page makes short work of a choice. The table itself still asks.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Ready {
    /// It could not be worse than another answer, so the page takes it as part of the move that led to it.
    Taken,
}

/// A line on what happened since the viewer's last turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Recap {
    /// Who did it; none for the game itself.
    pub seat: Option<Seat>,
    /// The line.
    pub text: Words,
    /// Whether it was done to the viewer.
    pub to_you: bool,
}

/// Something that cannot be done now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Obstacle {
    /// The spots that a player would tap to try it.
    pub path: Vec<String>,
    /// Why not, in a sentence.
    pub reason: Words,
}

impl Obstacle {
    /// An obstacle at the end of these taps.
    pub fn new(path: &[&str], reason: Words) -> Self {
        Obstacle { path: path.iter().map(|&spot| spot.into()).collect(), reason }
    }
}

/// Everything about a game and its edition that play does not change.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Catalog<P> {
    /// The game's id.
    pub game: &'static str,
    /// The game's name.
    pub title: Words,
    /// The edition's name.
    pub edition: String,
    /// In a table's catalogue or a replay's, whether its edition is the built-in one. Another may have kept that one's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub built_in: Option<bool>,
    /// For any edition but the built-in one, what follows `/box#` in a link to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub link: Option<String>,
    /// The fewest and the most players.
    pub players: (usize, usize),
    /// Who can be played.
    pub characters: Vec<Character>,
    /// How people decide who starts.
    pub ritual: Words,
    /// A sentence on which values are not known to match the printed game, if any.
    pub stand_ins: Option<Words>,
    /// How to play.
    pub manual: Vec<Section>,
    /// Our answers where the published rules are silent.
    pub rulings: Vec<Words>,
    /// Advice for a first game, by the kind of prompt.
    pub tips: IndexMap<&'static str, Words>,
    /// What a seat may always accept or always turn down, in words, by the kind of prompt.
    pub standing_answers: IndexMap<&'static str, Words>,
    /// The cards, spaces and the like.
    pub pieces: P,
}

/// Someone to play as.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Character {
    /// The id in records.
    pub id: String,
    /// The short name.
    pub name: String,
    /// What is special about them.
    pub ability: Words,
}

/// A part of the rules page.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Section {
    /// What it is about, such as `aim`.
    pub id: &'static str,
    /// Its heading.
    pub title: Words,
    /// Its paragraphs.
    pub paragraphs: Vec<Words>,
}

impl Section {
    /// A section with these paragraphs.
    pub fn new(id: &'static str, title: Words, paragraphs: impl Into<Vec<Words>>) -> Self {
        Section { id, title, paragraphs: paragraphs.into() }
    }
}
