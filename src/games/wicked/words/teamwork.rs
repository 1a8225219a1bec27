//! What a move takes from a teammate, and what needs a word of excuse.

use super::one;
use crate::engine::{Words, msg};
use crate::games::wicked::{CITY_SPACES, Card, Move, Phase, State, Wicked};

/// The card of which this move takes the hand's last.
pub fn last_copy(state: &State, mv: Move) -> Option<Card> {
    let (Move::Play(card, _) | Move::City(card) | Move::Discard(card)) = mv else { return None };
    (state.hand.count(card) == 1).then_some(card)
}

pub fn excuse(rules: &Wicked, state: &State, mv: Move, unwelcome: bool) -> Option<Words> {
    if let Some(card) = last_copy(state, mv).filter(|_| unwelcome) {
        return Some(match state.hand.len() {
            1 => msg!(wk_excuse_only_card),
            _ => msg!(wk_excuse_too_dear, card = one(rules, card)),
        });
    } else if state.phase != Phase::Play {
        return None;
    }
    let sets = || rules.areas().map(|area| state[(state.turn, area)]);
    let fits = |card: Card| sets().any(|set| set.accepts() & card.bit() != 0);
    let ends_turn = state.plays_left == 1 || state.hand.len() == 1;
    let could_complete = state.magic >= rules.chapters[usize::from(state.chapter)].cost;
    Some(match mv {
        Move::City(_) if state.city.len() + 1 == CITY_SPACES => match state.hand.kinds().any(fits) {
            true => msg!(wk_excuse_growing),
            false => msg!(wk_excuse_nothing_fits),
        },
        Move::City(card) if sets().any(|set| set.story == Some(card)) => msg!(wk_excuse_no_gain),
        Move::City(card) if fits(card) => msg!(wk_excuse_keeping_space),
        Move::City(_) | Move::Play(..) if ends_turn && could_complete => {
            msg!(wk_excuse_chapter_waits)
        }
        _ => return None,
    })
}
