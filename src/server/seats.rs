//! The routes that change who sits at a table.

use super::Failure;
use super::request::{Bearer, Body, Place, Visitor, Written};
use crate::bots::Bot;
use crate::engine::{Fault, Seat};
use crate::tables::{TableId, Token};
use axum::Json;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Issued {
    token: Token,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Guest {
    name: Option<String>,
    character: Option<String>,
}

pub async fn take(
    Visitor(live, _): Visitor,
    Place(seat): Place,
    Body(Guest { name, character }): Body<Guest>,
) -> Result<Json<Issued>, Failure> {
    Ok(Json(Issued { token: live.take_seat(seat, name.as_deref(), character).await? }))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChosenBot {
    /// The default is `casual`.
    bot: Option<String>,
}

pub async fn bot(
    Bearer(live, token): Bearer,
    Place(seat): Place,
    Body(ChosenBot { bot }): Body<ChosenBot>,
) -> Result<Written, Failure> {
    let bot = named_bot("bot", bot)?.unwrap_or(Bot::Casual);
    Ok(Written(live.seat_bot(token, seat, bot).await?.snapshot(Some(token))?))
}

pub async fn reclaim(Bearer(live, token): Bearer, Place(seat): Place) -> Result<Written, Failure> {
    Ok(Written(live.reclaim(token, seat).await?.snapshot(Some(token))?))
}

pub async fn link(Bearer(live, token): Bearer, Place(seat): Place) -> Result<Json<Issued>, Failure> {
    Ok(Json(Issued { token: live.new_link(token, seat).await? }))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Start {
    /// The seat that becomes seat 0.
    first: Option<Seat>,
    /// The bot for the seats that are still open.
    fill: Option<String>,
}

pub async fn start(Bearer(live, token): Bearer, Body(Start { first, fill }): Body<Start>) -> Result<Written, Failure> {
    let started = live.start(token, first.unwrap_or_default(), named_bot("fill", fill)?).await?;
    Ok(Written(started.snapshot(Some(token))?))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Rematch {
    options: Option<Value>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NextTable {
    id: TableId,
}

pub async fn rematch(
    Bearer(live, token): Bearer,
    Body(Rematch { options }): Body<Rematch>,
) -> Result<Json<NextTable>, Failure> {
    Ok(Json(NextTable { id: live.rematch(token, options).await? }))
}

fn named_bot(key: &str, name: Option<String>) -> Result<Option<Bot>, Fault> {
    name.map(|name| name.parse().map_err(|fault: Fault| fault.under(key))).transpose()
}
