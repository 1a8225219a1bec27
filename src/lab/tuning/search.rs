//! Choosing which candidate to play next, and in the end which is best.
//!
//! Each batch weighs every candidate once and validates only a few, so the time between two looks at the stop is short,
//! and the whole cost is in proportion to the candidates however many of them the rules refuse.

use super::model::Model;
use super::{Aim, EFFORT, FIRST_SEARCHED, Tuning};
use crate::engine::Fault;
use crate::lab::{Progress, Simulation};

/// The most batches.
const BATCHES: u32 = 180;
/// How many candidates may be refused for one batch, before it falls back towards the present values.
const TRIES: usize = 16;

/// For each key, the index of a value.
pub(super) type Candidate = Vec<usize>;

/// How far from the aim a candidate is expected to be, and the standard error of that.
type Bound = (f64, f64);

pub(super) struct Search<'a> {
    tuning: &'a Tuning,
    /// For each key and value, how large a change it is.
    changes: Vec<Vec<u64>>,
    /// Every candidate that has not been refused.
    open: Vec<Candidate>,
    /// Those that are known to be legal: the present values, and all that were played.
    legal: Vec<Candidate>,
    has_refused: bool,
    model: Model,
    /// The variance of one game's figure, as a mean of so many samples.
    variance: f64,
    samples: f64,
}

impl<'a> Search<'a> {
    pub fn new(tuning: &'a Tuning) -> Self {
        let Tuning { knobs, present, .. } = tuning;
        let mut open = vec![Candidate::new()];
        for knob in knobs {
            let longer = |start: Candidate| (0..knob.values.len()).map(move |index| [&start[..], &[index]].concat());
            open = open.into_iter().flat_map(longer).collect();
        }
        Search {
            tuning,
            changes: knobs.iter().zip(present).map(|(knob, &index)| knob.distances(index)).collect(),
            open,
            legal: vec![present.clone()],
            has_refused: false,
            model: Model::new(&Vec::from_iter(knobs.iter().map(|knob| knob.positions()))),
            variance: 0.0,
            samples: 0.0,
        }
    }

    /// Two batches in three go to the candidate that might be best, given the doubt about it, and the third to the
    /// smallest change that cannot yet be told from the best. So games gather where candidates are close.
    pub fn run(mut self, games: u32, progress: &Progress) -> Result<Candidate, Fault> {
        let size = games.div_ceil(BATCHES).max(20);
        for (batch, first) in (0..games).step_by(size as usize).enumerate() {
            if progress.is_stopped() {
                break;
            }
            let wishes = if batch % 3 == 2 { vec![self.answer(games, false)] } else { self.promising() };
            let (candidate, simulation) = self.first_legal(wishes, batch)?;
            let numbers = FIRST_SEARCHED + first..FIRST_SEARCHED + games.min(first + size);
            let results = simulation.results(&simulation.run(numbers, progress))?;
            let figures = self.tuning.aim.figures(&results);
            for se in figures.iter().filter_map(|(_, figure)| figure.se) {
                self.samples += 1.0;
                self.variance += (se * se * f64::from(results.games) - self.variance) / self.samples;
            }
            let means = figures.into_iter().filter(|(_, figure)| figure.games > 0);
            self.model.learn(&candidate, results.games.max(1), means.map(|(id, figure)| (id, figure.mean)));
            self.legal.push(candidate);
        }
        self.has_refused |= Simulation::new(&self.tuning.plan_of(&self.answer(games, true))).is_err();
        Ok(self.answer(games, true))
    }

    /// The standard deviation of one game's miss.
    fn spread(&self) -> f64 {
        (self.variance * if self.tuning.aim == Aim::Even { 2.0 } else { 1.0 }).sqrt().max(0.1)
    }

    fn bounds(&self, candidates: &[Candidate]) -> Vec<Bound> {
        let (Search { model, tuning, .. }, spread) = (self, self.spread());
        let bound =
            |candidate: &Candidate| (tuning.aim.miss(model.figures(candidate)), spread * model.doubt(candidate).sqrt());
        candidates.iter().map(bound).collect()
    }

    fn change(&self, candidate: &Candidate) -> u64 {
        self.changes.iter().zip(candidate).fold(0, |sum, (changes, &index)| sum.saturating_add(changes[index]))
    }

    /// The few that might be nearest to the aim, best first.
    fn promising(&self) -> Vec<Candidate> {
        let hopes = self.bounds(&self.open).into_iter().map(|(miss, doubt)| miss - 2.0 * doubt);
        let mut ranked = Vec::from_iter(hopes.zip(&self.open));
        let order = |a: &(f64, &Candidate), b: &(f64, &Candidate)| {
            a.0.total_cmp(&b.0).then_with(|| (self.change(a.1), a.1).cmp(&(self.change(b.1), b.1)))
        };
        if ranked.len() > TRIES {
            ranked.select_nth_unstable_by(TRIES, order);
            ranked.truncate(TRIES);
        }
        ranked.sort_by(order);
        ranked.into_iter().map(|(_, candidate)| candidate.clone()).collect()
    }

    /// The smallest change that cannot be told from the best. Where some candidates are refused, the best of the model
    /// may be too, so only those that are known to be legal count.
    fn answer(&self, games: u32, is_last: bool) -> Candidate {
        let candidates = if self.has_refused { &self.legal } else { &self.open };
        let bounds = self.bounds(candidates);
        let surest = bounds.iter().copied().min_by(|a, b| (a.0 + a.1).total_cmp(&(b.0 + b.1)));
        let (least, its_doubt) = surest.unwrap_or_default();
        // The standard error of the games that will measure the answer. In the end, one must be known as well.
        let se = self.spread() / f64::from(games / EFFORT).sqrt();
        let is_as_good = |(miss, doubt): Bound| {
            miss - least <= se.max(2.0 * doubt.hypot(its_doubt)) && !(is_last && doubt > se.max(its_doubt))
        };
        let good =
            candidates.iter().zip(bounds).filter(|&(_, bound)| is_as_good(bound)).map(|(candidate, _)| candidate);
        good.min_by_key(|candidate| self.change(candidate)).unwrap_or(&self.tuning.present).clone()
    }

    /// The first of `wishes` that the rules allow. Failing that, the best of them with one key after another put back
    /// as it is now, from a key that moves on with the `batch`.
    fn first_legal(&mut self, wishes: Vec<Candidate>, batch: usize) -> Result<(Candidate, Simulation), Fault> {
        let (tuning, mut nearer) = (self.tuning, wishes[0].clone());
        let retreats = (0..nearer.len()).map(move |step| {
            let key = (batch + step) % nearer.len();
            nearer[key] = tuning.present[key];
            nearer.clone()
        });
        let mut refusal = Fault::new("there is nothing to try");
        for candidate in wishes.into_iter().chain(retreats) {
            match Simulation::new(&tuning.plan_of(&candidate)) {
                Ok(simulation) => return Ok((candidate, simulation)),
                Err(fault) => refusal = fault,
            }
            self.has_refused = true;
            // They are in order.
            if let Ok(place) = self.open.binary_search(&candidate) {
                self.open.remove(place);
            }
        }
        Err(refusal)
    }
}
