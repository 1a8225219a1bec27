//! What the lab measures, and the words for it.

use serde::Serialize;

/// Something that results are grouped by.
#[derive(Debug, PartialEq)]
pub(crate) struct Topic {
    pub id: &'static str,
    /// The heading of a column of its names.
    pub noun: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    /// Whether to leave out the names for which nothing happened.
    pub sparse: bool,
}

impl Topic {
    pub const fn new(id: &'static str, noun: &'static str, title: &'static str, blurb: &'static str) -> Topic {
        Topic { id, noun, title, blurb, sparse: false }
    }

    /// Whether it sorts the players, rather than the pieces or whole games.
    pub fn is_of_players(&self) -> bool {
        [&CHARACTER, &SEAT, &BOT].contains(&self)
    }
}

pub(crate) const GAME: Topic = Topic::new("game", "Whole games", "The game", "Whole games, by the number of players.");
pub(crate) const CHARACTER: Topic =
    Topic::new("character", "Character", "Characters", "Each is measured over the games that it took part in.");
pub(crate) const SEAT: Topic = Topic::new("seat", "Seat", "Turn order", "Every bot takes each seat in turn.");
pub(crate) const BOT: Topic =
    Topic::new("bot", "Bot", "Bots", "Where a bot has several seats in a game, their mean counts once.");

/// A number that one game gives. In its phrases, `{}` stands for a name or a figure.
#[derive(Debug, PartialEq)]
pub(crate) struct Measure {
    pub id: &'static str,
    pub title: &'static str,
    /// How a sentence names it, in the singular.
    pub subject: &'static str,
    pub unit: Unit,
    /// A sentence that reports it among the findings, if one should.
    pub fact: Option<&'static str>,
    /// A sentence that names the pieces for which it is next to nothing, if one should.
    pub idle: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unit {
    /// From 0 to 1, shown as a percentage.
    Part,
    Count,
    /// How far a player ends ahead of the mean rival, in these things. In a fair game it averages zero.
    Lead(&'static str),
}

impl Unit {
    /// A gap of this size would be noticed at a table, so games that could not have shown it are too few.
    pub fn noticeable(self) -> f64 {
        match self {
            Unit::Part => 0.05,
            Unit::Lead("wins in 100") => 5.0,
            Unit::Count | Unit::Lead(_) => 0.5,
        }
    }
}

impl Measure {
    pub const fn new(id: &'static str, unit: Unit, title: &'static str, subject: &'static str) -> Measure {
        Measure { id, title, subject, unit, fact: None, idle: None }
    }

    pub const fn told(self, fact: &'static str) -> Measure {
        Measure { fact: Some(fact), ..self }
    }

    pub const fn missed(self, idle: &'static str) -> Measure {
        Measure { idle: Some(idle), ..self }
    }

    pub fn is_lead(&self) -> bool {
        matches!(self.unit, Unit::Lead(_))
    }
}

pub(crate) const WINS: Measure = Measure::new("win_rate", Unit::Part, "Wins", "the win rate of {}");
/// In a game that all win or lose together.
pub(crate) const TEAM_WINS: Measure =
    Measure::new("win_rate", Unit::Part, "Games won", "the win rate").told("The team wins {} of its games");
pub(crate) const MOVES: Measure = Measure::new("moves", Unit::Count, "Moves", "the number of moves in a game");
pub(crate) const TURNS: Measure =
    Measure::new("turns", Unit::Count, "Turns", "the number of turns in a game").told("A game lasts {} turns");

/// A whole number of which every value is counted, for a histogram and to find games worth watching.
#[derive(Debug, PartialEq)]
pub(crate) struct Spread {
    pub id: &'static str,
    pub title: &'static str,
    /// What it counts, in the singular.
    pub noun: &'static str,
    /// Describes one game; `{}` stands for the count and its noun.
    pub caption: &'static str,
    /// What to call the games with its lowest, median and highest values, where they are worth watching.
    pub picks: [Option<&'static str>; 3],
}

pub(crate) const LENGTH: Spread = Spread {
    id: "turns",
    title: "How long games last",
    noun: "turn",
    caption: "{}",
    picks: [Some("The shortest game"), Some("A typical game"), Some("The longest game")],
};

/// What a figure is a figure of.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Label {
    /// The number of players; none for all the numbers that were played, together.
    pub players: Option<usize>,
    /// `game`, `character`, `seat`, `bot`, or a kind of piece such as `card`.
    pub group: &'static str,
    /// Which of the group.
    pub id: String,
    /// Its name, for a person.
    pub name: String,
    /// What was measured, such as `win_rate`.
    pub measure: &'static str,
    #[serde(skip)]
    pub(crate) topic: &'static Topic,
    #[serde(skip)]
    pub(crate) what: &'static Measure,
}

impl Label {
    pub(super) fn new(players: usize, topic: &'static Topic, (id, name): Name, what: &'static Measure) -> Label {
        Label { players: Some(players), group: topic.id, id, name, measure: what.id, topic, what }
    }

    /// What it has in common with the same figure under other rules.
    pub(super) fn key(&self) -> (Option<usize>, &'static str, String, &'static str) {
        (self.players, self.group, self.id.clone(), self.measure)
    }

    /// The figure, as the subject of a sentence.
    pub(super) fn subject(&self) -> String {
        match self.topic == &SEAT {
            true => self.what.subject.replace("{}", &format!("the {} player", self.name.to_lowercase())),
            false => self.what.subject.replace("{}", &self.name),
        }
    }
}

/// An id, and a name for a person.
pub(super) type Name = (String, String);
