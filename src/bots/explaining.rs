//! Finding the move that a plan is explained against, and what would follow from it.

use super::{Contrast, Effort, InfoSet, Playable, SearchResult};
use crate::engine::{Random, Voice, Words};

/// How many of a beginner's moves are looked at, to find one that does not come to the same thing as the plan.
const CANDIDATES: usize = 3;

impl<G: Playable> InfoSet<'_, G> {
    /// Why `plan` beats `other`, or else the move that a beginner would make in its place. There must be such a move
    /// that is not `barred`.
    pub fn explain(&self, plan: &[G::Move], other: Option<G::Move>, barred: &[G::Move], voice: Voice) -> Words {
        let ours = self.glance(plan[0], barred);
        let theirs = other.map_or_else(|| self.obvious_other(&ours, barred), |mv| self.glance(mv, barred));
        let is_close = ours.evaluation.lead - theirs.evaluation.lead < G::LEAD.slight / 2.0
            && ours.evaluation.prospects - theirs.evaluation.prospects < 0.02;
        self.rules.explain(&self.view(), &Contrast { ours: plan, theirs: &theirs.moves, is_close }, voice)
    }

    fn glance(&self, opening: G::Move, barred: &[G::Move]) -> SearchResult<G::Move> {
        self.search(Some(opening), barred, Effort::Glance, &mut Random::seeded(0))
    }

    fn obvious_other(&self, ours: &SearchResult<G::Move>, barred: &[G::Move]) -> SearchResult<G::Move> {
        let view = self.view();
        let advised = ours.moves[0];
        let mut others = self.moves();
        others.retain(|mv| *mv != advised && !barred.contains(mv));
        if !others.iter().all(|&mv| self.rules.are_alike(&view, mv, advised)) {
            others.retain(|mv| !self.rules.are_alike(&view, *mv, advised));
        }
        let mut tried = 0;
        loop {
            let obvious = self.rules.casual(&view, &others, &mut Random::seeded(0)).0;
            let theirs = self.glance(obvious, barred);
            others.retain(|mv| *mv != obvious);
            tried += 1;
            // The same moves in another order score exactly the same.
            if theirs.evaluation != ours.evaluation || others.is_empty() || tried == CANDIDATES {
                return theirs;
            }
        }
    }
}
