//! Why a plan is good: what its first move does for the sets, and what is meant to follow.

use crate::engine::{Game, NoLuck, Seat, Silent, TableRules, Voice, counted};
use crate::games::Wicked;
use crate::games::wicked::{Area, CITY_SPACES, Card, Event, Move, Phase, State, View};

pub fn explain(rules: &Wicked, view: &View, moves: &[Move], voice: Voice) -> String {
    let (mut state, mut steps) = (view.table, Vec::new());
    for &mv in moves {
        if !rules.bot_moves(&state).contains(&mv) {
            break;
        }
        steps.push(rules.describe(&View { table: state, ..*view }, mv, voice).1);
        let mut luck = NoLuck::default();
        rules.apply(&mut state, mv, &mut luck, &mut Silent);
        if luck.asked {
            break;
        }
    }
    if state.phase == Phase::Won {
        return if moves.len() == 1 { "it wins the game" } else { "the last chapter can be paid for this turn" }.into();
    }
    let reason = reason(rules, &view.table, moves);
    // A bonus's label is a whole sentence, and not something to do.
    match steps.get(1).filter(|_| !matches!(moves[1], Move::Bonus(_) | Move::Skip)) {
        Some(next) => format!("{reason}; then {}{}", next[..1].to_lowercase(), &next[1..]),
        None => reason,
    }
}

fn reason(rules: &Wicked, state: &State, moves: &[Move]) -> String {
    match (state.phase, moves[0]) {
        (_, Move::Play(card, area)) => playing(rules, state, card, area),
        (Phase::Play, Move::Trade(seat, area)) => trading(rules, state, seat, area, &moves[1..]),
        (Phase::Play, Move::City(card)) => {
            let fits = rules.areas().any(|area| state[(state.turn, area)].accepts() & card.bit() != 0);
            let lead =
                if fits { "the room is better kept for other cards" } else { "the sets are worth more left to grow" };
            match state.boards.as_flattened().iter().any(|set| set.story == Some(card)) {
                true => format!("{lead}, and that card will be missed least"),
                false => format!("{lead}, and nobody is collecting that story"),
            }
        }
        (_, Move::Complete) => "there is magic enough, and this is a good moment for it".into(),
        (_, Move::Bonus(_)) => "that bonus helps most with the sets and the city as they are".into(),
        (_, Move::Lose(_) | Move::Pick(..)) => "that set will be missed least".into(),
        (_, Move::Discard(_) | Move::City(_)) => "that card will be missed least".into(),
        (_, Move::Trade(..)) => "that set pays best for the cards in it".into(),
        (_, Move::Grow(..) | Move::Shift(..)) => "the sets are worth most that way".into(),
        (_, Move::Skip | Move::Apply(_)) => "no set would be better for it".into(),
    }
}

fn playing(rules: &Wicked, state: &State, card: Card, area: Area) -> String {
    let (before, set) = (state[(state.turn, area)], state[(state.turn, area)].with(card));
    let Some(story) = set.story else { return "a Wild keeps the area open for any story".into() };
    let (face, worth) = (rules.contents.story(story), |size| rules.worth(state.turn, story, size));
    let (in_hand, in_deck) = (state.hand.count(story) - u8::from(card == story), state.draw.count(story));
    match face.ahead(set.size()) {
        _ if face.reached(set.size()).is_some_and(|reward| reward.cards == set.size()) => {
            format!("that makes the set worth {} magic", worth(set.size()))
        }
        None => "it keeps a card out of the city".into(),
        Some(next) => {
            let short = format!(
                "the set is then {} short of {} magic",
                counted(next.cards - set.size(), "card"),
                worth(next.cards)
            );
            match in_hand {
                0 if before.story.is_none() => format!("{short}, with {in_deck} more in the deck"),
                0 => short,
                _ => format!("{short}, with {in_hand} more in the hand"),
            }
        }
    }
}

fn trading(rules: &Wicked, state: &State, seat: Seat, area: Area, rest: &[Move]) -> String {
    let set = state[(seat, area)];
    let frees = seat == state.turn && rest.iter().any(|mv| matches!(*mv, Move::Play(_, into) if into == area));
    let cities = rest.iter().filter(|mv| matches!(mv, Move::City(_))).count() as u8;
    match set.story {
        _ if frees => "its area is needed for cards that would go to the city".into(),
        _ if rest.contains(&Move::Complete) => format!("its magic pays for chapter {}", state.chapter + 1),
        _ if state.city.len() + cities >= CITY_SPACES => "a Wizard card is coming, and could cost the set".into(),
        Some(story) if rules.contents.story(story).ahead(set.size()).is_none() => "it has reached its last box".into(),
        _ => "its magic is worth more now than its next box later".into(),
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
