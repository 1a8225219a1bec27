//! Telling close lines apart by playing each a few turns on, all under the same luck.

use super::best_first::Variation;
use super::{Evaluated, Evaluator, Prediction, ending};
use crate::engine::{Random, Seat, Silent};

/// How a bot spends its work.
#[derive(Clone, Copy)]
pub struct Rollouts {
    /// It tries this many lines at most, none of which scores more than `margin` below the best.
    pub lines: usize,
    pub margin: f32,
    /// How many more times its own side plans before the position is evaluated.
    pub plans: u32,
    /// Whether rivals search too. If not they play by rules of thumb, which costs next to nothing.
    pub rivals_search: bool,
    /// Whether those searches are [hasty](super::SearchLimits::hasty).
    pub hasty: bool,
    /// How many searches it makes in all.
    pub work: u32,
    /// The search's own score counts as this many rollouts.
    pub trust: f32,
}

struct Candidate<M> {
    line: Variation<M>,
    sum: Prediction,
}

impl Rollouts {
    /// The best of `lines`, which come best first. `deal` gives a state that the seat could be in.
    pub fn best<G: Evaluated>(
        self,
        evaluator: &Evaluator<G>,
        lines: Vec<Variation<G::Move>>,
        seat: Seat,
        luck: &mut Random,
        deal: impl Fn(&mut Random) -> G::State,
    ) -> Variation<G::Move> {
        let floor = lines[0].score - self.margin;
        let close = lines.into_iter().filter(|line| line.score >= floor);
        let mut candidates: Vec<_> = close.map(|line| Candidate { sum: line.prediction * self.trust, line }).collect();
        let (mut work, mut rounds) = (0, self.trust);
        // Only the first move is made now, so there is nothing to settle among lines that share it.
        while work < self.work
            && !evaluator.is_spent()
            && candidates.iter().any(|candidate| candidate.line.moves[0] != candidates[0].line.moves[0])
        {
            let (state, seed) = (deal(luck), luck.bits());
            let play_out = |it: &Candidate<_>| self.play_out(evaluator, state, seat, &it.line.moves, seed, &mut work);
            // A round that the budget cut short is no fair comparison.
            let Some(round) = candidates.iter().map(play_out).collect::<Option<Vec<_>>>() else { break };
            candidates
                .iter_mut()
                .zip(round)
                .for_each(|(candidate, prediction)| candidate.sum = candidate.sum + prediction);
            rounds += 1.0;
            candidates.sort_by(|a, b| b.sum.score::<G>().total_cmp(&a.sum.score::<G>()));
            // A line drops out once it is further behind than luck could explain.
            let floor = candidates[0].sum.score::<G>() - 1.2 * self.margin * (self.trust * rounds).sqrt();
            candidates.retain(|candidate| candidate.sum.score::<G>() >= floor);
        }
        let Candidate { line, sum } = candidates.swap_remove(0);
        Variation { prediction: sum * rounds.recip(), ..line }
    }

    fn play_out<G: Evaluated>(
        self,
        evaluator: &Evaluator<G>,
        mut state: G::State,
        seat: Seat,
        first: &[G::Move],
        seed: u64,
        work: &mut u32,
    ) -> Option<Prediction> {
        let rules = evaluator.rules;
        // Each turn has luck of its own, so that an extra card drawn in one line does not change every later turn.
        let (mut turns, mut turn) = (0, rules.turn(&state));
        let (mut luck, mut bot_rng) = (Random::seeded(seed), Random::seeded(!seed));
        *work += 1;
        follow(rules, &mut state, seat, first, &mut luck);
        let mut own = 0;
        while !evaluator.is_spent() {
            evaluator.spend();
            let (Some(mover), None) = (rules.to_act(&state), ending(rules, &state, seat)) else {
                return Some(ending(rules, &state, seat).unwrap_or_default());
            };
            if rules.turn(&state) != turn {
                (turns, turn) = (turns + 1, rules.turn(&state));
                luck = Random::seeded(seed.wrapping_add(turns));
                own += u32::from(G::ONE_TEAM || turn == seat);
            }
            if !G::ONE_TEAM && mover != seat && !self.rivals_search {
                let (view, legal) = (rules.view(&state, Some(mover)), rules.bot_moves(&state));
                let mv = rules.casual(&view, &legal, &mut bot_rng).0;
                rules.apply(&mut state, mv, &mut luck, &mut Silent);
                continue;
            }
            *work += 1;
            let line = evaluator.greedy(&state, mover, None, self.hasty);
            if own >= self.plans && (G::ONE_TEAM || mover == seat) {
                return Some(line.prediction);
            }
            follow(rules, &mut state, mover, &line.moves, &mut luck);
        }
        None
    }
}

/// Makes the moves of a line for as long as they are `seat`’s to make.
pub fn follow<G: Evaluated>(rules: &G, state: &mut G::State, seat: Seat, moves: &[G::Move], luck: &mut Random) {
    for (made, &mv) in moves.iter().enumerate() {
        if rules.to_act(state) != Some(seat) || (made > 0 && !rules.bot_moves(state).contains(&mv)) {
            return;
        }
        rules.apply(state, mv, luck, &mut Silent);
    }
}
