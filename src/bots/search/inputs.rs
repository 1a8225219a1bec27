//! How a position is described to a network: a list of the features that hold, out of a fixed set.

use arrayvec::ArrayVec;

/// The numbers of the features that hold. One may be there several times, as when two sets are alike.
pub type Inputs = ArrayVec<u16, 256>;

/// A feature for every combination of `N` small numbers.
#[derive(Clone, Copy)]
pub struct FeatureBlock<const N: usize> {
    pub first: usize,
    /// How many values each number has. A larger one counts as the last.
    pub sizes: [usize; N],
}

impl<const N: usize> FeatureBlock<N> {
    pub const fn end(self) -> usize {
        let (mut count, mut at) = (1, 0);
        while at < N {
            count *= self.sizes[at];
            at += 1;
        }
        self.first + count
    }

    #[inline(always)]
    pub fn set(self, inputs: &mut Inputs, values: [u8; N]) {
        let place = |place, (value, size): (u8, usize)| place * size + usize::from(value).min(size - 1);
        inputs.push((self.first + values.into_iter().zip(self.sizes).fold(0, place)) as u16);
    }
}

/// Declares kinds of [`FeatureBlock`], numbered one after another, and `FEATURES`, their total.
macro_rules! features {
    ($($name:ident $sizes:expr;)*) => { features!(@from 0; $($name $sizes;)*); };
    (@from $first:expr;) => { pub const FEATURES: usize = $first; };
    (@from $first:expr; $name:ident $sizes:expr; $($rest:tt)*) => {
        const $name: FeatureBlock<{ $sizes.len() }> = FeatureBlock { first: $first, sizes: $sizes };
        features!(@from $name.end(); $($rest)*);
    };
}
pub(crate) use features;

/// How many of the rising `steps` a value has reached.
#[inline(always)]
pub fn bucket<T: PartialOrd, const N: usize>(value: T, steps: [T; N]) -> u8 {
    steps.iter().map(|step| u8::from(value >= *step)).sum()
}
