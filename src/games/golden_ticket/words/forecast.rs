//! What a move would do, found by making it in a game imagined from the view.

use super::{narration, offers};
use crate::engine::{Forecast, Game, NoLuck, Seat, Voice, Words, msg};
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
        parts.insert(0, msg!(gt_gist_nothing, reason));
        return Forecast { gist: Words::tags(parts), idle: true, ..Forecast::default() };
    }
    let mut idle = false;
    let space = state[seat].space;
    let arrives = matches!(mv, Move::Walk(..) | Move::Go(_));
    if arrives || space != view[seat].space {
        let offer = offers::offer(rules, &state, seat, space);
        let goes_on = !events.contains(&Event::PileEmptied);
        if goes_on && space == view.wonka && !events.contains(&Event::MetWonka { seat }) {
            parts.push(msg!(gt_gist_with_wonka));
        }
        idle = !offer.open && parts.is_empty();
        match (arrives, offer.open) {
            _ if !goes_on => {}
            (true, true) => parts.insert(0, offer.gist),
            (true, false) if idle => parts.push(offer.gist),
            (true, false) => {}
            (false, true) => parts.push(msg!(gt_gist_to_place_for, place = space.name(), gist = offer.gist)),
            (false, false) => parts.push(msg!(gt_gist_to_place, place = space.name())),
        }
    } else if mv == Move::Use && matches!(state.phase, Phase::Sweep { .. } | Phase::Take { .. }) {
        parts.push(offers::offer(rules, &state, seat, space).gist);
    } else if matches!(mv, Move::Play(_) | Move::Target(_) | Move::Use) {
        parts.extend(what_follows(rules, view, &state, voice));
    }
    if mv == Move::Block {
        parts.insert(0, msg!(gt_gist_keep_bars));
    }
    Forecast { gist: Words::tags(parts), idle, ..Forecast::default() }
}

/// Why a move would do nothing, if so.
fn futility(rules: &GoldenTicket, view: &View, mv: Move, events: &[Event], voice: Voice) -> Option<Words> {
    match (view.phase, mv) {
        (_, Move::Play(Card::ExplodingCandy)) if rules.others(view.turn).all(|other| view[other].bars == 0) => {
            Some(msg!(gt_futile_no_rival_bars))
        }
        (Phase::Target(Card::ExplodingCandy), Move::Target(target)) if view[target].bars == 0 => {
            Some(msg!(gt_futile_rival_no_bars, name = voice.name(target)))
        }
        (Phase::Block(seat), Move::Block) if view[seat].bars == 0 => Some(msg!(gt_futile_no_bars)),
        // Augustus's card may go on to do nothing, but that is no fault of his refill.
        (Phase::Ability { .. }, _) => None,
        _ => events.iter().find_map(|event| match *event {
            Event::Fizzled { card, .. } => Some(narration::fizzle_reason(card)),
            Event::Passed { .. } => Some(msg!(gt_futile_nothing_to_draw)),
            _ => None,
        }),
    }
}

/// The changes that `events` make to `seat`'s things, and to others' bars. None rests on a chance outcome.
fn changes(events: &[Event], seat: Seat, voice: Voice) -> Vec<Words> {
    let mut parts = Vec::new();
    let (mut paid, mut snatched, mut from_wonka) = (None, 0u8, false);
    for event in events {
        match *event {
            Event::MetWonka { seat: who } => from_wonka = who == seat,
            Event::Gained { seat: who, bars } if who == seat => {
                parts.push(if from_wonka { msg!(gt_gist_bars_from_wonka, bars) } else { msg!(gt_gist_bars, bars) });
            }
            Event::Earned { seat: who, money } if who == seat => parts.push(msg!(gt_gist_money, money)),
            Event::Paid { money, .. } => paid = Some(money),
            Event::Drew { cards, .. } => parts.push(msg!(gt_gist_cards, cards = cards.len())),
            Event::Handed { to, gift: false, .. } if to == seat => snatched += 1,
            Event::Targeted { target, card: Card::ThreeCourseChewingGum, .. } => {
                parts.push(msg!(gt_gist_rival_gains, name = voice.name(target), bars = TREAT_BARS));
            }
            Event::Returned { bars: 0, .. } => {}
            Event::Returned { seat: who, bars } if who == seat => parts.push(msg!(gt_gist_lose_bars, bars)),
            Event::Returned { seat: who, bars } => parts.push(msg!(gt_gist_rival_loses, name = voice.name(who), bars)),
            _ => {}
        }
    }
    parts.extend(paid.map(|money| msg!(gt_gist_pay, money)));
    parts.extend((snatched > 0).then(|| msg!(gt_gist_snatch, cards = snatched)));
    parts.extend(events.contains(&Event::PileEmptied).then(|| msg!(gt_gist_ends_game)));
    parts
}

/// The prompt that a move leads to, in a few words.
fn what_follows(rules: &GoldenTicket, view: &View, state: &State, voice: Voice) -> Option<Words> {
    Some(match state.phase {
        Phase::Go(_) if view.phase != Phase::Action => return None,
        Phase::Go(Card::FizzyLiftingDrink) => msg!(gt_gist_pick_corner),
        Phase::Go(Card::HoneyTeacup) => msg!(gt_gist_two_steps),
        Phase::Go(_) => msg!(gt_gist_pick_place),
        Phase::Target(Card::ExplodingCandy) => msg!(gt_gist_aim, bars = EXPLODED_BARS),
        Phase::Target(_) => msg!(gt_gist_treat),
        Phase::Block(target) => msg!(gt_gist_unless_blocked, bars = state[target].bars.min(EXPLODED_BARS)),
        Phase::Sizzle(_) => {
            let hit = state.turn.round(rules.players).filter(|&seat| state[seat].hand.len() >= SIZZLED_FROM);
            let (you, others): (Vec<Seat>, Vec<Seat>) = hit.partition(|&seat| Some(seat) == voice.you);
            let names = Words::list(others.iter().map(|&seat| voice.name(seat)));
            let others = (!others.is_empty()).then(|| msg!(gt_gist_others_discard, names, count = others.len()));
            Words::tags(you.iter().map(|_| msg!(gt_gist_you_discard)).chain(others))
        }
        Phase::Steal => msg!(gt_gist_steal),
        Phase::Sweep { .. } => {
            msg!(gt_gist_sweep, cards = Sweep::cup().0, gist = offers::reward(Sweep::cup().1, state.pile))
        }
        Phase::Shed { tuck, .. } | Phase::Ability { then: Next::Shed { tuck }, .. } => {
            let cards = state[state.turn].hand.len().min(SHED);
            if tuck { msg!(gt_gist_then_tuck, cards) } else { msg!(gt_gist_then_discard, cards) }
        }
        _ => return None,
    })
}
