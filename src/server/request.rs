//! Requests parsed straight into a table, a seat and a typed body; and JSON on its way back.

use super::{App, Failure};
use crate::engine::{Seat, from_json};
use crate::tables::{Live, Refusal, TableId, Token};
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use std::sync::Arc;

/// A JSON body, whatever its content type says.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self, Failure> {
        let bytes = Bytes::from_request(request, state).await.map_err(|rejection| match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                Failure::new(status, "The request is larger than the limit of 4 MB.")
            }
            status => Failure::new(status, "The request's body could not be read."),
        })?;
        let value = serde_json::from_slice(&bytes).map_err(|error| {
            Failure::new(StatusCode::BAD_REQUEST, format!("The request's body is not JSON: {error}."))
        })?;
        Ok(Body(from_json(&value)?))
    }
}

/// The table in the path, and the caller's seat at it, unless they are a spectator.
pub struct Visitor(pub Arc<Live>, pub Option<Seat>);

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let Path(id) = Path::<TableId>::from_request_parts(parts, app).await.map_err(|_| Refusal::NoSuchTable)?;
        let live = app.tables.open(&id).await?;
        let token = parts.headers.get(header::AUTHORIZATION).map(|value| {
            let words = value.to_str().ok().and_then(|value| value.split_once(' '));
            let bearer = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
            bearer.map(|(_, token)| Token(token.trim().into())).ok_or(Refusal::NoToken)
        });
        let seat = live.viewer(token.transpose()?.as_ref())?;
        Ok(Visitor(live, seat))
    }
}

/// The table in the path, and the seat that the caller has proved.
pub struct Seated(pub Arc<Live>, pub Seat);

impl FromRequestParts<Arc<App>> for Seated {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let Visitor(live, seat) = Visitor::from_request_parts(parts, app).await?;
        Ok(Seated(live, seat.ok_or(Refusal::NoToken)?))
    }
}

/// JSON that is already text.
pub struct Written(pub String);

impl IntoResponse for Written {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}
