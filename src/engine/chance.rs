//! Where luck comes from: a generator, a record, or nowhere at all.

use super::bits::Sums;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// What is being decided, which fixes how a record writes the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lot {
    /// A card from one of the game's numbered decks, written as [its id](super::Game::card_id).
    Card(u8),
    /// A card of that deck that is taken blindly from a hand, written in the same way.
    Hand(u8),
    /// A die, written as its face, from 1.
    Die,
    /// A seat, written as its number.
    Seat,
}

/// A source of chance outcomes. Rules take all their luck from one, so that a record can stand in for it.
pub trait Chance {
    /// Picks an index with odds in proportion to `weights`, which add up to `total`, at least 1.
    fn pick(&mut self, lot: Lot, weights: &[u8], total: u32) -> usize;

    /// Picks `count` cards in turn from a pile of `total`, counted by kind, and gives each kind's index to `take`.
    #[doc(hidden)]
    #[inline]
    fn deal<const N: usize>(
        &mut self,
        lot: Lot,
        mut pile: [[u8; 8]; N],
        total: u8,
        count: u8,
        mut take: impl FnMut(usize),
    ) {
        for dealt in 0..count {
            let index = self.pick(lot, pile.as_flattened(), (total - dealt).into());
            pile.as_flattened_mut()[index] -= 1;
            take(index);
        }
    }
}

impl<C: Chance> Chance for &mut C {
    #[inline]
    fn pick(&mut self, lot: Lot, weights: &[u8], total: u32) -> usize {
        (**self).pick(lot, weights, total)
    }
}

/// Chance from a fast generator, which is no good for keeping secrets.
///
/// ```
/// use storytable::{Chance, Lot, Random};
///
/// let roll = |seed| Random::seeded(seed).pick(Lot::Die, &[1; 6], 6);
/// assert!(roll(7) < 6 && roll(7) == roll(7));
/// ```
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One seed, one sequence, within a release.
    pub fn seeded(seed: u64) -> Self {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 up to but not including `bound`, which is at least 1.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        self.roll().below(bound)
    }

    /// 64 random bits, such as the seed of another.
    #[inline(always)]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    #[inline(always)]
    pub(super) fn roll(&mut self) -> Roll {
        Roll(self.bits())
    }
}

/// A random number whose range is still to be chosen.
pub(super) struct Roll(u64);

impl Roll {
    /// Scaling is off by at most `bound` in 2⁶⁴, and needs no second try.
    #[inline(always)]
    pub fn below(self, bound: usize) -> usize {
        ((u128::from(self.0) * bound as u128) >> 64) as usize
    }

    #[inline(always)]
    fn pick(self, weights: &[u8], total: u32) -> usize {
        let roll = self.below(total as usize) as u32;
        let (mut sum, mut index) = (0, 0);
        for &weight in weights {
            sum += u32::from(weight);
            index += usize::from(sum <= roll);
        }
        index
    }
}

impl Chance for Random {
    #[inline(always)]
    fn pick(&mut self, _: Lot, weights: &[u8], total: u32) -> usize {
        self.roll().pick(weights, total)
    }

    /// The same cards that `pick` would give, with the running sums kept from one to the next.
    #[inline(always)]
    fn deal<const N: usize>(&mut self, _: Lot, pile: [[u8; 8]; N], total: u8, count: u8, mut take: impl FnMut(usize)) {
        let mut sums = Sums::new(&pile);
        for dealt in 0..count {
            take(sums.take(self.below((total - dealt).into()) as u8));
        }
    }
}

/// Always the first possible outcome, for looking ahead with no luck involved.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoLuck {
    /// Whether an outcome was asked for, after which the position is only one of many.
    pub asked: bool,
}

impl Chance for NoLuck {
    fn pick(&mut self, _: Lot, weights: &[u8], _: u32) -> usize {
        self.asked = true;
        weights.iter().position(|&weight| weight > 0).unwrap_or(0)
    }
}
