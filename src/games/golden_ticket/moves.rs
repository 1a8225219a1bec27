//! The moves and their notation.

use super::{Card, Space};
use crate::engine::{Seat, misread, quoted};
use crate::games::names;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Walk(Card, Space),
    Play(Card),
    Pair(Card),
    Refill,
    Go(Space),
    Target(Seat),
    Block,
    Join,
    Give(Card),
    Steal(Seat, Card),
    Use,
    Buy(u8),
    Sweep(Card),
    Done,
    Discard(Card),
    Tuck(Card),
    Take(Card),
    Draw,
    Share(Seat),
    Skip,
}

#[rustfmt::skip]
const FORMS: [&str; 20] = [
    "walk CARD SPACE", "play CARD", "pair CARD", "refill", "go SPACE", "target SEAT", "block", "join", "give CARD",
    "steal SEAT CARD", "use", "buy N", "sweep CARD", "done", "discard CARD", "tuck CARD", "take CARD", "draw",
    "share SEAT", "skip",
];

impl Move {
    pub(super) fn read(words: &[&str], players: u8) -> Result<Move, String> {
        names::read_move(words, &FORMS, |words| Move::from_words(words, players))
    }

    fn from_words(words: &[&str], players: u8) -> Result<Move, String> {
        Ok(match *words {
            ["walk", card, space] => Move::Walk(Card::parse(card)?, Space::parse(space)?),
            ["play", card] => Move::Play(Card::parse(card)?),
            ["pair", card] => Move::Pair(Card::parse(card)?),
            ["refill"] => Move::Refill,
            ["go", space] => Move::Go(Space::parse(space)?),
            ["target", seat] => Move::Target(Seat::parse(seat, players)?),
            ["block"] => Move::Block,
            ["join"] => Move::Join,
            ["give", card] => Move::Give(Card::parse(card)?),
            ["steal", seat, card] => Move::Steal(Seat::parse(seat, players)?, Card::parse(card)?),
            ["use"] => Move::Use,
            ["buy", bars] => Move::Buy(bars.parse().map_err(|_| format!("{} is not a number of bars", quoted(bars)))?),
            ["sweep", card] => Move::Sweep(Card::parse(card)?),
            ["done"] => Move::Done,
            ["discard", card] => Move::Discard(Card::parse(card)?),
            ["tuck", card] => Move::Tuck(Card::parse(card)?),
            ["take", card] => Move::Take(Card::parse(card)?),
            ["draw"] => Move::Draw,
            ["share", seat] => Move::Share(Seat::parse(seat, players)?),
            ["skip"] => Move::Skip,
            _ => return Err(misread(words, &FORMS)),
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Move::Walk(card, space) => write!(f, "walk {} {space}", card.id()),
            Move::Play(card) => write!(f, "play {}", card.id()),
            Move::Pair(card) => write!(f, "pair {}", card.id()),
            Move::Refill => f.write_str("refill"),
            Move::Go(space) => write!(f, "go {space}"),
            Move::Target(seat) => write!(f, "target {seat}"),
            Move::Block => f.write_str("block"),
            Move::Join => f.write_str("join"),
            Move::Give(card) => write!(f, "give {}", card.id()),
            Move::Steal(seat, card) => write!(f, "steal {seat} {}", card.id()),
            Move::Use => f.write_str("use"),
            Move::Buy(bars) => write!(f, "buy {bars}"),
            Move::Sweep(card) => write!(f, "sweep {}", card.id()),
            Move::Done => f.write_str("done"),
            Move::Discard(card) => write!(f, "discard {}", card.id()),
            Move::Tuck(card) => write!(f, "tuck {}", card.id()),
            Move::Take(card) => write!(f, "take {}", card.id()),
            Move::Draw => f.write_str("draw"),
            Move::Share(seat) => write!(f, "share {seat}"),
            Move::Skip => f.write_str("skip"),
        }
    }
}
