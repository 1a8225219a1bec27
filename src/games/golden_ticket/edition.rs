//! The edition file and the options, as read, and their validation.

use super::{Card, Cards, Character, GoldenTicket, Space};
use crate::engine::{Fault, Game, check_marks, check_text, unknown, within};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edition {
    game: String,
    #[serde(default = "crate::engine::unnamed")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_in: Vec<String>,
    /// A card that is left out has no copies.
    deck: IndexMap<String, i64>,
    allowance: IndexMap<String, i64>,
    /// By the number of players.
    bars: IndexMap<String, Bars>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bars {
    blank: i64,
    tickets: i64,
}

impl Edition {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_text("name", &self.name, 80)?;
        check_marks(&self.stand_in)?;
        self.deck()?;
        self.allowances()?;
        let known = ["2", "3", "4", "5"];
        if let Some(key) = self.bars.keys().find(|key| !known.contains(&key.as_str())) {
            return Err(Fault::at(format!("bars.{key}"), unknown("number of players", key, known)));
        }
        for players in GoldenTicket::PLAYERS {
            self.bars(players)?;
        }
        Ok(())
    }

    pub(super) fn deck(&self) -> Result<Cards, Fault> {
        let mut counts = Vec::new();
        for (id, &count) in &self.deck {
            let path = format!("deck.{id}");
            counts.push((Card::parse(id).map_err(|cause| Fault::at(&path, cause))?, within(path, count, 0..=15u8)?));
        }
        match counts.iter().map(|&(_, count)| u32::from(count)).sum() {
            30..=200 => Ok(counts.into_iter().collect()),
            total => Err(Fault::at("deck", format!("must hold from 30 to 200 cards in all, not {total}"))),
        }
    }

    /// By character.
    pub(super) fn allowances(&self) -> Result<[u8; Character::ALL.len()], Fault> {
        let ids = Character::ALL.map(Character::id);
        if let Some(id) = self.allowance.keys().find(|id| !ids.contains(&id.as_str())) {
            return Err(Fault::at(format!("allowance.{id}"), unknown("character", id, ids)));
        }
        let mut allowances = ids.map(|_| 0);
        for (allowance, id) in allowances.iter_mut().zip(ids) {
            let given = self.allowance.get(id).ok_or_else(|| Fault::at("allowance", format!("`{id}` is missing")))?;
            *allowance = within(format!("allowance.{id}"), *given, 0..=20)?;
        }
        Ok(allowances)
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
                format!("blank bars and tickets must add up to between 5 and 99, not {bars}"),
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

    pub(super) fn tickets(&self) -> Result<Option<u8>, Fault> {
        self.tickets.map(|tickets| within("tickets", tickets, 1..=5)).transpose()
    }

    pub(super) fn wonka_moves_every_turn(&self) -> bool {
        self.wonka_moves == WonkaMoves::EveryTurn
    }
}
