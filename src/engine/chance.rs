//! Where luck comes from: a generator, a record, or nowhere at all.

use rand::{Rng, RngExt, SeedableRng};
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
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }
}

impl<R: Rng> Chance for Random<R> {
    #[inline]
    fn pick(&mut self, _: Lot, weights: &[u8], total: u32) -> usize {
        let roll = self.0.random_range(0..total);
        let mut sum = 0;
        let mut index = 0;
        for &weight in weights {
            sum += u32::from(weight);
            index += usize::from(sum <= roll);
        }
        index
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
