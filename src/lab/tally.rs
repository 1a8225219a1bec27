//! Adding games up. Every sum is a whole number, so the order in which threads finish changes nothing.

use crate::bots::Bot;
use crate::engine::MAX_SEATS;
use std::time::Duration;

/// What a simulation found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Results {
    /// How many games were played.
    pub games: u32,
    /// How many of them were stopped at the cap on moves. Nobody wins those.
    pub unfinished: u32,
    /// The moves of all games: the lines of their records, less the headers.
    pub moves: u64,
    /// How each bot did, in the order that they were given.
    pub bots: Vec<Standing>,
}

/// How one bot did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The bot.
    pub bot: Bot,
    /// The part of the games that it won.
    pub wins: Estimate,
    /// Its part of the [prizes](crate::bots::Playable::PRIZE) held at the end, in a game that has them.
    pub share: Option<Estimate>,
    /// Its mean time over a sample of its choices: the one figure that a seed does not fix.
    pub ms_per_choice: f64,
}

/// A mean over games.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// Its standard error, which takes two games to know.
    pub error: Option<f64>,
}

/// Sums of fractions from 0 to 1, in fixed point.
#[derive(Clone, Copy, Default)]
pub(super) struct Fractions {
    sum: u128,
    squares: u128,
}

impl Fractions {
    /// As fine as it can be while the squares of `u32::MAX` games still fit.
    const ONE: u128 = 1 << 47;

    pub fn add(&mut self, part: u32, whole: u32) {
        let fraction = Self::ONE * u128::from(part) / u128::from(whole);
        self.sum += fraction;
        self.squares += fraction * fraction;
    }

    fn merge(&mut self, other: Fractions) {
        self.sum += other.sum;
        self.squares += other.squares;
    }

    fn estimate(self, games: u32) -> Estimate {
        let (one, count) = (Self::ONE as f64, f64::from(games.max(1)));
        let mean = self.sum as f64 / one / count;
        let spread = (self.squares as f64 / one / one / count - mean * mean).max(0.0);
        Estimate { mean, error: (games > 1).then(|| (spread / (count - 1.0)).sqrt()) }
    }
}

/// The sums for one bot.
#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub wins: Fractions,
    pub share: Fractions,
    pub timed_choices: u64,
    pub time: Duration,
}

/// The sums for some games.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub games: u32,
    pub unfinished: u32,
    pub moves: u64,
    /// By bot.
    pub scores: [Score; MAX_SEATS],
}

impl Tally {
    pub fn merge(mut self, other: Tally) -> Tally {
        self.games += other.games;
        self.unfinished += other.unfinished;
        self.moves += other.moves;
        for (mine, theirs) in self.scores.iter_mut().zip(other.scores) {
            mine.wins.merge(theirs.wins);
            mine.share.merge(theirs.share);
            mine.timed_choices += theirs.timed_choices;
            mine.time += theirs.time;
        }
        self
    }

    pub fn results(self, bots: &[Bot], has_prizes: bool) -> Results {
        let Tally { games, unfinished, moves, scores } = self;
        let standing = |(&bot, score): (&Bot, Score)| Standing {
            bot,
            wins: score.wins.estimate(games),
            share: has_prizes.then(|| score.share.estimate(games)),
            ms_per_choice: score.time.as_secs_f64() * 1000.0 / score.timed_choices.max(1) as f64,
        };
        Results { games, unfinished, moves, bots: bots.iter().zip(scores).map(standing).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::Fractions;

    #[test]
    fn the_standard_error_is_that_of_a_sample() {
        let mut fractions = Fractions::default();
        [1, 2, 3, 6].into_iter().for_each(|part| fractions.add(part, 10));
        let estimate = fractions.estimate(4);
        assert!((estimate.mean - 0.3).abs() < 1e-12);
        assert!((estimate.error.unwrap() - (0.14f64 / 3.0 / 4.0).sqrt()).abs() < 1e-12);
    }
}
