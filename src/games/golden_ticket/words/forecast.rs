//! What a move would do, found by making it in a game imagined from the view.

use super::{narration, offers, the};
use crate::engine::{Forecast, Game, NoLuck, Seat, Voice, counted, listed};
use crate::games::golden_ticket::numbers::*;
use crate::games::golden_ticket::state::Next;
use crate::games::golden_ticket::{Card, Event, GoldenTicket, Move, Phase, SHED, State, Sweep, View};

pub fn forecast(rules: &GoldenTicket, view: &View, mv: Move, voice: Voice) -> Forecast {
    let seat = view.decider();
    let mut state = rules.imagine(view, &mut NoLuck::default());
    let mut events = Vec::new();
    rules.apply(&mut state, mv, &mut NoLuck::default(), &mut events);
    // Augustus's refill comes between laying a card and its effect, which is what he wants to know.
    if matches!(state.phase, Phase::Ability { then: Next::Resolve { .. } | Next::PayJoiner { .. }, .. }) {
        rules.apply(&mut state, Move::Skip, &mut NoLuck::default(), &mut events);
    }

    let mut parts = changes(&events, seat, voice);
    if let Some(reason) = futility(rules, view, mv, &events, voice) {
        parts.insert(0, format!("does nothing: {reason}"));
        return Forecast { gist: parts.join(", "), idle: true, warning: None };
    }
    let mut idle = false;
    let space = state[seat].space;
    let arrives = matches!(mv, Move::Walk(..) | Move::Go(_));
    if arrives || space != view[seat].space {
        let offer = offers::offer(rules, &state, seat, space);
        let goes_on = !events.contains(&Event::PileEmptied);
        if goes_on && space == view.wonka && !events.contains(&Event::MetWonka { seat }) {
            parts.push("with Wonka".into());
        }
        idle = !offer.open && parts.is_empty();
        match (arrives, offer.open) {
            _ if !goes_on => {}
            (true, true) => parts.insert(0, offer.gist),
            (true, false) if idle => parts.push(offer.gist),
            (true, false) => {}
            (false, true) => parts.push(format!("to {}: {}", the(space), offer.gist)),
            (false, false) => parts.push(format!("to {}", the(space))),
        }
    } else if mv == Move::Use && matches!(state.phase, Phase::Sweep { .. } | Phase::Take { .. }) {
        parts.push(offers::offer(rules, &state, seat, space).gist);
    } else if matches!(mv, Move::Play(_) | Move::Target(_) | Move::Use) {
        parts.extend(what_follows(rules, view, &state, voice));
    }
    if mv == Move::Block {
        parts.insert(0, "keep your bars".into());
    }
    Forecast { gist: parts.join(", "), idle, warning: None }
}

/// Why a move would do nothing, if so.
fn futility(rules: &GoldenTicket, view: &View, mv: Move, events: &[Event], voice: Voice) -> Option<String> {
    match (view.phase, mv) {
        (_, Move::Play(Card::ExplodingCandy)) if rules.others(view.turn).all(|other| view[other].bars == 0) => {
            Some("nobody else has a bar".into())
        }
        (Phase::Target(Card::ExplodingCandy), Move::Target(target)) if view[target].bars == 0 => {
            Some(format!("{} has no bars", voice.name(target)))
        }
        (Phase::Block(seat), Move::Block) if view[seat].bars == 0 => Some("you have no bars to lose".into()),
        // Augustus's card may go on to do nothing, but that is no fault of his refill.
        (Phase::Ability { .. }, _) => None,
        _ => events.iter().find_map(|event| match *event {
            Event::Fizzled { card, .. } => Some(narration::fizzle_reason(card).into()),
            Event::Passed { .. } => Some("there is nothing to draw".into()),
            _ => None,
        }),
    }
}

/// The changes that `events` make to `seat`'s things, and to others' bars. None rests on a chance outcome.
fn changes(events: &[Event], seat: Seat, voice: Voice) -> Vec<String> {
    let mut parts = Vec::new();
    let (mut paid, mut snatched, mut from_wonka) = (None, 0u8, false);
    for event in events {
        match *event {
            Event::MetWonka { seat: who } => from_wonka = who == seat,
            Event::Gained { seat: who, bars } if who == seat => {
                parts.push(format!("+{}{}", counted(bars, "bar"), if from_wonka { " from Wonka" } else { "" }));
            }
            Event::Earned { seat: who, money } if who == seat => parts.push(format!("+${money}")),
            Event::Paid { money, .. } => paid = Some(money),
            Event::Drew { cards, .. } => parts.push(format!("+{}", counted(cards.len(), "card"))),
            Event::Handed { to, gift: false, .. } if to == seat => snatched += 1,
            Event::Targeted { target, card: Card::ThreeCourseChewingGum, .. } => {
                parts.push(format!("{} +{TREAT_BARS} bar", voice.name(target)));
            }
            Event::Returned { bars: 0, .. } => {}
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
fn what_follows(rules: &GoldenTicket, view: &View, state: &State, voice: Voice) -> Option<String> {
    Some(match state.phase {
        Phase::Go(_) if view.phase != Phase::Action => return None,
        Phase::Go(Card::FizzyLiftingDrink) => "pick a corner".into(),
        Phase::Go(Card::HoneyTeacup) => "go two steps, or stay".into(),
        Phase::Go(_) => "pick a place".into(),
        Phase::Target(Card::ExplodingCandy) => format!("a rival loses {EXPLODED_BARS} bars"),
        Phase::Target(_) => "gift a bar, go anywhere".into(),
        Phase::Block(target) => format!("−{}, unless blocked", counted(state[target].bars.min(EXPLODED_BARS), "bar")),
        Phase::Sizzle(_) => {
            let hit = state.turn.round(rules.players).filter(|&seat| state[seat].hand.len() >= SIZZLED_FROM);
            format!("{} must discard", listed(hit.map(|seat| voice.whom(seat))))
        }
        Phase::Steal => "pick a card to pinch".into(),
        Phase::Sweep { .. } => format!("sweep {}: {}", Sweep::cup().0, offers::reward(Sweep::cup().1, state.pile)),
        Phase::Shed { tuck, .. } | Phase::Ability { then: Next::Shed { tuck }, .. } => {
            format!("then {} {}", if tuck { "tuck" } else { "discard" }, state[state.turn].hand.len().min(SHED))
        }
        _ => return None,
    })
}
