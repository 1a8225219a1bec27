//! Picking the move that rules of thumb rate best.

use crate::engine::Random;

/// How good a move looks, and the reason, as a clause that follows "because".
pub(super) type Rating = (i32, &'static str);

/// The best rated of `legal`, which is not empty. Luck breaks ties, so that no two bots are caught in a loop.
#[inline]
pub(super) fn best_rated<M: Copy>(
    legal: &[M],
    luck: &mut Random,
    mut rating: impl FnMut(M) -> Rating,
) -> (M, &'static str) {
    let (before, after) = legal.split_at(luck.below(legal.len()));
    let mut best = (i32::MIN, legal[0], "");
    for &mv in after.iter().chain(before) {
        let (points, reason) = rating(mv);
        if points > best.0 {
            best = (points, mv, reason);
        }
    }
    (best.1, best.2)
}
