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
        let theirs = other.map_or_else(|| self.obvious_other(plan, &ours, barred), |mv| self.glance(mv, barred));
        let is_close = ours.evaluation.lead - theirs.evaluation.lead < G::LEAD.slight / 2.0
            && ours.evaluation.prospects - theirs.evaluation.prospects < 0.02;
        self.rules.explain(&self.view(), &Contrast { ours: plan, theirs: &theirs.moves, is_close }, voice)
    }

    fn glance(&self, opening: G::Move, barred: &[G::Move]) -> SearchResult<G::Move> {
        self.search(Some(opening), barred, Effort::Glance, &mut Random::seeded(0))
    }

    /// `ours` is what a glance makes of the plan's first move, which may go on differently.
    fn obvious_other(
        &self,
        plan: &[G::Move],
        ours: &SearchResult<G::Move>,
        barred: &[G::Move],
    ) -> SearchResult<G::Move> {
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
            // The same moves in another order score exactly the same, unless the order matters.
            let is_reordered = theirs.moves.len() == plan.len() && plan.iter().all(|mv| theirs.moves.contains(mv));
            let is_same = theirs.evaluation == ours.evaluation || is_reordered && ours.moves != plan;
            if !is_same || others.is_empty() || tried == CANDIDATES {
                return theirs;
            }
        }
    }
}
