//! What the games so far say of every candidate, tried or not.
//!
//! A figure is taken to be a sum with one term for each key's value, and neighbouring values to have terms that are
//! alike. So a game under one candidate also teaches something of the others. The terms are fitted by least squares, a
//! batch at a time. Where keys interact the sum is only near the truth, and nearest where most games were played.

use indexmap::IndexMap;

/// Before any game, the variance of a figure's level, of a key's slope from its first value to its last, and of its
/// wanderings from that slope. All are in units of one game's variance.
const LEVEL: f64 = 4.0;
const SLOPE: f64 = 1.0;
const WANDER: f64 = 0.09;

pub(super) struct Model {
    /// For each key, the place of its first term.
    firsts: Vec<usize>,
    /// Between terms. It is the same for every figure.
    covariance: Vec<Vec<f64>>,
    /// For each figure, by its id, the terms.
    terms: IndexMap<String, Vec<f64>>,
}

impl Model {
    /// For keys whose values lie at these positions, from 0 to 1. A candidate is then an index into each key's.
    pub fn new(positions: &[Vec<f64>]) -> Model {
        let (mut firsts, mut terms) = (Vec::new(), Vec::new());
        for (key, positions) in positions.iter().enumerate() {
            firsts.push(terms.len());
            terms.extend(positions.iter().map(|&position| (key, position)));
        }
        let prior = |(key, x): (usize, f64), (other, y): (usize, f64)| match key == other {
            true => LEVEL + SLOPE * (x - 0.5) * (y - 0.5) + WANDER * x.min(y),
            false => 0.0,
        };
        let covariance = terms.iter().map(|&a| terms.iter().map(|&b| prior(a, b)).collect()).collect();
        Model { firsts, covariance, terms: IndexMap::new() }
    }

    /// The places of a candidate's terms.
    fn places<'a>(&'a self, candidate: &'a [usize]) -> impl Iterator<Item = usize> + 'a {
        self.firsts.iter().zip(candidate).map(|(first, index)| first + index)
    }

    /// Of a number for each term, the sum of the candidate's.
    fn sum(&self, candidate: &[usize], numbers: &[f64]) -> f64 {
        self.places(candidate).map(|place| numbers[place]).sum()
    }

    /// What is expected of each figure.
    pub fn figures<'a>(&'a self, candidate: &'a [usize]) -> impl Iterator<Item = f64> + 'a {
        self.terms.values().map(|terms| self.sum(candidate, terms))
    }

    /// The variance of those, in units of one game's.
    pub fn doubt(&self, candidate: &[usize]) -> f64 {
        self.places(candidate).map(|place| self.sum(candidate, &self.covariance[place])).sum::<f64>().max(0.0)
    }

    /// Takes in the means of some games.
    pub fn learn(&mut self, candidate: &[usize], games: u32, means: impl Iterator<Item = (String, f64)>) {
        let shared = Vec::from_iter(self.covariance.iter().map(|row| self.sum(candidate, row)));
        let total = self.doubt(candidate) + 1.0 / f64::from(games);
        for (id, mean) in means {
            let surprise = mean - self.terms.get(&id).map_or(0.0, |terms| self.sum(candidate, terms));
            let terms = self.terms.entry(id).or_insert_with(|| vec![0.0; shared.len()]);
            terms.iter_mut().zip(&shared).for_each(|(term, shared)| *term += shared / total * surprise);
        }
        for (row, mine) in self.covariance.iter_mut().zip(&shared) {
            row.iter_mut().zip(&shared).for_each(|(entry, theirs)| *entry -= mine * theirs / total);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Model;

    #[test]
    fn a_sum_of_slopes_is_learnt_for_candidates_that_were_never_tried() {
        let mut model = Model::new(&vec![vec![0.0, 0.25, 0.5, 0.75, 1.0]; 2]);
        let truth = |a: usize, b: usize| 0.2 * a as f64 - 0.1 * b as f64;
        for (a, b) in [(0, 0), (4, 0), (0, 4), (2, 2)] {
            model.learn(&[a, b], 1_000_000, [("x".into(), truth(a, b))].into_iter());
        }
        assert!((model.figures(&[4, 4]).sum::<f64>() - truth(4, 4)).abs() < 0.001);
        assert!((model.figures(&[3, 1]).sum::<f64>() - truth(3, 1)).abs() < 0.02);
        assert!(model.doubt(&[2, 2]) < 2e-6 && model.doubt(&[3, 1]) > 0.01);
    }
}
