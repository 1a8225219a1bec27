//! The engine of the site that needs no server: a room for each table, and the routes that need none.
//!
//! The page is the other half of the host. It keeps the logs and the clock, and calls these functions, each of which
//! returns a list of [orders](orders::Order) as JSON text. `web/src/site/wasm.d.ts` declares them for the page.

mod host;
mod lab;
mod orders;

use host::with_host;
use std::sync::PoisonError;
use storytable::internal::hosting::{Input, Refusal, Storage, TableId, Ticket, TokenHash, ViewerId};
use storytable::internal::{SUPPLIED_WEIGHTS, Wording, read_record, with_game};
use storytable::{Fault, Playthrough};
use wasm_bindgen::prelude::*;

/// A panic reaches the page with its message.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// Takes a game's file from `weights/`, which a job that searches must wait for.
#[wasm_bindgen]
pub fn supply(game: String, weights: Vec<u8>) -> String {
    SUPPLIED_WEIGHTS.lock().unwrap_or_else(PoisonError::into_inner).insert(game, weights);
    with_host(|_| {})
}

/// Makes this a worker for long work, which has its weights already.
#[wasm_bindgen(js_name = setApart)]
pub fn set_apart() -> String {
    with_host(|host| host.is_apart = true)
}

/// Takes a request of `docs/api.md`.
#[wasm_bindgen]
pub fn request(ticket: u32, method: &str, path: &str, token: Option<String>, body: &[u8], messages: bool) -> String {
    let token = token.as_deref().map(TokenHash::of);
    with_host(|host| host.request(Ticket(ticket.into()), method, path, token, body, Wording::new(messages)))
}

/// Answers an order to store or to search.
#[wasm_bindgen]
pub fn resume(task: u32, succeeded: bool) -> String {
    with_host(|host| host.resume(task, succeeded))
}

fn give(table: String, input: Input) -> String {
    with_host(|host| host.give(&TableId(table), input))
}

#[wasm_bindgen]
pub fn arrive(table: String, viewer: u32, hello: &str) -> String {
    give(table, Input::Arrived(ViewerId(viewer.into()), serde_json::from_str(hello).unwrap_or_default()))
}

#[wasm_bindgen]
pub fn hide(table: String, viewer: u32, is_hidden: bool) -> String {
    give(table, Input::Hidden(ViewerId(viewer.into()), is_hidden))
}

#[wasm_bindgen]
pub fn leave(table: String, viewer: u32) -> String {
    give(table, Input::Left(ViewerId(viewer.into())))
}

#[wasm_bindgen]
pub fn wake(table: String) -> String {
    give(table, Input::Wake)
}

/// Another tab may have added to the log.
#[wasm_bindgen]
pub fn outdate(table: String) -> String {
    give(table, Input::Outdated)
}

/// Answers an order to read, with the log's rows as JSON.
#[wasm_bindgen]
pub fn read(table: String, rows: &str, has_lost_changes: bool) -> String {
    give(table, Input::Read(Ok(orders::log(rows, has_lost_changes))))
}

#[wasm_bindgen(js_name = readFailed)]
pub fn read_failed(table: String) -> String {
    give(table, Input::Read(Err(Refusal::Unavailable(Storage::Browser))))
}

/// Replies with a table's record, hidden cards included. It is no route, so that only this device can ask.
#[wasm_bindgen(js_name = fullRecord)]
pub fn full_record(ticket: u32, table: String) -> String {
    with_host(|host| host.full_record(Ticket(ticket.into()), &TableId(table)))
}

/// What `storytable replay --trace` prints, by which this build is held to the reference games.
#[wasm_bindgen]
pub fn trace(record: &str) -> Result<String, String> {
    let lines = || -> Result<String, Fault> {
        let record = read_record(record)?;
        with_game!(&record.setup().game, G => {
            let mut game = Playthrough::<G>::open(&record)?;
            let mut lines = format!("{}\n", game.trace());
            while game.advance(&record)? {
                lines += &format!("{}\n", game.trace());
            }
            Ok(lines)
        })?
    };
    lines().map_err(|fault| fault.to_string())
}
