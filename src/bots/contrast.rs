//! A plan beside the one that it beats, which is where every reason starts.

use crate::engine::Words;

/// A plan, and the best that follows from another first move.
pub struct Contrast<'a, M> {
    /// The plan that is to be explained.
    pub ours: &'a [M],
    /// The other.
    pub theirs: &'a [M],
    /// Whether the search sees next to nothing between them.
    pub is_close: bool,
}

/// Of the ways in which a plan does better, the one that counts for most.
#[derive(Default)]
pub(super) struct Advantage {
    pub weight: i32,
    pub words: Option<Words>,
}

impl Advantage {
    /// The words are kept only if `weight` is positive, so they may take it that the plan is ahead.
    pub fn offer(&mut self, weight: i32, words: Words) {
        if weight > self.weight {
            *self = Advantage { weight, words: Some(words) };
        }
    }
}

/// How far the first amount is ahead of the second.
pub(super) fn ahead(ours: u8, theirs: u8) -> i32 {
    i32::from(ours) - i32::from(theirs)
}
