//! Playing the same deals, with the same bots, under two sets of rules.

use super::differences::Pair;
use super::simulation::Worker;
use super::statistics::{FixedPoint, Joint, Merge};
use super::tally::pooled;
use super::{Differences, Plan, Progress, Simulation, changes};
use crate::engine::Fault;
use std::collections::HashMap;

/// Two simulations, A and B, that are played side by side.
pub struct Comparison {
    pub(super) sides: [Simulation; 2],
    /// For each table and each of B's figures, the place of the same figure in A, if it has one.
    matches: Vec<Vec<Option<usize>>>,
    changes: Vec<String>,
}

/// One thread's two sides, and what their figures have in common, by table and by B's place.
struct PairWorker {
    sides: [Worker; 2],
    joints: Vec<Vec<Joint>>,
    /// A's values in the game just played, by their place.
    values: Vec<Option<FixedPoint>>,
}

impl Comparison {
    /// Validates two plans, which are both measured in detail. They may differ in edition and options, and in seed if
    /// they are not to share their luck.
    pub fn new(a: &Plan, b: &Plan) -> Result<Comparison, Fault> {
        let side = |plan: &Plan| Simulation::new(&Plan { detail: true, ..plan.clone() });
        let [a, b] = [side(a), side(b)];
        let sides = match (a, b) {
            (Ok(a), Ok(b)) => [a, b],
            (Err(a), Err(b)) if a == b => return Err(a),
            (Err(fault), _) => return Err(Fault { cause: format!("on side A, {}", fault.cause), ..fault }),
            (_, Err(fault)) => return Err(Fault { cause: format!("on side B, {}", fault.cause), ..fault }),
        };
        let [a, b] = sides
            .each_ref()
            .map(|Simulation { plan, .. }| (&plan.setup.game, &plan.bots, &plan.players, &plan.setup.characters));
        if a != b {
            return Err(Fault::new("both sides must have the same game, bots, numbers of players and characters"));
        }
        let matches = sides[0].runners.iter().zip(&sides[1].runners).map(|(a, b)| {
            let places: HashMap<_, _> = a.layout().labels.iter().map(|label| label.key()).zip(0..).collect();
            b.layout().labels.iter().map(|label| places.get(&label.key()).copied()).collect()
        });
        Ok(Comparison { matches: matches.collect(), changes: changes::between(&sides[0].plan, &sides[1].plan)?, sides })
    }

    /// Plays this many games on each side on the current rayon pool, or fewer if `progress` is stopped.
    pub fn run(&self, games: u32, progress: &Progress) -> Differences {
        let no_joints = || self.matches.iter().map(|table| vec![Joint::default(); table.len()]).collect::<Vec<_>>();
        let sides = || self.sides.each_ref().map(Simulation::worker);
        let worker = || PairWorker { sides: sides(), joints: no_joints(), values: Vec::new() };
        let play = |worker: &mut PairWorker, number| self.play(worker, number, progress);
        let (workers, played) = progress.share_out(0..games, self.sides[0].is_quick(), worker, play);

        let mut joints = no_joints();
        workers.iter().for_each(|worker| joints.merge(&worker.joints));
        let [a, b] = [0, 1].map(|side| {
            self.sides[side].tally(workers.iter().map(|worker| &worker.sides[side].totals), played.clone()).tables
        });
        let mut pairs = Vec::new();
        for (table, matches) in self.matches.iter().enumerate() {
            for (place, label) in self.sides[1].runners[table].layout().labels.iter().enumerate() {
                let Some(in_a) = matches[place] else { continue };
                let (a, b, joint) = (a[table].figures[in_a], b[table].figures[place], joints[table][place]);
                pairs.push((label.clone(), Pair { a, b, joint }));
            }
        }
        Differences::new(self.changes.clone(), [self.sides[0].read(&a), self.sides[1].read(&b)], pooled(pairs))
    }

    fn play(&self, PairWorker { sides: [a, b], joints, values }: &mut PairWorker, number: u32, progress: &Progress) {
        let ((table, a), (_, b)) = (a.play(number, progress), b.play(number, progress));
        values.clear();
        values.resize(self.sides[0].runners[table].layout().labels.len(), None);
        a.marks.iter().for_each(|&(place, value)| values[place] = Some(value));
        for &(place, value) in &b.marks {
            if let Some(in_a) = self.matches[table][place].and_then(|place| values[place]) {
                joints[table][place].add(in_a, value);
            }
        }
    }
}
