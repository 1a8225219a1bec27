//! What a game tells people: sentences, prompts, labelled choices and its catalogue of pieces.
//!
//! Things on the table are named by *spots*, such as `hand:golden-egg`, `space:5` or `mat:1`. A spot
//! that starts with `do:` is a button. A client draws the spots and knows no rules.

use super::{Etiquette, Fault, Seat, Voice};
use indexmap::IndexMap;
use serde::Serialize;

/// The words and pictures of a game. All of it is made from views and narrowed events, so none of it can hold a secret.
pub trait Present: Etiquette {
    /// A view, as it is sent.
    type Scene: Serialize;
    /// The game's own part of its [`Catalog`].
    type Pieces: Serialize;

    /// Everything about an edition that play does not change.
    fn catalog(edition: &Self::Edition) -> Result<Catalog<Self::Pieces>, Fault>;

    /// What is wrong with an edition: as many faults as can be told apart, for an editor to show beside their fields.
    fn faults(edition: &Self::Edition) -> Vec<Fault> {
        Self::check(edition).err().into_iter().collect()
    }

    /// For each total that the published rules give: what it counts, the edition's total, and theirs.
    fn tallies(_edition: &Self::Edition) -> Vec<(&'static str, u32, u32)> {
        Vec::new()
    }

    /// The id of the character that someone meant, who typed it in another case or by name.
    fn character_meant<'a>(_edition: &'a Self::Edition, _typed: &str) -> Option<&'a str> {
        None
    }

    /// The same for a card of any deck.
    fn card_meant<'a>(_edition: &'a Self::Edition, _typed: &str) -> Option<&'a str> {
        None
    }

    /// The short name of the character in a seat.
    fn character_name(&self, seat: Seat) -> &str;

    /// A view, ready to send.
    fn scene(&self, view: &Self::View) -> Self::Scene;

    /// A narrowed event, as a sentence and as things that move.
    fn tell(&self, event: Self::Event, voice: Voice) -> Told;

    /// What is awaited: an instruction if the listener is `asked`, and otherwise who is deciding what.
    fn prompt(&self, view: &Self::View, voice: Voice, asked: bool) -> Prompt;

    /// The spots to tap for a legal move, in order, and a label that makes sense alone.
    fn describe(&self, view: &Self::View, mv: Self::Move, voice: Voice) -> (Vec<String>, String);

    /// What a legal move would do, as far as can be known before luck or another player has a say.
    fn forecast(&self, view: &Self::View, mv: Self::Move, voice: Voice) -> Forecast;

    /// The things that the viewer might try now and cannot do, with the reasons.
    fn obstacles(&self, view: &Self::View, voice: Voice) -> Vec<Obstacle>;

    /// A notice, when this move ends the chance to make moves out of turn and people should get a moment first.
    fn last_call(&self, _view: &Self::View, _mv: Self::Move, _voice: Voice) -> Option<String> {
        None
    }
}

/// An event, as it is sent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Told {
    /// What sort of event it is, such as `drew`.
    pub kind: &'static str,
    /// The event in a sentence.
    pub text: String,
    /// The player that it is about.
    pub seat: Option<Seat>,
    /// The id or number of the card, space, roll or chapter that it is about.
    pub subject: Option<String>,
    /// What travelled across the table.
    pub motions: Vec<Motion>,
}

impl Told {
    /// An event in which nothing travels.
    pub fn new(kind: &'static str, seat: impl Into<Option<Seat>>, text: impl Into<String>) -> Self {
        Told { kind, text: text.into(), seat: seat.into(), subject: None, motions: Vec::new() }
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
    pub text: String,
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
    pub gist: String,
    /// Whether the move gains nothing.
    pub idle: bool,
    /// A danger that the player should confirm first.
    pub warning: Option<String>,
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
    pub label: String,
    /// What it would do.
    pub forecast: Forecast,
    /// What follows it.
    pub then: Then,
}

/// Something that cannot be done now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Obstacle {
    /// The spots that a player would tap to try it.
    pub path: Vec<String>,
    /// Why not, in a sentence.
    pub reason: String,
}

impl Obstacle {
    /// An obstacle at the end of these taps.
    pub fn new(path: &[&str], reason: impl Into<String>) -> Self {
        Obstacle { path: path.iter().map(|&spot| spot.into()).collect(), reason: reason.into() }
    }
}

/// Everything about a game and its edition that play does not change.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Catalog<P> {
    /// The game's id.
    pub game: &'static str,
    /// The game's name.
    pub title: &'static str,
    /// The edition's name.
    pub edition: String,
    /// The fewest and the most players.
    pub players: (usize, usize),
    /// Who can be played.
    pub characters: Vec<Character>,
    /// How people decide who starts.
    pub ritual: &'static str,
    /// A sentence on which values are not known to match the printed game, if any.
    pub stand_ins: Option<String>,
    /// How to play.
    pub manual: Vec<Section>,
    /// Our answers where the published rules are silent.
    pub rulings: &'static [&'static str],
    /// Advice for a first game, by the kind of prompt.
    pub tips: IndexMap<&'static str, &'static str>,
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
    pub ability: String,
}

/// A part of the rules page.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Section {
    /// Its heading.
    pub title: &'static str,
    /// Its paragraphs.
    pub paragraphs: Vec<String>,
}

impl Section {
    /// A section with these paragraphs.
    pub fn new(title: &'static str, paragraphs: &[&str]) -> Self {
        Section { title, paragraphs: paragraphs.iter().map(|&text| text.into()).collect() }
    }
}
