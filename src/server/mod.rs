//! The HTTP server: routes, the WebSocket, limits and the embedded client.

mod client;
mod coach;
mod connections;
mod editions;
mod failure;
mod games;
mod lab;
mod lan;
mod limits;
mod network;
mod request;
mod seats;
mod socket;
mod tables;
#[cfg(test)]
mod wire;

pub use connections::bind;
pub use lan::{Lan, Sharing};

use crate::tables::{Store, Tables};
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Router, middleware};
use connections::Door;
use failure::Failure;
use limits::Limits;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tower_http::compression::CompressionLayer;

/// How long requests under way get to finish when the server stops.
const GRACE: Duration = Duration::from_secs(10);

pub struct Settings {
    pub lan: Lan,
    pub rate_limits: bool,
    /// The header in which a trusted proxy gives the client's address.
    pub client_ip_header: Option<HeaderName>,
    /// How long a seat must be gone before a bot may stand in. Heartbeats and upkeep keep time by it too.
    pub absence: Duration,
}

struct App {
    tables: Tables,
    limits: Limits,
    lan: Lan,
    door: Door,
    absence: Duration,
    stopping: CancellationToken,
    /// Connections and sockets.
    tasks: TaskTracker,
}

/// Serves until `stop` resolves; then finishes the requests under way, and tells each socket to come back later.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    settings: Settings,
    stop: impl Future<Output = ()>,
) -> std::io::Result<()> {
    let Settings { lan, rate_limits, client_ip_header, absence } = settings;
    let (door, knocks) = Door::new();
    let (tables, limits) = (Tables::new(store, absence), Limits::new(rate_limits, client_ip_header));
    let (stopping, tasks) = (CancellationToken::new(), TaskTracker::new());
    let app = Arc::new(App { tables, limits, lan, door, absence, stopping, tasks });
    let outcome = tokio::select! {
        error = connections::accept(listener, knocks, &app, routes(app.clone())) => Err(error),
        () = app.tables.keep_up() => Ok(()),
        () = app.limits.keep_up() => Ok(()),
        () = stop => Ok(()),
    };
    tracing::info!("stopping");
    app.stopping.cancel();
    app.tasks.close();
    let _ = tokio::time::timeout(GRACE, app.tasks.wait()).await;
    app.tables.store().close().await;
    outcome
}

fn routes(app: Arc<App>) -> Router {
    // Only what is large is worth compressing.
    let large = Router::new()
        .route("/api/games/{game}", get(games::catalog))
        .route("/api/games/{game}/edition", get(editions::built_in))
        .route("/api/editions/read", post(editions::read))
        .route("/api/editions/check", post(editions::check))
        .route("/api/reviews", post(coach::review))
        .route("/api/replays", post(games::replay))
        .route("/api/tables/{id}/catalog", get(tables::catalog))
        .route("/api/tables/{id}/record", get(tables::record))
        .fallback(get(client::file))
        .layer(CompressionLayer::new());
    Router::new()
        .route("/api/health", get(tables::health))
        .route("/metrics", get(tables::metrics))
        .route("/api/lab", post(lab::run))
        .route("/api/lan", get(lan::look).post(lan::open))
        .route("/api/tables", post(tables::create))
        .route("/api/tables/{id}", get(tables::snapshot))
        .route("/api/tables/{id}/moves", post(tables::play))
        .route("/api/tables/{id}/undo", post(tables::undo))
        .route("/api/tables/{id}/preview", post(tables::preview))
        .route("/api/tables/{id}/hint", post(coach::hint))
        .route("/api/tables/{id}/signals", post(tables::signal))
        .route("/api/tables/{id}/seats/{n}", post(seats::take))
        .route("/api/tables/{id}/seats/{n}/bot", post(seats::bot))
        .route("/api/tables/{id}/seats/{n}/reclaim", post(seats::reclaim))
        .route("/api/tables/{id}/seats/{n}/link", post(seats::link))
        .route("/api/tables/{id}/start", post(seats::start))
        .route("/api/tables/{id}/rematch", post(seats::rematch))
        .route("/api/tables/{id}/live", get(socket::live))
        .route("/api/{*rest}", any(async || Failure::new(StatusCode::NOT_FOUND, "There is no such route.")))
        .merge(large)
        .method_not_allowed_fallback(async || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, "This route does not take that method.")
        })
        .layer(middleware::from_fn_with_state(app.clone(), around))
        .with_state(app)
}

/// What every request goes through. The log names the route and not the path, which holds a table's id.
async fn around(State(app): State<Arc<App>>, mut request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("a file", MatchedPath::as_str);
    let place = request::BodyPlace::default();
    request.extensions_mut().insert(place.clone());
    let response = match app.limits.admit(&request, route) {
        Ok(()) => next.run(request).await,
        Err(failure) => failure.into_response(),
    };
    let status = response.status().as_u16();
    app.tables.metrics().responses.get_or_create(&[("status", status)]).inc();
    tracing::debug!(%method, route, status, micros = began.elapsed().as_micros() as u64, "answered");
    guard(response)
}

/// Headers that keep the page to its own scripts and its own host, and a table's link out of other sites' logs.
fn guard(mut response: Response) -> Response {
    const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
        form-action 'self'; frame-ancestors 'none'";
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "no-referrer"),
        ("cache-control", "no-store"),
    ] {
        response.headers_mut().entry(HeaderName::from_static(name)).or_insert(HeaderValue::from_static(value));
    }
    response
}
