//! Who may have the server do things: no other site's page, and, with a passphrase, no stranger.

use super::app::App;
use super::error::{ApiError, PASSPHRASE};
use super::request::bearer;
use crate::table::TokenHash;
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};

/// The routes that need no table, and make the server work. A seat's token also opens the last two.
const GUARDED: [&str; 7] = [
    "/api/tables",
    "/api/lab",
    "/api/editions/read",
    "/api/editions/check",
    "/api/records/read",
    "/api/replays",
    "/api/reviews",
];

pub async fn admit(app: &App, request: &Parts, route: &str) -> Result<(), ApiError> {
    if request.method.is_safe() {
        return Ok(());
    } else if is_foreign(&request.headers, app.lan.public_url()) {
        let message = "Another site's page cannot do that here. If this is the server's own page behind a proxy, \
                       start the server with --public-url.";
        return Err(ApiError::new(StatusCode::FORBIDDEN, message));
    }
    let Some(wanted) = app.passphrase.filter(|_| GUARDED.contains(&route)) else { return Ok(()) };
    let token = bearer(&request.headers).ok().flatten().filter(|_| GUARDED[5..].contains(&route));
    let given =
        request.headers.get(PASSPHRASE).map(|words| TokenHash::of(String::from_utf8_lossy(words.as_bytes()).trim()));
    if token.is_some_and(|token| app.tables.seats_in_memory(token)) {
        return Ok(());
    } else if given.is_some() || token.is_some() {
        // It is counted before it is judged, so that many sent at once are counted too.
        let guess = app.limits.admit_guess(&request.headers, &request.extensions)?;
        let is_right = match token {
            Some(token) if given != Some(wanted) => app.tables.seats(token).await?,
            _ => given == Some(wanted),
        };
        if is_right {
            app.limits.forgive(guess);
            return Ok(());
        }
    }
    Err(ApiError::NoPassphrase)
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
