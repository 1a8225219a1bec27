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
    }
    let fills_city = state.phase == Phase::Play && matches!(mv, Move::City(_)) && state.city.len() + 1 == CITY_SPACES;
    (fills_city && state.hand.kinds().all(|card| place_for(rules, state, card).is_none()))
        .then(|| msg!(wk_excuse_nothing_fits))
}

pub fn passed_over(rules: &Wicked, state: &State, mv: Move) -> Option<Move> {
    if state.phase != Phase::Play {
        return None;
    }
    let play = match mv {
        Move::City(card) if state.city.len() + 1 == CITY_SPACES => {
            [card].into_iter().chain(state.hand.kinds()).find_map(|card| place_for(rules, state, card))
        }
        Move::City(card) => place_for(rules, state, card),
        Move::Play(..) => None,
        _ => return None,
    };
    let ends_turn = state.plays_left == 1 || state.hand.len() == 1;
    let could_complete = state.magic >= rules.chapters[usize::from(state.chapter)].cost;
    play.or((ends_turn && could_complete).then_some(Move::Complete))
}

/// The play of a card onto the largest set that takes it.
fn place_for(rules: &Wicked, state: &State, card: Card) -> Option<Move> {
    let set = |area| state[(state.turn, area)];
    let fitting = rules.areas().filter(|&area| set(area).accepts() & card.bit() != 0);
    fitting.max_by_key(|&area| set(area).size()).map(|area| Move::Play(card, area))
}
