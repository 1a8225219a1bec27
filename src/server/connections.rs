//! Accepting connections and serving HTTP on them, from a listener that can be widened while it runs.

use super::app::App;
use super::dispatch::{Large, respond};
use super::limits::Counted;
use axum::body::Body;
use axum::http::{Extensions, HeaderMap, Request, StatusCode, Version};
use futures_util::FutureExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::convert::Infallible;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{mpsc, oneshot};
use tower_http::compression::{Compression, DefaultPredicate, Predicate};

/// How long a connection may take over its next request's headers. Longer than proxies keep idle ones.
const IDLE: Duration = Duration::from_secs(130);
/// What the system may hold for a reader who has stopped. Left alone, it grows to megabytes.
const SEND_BUFFER: u32 = 64 * 1024;
const HEADERS: usize = 64 * 1024;

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart can have the port at once. On Windows it would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// Ends only if the port is lost.
pub async fn accept(
    mut listener: TcpListener,
    mut widenings: mpsc::Receiver<oneshot::Sender<io::Result<()>>>,
    app: &Arc<App>,
) -> io::Error {
    loop {
        tokio::select! {
            biased;
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => drop(match app.limits.admit_connection(peer.ip()) {
                    Some(counted) => app.tasks.spawn(serve(stream, peer, counted, app.clone())),
                    None => app.tasks.spawn(turn_away(stream)),
                }),
                Err(error) => {
                    // Most likely out of file descriptors, which only waiting can mend.
                    tracing::warn!(%error, "a connection could not be accepted");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            },
            Some(asker) = widenings.recv() => match widen(listener) {
                Ok((next, outcome)) => {
                    listener = next;
                    let _ = asker.send(outcome);
                }
                Err(error) => return error,
            },
        }
    }
}

/// The listener to go on with, and whether it is the wide one. The two cannot have the port at the same time.
fn widen(listener: TcpListener) -> io::Result<(TcpListener, io::Result<()>)> {
    let address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        return Ok((listener, Ok(())));
    }
    drop(listener);
    match bind((Ipv4Addr::UNSPECIFIED, address.port()).into()) {
        Ok(wide) => Ok((wide, Ok(()))),
        Err(error) => Ok((bind(address)?, Err(error))),
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, _counted: Counted, app: Arc<App>) {
    // Snapshots are small and should not wait for the last one to be acknowledged.
    let _ = stream.set_nodelay(true);
    let service = tower::service_fn(|request: Request<Incoming>| {
        let (request, body) = request.into_parts();
        respond(app.clone(), peer.ip(), request, Body::new(body)).map(Ok::<_, Infallible>)
    });
    let is_large = |_: StatusCode, _: Version, _: &HeaderMap, marks: &Extensions| marks.get::<Large>().is_some();
    let service =
        TowerToHyperService::new(Compression::new(service).compress_when(is_large.and(DefaultPredicate::new())));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(HEADERS);
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if app.stopping.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

/// Answers without reading the request, since waiting for one would keep the connection open.
async fn turn_away(stream: TcpStream) {
    const ANSWER: &str = "HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\ncontent-type: application/json\r\n\r\n\
        {\"error\":\"Your address has too many connections open.\"}";
    if stream.writable().await.is_ok() {
        let _ = stream.try_write(ANSWER.as_bytes());
    }
}
