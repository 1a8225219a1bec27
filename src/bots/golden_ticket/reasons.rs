//! Why a plan is good, in one reason that names something on the table.

use super::worth::Beginner;
use crate::engine::{Game, NoLuck, Seat, Voice, counted};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::numbers::{EXPLODED_BARS, FULL_HAND, GIFT_MONEY};
use crate::games::golden_ticket::{Card, Effect, Event, Family, Move, Phase, Space, State, Sweep, View};

fn the(space: Space) -> String {
    format!("the {}", space.name())
}

/// One card or place at work, and what it gives and takes.
#[derive(Default)]
struct Contribution {
    source: String,
    swept: Vec<Family>,
    paid: u16,
    bars: u8,
    /// Whether it comes with a later action than the one being explained.
    later: bool,
    gains: Vec<String>,
    /// What it does, where that is not a gain.
    also: Option<String>,
}

impl Contribution {
    fn of(source: impl Into<String>) -> Self {
        Contribution { source: source.into(), ..Contribution::default() }
    }

    fn clause(&self) -> Option<String> {
        let source = format!("{}{}", if self.later { "then " } else { "" }, self.source);
        let gains = match self.bars {
            0 => self.gains.first().cloned().unwrap_or_default(),
            bars => counted(bars, "bar"),
        };
        let spent = match self.swept[..] {
            [] => (self.paid > 0).then(|| format!("${}", self.paid)),
            [family, ..] if self.swept.iter().all(|&other| other == family) => {
                Some(counted(self.swept.len() as u32, &format!("{} card", family.name())))
            }
            _ => Some(counted(self.swept.len() as u32, "played card")),
        };
        match (spent, &self.also) {
            (_, Some(also)) => Some(format!("{source} {also}")),
            _ if gains.is_empty() => None,
            (Some(spent), _) if source.ends_with("Gates") => Some(format!("{source} turn {spent} into {gains}")),
            (Some(spent), _) => Some(format!("{source} turns {spent} into {gains}")),
            (None, _) => Some(format!("{source} brings {gains}")),
        }
    }
}

pub fn explain(rules: &GoldenTicket, view: &View, moves: &[Move], voice: Voice) -> String {
    // Past a discard or a refusal, what the turn goes on to bring is not the reason for it.
    if let Some(reason) = plain_reason(rules, view, moves[0], voice) {
        return reason;
    }
    let seat = view.decider();
    let mut state = rules.imagine(view, &mut NoLuck::default());
    let mut parts = vec![match view.phase {
        // The cards that are picked already count too. Only their kinds are known, which is enough to name their family.
        Phase::Sweep { swept, kinds, .. } => {
            let families = Card::ALL.into_iter().filter(|card| card.bit() & kinds != 0).map(Card::family);
            Contribution { swept: families.cycle().take(swept.into()).collect(), ..Contribution::of("the sweep") }
        }
        _ => Contribution::of("it"),
    }];
    // A place that the hint has just named is "it" too.
    let named = if let Move::Walk(_, space) | Move::Go(space) = moves[0] { Some(space) } else { None };
    let mut later = false;
    for (made, &mv) in moves.iter().enumerate() {
        let mut events = Vec::new();
        if !rules.bot_moves(&state).contains(&mv) {
            break;
        }
        rules.apply(&mut state, mv, &mut NoLuck::default(), &mut events);
        // As the search did, take it that the others let things be.
        while rules.to_act(&state).is_some_and(|other| other != seat) && state.pile > 0 && state.phase != Phase::Action
        {
            let answers = rules.bot_moves(&state);
            let quiet = [Move::Draw, Move::Skip].into_iter().find(|mv| answers.contains(mv)).unwrap_or(answers[0]);
            rules.apply(&mut state, quiet, &mut NoLuck::default(), &mut events);
        }
        // The first move has just been named, and is "it".
        let known = parts.len();
        later |= made > 0 && matches!(mv, Move::Walk(..) | Move::Play(_) | Move::Pair(_) | Move::Refill);
        match mv {
            Move::Play(card) if made > 0 => parts.push(Contribution::of(card.name().to_string())),
            Move::Pair(card) if made > 0 => parts.push(Contribution::of(format!("{} ×2", card.name()))),
            Move::Refill if made > 0 => parts.push(Contribution::of("a refill")),
            _ => {}
        }
        note(&mut parts, seat, mv, named.filter(|_| !later), &events, voice);
        parts[known..].iter_mut().for_each(|part| part.later = later);
    }
    // The move's own bars are the best reason, then its own gain if no bars follow, and then the most bars to come.
    let told = parts.iter().rev().filter_map(|part| Some(((part.bars > 0, !part.later, part.bars), part.clause()?)));
    let best = told.max_by_key(|(rank, _)| *rank).map(|(_, clause)| clause);
    best.or_else(|| next_turn(rules, &state, seat)).unwrap_or_else(|| last_resort(view, &state, moves[0]))
}

/// For a move that brings nothing soon.
fn last_resort(view: &View, after: &State, mv: Move) -> String {
    let (before, me) = (view[view.decider()].space, &after[view.decider()]);
    match mv {
        Move::Play(card) | Move::Pair(card) => {
            format!("{} cards under your mat can be swept later", card.family().name())
        }
        Move::Sweep(card) => format!("{} is the easiest to spare", card.name()),
        _ if me.space.steps_to(view.wonka) < before.steps_to(view.wonka) => "that is nearer to Wonka".into(),
        Move::Walk(..) if me.hand.len() < FULL_HAND => "a smaller hand refills with more cards".into(),
        _ => format!("{} is a good place to wait", the(me.space)),
    }
}

fn plain_reason(rules: &GoldenTicket, view: &View, mv: Move, voice: Voice) -> Option<String> {
    let (beginner, me) = (Beginner::new(rules, view), &view[view.decider()]);
    let best_but =
        |gone| view.hand.kinds().filter(|&card| Some(card) != gone).max_by_key(|&card| beginner.keeping(card));
    let keeping = |gone| best_but(gone).map_or("your other copies".into(), |card: Card| card.name().to_string());
    Some(match (view.phase, mv) {
        (_, Move::Discard(card)) => format!("you keep {}", keeping(Some(card))),
        (_, Move::Tuck(card)) => format!("{} cards under your mat can be swept", card.family().name()),
        (_, Move::Take(card) | Move::Steal(_, card)) if Card::PAIRS.contains(&card) && view.hand.has(card) => {
            "it makes a pair with yours".into()
        }
        (_, Move::Take(card) | Move::Steal(_, card)) => {
            format!("you can play it, and later sweep a {} card", card.family().name())
        }
        (_, Move::Give(_)) => format!("the bank pays you ${GIFT_MONEY} for it"),
        (_, Move::Block) => format!("it saves {}", counted(me.bars.min(EXPLODED_BARS), "bar")),
        (_, Move::Join) => "each Gumdrop collects a free bar".into(),
        (_, Move::Share(friend)) => format!("then {} wins too", voice.name(friend)),
        (Phase::Target(Card::ExplodingCandy), Move::Target(rival)) => {
            format!("{} has the most bars", voice.name(rival))
        }
        (_, Move::Target(rival)) => format!("{} has the fewest bars", voice.name(rival)),
        (Phase::Block(_), _) => "you have no bars to lose".into(),
        (Phase::Give(_), _) => format!("{} would get a card worth more than ${GIFT_MONEY}", voice.name(view.turn)),
        (Phase::Visit, Move::Skip) => match rules.effect(me.space) {
            Effect::Sweep(Sweep::TwoMystery) => "your Golden Egg needs those Mystery cards".into(),
            Effect::Sweep(_) => "the cards under your mat will pay more later".into(),
            Effect::Browse { .. } | Effect::Salvage { .. } => {
                format!("more cards would get in the way of {}", best_but(None).map_or("a refill".into(), Card::name))
            }
            _ => format!("your ${} will buy more later", me.money),
        },
        (Phase::Action, Move::Skip) => {
            format!("{} will be worth more next turn", best_but(None).map_or("a refill".into(), Card::name))
        }
        _ => return None,
    })
}

/// Adds what a move does for `seat` to the parts of the reason.
fn note(parts: &mut Vec<Contribution>, seat: Seat, mv: Move, named: Option<Space>, events: &[Event], voice: Voice) {
    let mut by_ability = mv == Move::Draw;
    for &event in events {
        let last = parts.len() - 1;
        let part = &mut parts[last];
        match event {
            Event::Visited { space, .. } if Some(space) == named => parts.push(Contribution::of("it")),
            Event::Visited { space, .. } => parts.push(Contribution::of(the(space))),
            Event::MetWonka { .. } => parts.push(Contribution::of("meeting Wonka")),
            // Augustus's refill comes before the effect of the card that he has laid.
            Event::Drew { cards, .. } if std::mem::take(&mut by_ability) => {
                let (interrupted, gains) = (Contribution::of(&part.source), vec![counted(cards.len(), "new card")]);
                parts.extend([Contribution { gains, ..Contribution::of("your ability") }, interrupted]);
            }
            Event::Swept { card, .. } => part.swept.push(card.family()),
            Event::Paid { money, .. } => part.paid = money,
            Event::Gained { seat: who, bars } if who == seat => part.bars += bars,
            Event::Earned { seat: who, money } if who == seat => part.gains.push(format!("${money}")),
            Event::Drew { seat: who, cards } if who == seat => part.gains.push(counted(cards.len(), "new card")),
            Event::Handed { to, from, .. } if to == seat => {
                part.gains.push(format!("a card from {}", voice.name(from)))
            }
            Event::Stole { card, .. } | Event::Took { card, .. } => part.gains.push(card.name().to_string()),
            Event::Returned { seat: who, bars: bars @ 1.. } => {
                part.also = Some(format!("makes {} put back {}", voice.name(who), counted(bars, "bar")));
            }
            _ => {}
        }
    }
}

/// The bars that are then a step away, if any.
fn next_turn(rules: &GoldenTicket, state: &State, seat: Seat) -> Option<String> {
    let me = &state[seat];
    let bars = |&space| match rules.effect(space) {
        _ if !rules.is_offered(state, seat, space) => None,
        Effect::BuyBars { bars, .. } => Some((bars, space)),
        Effect::DoubleBars { .. } => Some((me.bars, space)),
        Effect::BuyEach { price } => Some(((me.money / u32::from(price)).min(99) as u8, space)),
        Effect::Sweep(sweep) => Some((rules.terms.reward(sweep, sweep.available(&me.mat)).bars, space)),
        _ => None,
    };
    let (bars, space) = me.space.neighbours().iter().filter_map(bars).max_by_key(|&(bars, _)| bars)?;
    let bars = bars.min(state.pile);
    (bars > 1).then(|| format!("{} wait next door, at {}", counted(bars, "bar"), the(space)))
}

pub fn importance(event: Event) -> u8 {
    match event {
        Event::Gained { bars, .. } => bars.saturating_mul(4),
        Event::Returned { bars, .. } => 5 * bars,
        Event::Drew { cards, .. } => cards.len().saturating_mul(2),
        Event::WonkaMoved { .. } | Event::Handed { .. } => 5,
        _ => 0,
    }
}
