//! The engine of the site that needs no server: the routes of `docs/api.md` that one device uses, as functions.
//!
//! The page is the host. It keeps the log and the clock, and passes times in as milliseconds since any moment it likes.
//! Every function returns a [`Reply`] as JSON text. `web/src/site/wasm.d.ts` declares them for the page.

mod reply;
mod tables;

use reply::{Reply, body};
use std::sync::PoisonError;
use storytable::Playthrough;
use storytable::internal::table::lab::{Experiment, LabNews};
use storytable::internal::table::{Entry, NewTable, catalog, editions, records, to_json};
use storytable::internal::{Progress, SUPPLIED_WEIGHTS, read_record, with_game};
use wasm_bindgen::prelude::*;

/// A panic reaches the page with its message.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// Takes a game's file from `weights/`. A bot's move, a hint, a review and the lab must all wait for it.
#[wasm_bindgen]
pub fn supply(game: String, weights: Vec<u8>) -> String {
    SUPPLIED_WEIGHTS.lock().unwrap_or_else(PoisonError::into_inner).insert(game, weights);
    to_json(&Reply::nothing())
}

/// Answers a route that needs no table.
#[wasm_bindgen]
pub fn ask(path: &str, sent: &[u8]) -> String {
    Reply::text(|| {
        Ok(match path.split('/').collect::<Vec<_>>()[..] {
            ["tables"] => match body::<NewTable>(sent)?.open(&mut rand::rng())? {
                (_, Entry::Opening { seating, .. }) if seating.waiting => Reply::needs_a_server(),
                (created, opening) => {
                    Reply { status: 201, ..Reply::ok(to_json(&created)) }.opening(created.id, opening)
                }
            },
            ["games", game] => Reply::ok(catalog(game)?),
            ["games", game, "edition"] => Reply::ok(editions::built_in(game)?),
            ["editions", "read"] => Reply::ok(editions::read(sent)?),
            ["editions", "check"] => Reply::ok(editions::check(body(sent)?)?),
            ["records", "read"] => Reply::ok(records::read(sent)?),
            ["replays"] => Reply::ok(records::replay(body(sent)?)?),
            ["reviews"] => Reply::ok(records::review(body(sent)?)?),
            _ => Reply::needs_a_server(),
        })
    })
}

#[wasm_bindgen]
extern "C" {
    /// The worker's own: it is told how many games the lab has played, and says whether to go on.
    #[wasm_bindgen(js_namespace = globalThis, js_name = labPlayed)]
    fn lab_played(games: u32, seconds_allowed: f64) -> bool;
}

/// Runs the lab to its end, and replies with the last line of its answer.
#[wasm_bindgen]
pub fn lab(sent: &[u8]) -> String {
    Reply::text(|| {
        let run = body::<Experiment>(sent)?.validate()?;
        let seconds = run.time.as_secs_f64();
        let progress = Progress::watched(move |games| lab_played(games, seconds));
        Ok(Reply::ok(to_json(&LabNews::Report(run.report(&progress, || true)?))))
    })
}

/// What `storytable replay --trace` prints, by which this build is held to the reference games.
#[wasm_bindgen]
pub fn trace(record: &str) -> String {
    Reply::text(|| {
        let record = read_record(record)?;
        with_game!(&record.setup().game, G => {
            let mut game = Playthrough::<G>::open(&record)?;
            let mut lines = format!("{}\n", game.trace());
            while game.advance(&record)? {
                lines += &format!("{}\n", game.trace());
            }
            Ok(Reply::ok(lines))
        })?
    })
}
