//! Every route, in the one list from which both the router and `docs/openapi.json` are made.

use super::app::App;
use super::error::ApiError;
use super::{client, coach, editions, games, gate, health, lab, lan, request, seats, socket, tables};
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::{Router, routing};
use std::sync::Arc;
use std::time::Instant;
use tower_http::compression::CompressionLayer;

/// Each line has a method, a path, a handler and its answer, which is a type in `wire/answers.rs`. What a route takes
/// is read off its handler's arguments.
macro_rules! routes {
    ($($group:ident { $(#[doc = $summary:literal] $method:ident $path:literal $handler:path => $answer:ident,)* })*) => {
        $(fn $group() -> Router<Arc<App>> {
            Router::new()$(.route($path, routing::$method($handler)))*
        })*

        #[test]
        fn the_openapi_file_describes_the_wire() {
            super::wire::assert_described(|api| {
                $($(api.add::<super::wire::answers::$answer, _>(
                    stringify!($method), $path, stringify!($handler), $summary, $handler,
                );)*)*
            });
        }
    };
}

routes! {
    small {
        /// Sets up a table, and deals unless a seat is `invited`.
        post "/api/tables" tables::create => Created,
        /// The table, as the caller may know it.
        get "/api/tables/{id}" tables::snapshot => Snapshot,
        /// A WebSocket: after the caller's `Hello`, a snapshot at once and one after each change.
        get "/api/tables/{id}/live" socket::live => Socket,
        /// Makes a move, and answers once it is stored. The same request sent again happens once.
        post "/api/tables/{id}/moves" tables::play => Snapshot,
        /// Takes back the seat's latest move.
        post "/api/tables/{id}/undo" tables::undo => Snapshot,
        /// The seat's choices after the moves of a draft. It changes nothing.
        post "/api/tables/{id}/preview" tables::preview => Choices,
        /// The expert's move after the moves of a draft, and why.
        post "/api/tables/{id}/hint" coach::hint => Hint,
        /// Hurries or holds the bots, points at a spot, or sends an emote.
        post "/api/tables/{id}/signals" tables::signal => Nothing,
        /// Changes how long the bots pause.
        post "/api/tables/{id}/pace" tables::pace => Snapshot,
        /// Replaces the seat's standing answers, which no other seat is told.
        post "/api/tables/{id}/standing" tables::standing => Snapshot,
        /// In a slow game, answers a last call by letting the bot move.
        post "/api/tables/{id}/go-ahead" tables::go_ahead => Snapshot,
        /// Takes any open seat: the one that has the character, if there is one.
        post "/api/tables/{id}/seats" seats::join => Issued,
        /// Takes an open seat.
        post "/api/tables/{id}/seats/{n}" seats::take => Issued,
        /// In the waiting room, changes the name or character of the caller's seat, or for the host of any.
        patch "/api/tables/{id}/seats/{n}" seats::amend => Snapshot,
        /// In the waiting room, opens the caller's seat again, or for the host any, and cancels its token.
        delete "/api/tables/{id}/seats/{n}" seats::vacate => Snapshot,
        /// Gives a bot a seat that is open, the caller's own, or `replaceable`.
        post "/api/tables/{id}/seats/{n}/bot" seats::bot => Snapshot,
        /// Takes the caller's seat back from a bot.
        post "/api/tables/{id}/seats/{n}/reclaim" seats::reclaim => Snapshot,
        /// Gives the host a new token for someone who is not connected, and cancels the old one.
        post "/api/tables/{id}/seats/{n}/link" seats::link => Issued,
        /// Ends the waiting room, and deals.
        post "/api/tables/{id}/start" seats::start => Snapshot,
        /// After the game, a new table with the same seats and tokens.
        post "/api/tables/{id}/rematch" seats::rematch => NextTable,
        /// Plays many games between bots: a line of progress now and then, and last a report or an error.
        post "/api/lab" lab::run => LabNews,
        /// How other devices reach this server.
        get "/api/lan" lan::look => LanStatus,
        /// Listens on every interface. Only the server's own page, on its own computer, may ask.
        post "/api/lan" lan::open => LanStatus,
        /// Answers while the database does.
        get "/api/health" health::health => Health,
        /// Metrics for Prometheus.
        get "/metrics" health::metrics => Metrics,
    }
    large {
        /// The cards, characters and manual of the table's edition.
        get "/api/tables/{id}/catalog" tables::catalog => Catalog,
        /// The game's record, unless it would give away a card.
        get "/api/tables/{id}/record" tables::record => Record,
        /// The cards, characters and manual of the built-in edition.
        get "/api/games/{game}" games::catalog => Catalog,
        /// The built-in edition.
        get "/api/games/{game}/edition" editions::built_in => Checked,
        /// Reads an edition file, and refuses one with any fault.
        post "/api/editions/read" editions::read => Checked,
        /// Lists the faults of an edition that has the right keys and types.
        post "/api/editions/check" editions::check => Checked,
        /// Reads a record file, however it was saved.
        post "/api/records/read" games::read_record => ReadRecord,
        /// Up to 400 frames of a record.
        post "/api/replays" games::replay => Replay,
        /// The coach's review of a finished game of up to 2,000 moves.
        post "/api/reviews" coach::review => Review,
    }
}

pub fn router(app: Arc<App>) -> Router {
    let missing = async || ApiError::new(StatusCode::NOT_FOUND, "There is no such route.");
    let misused = async || ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "This route does not take that method.");
    // Only what is large is worth compressing.
    let large = large().fallback(routing::get(client::file)).layer(CompressionLayer::new());
    small()
        .route("/api/{*rest}", routing::any(missing))
        .merge(large)
        .method_not_allowed_fallback(misused)
        .layer(middleware::from_fn_with_state(app.clone(), around))
        .with_state(app)
}

/// What every request goes through. The log names the route and not the path, which holds a table's id.
async fn around(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("a file", MatchedPath::as_str);
    let permit = request::LargeBodyPermit::default();
    request.extensions_mut().insert(permit.clone());
    let (parts, body) = request.into_parts();
    let admitted = async {
        app.limits.admit(&parts, route)?;
        gate::admit(&app, &parts, route).await
    };
    let response = match admitted.await {
        Ok(()) => next.run(Request::from_parts(parts, body)).await,
        Err(error) => error.into_response(),
    };
    let status = response.status().as_u16();
    app.tables.services.store.metrics().responses.get_or_create(&[("status", status)]).inc();
    tracing::debug!(%method, route, status, micros = began.elapsed().as_micros() as u64, "answered");
    guard(response)
}

/// Headers that keep the page to its own scripts and its own host, and a table's link out of other sites' logs.
fn guard(mut response: Response) -> Response {
    const POLICY: &str = "default-src 'self'; img-src 'self' data:; manifest-src 'self' data:; \
        object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "same-origin"),
        ("cache-control", "no-store"),
    ] {
        response.headers_mut().entry(HeaderName::from_static(name)).or_insert(HeaderValue::from_static(value));
    }
    response
}
