//! The routes that change who sits at a table.

use super::error::ApiError;
use super::request::{Answer, Bearer, Body, Caller, SeatNumber};
use crate::table::{ChosenBot, Command, Guest, Rematch, Start, TableId, Token};
use axum::Json;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Issued {
    token: Token,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NextTable {
    id: TableId,
}

pub async fn take(
    Caller { live, .. }: Caller,
    SeatNumber(seat): SeatNumber,
    Body(guest): Body<Guest>,
) -> Result<Json<Issued>, ApiError> {
    let token = Token::new(&mut rand::rng());
    live.run(None, Command::Join { seat, token: token.hash(), guest }).await?;
    live.note_request(token.hash());
    Ok(Json(Issued { token }))
}

pub async fn bot(Bearer(caller): Bearer, SeatNumber(seat): SeatNumber, Body(bot): Body<ChosenBot>) -> Answer {
    caller.run(Command::SeatBot(seat, bot)).await
}

pub async fn reclaim(Bearer(caller): Bearer, SeatNumber(seat): SeatNumber) -> Answer {
    caller.run(Command::Reclaim(seat)).await
}

pub async fn link(Bearer(caller): Bearer, SeatNumber(seat): SeatNumber) -> Result<Json<Issued>, ApiError> {
    let token = Token::new(&mut rand::rng());
    caller.live.run(caller.token, Command::Relink(seat, token.hash())).await?;
    Ok(Json(Issued { token }))
}

pub async fn start(Bearer(caller): Bearer, Body(start): Body<Start>) -> Answer {
    caller.run(Command::Start(start)).await
}

pub async fn rematch(Bearer(caller): Bearer, Body(asked): Body<Rematch>) -> Result<Json<NextTable>, ApiError> {
    Ok(Json(NextTable { id: caller.live.rematch(caller.token, asked).await? }))
}
