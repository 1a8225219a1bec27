//! The lab, in a worker of its own.

use storytable::Fault;
use storytable::internal::Progress;
use storytable::internal::hosting::lab::{Experiment, LabNews};
use storytable::internal::hosting::to_json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker's own: it is told how many games the lab has played, and says whether to go on.
    #[wasm_bindgen(js_namespace = globalThis, js_name = labPlayed)]
    fn lab_played(games: u32, seconds_allowed: f64) -> bool;
}

/// Runs the lab to its end, and gives the last line of its answer.
pub fn run(experiment: Experiment) -> Result<String, Fault> {
    let run = experiment.validate()?;
    let seconds = run.time.as_secs_f64();
    let progress = Progress::watched(move |games| lab_played(games, seconds));
    Ok(to_json(&LabNews::Report(run.report(&progress, || true)?)))
}
