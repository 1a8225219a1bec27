//! The WebSocket: after the caller's first message, a snapshot at once and one after each change.

use super::app::App;
use super::error::ApiError;
use super::host::{Change, Live};
use super::limits::quota;
use super::request::Caller;
use crate::engine::{MAX_SEATS, from_json};
use crate::table::{Events, Occasion, Token, TokenHash, to_json};
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use governor::RateLimiter;
use serde::Deserialize;
use serde_json::{Number, json};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

const MAX_MESSAGE: usize = 4096;
/// How long the first message, or the sending of one snapshot, may take.
const PATIENCE: Duration = Duration::from_secs(20);
/// How many pings in a row may go unanswered before the caller is taken for gone.
const UNANSWERED: u32 = 3;

/// The first message on a socket.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hello {
    token: Option<Token>,
    /// The tokens of a shared device's other seats, which count as connected.
    #[serde(default)]
    also: Vec<Token>,
    /// Whether the first snapshot should hold every event so far.
    #[serde(default)]
    log: bool,
    /// Whether to send the snapshots in which only presence, points, an emote or a last call is new.
    #[serde(default)]
    asides: bool,
}

#[derive(Deserialize)]
struct Ping {
    ping: Number,
}

pub async fn live(
    State(app): State<Arc<App>>,
    Caller { live, .. }: Caller,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
    request: Parts,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|rejection| ApiError::new(rejection.status(), "This route is a WebSocket."))?;
    let counted = app.limits.admit_socket(&request.headers, &request.extensions)?;
    let upgrade = upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
    let running = app.tasks.token();
    Ok(upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async move |mut socket| {
        let _held = (counted, running);
        app.tables.services.store.metrics().sockets.inc();
        let code =
            match app.stopping.run_until_cancelled(stream(&mut socket, &live, app.tables.services.absence / 6)).await {
                None => Some(close_code::RESTART),
                Some(Ok(())) => None,
                Some(Err(error)) => {
                    let (status, body) = error.answer();
                    send(&mut socket, Message::text(to_json(&body))).await.then_some(4000 + status.as_u16())
                }
            };
        if let Some(code) = code
            && send(&mut socket, Message::Close(Some(CloseFrame { code, reason: "".into() }))).await
        {
            // Hanging up on unread input would reset the connection, and could lose what was just sent.
            let _ = timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = socket.recv().await {} }).await;
        }
        app.tables.services.store.metrics().sockets.dec();
    }))
}

async fn stream(socket: &mut WebSocket, live: &Arc<Live>, heartbeat: Duration) -> Result<(), ApiError> {
    let Some(hello) = hello(socket).await? else { return Ok(()) };
    let token = hello.token.as_ref().map(Token::hash);
    let now = live.now().await?;
    now.moment.seating().role(token)?;
    // One of `also` may have been cancelled, which is no reason to keep the device's other seats out.
    let seated = |&token: &TokenHash| now.moment.seating().seat_of(Some(token)).is_ok();
    let _attending = live.attend(hello.also.iter().map(Token::hash).chain(token).filter(seated).collect());

    let (first, mut changes) = live.watch(if hello.log { Events::All } else { Events::Latest }).await?;
    let mut message = snapshot(first, token)?;
    let mut beats = interval_at(Instant::now() + heartbeat, heartbeat);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (rate, mut unanswered) = (RateLimiter::direct(quota(1200, 100)), 0);
    while send(socket, message).await {
        message = loop {
            tokio::select! {
                next = changes.recv() => match next {
                    Ok(change) if matches!(change.occasion, Occasion::Ephemeral(_)) && !hello.asides => {}
                    Ok(change) => break snapshot(change, token)?,
                    Err(RecvError::Closed) => return Ok(()),
                    Err(RecvError::Lagged(_)) => {
                        let afresh;
                        (afresh, changes) = live.watch(Events::All).await?;
                        break snapshot(afresh, token)?;
                    }
                },
                // Reading is also what answers the protocol's pings and notices a close.
                heard = socket.recv() => {
                    let Some(Ok(heard)) = heard else { return Ok(()) };
                    unanswered = 0;
                    rate.check().map_err(|_| ApiError::new(StatusCode::TOO_MANY_REQUESTS, "Too many messages."))?;
                    if let Message::Text(text) = heard && let Ok(Ping { ping }) = serde_json::from_str(&text) {
                        break Message::text(json!({"pong": ping}).to_string());
                    }
                }
                _ = beats.tick() => {
                    if unanswered == UNANSWERED {
                        return Ok(());
                    }
                    unanswered += 1;
                    break Message::Ping(Bytes::new());
                }
            }
        };
    }
    Ok(())
}

/// The token is checked afresh each time: its seat moves when the game starts, and it may be cancelled.
fn snapshot(change: Arc<Change>, token: Option<TokenHash>) -> Result<Message, ApiError> {
    Ok(Message::Text(change.snapshot(token)?.try_into().unwrap_or_default()))
}

/// The first message, or none if the caller left without one.
async fn hello(socket: &mut WebSocket) -> Result<Option<Hello>, ApiError> {
    let unclear = || {
        ApiError::new(StatusCode::BAD_REQUEST, r#"The first message must be {"token": "…"}, or {} for a spectator."#)
    };
    let first = async {
        for _ in 0..100 {
            match socket.recv().await {
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(Message::Close(_)) | Err(_)) | None => break,
                Some(Ok(message)) => return Some(message.into_data()),
            }
        }
        None
    };
    let Some(bytes) = timeout(PATIENCE, first).await.map_err(|_| unclear())? else { return Ok(None) };
    let value = serde_json::from_slice(&bytes).map_err(|_| unclear())?;
    from_json(&value).ok().filter(|hello: &Hello| hello.also.len() <= MAX_SEATS).map(Some).ok_or_else(unclear)
}

/// False once the caller has gone, or has stopped reading.
async fn send(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}
