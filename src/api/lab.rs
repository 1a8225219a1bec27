//! The lab as a page asks for it: an experiment, and its report.

use crate::bots::Bot;
use crate::engine::{Fault, Setup, game_of_edition, within};
use crate::lab::{Comparison, Knob, MOST_VALUES, Plan, Progress, Simulation, Tuning};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::time::Duration;

const MAX_GAMES: u32 = 100_000;
const MAX_SECONDS: u32 = 20;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Experiment {
    #[cfg_attr(test, ts(type = "unknown"))]
    edition: Value,
    /// Side A of a comparison, of which `edition` is side B.
    #[cfg_attr(test, ts(optional, type = "unknown"))]
    against: Option<Value>,
    #[cfg_attr(test, ts(optional, type = "Record<string, unknown>"))]
    options: Option<Value>,
    /// In place of a report on the edition as it is, a search for values that meet an aim.
    #[cfg_attr(test, ts(optional))]
    tune: Option<TuneRequest>,
    players: Vec<usize>,
    bot: String,
    #[cfg_attr(test, ts(type = "number"))]
    games: i64,
    #[cfg_attr(test, ts(optional, type = "number"))]
    seconds: Option<i64>,
    #[serde(default)]
    #[cfg_attr(test, ts(optional, type = "number"))]
    seed: u64,
    #[serde(default)]
    viewer: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TuneRequest {
    /// As for `storytable tune`: `even`, or such as `win_rate=0.5`.
    aim: String,
    /// The values to try, by key.
    #[cfg_attr(test, ts(type = "Record<string, unknown[]>"))]
    vary: IndexMap<String, Vec<Value>>,
}

/// One line of the answer. The last is a report or an error.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum LabNews {
    Played(u32),
    Report(LabReport),
    Error(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LabReport {
    /// Fewer than were asked for, if time ran out.
    pub played: u32,
    pub html: String,
    pub csv: String,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub results: Value,
}

enum Study {
    Alone(Box<Simulation>),
    Against(Box<Comparison>),
    Tune(Box<Tuning>),
}

/// An experiment that has been validated.
pub struct Run {
    study: Study,
    games: u32,
    /// How long it may take, after which its host stops it.
    pub time: Duration,
    viewer: String,
}

impl Experiment {
    pub fn validate(self) -> Result<Run, Fault> {
        let games = within("games", self.games, 1..=MAX_GAMES)?;
        let seconds = within("seconds", self.seconds.unwrap_or(MAX_SECONDS.into()), 1..=MAX_SECONDS)?;
        let bot: Bot = self.bot.parse().map_err(|fault: Fault| fault.under("bot"))?;
        if bot == Bot::Expert {
            return Err(Fault::at("bot", format!("`{bot}` is too slow for a server; use `storytable simulate`")));
        } else if self.players.is_empty() {
            return Err(Fault::at("players", "give one number of players at least"));
        } else if self.viewer.len() > 300 {
            return Err(Fault::at("viewer", "is longer than the limit of 300 bytes"));
        }
        let game = game_of_edition(&self.edition).map_err(|fault| fault.under("edition"))?.to_owned();
        let plan = |edition| {
            let (game, options) = (game.clone(), self.options.clone());
            let mut plan = Plan::new(Setup { game, options, edition: Some(edition), ..Setup::default() }, &[bot]);
            (plan.players, plan.seed, plan.detail) = (self.players.clone(), self.seed, true);
            plan
        };
        let ours = plan(self.edition);
        let study = match (self.against, self.tune) {
            (None, None) => Study::Alone(Simulation::new(&ours)?.into()),
            (Some(against), None) => Study::Against(Comparison::new(&plan(against), &ours)?.into()),
            (None, Some(tune)) => Study::Tune(tune.validate(&ours).map_err(|fault| fault.under("tune"))?.into()),
            _ => return Err(Fault::at("tune", "cannot go with `against`")),
        };
        Ok(Run { study, games, time: Duration::from_secs(seconds.into()), viewer: self.viewer })
    }
}

impl TuneRequest {
    fn validate(self, plan: &Plan) -> Result<Tuning, Fault> {
        // Each value is checked against the whole edition, which takes as long as many games.
        if self.vary.values().map(|values| values.len().max(1)).sum::<usize>() > MOST_VALUES {
            return Err(Fault::at("vary", format!("has more than the limit of {MOST_VALUES} values in all")));
        }
        let knobs = self.vary.into_iter().map(|(key, values)| Knob::new(plan, &key, values));
        Tuning::new(plan, knobs.collect::<Result<_, _>>()?, self.aim.parse()?)
    }
}

impl Run {
    /// Plays until done or stopped. The page plays its example games again, so it is made only if it is still `wanted`.
    pub fn report(&self, progress: &Progress, wanted: impl Fn() -> bool) -> Result<LabReport, Fault> {
        let wanted = || if wanted() { Ok(()) } else { Err(Fault::new("the run was cancelled")) };
        let (html, csv, results) = match &self.study {
            Study::Alone(simulation) => {
                let results = simulation.results(&simulation.run(0..self.games, progress))?;
                wanted()?;
                (simulation.page_while(&results, &self.viewer, progress)?, results.csv(), serde_json::json!(results))
            }
            Study::Against(comparison) => {
                let found = comparison.run(self.games, progress);
                wanted()?;
                (comparison.page(&found, &self.viewer, progress)?, found.csv(), serde_json::json!(found))
            }
            Study::Tune(tuning) => {
                let tuned = tuning.run(self.games, progress, || wanted().is_ok())?;
                wanted()?;
                (tuned.page(&self.viewer, progress)?, tuned.measured.1.csv(), serde_json::json!(tuned))
            }
        };
        Ok(LabReport { played: progress.played(), html, csv, results })
    }
}
