//! The routes of a table's game.

use super::app::App;
use super::error::ApiError;
use super::request::{Answer, Bearer, Body, Caller, Written};
use crate::table::{Command, Created, Draft, NewTable, Pace, Signal, StandingAnswers, Submission, Undo};
use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use std::sync::Arc;

pub async fn create(
    State(app): State<Arc<App>>,
    Body(plan): Body<NewTable>,
) -> Result<(StatusCode, Json<Created>), ApiError> {
    Ok((StatusCode::CREATED, Json(app.tables.create(plan).await?)))
}

pub async fn snapshot(Caller { live, token }: Caller) -> Answer {
    Ok(Written(live.now().await?.snapshot(token)?))
}

pub async fn play(Bearer(caller): Bearer, Body(submission): Body<Submission>) -> Answer {
    caller.run(Command::Play(submission)).await
}

pub async fn undo(Bearer(caller): Bearer, Body(undo): Body<Undo>) -> Answer {
    caller.run(Command::Undo(undo)).await
}

pub async fn pace(Bearer(caller): Bearer, Body(pace): Body<Pace>) -> Answer {
    caller.run(Command::Pace(pace)).await
}

pub async fn standing(Bearer(caller): Bearer, Body(answers): Body<StandingAnswers>) -> Answer {
    caller.run(Command::Standing(answers)).await
}

pub async fn go_ahead(Bearer(caller): Bearer) -> Answer {
    caller.run(Command::GoAhead).await
}

pub async fn preview(Bearer(Caller { live, token }): Bearer, Body(draft): Body<Draft>) -> Answer {
    Ok(live.read(|table| table.preview(token, &draft)).await?.into())
}

pub async fn signal(
    State(app): State<Arc<App>>,
    Bearer(Caller { live, token }): Bearer,
    Body(signal): Body<Signal>,
) -> Result<StatusCode, ApiError> {
    let seat = live.read(|table| table.seating().seat_of(token)).await?;
    if let (Signal::Emote { .. }, Some(token)) = (&signal, token) {
        app.limits.admit_emote(token)?;
    }
    live.signal(seat, signal).map(|()| StatusCode::NO_CONTENT)
}

pub async fn catalog(Caller { live, token }: Caller) -> Answer {
    Ok(live.read(|table| table.catalog(token)).await?.into())
}

pub async fn record(Caller { live, token }: Caller) -> Result<impl IntoResponse, ApiError> {
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson; charset=utf-8")], live.read(|table| table.record(token)).await?))
}
