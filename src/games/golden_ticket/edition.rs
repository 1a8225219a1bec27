//! The edition file and the options, as read, and their validation.

use super::terms::GIFTS;
use super::{Card, Cards, Character, GoldenTicket, SIDES, Space, Terms};
use crate::engine::{Fault, Game, check_marks, check_text, quoted, unknown, within};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize, Serializer};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edition {
    game: String,
    #[serde(default = "crate::engine::unnamed")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_in: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    wonka_gift: Option<i64>,
    /// A card that is left out has no copies.
    #[serde(serialize_with = "by_card")]
    deck: IndexMap<String, i64>,
    #[serde(serialize_with = "by_character")]
    allowance: IndexMap<String, i64>,
    /// By the number of players.
    bars: IndexMap<String, Bars>,
    /// By place, side and term. What is left out is as printed.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    places: IndexMap<String, IndexMap<String, IndexMap<String, i64>>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bars {
    blank: i64,
    tickets: i64,
}

/// A table whose keys were typed in any way, written with its ids.
fn with_ids<S: Serializer>(
    table: &IndexMap<String, i64>,
    id: impl Fn(&str) -> Option<&'static str>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(table.iter().map(|(typed, count)| (id(typed).unwrap_or(typed), count)))
}

fn by_card<S: Serializer>(deck: &IndexMap<String, i64>, serializer: S) -> Result<S::Ok, S::Error> {
    with_ids(deck, |typed| Card::parse(typed).ok().map(Card::id), serializer)
}

fn by_character<S: Serializer>(allowance: &IndexMap<String, i64>, serializer: S) -> Result<S::Ok, S::Error> {
    with_ids(allowance, |typed| Character::parse(typed).ok().map(Character::id), serializer)
}

/// Each entry of the table at `path`: whose it is, and its number, which lies in `range`.
fn entries<'a, T: Copy + PartialEq + 'a>(
    path: &'a str,
    table: &'a IndexMap<String, i64>,
    parse: fn(&str) -> Result<T, String>,
    range: RangeInclusive<u8>,
) -> impl Iterator<Item = Result<(T, u8), Fault>> {
    let mut seen: Vec<(T, &str)> = Vec::new();
    table.iter().map(move |(typed, &number)| {
        let path = format!("{path}.{typed}");
        let key = parse(typed).map_err(|cause| Fault::at(&path, cause))?;
        if let Some((_, earlier)) = seen.iter().find(|entry| entry.0 == key) {
            return Err(Fault::at(path, format!("this is listed already, as {}", quoted(earlier))));
        }
        seen.push((key, typed));
        Ok((key, within(path, number, range.clone())?))
    })
}

impl Edition {
    pub(super) fn check(&self) -> Result<(), Fault> {
        self.faults().next().map_or(Ok(()), Err)
    }

    /// A fault may come more than once.
    pub(super) fn faults(&self) -> impl Iterator<Item = Fault> {
        let known = ["2", "3", "4", "5"];
        let strays = self.bars.keys().filter(move |key| !known.contains(&key.as_str()));
        let strays = strays.map(move |key| Fault::at(format!("bars.{key}"), unknown("number of players", key, known)));
        let heading = [check_text("name", &self.name, 80), check_marks(&self.stand_in)];
        (heading.into_iter().filter_map(Result::err))
            .chain(self.counts().filter_map(Result::err).chain(self.deck().err()))
            .chain(self.given_allowances().filter_map(Result::err).chain(self.allowances().err()))
            .chain(strays.chain(GoldenTicket::PLAYERS.filter_map(|players| self.bars(players).err())))
            .chain(self.read_terms().1)
    }

    /// What is legal, and surely not meant.
    pub(super) fn slips(&self) -> impl Iterator<Item = Fault> {
        let listed: Vec<Card> = self.counts().flatten().map(|(card, _)| card).collect();
        let missing = Card::ALL.into_iter().filter(move |card| !listed.contains(card));
        let missing = missing.map(|card| {
            Fault::at("deck", format!("{} is left out, so it has no copies; give it 0 if that is meant", card.name()))
        });
        let golden =
            GoldenTicket::PLAYERS.filter(|&players| self.bars(players).is_ok_and(|(bars, tickets)| bars == tickets));
        missing.chain(golden.map(|players| {
            Fault::at(format!("bars.{players}.blank"), format!("with {players} players, every bar holds a ticket"))
        }))
    }

    /// Whether a value is marked as a stand-in: by itself, as in `deck.golden-egg`, or with its whole `table`.
    pub fn is_marked(&self, table: &str, key: &str) -> bool {
        self.stand_in.iter().any(|mark| mark == "all" || mark == table || mark.split_once('.') == Some((table, key)))
    }

    pub(super) fn cards_in_all(&self) -> u32 {
        self.deck.values().fold(0, |sum, &count| sum.saturating_add(count.try_into().unwrap_or(0)))
    }

    fn counts(&self) -> impl Iterator<Item = Result<(Card, u8), Fault>> {
        entries("deck", &self.deck, Card::parse, 0..=15)
    }

    fn given_allowances(&self) -> impl Iterator<Item = Result<(Character, u8), Fault>> {
        entries("allowance", &self.allowance, Character::parse, 0..=20)
    }

    pub(super) fn deck(&self) -> Result<Cards, Fault> {
        let counts: Vec<(Card, u8)> = self.counts().collect::<Result<_, _>>()?;
        match self.cards_in_all() {
            30..=200 => Ok(counts.into_iter().collect()),
            total => Err(Fault::at("deck", format!("the deck must hold from 30 to 200 cards in all, not {total}"))),
        }
    }

    /// By character.
    pub(super) fn allowances(&self) -> Result<[u8; Character::ALL.len()], Fault> {
        let given: Vec<(Character, u8)> = self.given_allowances().collect::<Result<_, _>>()?;
        let mut allowances = Character::ALL.map(|_| 0);
        for (allowance, who) in allowances.iter_mut().zip(Character::ALL) {
            let missing = || Fault::at("allowance", format!("`{}` is missing", who.id()));
            *allowance = given.iter().find(|entry| entry.0 == who).ok_or_else(missing)?.1;
        }
        Ok(allowances)
    }

    pub(super) fn terms(&self) -> Result<Terms, Fault> {
        let (terms, faults) = self.read_terms();
        faults.into_iter().next().map_or(Ok(terms), Err)
    }

    /// The printed terms with each sound change made, and the faults of the other changes.
    fn read_terms(&self) -> (Terms, Vec<Fault>) {
        let (mut terms, ids) = (Terms::PRINTED, Vec::from_iter(Space::all().map(Space::id)));
        let gift = self.wonka_gift.map(|gift| within("wonka_gift", gift, GIFTS).map(|gift| terms.gift = gift));
        let mut change = |place: &str, side: &str, key: &str, number: i64| {
            let path = format!("places.{place}.{side}.{key}");
            let stray = |what, given: &str, known: Vec<&str>| Fault::at(&path, unknown(what, given, known));
            let space = ids.iter().position(|&id| id == place);
            let space = space.ok_or_else(|| stray("place", place, ids.clone()))?;
            let index = SIDES.iter().position(|&id| id == side).ok_or_else(|| stray("side", side, SIDES.into()))?;
            let mut known = terms.of(Space::from_index(space), index == 1);
            let keys = Vec::from_iter(known.iter().map(|term| term.0));
            match known.iter_mut().find(|term| term.0 == key) {
                Some((_, term, range)) => within(&path, number, range.clone()).map(|number| **term = number),
                None if keys.is_empty() => Err(Fault::at(&path, "this place has no number; see `allowance`")),
                None => Err(stray("number", key, keys)),
            }
        };
        let mut faults = Vec::from_iter(gift.and_then(Result::err));
        for (place, sides) in &self.places {
            for (side, numbers) in sides {
                faults
                    .extend(numbers.iter().filter_map(|(key, &number)| change(place, side, key, number).err()).take(3));
            }
        }
        (terms, faults)
    }

    /// The bars in play, and how many of them hold a ticket.
    pub(super) fn bars(&self, players: usize) -> Result<(u8, u8), Fault> {
        let missing = || Fault::at("bars", format!("there is no entry for {players} players"));
        let Bars { blank, tickets } = *self.bars.get(&players.to_string()).ok_or_else(missing)?;
        let tickets = within(format!("bars.{players}.tickets"), tickets, 1..=5u8)?;
        match within(format!("bars.{players}.blank"), blank, 0..=98u8)? + tickets {
            bars @ 5..=99 => Ok((bars, tickets)),
            bars => Err(Fault::at(
                format!("bars.{players}"),
                format!("the bars with and without a ticket must add up to between 5 and 99, not {bars}"),
            )),
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    side_b: Vec<i64>,
    tickets: Option<i64>,
    wonka_moves: WonkaMoves,
    head_start: IndexMap<String, i64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum WonkaMoves {
    #[default]
    AfterGift,
    EveryTurn,
}

impl Options {
    /// By space.
    pub(super) fn side_b(&self) -> Result<[bool; 9], Fault> {
        let mut flipped = [false; 9];
        for (place, &number) in self.side_b.iter().enumerate() {
            flipped[usize::from(within(format!("side_b[{place}]"), number, 1..=9u8)? - 1)] = true;
        }
        if !self.side_b.is_empty() && !flipped[Space::CITY_SQUARE.index()] {
            return Err(Fault::at("side_b", "must contain 5: other spaces flip only along with City Square"));
        }
        Ok(flipped)
    }

    /// By character.
    pub(super) fn head_starts(&self) -> Result<[u8; Character::ALL.len()], Fault> {
        let mut bars = Character::ALL.map(|_| 0);
        for entry in entries("head_start", &self.head_start, Character::parse, 0..=10) {
            let (character, given) = entry?;
            bars[character as usize] = given;
        }
        Ok(bars)
    }

    pub(super) fn tickets(&self) -> Result<Option<u8>, Fault> {
        self.tickets.map(|tickets| within("tickets", tickets, 1..=5)).transpose()
    }

    pub(super) fn wonka_moves_every_turn(&self) -> bool {
        self.wonka_moves == WonkaMoves::EveryTurn
    }
}
