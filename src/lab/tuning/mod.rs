//! Searching some values for those that come nearest to an aim, and then measuring them on deals of their own.

mod aim;
mod model;
mod search;

pub use aim::Aim;

use super::grid::games;
use super::knob::Knob;
use super::options::in_force;
use super::statistics::FEWEST_TESTED;
use super::{Comparison, Differences, Estimate, Finding, Plan, Progress, Simulation, Verdict};
use crate::engine::{Fault, Setup, quoted};
use indexmap::IndexMap;
use search::{Candidate, Search};
use serde::Serialize;
use serde_json::Value;

/// The most ways to combine the values given, each of which is weighed for every batch, and the most keys.
const MAX_CANDIDATES: usize = 100_000;
const MAX_KEYS: usize = 8;
/// For each game that measures the answer, the search plays this many.
const EFFORT: u32 = 10;
/// The search's games are numbered from here, and those that measure its answer from 0.
const FIRST_SEARCHED: u32 = 1 << 31;

/// A plan, what may be varied in it, and what for.
pub struct Tuning {
    /// Checked.
    plan: Plan,
    /// Each has the plan's own value among its values.
    knobs: Vec<Knob>,
    present: Candidate,
    aim: Aim,
}

/// What a tuning found.
#[derive(Serialize)]
pub struct Tuned {
    /// The game's id.
    pub game: &'static str,
    /// The best values, by key. They are the present ones, unless others were measured to be nearer to the aim.
    pub values: IndexMap<String, Value>,
    /// The aim's figure as things were.
    pub before: Estimate,
    /// The same with those values.
    pub after: Estimate,
    /// Whether that is as near to the aim as players could tell.
    pub reached: bool,
    /// The finding that says whether it is.
    pub verdict: String,
    /// How many games the search played.
    pub searched: u32,
    /// What differs, such as `Mike: allowance $5 → $6`.
    pub changes: Vec<String>,
    /// What came of it, in sentences.
    pub findings: Vec<Finding>,
    /// The edition, with the values set, and marked as stand-ins.
    pub edition: Option<Value>,
    /// The options, with the values set.
    pub options: Option<Value>,
    /// Before, as side A, beside after.
    #[serde(skip)]
    pub(crate) measured: (Comparison, Differences),
}

impl Tuning {
    /// Validates each value by itself. Values that will not do together are passed over, and each key's present value
    /// is tried too.
    pub fn new(plan: &Plan, mut knobs: Vec<Knob>, aim: Aim) -> Result<Tuning, Fault> {
        let plan = Simulation::new(&Plan { detail: false, ..plan.clone() })?.plan;
        let candidates = knobs.iter().fold(1usize, |count, knob| count.saturating_mul(knob.values.len()));
        if !(1..=MAX_KEYS).contains(&knobs.len()) {
            return Err(Fault::new(format!("vary from 1 to {MAX_KEYS} keys, not {}", knobs.len())));
        } else if candidates > MAX_CANDIDATES {
            return Err(Fault::new(format!(
                "those values can be combined in more than the limit of {MAX_CANDIDATES} ways"
            )));
        }
        for (place, knob) in knobs.iter().enumerate() {
            if knobs[..place].iter().any(|earlier| earlier.key == knob.key) {
                return Err(Fault::new(format!("{} is given twice; give it once", quoted(&knob.key))));
            }
            (0..knob.values.len()).try_for_each(|index| Simulation::new(&knob.set(plan.clone(), index)).map(drop))?;
        }
        let options = in_force(&plan)?;
        let present = knobs.iter_mut().map(|knob| knob.include_present(&options)).collect();
        Ok(Tuning { plan, knobs, present, aim })
    }

    /// How far [`Progress::played`] goes in a run that measures its answer on so many games.
    pub fn length(games: u32) -> u32 {
        games.saturating_mul(EFFORT).min(FIRST_SEARCHED - 1).saturating_add(games)
    }

    /// Searches, and then plays `games` fresh deals before and after. If `progress` is stopped the best so far is
    /// still measured, on as many fewer games, unless it is no longer `wanted`.
    pub fn run(&self, games: u32, progress: &Progress, wanted: impl Fn() -> bool) -> Result<Tuned, Fault> {
        let mut best = Search::new(self).run(Self::length(games) - games, progress)?;
        let searched = progress.played();
        let comparison = Comparison::new(&self.plan, &self.plan_of(&best))?;
        let mut differences = comparison.run(games, progress);
        let fewer = (searched / EFFORT / 2).clamp(2, games.max(2));
        if progress.is_stopped() && differences.games < fewer && wanted() {
            differences = comparison.run(fewer, &Progress::hurried());
        }

        let (unit, before) = self.aim.measure(&differences.a);
        if !self.aim.is_nearer(unit, &before, &self.aim.measure(&differences.b).1) {
            best.clone_from(&self.present);
            differences = differences.undone();
        }
        let (_, after) = self.aim.measure(&differences.b);
        let reached = self.aim.is_met(unit, &after);
        let told = format!(
            "{}, in {} that the search did not use.",
            self.aim.tell(unit, &before, &after),
            self::games(differences.games)
        );
        let is_sure = differences.games >= FEWEST_TESTED && after.margin().is_some_and(|it| it <= unit.noticeable());
        let verdict = verdict(is_sure.then_some(reached), best != self.present, progress.is_stopped());
        let mut findings = vec![Verdict::Fact.says(told), verdict.clone()];
        differences.findings.splice(..0, findings.clone());
        findings.extend(differences.b.findings.iter().filter(|finding| finding.kind == Verdict::Caution).cloned());
        let Setup { edition, options, .. } = self.marked_plan_of(&best)?.setup;
        Ok(Tuned {
            game: differences.game,
            values: self.settings(&best).map(|(knob, index)| (knob.key.clone(), knob.values[index].clone())).collect(),
            before,
            after,
            reached,
            verdict: verdict.text,
            searched,
            changes: differences.changes.clone(),
            findings,
            edition,
            options,
            measured: (comparison, differences),
        })
    }

    /// Each key, and the index of its value.
    fn settings<'a>(&'a self, candidate: &'a Candidate) -> impl Iterator<Item = (&'a Knob, usize)> {
        self.knobs.iter().zip(candidate.iter().copied())
    }

    fn plan_of(&self, candidate: &Candidate) -> Plan {
        let set = self.settings(candidate).filter(|&(knob, index)| !knob.values[index].is_null());
        set.fold(self.plan.clone(), |plan, (knob, index)| knob.set(plan, index))
    }

    /// The same, checked, with each number that has changed marked as a stand-in: it is ours, and not the box's.
    fn marked_plan_of(&self, candidate: &Candidate) -> Result<Plan, Fault> {
        let mut plan = self.plan_of(candidate);
        for ((knob, index), &present) in self.settings(candidate).zip(&self.present) {
            if let Some(edition) = plan.setup.edition.as_mut().filter(|_| index != present) {
                knob.mark(edition);
            }
        }
        Ok(Simulation::new(&plan)?.plan)
    }
}

/// Whether the aim is met, where `reached` is none if there were too few games to tell.
fn verdict(reached: Option<bool>, has_changed: bool, was_stopped: bool) -> Finding {
    let nearest = match has_changed {
        true => "This is the nearest that it came.",
        false => "Nothing that it tried was clearly nearer than what you have.",
    };
    match reached {
        None => Verdict::Noise.says("These are too few games to tell whether the aim is met. Play more."),
        Some(true) => Verdict::Fact.says("The aim is met, as nearly as these games can tell."),
        Some(false) if was_stopped => {
            Verdict::Caution.says(format!("The search had not met the aim when it was stopped. {nearest}"))
        }
        Some(false) => {
            Verdict::Caution.says(format!("The search found the aim out of reach of these values. {nearest}"))
        }
    }
}
