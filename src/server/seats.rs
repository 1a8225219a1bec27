//! The routes that change who sits at a table.

use super::error::ApiError;
use super::request::{Answer, Bearer, Body, Caller, SeatNumber, Written};
use crate::engine::{Fault, Seat};
use crate::table::{ChosenBot, Command, Identity, Rematch, Start, TableId, Token};
use axum::Json;
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Issued {
    token: Token,
    seat: Seat,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Guest {
    name: Option<String>,
    character: Option<String>,
    /// The token to seat: 32 random digits and small letters. With it, a request that is sent twice takes one seat.
    token: Option<Token>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NextTable {
    id: TableId,
}

pub async fn take(
    caller: Caller,
    SeatNumber(seat): SeatNumber,
    Body(guest): Body<Guest>,
) -> Result<Json<Issued>, ApiError> {
    seat_guest(caller, Some(seat), guest).await
}

pub async fn join(caller: Caller, Body(guest): Body<Guest>) -> Result<Json<Issued>, ApiError> {
    seat_guest(caller, None, guest).await
}

async fn seat_guest(Caller { live, .. }: Caller, seat: Option<Seat>, guest: Guest) -> Result<Json<Issued>, ApiError> {
    let Guest { name, character, token } = guest;
    let token = token.unwrap_or_else(|| Token::new(&mut rand::rng()));
    if !token.is_well_formed() {
        return Err(Fault::at("token", "must be 32 digits and small letters, picked at random").into());
    }
    let joined =
        live.run(None, Command::Join { seat, token: token.hash(), identity: Identity { name, character } }).await?;
    live.note_request(token.hash());
    Ok(Json(Issued { seat: joined.moment.seating().seat_of(Some(token.hash()))?, token }))
}

pub async fn amend(Bearer(caller): Bearer, SeatNumber(seat): SeatNumber, Body(identity): Body<Identity>) -> Answer {
    caller.run(Command::Amend(seat, identity)).await
}

/// A guest who has left is answered as a spectator.
pub async fn vacate(Bearer(Caller { live, token }): Bearer, SeatNumber(seat): SeatNumber) -> Answer {
    let change = live.run(token, Command::Vacate(seat)).await?;
    Ok(Written(change.snapshot(token).or_else(|_| change.snapshot(None))?))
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
    Ok(Json(Issued { token, seat }))
}

pub async fn start(Bearer(caller): Bearer, Body(start): Body<Start>) -> Answer {
    caller.run(Command::Start(start)).await
}

pub async fn rematch(Bearer(caller): Bearer, Body(asked): Body<Rematch>) -> Result<Json<NextTable>, ApiError> {
    Ok(Json(NextTable { id: caller.live.rematch(caller.token, asked).await? }))
}
