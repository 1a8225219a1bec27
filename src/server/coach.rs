//! The coach's routes: a hint at a table, and the review of a record.

use super::app::App;
use super::request::{Answer, Bearer, Body, Caller};
use crate::api::records::{self, FinishedGame};
use crate::table::{Draft, to_json};
use axum::extract::State;
use std::sync::Arc;

pub async fn hint(
    State(app): State<Arc<App>>,
    Bearer(Caller { live, token }): Bearer,
    Body(draft): Body<Draft>,
) -> Answer {
    let search = live.read(|table| table.hint(token, &draft)).await?;
    Ok(to_json(&app.tables.services.coach.run(search).await?).into())
}

pub async fn review(State(app): State<Arc<App>>, Body(game): Body<FinishedGame>) -> Answer {
    Ok(app.tables.services.coach.run(|| records::review(game)).await??.into())
}
