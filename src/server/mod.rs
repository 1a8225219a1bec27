//! The HTTP server: connections, the WebSocket, limits and the embedded client.

mod app;
mod client;
mod connections;
mod dispatch;
mod error;
mod gate;
mod host;
mod lab;
mod lan;
mod limits;
mod locking;
mod network;
mod passphrase;
mod socket;
mod upload;
#[cfg(test)]
mod wire;

pub use connections::bind;
pub use network::{Lan, Sharing};
pub use passphrase::Passphrase;

use crate::store::Store;
use app::App;
use axum::http::HeaderName;
use host::Tables;
use limits::Limits;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// How long requests under way get to finish when the server stops.
const GRACE: Duration = Duration::from_secs(10);

pub struct Settings {
    pub lan: Lan,
    pub rate_limits: bool,
    pub passphrase: Option<Passphrase>,
    /// The header in which a trusted proxy gives the client's address.
    pub client_ip_header: Option<HeaderName>,
    /// How long a seat must be gone before a bot may stand in. Heartbeats and upkeep keep time by it too.
    pub absence: Duration,
}

/// Serves until `stop` resolves; then finishes the requests under way, and tells each socket to come back later.
pub async fn serve(
    listener: TcpListener,
    store: Store,
    settings: Settings,
    stop: impl Future<Output = ()>,
) -> std::io::Result<()> {
    let Settings { lan, rate_limits, passphrase, client_ip_header, absence } = settings;
    let (widen, widenings) = tokio::sync::mpsc::channel(1);
    let app = Arc::new(App {
        tables: Tables::new(store, absence),
        limits: Limits::new(rate_limits, client_ip_header),
        lan,
        passphrase,
        widen,
        stopping: CancellationToken::new(),
        tasks: TaskTracker::new(),
    });
    let outcome = tokio::select! {
        error = connections::accept(listener, widenings, &app) => Err(error),
        () = app.tables.keep_up() => Ok(()),
        () = app.limits.keep_up() => Ok(()),
        () = stop => Ok(()),
    };
    tracing::info!("stopping");
    app.stopping.cancel();
    app.tasks.close();
    let _ = tokio::time::timeout(GRACE, app.tasks.wait()).await;
    app.tables.services.store.close().await;
    outcome
}
