//! The line that says what to do, and what to tap for each move.

use super::{catalog, one, spot, title};
use crate::engine::{Prompt, Voice};
use crate::games::wicked::state::PLAYS;
use crate::games::wicked::{Move, Phase, State, Wicked};

pub fn prompt(state: &State, voice: Voice, asked: bool) -> Prompt {
    let name = voice.name(state.to_act().unwrap_or(state.turn));
    let (kind, instruction, doing) = match state.phase {
        Phase::Play if state.plays_left == PLAYS && state.hand.len() > 1 => {
            ("play", "Your turn: play 2 cards".into(), format!("{name} is playing 2 cards"))
        }
        Phase::Play if state.plays_left == PLAYS => {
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
        Phase::Won => ("over", String::new(), "The story is told. Everyone wins!".into()),
        Phase::Lost => ("over", String::new(), "The Wizard has won this time".into()),
    };
    Prompt { kind, text: if asked { instruction } else { doing }, pick: None }
}

pub fn describe(rules: &Wicked, state: &State, mv: Move, voice: Voice) -> (Vec<String>, String) {
    let contents = &rules.contents;
    let hand = |card| format!("hand:{}", contents.id(card));
    let whose_set = |seat, area| {
        let set = state[(seat, area)];
        format!("{} {} set of {}", voice.whose(seat), title(rules, set), set.size())
    };
    match mv {
        Move::Play(card, area) => {
            let label = match state[(state.turn, area)] {
                set if set.is_empty() => format!("Start a set with {} in area {}", one(rules, card), area.0 + 1),
                _ => format!("Add {} to {}", one(rules, card), whose_set(state.turn, area)),
            };
            (vec![hand(card), spot(state.turn, area)], label)
        }
        Move::City(card) => (vec![hand(card), "city".into()], format!("Send {} to the Emerald City", one(rules, card))),
        Move::Trade(seat, area) if state.phase == Phase::Play => {
            (vec![spot(seat, area), "do:trade".into()], format!("Trade {}", whose_set(seat, area)))
        }
        Move::Trade(seat, area) => (vec![spot(seat, area)], format!("Trade {} early", whose_set(seat, area))),
        Move::Complete => (vec!["book".into()], format!("Complete chapter {}", state.chapter + 1)),
        Move::Bonus(bonus) => {
            let effects = &rules.chapters[usize::from(state.chapter - 1)].bonuses[usize::from(bonus)];
            (vec![format!("bonus:{bonus}")], catalog::effects_text(effects))
        }
        Move::Lose(area) => {
            let seat = state.to_act().unwrap_or(state.turn);
            (vec![spot(seat, area)], format!("Lose {}", whose_set(seat, area)))
        }
        Move::Grow(seat, area) => (vec![spot(seat, area)], format!("Grow {}", whose_set(seat, area))),
        Move::Skip => (vec!["do:skip".into()], "No thanks".into()),
    }
}
