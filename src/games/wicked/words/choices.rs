//! The line that says what to do, and what to tap for each move.

use super::effects::effect_text;
use super::{one, place, spot, title, wording};
use crate::engine::{Prompt, Voice, counted};
use crate::games::wicked::state::{PLAYS, Source};
use crate::games::wicked::{Card, Effect, Move, Phase, State, Wicked};

pub fn prompt(state: &State, voice: Voice, asked: bool) -> Prompt {
    let name = voice.name(state.to_act().unwrap_or(state.turn));
    let (kind, instruction, doing) = match state.phase {
        Phase::Play if state.plays_left >= PLAYS && state.hand.len() > 1 => {
            let count = state.plays_left.min(state.hand.len());
            ("play", format!("Your turn: play {count} cards"), format!("{name} is playing {count} cards"))
        }
        Phase::Play if state.plays_left >= PLAYS => {
            ("play", "Your turn: play the last card".into(), format!("{name} is playing the last card"))
        }
        Phase::Play => ("play", "Play 1 more card".into(), format!("{name} is playing 1 more card")),
        Phase::Bonus => ("bonus", "Choose a bonus for the group".into(), "The group is choosing a bonus".into()),
        Phase::Lose { .. } => ("lose", "Choose which set to lose".into(), format!("{name} is choosing a set to lose")),
        Phase::TradeEarly { .. } => {
            ("trade-early", "Choose a set to trade early".into(), "The group may trade a set early".into())
        }
        Phase::Grow { most, .. } => {
            ("grow", format!("Choose a set to grow by up to {most}"), "The group may grow a set".into())
        }
        Phase::Choose { effect, .. } => {
            let (kind, what) = wanted(effect, state);
            let who = if effect.asks_owner() { name } else { "The group" };
            (kind, format!("Choose {what}"), format!("{who} is choosing {what}"))
        }
        Phase::ByHand { .. } => {
            ("by-hand", "Do as the card says, by hand".into(), "The group is playing a card by hand".into())
        }
        Phase::Won => ("over", String::new(), "The story is told. Everyone wins!".into()),
        Phase::Lost => ("over", String::new(), "The Wizard has won this time".into()),
    };
    Prompt { kind, text: if asked { instruction } else { doing }, pick: None }
}

/// The kind of prompt that an effect asks, and what is to be chosen.
fn wanted(effect: Effect, state: &State) -> (&'static str, String) {
    let of_hand = |count: u8| counted(count.min(state.hand.len()), "card");
    match effect {
        Effect::TradeExtra(magic) => ("trade-extra", format!("a set to trade for {magic} extra magic")),
        Effect::TrimChosen(count) | Effect::TrimOneSet(count) => {
            ("pick", format!("a set to lose {}", counted(count, "card")))
        }
        Effect::MoveCards(1) => ("move", "a set to move a card from".into()),
        Effect::MoveCards(left) => ("move", format!("a set to move a card from ({left} moves left)")),
        Effect::SwapSets => ("swap", "a set to swap or give away".into()),
        Effect::DiscardCards(count) => ("discard", format!("{} to discard", of_hand(count))),
        Effect::HandToCity(count) => ("send", format!("{} for the Emerald City", of_hand(count))),
        _ => ("pick", "a set to lose".into()),
    }
}

pub fn describe(rules: &Wicked, state: &State, mv: Move, voice: Voice) -> (Vec<String>, String) {
    let contents = &rules.contents;
    let hand = |card| format!("hand:{}", contents.id(card));
    let whose_set = |seat, area| {
        let set = state[(seat, area)];
        format!("{} {} set of {}", voice.whose(seat), title(rules, set), set.size())
    };
    let effect = if let Phase::Choose { effect, .. } = state.phase { Some(effect) } else { None };
    match mv {
        Move::Play(card, area) => {
            let label = match state[(state.turn, area)] {
                set if set.is_empty() => format!("Start a set with {}", one(rules, card)),
                set if set.story == Some(card) => {
                    format!("Add {} to {} set of {}", one(rules, card), voice.whose(state.turn), set.size())
                }
                _ => format!("Add {} to {}", one(rules, card), whose_set(state.turn, area)),
            };
            (vec![hand(card), spot(state.turn, area)], label)
        }
        Move::City(card) => (vec![hand(card), "city".into()], format!("Send {} to the Emerald City", one(rules, card))),
        Move::Trade(seat, area) if state.phase == Phase::Play => {
            (vec![spot(seat, area), "do:trade".into()], format!("Trade {}", whose_set(seat, area)))
        }
        Move::Trade(seat, area) if effect.is_some() => {
            (vec![spot(seat, area)], format!("Trade {}", whose_set(seat, area)))
        }
        Move::Trade(seat, area) => (vec![spot(seat, area)], format!("Trade {} early", whose_set(seat, area))),
        Move::Complete => (vec!["book".into()], format!("Complete chapter {}", state.chapter + 1)),
        Move::Bonus(bonus) => (vec![format!("bonus:{bonus}")], wording(rules, state.chapter, Source::Bonus(bonus))),
        Move::Lose(area) => {
            let seat = state.to_act().unwrap_or(state.turn);
            (vec![spot(seat, area)], format!("Lose {}", whose_set(seat, area)))
        }
        Move::Grow(seat, area) => (vec![spot(seat, area)], format!("Grow {}", whose_set(seat, area))),
        Move::Pick(seat, area) => {
            let verb = if let Some(Effect::TrimChosen(_) | Effect::TrimOneSet(_)) = effect { "Trim" } else { "Lose" };
            (vec![spot(seat, area)], format!("{verb} {}", whose_set(seat, area)))
        }
        Move::Discard(card) => (vec![hand(card), "do:discard".into()], format!("Discard {}", one(rules, card))),
        Move::Shift(from, to) => {
            let ((giver, given), (taker, taken)) = (from.at(), to.at());
            let (giving, empty) = (whose_set(giver, given), state[to.at()].is_empty());
            let target =
                if empty { format!("{} area {}", voice.whose(taker), taken.0 + 1) } else { whose_set(taker, taken) };
            let label = match effect {
                Some(Effect::SwapSets) if empty => format!("Move {giving} to {target}"),
                Some(Effect::SwapSets) => format!("Swap {giving} with {target}"),
                _ => {
                    let card = state[from.at()].offers(state[to.at()]).unwrap_or(Card::WILD);
                    format!("Move {} from {giving} to {target}", one(rules, card))
                }
            };
            (vec![place(from), place(to)], label)
        }
        Move::Apply(form) => (vec![format!("effect:{}", form.word())], effect_text(form.with(1))),
        Move::Skip if matches!(state.phase, Phase::ByHand { .. }) => (vec!["do:done".into()], "Done".into()),
        Move::Skip => (vec!["do:skip".into()], "No thanks".into()),
    }
}
