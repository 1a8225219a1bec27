//! How a position is described to a network: a list of the facts that hold, out of a fixed set.

use arrayvec::ArrayVec;

/// The numbers of the facts that hold. One may be there several times, as when two sets are alike.
pub type Inputs = ArrayVec<u16, 256>;

/// A fact for every combination of `N` small numbers.
#[derive(Clone, Copy)]
pub struct Facts<const N: usize> {
    pub first: usize,
    /// How many values each number has. A larger one counts as the last.
    pub sizes: [usize; N],
}

impl<const N: usize> Facts<N> {
    pub const fn end(self) -> usize {
        let (mut count, mut at) = (1, 0);
        while at < N {
            count *= self.sizes[at];
            at += 1;
        }
        self.first + count
    }

    #[inline(always)]
    pub fn note(self, inputs: &mut Inputs, values: [u8; N]) {
        let place = |place, (value, size): (u8, usize)| place * size + usize::from(value).min(size - 1);
        inputs.push((self.first + values.into_iter().zip(self.sizes).fold(0, place)) as u16);
    }
}

/// Declares kinds of [`Facts`], numbered one after another, and `FACTS`, their total.
macro_rules! facts {
    ($($name:ident $sizes:expr;)*) => { facts!(@from 0; $($name $sizes;)*); };
    (@from $first:expr;) => { pub const FACTS: usize = $first; };
    (@from $first:expr; $name:ident $sizes:expr; $($rest:tt)*) => {
        const $name: Facts<{ $sizes.len() }> = Facts { first: $first, sizes: $sizes };
        facts!(@from $name.end(); $($rest)*);
    };
}
pub(crate) use facts;

/// How many of the rising `steps` a value has reached.
#[inline(always)]
pub fn band<T: PartialOrd, const N: usize>(value: T, steps: [T; N]) -> u8 {
    steps.iter().map(|step| u8::from(value >= *step)).sum()
}
