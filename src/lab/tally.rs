//! Adding games up, in a space that does not grow with their number.

use super::measure::{Label, SEAT};
use super::scorecard::{Layout, Scorecard};
use super::statistics::{Merge, Sums};
use crate::engine::Fault;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Range;

/// The sums for some games of one [`Plan`](super::Plan).
///
/// It can be sent to another process of the same release, as JSON text. Its sums take 128 bits, which
/// `serde_json::to_string` and `from_str` keep and `serde_json::Value` does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// The plan's fingerprint.
    pub(super) plan: u32,
    /// The numbers of the games, in rising order.
    pub(super) played: Vec<Range<u32>>,
    /// For each number of players.
    pub(super) tables: Vec<Totals>,
}

impl Tally {
    /// How many games it holds.
    pub fn games(&self) -> u32 {
        self.tables.iter().fold(0, |games, table| games.saturating_add(table.games))
    }

    /// Takes in other games of the same plan. Refused, with nothing changed, if any game would count twice.
    pub fn merge(&mut self, other: &Tally) -> Result<(), Fault> {
        self.check_like(other)?;
        let mut played = [self.played.as_slice(), other.played.as_slice()].concat();
        played.retain(|range| !range.is_empty());
        played.sort_by_key(|range| range.start);
        if let Some(pair) = played.windows(2).find(|pair| pair[1].start < pair[0].end) {
            return Err(Fault::new(format!("both tallies hold game {}, which would count twice", pair[1].start)));
        }
        played.dedup_by(|next, last| {
            let adjoins = next.start == last.end;
            last.end = if adjoins { next.end } else { last.end };
            adjoins
        });
        self.played = played;
        self.tables.merge(&other.tables);
        Ok(())
    }

    pub(super) fn check_like(&self, other: &Tally) -> Result<(), Fault> {
        let shape = |table: &Totals| (table.bots.len(), table.figures.len(), table.spreads.len());
        match self.plan == other.plan && self.tables.iter().map(shape).eq(other.tables.iter().map(shape)) {
            true => Ok(()),
            false => Err(Fault::new("that tally is of other rules, bots or seed, or from another release")),
        }
    }
}

impl<T: Merge> Merge for Vec<T> {
    fn merge(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(mine, theirs)| mine.merge(theirs));
    }
}

/// The sums for one number of players, in the order of its [`Layout`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Totals {
    pub games: u32,
    pub unfinished: u32,
    pub moves: u64,
    pub bots: Vec<BotSums>,
    pub figures: Vec<Sums>,
    pub spreads: Vec<Histogram>,
}

impl Totals {
    pub fn new(layout: &Layout) -> Totals {
        Totals {
            bots: vec![BotSums::default(); layout.players],
            figures: vec![Sums::default(); layout.labels.len()],
            spreads: vec![Histogram::default(); layout.spreads.len()],
            ..Totals::default()
        }
    }

    #[inline]
    pub fn add(&mut self, card: &Scorecard) {
        self.games += 1;
        self.unfinished += u32::from(!card.over);
        self.moves += card.moves as u64;
        for (sums, score) in self.bots.iter_mut().zip(&card.scores) {
            sums.wins.add(score.won);
            sums.share.add(score.share);
            sums.timed_choices += u64::from(score.thinking.choices);
            sums.nanoseconds += score.thinking.time.as_nanos() as u64;
        }
        for &(place, value) in &card.marks {
            self.figures[place].add(value);
        }
        for (histogram, count) in self.spreads.iter_mut().zip(&card.counts) {
            if let Some(value) = *count {
                histogram.add(value, Bucket { games: 1, first: card.number });
            }
        }
    }
}

impl Merge for Totals {
    fn merge(&mut self, other: &Totals) {
        self.games = self.games.saturating_add(other.games);
        self.unfinished = self.unfinished.saturating_add(other.unfinished);
        self.moves = self.moves.saturating_add(other.moves);
        self.bots.merge(&other.bots);
        self.figures.merge(&other.figures);
        self.spreads.merge(&other.spreads);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct BotSums {
    pub wins: Sums,
    pub share: Sums,
    pub timed_choices: u64,
    pub nanoseconds: u64,
}

impl Merge for BotSums {
    fn merge(&mut self, other: &BotSums) {
        self.wins.merge(&other.wins);
        self.share.merge(&other.share);
        self.timed_choices = self.timed_choices.saturating_add(other.timed_choices);
        self.nanoseconds = self.nanoseconds.saturating_add(other.nanoseconds);
    }
}

/// The games that gave each value. The cap on moves bounds the values.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Histogram(pub BTreeMap<u32, Bucket>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bucket {
    pub games: u32,
    /// The lowest-numbered of them, which is the same whichever was played first.
    pub first: u32,
}

impl Histogram {
    fn add(&mut self, value: u32, more: Bucket) {
        let bucket = self.0.entry(value).or_insert(Bucket { games: 0, ..more });
        *bucket = Bucket { games: bucket.games.saturating_add(more.games), first: bucket.first.min(more.first) };
    }

    /// Its lowest, median and highest values, each with a game that gave it.
    pub fn landmarks(&self) -> [Option<(u32, u32)>; 3] {
        let (games, mut passed) = (self.0.values().map(|bucket| u64::from(bucket.games)).sum(), 0);
        let median = self.0.iter().find(|(_, bucket)| {
            passed += u64::from(bucket.games);
            2 * passed >= games
        });
        [self.0.first_key_value(), median, self.0.last_key_value()]
            .map(|entry| entry.map(|(&value, bucket)| (value, bucket.first)))
    }
}

impl Merge for Histogram {
    fn merge(&mut self, other: &Histogram) {
        other.0.iter().for_each(|(&value, &bucket)| self.add(value, bucket));
    }
}

/// The figures of each number of players, after those of all the numbers together where there are several.
pub(super) fn pooled<T: Merge>(figures: Vec<(Label, T)>) -> Vec<(Label, T)> {
    if figures.iter().all(|(label, _)| label.players == figures[0].0.players) {
        return figures;
    }
    let mut all = IndexMap::<_, (Label, T)>::new();
    // To go second of two is not to go second of five.
    for (label, sums) in figures.iter().filter(|(label, _)| label.topic != &SEAT) {
        let label = Label { players: None, ..label.clone() };
        all.entry(label.key()).and_modify(|(_, all)| all.merge(sums)).or_insert((label, sums.clone()));
    }
    all.into_values().chain(figures).collect()
}
