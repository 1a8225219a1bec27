//! Why a plan is good, in one reason that names something on the table.

use crate::engine::{Game, NoLuck, Seat, Silent, TableRules, Voice};
use crate::games::Wicked;
use crate::games::wicked::{Area, CITY_SPACES, Card, Event, Move, Phase, State, View};

pub fn explain(rules: &Wicked, view: &View, moves: &[Move], _: Voice) -> String {
    let (mut state, mut luck) = (view.table, NoLuck::default());
    for &mv in moves {
        if luck.asked || !rules.bot_moves(&state).contains(&mv) {
            break;
        }
        rules.apply(&mut state, mv, &mut luck, &mut Silent);
    }
    match state.phase {
        Phase::Won if moves.len() == 1 => "the last chapter wins the game".into(),
        Phase::Won => "then you can pay for the last chapter".into(),
        _ => reason(rules, &view.table, moves),
    }
}

fn reason(rules: &Wicked, state: &State, moves: &[Move]) -> String {
    match moves[0] {
        Move::Play(card, area) => playing(rules, state, card, area),
        Move::Trade(seat, area) => trading(rules, state, seat, area, &moves[1..]),
        Move::City(card) | Move::Discard(card) => {
            match state.boards.as_flattened().iter().any(|set| set.story == Some(card)) {
                true => format!("the deck still has {} more", state.draw.count(card)),
                false => "nobody is collecting it".into(),
            }
        }
        Move::Complete => format!("your {} magic is enough", state.magic),
        Move::Bonus(_) => {
            let gist = rules
                .forecast(&View { seat: None, table: *state }, moves[0], Voice { names: &[], you: None })
                .gist
                .to_string();
            format!("now it means: {}", gist.split(", ").next().unwrap_or_default())
        }
        Move::Lose(_) | Move::Pick(..) => "the other sets promise more magic".into(),
        Move::Grow(..) | Move::Shift(..) => "that brings a set nearer its magic".into(),
        Move::Skip | Move::Apply(_) => "the sets will earn more magic as they are".into(),
    }
}

fn playing(rules: &Wicked, state: &State, card: Card, area: Area) -> String {
    let (before, set) = (state[(state.turn, area)], state[(state.turn, area)].with(card));
    let Some(story) = set.story else { return "any story can join a Wild".into() };
    let (face, worth) = (rules.contents.story(story), |size| rules.worth(state.turn, story, size));
    let in_hand = state.hand.count(story) - u8::from(card == story);
    match face.ahead(set.size()) {
        _ if face.reached(set.size()).is_some_and(|reward| reward.cards == set.size()) => {
            format!("that makes {} magic", worth(set.size()))
        }
        None => "it keeps a card out of the city".into(),
        Some(_) if before.story.is_none() && in_hand > 0 => format!("the hand holds {in_hand} more"),
        Some(next) => format!("{} more makes {} magic", next.cards - set.size(), worth(next.cards)),
    }
}

fn trading(rules: &Wicked, state: &State, seat: Seat, area: Area, rest: &[Move]) -> String {
    let set = state[(seat, area)];
    let frees = seat == state.turn && rest.iter().any(|mv| matches!(*mv, Move::Play(_, into) if into == area));
    let cities = rest.iter().filter(|mv| matches!(mv, Move::City(_))).count() as u8;
    match set.story {
        _ if frees => "you need its space for new cards".into(),
        _ if rest.contains(&Move::Complete) => format!("its magic pays for chapter {}", state.chapter + 1),
        _ if state.city.len() + cities >= CITY_SPACES => "the next Wizard card could take it".into(),
        Some(story) if rules.contents.story(story).ahead(set.size()).is_none() => "it has reached its last box".into(),
        _ => format!("it gives {} magic now", set.story.map_or(0, |story| rules.worth(seat, story, set.size()))),
    }
}

pub fn importance(event: Event) -> u8 {
    match event {
        Event::LostSet { set, .. } => set.size().saturating_add(10),
        Event::WizardCardDrawn { .. } => 14,
        Event::Traded { magic, .. } => magic.saturating_mul(2),
        Event::Drew { cards, .. } => cards.len().saturating_add(4),
        Event::WizardAdvanced { .. } => 8,
        _ => 0,
    }
}
