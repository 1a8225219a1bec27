//! The routes of the edition editor.

use super::app::App;
use super::request::{Answer, Body, GameId, Upload};
use crate::api::editions::{self, EditionDraft};
use axum::extract::State;
use std::sync::Arc;

pub async fn built_in(GameId(game): GameId) -> Answer {
    Ok(editions::built_in(&game)?.into())
}

pub async fn read(State(app): State<Arc<App>>, Upload(file): Upload) -> Answer {
    Ok(app.tables.services.pool.run(move || editions::read(&file)).await??.into())
}

pub async fn check(State(app): State<Arc<App>>, Body(draft): Body<EditionDraft>) -> Answer {
    Ok(app.tables.services.pool.run(|| editions::check(draft)).await??.into())
}
