//! Searching some values for those that come nearest to an aim, and then measuring them on deals of their own.

mod aim;
mod model;

pub use aim::Aim;

use super::grid::games;
use super::knob::Knob;
use super::statistics::FEWEST_TESTED;
use super::{Comparison, Differences, Estimate, Finding, Plan, Progress, Simulation, Verdict};
use crate::engine::{Fault, quoted};
use indexmap::IndexMap;
use model::Model;
use serde::Serialize;
use serde_json::Value;

/// The most candidates, each of which is weighed after every batch, and the most keys.
const MAX_CANDIDATES: usize = 100_000;
const MAX_KEYS: usize = 8;
/// For each game that measures the answer, the search plays this many, in at most so many batches.
const EFFORT: u32 = 10;
const BATCHES: u32 = 180;
/// The search's games are numbered from here, and those that measure its answer from 0.
const FIRST_SEARCHED: u32 = 1 << 31;

/// A plan, what may be varied in it, and what for.
pub struct Tuning {
    /// Checked.
    plan: Plan,
    knobs: Vec<Knob>,
    aim: Aim,
}

/// A value for each key, as the model's terms, and how large a change they are together.
struct Candidate {
    terms: Vec<usize>,
    change: u64,
}

/// What a tuning found.
#[derive(Serialize)]
pub struct Tuned {
    /// The game's id.
    pub game: &'static str,
    /// The best values, by key.
    pub values: IndexMap<String, Value>,
    /// The aim's figure as things were.
    pub before: Estimate,
    /// The same with those values.
    pub after: Estimate,
    /// Whether that is as near to the aim as players could tell.
    pub reached: bool,
    /// How many games the search played.
    pub searched: u32,
    /// What differs, such as `Mike: allowance $5 → $6`.
    pub changes: Vec<String>,
    /// What came of it, in sentences.
    pub findings: Vec<Finding>,
    /// The edition, with the values set.
    pub edition: Option<Value>,
    /// The options, likewise.
    pub options: Option<Value>,
    /// Before, as side A, beside after.
    #[serde(skip)]
    pub(crate) measured: (Comparison, Differences),
}

impl Tuning {
    /// Validates each value by itself. Values that will not do together are passed over.
    pub fn new(plan: &Plan, knobs: Vec<Knob>, aim: Aim) -> Result<Tuning, Fault> {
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
        Ok(Tuning { plan, knobs, aim })
    }

    /// How far [`Progress::played`] goes in a run that measures its answer on so many games.
    pub fn length(games: u32) -> u32 {
        games.saturating_mul(EFFORT).min(FIRST_SEARCHED - 1).saturating_add(games)
    }

    /// Searches, and then plays `games` fresh deals before and after. If `progress` is stopped the best so far is
    /// still measured, on as many fewer games, unless it is no longer `wanted`.
    pub fn run(&self, games: u32, progress: &Progress, wanted: impl Fn() -> bool) -> Result<Tuned, Fault> {
        let best = self.search(Self::length(games) - games, progress)?;
        let (searched, after) = (progress.played(), self.plan_of(&best));
        let comparison = Comparison::new(&self.plan, &after)?;
        let mut differences = comparison.run(games, progress);
        let fewer = (searched / EFFORT / 2).clamp(2, games.max(2));
        if progress.is_stopped() && differences.games < fewer && wanted() {
            differences = comparison.run(fewer, &Progress::hurried());
        }

        let ((unit, before), (_, now)) = (self.aim.measure(&differences.a), self.aim.measure(&differences.b));
        let reached = self.aim.is_met(unit, &now);
        let told = format!(
            "{}, in {} that the search did not use.",
            self.aim.tell(unit, &before, &now),
            self::games(differences.games)
        );
        let mut findings = vec![Verdict::Fact.says(told)];
        if differences.games < FEWEST_TESTED || now.margin().is_none_or(|margin| margin > unit.noticeable()) {
            findings.push(Verdict::Noise.says("These are too few games to tell whether the aim is met. Play more."));
        } else if !reached {
            let why = if progress.is_stopped() {
                "had not met the aim when it was stopped"
            } else {
                "found the aim out of reach of these values"
            };
            findings.push(Verdict::Caution.says(format!("The search {why}. This is the nearest that it came.")));
        }
        differences.findings.splice(..0, findings.clone());
        findings.extend(differences.b.findings.iter().filter(|finding| finding.kind == Verdict::Caution).cloned());
        Ok(Tuned {
            game: differences.game,
            values: self.settings(&best).map(|(knob, index)| (knob.key.clone(), knob.values[index].clone())).collect(),
            before,
            after: now,
            reached,
            searched,
            changes: differences.changes.clone(),
            findings,
            edition: after.setup.edition,
            options: after.setup.options,
            measured: (comparison, differences),
        })
    }

    /// Two batches in three go to the candidate that might be best, given the doubt about it, and the third to the
    /// smallest change that cannot yet be told from the best. So games gather where candidates are close.
    fn search(&self, games: u32, progress: &Progress) -> Result<Vec<usize>, Fault> {
        let (mut candidates, mut refusal) = (self.candidates(), Fault::new("there is nothing to try"));
        let mut model = Model::new(&Vec::from_iter(self.knobs.iter().map(|knob| knob.values.len())));
        // The variance of one game's figure, as a mean over the batches.
        let (mut variance, mut batches) = (0.0f64, 0.0);
        let (batch, mut played) = (games.div_ceil(BATCHES).max(20), 0);
        loop {
            let spread = (variance * if self.aim == Aim::Even { 2.0 } else { 1.0 }).sqrt().max(0.1);
            let bounds = Vec::from_iter(candidates.iter().map(|Candidate { terms, .. }| {
                (self.aim.miss(model.figures(terms)), spread * model.doubt(terms).sqrt())
            }));
            let lowest = |doubts: f64| {
                let all = bounds.iter().map(|(miss, doubt)| miss + doubts * doubt).enumerate();
                all.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index).ok_or_else(|| refusal.clone())
            };
            let (is_done, (least, its_doubt)) = (played >= games || progress.is_stopped(), bounds[lowest(1.0)?]);
            // The standard error of the games that will measure the answer. In the end, one must be known as well.
            let se = spread / f64::from(games / EFFORT).sqrt();
            let is_as_good = |&(miss, doubt): &(f64, f64)| {
                miss - least <= se.max(2.0 * doubt.hypot(its_doubt)) && !(is_done && doubt > se.max(its_doubt))
            };
            // Candidates come smallest change first.
            let answer = bounds.iter().position(is_as_good).unwrap_or(0);
            let next = if is_done || played / batch % 3 == 2 { answer } else { lowest(-2.0)? };
            match Simulation::new(&self.plan_of(&candidates[next].terms)) {
                Err(fault) => (refusal, _) = (fault, candidates.remove(next)),
                Ok(_) if is_done => return Ok(candidates.swap_remove(next).terms),
                Ok(simulation) => {
                    let numbers = FIRST_SEARCHED + played..FIRST_SEARCHED + games.min(played + batch);
                    played += numbers.len() as u32;
                    let results = simulation.results(&simulation.run(numbers, progress))?;
                    let figures = self.aim.figures(&results);
                    for se in figures.iter().filter_map(|(_, figure)| figure.se) {
                        batches += 1.0;
                        variance += (se * se * f64::from(results.games) - variance) / batches;
                    }
                    let means = figures.into_iter().filter(|(_, figure)| figure.games > 0);
                    model.learn(
                        &candidates[next].terms,
                        results.games.max(1),
                        means.map(|(id, figure)| (id, figure.mean)),
                    );
                }
            }
        }
    }

    /// Every combination, from the smallest change up.
    fn candidates(&self) -> Vec<Candidate> {
        let (mut all, mut first) = (vec![Candidate { terms: Vec::new(), change: 0 }], 0);
        for changes in self.knobs.iter().map(|knob| knob.changes(&self.plan)) {
            let with = |Candidate { terms, change }: &Candidate, index: usize| Candidate {
                terms: [terms, &[first + index][..]].concat(),
                change: change.saturating_add(changes[index]),
            };
            all =
                all.iter().flat_map(|candidate| (0..changes.len()).map(move |index| with(candidate, index))).collect();
            first += changes.len();
        }
        all.sort_by_key(|candidate| candidate.change);
        all
    }

    /// Each key, and the index of its value.
    fn settings<'a>(&'a self, terms: &'a [usize]) -> impl Iterator<Item = (&'a Knob, usize)> {
        self.knobs
            .iter()
            .zip(terms)
            .scan(0, |first, (knob, term)| Some((knob, term - std::mem::replace(first, *first + knob.values.len()))))
    }

    fn plan_of(&self, terms: &[usize]) -> Plan {
        self.settings(terms).fold(self.plan.clone(), |plan, (knob, index)| knob.set(plan, index))
    }
}
