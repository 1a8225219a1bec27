//! Where legal moves go. The rules offer them in one order, to be listed, counted, or searched for the Nth.

use super::bits::{Ones, Ranked};
use arrayvec::ArrayVec;

/// No position of any game has more legal moves than this.
const MAX_LEGAL: usize = 128;

/// A list of legal moves, on the stack.
pub type Moves<M> = ArrayVec<M, MAX_LEGAL>;

/// Keeps other crates from implementing [`Offers`], so that it may grow.
pub trait Sealed {}

impl<M> Sealed for Moves<M> {}
impl Sealed for Count {}
impl<M> Sealed for Nth<M> {}

/// Takes the legal moves. Offering several at once lets a random player skip all but the one that it picks.
pub trait Offers<M>: Sealed {
    /// `ways` moves for each set bit, made from the bit's number and the way's.
    fn each_way(&mut self, bits: u32, ways: u8, make: impl Fn(usize, usize) -> M);

    /// A move, if it is `legal`.
    fn one_if(&mut self, legal: bool, mv: M);

    /// A move for each set bit, made from its number.
    #[inline(always)]
    fn each(&mut self, bits: impl Into<u32>, make: impl Fn(usize) -> M) {
        self.each_way(bits.into(), 1, |bit, _| make(bit));
    }

    /// A move.
    #[inline(always)]
    fn one(&mut self, mv: M) {
        self.one_if(true, mv);
    }

    /// Any number of moves.
    #[inline(always)]
    fn all(&mut self, moves: impl Iterator<Item = M>) {
        for mv in moves {
            self.one(mv);
        }
    }
}

impl<M> Offers<M> for Moves<M> {
    #[inline(always)]
    fn each_way(&mut self, bits: u32, ways: u8, make: impl Fn(usize, usize) -> M) {
        for bit in Ones(bits) {
            (0..ways.into()).for_each(|way| self.push(make(bit, way)));
        }
    }

    #[inline(always)]
    fn one_if(&mut self, legal: bool, mv: M) {
        if legal {
            self.push(mv);
        }
    }
}

pub(super) struct Count(pub usize);

impl<M> Offers<M> for Count {
    #[inline(always)]
    fn each_way(&mut self, bits: u32, ways: u8, _: impl Fn(usize, usize) -> M) {
        self.0 += Ranked::new(bits).len() * usize::from(ways);
    }

    #[inline(always)]
    fn one_if(&mut self, legal: bool, _: M) {
        self.0 += usize::from(legal);
    }
}

/// Keeps the move that comes after `skip` others.
pub(super) struct Nth<M> {
    pub skip: usize,
    pub found: Option<M>,
}

impl<M> Offers<M> for Nth<M> {
    #[inline(always)]
    fn each_way(&mut self, bits: u32, ways: u8, make: impl Fn(usize, usize) -> M) {
        if self.found.is_none() {
            let (bits, ways) = (Ranked::new(bits), usize::from(ways));
            match self.skip.checked_sub(bits.len() * ways) {
                Some(left) => self.skip = left,
                None => self.found = Some(make(bits.nth(self.skip / ways), self.skip % ways)),
            }
        }
    }

    #[inline(always)]
    fn one_if(&mut self, legal: bool, mv: M) {
        if self.found.is_none() {
            match self.skip.checked_sub(legal.into()) {
                Some(left) => self.skip = left,
                None => self.found = Some(mv),
            }
        }
    }
}
