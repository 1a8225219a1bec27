//! A request's body, read within the limits on size, time and memory.

use super::error::ApiError;
use super::limits::Limits;
use crate::engine::{MAX_FILE_BYTES, msg};
use axum::body::Body;
use axum::http::StatusCode;
use futures_util::StreamExt;
use std::net::IpAddr;
use std::time::Duration;
use tokio::sync::OwnedSemaphorePermit;

/// How long a body may take to arrive.
const PATIENCE: Duration = Duration::from_secs(60);
/// A body beyond this size needs one of the few places for large ones.
const LARGE: usize = 32 * 1024;

#[derive(Default)]
pub struct Upload {
    pub bytes: Vec<u8>,
    /// Its place among the large bodies, which it keeps until it has been answered.
    place: Option<OwnedSemaphorePermit>,
}

impl Upload {
    pub async fn read(body: Body, limits: &Limits, client: IpAddr) -> Result<Upload, ApiError> {
        let upload = tokio::time::timeout(PATIENCE, read(body, limits, client)).await;
        upload.map_err(|_| ApiError::new(StatusCode::REQUEST_TIMEOUT, msg!(refused_slow_request)))?
    }
}

async fn read(body: Body, limits: &Limits, client: IpAddr) -> Result<Upload, ApiError> {
    let mut body = body.into_data_stream();
    let mut upload = Upload::default();
    let mut own_place = None;
    let mut length = 0;
    // What is too long is read on for a while and thrown away, or the sender would see a broken pipe and no answer.
    while length <= 4 * MAX_FILE_BYTES
        && let Some(data) = body.next().await
    {
        let data = data.map_err(|_| ApiError::new(StatusCode::BAD_REQUEST, "The request's body could not be read."))?;
        length += data.len();
        if length > LARGE && own_place.is_none() {
            // An address waits for one of its own few places first, so that its stalled uploads hold up only itself.
            own_place = Some(limits.large_bodies_of(client).acquire_owned().await);
            upload.place = limits.large_bodies.clone().acquire_owned().await.ok();
        }
        if length <= MAX_FILE_BYTES {
            upload.bytes.extend_from_slice(&data);
        }
    }
    if length > MAX_FILE_BYTES {
        return Err(ApiError::new(StatusCode::PAYLOAD_TOO_LARGE, msg!(refused_large_request)));
    }
    Ok(upload)
}
