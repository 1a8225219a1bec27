//! Letting phones join: the address that invitations use, and who may open or choose it.

use super::app::App;
use super::error::ApiError;
use super::network::{LanStatus, Sharing};
use super::request::Body;
use crate::engine::{Fault, unknown};
use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use serde::Deserialize;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

pub async fn look(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<LanStatus> {
    Json(app.lan.status(is_own_page(peer, &headers)))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ChosenAddress {
    url: Option<String>,
}

pub async fn open(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    Body(ChosenAddress { url }): Body<ChosenAddress>,
) -> Result<Json<LanStatus>, ApiError> {
    let forbidden = |message| Err(ApiError::new(StatusCode::FORBIDDEN, message));
    // A browser names the page's origin on every POST.
    if !is_own_page(peer, &headers) || !headers.contains_key(header::ORIGIN) {
        return forbidden("Only storytable's own page, on the computer that runs it, can let other devices join.");
    } else if app.lan.sharing == Sharing::AsConfigured {
        return forbidden("This server was started with its address set. Start it with --lan to let phones join.");
    }
    let urls = app.lan.status(true).urls;
    if let Some(url) = url.as_ref().filter(|url| !urls.contains(url)) {
        return Err(Fault::at("url", unknown("address", url, urls.iter().map(String::as_str))).into());
    }
    let (asker, answer) = tokio::sync::oneshot::channel();
    let _ = app.widen.send(asker).await;
    answer.await.map_err(|_| ApiError::Busy)?.map_err(|error| {
        ApiError::new(StatusCode::CONFLICT, format!("The server could not listen on the network: {error}."))
    })?;
    app.lan.widened(url);
    Ok(Json(app.lan.status(true)))
}

/// The peer rules out other computers; `Host`, a site whose name was pointed at this one; `Origin`, another site's
/// page; and the rest, a stranger whom a proxy or tunnel on this computer has let in.
fn is_own_page(peer: SocketAddr, headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    let loopback = |name: &str| {
        name == "localhost" || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
    };
    let proxied = headers
        .keys()
        .map(|name| name.as_str())
        .any(|name| name.starts_with("x-forwarded-") || ["forwarded", "via"].contains(&name) || name.ends_with("-ip"));
    peer.ip().to_canonical().is_loopback()
        && host.parse::<Authority>().is_ok_and(|authority| loopback(authority.host()))
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
        && !proxied
}

#[test]
fn another_computer_is_never_our_own_page() {
    let headers = HeaderMap::from_iter([(header::HOST, header::HeaderValue::from_static("localhost:4747"))]);
    assert!(is_own_page(([127, 0, 0, 1], 5000).into(), &headers));
    assert!(!is_own_page(([192, 168, 1, 9], 5000).into(), &headers));
}
