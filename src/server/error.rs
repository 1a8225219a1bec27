//! Every way in which a request can fail, and the status and sentence that it is answered with.

use crate::engine::Fault;
use crate::store::StoreError;
use crate::table::Refusal;
use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::task::JoinError;

/// The header that carries the server's passphrase.
pub const PASSPHRASE: &str = "Storytable-Passphrase";

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("{0}")]
    Refused(#[from] Refusal),
    /// The request itself, or how many of them there are.
    #[error("{1}")]
    Http(StatusCode, String),
    #[error("This server needs its passphrase for that, in the header `Storytable-Passphrase`.")]
    NoPassphrase,
    #[error("The server is too busy. Try again in a moment.")]
    Busy,
    #[error("The server could not finish that request.")]
    Interrupted,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ErrorBody {
    /// A sentence for a person.
    error: String,
}

impl ApiError {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        ApiError::Http(status, message.into())
    }

    /// Its status and body.
    pub fn answer(&self) -> (StatusCode, ErrorBody) {
        let status = match self {
            ApiError::Refused(refusal) => StatusCode::from_u16(refusal.status()).unwrap_or_default(),
            ApiError::Http(status, _) => *status,
            ApiError::NoPassphrase => StatusCode::UNAUTHORIZED,
            ApiError::Busy => StatusCode::SERVICE_UNAVAILABLE,
            ApiError::Interrupted => StatusCode::INTERNAL_SERVER_ERROR,
        };
        (status, ErrorBody { error: self.to_string() })
    }
}

/// What a caller is told of trouble with the database, whose details go into the log.
pub fn unavailable(error: StoreError) -> Refusal {
    tracing::error!(%error, "the database failed");
    let sentence = "The database is unavailable or its disk is full, so that was not confirmed. Try again in a moment.";
    Refusal::Unavailable(sentence.into())
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        unavailable(error).into()
    }
}

impl From<JoinError> for ApiError {
    fn from(error: JoinError) -> Self {
        tracing::error!(%error, "a request failed");
        ApiError::Interrupted
    }
}

impl From<Fault> for ApiError {
    fn from(fault: Fault) -> Self {
        Refusal::Invalid(fault).into()
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, body) = self.answer();
        let mut response = (status, Json(body)).into_response();
        if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        if let ApiError::NoPassphrase = self {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static(PASSPHRASE));
        }
        response
    }
}
