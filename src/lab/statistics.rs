//! Means, intervals and tests. A game gives each figure one value at most, so values are independent of one another,
//! as the seats of one game are not.

use super::measure::Unit;
use serde::{Deserialize, Serialize};
use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// The chance that an interval misses.
const MISS: f64 = 0.05;
/// The chance that a run reports any difference where there is none. It is half the one in twenty that is promised,
/// because the far tails of the normal curve are only roughly those of real games.
pub(super) const RISK: f64 = 0.025;
/// With fewer games than this, the normal curve is no guide, and nothing is tested.
pub(super) const FEWEST_TESTED: u32 = 30;

/// A value in fixed point. Whole numbers add up the same in any order, on any thread or machine.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FixedPoint(i64);

const ONE: f64 = (1u64 << 32) as f64;

impl From<f64> for FixedPoint {
    #[inline]
    fn from(value: f64) -> FixedPoint {
        FixedPoint((value * ONE) as i64)
    }
}

/// A mean over games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// How many games gave a value.
    pub games: u32,
    /// Their mean.
    pub mean: f64,
    /// Its standard error, which takes two games to know.
    pub se: Option<f64>,
    /// The lower end of its 95% interval.
    pub low: Option<f64>,
    /// The upper end.
    pub high: Option<f64>,
}

impl Estimate {
    /// With Student's interval. A mean that could be no more than the rounding of two values to fixed point is zero.
    pub(super) fn new(games: u32, mean: f64, variance: Option<f64>) -> Estimate {
        let mean = if mean.abs() < 2.0 / ONE { 0.0 } else { mean };
        let se = variance.map(f64::sqrt);
        let half_width = se.map(|se| se * critical(games));
        Estimate {
            games,
            mean,
            se,
            low: half_width.map(|half_width| mean - half_width),
            high: half_width.map(|half_width| mean + half_width),
        }
    }

    /// The distance to the farther end of the interval.
    pub(crate) fn margin(&self) -> Option<f64> {
        Some((self.mean - self.low?).max(self.high? - self.mean))
    }

    /// The smallest mean that would have been called real, as the largest of so many `tested`.
    pub(super) fn smallest_seen(&self, tested: usize) -> Option<f64> {
        Some(self.se? * Normal::standard().inverse_cdf(1.0 - RISK / 2.0 / tested.max(1) as f64))
    }

    /// The chance of a mean this far from zero by luck alone, if there are enough games to say.
    ///
    /// The spread is taken about zero, as it would be if luck were all. A few games that happen to agree then prove
    /// little, where Student's test would be certain.
    pub(super) fn p_value(&self) -> Option<f64> {
        let (se, games) = (self.se.filter(|_| self.games >= FEWEST_TESTED)?, f64::from(self.games));
        Some(both_tails(self.mean, (se * se * (games - 1.0) + self.mean * self.mean) / games))
    }
}

/// The standard errors from a mean to the end of its interval.
fn critical(games: u32) -> f64 {
    // Past this, Student's curve is the normal one to three figures.
    const MANY: u32 = 2000;
    match StudentsT::new(0.0, 1.0, f64::from(games) - 1.0) {
        Ok(curve) if games < MANY => curve.inverse_cdf(1.0 - MISS / 2.0),
        _ => Normal::standard().inverse_cdf(1.0 - MISS / 2.0),
    }
}

fn both_tails(gap: f64, variance: f64) -> f64 {
    if variance > 0.0 { 2.0 * Normal::standard().sf(gap.abs() / variance.sqrt()) } else { 1.0 }
}

/// Sums that can take in those of other games.
pub(super) trait Merge: Clone {
    fn merge(&mut self, other: &Self);
}

/// All that is kept of one figure. The sums saturate, though only after millions of endless games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Sums {
    pub games: u32,
    sum: i128,
    squares: i128,
}

impl Merge for Sums {
    fn merge(&mut self, other: &Sums) {
        self.games = self.games.saturating_add(other.games);
        self.sum = self.sum.saturating_add(other.sum);
        self.squares = self.squares.saturating_add(other.squares);
    }
}

impl Sums {
    #[inline]
    pub fn add(&mut self, FixedPoint(value): FixedPoint) {
        self.games += 1;
        self.sum += i128::from(value);
        self.squares = self.squares.saturating_add(i128::from(value) * i128::from(value));
    }

    pub fn total(&self) -> f64 {
        self.sum as f64 / ONE
    }

    fn mean(&self) -> f64 {
        self.total() / f64::from(self.games.max(1))
    }

    /// The variance of the mean.
    fn variance(&self) -> Option<f64> {
        let games = f64::from(self.games);
        let square = self.squares as f64 / ONE / ONE / games;
        (self.games > 1).then(|| beyond_rounding(square - self.mean().powi(2), square) / (games - 1.0))
    }

    pub fn estimate(&self, unit: Unit) -> Estimate {
        let mut estimate = Estimate::new(self.games, self.mean(), self.variance());
        if unit == Unit::Part {
            // Only 0 and 1 are their own squares. Wilson's interval stays honest when nearly every game is won.
            if self.games > 0 && self.sum.checked_mul(ONE as i128) == Some(self.squares) {
                let (games, rate, z) = (f64::from(self.games), estimate.mean, critical(u32::MAX));
                let middle = (rate * games + z * z / 2.0) / (games + z * z);
                let half_width = z * (rate * (1.0 - rate) * games + z * z / 4.0).sqrt() / (games + z * z);
                (estimate.low, estimate.high) =
                    (Some((middle - half_width).min(rate)), Some((middle + half_width).max(rate)));
            }
            estimate.low = estimate.low.map(|low| low.max(0.0));
            estimate.high = estimate.high.map(|high| high.min(1.0));
        }
        estimate
    }
}

/// A variance, or zero if it is only what rounding left of numbers of this size.
fn beyond_rounding(variance: f64, size: f64) -> f64 {
    if variance > size * 1e-12 { variance } else { 0.0 }
}

/// What two sides' values have in common, over the deals where both gave one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Joint {
    sides: [Sums; 2],
    products: i128,
}

impl Merge for Joint {
    fn merge(&mut self, other: &Joint) {
        self.sides.iter_mut().zip(&other.sides).for_each(|(mine, theirs)| mine.merge(theirs));
        self.products = self.products.saturating_add(other.products);
    }
}

impl Joint {
    pub fn add(&mut self, a: FixedPoint, b: FixedPoint) {
        self.sides[0].add(a);
        self.sides[1].add(b);
        self.products = self.products.saturating_add(i128::from(a.0) * i128::from(b.0));
    }

    /// The mean of `b` less that of `a`. The luck that the two shared cancels out.
    pub fn difference(&self, a: &Sums, b: &Sums) -> Estimate {
        let variance = a.variance().zip(b.variance()).map(|(of_a, of_b)| {
            let [both_a, both_b] = &self.sides;
            let products = self.products as f64 / ONE / ONE - a.mean() * both_b.total() - b.mean() * both_a.total()
                + f64::from(both_a.games) * a.mean() * b.mean();
            let pairs = |sums: &Sums| (f64::from(sums.games) * f64::from(sums.games - 1)).sqrt();
            beyond_rounding(of_a + of_b - 2.0 * products / pairs(a) / pairs(b), of_a + of_b)
        });
        Estimate::new(a.games.min(b.games), b.mean() - a.mean(), variance)
    }
}

/// Some games and how many of them were won.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wins {
    pub won: f64,
    pub games: f64,
}

/// How much oftener the first of each pair wins than the second, like compared only with like (Cochran, Mantel and
/// Haenszel), and the chance of such a gap by luck alone. None if no pair has games on both sides.
pub(super) fn win_gap(pairs: impl Iterator<Item = (Wins, Wins)>) -> Option<(Estimate, Option<f64>)> {
    let (mut games, mut weights, mut gap, mut variance, mut by_luck) = (0.0, 0.0, 0.0, 0.0, 0.0);
    let spread = |won: f64, games: f64| won / games * (1.0 - won / games);
    for (a, b) in pairs.filter(|(a, b)| a.games > 0.0 && b.games > 0.0) {
        let weight = a.games * b.games / (a.games + b.games);
        games += a.games + b.games;
        weights += weight;
        gap += weight * (a.won / a.games - b.won / b.games);
        variance += weight * weight * (spread(a.won, a.games) / a.games + spread(b.won, b.games) / b.games);
        by_luck += weight * spread(a.won + b.won, a.games + b.games);
    }
    // The usual rule: each side must expect about five wins and five losses.
    let p_value = (by_luck >= 4.0).then(|| both_tails(gap, by_luck));
    (weights > 0.0).then(|| (Estimate::new(games as u32, gap / weights, Some(variance / weights / weights)), p_value))
}

/// Holm's allowance for having looked many times. If only those that stay under [`RISK`] are believed, the chance of
/// believing any that is luck is at most [`RISK`], however the tests depend on one another.
pub(super) fn allow_for_many<'a>(p_values: impl Iterator<Item = &'a mut f64>) {
    let mut p_values: Vec<&mut f64> = p_values.collect();
    p_values.sort_by(|a, b| a.total_cmp(b));
    let (count, mut floor) = (p_values.len(), 0.0);
    for (rank, p_value) in p_values.into_iter().enumerate() {
        floor = (*p_value * (count - rank) as f64).clamp(floor, 1.0);
        *p_value = floor;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sums(values: impl IntoIterator<Item = f64>) -> Sums {
        let mut sums = Sums::default();
        values.into_iter().for_each(|value| sums.add(value.into()));
        sums
    }

    #[track_caller]
    fn near(found: impl Into<Option<f64>>, expected: f64) {
        let found = found.into().unwrap();
        assert!((found - expected).abs() < 1e-4, "{found} is not {expected}");
    }

    #[test]
    fn a_mean_has_students_interval() {
        let estimate = sums([1.0, 2.0, 3.0, 6.0]).estimate(Unit::Count);
        near(estimate.se, (14.0f64 / 3.0 / 4.0).sqrt());
        near(estimate.high, 3.0 + 3.18245 * 1.08012);
        assert_eq!(sums([2.0]).estimate(Unit::Count).high, None);
        assert_eq!(sums([0.1; 50]).estimate(Unit::Count).se, Some(0.0));
    }

    #[test]
    fn winning_every_game_leaves_room_for_doubt() {
        let estimate = sums([1.0; 10]).estimate(Unit::Part);
        near(estimate.low, 0.72247);
        near(estimate.high, 1.0);
    }

    #[test]
    fn a_paired_difference_is_as_steady_as_the_differences_themselves() {
        let (a, b) = ([10.0, 50.0, 30.0, 90.0], [11.0, 52.0, 33.0, 96.0]);
        let mut joint = Joint::default();
        a.into_iter().zip(b).for_each(|(a, b)| joint.add(a.into(), b.into()));
        let (paired, direct) = (joint.difference(&sums(a), &sums(b)), sums([1.0, 2.0, 3.0, 6.0]).estimate(Unit::Count));
        near(paired.mean, direct.mean);
        near(paired.se, direct.se.unwrap());
    }

    #[test]
    fn what_rounding_leaves_is_no_difference() {
        let (a, b) = ([0.5; 100], [0.5f64.next_down(); 100]);
        let mut joint = Joint::default();
        a.into_iter().zip(b).for_each(|(a, b)| joint.add(a.into(), b.into()));
        let change = joint.difference(&sums(a), &sums(b));
        assert_eq!((change.mean, change.p_value()), (0.0, Some(1.0)));
    }

    #[test]
    fn three_games_that_agree_prove_nothing() {
        // McNemar's statistic for three pairs that differ, all one way, is 3.
        let three = sums([1.0; 3].into_iter().chain([0.0; 97])).estimate(Unit::Count);
        near(three.p_value(), 0.08326);
        assert_eq!(sums([1.0; 29]).estimate(Unit::Count).p_value(), None);
    }

    #[test]
    fn a_gap_in_wins_is_not_made_by_mixing_easy_tables_with_hard_ones() {
        let wins = |won, games| Wins { won, games };
        let (gap, p_value) = win_gap([(wins(60.0, 100.0), wins(40.0, 100.0))].into_iter()).unwrap();
        near(gap.mean, 0.2);
        near(p_value, 0.00468);
        let mixed = [(wins(90.0, 100.0), wins(9.0, 10.0)), (wins(1.0, 10.0), wins(10.0, 100.0))];
        near(win_gap(mixed.into_iter()).unwrap().0.mean, 0.0);
        assert_eq!(win_gap([(wins(9.0, 10.0), wins(500.0, 500.0))].into_iter()).unwrap().1, None);
    }

    #[test]
    fn the_more_that_is_looked_at_the_more_a_gap_must_show() {
        let mut p_values = [0.04, 0.01, 0.03, 0.9];
        allow_for_many(p_values.iter_mut());
        p_values.into_iter().zip([0.09, 0.04, 0.09, 0.9]).for_each(|(found, expected)| near(found, expected));
    }
}
