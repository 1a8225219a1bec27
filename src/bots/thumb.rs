//! Picking the move that rules of thumb like best.

use crate::engine::Random;

/// How much a move is liked, and the reason, as a clause that follows "because".
pub(super) type Liking = (i32, &'static str);

/// The best liked of `legal`, which is not empty. Luck breaks ties, so that no two bots are caught in a loop.
#[inline]
pub(super) fn favourite<M: Copy>(
    legal: &[M],
    luck: &mut Random,
    mut liking: impl FnMut(M) -> Liking,
) -> (M, &'static str) {
    let (before, after) = legal.split_at(luck.below(legal.len()));
    let mut best = (i32::MIN, legal[0], "");
    for &mv in after.iter().chain(before) {
        let (points, reason) = liking(mv);
        if points > best.0 {
            best = (points, mv, reason);
        }
    }
    (best.1, best.2)
}
