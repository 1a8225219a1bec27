//! The HTTP server: routes, the WebSocket, limits and the embedded client.

mod client;
mod failure;
mod games;
mod limits;
mod request;
mod socket;
mod tables;
#[cfg(test)]
mod wire;

use crate::engine::MAX_FILE_BYTES;
use crate::tables::{Store, Tables};
use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::response::Response;
use axum::routing::{any, get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use failure::Failure;
use limits::Limits;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

/// How long a table stays in memory after its last use, at least.
const IDLE: Duration = Duration::from_secs(120);

struct App {
    tables: Tables,
    limits: Option<Limits>,
}

/// Serves until `stop` resolves.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    rate_limits: bool,
    stop: impl Future<Output = ()>,
) -> std::io::Result<()> {
    let app = Arc::new(App { tables: Tables::new(store), limits: rate_limits.then(Limits::new) });
    let listener = listener.tap_io(|stream| {
        // Snapshots are small and should not wait for the last one to be acknowledged.
        let _ = stream.set_nodelay(true);
    });
    let serving = axum::serve(listener, routes(app.clone()).into_make_service_with_connect_info::<SocketAddr>());
    let outcome = tokio::select! {
        outcome = serving => outcome,
        () = stop => Ok(()),
        () = tidy(&app) => Ok(()),
    };
    app.tables.store().close().await;
    outcome
}

async fn tidy(app: &App) {
    loop {
        tokio::time::sleep(IDLE).await;
        app.tables.forget_idle();
        app.limits.iter().for_each(Limits::forget_idle);
    }
}

fn routes(app: Arc<App>) -> Router {
    // Only what is large is worth compressing.
    let large = Router::new()
        .route("/api/games/{game}", get(games::catalog))
        .route("/api/replays", post(games::replay))
        .route("/api/tables/{id}/catalog", get(tables::catalog))
        .route("/api/tables/{id}/record", get(tables::record))
        .fallback(get(client::file))
        .layer(CompressionLayer::new());
    Router::new()
        .route("/api/health", get(tables::health))
        .route("/api/tables", post(tables::create))
        .route("/api/tables/{id}", get(tables::snapshot))
        .route("/api/tables/{id}/moves", post(tables::play))
        .route("/api/tables/{id}/undo", post(tables::undo))
        .route("/api/tables/{id}/preview", post(tables::preview))
        .route("/api/tables/{id}/signals", post(tables::signal))
        .route("/api/tables/{id}/live", get(socket::live))
        .route("/api/{*rest}", any(async || Failure::new(StatusCode::NOT_FOUND, "There is no such route.")))
        .merge(large)
        .method_not_allowed_fallback(async || {
            Failure::new(StatusCode::METHOD_NOT_ALLOWED, "This route does not take that method.")
        })
        .layer(DefaultBodyLimit::max(MAX_FILE_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), limits::enforce))
        .layer(middleware::map_response(guard))
        .with_state(app)
}

/// Headers that keep the page to its own scripts and its own host, and a table's link out of other sites' logs.
async fn guard(mut response: Response) -> Response {
    const POLICY: &str =
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'";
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
