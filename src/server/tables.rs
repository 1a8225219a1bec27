//! The routes of a table's game.

use super::request::{Bearer, Body, Visitor, Written};
use super::{App, Failure};
use crate::engine::Fault;
use crate::tables::{Created, NewTable, Signal, Version};
use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Deserialize;
use std::sync::Arc;

/// The most moves that one request may draft or send together: more than any one action takes.
const MAX_DRAFT: usize = 256;

pub async fn create(
    State(app): State<Arc<App>>,
    Body(plan): Body<NewTable>,
) -> Result<(StatusCode, Json<Created>), Failure> {
    Ok((StatusCode::CREATED, Json(app.tables.create(plan).await?)))
}

pub async fn snapshot(Visitor(live, token): Visitor) -> Result<Written, Failure> {
    Ok(Written(live.now().await?.snapshot(token)?))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Submission {
    version: Version,
    #[serde(rename = "move")]
    notation: String,
    /// The rest of a drafted choice.
    #[serde(default)]
    then: Vec<String>,
}

pub async fn play(Bearer(live, token): Bearer, Body(sent): Body<Submission>) -> Result<Written, Failure> {
    check_draft("then", &sent.then)?;
    let moves = std::iter::once(sent.notation).chain(sent.then).collect();
    Ok(Written(live.play(token, sent.version, moves).await?.snapshot(Some(token))?))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Undo {
    version: Version,
}

pub async fn undo(Bearer(live, token): Bearer, Body(Undo { version }): Body<Undo>) -> Result<Written, Failure> {
    Ok(Written(live.play(token, version, Vec::new()).await?.snapshot(Some(token))?))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Draft {
    pub version: Option<Version>,
    #[serde(default)]
    pub draft: Vec<String>,
}

pub async fn preview(
    Bearer(live, token): Bearer,
    Body(Draft { version, draft }): Body<Draft>,
) -> Result<Written, Failure> {
    check_draft("draft", &draft)?;
    Ok(Written(live.preview(token, version, &draft).await?.into()))
}

pub async fn signal(Bearer(live, token): Bearer, Body(signal): Body<Signal>) -> Result<StatusCode, Failure> {
    live.signal(token, signal).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn catalog(Visitor(live, token): Visitor) -> Result<Written, Failure> {
    Ok(Written(live.catalog(token).await?.into()))
}

pub async fn record(Visitor(live, token): Visitor) -> Result<impl IntoResponse, Failure> {
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson; charset=utf-8")], live.record(token).await?))
}

pub fn check_draft(key: &str, moves: &[String]) -> Result<(), Fault> {
    match moves.len() {
        0..=MAX_DRAFT => Ok(()),
        count => Err(Fault::at(key, format!("holds {MAX_DRAFT} moves at most, not {count}"))),
    }
}
