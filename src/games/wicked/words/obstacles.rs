//! Why something that a player might try cannot be done.

use super::{spot, title};
use crate::engine::{Game, Obstacle, Voice, counted};
use crate::games::wicked::{Effect, Move, Phase, Place, View, Wicked};

pub fn obstacles(rules: &Wicked, view: &View, voice: Voice) -> Vec<Obstacle> {
    let (state, legal) = (&view.table, rules.legal_moves(&view.table));
    let (mut found, mut elsewhere) = (Vec::new(), Vec::new());
    let mut unless = |mv: Move, path: &[&str], reason: &str| {
        if !legal.contains(&mv) {
            found.push(Obstacle::new(path, reason));
        }
    };
    if state.phase == Phase::Play {
        let cost = rules.chapters[usize::from(state.chapter)].cost;
        unless(Move::Complete, &["book"], &format!("This chapter costs {cost} magic, and you have {}.", state.magic));
    }
    if state.phase == Phase::Play && view.seat == Some(state.turn) {
        for card in state.hand.kinds() {
            let hand = format!("hand:{}", rules.contents.id(card));
            unless(
                Move::City(card),
                &[&hand, "city"],
                "At this table the city is only for when no card fits your board.",
            );
            for (seat, area) in rules.all_areas().filter(|&(seat, _)| seat != state.turn) {
                elsewhere
                    .push(Obstacle::new(&[&hand, &spot(seat, area)], "Cards go on your own board, or to the city."));
            }
            for area in rules.areas() {
                let reason =
                    format!("Only {} cards and Wilds go on that set.", title(rules, state[(state.turn, area)]));
                unless(Move::Play(card, area), &[&hand, &spot(state.turn, area)], &reason);
            }
        }
    }
    for (seat, area) in rules.all_areas() {
        let (set, at) = (state[(seat, area)], spot(seat, area));
        let first_box = set.story.map(|story| rules.contents.story(story).boxes[0].cards);
        match (state.phase, first_box) {
            _ if set.is_empty() => {}
            (Phase::Play | Phase::TradeEarly { .. }, None) => {
                unless(Move::Trade(seat, area), &[&at], "A set of only Wilds cannot be traded.");
            }
            (Phase::Play, Some(cards)) => {
                let short = counted(cards.saturating_sub(set.size()), "more card");
                unless(
                    Move::Trade(seat, area),
                    &[&at],
                    &format!("It needs {short} before {} can trade it.", voice.whom(seat)),
                );
            }
            (Phase::TradeEarly { .. }, _) => {
                unless(Move::Trade(seat, area), &[&at], "It has reached its first box already.")
            }
            (Phase::Grow { .. }, _) => {
                unless(Move::Grow(seat, area), &[&at], "None of its story is among the discards.")
            }
            (Phase::Lose { seat: loser, largest, .. }, _) if loser == seat => {
                let reason = if largest { "It is not one of the largest." } else { "It is not one of the smallest." };
                unless(Move::Lose(area), &[&at], reason);
            }
            (Phase::Choose { effect: Effect::TradeExtra(_), .. }, _) => {
                unless(Move::Trade(seat, area), &[&at], "It has not reached its first box.")
            }
            (Phase::Choose { seat: owner, effect, .. }, _) if effect.asks_owner() => {
                let reason = match effect {
                    _ if owner != seat => format!("It must be one of {} sets.", voice.whose(owner)),
                    Effect::DiscardOwnLargest => "It is not one of the largest.".into(),
                    _ => "It is not one of the smallest.".into(),
                };
                unless(Move::Pick(seat, area), &[&at], &reason);
            }
            (Phase::Choose { effect: effect @ (Effect::MoveCards(_) | Effect::SwapSets), .. }, _) => {
                let shift = |to| Move::Shift(Place::new((seat, area)), Place::new(to));
                if !rules.all_areas().any(|to| legal.contains(&shift(to))) {
                    elsewhere.push(Obstacle::new(&[&at], "None of its cards fits anywhere else."));
                    continue;
                }
                let reason = match effect {
                    Effect::SwapSets => "It must go to another player.",
                    _ => "None of its cards fits on that set.",
                };
                for to in rules.all_areas().filter(|&to| to != (seat, area)) {
                    unless(shift(to), &[&at, &spot(to.0, to.1)], reason);
                }
            }
            _ => {}
        }
    }
    found.append(&mut elsewhere);
    found
}
