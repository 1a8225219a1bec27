//! What a space would give a player now, or what they lack for it.

use crate::engine::{Seat, Words, msg};
use crate::games::golden_ticket::numbers::FULL_HAND;
use crate::games::golden_ticket::{Effect, GoldenTicket, Reward, SHED, Space, State, Sweep};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Offer {
    /// Whether a visit could be used.
    pub open: bool,
    /// What it gives, or else what it needs.
    pub gist: Words,
}

pub fn offer(rules: &GoldenTicket, state: &State, seat: Seat, space: Space) -> Offer {
    let open = rules.is_offered(state, seat, space);
    Offer { open, gist: if open { gives(rules, state, seat, space) } else { needs(rules, state, seat, space) } }
}

fn gives(rules: &GoldenTicket, state: &State, seat: Seat, space: Space) -> Words {
    let player = &state[seat];
    let buying = |gain, money: u8| Words::tags([gain, msg!(gt_gist_pay, money)]);
    let bars = |bars: u8| msg!(gt_gist_bars, bars = bars.min(state.pile));
    let drawable = state.draw.len() + state.discard.len();
    match rules.effect(space) {
        Effect::BuyBars { price, bars: count } => buying(bars(count), price),
        Effect::DoubleBars { price } => buying(bars(player.bars), price),
        Effect::BuyEach { price } => {
            msg!(gt_gist_up_to_bars, bars = (player.money / u32::from(price)).min(state.pile.into()))
        }
        Effect::Sweep(sweep) => reward(rules.terms.reward(sweep, sweep.available(&player.mat)), state.pile),
        Effect::Browse { cards, tuck: false } => msg!(gt_gist_browse, cards, shed = SHED),
        Effect::Browse { cards, tuck: true } => msg!(gt_gist_browse_tuck, cards, shed = SHED),
        Effect::BuyCards { price, cards } => buying(msg!(gt_gist_cards, cards = cards.min(drawable)), price),
        Effect::Salvage { cards } => msg!(gt_gist_salvage, cards = state.discard.len().min(cards)),
        Effect::Wages { money } => msg!(gt_gist_money, money),
        Effect::Tips { money } => msg!(gt_gist_money, money = usize::from(money) * player.mat.kinds().len()),
        Effect::Allowance { refill } => {
            let money = rules.allowance(seat).saturating_sub(player.money) as u8;
            let cards = if refill { FULL_HAND.saturating_sub(player.hand.len()).min(drawable) } else { 0 };
            match (money, cards) {
                (0, 0) => msg!(gt_gist_nothing_to_draw),
                _ => reward(Reward { bars: 0, money, cards }, state.pile),
            }
        }
    }
}

fn needs(rules: &GoldenTicket, state: &State, seat: Seat, space: Space) -> Words {
    match rules.effect(space) {
        Effect::DoubleBars { price } if state[seat].money >= price.into() => msg!(gt_needs_bar),
        Effect::BuyBars { price, .. }
        | Effect::DoubleBars { price }
        | Effect::BuyEach { price }
        | Effect::BuyCards { price, .. } => msg!(gt_needs_money, price),
        Effect::Sweep(sweep) => {
            let (cards, _) = sweep.size();
            match sweep {
                Sweep::AnyThree => msg!(gt_needs_cards, cards),
                Sweep::TwoMystery | Sweep::AnyMystery => msg!(gt_needs_mystery, cards),
                Sweep::ThreeSweet => msg!(gt_needs_sweet, cards),
                Sweep::SweetTwins => msg!(gt_needs_sweet_pair),
                Sweep::UpToFourRowdy => msg!(gt_needs_rowdy, cards),
                Sweep::ThreeDifferentRowdy => msg!(gt_needs_different_rowdy, cards),
            }
        }
        Effect::Salvage { .. } => msg!(gt_needs_discard),
        Effect::Tips { .. } => msg!(gt_needs_played_card),
        Effect::Allowance { .. } | Effect::Browse { .. } | Effect::Wages { .. } => msg!(gt_needs_nothing),
    }
}

pub fn reward(Reward { bars, money, cards }: Reward, pile: u8) -> Words {
    let parts = [
        (bars > 0).then(|| msg!(gt_gist_bars, bars = bars.min(pile))),
        (money > 0).then(|| msg!(gt_gist_money, money)),
        (cards > 0).then(|| msg!(gt_gist_cards, cards)),
    ];
    Words::tags(parts.into_iter().flatten())
}

/// The cards that a sweep takes.
pub fn takes(sweep: Sweep) -> Words {
    let (fewest, cards) = sweep.size();
    match sweep {
        Sweep::AnyThree => msg!(gt_takes_any, cards),
        Sweep::TwoMystery => msg!(gt_takes_mystery, cards),
        Sweep::AnyMystery => msg!(gt_takes_any_mystery),
        Sweep::ThreeSweet => msg!(gt_takes_sweet, cards),
        Sweep::SweetTwins => msg!(gt_takes_sweet_twins, cards),
        Sweep::UpToFourRowdy => msg!(gt_takes_some_rowdy, fewest, cards),
        Sweep::ThreeDifferentRowdy => msg!(gt_takes_different_rowdy, cards),
    }
}
