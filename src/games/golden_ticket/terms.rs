//! The town's prices and payouts, and Wonka's gift: as they are printed, and as an edition may change them.

use super::numbers::CUP_MONEY;
use super::{Effect, Reward, Space, Sweep};
use std::ops::RangeInclusive;

/// The keys of a place's sides in an edition.
pub const SIDES: [&str; 2] = ["a", "b"];
pub const GIFTS: RangeInclusive<u8> = 1..=10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    /// By space, Side A and Side B.
    effects: [[Effect; 2]; 9],
    /// By sweep. An open-ended one pays this for each card.
    rewards: [Reward; 7],
    /// The bars that Wonka gives to whoever ends a turn with him.
    pub gift: u8,
}

/// A number of one side of a place, by its key in an edition, and what it may be.
pub type Term<'a> = (&'static str, &'a mut u8, RangeInclusive<u8>);

impl Terms {
    pub const PRINTED: Terms = {
        const NOTHING: Reward = Reward { bars: 0, money: 0, cards: 0 };
        let mut rewards = [Reward { bars: 2, ..NOTHING }; 7];
        rewards[Sweep::AnyThree as usize] = Reward { money: CUP_MONEY, ..NOTHING };
        rewards[Sweep::AnyMystery as usize] = Reward { cards: 1, ..NOTHING };
        rewards[Sweep::UpToFourRowdy as usize] = Reward { bars: 1, ..NOTHING };
        rewards[Sweep::ThreeDifferentRowdy as usize] = Reward { bars: 3, money: 2, ..NOTHING };
        let effects = [
            [Effect::BuyBars { price: 14, bars: 6 }, Effect::DoubleBars { price: 15 }],
            [Effect::BuyBars { price: 3, bars: 2 }, Effect::BuyEach { price: 2 }],
            [Effect::Sweep(Sweep::TwoMystery), Effect::Sweep(Sweep::AnyMystery)],
            [Effect::Sweep(Sweep::ThreeSweet), Effect::Sweep(Sweep::SweetTwins)],
            [Effect::Browse { cards: 3, tuck: false }, Effect::Browse { cards: 3, tuck: true }],
            [Effect::BuyCards { price: 5, cards: 3 }, Effect::Salvage { cards: 2 }],
            [Effect::Wages { money: 4 }, Effect::Tips { money: 1 }],
            [Effect::Allowance { refill: false }, Effect::Allowance { refill: true }],
            [Effect::Sweep(Sweep::UpToFourRowdy), Effect::Sweep(Sweep::ThreeDifferentRowdy)],
        ];
        Terms { effects, rewards, gift: 1 }
    };

    #[inline]
    pub fn effect(&self, space: Space, side_b: bool) -> Effect {
        self.effects[space.index()][usize::from(side_b)]
    }

    #[inline]
    pub fn reward(&self, sweep: Sweep, swept: u8) -> Reward {
        let reward = self.rewards[sweep as usize];
        match sweep {
            Sweep::AnyMystery => Reward { cards: reward.cards.saturating_mul(swept), ..reward },
            Sweep::UpToFourRowdy => Reward { bars: reward.bars * swept, ..reward },
            _ => reward,
        }
    }

    /// The bars that a sweep would earn from a mat with so many cards that count toward it.
    #[inline]
    pub fn bars_for(&self, sweep: Sweep, cards: u8) -> u8 {
        if cards < sweep.size().0 { 0 } else { self.reward(sweep, cards.min(sweep.size().1)).bars }
    }

    /// The numbers of one side of a place.
    pub fn of(&mut self, space: Space, side_b: bool) -> Vec<Term<'_>> {
        let (costs, gives) = (|price| ("price", price, 1..=99), |bars| ("bars", bars, 1..=20));
        let draws = |cards| ("cards", cards, 1..=6);
        match &mut self.effects[space.index()][usize::from(side_b)] {
            Effect::BuyBars { price, bars } => vec![costs(price), gives(bars)],
            Effect::DoubleBars { price } | Effect::BuyEach { price } => vec![costs(price)],
            Effect::BuyCards { price, cards } => vec![costs(price), draws(cards)],
            Effect::Browse { cards, .. } | Effect::Salvage { cards } => vec![draws(cards)],
            Effect::Wages { money } => vec![("money", money, 1..=50)],
            Effect::Tips { money } => vec![("money", money, 1..=10)],
            Effect::Allowance { .. } => Vec::new(),
            Effect::Sweep(sweep) => {
                let Reward { bars, money, cards } = &mut self.rewards[*sweep as usize];
                match sweep {
                    Sweep::AnyMystery => vec![draws(cards)],
                    Sweep::ThreeDifferentRowdy => vec![gives(bars), ("money", money, 1..=50)],
                    _ => vec![gives(bars)],
                }
            }
        }
    }
}
