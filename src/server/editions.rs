//! The routes of the edition editor: the built-in edition, reading a file, and checking a draft. They store nothing.

use super::request::{Body, GameId, Upload, Written};
use super::{App, Failure};
use crate::engine::{
    Catalog, Fault, TableRules, decode, edition_from_toml, edition_to_toml, from_json, game_of_edition, read_edition,
};
use crate::games::with_game;
use crate::tables::to_json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;

/// An edition, and what the engine makes of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Checked<E, P> {
    /// As records and requests carry it.
    pub edition: E,
    /// As a file.
    pub toml: String,
    /// Empty if it can be played.
    pub faults: Vec<FieldFault>,
    pub totals: Vec<Total>,
    /// Present if it can be played.
    pub catalog: Option<Catalog<P>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct FieldFault {
    /// Such as `story[2].count`.
    pub path: String,
    pub cause: String,
}

/// How many of something the edition has, and how many the published rules say are in the box.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Total {
    pub what: &'static str,
    pub count: u32,
    pub published: u32,
}

pub async fn built_in(GameId(game): GameId) -> Result<Written, Failure> {
    Ok(Written(with_game!(&game, G => checked::<G>(Source::BuiltIn))??.into()))
}

/// The body is the file, byte for byte. One with any fault is refused, with the line.
pub async fn read(State(app): State<Arc<App>>, Upload(bytes): Upload) -> Result<Written, Failure> {
    let reading = move || {
        let text = decode(&bytes)?;
        let edition = edition_from_toml(&text)?;
        with_game!(game_of_edition(&edition)?, G => checked::<G>(Source::File(&text)))?
    };
    Ok(Written(app.tables.pool().run(reading).await??.into()))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct EditionDraft {
    edition: Value,
}

/// A draft with the right keys and types is answered, whatever is wrong with its values.
pub async fn check(
    State(app): State<Arc<App>>,
    Body(EditionDraft { edition }): Body<EditionDraft>,
) -> Result<Written, Failure> {
    let checking = move || with_game!(game_of_edition(&edition)?, G => checked::<G>(Source::Draft(&edition)))?;
    let checked = app.tables.pool().run(checking).await?;
    Ok(Written(checked.map_err(|fault| fault.under("edition"))?.into()))
}

enum Source<'a> {
    BuiltIn,
    File(&'a str),
    Draft(&'a Value),
}

fn checked<G: TableRules>(source: Source) -> Result<String, Fault> {
    let edition = match source {
        Source::BuiltIn => read_edition::<G>(G::EDITION)?,
        Source::File(text) => read_edition::<G>(text)?,
        Source::Draft(value) => from_json(value)?,
    };
    let faults = G::faults(&edition).into_iter().map(|Fault { path, cause, .. }| FieldFault { path, cause });
    let faults: Vec<FieldFault> = faults.collect();
    let totals =
        G::published_totals(&edition).into_iter().map(|(what, count, published)| Total { what, count, published });
    let catalog = faults.is_empty().then(|| G::catalog(&edition)).transpose()?;
    let toml = edition_to_toml(&edition)?;
    Ok(to_json(&Checked { edition: &edition, toml, faults, totals: totals.collect(), catalog }))
}
