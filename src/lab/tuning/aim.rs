//! What a tuning aims at, and how near some results are to it.

use crate::engine::{Fault, quoted};
use crate::lab::grid::Style;
use crate::lab::measure::Unit;
use crate::lab::{Estimate, Results};
use std::str::FromStr;

/// What to tune for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// The smallest gap between the best character and the worst.
    Even,
    /// The first bot's win rate, which in a team game is the team's.
    WinRate(f64),
}

impl FromStr for Aim {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Aim, Fault> {
        let rate = text.split_once('=').filter(|(measure, _)| measure.trim() == "win_rate");
        match rate.map(|(_, rate)| rate.trim().parse()) {
            None if text.trim() == "even" => Ok(Aim::Even),
            None => Err(Fault::new(format!("{} is no aim; give `even`, or such as `win_rate=0.5`", quoted(text)))),
            Some(Ok(rate @ 0.0..=1.0)) => Ok(Aim::WinRate(rate)),
            Some(_) => Err(Fault::new(format!(
                "a win rate is a number from 0 to 1, as in `win_rate=0.5`, not {}",
                quoted(text)
            ))),
        }
    }
}

impl Aim {
    /// The figures that decide it, by id.
    pub(super) fn figures(self, results: &Results) -> Vec<(String, Estimate)> {
        match self {
            Aim::Even => results.characters().iter().map(|row| (row.label.id.clone(), row.estimate)).collect(),
            Aim::WinRate(_) => vec![(String::new(), results.bots[0].wins)],
        }
    }

    /// How far from it those figures are.
    pub(super) fn miss(self, figures: impl Iterator<Item = f64>) -> f64 {
        let (low, high) = figures.fold((f64::MAX, f64::MIN), |(low, high), figure| (low.min(figure), high.max(figure)));
        match self {
            _ if low > high => 0.0,
            Aim::Even => high - low,
            Aim::WinRate(rate) => (high - rate).abs(),
        }
    }

    /// The one figure that is reported.
    pub(super) fn measure(self, results: &Results) -> (Unit, Estimate) {
        let wins = (Unit::Part, results.bots[0].wins);
        if self == Aim::Even { results.gap().unwrap_or((Unit::Count, Estimate::new(0, 0.0, None))) } else { wins }
    }

    /// How far from it that figure is.
    fn distance(self, figure: &Estimate) -> f64 {
        match self {
            Aim::Even => figure.mean,
            Aim::WinRate(rate) => (figure.mean - rate).abs(),
        }
    }

    /// Whether that figure misses by less than players would notice, allowing for luck.
    pub(super) fn is_met(self, unit: Unit, after: &Estimate) -> bool {
        let noticeable = unit.noticeable() / if self == Aim::Even { 1.0 } else { 2.0 };
        after.margin().is_none_or(|margin| self.distance(after) - margin <= noticeable)
    }

    /// Whether a change is worth making: it gains over a standard error, and over a fifth of what players would notice.
    pub(super) fn is_nearer(self, unit: Unit, before: &Estimate, after: &Estimate) -> bool {
        let gain = self.distance(before) - self.distance(after);
        before.se.zip(after.se).is_some_and(|(a, b)| gain > a.hypot(b).max(unit.noticeable() / 5.0))
    }

    /// "The win rate goes from 80.1% ± 0.8 to 50.2% ± 1.0", or with no change "The win rate is 80.1% ± 0.8".
    pub(super) fn tell(self, unit: Unit, before: &Estimate, after: &Estimate) -> String {
        let style = Style::fitting(unit, [before, after]);
        let (subject, [from, to]) = match self {
            Aim::Even => (
                "The gap between the best character and the worst",
                [before, after].map(|gap| style.amount(gap.mean, &style.margin(gap))),
            ),
            Aim::WinRate(_) => ("The win rate", [before, after].map(|rate| style.estimate(rate))),
        };
        if before == after { format!("{subject} is {from}") } else { format!("{subject} goes from {from} to {to}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gain_that_could_be_luck_or_that_nobody_would_feel_is_not_worth_a_change() {
        let is_nearer = |before, after, se: f64| {
            let [before, after] = [before, after].map(|gap| Estimate::new(1000, gap, Some(se * se)));
            Aim::Even.is_nearer(Unit::Lead("bars"), &before, &after)
        };
        assert!(is_nearer(1.7, 1.4, 0.1));
        assert!(!is_nearer(1.7, 1.4, 0.3));
        assert!(!is_nearer(1.74, 1.66, 0.001));
        assert!(!is_nearer(1.4, 1.7, 0.1));
    }
}
