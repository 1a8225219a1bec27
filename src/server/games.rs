//! The routes that need no table: a game's catalogue, and the reading and the frames of a record.

use super::app::App;
use super::request::{Answer, Body, GameId, Upload};
use crate::api::records::{self, Stretch};
use axum::extract::State;
use std::sync::Arc;

pub async fn catalog(GameId(game): GameId) -> Answer {
    Ok(crate::api::catalog(&game)?.into())
}

pub async fn read_record(State(app): State<Arc<App>>, Upload(file): Upload) -> Answer {
    Ok(app.tables.services.pool.run(move || records::read(&file)).await??.into())
}

pub async fn replay(State(app): State<Arc<App>>, Body(stretch): Body<Stretch>) -> Answer {
    Ok(app.tables.services.pool.run(|| records::replay(stretch)).await??.into())
}
