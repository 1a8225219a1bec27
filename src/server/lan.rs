//! Letting phones join: the address that invitations use, and who may open or choose it.

use super::request::Body;
use super::{App, Failure, network};
use crate::engine::{Fault, unknown};
use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use serde::{Deserialize, Serialize};
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What the server's address settings leave to the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    /// There are none, so the page may open the server to the network.
    OnRequest,
    /// It is open already, and the page may choose among its addresses.
    Everywhere,
    Fixed,
}

pub struct Lan {
    sharing: Sharing,
    public_url: Option<String>,
    /// The address listened on, and the URL that the host picked.
    now: Mutex<(SocketAddr, Option<String>)>,
}

/// How other devices reach this server.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LanStatus {
    /// Whether this caller may open the server to the network, or choose its address.
    can_open: bool,
    /// Whether it listens beyond this computer.
    open: bool,
    /// The addresses to choose from, best first. A caller who may not choose gets only the chosen one.
    urls: Vec<String>,
    chosen: Option<String>,
    /// Where it is set, invitations use it in place of `chosen`.
    public_url: Option<String>,
}

impl Lan {
    pub fn new(address: SocketAddr, sharing: Sharing, public_url: Option<String>) -> Self {
        Lan { sharing, public_url, now: Mutex::new((address, None)) }
    }

    pub fn chosen(&self) -> Option<String> {
        self.reach(false).chosen
    }

    fn now(&self) -> MutexGuard<'_, (SocketAddr, Option<String>)> {
        self.now.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn reach(&self, own_page: bool) -> LanStatus {
        let (address, picked) = self.now().clone();
        let (can_open, open) = (own_page && self.sharing != Sharing::Fixed, !address.ip().is_loopback());
        // Looked up each time, since a laptop moves from one network to another.
        let mut urls: Vec<String> = match open && !address.ip().is_unspecified() {
            true => vec![format!("http://{address}")],
            false => network::addresses().iter().map(|ip| format!("http://{ip}:{}", address.port())).collect(),
        };
        let in_use = open && (self.public_url.is_none() || self.sharing != Sharing::Fixed);
        let chosen = picked.filter(|url| urls.contains(url)).or_else(|| urls.first().cloned()).filter(|_| in_use);
        if !can_open {
            urls = chosen.iter().cloned().collect();
        }
        LanStatus { can_open, open, urls, chosen, public_url: self.public_url.clone() }
    }
}

pub async fn look(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<LanStatus> {
    Json(app.lan.reach(is_own_page(peer, &headers)))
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
) -> Result<Json<LanStatus>, Failure> {
    let forbidden = |message| Err(Failure::new(StatusCode::FORBIDDEN, message));
    // A browser names the page's origin on every POST.
    if !is_own_page(peer, &headers) || !headers.contains_key(header::ORIGIN) {
        return forbidden("Only storytable's own page, on the computer that runs it, can let other devices join.");
    } else if app.lan.sharing == Sharing::Fixed {
        return forbidden("This server was started with its address set. Start it with --lan to let phones join.");
    }
    let urls = app.lan.reach(true).urls;
    if let Some(url) = url.as_ref().filter(|url| !urls.contains(url)) {
        return Err(Fault::at("url", unknown("address", url, urls.iter().map(String::as_str))).into());
    }
    app.door.open().await.map_err(|error| {
        Failure::new(StatusCode::CONFLICT, format!("The server could not listen on the network: {error}."))
    })?;
    let mut now = app.lan.now();
    now.0.set_ip(IpAddr::from([0; 4]));
    now.1 = url.or(now.1.take());
    drop(now);
    Ok(Json(app.lan.reach(true)))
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
