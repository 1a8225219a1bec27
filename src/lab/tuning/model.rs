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
    /// Between terms. It is the same for every figure.
    covariance: Vec<Vec<f64>>,
    /// For each figure, by its id, the terms.
    terms: IndexMap<String, Vec<f64>>,
}

impl Model {
    /// For keys with so many values each. A candidate is then a term for each key, counted through all of them.
    pub fn new(sizes: &[usize]) -> Model {
        let along =
            |(key, &size): (usize, &usize)| (0..size).map(move |index| (key, index as f64 / (size - 1).max(1) as f64));
        let terms = Vec::from_iter(sizes.iter().enumerate().flat_map(along));
        let prior = |(key, x): (usize, f64), (other, y): (usize, f64)| match key == other {
            true => LEVEL + SLOPE * (x - 0.5) * (y - 0.5) + WANDER * x.min(y),
            false => 0.0,
        };
        let covariance = terms.iter().map(|&a| terms.iter().map(|&b| prior(a, b)).collect()).collect();
        Model { covariance, terms: IndexMap::new() }
    }

    /// What is expected of each figure.
    pub fn figures<'a>(&'a self, candidate: &'a [usize]) -> impl Iterator<Item = f64> + 'a {
        self.terms.values().map(|terms| candidate.iter().map(|&term| terms[term]).sum())
    }

    /// The variance of those, in units of one game's.
    pub fn doubt(&self, candidate: &[usize]) -> f64 {
        let with_all = |&term: &usize| candidate.iter().map(|&other| self.covariance[term][other]).sum::<f64>();
        candidate.iter().map(with_all).sum::<f64>().max(0.0)
    }

    /// Takes in the means of some games.
    pub fn learn(&mut self, candidate: &[usize], games: u32, means: impl Iterator<Item = (String, f64)>) {
        let shared =
            Vec::from_iter(self.covariance.iter().map(|row| candidate.iter().map(|&term| row[term]).sum::<f64>()));
        let total = self.doubt(candidate) + 1.0 / f64::from(games);
        for (id, mean) in means {
            let terms = self.terms.entry(id).or_insert_with(|| vec![0.0; shared.len()]);
            let surprise = mean - candidate.iter().map(|&term| terms[term]).sum::<f64>();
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
        let (mut model, truth) = (Model::new(&[5, 5]), |a: usize, b: usize| 0.2 * a as f64 - 0.1 * b as f64);
        for (a, b) in [(0, 0), (4, 0), (0, 4), (2, 2)] {
            model.learn(&[a, 5 + b], 1_000_000, [("x".into(), truth(a, b))].into_iter());
        }
        assert!((model.figures(&[4, 9]).sum::<f64>() - truth(4, 4)).abs() < 0.001);
        assert!((model.figures(&[3, 6]).sum::<f64>() - truth(3, 1)).abs() < 0.02);
        assert!(model.doubt(&[2, 7]) < 2e-6 && model.doubt(&[3, 6]) > 0.01);
    }
}
