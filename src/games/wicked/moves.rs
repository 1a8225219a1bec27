//! The moves and their notation.

use super::{Area, Card, Wicked};
use crate::engine::{Seat, misread, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Card, Area),
    City(Card),
    Trade(Seat, Area),
    Complete,
    Bonus(u8),
    Lose(Area),
    Grow(Seat, Area),
    Skip,
}

const FORMS: [&str; 8] =
    ["play CARD AREA", "city CARD", "trade SEAT AREA", "complete", "bonus N", "lose AREA", "grow SEAT AREA", "skip"];

impl Move {
    pub(super) fn read(words: &[&str], rules: &Wicked) -> Result<Move, String> {
        let card = |id| rules.contents.parse(id);
        let seat = |word| Seat::parse(word, rules.players);
        let area = |word: &str| {
            let area = rules.areas().find(|area| word.parse() == Ok(area.0));
            area.ok_or_else(|| {
                format!("{} is not an area: they run from 0 to {}", quoted(word), rules.areas().count() - 1)
            })
        };
        Ok(match *words {
            ["play", id, at] => Move::Play(card(id)?, area(at)?),
            ["city", id] => Move::City(card(id)?),
            ["trade", owner, at] => Move::Trade(seat(owner)?, area(at)?),
            ["complete"] => Move::Complete,
            ["bonus", n] => Move::Bonus(n.parse().map_err(|_| format!("{} is not a bonus's number", quoted(n)))?),
            ["lose", at] => Move::Lose(area(at)?),
            ["grow", owner, at] => Move::Grow(seat(owner)?, area(at)?),
            ["skip"] => Move::Skip,
            _ => return Err(misread(words, &FORMS)),
        })
    }

    pub(super) fn write(self, rules: &Wicked) -> String {
        match self {
            Move::Play(card, area) => format!("play {} {area}", rules.contents.id(card)),
            Move::City(card) => format!("city {}", rules.contents.id(card)),
            Move::Trade(seat, area) => format!("trade {seat} {area}"),
            Move::Complete => "complete".into(),
            Move::Bonus(number) => format!("bonus {number}"),
            Move::Lose(area) => format!("lose {area}"),
            Move::Grow(seat, area) => format!("grow {seat} {area}"),
            Move::Skip => "skip".into(),
        }
    }
}
