//! Who may use a route, as far as the server can tell: the rest is for a table's room to say.

use super::app::App;
use super::error::{ApiError, PASSPHRASE};
use super::limits::Guesser;
use super::passphrase::Passphrase;
use crate::api::Access;
use crate::engine::{Words, msg};
use crate::table::{Refusal, TokenHash};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use std::net::IpAddr;

#[derive(Default)]
pub struct Admission {
    /// The caller's token, for a table's route.
    pub token: Option<TokenHash>,
    /// To send back, so that the device stays admitted.
    pub cookie: Option<HeaderValue>,
}

pub async fn admit(app: &App, peer: IpAddr, request: &Parts, access: Access) -> Result<Admission, ApiError> {
    let headers = &request.headers;
    let forbidden = |message: Words| Err(ApiError::new(StatusCode::FORBIDDEN, message));
    if !request.method.is_safe() && is_foreign(headers, app.lan.public_url()) {
        return forbidden(msg!(refused_foreign_page));
    }
    match (access, &app.passphrase) {
        (Access::Viewer | Access::Member | Access::Seat | Access::Host, _) => {
            Ok(Admission { token: bearer(headers)?, cookie: None })
        }
        (Access::Admitted | Access::AdmittedOrSeated, Some(passphrase)) => {
            let token = bearer(headers).ok().flatten().filter(|_| access == Access::AdmittedOrSeated);
            let guesser = Guesser { address: app.limits.client(peer, headers), is_proxied: is_proxied(headers) };
            Box::pin(ask_for_passphrase(app, passphrase, headers, token, guesser)).await
        }
        // A browser names the page's origin on every POST.
        (Access::OwnPage, _) if !is_own_page(peer, headers) || !headers.contains_key(header::ORIGIN) => {
            forbidden("Only storytable's own page, on the computer that runs it, can let other devices join.".into())
        }
        (Access::Direct, _) if is_proxied(headers) || app.limits.names_a_client(headers) => {
            Err(Refusal::NotFound("This route is not served through a proxy.".into()).into())
        }
        (Access::Anyone | Access::Admitted | Access::AdmittedOrSeated | Access::OwnPage | Access::Direct, _) => {
            Ok(Admission::default())
        }
    }
}

/// A cookie and a token cannot be guessed, so neither counts as a try, and no stranger's tries can keep them out.
async fn ask_for_passphrase(
    app: &App,
    passphrase: &Passphrase,
    headers: &HeaderMap,
    token: Option<TokenHash>,
    guesser: Guesser,
) -> Result<Admission, ApiError> {
    let admitted = || Admission { token: None, cookie: passphrase.cookie() };
    if headers.get_all(header::COOKIE).iter().any(|cookies| passphrase.is_proved_by(cookies)) {
        return Ok(admitted());
    }
    if token.is_some_and(|token| app.tables.seats_in_memory(token)) {
        return Ok(Admission::default());
    }
    let words = headers.get(PASSPHRASE).map(|words| String::from_utf8_lossy(words.as_bytes()));
    let guessed = words.map(|words| app.limits.guess(guesser, || passphrase.is(&words)));
    if let Some(Ok(true)) = guessed {
        return Ok(admitted());
    }
    if let Some(token) = token.filter(|&token| app.limits.may_search(guesser.address, token)) {
        match app.tables.seats(token).await? {
            true => return Ok(Admission::default()),
            false => app.limits.note_stray(token),
        }
    }
    Err(guessed.and_then(Result::err).unwrap_or(ApiError::NoPassphrase))
}

/// The token in a request's `Authorization`, if it has one.
fn bearer(headers: &HeaderMap) -> Result<Option<TokenHash>, Refusal> {
    let token = headers.get(header::AUTHORIZATION).map(|value| {
        let words = value.to_str().ok().and_then(|value| value.split_once(' '));
        let bearer = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        bearer.map(|(_, token)| TokenHash::of(token.trim())).ok_or(Refusal::NoToken)
    });
    token.transpose()
}

/// A browser names the page that a request comes from. A program names none.
fn is_foreign(headers: &HeaderMap, public_url: Option<&str>) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let Some(origin) = headers.get(header::ORIGIN) else { return false };
    let origin = origin.to_str().unwrap_or_default();
    let is_here =
        |host: &str| origin.split_once("://").is_some_and(|(_, named)| named.eq_ignore_ascii_case(host.trim()));
    // A proxy or a tunnel may change `Host`, and no page can forge the others.
    let is_own = text("sec-fetch-site") == Some("same-origin")
        || text("host").is_some_and(is_here)
        || text("x-forwarded-host").is_some_and(|hosts| hosts.split(',').any(is_here))
        || public_url.is_some_and(|url| url.eq_ignore_ascii_case(origin));
    !is_own
}

/// Whether a request has any of the headers that proxies and tunnels add.
fn is_proxied(headers: &HeaderMap) -> bool {
    let is_a_proxys =
        |name: &str| name.starts_with("x-forwarded-") || ["forwarded", "via"].contains(&name) || name.ends_with("-ip");
    headers.keys().any(|name| is_a_proxys(name.as_str()))
}

/// The peer rules out other computers; `Host`, a site whose name was pointed at this one; `Origin`, another site's
/// page; and the rest, a stranger whom a proxy or tunnel on this computer has let in.
pub fn is_own_page(peer: IpAddr, headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    let loopback = |name: &str| {
        name == "localhost" || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
    };
    peer.to_canonical().is_loopback()
        && host.parse::<Authority>().is_ok_and(|authority| loopback(authority.host()))
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
        && !is_proxied(headers)
}

#[test]
fn another_computer_is_never_our_own_page() {
    let headers = HeaderMap::from_iter([(header::HOST, HeaderValue::from_static("localhost:4747"))]);
    assert!(is_own_page([127, 0, 0, 1].into(), &headers));
    assert!(!is_own_page([192, 168, 1, 9].into(), &headers));
}
