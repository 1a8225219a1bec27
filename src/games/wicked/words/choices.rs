//! The line that says what to do, and what to tap for each move.

use super::effects::effect_text;
use super::{area_of, one, place, set_of, spot, wording};
use crate::engine::{Prompt, Voice, Words, msg};
use crate::games::wicked::state::{PLAYS, Source};
use crate::games::wicked::{Card, Effect, Move, Phase, State, Wicked};

/// The kind of prompt, the instruction, and what the others are told.
type Question = (&'static str, Words, Words);

pub fn prompt(state: &State, voice: Voice, asked: bool) -> Prompt {
    let name = voice.name(state.to_act().unwrap_or(state.turn));
    let (kind, instruction, doing) = match state.phase {
        Phase::Play if state.plays_left >= PLAYS && state.hand.len() > 1 => {
            let cards = state.plays_left.min(state.hand.len());
            ("play", msg!(wk_ask_play, cards), msg!(wk_wait_play, name, cards))
        }
        Phase::Play if state.plays_left >= PLAYS => ("play", msg!(wk_ask_last_card), msg!(wk_wait_last_card, name)),
        Phase::Play => ("play", msg!(wk_ask_one_more), msg!(wk_wait_one_more, name)),
        Phase::Bonus => ("bonus", msg!(wk_ask_bonus), msg!(wk_wait_bonus)),
        Phase::Lose { .. } => ("lose", msg!(wk_ask_lose), msg!(wk_wait_lose, name)),
        Phase::TradeEarly { .. } => ("trade-early", msg!(wk_ask_trade_early), msg!(wk_wait_trade_early)),
        Phase::Grow { most, .. } => ("grow", msg!(wk_ask_grow, most), msg!(wk_wait_grow)),
        Phase::Choose { effect, .. } => question_of(effect, state, name),
        Phase::ByHand { .. } => ("by-hand", msg!(wk_ask_by_hand), msg!(wk_wait_by_hand)),
        Phase::Won => ("over", Words::default(), msg!(wk_told_won)),
        Phase::Lost => ("over", Words::default(), msg!(wk_prompt_lost)),
    };
    Prompt { kind, text: if asked { instruction } else { doing }, pick: None }
}

fn question_of(effect: Effect, state: &State, name: &str) -> Question {
    let of_hand = |count: u8| count.min(state.hand.len());
    match effect {
        Effect::TradeExtra(magic) => ("trade-extra", msg!(wk_ask_trade_extra, magic), msg!(wk_wait_trade_extra, magic)),
        Effect::TrimChosen(cards) => ("pick", msg!(wk_ask_trim, cards), msg!(wk_wait_trim_own, name, cards)),
        Effect::TrimOneSet(cards) => ("pick", msg!(wk_ask_trim, cards), msg!(wk_wait_trim, cards)),
        Effect::MoveCards(count) => ("move", msg!(wk_ask_move, count), msg!(wk_wait_move)),
        Effect::SwapSets => ("swap", msg!(wk_ask_swap), msg!(wk_wait_swap)),
        Effect::DiscardCards(count) => {
            ("discard", msg!(wk_ask_discard, cards = of_hand(count)), msg!(wk_wait_discard, cards = of_hand(count)))
        }
        Effect::HandToCity(count) => {
            ("send", msg!(wk_ask_send, cards = of_hand(count)), msg!(wk_wait_send, cards = of_hand(count)))
        }
        _ if effect.asks_owner() => ("pick", msg!(wk_ask_pick), msg!(wk_wait_lose, name)),
        _ => ("pick", msg!(wk_ask_pick), msg!(wk_wait_pick)),
    }
}

pub fn describe(rules: &Wicked, state: &State, mv: Move, voice: Voice) -> (Vec<String>, Words) {
    let hand = |card| format!("hand:{}", rules.contents.id(card));
    let set_at = |seat, area| set_of(rules, seat, state[(seat, area)], voice);
    let effect = if let Phase::Choose { effect, .. } = state.phase { Some(effect) } else { None };
    match mv {
        Move::Play(card, area) => {
            let label = match state[(state.turn, area)] {
                set if set.is_empty() => msg!(wk_move_start, card = one(rules, card)),
                set if set.story == Some(card) => {
                    msg!(wk_move_add_same, card = one(rules, card), owner = voice.person(state.turn), size = set.size())
                }
                _ => msg!(wk_move_add, card = one(rules, card), set = set_at(state.turn, area)),
            };
            (vec![hand(card), spot(state.turn, area)], label)
        }
        Move::City(card) => (vec![hand(card), "city".into()], msg!(wk_move_city, card = one(rules, card))),
        Move::Trade(seat, area) if state.phase == Phase::Play => {
            (vec![spot(seat, area), "do:trade".into()], msg!(wk_move_trade, set = set_at(seat, area)))
        }
        Move::Trade(seat, area) if effect.is_some() => {
            (vec![spot(seat, area)], msg!(wk_move_trade, set = set_at(seat, area)))
        }
        Move::Trade(seat, area) => (vec![spot(seat, area)], msg!(wk_move_trade_early, set = set_at(seat, area))),
        Move::Complete => (vec!["book".into()], msg!(wk_move_complete, chapter = state.chapter + 1)),
        Move::Bonus(bonus) => (vec![format!("bonus:{bonus}")], wording(rules, state.chapter, Source::Bonus(bonus))),
        Move::Lose(area) => {
            let seat = state.to_act().unwrap_or(state.turn);
            (vec![spot(seat, area)], msg!(wk_move_lose, set = set_at(seat, area)))
        }
        Move::Grow(seat, area) => (vec![spot(seat, area)], msg!(wk_move_grow, set = set_at(seat, area))),
        Move::Pick(seat, area) if matches!(effect, Some(Effect::TrimChosen(_) | Effect::TrimOneSet(_))) => {
            (vec![spot(seat, area)], msg!(wk_move_trim, set = set_at(seat, area)))
        }
        Move::Pick(seat, area) => (vec![spot(seat, area)], msg!(wk_move_lose, set = set_at(seat, area))),
        Move::Discard(card) => (vec![hand(card), "do:discard".into()], msg!(wk_move_discard, card = one(rules, card))),
        Move::Shift(from, to) => {
            let given = state[from.at()];
            let taken = state[to.at()];
            let set = set_of(rules, from.at().0, given, voice);
            let target = if taken.is_empty() { area_of(to, voice) } else { set_of(rules, to.at().0, taken, voice) };
            let label = match effect {
                Some(Effect::SwapSets) if taken.is_empty() => msg!(wk_move_set, set, target),
                Some(Effect::SwapSets) => msg!(wk_move_swap, set, target),
                _ => msg!(wk_move_card, card = one(rules, given.offers(taken).unwrap_or(Card::WILD)), set, target),
            };
            (vec![place(from), place(to)], label)
        }
        Move::Apply(form) => (vec![format!("effect:{}", form.word())], effect_text(form.with(1))),
        Move::Skip if matches!(state.phase, Phase::ByHand { .. }) => (vec!["do:done".into()], msg!(wk_move_done)),
        Move::Skip => (vec!["do:skip".into()], msg!(wk_move_decline)),
    }
}
