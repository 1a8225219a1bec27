//! Game records in format 1: JSON Lines, a header and then one line for each move.

use super::edition::as_id;
use super::text::likely_cause;
use super::{Fault, MAX_SEATS, Seat, Setup, TableRules, check_text, from_json, parse_json, quoted};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashMap;
use std::fmt;

const FORMAT: u64 = 1;
/// How many different spellings of cards are looked up in one record, and how long each may be.
const MAX_SPELLINGS: usize = 1000;

/// How many warnings one record gives: a slip may be repeated on every line.
const MAX_WARNINGS: usize = 10;

/// In a header's `players`, a seat that no bot played.
pub const PERSON: &str = "person";

/// The most moves that a record or a table holds.
pub const MAX_MOVES: usize = 20_000;

/// One result of chance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an outcome is a card's id or a whole number")]
pub enum Outcome {
    /// A card.
    Id(String),
    /// A roll or a seat.
    Number(u64),
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Id(id) => f.write_str(&quoted(id)),
            Outcome::Number(number) => number.fmt(f),
        }
    }
}

/// A record's first line.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// The rules, and where play starts.
    pub setup: Setup,
    /// The players' names, one for each seat, where they are not just the characters'. An empty one is the character's.
    pub names: Option<Vec<String>>,
    /// Who played each seat, if that is known: [`PERSON`], or a bot's name.
    pub players: Option<Vec<String>>,
    /// The outcomes of the deal.
    pub chance: Vec<Outcome>,
}

impl Header {
    /// The seats that people played, if the record says.
    pub fn people(&self) -> Option<Vec<Seat>> {
        let seats = Seat::all(MAX_SEATS as u8).zip(self.players.as_ref()?);
        Some(seats.filter(|(_, player)| *player == PERSON).map(|(seat, _)| seat).collect())
    }
}

/// One move of a record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordLine {
    /// The move in notation.
    #[serde(rename = "move")]
    pub notation: String,
    /// Who made it, where that is not the owner of a set that it trades, or else the seat to act.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Seat>,
    /// Its outcomes, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chance: Vec<Outcome>,
}

/// A game written down. Reading one checks its form; [`Playthrough`](super::Playthrough) checks its play.
///
/// It displays as JSON Lines, in the format of `docs/formats.md`.
///
/// ```
/// use storytable::{Playthrough, Random, Record, Setup, Wicked};
///
/// let game = Playthrough::<Wicked>::begin(&Setup::new::<Wicked>(&["elphaba", "glinda"]), &mut Random::seeded(1))?;
/// let record = Record::parse(&game.record().to_string())?;
/// assert_eq!(record.setup().game, "wicked");
/// assert_eq!(Playthrough::<Wicked>::replay(&record)?.state(), game.state());
/// # Ok::<(), storytable::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// The first line.
    #[doc(hidden)]
    pub header: Header,
    /// The moves.
    #[doc(hidden)]
    pub lines: Vec<RecordLine>,
    /// Where the header and then each move stood in the file, which may have had blank lines.
    numbers: Vec<usize>,
    /// What was passed over in reading it.
    #[doc(hidden)]
    pub warnings: Vec<Fault>,
}

/// Where its lines stood in a file makes no difference.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.header, &self.lines) == (&other.header, &other.lines)
    }
}

#[derive(Serialize, Deserialize)]
struct HeaderLine {
    format: u64,
    game: String,
    characters: Vec<String>,
    /// Any value is allowed here and in `players`, since other programs may use the keys in their own way.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    names: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    players: Option<Value>,
    #[serde(default)]
    options: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edition: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<Value>,
    #[serde(default)]
    chance: Vec<Outcome>,
}

impl Record {
    /// A record with these moves.
    #[doc(hidden)]
    pub fn new(header: Header, lines: Vec<RecordLine>) -> Self {
        Record { header, lines, numbers: Vec::new(), warnings: Vec::new() }
    }

    /// Reads a record's text.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        // A caller that has read the file itself may have left its byte-order mark on.
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut rows = (1..).zip(text.lines()).filter(|(_, row)| !row.trim().is_empty());
        let (number, row) = rows.next().ok_or_else(|| Fault::new("the record is empty: it needs a header line"))?;
        let (header, warnings) = read_header(row).map_err(|fault| fault.on_line(number))?;
        let warnings = warnings.into_iter().map(|warning| warning.on_line(number)).collect();
        let players = header.setup.characters.len();
        let mut record = Record { header, lines: Vec::new(), numbers: vec![number], warnings };
        for (number, row) in rows {
            if record.lines.len() == MAX_MOVES {
                return Err(Fault::new(format!("a record holds {MAX_MOVES} moves at most")).on_line(number));
            }
            let (line, warning) = read_move(row, players).map_err(|fault| fault.on_line(number))?;
            record.lines.push(line);
            record.warn(warning.map(|warning| warning.on_line(number)));
            record.numbers.push(number);
        }
        Ok(record)
    }

    /// Notes what was passed over.
    pub(crate) fn warn(&mut self, warnings: impl IntoIterator<Item = Fault>) {
        let room = MAX_WARNINGS.saturating_sub(self.warnings.len());
        self.warnings.extend(warnings.into_iter().take(room));
    }

    /// Its game, characters, options and edition.
    pub fn setup(&self) -> &Setup {
        &self.header.setup
    }

    /// The record with each character and card that was typed in another case, or by its printed name, written as
    /// its id. Whatever is not understood is left for the replay to refuse.
    #[doc(hidden)]
    pub fn respelt<G: TableRules>(mut self) -> Self {
        let Ok(edition) = self.header.setup.edition::<G>() else { return self };
        let respell = |typed: &mut String, id: Option<&str>| id.into_iter().for_each(|id| id.clone_into(typed));
        for character in &mut self.header.setup.characters {
            respell(character, G::character_meant(&edition, character));
        }
        // Each spelling is looked up once. The replay stops at the first that is not understood, and so does this.
        let mut meant: HashMap<String, &str> = HashMap::new();
        for outcome in self.header.chance.iter_mut().chain(self.lines.iter_mut().flat_map(|line| &mut line.chance)) {
            let Outcome::Id(card) = outcome else { continue };
            if meant.len() < MAX_SPELLINGS && card.len() <= MAX_SPELLINGS && !meant.contains_key(card) {
                let Some(id) = G::card_meant(&edition, card) else { break };
                meant.insert(card.clone(), id);
            }
            respell(card, meant.get(card).copied());
        }
        self
    }

    /// The line of the file on which a step stands: 0 is the header, 1 the first move.
    #[doc(hidden)]
    pub fn line_number(&self, step: usize) -> usize {
        self.numbers.get(step).copied().unwrap_or(step + 1)
    }
}

fn read_row(row: &str) -> Result<Value, Fault> {
    if !row.trim().starts_with('{') {
        return Err(Fault::new("this does not look like a saved game"));
    }
    parse_json(row.trim().as_bytes()).map_err(|error| {
        let message = error.to_string();
        let cause = message.split(" at line ").next().unwrap_or(&message);
        match error.column() {
            0 => Fault::new(format!("this line is too long: {cause}")),
            column => {
                Fault::new(format!("the saved game is damaged here, at column {column}: {cause}{}", likely_cause(row)))
            }
        }
    })
}

/// A move, and what was wrong with its `by`. That never affects play, so a bad one spoils no record.
fn read_move(row: &str, players: usize) -> Result<(RecordLine, Option<Fault>), Fault> {
    let mut value = read_row(row)?;
    let is_seat = |by: &Value| by.as_u64().is_some_and(|seat| seat < players.min(MAX_SEATS) as u64);
    let stray = value.get_mut("by").filter(|by| !by.is_null() && !is_seat(by)).map(Value::take);
    let warning = stray.map(|by| {
        let last = players.saturating_sub(1);
        Fault::at("by", format!("{} is not a seat from 0 to {last}, so it is ignored", quoted(&by.to_string())))
    });
    Ok((from_json(&value)?, warning))
}

fn read_players(players: Value, seats: usize) -> Result<Vec<String>, Fault> {
    let players = serde_json::from_value(players).ok().filter(|players: &Vec<String>| players.len() == seats);
    players.ok_or_else(|| Fault::at("players", "must list `person` or a bot's name for each seat, so it is ignored"))
}

/// The header, and what was wrong with its names and its players.
fn read_header(row: &str) -> Result<(Header, Vec<Fault>), Fault> {
    let value = read_row(row)?;
    if let Some(format) = value.get("format").and_then(Value::as_u64).filter(|&format| format != FORMAT) {
        return Err(Fault::at("format", format!("this release reads format {FORMAT}, not {format}")));
    }
    let HeaderLine { game, characters, names, players, options, edition, position, chance, .. } = from_json(&value)?;
    let mut warnings = Vec::new();
    let given = names.as_ref().and_then(Value::as_array).filter(|names| !names.is_empty());
    if given.is_some_and(|names| names.len() > characters.len()) {
        warnings.push(Fault::at("names", "there are more names than players, so the last are left out"));
    }
    let mut name = |names: &[Value], seat: usize| {
        let path = format!("names[{seat}]");
        let name = names.get(seat).and_then(Value::as_str);
        let checked = name.ok_or_else(|| Fault::at(&path, "is missing, or is not text"));
        let checked = checked.and_then(|name| check_text(&path, name, 40).map(|()| name.to_owned()));
        checked.unwrap_or_else(|fault| {
            warnings.push(Fault::at(fault.path, format!("{}, so the character's name is used", fault.cause)));
            String::new()
        })
    };
    let names = given.map(|names| (0..characters.len().min(MAX_SEATS)).map(|seat| name(names, seat)).collect());
    let players = players.map(|players| read_players(players, characters.len()));
    let players = players.and_then(|players| players.map_err(|fault| warnings.push(fault)).ok());
    let setup = Setup { game: as_id(&game), characters, options, edition, position };
    Ok((Header { setup, names, players, chance }, warnings))
}

impl fmt::Display for Record {
    /// The record as JSON Lines.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Header { setup, names, players, chance } = self.header.clone();
        let header = HeaderLine {
            format: FORMAT,
            game: setup.game,
            characters: setup.characters,
            names: names.map(Value::from),
            players: players.map(Value::from),
            options: Some(setup.options.unwrap_or_else(|| Value::Object(Default::default()))),
            edition: setup.edition,
            position: setup.position,
            chance,
        };
        writeln!(f, "{}", serde_json::to_string(&header).map_err(|_| fmt::Error)?)?;
        for line in &self.lines {
            writeln!(f, "{}", serde_json::to_string(line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
