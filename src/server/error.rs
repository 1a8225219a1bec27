//! Every way in which a request can fail, and the status and sentence that it is answered with.

use crate::engine::{Fault, Wording, Words, msg};
use crate::store::StoreError;
use crate::table::{Refusal, Storage};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::task::JoinError;

/// The header that carries the server's passphrase.
pub const PASSPHRASE: &str = "Storytable-Passphrase";

#[derive(Debug, thiserror::Error)]
#[error("{}", self.answer().1.error)]
pub enum ApiError {
    Refused(#[from] Refusal),
    /// The request itself, or how many of them there are.
    Http(StatusCode, Words),
    NoPassphrase,
    Busy,
    Interrupted,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ErrorBody {
    /// A sentence for a person.
    error: Words,
}

impl ApiError {
    /// Plain text is for what only a program can meet.
    pub fn new(status: StatusCode, words: impl Into<Words>) -> Self {
        ApiError::Http(status, words.into())
    }

    /// Its status and body.
    pub fn answer(&self) -> (StatusCode, ErrorBody) {
        let (status, error) = match self {
            ApiError::Refused(refusal) => (StatusCode::from_u16(refusal.status()).unwrap_or_default(), refusal.words()),
            ApiError::Http(status, words) => (*status, words.clone()),
            ApiError::NoPassphrase => {
                let sentence = format!("This server needs its passphrase for that, in the header `{PASSPHRASE}`.");
                (StatusCode::UNAUTHORIZED, sentence.into())
            }
            ApiError::Busy => (StatusCode::SERVICE_UNAVAILABLE, msg!(refused_busy)),
            ApiError::Interrupted => (StatusCode::INTERNAL_SERVER_ERROR, msg!(refused_interrupted)),
        };
        (status, ErrorBody { error })
    }

    pub fn response(self, wording: Wording) -> Response {
        let (status, body) = self.answer();
        let mut response = (status, [(header::CONTENT_TYPE, "application/json")], wording.json(&body)).into_response();
        if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        if let ApiError::NoPassphrase = self {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static(PASSPHRASE));
        }
        response
    }
}

/// What a caller is told of trouble with the database, whose details go into the log.
pub fn unavailable(error: StoreError) -> Refusal {
    tracing::error!(%error, "the database failed");
    Refusal::Unavailable(Storage::Database)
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
