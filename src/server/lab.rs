//! The lab in one streaming request: its progress and then its report, as JSON Lines. Hanging up stops it.
//!
//! Nothing is stored, so any of several servers can answer.

use super::app::App;
use super::error::ApiError;
use crate::api::lab::{Experiment, LabNews, Run};
use crate::api::{Job, Work};
use crate::lab::Progress;
use crate::table::to_json;
use axum::body::Body;
use axum::http::StatusCode;
use futures_util::{StreamExt, stream};
use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::time::{Instant, timeout};

/// How long a run waits for its turn. One that was just cancelled needs a moment to leave.
const QUEUE: Duration = Duration::from_secs(3);
const TICK: Duration = Duration::from_millis(250);

pub async fn run(app: &Arc<App>, experiment: Experiment) -> Result<Body, ApiError> {
    let run = app.tables.services.pools.admit(Job::new(Work::Reading, || experiment.validate())).await??;
    let Ok(Ok(turn)) = timeout(QUEUE, app.limits.lab_runs.clone().acquire_owned()).await else {
        let message = "The lab is busy with someone else's games. Try again in a moment.";
        return Err(ApiError::new(StatusCode::SERVICE_UNAVAILABLE, message));
    };
    // One line of progress at most waits for a slow reader, and the other place is the last line's.
    let (lines, mut unread) = mpsc::channel(2);
    app.tasks.spawn(watch(app.clone(), run, turn, lines));
    let body = stream::poll_fn(move |context| unread.poll_recv(context))
        .map(|news| Ok::<_, Infallible>(to_json(&news) + "\n"));
    Ok(Body::from_stream(body))
}

/// Sees a run through, and stops it when time is up, the reader has gone or the server is stopping.
async fn watch(app: Arc<App>, run: Run, _turn: OwnedSemaphorePermit, lines: mpsc::Sender<LabNews>) {
    let deadline = Instant::now() + run.time;
    let progress = Arc::new(Progress::default());
    let counting = progress.clone();
    let reader = lines.clone();
    // It plays on one thread of its own, apart from those of the tables and their bots.
    let mut work = tokio::task::spawn_blocking(move || match rayon::ThreadPoolBuilder::new().num_threads(1).build() {
        Ok(thread) => {
            thread.install(|| run.report(&counting, || !reader.is_closed())).map_err(|fault| fault.to_string())
        }
        Err(error) => Err(format!("the lab could not start: {error}")),
    });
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
    let outcome = outcome.unwrap_or_else(|error| {
        tracing::error!(%error, "a run of the lab failed");
        Err("The server could not finish that run.".into())
    });
    let _ = lines.try_send(outcome.map_or_else(LabNews::Error, LabNews::Report));
}
