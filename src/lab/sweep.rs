//! Playing the same deals under each value of one key.

use super::changes::shown;
use super::games::no_effect;
use super::grid::{Grid, Style, by_topic, row_name, summary};
use super::knob::Knob;
use super::measure::{GAME, Measure, TEAM_WINS, TURNS, Unit};
use super::statistics::Merge;
use super::{Estimate, Finding, Plan, Progress, Results, Row, Simulation, Verdict, spreadsheet};
use crate::engine::{Fault, quoted};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value;

/// A round adds one game for every so many that have been played.
const GROWTH: u32 = 16;

/// A simulation for each value of a key.
pub struct Sweep {
    knob: Knob,
    simulations: Vec<Simulation>,
}

/// What a sweep found.
#[derive(Serialize)]
pub struct Swept {
    /// The game's id.
    pub game: &'static str,
    /// What was varied.
    pub key: String,
    /// How many games were played with each value.
    pub games: u32,
    /// Where the figures are highest and lowest, and reasons to trust them less.
    pub findings: Vec<Finding>,
    /// Each value's results.
    pub runs: Vec<Valued>,
}

/// The results of one value.
#[derive(Serialize)]
pub struct Valued {
    /// The key's.
    pub value: Value,
    /// What came of it.
    #[serde(flatten)]
    pub results: Results,
}

impl Sweep {
    /// Validates every value.
    pub fn new(plan: &Plan, knob: Knob) -> Result<Sweep, Fault> {
        let plan = Simulation::new(&Plan { detail: true, ..plan.clone() })?.plan;
        let simulations = (0..knob.values.len()).map(|index| Simulation::new(&knob.set(plan.clone(), index)));
        Ok(Sweep { simulations: simulations.collect::<Result<_, _>>()?, knob })
    }

    /// How far [`Progress::played`] goes in a run of so many games with each value.
    pub fn length(&self, games: u32) -> u32 {
        games.saturating_mul(self.simulations.len() as u32)
    }

    /// Plays this many games with each value, or as many fewer with each if `progress` is stopped. The values take
    /// turns at a few deals, and a round that is cut short is dropped, so that a stop need not wait for every value.
    pub fn run(&self, games: u32, progress: &Progress) -> Swept {
        let mut totals = Vec::from_iter(self.simulations.iter().map(Simulation::no_totals));
        let mut played = 0;
        while played < games {
            let size = (played / GROWTH).max(rayon::current_num_threads() as u32).min(games - played);
            let play = |simulation: &Simulation| {
                Some(simulation.run(played..played + size, progress)).filter(|tally| tally.games() == size)
            };
            let Some(round) = self.simulations.iter().map(play).collect::<Option<Vec<_>>>() else { break };
            totals.iter_mut().zip(round).for_each(|(totals, tally)| totals.merge(&tally.tables));
            played += size;
        }
        let values = self.simulations.iter().zip(&self.knob.values).zip(&totals);
        let runs = values
            .map(|((simulation, value), totals)| Valued { value: value.clone(), results: simulation.read(totals) });
        let runs = Vec::from_iter(runs);
        let (game, key) = (runs[0].results.game, self.knob.key.clone());
        let swept = Swept { game, key, games: played, findings: Vec::new(), runs };
        Swept { findings: swept.findings(), ..swept }
    }
}

impl Swept {
    /// Every row of every run, after a column for the key.
    pub fn csv(&self) -> String {
        let rows = self.runs.iter().flat_map(|Valued { value, results }| {
            let value = if value.is_array() { shown(value).into() } else { value.clone() };
            results
                .rows
                .iter()
                .map(move |row| Keyed { value: IndexMap::from([(self.key.as_str(), value.clone())]), row })
        });
        spreadsheet::csv(&Vec::from_iter(rows))
    }

    /// The figure of each run that is like this row of one; zero where a run leaves it out.
    fn across(&self, like: &Row) -> Vec<Estimate> {
        let (key, nothing) = (like.label.key(), Estimate::new(self.games, 0.0, None));
        let find = |run: &Valued| Some(run.results.rows.iter().find(|row| row.label.key() == key)?.estimate);
        self.runs.iter().map(|run| find(run).unwrap_or(nothing)).collect()
    }

    fn of_games(&self, measure: &Measure) -> Option<&Row> {
        let first = &self.runs[0].results;
        first
            .rows
            .iter()
            .find(|row| row.label.what == measure && row.label.players == first.overall() && row.label.topic == &GAME)
    }

    /// What is charted: a team's win rate, or each rival's lead.
    pub(super) fn series(&self) -> (&'static Measure, Vec<(String, Vec<Estimate>)>) {
        let rows = self.of_games(&TEAM_WINS).map_or_else(|| self.runs[0].results.characters(), |row| vec![row]);
        let name =
            |row: &Row| if row.label.topic == &GAME { row.label.what.title.into() } else { row.label.name.clone() };
        (
            rows.first().map_or(&TEAM_WINS, |row| row.label.what),
            rows.iter().map(|row| (name(row), self.across(row))).collect(),
        )
    }

    /// Between the best character and the worst, where they are rivals.
    fn gaps(&self) -> Option<Vec<Estimate>> {
        let gap = |run: &Valued| Some(run.results.gap().filter(|_| !run.results.is_cooperative())?.1);
        self.runs.iter().map(gap).collect()
    }

    /// A line for each value, with what is charted and the length of a game.
    pub(crate) fn grid(&self) -> Grid {
        let (measure, series) = self.series();
        let mut columns = Vec::from_iter(series.into_iter().map(|(name, line)| (name, measure.unit, line)));
        columns.extend(self.gaps().map(|gaps| ("Gap".into(), Unit::Count, gaps)));
        columns.extend(self.of_games(&TURNS).map(|row| (TURNS.title.into(), TURNS.unit, self.across(row))));
        let line = |(index, run): (usize, &Valued)| {
            let cells = columns.iter().map(|(_, unit, column)| Style::fitting(*unit, column).estimate(&column[index]));
            [shown(&run.value)].into_iter().chain(cells).collect()
        };
        let header = [&self.key].into_iter().chain(columns.iter().map(|column| &column.0)).cloned().collect();
        Grid { header, rows: self.runs.iter().enumerate().map(line).collect() }
    }

    /// For each topic, a line for every figure and a column for each value.
    pub(crate) fn details(&self) -> Vec<Grid> {
        let all: IndexMap<_, &Row> =
            self.runs.iter().flat_map(|run| &run.results.rows).map(|row| (row.label.key(), row)).collect();
        let all = Vec::from_iter(all.into_values().cloned());
        let line = |row: &Row| {
            let (name, line) = (format!("{}: {}", row_name(&row.label), row.label.what.title), self.across(row));
            let style = Style::fitting(row.label.what.unit, &line);
            [name].into_iter().chain(line.iter().map(|estimate| style.estimate(estimate))).collect()
        };
        let header =
            |title: &str| [title.into()].into_iter().chain(self.runs.iter().map(|run| shown(&run.value))).collect();
        let grids = by_topic(&all).into_iter();
        grids
            .map(|(topic, rows)| Grid {
                header: header(topic.title),
                rows: summary(&rows).into_iter().map(line).collect(),
            })
            .collect()
    }

    fn findings(&self) -> Vec<Finding> {
        let (measure, series) = self.series();
        let (subject, line) = match self.gaps() {
            Some(gaps) => ("The gap between the best character and the worst", gaps),
            None => ("The win rate", series.into_iter().next().map_or_else(Vec::new, |(_, line)| line)),
        };
        let mut ranked = Vec::from_iter(line.iter().zip(&self.runs));
        ranked.sort_by(|a, b| a.0.mean.total_cmp(&b.0.mean));
        let style = Style::fitting(measure.unit, &line);
        let at = |(estimate, run): (&Estimate, &Valued)| {
            let figure = if measure.is_lead() {
                style.amount(estimate.mean, &style.margin(estimate))
            } else {
                style.estimate(estimate)
            };
            format!("{figure} at {}", shown(&run.value))
        };
        let mut findings = Vec::new();
        if let [lowest, .., highest] = ranked[..] {
            let first = &self.runs[0].results;
            findings.push(match self.runs.iter().all(|run| run.results.repeats(first)) {
                true => no_effect(&format!("The value of {}", quoted(&self.key)), first),
                false => Verdict::Fact.says(format!("{subject} runs from {} to {}.", at(lowest), at(highest))),
            });
        }
        for caution in self.runs.iter().flat_map(|run| &run.results.findings) {
            if caution.kind == Verdict::Caution && !findings.contains(caution) {
                findings.push(caution.clone());
            }
        }
        findings
    }
}

#[derive(Serialize)]
struct Keyed<'a> {
    #[serde(flatten)]
    value: IndexMap<&'a str, Value>,
    #[serde(flatten)]
    row: &'a Row,
}
