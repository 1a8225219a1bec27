//! What a simulation found, as tidy rows that serialise.

use super::measure::{CHARACTER, Label, Spread, TEAM_WINS, Unit};
use super::scorecard::Layout;
use super::statistics::{Estimate, Merge};
use super::tally::{BotSums, Histogram, Totals, pooled};
use super::{Plan, spreadsheet};
use crate::bots::{Bot, Playable};
use crate::engine::counted;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::Value;

/// What a simulation found. It serialises as `storytable simulate --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Results {
    /// The game's id.
    pub game: &'static str,
    /// The edition's name.
    pub edition: String,
    /// The options that were set.
    pub options: Value,
    /// The numbers of players, in rising order.
    pub players: Vec<usize>,
    /// The plan's seed.
    pub seed: u64,
    /// How many games were played.
    pub games: u32,
    /// How many of them were cut short, at the cap on moves or as the run was stopped. Nobody wins those.
    pub unfinished: u32,
    /// The moves of all games: the lines of their records, less the headers.
    pub moves: u64,
    /// How each bot did, in the order that they were given.
    pub bots: Vec<BotResult>,
    /// What the figures say, the most telling first.
    pub findings: Vec<Finding>,
    /// Every figure, one to a row.
    pub rows: Vec<Row>,
    /// Histograms, when the plan asked for detail.
    #[doc(hidden)]
    pub distributions: Vec<Distribution>,
    /// Typical and extreme games, when the plan asked for detail.
    #[doc(hidden)]
    pub examples: Vec<Example>,
    #[serde(skip)]
    pub(crate) title: &'static str,
}

/// One figure. It serialises flat, as a row of a data frame.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// What it is a figure of.
    #[serde(flatten)]
    pub label: Label,
    /// Its mean over the games that gave one.
    #[serde(flatten)]
    pub estimate: Estimate,
}

/// One figure on both sides. It serialises flat, as a row of a data frame.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// What it is a figure of.
    #[serde(flatten)]
    pub label: Label,
    /// Its mean on side A.
    pub a: f64,
    /// Its mean on side B.
    pub b: f64,
    /// B less A. Its `games` are those of the side with fewer.
    #[serde(flatten)]
    pub change: Estimate,
    /// Its p-value, allowing for all that were tested; none if it repeats another figure, or has too few games.
    pub p: Option<f64>,
    /// Whether `p` is under 0.025.
    pub real: bool,
}

/// Something that the lab has to say.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// What sort of thing it says.
    pub kind: Verdict,
    /// One sentence or a few. It may hold names from the edition.
    pub text: String,
}

/// What sort of thing a [`Finding`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// A difference too large to be luck, allowing for all that were looked at.
    Difference,
    /// A difference that was looked for, and could be luck.
    Noise,
    /// A figure that compares nothing.
    Fact,
    /// A reason to trust the figures less.
    Caution,
}

impl Verdict {
    pub(super) fn says(self, text: impl Into<String>) -> Finding {
        Finding { kind: self, text: text.into() }
    }

    /// A word to set beside a finding.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Verdict::Difference => "Real",
            Verdict::Noise => "Noise",
            Verdict::Fact => "Fact",
            Verdict::Caution => "Caution",
        }
    }
}

/// How one bot did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BotResult {
    /// The bot.
    pub bot: Bot,
    /// The part of its games that it won.
    pub wins: Estimate,
    /// The game's [prize](crate::bots::Playable::PRIZE), if it has one, and the bot's part of those held at the end.
    pub share: Option<(&'static str, Estimate)>,
    /// Its mean time over a sample of its choices: the one figure that a seed does not fix.
    pub ms_per_choice: f64,
    /// The bot's, or that of the policy in its place.
    pub(crate) name: String,
}

impl Serialize for BotResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", &self.name)?;
        map.serialize_entry("games", &self.wins.games)?;
        map.serialize_entry("win_rate", &self.wins.mean)?;
        map.serialize_entry("win_rate_se", &self.wins.se)?;
        if let Some((prize, share)) = self.share {
            map.serialize_entry(&format!("{prize}_share"), &share.mean)?;
            map.serialize_entry(&format!("{prize}_share_se"), &share.se)?;
        }
        map.serialize_entry("ms_per_choice", &self.ms_per_choice)?;
        map.end()
    }
}

/// How many games gave each value of a measure.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Distribution {
    /// The measure, as in a [`Label`].
    pub measure: &'static str,
    /// Each value that occurred, in rising order, and its number of games.
    pub counts: Vec<(u32, u32)>,
    #[serde(skip)]
    pub(crate) spread: &'static Spread,
}

/// A game worth watching.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// Its number, from 0, for [`Simulation::record`](super::Simulation::record).
    pub number: u32,
    /// Why it was picked, such as "The longest game".
    pub title: &'static str,
    /// What happens in it, such as "2 players, 61 turns".
    pub caption: String,
}

/// What a report says of the game and its edition.
pub(super) struct About {
    pub game: &'static str,
    pub title: &'static str,
    pub prize: Option<&'static str>,
    pub edition: String,
    pub stand_ins: Option<String>,
    pub caution: fn(&Results) -> Option<String>,
}

impl About {
    pub fn of<G: Playable>(edition: String) -> About {
        About { game: G::ID, title: G::TITLE, prize: G::PRIZE, edition, stand_ins: None, caution: |_| None }
    }
}

impl Results {
    /// With no findings yet. There is a layout and its totals for each number of players.
    pub(super) fn new(plan: &Plan, about: &About, layouts: &[&Layout], tables: &[Totals]) -> Results {
        let (mut all, mut figures) = (Totals::default(), Vec::new());
        let spreads = &layouts[0].spreads;
        all.bots.resize(plan.bots.len(), BotSums::default());
        all.spreads.resize(spreads.len(), Histogram::default());
        for (layout, totals) in layouts.iter().zip(tables) {
            all.merge(totals);
            figures.extend(layout.labels.iter().cloned().zip(totals.figures.iter().copied()));
        }
        let mut figures = pooled(figures);
        figures.retain(|(label, sums)| sums.games > 0 && !(label.topic.sparse && sums.total() == 0.0));
        let rows = figures.into_iter().map(|(label, sums)| Row { estimate: sums.estimate(label.what.unit), label });

        let result = |((&bot, name), sums): ((&Bot, &str), &BotSums)| BotResult {
            bot,
            name: name.into(),
            wins: sums.wins.estimate(Unit::Part),
            share: about.prize.map(|prize| (prize, sums.share.estimate(Unit::Part))),
            ms_per_choice: sums.nanoseconds as f64 / 1e6 / sums.timed_choices.max(1) as f64,
        };
        let spreads = || spreads.iter().copied().zip(&all.spreads);
        let distribution = |(spread, histogram): (&'static Spread, &Histogram)| Distribution {
            measure: spread.id,
            counts: histogram.0.iter().map(|(&value, bucket)| (value, bucket.games)).collect(),
            spread,
        };
        Results {
            game: about.game,
            title: about.title,
            edition: about.edition.clone(),
            options: plan.setup.options.clone().unwrap_or_else(|| serde_json::json!({})),
            players: plan.players.clone(),
            seed: plan.seed,
            games: all.games,
            unfinished: all.unfinished,
            moves: all.moves,
            bots: plan.bots.iter().zip(plan.names()).zip(&all.bots).map(result).collect(),
            findings: Vec::new(),
            rows: rows.collect(),
            distributions: spreads().map(distribution).collect(),
            examples: spreads().flat_map(|(spread, histogram)| examples(spread, histogram, &plan.players)).collect(),
        }
    }

    /// The rows as CSV, with a header.
    pub fn csv(&self) -> String {
        spreadsheet::csv(&self.rows)
    }

    /// Whether all the players share one result, so that a seat or a bot has no wins of its own.
    pub(crate) fn is_cooperative(&self) -> bool {
        self.rows.iter().any(|row| row.label.what == &TEAM_WINS)
    }

    /// Whether some games were played, and gave the very figures of `other`'s.
    pub(super) fn repeats(&self, other: &Results) -> bool {
        self.games > 0 && self.rows.iter().map(|row| row.estimate).eq(other.rows.iter().map(|row| row.estimate))
    }

    /// Each character's first figure over all the games: the lead among rivals, and the win rate in a team.
    pub(super) fn characters(&self) -> Vec<&Row> {
        let rows = self.rows.iter().filter(|row| row.label.topic == &CHARACTER && row.label.players == self.overall());
        let first = rows.clone().next().map(|row| row.label.measure);
        rows.filter(|row| Some(row.label.measure) == first).collect()
    }

    /// How far the best character is ahead of the worst. Luck makes it look wider than it is, and never narrower.
    pub(super) fn gap(&self) -> Option<(Unit, Estimate)> {
        let mut rows = self.characters();
        rows.sort_by(|a, b| a.estimate.mean.total_cmp(&b.estimate.mean));
        let ([worst, .., best], others) = (&rows[..], rows.len() as f64 - 1.0) else { return None };
        // Leads add up to nothing, so luck that raises one lowers the others.
        let opposed = if best.label.what.is_lead() { 1.0 + 1.0 / others } else { 1.0 };
        let variance = best.estimate.se.zip(worst.estimate.se).map(|(a, b)| (a * a + b * b) * opposed);
        Some((best.label.what.unit, Estimate::new(self.games, best.estimate.mean - worst.estimate.mean, variance)))
    }

    /// The `players` of the rows that cover every game.
    pub(crate) fn overall(&self) -> Option<usize> {
        (self.players.len() == 1).then(|| self.players[0])
    }
}

fn examples(spread: &Spread, histogram: &Histogram, players: &[usize]) -> Vec<Example> {
    let (landmarks, mut examples) = (histogram.landmarks(), Vec::<Example>::new());
    // The typical game leads.
    for place in [1, 0, 2] {
        let (Some(title), Some((value, number))) = (spread.picks[place], landmarks[place]) else { continue };
        if examples.iter().all(|example| example.number != number) {
            let story = spread.caption.replace("{}", &counted(value, spread.noun));
            let caption = format!("{} players, {story}", players[number as usize % players.len()]);
            examples.push(Example { number, title, caption });
        }
    }
    examples
}
