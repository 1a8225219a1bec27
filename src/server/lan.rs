//! Letting phones join: opening the server to the network, and choosing the address that invitations use.

use super::app::App;
use super::error::ApiError;
use super::network::{LanStatus, Sharing};
use crate::api::ChosenAddress;
use crate::engine::{Fault, msg, unknown};
use axum::http::StatusCode;

pub async fn open(app: &App, ChosenAddress { url }: ChosenAddress) -> Result<LanStatus, ApiError> {
    if app.lan.sharing == Sharing::AsConfigured {
        let message = msg!(refused_address_set);
        return Err(ApiError::new(StatusCode::FORBIDDEN, message));
    }
    let urls = app.lan.status(true).urls;
    if let Some(url) = url.as_ref().filter(|url| !urls.contains(url)) {
        return Err(Fault::at("url", unknown("address", url, urls.iter().map(String::as_str))).into());
    }
    let (asker, answer) = tokio::sync::oneshot::channel();
    let _ = app.widen.send(asker).await;
    answer
        .await
        .map_err(|_| ApiError::Busy)?
        .map_err(|error| ApiError::new(StatusCode::CONFLICT, msg!(refused_cannot_listen, cause = error.to_string())))?;
    app.lan.widened(url);
    Ok(app.lan.status(true))
}
