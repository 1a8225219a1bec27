//! Telling close lines apart by playing each a few turns on, all under the same luck.

use super::search::Line;
use super::{Judge, Outlook, Studied, ending};
use crate::engine::{Random, Seat, Silent};

/// How a bot spends its work.
#[derive(Clone, Copy)]
pub struct Rollouts {
    /// It tries this many lines at most, none of which scores more than `margin` below the best.
    pub lines: usize,
    pub margin: f32,
    /// How many more times its own side plans before the position is judged.
    pub plans: u32,
    /// Whether rivals search too. If not they play by rules of thumb, which costs next to nothing.
    pub rivals_search: bool,
    /// How many searches it makes in all.
    pub work: u32,
    /// The search's own score counts as this many rollouts.
    pub trust: f32,
}

struct Trial<M> {
    line: Line<M>,
    sum: Outlook,
}

impl Rollouts {
    /// The best of `lines`, which come best first. `deal` gives a state that the seat could be in.
    pub fn best<G: Studied>(
        self,
        judge: &Judge<G>,
        lines: Vec<Line<G::Move>>,
        seat: Seat,
        luck: &mut Random,
        deal: impl Fn(&mut Random) -> G::State,
    ) -> Line<G::Move> {
        let floor = lines[0].score - self.margin;
        let close = lines.into_iter().filter(|line| line.score >= floor);
        let mut trials: Vec<_> = close.map(|line| Trial { sum: line.outlook * self.trust, line }).collect();
        let (mut work, mut rounds) = (0, self.trust);
        // Only the first move is made now, so there is nothing to settle among lines that share it.
        while work < self.work && trials.iter().any(|trial| trial.line.moves[0] != trials[0].line.moves[0]) {
            let (state, seed) = (deal(luck), luck.bits());
            for trial in &mut trials {
                trial.sum = trial.sum + self.play_out(judge, state, seat, &trial.line.moves, seed, &mut work);
            }
            rounds += 1.0;
            trials.sort_by(|a, b| b.sum.score::<G>().total_cmp(&a.sum.score::<G>()));
            // A line drops out once it is further behind than luck could explain.
            let floor = trials[0].sum.score::<G>() - 1.2 * self.margin * (self.trust * rounds).sqrt();
            trials.retain(|trial| trial.sum.score::<G>() >= floor);
        }
        let Trial { line, sum } = trials.swap_remove(0);
        Line { outlook: sum * rounds.recip(), ..line }
    }

    fn play_out<G: Studied>(
        self,
        judge: &Judge<G>,
        mut state: G::State,
        seat: Seat,
        first: &[G::Move],
        seed: u64,
        work: &mut u32,
    ) -> Outlook {
        let rules = judge.rules;
        // Each turn has luck of its own, so that an extra card drawn in one line does not change every later turn.
        let (mut turns, mut turn) = (0, rules.turn(&state));
        let (mut luck, mut whim) = (Random::seeded(seed), Random::seeded(!seed));
        *work += 1;
        follow(rules, &mut state, seat, first, &mut luck);
        let mut own = 0;
        loop {
            let (Some(mover), None) = (rules.to_act(&state), ending(rules, &state, seat)) else {
                return ending(rules, &state, seat).unwrap_or_default();
            };
            if rules.turn(&state) != turn {
                (turns, turn) = (turns + 1, rules.turn(&state));
                luck = Random::seeded(seed.wrapping_add(turns));
                own += u32::from(G::ONE_TEAM || turn == seat);
            }
            if !G::ONE_TEAM && mover != seat && !self.rivals_search {
                let (view, legal) = (rules.view(&state, Some(mover)), rules.bot_moves(&state));
                let mv = rules.casual(&view, &legal, &mut whim).0;
                rules.apply(&mut state, mv, &mut luck, &mut Silent);
                continue;
            }
            *work += 1;
            let line = judge.greedy(&state, mover, None);
            if own >= self.plans && (G::ONE_TEAM || mover == seat) {
                return line.outlook;
            }
            follow(rules, &mut state, mover, &line.moves, &mut luck);
        }
    }
}

/// Makes the moves of a line for as long as they are `seat`’s to make.
pub fn follow<G: Studied>(rules: &G, state: &mut G::State, seat: Seat, moves: &[G::Move], luck: &mut Random) {
    for (made, &mv) in moves.iter().enumerate() {
        if rules.to_act(state) != Some(seat) || (made > 0 && !rules.bot_moves(state).contains(&mv)) {
            return;
        }
        rules.apply(state, mv, luck, &mut Silent);
    }
}
