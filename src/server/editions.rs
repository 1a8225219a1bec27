//! The routes of the edition editor: the built-in edition, reading a file, and checking a draft. They store nothing.

use super::request::{Body, Upload, Written};
use super::{App, Failure};
use crate::bots::{GameTask, Playable, with_game};
use crate::engine::{Catalog, Fault, decode, edition_from_toml, from_json, game_of_edition, read_edition};
use crate::tables::to_json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;

/// An edition, and what the engine makes of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Checked<E, P> {
    /// As records and requests carry it.
    pub edition: E,
    /// As a file.
    pub toml: String,
    /// Empty if it can be played.
    pub faults: Vec<Flaw>,
    pub totals: Vec<Total>,
    /// Present if it can be played.
    pub catalog: Option<Catalog<P>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Flaw {
    /// Such as `story[2].count`.
    pub path: String,
    pub cause: String,
}

/// How many of something the edition has, and how many the published rules say are in the box.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Total {
    pub what: &'static str,
    pub count: u32,
    pub published: u32,
}

pub async fn built_in(game: Result<Path<String>, PathRejection>) -> Result<Written, Failure> {
    let game = game.map_or_else(|_| String::new(), |Path(game)| game);
    let checked =
        with_game(&game, Source::BuiltIn).map_err(|fault| Failure::new(StatusCode::NOT_FOUND, fault.cause))?;
    Ok(Written(checked?.into()))
}

/// The body is the file, byte for byte. One with any fault is refused, with the line.
pub async fn read(State(app): State<Arc<App>>, Upload(bytes): Upload) -> Result<Written, Failure> {
    let reading = move || {
        let text = decode(&bytes)?;
        with_game(game_of_edition(&edition_from_toml(&text)?)?, Source::File(&text))?
    };
    Ok(Written(app.tables.pool().run(reading).await??.into()))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    edition: Value,
}

/// A draft with the right keys and types is answered, whatever is wrong with its values.
pub async fn check(State(app): State<Arc<App>>, Body(Draft { edition }): Body<Draft>) -> Result<Written, Failure> {
    let checking = move || with_game(game_of_edition(&edition)?, Source::Draft(&edition))?;
    let checked = app.tables.pool().run(checking).await?;
    Ok(Written(checked.map_err(|fault| fault.under("edition"))?.into()))
}

enum Source<'a> {
    BuiltIn,
    File(&'a str),
    Draft(&'a Value),
}

impl GameTask for Source<'_> {
    type Output = Result<String, Fault>;

    fn run<G: Playable>(self) -> Self::Output {
        let edition = match self {
            Source::BuiltIn => read_edition::<G>(G::EDITION)?,
            Source::File(text) => read_edition::<G>(text)?,
            Source::Draft(value) => from_json(value)?,
        };
        let faults = G::faults(&edition).into_iter().map(|Fault { path, cause, .. }| Flaw { path, cause });
        let faults: Vec<Flaw> = faults.collect();
        let totals = G::tallies(&edition).into_iter().map(|(what, count, published)| Total { what, count, published });
        let catalog = faults.is_empty().then(|| G::catalog(&edition)).transpose()?;
        let table = toml::Table::try_from(&edition).map_err(|error| Fault::new(error.to_string()))?;
        Ok(to_json(&Checked { edition: &edition, toml: file_text(&table), faults, totals: totals.collect(), catalog }))
    }
}

/// TOML laid out like the built-in editions, with a line for each key. The library's own writer would give every
/// reward box a section.
fn file_text(edition: &toml::Table) -> String {
    let line = |(key, value): (&String, &toml::Value)| {
        let bare = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        format!("{} = {value}\n", if bare { key.clone() } else { Value::from(key.as_str()).to_string() })
    };
    let (mut top, mut sections) = (String::new(), String::new());
    let mut section = |heading: String, table: &toml::Table| {
        sections.extend([format!("\n{heading}\n")].into_iter().chain(table.iter().map(line)));
    };
    for (key, value) in edition {
        match value {
            toml::Value::Table(table) => section(format!("[{key}]"), table),
            toml::Value::Array(entries) if entries.first().is_some_and(toml::Value::is_table) => {
                entries.iter().filter_map(toml::Value::as_table).for_each(|entry| section(format!("[[{key}]]"), entry));
            }
            _ => top += &line((key, value)),
        }
    }
    top + &sections
}
