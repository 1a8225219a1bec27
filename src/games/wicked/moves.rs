//! The moves and their notation.

use super::{Area, Card, Effect, Form, Place, Wicked};
use crate::engine::{Seat, misread, quoted};
use crate::games::names;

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
    Pick(Seat, Area),
    Discard(Card),
    /// A card or a whole set, from one area to another.
    Shift(Place, Place),
    /// An effect with an amount of 1, for a card that is played by hand.
    Apply(Form),
}

#[rustfmt::skip]
const FORMS: [&str; 12] = [
    "play CARD AREA", "city CARD", "trade SEAT AREA", "complete", "bonus N", "lose AREA", "grow SEAT AREA", "skip",
    "pick SEAT AREA", "discard CARD", "move SEAT AREA SEAT AREA", "apply EFFECT",
];

impl Move {
    pub(super) fn read(words: &[&str], rules: &Wicked) -> Result<Move, String> {
        names::read_move(words, &FORMS, |words| Move::from_words(words, rules))
    }

    fn from_words(words: &[&str], rules: &Wicked) -> Result<Move, String> {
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
            ["pick", owner, at] => Move::Pick(seat(owner)?, area(at)?),
            ["discard", id] => Move::Discard(card(id)?),
            ["move", giver, from, taker, to] => {
                Move::Shift(Place::new((seat(giver)?, area(from)?)), Place::new((seat(taker)?, area(to)?)))
            }
            ["apply", _, ..] => {
                let effect = Effect::parse(&words[1..].join(" "))?;
                let form = Form::all().find(|form| form.with(1) == effect);
                Move::Apply(form.ok_or("by hand, an effect's amount is 1; apply it again for more")?)
            }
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
            Move::Pick(seat, area) => format!("pick {seat} {area}"),
            Move::Discard(card) => format!("discard {}", rules.contents.id(card)),
            Move::Shift(from, to) => {
                let ((giver, from), (taker, to)) = (from.at(), to.at());
                format!("move {giver} {from} {taker} {to}")
            }
            Move::Apply(form) => format!("apply {}", form.write(1)),
        }
    }
}
