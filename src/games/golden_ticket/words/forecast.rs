//! What a move would do, found by making it in a game imagined from the view.

use super::{narration, offers, the};
use crate::engine::{Fixed, Forecast, Game, Seat, Voice, counted};
use crate::games::golden_ticket::state::Next;
use crate::games::golden_ticket::{Card, Event, GoldenTicket, Move, Phase, State, View};

pub fn forecast(rules: &GoldenTicket, view: &View, mv: Move, voice: Voice) -> Forecast {
    let seat = view.phase.asks(view.turn).unwrap_or(view.turn);
    let mut state = view.imagine(rules, &mut Fixed::default());
    let mut events = Vec::new();
    rules.apply(&mut state, mv, &mut Fixed::default(), &mut events);
    // Augustus's refill comes between laying a card and its effect, which is what he wants to know.
    if matches!(state.phase, Phase::Ability { then: Next::Resolve { .. } | Next::PayJoiner { .. }, .. }) {
        rules.apply(&mut state, Move::Skip, &mut Fixed::default(), &mut events);
    }

    let mut parts = changes(&events, seat, voice);
    let fizzled = events.iter().find_map(|event| match *event {
        Event::Fizzled { card, .. } => Some(card),
        _ => None,
    });
    let mut idle = fizzled.is_some();
    if let Some(card) = fizzled {
        parts.insert(0, format!("does nothing: {}", narration::fizzle_reason(card)));
    }
    let space = state[seat].space;
    let arrives = matches!(mv, Move::Walk(..) | Move::Go(_));
    if arrives || space != view[seat].space {
        let offer = offers::offer(rules, &state, seat, space);
        idle = !offer.open && parts.is_empty();
        match (arrives, offer.open) {
            (true, true) => parts.insert(0, offer.gist),
            (true, false) if idle => parts.push(offer.gist),
            (true, false) => {}
            (false, true) => parts.push(format!("to {}: {}", the(space), offer.gist)),
            (false, false) => parts.push(format!("to {}", the(space))),
        }
    } else if mv == Move::Use && matches!(state.phase, Phase::Sweep { .. } | Phase::Take { .. }) {
        parts.push(offers::offer(rules, &state, seat, space).gist);
    } else if matches!(mv, Move::Play(_) | Move::Target(_) | Move::Use) {
        parts.extend(what_follows(view, &state, seat, voice));
    }
    if mv == Move::Block {
        parts.insert(0, "keep your bars".into());
    }
    Forecast { gist: parts.join(", "), idle, warning: None }
}

/// The changes that `events` make to `seat`'s things, and to others' bars. None rests on a chance outcome.
fn changes(events: &[Event], seat: Seat, voice: Voice) -> Vec<String> {
    let mut parts = Vec::new();
    let (mut paid, mut snatched, mut from_wonka) = (None, 0u8, false);
    for event in events {
        match *event {
            Event::MetWonka { seat: who } => from_wonka = who == seat,
            Event::Gained { seat: who, .. } if who == seat && from_wonka => parts.push("+1 bar from Wonka".into()),
            Event::Gained { seat: who, bars } if who == seat => parts.push(format!("+{}", counted(bars, "bar"))),
            Event::Earned { seat: who, money } if who == seat => parts.push(format!("+${money}")),
            Event::Paid { money, .. } => paid = Some(money),
            Event::Drew { cards, .. } => parts.push(format!("+{}", counted(cards.len(), "card"))),
            Event::Handed { to, gift: false, .. } if to == seat => snatched += 1,
            Event::Targeted { target, card: Card::ThreeCourseChewingGum, .. } => {
                parts.push(format!("{} +1 bar", voice.name(target)));
            }
            Event::Returned { seat: who, bars } if who == seat => parts.push(format!("−{}", counted(bars, "bar"))),
            Event::Returned { seat: who, bars } => parts.push(format!("{} −{}", voice.name(who), counted(bars, "bar"))),
            _ => {}
        }
    }
    parts.extend(paid.map(|money| format!("−${money}")));
    parts.extend((snatched > 0).then(|| format!("snatch {}", counted(snatched, "card"))));
    parts.extend(events.contains(&Event::PileEmptied).then(|| "ends the game".into()));
    parts
}

/// The prompt that a move leads to, in a few words.
fn what_follows(view: &View, state: &State, seat: Seat, voice: Voice) -> Option<String> {
    Some(match state.phase {
        Phase::Go(_) if view.phase != Phase::Action => return None,
        Phase::Go(Card::FizzyLiftingDrink) => "pick a corner".into(),
        Phase::Go(_) => "pick a place".into(),
        Phase::Target(Card::ExplodingCandy) => "a rival loses 2 bars".into(),
        Phase::Target(_) => "gift a bar, go anywhere".into(),
        Phase::Block(target) => format!("−{}, unless blocked", counted(state[target].bars.min(2), "bar")),
        Phase::Sizzle(first) if first == seat => "you must discard too".into(),
        Phase::Sizzle(first) => format!("{} must discard", voice.name(first)),
        Phase::Steal => "pick a card to pinch".into(),
        Phase::Sweep { sweep, .. } => format!("sweep 3: {}", offers::reward(sweep.reward(3), state.pile)),
        Phase::Shed { tuck, left } => format!("then {} {left}", if tuck { "tuck" } else { "discard" }),
        _ => return None,
    })
}
