//! Requests parsed straight into a table, a token and a typed body; and JSON on its way back.

use super::app::App;
use super::error::ApiError;
use super::host::Live;
use crate::engine::{MAX_FILE_BYTES, Seat, from_json, parse_json, unknown};
use crate::games::GAMES;
use crate::table::{Command, Refusal, TableId, TokenHash};
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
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
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, ApiError> {
        let bytes = tokio::time::timeout(PATIENCE, read(request, app)).await;
        bytes
            .map_err(|_| ApiError::new(StatusCode::REQUEST_TIMEOUT, "The request took too long to arrive."))?
            .map(Upload)
    }
}

/// A JSON body, whatever its content type says. None at all counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, ApiError> {
        let Upload(bytes) = Upload::from_request(request, app).await?;
        let value = parse_json(if bytes.is_empty() { b"{}" } else { &bytes }).map_err(|error| {
            ApiError::new(StatusCode::BAD_REQUEST, format!("The request's body is not JSON: {error}."))
        })?;
        Ok(Body(from_json(&value)?))
    }
}

/// A request's place among those with large bodies, which it keeps until it has been answered.
#[derive(Clone, Default)]
pub struct LargeBodyPermit(Arc<OnceCell<Option<OwnedSemaphorePermit>>>);

async fn read(mut request: Request, app: &App) -> Result<Vec<u8>, ApiError> {
    let LargeBodyPermit(place) = request.extensions_mut().remove().unwrap_or_default();
    let (client, mut own_place) = (app.limits.client(request.headers(), request.extensions()), None);
    let (mut body, mut bytes, mut length) = (request.into_body().into_data_stream(), Vec::new(), 0);
    // What is too long is read on for a while and thrown away, or the sender would see a broken pipe and no answer.
    while length <= 4 * MAX_FILE_BYTES
        && let Some(data) = body.next().await
    {
        let data = data.map_err(|_| ApiError::new(StatusCode::BAD_REQUEST, "The request's body could not be read."))?;
        length += data.len();
        if length > LARGE && own_place.is_none() {
            // An address waits for one of its own few places first, so that its stalled uploads hold up only itself.
            own_place = Some(app.limits.large_bodies_of(client).acquire_owned().await);
            place.get_or_init(async || app.limits.large_bodies.clone().acquire_owned().await.ok()).await;
        }
        if length <= MAX_FILE_BYTES {
            bytes.extend_from_slice(&data);
        }
    }
    if length > MAX_FILE_BYTES {
        return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, "The request is larger than the limit of 4 MB."));
    }
    Ok(bytes)
}

/// The table in the path, and the caller's token, unless they are a spectator. The table checks the token when it
/// acts, since what a token proves can change.
pub struct Caller {
    pub live: Arc<Live>,
    pub token: Option<TokenHash>,
}

impl Caller {
    /// Runs a command, and answers with the caller's snapshot.
    pub async fn run(self, command: Command) -> Answer {
        Ok(Written(self.live.run(self.token, command).await?.snapshot(self.token)?))
    }
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        #[derive(Deserialize)]
        struct Named {
            id: TableId,
        }
        let Path(Named { id }) = Path::from_request_parts(parts, app).await.map_err(|_| Refusal::NoSuchTable)?;
        let live = app.tables.open(&id).await?;
        let token = bearer(&parts.headers)?.inspect(|&token| live.note_request(token));
        Ok(Caller { live, token })
    }
}

/// The token in a request's `Authorization`, if it has one.
pub fn bearer(headers: &HeaderMap) -> Result<Option<TokenHash>, Refusal> {
    let token = headers.get(header::AUTHORIZATION).map(|value| {
        let words = value.to_str().ok().and_then(|value| value.split_once(' '));
        let bearer = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        bearer.map(|(_, token)| TokenHash::of(token.trim())).ok_or(Refusal::NoToken)
    });
    token.transpose()
}

/// A caller who has shown a token.
pub struct Bearer(pub Caller);

impl FromRequestParts<Arc<App>> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        let caller = Caller::from_request_parts(parts, app).await?;
        caller.token.map(|_| Bearer(caller)).ok_or(Refusal::NoToken.into())
    }
}

/// The seat in the path.
pub struct SeatNumber(pub Seat);

impl<S: Send + Sync> FromRequestParts<S> for SeatNumber {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        #[derive(Deserialize)]
        struct Numbered {
            n: u8,
        }
        let Path(Numbered { n }) = Path::from_request_parts(parts, state).await.map_err(|_| Refusal::NoSuchSeat)?;
        Ok(SeatNumber(Seat(n)))
    }
}

/// The id of the game in the path, which is one of ours.
pub struct GameId(pub String);

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let id = Path::from_request_parts(parts, state).await.map_or_else(|_| String::new(), |Path(id)| id);
        match GAMES.contains(&id.as_str()) {
            true => Ok(GameId(id)),
            false => Err(ApiError::new(StatusCode::NOT_FOUND, unknown("game", &id, GAMES.iter().copied()))),
        }
    }
}

/// JSON that is already text.
pub struct Written(pub Bytes);

pub type Answer = Result<Written, ApiError>;

impl From<String> for Written {
    fn from(json: String) -> Self {
        Written(json.into())
    }
}

impl IntoResponse for Written {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))], self.0).into_response()
    }
}
