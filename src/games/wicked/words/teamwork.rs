//! What a move takes from a teammate, and what needs a word of excuse.

use super::one;
use crate::games::wicked::{CITY_SPACES, Card, Move, Phase, State, Wicked};

/// The card of which this move takes the hand's last.
pub fn last_copy(state: &State, mv: Move) -> Option<Card> {
    let (Move::Play(card, _) | Move::City(card) | Move::Discard(card)) = mv else { return None };
    (state.hand.count(card) == 1).then_some(card)
}

pub fn excuse(rules: &Wicked, state: &State, mv: Move, unwelcome: bool) -> Option<String> {
    if let Some(card) = last_copy(state, mv).filter(|_| unwelcome) {
        return Some(match state.hand.len() {
            1 => "Sorry, it is the only card left.".into(),
            _ => format!("Sorry! Leaving {} would cost us too much.", one(rules, card)),
        });
    } else if state.phase != Phase::Play {
        return None;
    }
    let sets = || rules.areas().map(|area| state[(state.turn, area)]);
    let fits = |card: Card| sets().any(|set| set.accepts() & card.bit() != 0);
    let ends_turn = state.plays_left == 1 || state.hand.len() == 1;
    let could_complete = state.magic >= rules.chapters[usize::from(state.chapter)].cost;
    let words = match mv {
        Move::City(_) if state.city.len() + 1 == CITY_SPACES => match state.hand.kinds().any(fits) {
            true => "I’m filling the city, so that our sets can grow.",
            false => "Nothing fits my sets, so I’m filling the city.",
        },
        Move::City(card) if sets().any(|set| set.story == Some(card)) => "My set would earn no more for that card.",
        Move::City(card) if fits(card) => "I’m keeping my space for a better set.",
        Move::City(_) | Move::Play(..) if ends_turn && could_complete => {
            "The chapter can wait until its bonus helps more."
        }
        _ => return None,
    };
    Some(words.into())
}
