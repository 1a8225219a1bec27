//! Why a plan is good, told from what its moves would bring about.

use crate::engine::{Game, NoLuck, Seat, Voice, counted};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::numbers::GIFT_MONEY;
use crate::games::golden_ticket::{Card, Effect, Event, Family, Move, Phase, State, View, the};
use const_format::formatcp;

/// One card or place at work, and what it gives and takes.
#[derive(Default)]
struct Contribution {
    source: String,
    swept: Vec<Family>,
    paid: u8,
    gains: Vec<String>,
    /// What it does, where that is not a gain.
    also: Option<String>,
}

impl Contribution {
    fn of(source: impl Into<String>) -> Self {
        Contribution { source: source.into(), ..Contribution::default() }
    }

    fn clause(&self) -> Option<String> {
        let (source, gains) = (&self.source, self.gains.join(" and "));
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
    if let Some(reason) = plain_reason(view, moves[0]) {
        return reason.into();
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
        match mv {
            Move::Play(card) if made > 0 => parts.push(Contribution::of(card.name())),
            Move::Pair(card) if made > 0 => parts.push(Contribution::of(format!("{} ×2", card.name()))),
            Move::Refill if made > 0 => parts.push(Contribution::of("a refill")),
            _ => {}
        }
        note(&mut parts, seat, mv, &events, voice);
    }
    let mut clauses: Vec<String> = parts.iter().filter_map(Contribution::clause).collect();
    clauses.truncate(3);
    let told = clauses.join(", then ");
    match (state.pile == 0, next_turn(rules, &state, seat)) {
        (true, _) if !told.is_empty() => format!("{told}, which empties the pile"),
        (false, Some(next)) if told.is_empty() => next,
        (false, Some(next)) if clauses.len() == 1 => format!("{told}, and {next}"),
        _ if told.is_empty() => "it leaves the best hand and place for what comes next".into(),
        _ => told,
    }
}

fn plain_reason(view: &View, mv: Move) -> Option<&'static str> {
    Some(match (view.phase, mv) {
        (_, Move::Discard(_)) => "the other cards promise more",
        (_, Move::Tuck(_)) => "that card is worth more under the mat, ready for a sweep, than in the hand",
        (_, Move::Take(_) | Move::Steal(..)) => "it is the card that does most for this hand",
        (_, Move::Give(_)) => formatcp!("${GIFT_MONEY} is worth more than that card"),
        (_, Move::Block) => "blocking saves the bars and costs no action",
        (_, Move::Join) => "joining in gives free bars",
        (_, Move::Share(_)) => "one ticket is enough to win, and a spare lets someone else win too",
        (Phase::Target(Card::ExplodingCandy), _) => "no rival has more bars",
        (Phase::Target(_), _) => "no rival has fewer bars",
        (Phase::Block(_), _) => "there are no bars to lose",
        (Phase::Give(_), _) => formatcp!("a rival would get a card that is worth more than ${GIFT_MONEY}"),
        (Phase::Visit, Move::Skip) => "what it would use up is worth more later",
        (Phase::Ability { .. }, Move::Skip) => "the hand plays better without another card",
        _ => return None,
    })
}

/// Adds what a move does for `seat` to the parts of the reason.
fn note(parts: &mut Vec<Contribution>, seat: Seat, mv: Move, events: &[Event], voice: Voice) {
    let mut by_ability = mv == Move::Draw;
    for &event in events {
        let last = parts.len() - 1;
        let part = &mut parts[last];
        match event {
            Event::Visited { space, .. } => parts.push(Contribution::of(the(space))),
            Event::MetWonka { .. } => parts.push(Contribution::of("ending the turn with Wonka")),
            // Augustus's refill comes before the effect of the card that he has laid.
            Event::Drew { cards, .. } if std::mem::take(&mut by_ability) => {
                let (interrupted, gains) = (Contribution::of(&part.source), vec![counted(cards.len(), "new card")]);
                parts.extend([
                    Contribution { gains, ..Contribution::of(format!("{} ability", voice.whose(seat))) },
                    interrupted,
                ]);
            }
            Event::Swept { card, .. } => part.swept.push(card.family()),
            Event::Paid { money, .. } => part.paid = money,
            Event::Gained { seat: who, bars } if who == seat => part.gains.push(counted(bars, "bar")),
            Event::Earned { seat: who, money } if who == seat => part.gains.push(format!("${money}")),
            Event::Drew { seat: who, cards } if who == seat => part.gains.push(counted(cards.len(), "new card")),
            Event::Handed { to, from, .. } if to == seat => {
                part.gains.push(format!("a card from {}", voice.name(from)))
            }
            Event::Stole { card, .. } | Event::Took { card, .. } => part.gains.push(card.name().into()),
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
        Effect::Sweep(sweep) => Some((sweep.reward(sweep.available(&me.mat)).bars, space)),
        _ => None,
    };
    let (bars, space) = me.space.neighbours().iter().filter_map(bars).max_by_key(|&(bars, _)| bars)?;
    let bars = bars.min(state.pile);
    (bars > 1).then(|| format!("{} at {} are then a step away", counted(bars, "bar"), the(space)))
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
