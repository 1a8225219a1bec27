//! Requests parsed straight into a table, a token and a typed body; and JSON on its way back.

use super::{App, Failure};
use crate::engine::{MAX_FILE_BYTES, Seat, from_json, unknown};
use crate::games::GAMES;
use crate::tables::{Live, Refusal, TableId, TokenHash};
use axum::body::{Bytes, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{OnceCell, OwnedSemaphorePermit};

/// How long a body may take to arrive.
const PATIENCE: Duration = Duration::from_secs(60);
/// A body beyond this size needs one of the few places for large ones.
const LARGE: usize = 32 * 1024;

/// A body as it was sent, within the limits on size and time.
pub struct Upload(pub Vec<u8>);

impl FromRequest<Arc<App>> for Upload {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Failure> {
        let bytes = tokio::time::timeout(PATIENCE, read(request, app)).await;
        bytes
            .map_err(|_| Failure::new(StatusCode::REQUEST_TIMEOUT, "The request took too long to arrive."))?
            .map(Upload)
    }
}

/// A JSON body, whatever its content type says. None at all counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Failure> {
        let Upload(bytes) = Upload::from_request(request, app).await?;
        let value = serde_json::from_slice(if bytes.is_empty() { b"{}" } else { &bytes }).map_err(|error| {
            Failure::new(StatusCode::BAD_REQUEST, format!("The request's body is not JSON: {error}."))
        })?;
        Ok(Body(from_json(&value)?))
    }
}

/// A request's place among those with large bodies, which it keeps until it has been answered.
#[derive(Clone, Default)]
pub struct BodyPlace(Arc<OnceCell<Option<OwnedSemaphorePermit>>>);

async fn read(mut request: Request, app: &App) -> Result<Vec<u8>, Failure> {
    let BodyPlace(place) = request.extensions_mut().remove().unwrap_or_default();
    let (mut body, mut bytes, mut length) = (request.into_body(), Vec::new(), 0);
    // What is too long is read on for a while and thrown away, or the sender would see a broken pipe and no answer.
    while length <= 4 * MAX_FILE_BYTES
        && let Some(frame) = std::future::poll_fn(|context| Pin::new(&mut body).poll_frame(context)).await
    {
        let frame =
            frame.map_err(|_| Failure::new(StatusCode::BAD_REQUEST, "The request's body could not be read."))?;
        let data = frame.into_data().unwrap_or_default();
        length += data.len();
        if length > LARGE {
            place.get_or_init(async || app.limits.large_bodies.clone().acquire_owned().await.ok()).await;
        }
        if length <= MAX_FILE_BYTES {
            bytes.extend_from_slice(&data);
        }
    }
    if length > MAX_FILE_BYTES {
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "The request is larger than the limit of 4 MB."));
    }
    Ok(bytes)
}

/// The table in the path, and the caller's token, unless they are a spectator. The table checks the token when it
/// acts, since what a token proves can change.
pub struct Visitor(pub Arc<Live>, pub Option<TokenHash>);

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct Named {
            id: TableId,
        }
        let Path(Named { id }) = Path::from_request_parts(parts, app).await.map_err(|_| Refusal::NoSuchTable)?;
        let live = app.tables.open(&id).await?;
        let token = parts.headers.get(header::AUTHORIZATION).map(|value| {
            let words = value.to_str().ok().and_then(|value| value.split_once(' '));
            let bearer = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
            bearer.map(|(_, token)| TokenHash::of(token.trim())).ok_or(Refusal::NoToken)
        });
        let token = token.transpose()?.inspect(|&token| live.note_request(token));
        Ok(Visitor(live, token))
    }
}

/// A visitor who has shown a token.
pub struct Bearer(pub Arc<Live>, pub TokenHash);

impl FromRequestParts<Arc<App>> for Bearer {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let Visitor(live, token) = Visitor::from_request_parts(parts, app).await?;
        Ok(Bearer(live, token.ok_or(Refusal::NoToken)?))
    }
}

/// The seat in the path.
pub struct Place(pub Seat);

impl<S: Send + Sync> FromRequestParts<S> for Place {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct Numbered {
            n: u8,
        }
        let Path(Numbered { n }) = Path::from_request_parts(parts, state).await.map_err(|_| Refusal::NoSuchSeat)?;
        Ok(Place(Seat(n)))
    }
}

/// The id of the game in the path, which is one of ours.
pub struct GameId(pub String);

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        let id = Path::from_request_parts(parts, state).await.map_or_else(|_| String::new(), |Path(id)| id);
        match GAMES.contains(&id.as_str()) {
            true => Ok(GameId(id)),
            false => Err(Failure::new(StatusCode::NOT_FOUND, unknown("game", &id, GAMES.iter().copied()))),
        }
    }
}

/// JSON that is already text.
pub struct Written(pub Bytes);

impl IntoResponse for Written {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], self.0).into_response()
    }
}
