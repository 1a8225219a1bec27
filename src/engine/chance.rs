//! Where luck comes from: a generator, a record, or nowhere at all.

use super::bits::Sums;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// What is being decided, which fixes how a record writes the outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lot {
    /// A card from one of the game's numbered decks, written as its id.
    Card(u8),
    /// A die, written as its face, from 1.
    Die,
    /// A seat, written as its number.
    Seat,
}

/// A source of chance outcomes.
pub trait Chance {
    /// Picks an index with odds in proportion to `weights`, which add up to `total`, at least 1.
    fn pick(&mut self, lot: Lot, weights: &[u8], total: u32) -> usize;

    /// Picks `count` cards in turn from a pile of `total`, counted by kind, and gives each kind's index to `take`.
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

/// Chance from a random generator.
#[derive(Clone, Debug)]
pub struct Random<R = Xoshiro256PlusPlus>(pub R);

impl Random {
    /// A fast generator: one seed, one sequence.
    pub fn seeded(seed: u64) -> Self {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl<R: Rng> Random<R> {
    /// A number from 0 up to but not including `bound`, which is at least 1.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        self.roll().below(bound)
    }

    #[inline(always)]
    pub(super) fn roll(&mut self) -> Roll {
        Roll(self.0.next_u64())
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
}

impl<R: Rng> Chance for Random<R> {
    #[inline(always)]
    fn pick(&mut self, _: Lot, weights: &[u8], total: u32) -> usize {
        let roll = self.below(total as usize) as u32;
        let (mut sum, mut index) = (0, 0);
        for &weight in weights {
            sum += u32::from(weight);
            index += usize::from(sum <= roll);
        }
        index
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
pub struct Fixed {
    /// Whether an outcome was asked for, after which the position is only one of many.
    pub asked: bool,
}

impl Chance for Fixed {
    fn pick(&mut self, _: Lot, weights: &[u8], _: u32) -> usize {
        self.asked = true;
        weights.iter().position(|&weight| weight > 0).unwrap_or(0)
    }
}
