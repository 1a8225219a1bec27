//! Errors as responses: a status, and a sentence for a person.

use crate::engine::Fault;
use crate::tables::Refusal;
use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Failure {
    #[serde(skip)]
    pub status: StatusCode,
    /// A sentence for a person.
    #[serde(rename = "error")]
    pub message: String,
}

impl Failure {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Failure { status, message: message.into() }
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let status = match &refusal {
            Refusal::NoSuchTable | Refusal::NoSuchSeat => StatusCode::NOT_FOUND,
            Refusal::NoToken | Refusal::WrongToken | Refusal::NoSeat => StatusCode::UNAUTHORIZED,
            Refusal::SecretRecord | Refusal::NotHost | Refusal::NoHints => StatusCode::FORBIDDEN,
            Refusal::Stale { .. } | Refusal::NotNow(_) => StatusCode::CONFLICT,
            Refusal::TooManyEmotes => StatusCode::TOO_MANY_REQUESTS,
            Refusal::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Refusal::NothingToUndo | Refusal::Invalid(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Refusal::Database(error) => {
                tracing::error!(%error, "the database failed");
                StatusCode::SERVICE_UNAVAILABLE
            }
            Refusal::Damaged(_) | Refusal::Interrupted(_) => {
                tracing::error!(?refusal, "a request failed");
                StatusCode::INTERNAL_SERVER_ERROR
            }
        };
        Failure::new(status, refusal.to_string())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Refusal::Invalid(fault).into()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(&self)).into_response();
        if matches!(self.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}
