//! Why something that a player might try cannot be done.

use super::{spot, title};
use crate::engine::{Game, Obstacle, Voice, Words, msg};
use crate::games::wicked::{Effect, Move, Phase, Place, View, Wicked};

pub fn obstacles(rules: &Wicked, view: &View, voice: Voice) -> Vec<Obstacle> {
    let (state, legal) = (&view.table, rules.legal_moves(&view.table));
    let (mut found, mut elsewhere) = (Vec::new(), Vec::new());
    let mut unless = |mv: Move, path: &[&str], reason: Words| {
        if !legal.contains(&mv) {
            found.push(Obstacle::new(path, reason));
        }
    };
    if state.phase == Phase::Play {
        let cost = rules.chapters[usize::from(state.chapter)].cost;
        unless(Move::Complete, &["book"], msg!(wk_cannot_afford, cost, magic = state.magic));
    }
    if state.phase == Phase::Play && view.seat == Some(state.turn) {
        for card in state.hand.kinds() {
            let hand = format!("hand:{}", rules.contents.id(card));
            unless(Move::City(card), &[&hand, "city"], msg!(wk_cannot_city));
            for (seat, area) in rules.all_areas().filter(|&(seat, _)| seat != state.turn) {
                elsewhere.push(Obstacle::new(&[&hand, &spot(seat, area)], msg!(wk_cannot_other_board)));
            }
            for area in rules.areas() {
                let reason = msg!(wk_cannot_other_story, story = title(rules, state[(state.turn, area)]));
                unless(Move::Play(card, area), &[&hand, &spot(state.turn, area)], reason);
            }
        }
    }
    for (seat, area) in rules.all_areas() {
        let (set, at) = (state[(seat, area)], spot(seat, area));
        let first_box = set.story.map(|story| rules.contents.story(story).boxes[0].cards);
        match (state.phase, first_box) {
            _ if set.is_empty() => {}
            (Phase::Play | Phase::TradeEarly { .. }, None) => {
                unless(Move::Trade(seat, area), &[&at], msg!(wk_cannot_trade_wilds));
            }
            (Phase::Play, Some(cards)) => {
                let short = cards.saturating_sub(set.size());
                unless(
                    Move::Trade(seat, area),
                    &[&at],
                    msg!(wk_cannot_trade_yet, cards = short, owner = voice.person(seat)),
                );
            }
            (Phase::TradeEarly { .. }, _) => unless(Move::Trade(seat, area), &[&at], msg!(wk_cannot_trade_early)),
            (Phase::Grow { .. }, _) => unless(Move::Grow(seat, area), &[&at], msg!(wk_cannot_grow)),
            (Phase::Lose { seat: loser, largest, .. }, _) if loser == seat => {
                let reason = if largest { msg!(wk_cannot_not_largest) } else { msg!(wk_cannot_not_smallest) };
                unless(Move::Lose(area), &[&at], reason);
            }
            (Phase::Choose { effect: Effect::TradeExtra(_), .. }, _) => {
                unless(Move::Trade(seat, area), &[&at], msg!(wk_cannot_trade_extra))
            }
            (Phase::Choose { seat: owner, effect, .. }, _) if effect.asks_owner() => {
                let reason = match effect {
                    _ if owner != seat => msg!(wk_cannot_other_owner, owner = voice.person(owner)),
                    Effect::DiscardOwnLargest => msg!(wk_cannot_not_largest),
                    _ => msg!(wk_cannot_not_smallest),
                };
                unless(Move::Pick(seat, area), &[&at], reason);
            }
            (Phase::Choose { effect: effect @ (Effect::MoveCards(_) | Effect::SwapSets), .. }, _) => {
                let shift = |to| Move::Shift(Place::new((seat, area)), Place::new(to));
                if !rules.all_areas().any(|to| legal.contains(&shift(to))) {
                    elsewhere.push(Obstacle::new(&[&at], msg!(wk_cannot_fit_anywhere)));
                    continue;
                }
                let reason = match effect {
                    Effect::SwapSets => msg!(wk_cannot_same_player),
                    _ => msg!(wk_cannot_fit),
                };
                for to in rules.all_areas().filter(|&to| to != (seat, area)) {
                    unless(shift(to), &[&at, &spot(to.0, to.1)], reason.clone());
                }
            }
            _ => {}
        }
    }
    found.append(&mut elsewhere);
    found
}
