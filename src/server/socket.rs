//! The WebSocket: after the caller's first message, a snapshot at once and one after each change.

use super::Failure;
use super::request::Visitor;
use crate::engine::from_json;
use crate::tables::{Live, Token};
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use serde::Deserialize;
use serde_json::json;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::timeout;

const MAX_MESSAGE: usize = 4096;
/// How long the first message, or the sending of one snapshot, may take.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
struct Hello {
    token: Option<Token>,
    /// Whether the first snapshot should hold every event so far.
    #[serde(default)]
    log: bool,
}

pub async fn live(
    Visitor(live, _): Visitor,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let upgrade = upgrade.map_err(|rejection| Failure::new(rejection.status(), "This route is a WebSocket."))?;
    let upgrade = upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE).read_buffer_size(MAX_MESSAGE);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        if let Err(Failure { status, message }) = stream(&mut socket, &live).await {
            let close = CloseFrame { code: 4000 + status.as_u16(), reason: "".into() };
            if send(&mut socket, json!({"error": message}).to_string()).await {
                let _ = timeout(PATIENCE, socket.send(Message::Close(Some(close)))).await;
            }
        }
    }))
}

async fn stream(socket: &mut WebSocket, live: &Arc<Live>) -> Result<(), Failure> {
    let Some(hello) = hello(socket).await? else { return Ok(()) };
    let seat = live.viewer(hello.token.as_ref())?;
    let (mut change, mut changes) = live.watch(hello.log).await?;
    while send(socket, change.snapshot(seat)).await {
        change = loop {
            tokio::select! {
                next = changes.recv() => match next {
                    Ok(change) => break change,
                    Err(RecvError::Closed) => return Ok(()),
                    Err(RecvError::Lagged(_)) => {
                        let afresh;
                        (afresh, changes) = live.watch(true).await?;
                        break afresh;
                    }
                },
                // Reading is what answers pings and notices a close.
                message = socket.recv() => if !matches!(message, Some(Ok(_))) {
                    return Ok(());
                },
            }
        };
    }
    Ok(())
}

/// The first message, or none if the caller left without one.
async fn hello(socket: &mut WebSocket) -> Result<Option<Hello>, Failure> {
    let unclear =
        || Failure::new(StatusCode::BAD_REQUEST, r#"The first message must be {"token": "…"}, or {} for a spectator."#);
    let first = async {
        loop {
            match socket.recv().await {
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => {}
                Some(Ok(Message::Close(_)) | Err(_)) | None => return None,
                Some(Ok(message)) => return Some(message.into_data()),
            }
        }
    };
    let Some(bytes) = timeout(PATIENCE, first).await.map_err(|_| unclear())? else { return Ok(None) };
    let value = serde_json::from_slice(&bytes).map_err(|_| unclear())?;
    from_json(&value).map(Some).map_err(|_| unclear())
}

/// False once the caller has gone, or has stopped reading.
async fn send(socket: &mut WebSocket, text: String) -> bool {
    matches!(timeout(PATIENCE, socket.send(Message::Text(text.into()))).await, Ok(Ok(())))
}
