//! The effects that Wizard cards and bonuses are made of, and their notation. What each does is in `rules/effects.rs`.

use crate::engine::{misread, quoted};
use arrayvec::ArrayVec;

/// The effects of one Wizard card or bonus, in order.
pub type Effects = ArrayVec<Effect, 4>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    GainMagic(u8),
    LoseMagic(u8),
    WizardForward(u8),
    WizardBack(u8),
    ClearCity,
    DiscardLargest,
    DiscardSmallest,
    TrimSets,
    PassSets,
    NewHand,
    PardonStamp,
    TradeEarly,
    GrowSet(u8),
}

#[rustfmt::skip]
const FORMS: [&str; 13] = [
    "gain-magic N", "lose-magic N", "wizard-forward N", "wizard-back N", "clear-city", "discard-largest",
    "discard-smallest", "trim-sets", "pass-sets", "new-hand", "pardon-stamp", "trade-early", "grow-set N",
];

impl Effect {
    pub fn parse(text: &str) -> Result<Effect, String> {
        let words: Vec<&str> = text.split_whitespace().take(3).collect();
        let amount = |word: &str| {
            let amount = word.parse().ok().filter(|&amount| amount > 0);
            amount.ok_or_else(|| format!("{} is not an amount from 1 to 255", quoted(word)))
        };
        Ok(match *words {
            ["gain-magic", n] => Effect::GainMagic(amount(n)?),
            ["lose-magic", n] => Effect::LoseMagic(amount(n)?),
            ["wizard-forward", n] => Effect::WizardForward(amount(n)?),
            ["wizard-back", n] => Effect::WizardBack(amount(n)?),
            ["clear-city"] => Effect::ClearCity,
            ["discard-largest"] => Effect::DiscardLargest,
            ["discard-smallest"] => Effect::DiscardSmallest,
            ["trim-sets"] => Effect::TrimSets,
            ["pass-sets"] => Effect::PassSets,
            ["new-hand"] => Effect::NewHand,
            ["pardon-stamp"] => Effect::PardonStamp,
            ["trade-early"] => Effect::TradeEarly,
            ["grow-set", n] => Effect::GrowSet(amount(n)?),
            _ => return Err(format!("{} is not an effect: {}", quoted(text), misread(&words, &FORMS))),
        })
    }
}
