//! The lab in one streaming request: its progress and then its report, as JSON Lines. Hanging up stops it.
//!
//! Nothing is stored, so any of several servers can answer.

use super::request::Body;
use super::{App, Failure};
use crate::bots::Bot;
use crate::engine::{Fault, Setup, game_of_edition, within};
use crate::lab::{Comparison, Plan, Progress, Simulation};
use crate::tables::to_json;
use axum::body::{Bytes, HttpBody};
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hyper::body::Frame;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::convert::Infallible;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::time::{Instant, timeout};

const MAX_GAMES: u32 = 100_000;
const MAX_SECONDS: u32 = 20;
/// How long a run waits for its turn. One that was just cancelled needs a moment to leave.
const QUEUE: Duration = Duration::from_secs(3);
const TICK: Duration = Duration::from_millis(250);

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
}

/// An experiment that has been validated.
struct Run {
    study: Study,
    games: u32,
    time: Duration,
    viewer: String,
}

impl Experiment {
    fn validate(self) -> Result<Run, Fault> {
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
        let study = match self.against {
            Some(against) => Study::Against(Comparison::new(&plan(against), &plan(self.edition))?.into()),
            None => Study::Alone(Simulation::new(&plan(self.edition))?.into()),
        };
        Ok(Run { study, games, time: Duration::from_secs(seconds.into()), viewer: self.viewer })
    }
}

impl Run {
    /// Plays on one thread of its own, apart from those of the tables and their bots.
    fn report(self, progress: &Progress, reader: &mpsc::Sender<LabNews>) -> Result<LabReport, Fault> {
        // A page plays its example games again, which would keep the next run waiting for nobody's sake.
        let wanted = || if reader.is_closed() { Err(Fault::new("the run was cancelled")) } else { Ok(()) };
        let thread = rayon::ThreadPoolBuilder::new().num_threads(1).build();
        let thread = thread.map_err(|error| Fault::new(format!("the lab could not start: {error}")))?;
        thread.install(|| {
            let (html, csv, results) = match &self.study {
                Study::Alone(simulation) => {
                    let results = simulation.results(&simulation.run(0..self.games, progress))?;
                    wanted()?;
                    (simulation.page(&results, &self.viewer)?, results.csv(), serde_json::json!(results))
                }
                Study::Against(comparison) => {
                    let found = comparison.run(self.games, progress);
                    wanted()?;
                    (comparison.page(&found, &self.viewer)?, found.csv(), serde_json::json!(found))
                }
            };
            Ok(LabReport { played: progress.played(), html, csv, results })
        })
    }
}

pub async fn run(State(app): State<Arc<App>>, Body(experiment): Body<Experiment>) -> Result<Response, Failure> {
    let run = app.tables.pool().run(move || experiment.validate()).await??;
    let Ok(Ok(bench)) = timeout(QUEUE, app.limits.lab_benches.clone().acquire_owned()).await else {
        let message = "The lab is busy with someone else's games. Try again in a moment.";
        return Err(Failure::new(StatusCode::SERVICE_UNAVAILABLE, message));
    };
    // One line of progress at most waits for a slow reader, and the other place is the last line's.
    let (lines, unread) = mpsc::channel(2);
    app.tasks.spawn(watch(app.clone(), run, bench, lines));
    // The second header asks nginx not to hold lines back.
    let headers = [("content-type", "application/jsonl"), ("x-accel-buffering", "no")];
    Ok((headers, axum::body::Body::new(Lines(unread))).into_response())
}

/// Sees a run through, and stops it when time is up, the reader has gone or the server is stopping.
async fn watch(app: Arc<App>, run: Run, _bench: OwnedSemaphorePermit, lines: mpsc::Sender<LabNews>) {
    let (progress, deadline) = (Arc::new(Progress::default()), Instant::now() + run.time);
    let (counting, reader) = (progress.clone(), lines.clone());
    let mut work = tokio::task::spawn_blocking(move || run.report(&counting, &reader));
    let outcome = loop {
        if lines.is_closed() || app.stopping.is_cancelled() || Instant::now() >= deadline {
            progress.stop();
        }
        if lines.capacity() > 1 {
            let _ = lines.try_send(LabNews::Played(progress.played()));
        }
        if let Ok(outcome) = timeout(TICK, &mut work).await {
            break outcome;
        }
    };
    let _ = lines.try_send(match outcome {
        Ok(Ok(report)) => LabNews::Report(report),
        Ok(Err(fault)) => LabNews::Error(fault.to_string()),
        Err(error) => {
            tracing::error!(%error, "a run of the lab failed");
            LabNews::Error("The server could not finish that run.".into())
        }
    });
}

struct Lines(mpsc::Receiver<LabNews>);

impl HttpBody for Lines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        self.0.poll_recv(context).map(|news| news.map(|news| Ok(Frame::data((to_json(&news) + "\n").into()))))
    }
}
