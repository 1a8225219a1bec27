//! What a space would give a player now, or what they lack for it.

use crate::engine::{Seat, counted};
use crate::games::golden_ticket::numbers::FULL_HAND;
use crate::games::golden_ticket::{Effect, Family, GoldenTicket, Reward, SHED, Space, State, Sweep};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Offer {
    /// Whether a visit could be used.
    pub open: bool,
    /// What it gives, or else what it needs.
    pub gist: String,
}

pub fn offer(rules: &GoldenTicket, state: &State, seat: Seat, space: Space) -> Offer {
    let open = rules.is_offered(state, seat, space);
    Offer { open, gist: if open { gives(rules, state, seat, space) } else { needs(rules, state, seat, space) } }
}

fn gives(rules: &GoldenTicket, state: &State, seat: Seat, space: Space) -> String {
    let player = &state[seat];
    let bars = |bars: u8| counted(bars.min(state.pile), "bar");
    let drawable = state.draw.len() + state.discard.len();
    match rules.effect(space) {
        Effect::BuyBars { price, bars: count } => format!("+{}, −${price}", bars(count)),
        Effect::DoubleBars { price } => format!("+{}, −${price}", bars(player.bars)),
        Effect::BuyEach { price } => format!("up to +{}", bars((player.money / u32::from(price)).min(255) as u8)),
        Effect::Sweep(sweep) => reward(rules.terms.reward(sweep, sweep.available(&player.mat)), state.pile),
        Effect::Browse { cards, tuck } => format!("draw {cards}, {} {SHED}", if tuck { "tuck" } else { "discard" }),
        Effect::BuyCards { price, cards } => format!("+{}, −${price}", counted(cards.min(drawable), "card")),
        Effect::Salvage { cards } => format!("pick {}", counted(state.discard.len().min(cards), "discard")),
        Effect::Wages { money } => format!("+${money}"),
        Effect::Tips { money } => format!("+${}", usize::from(money) * player.mat.kinds().len()),
        Effect::Allowance { refill } => {
            let money = rules.allowance(seat).saturating_sub(player.money) as u8;
            let cards = if refill { FULL_HAND.saturating_sub(player.hand.len()).min(drawable) } else { 0 };
            match (money, cards) {
                (0, 0) => "nothing to draw".into(),
                _ => reward(Reward { bars: 0, money, cards }, state.pile),
            }
        }
    }
}

fn needs(rules: &GoldenTicket, state: &State, seat: Seat, space: Space) -> String {
    match rules.effect(space) {
        Effect::DoubleBars { price } if state[seat].money >= price.into() => "needs a bar".into(),
        Effect::BuyBars { price, .. }
        | Effect::DoubleBars { price }
        | Effect::BuyEach { price }
        | Effect::BuyCards { price, .. } => format!("needs ${price}"),
        Effect::Sweep(Sweep::SweetTwins) => "needs a Sweet pair".into(),
        Effect::Sweep(sweep @ Sweep::ThreeDifferentRowdy) => format!("needs {} different Rowdy", sweep.size().0),
        Effect::Sweep(sweep) => format!("needs {} {}", sweep.size().0, sweep.family().map_or("cards", Family::name)),
        Effect::Salvage { .. } => "needs a discard".into(),
        Effect::Tips { .. } => "needs a played card".into(),
        Effect::Allowance { .. } | Effect::Browse { .. } | Effect::Wages { .. } => "nothing to top up".into(),
    }
}

pub fn reward(Reward { bars, money, cards }: Reward, pile: u8) -> String {
    let parts = [
        (bars > 0).then(|| format!("+{}", counted(bars.min(pile), "bar"))),
        (money > 0).then(|| format!("+${money}")),
        (cards > 0).then(|| format!("+{}", counted(cards, "card"))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The cards that a sweep takes.
pub fn swept(sweep: Sweep) -> String {
    let ((fewest, most), family) = (sweep.size(), sweep.family().map_or("", Family::name));
    match sweep {
        Sweep::AnyThree => format!("any {most} cards"),
        Sweep::TwoMystery | Sweep::ThreeSweet => format!("{most} {family} cards"),
        Sweep::AnyMystery => format!("one or more {family} cards"),
        Sweep::SweetTwins => format!("{most} matching {family} cards"),
        Sweep::UpToFourRowdy => format!("{fewest} to {most} {family} cards"),
        Sweep::ThreeDifferentRowdy => format!("{most} different {family} cards"),
    }
}
