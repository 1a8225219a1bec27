//! The WebSocket: after the caller's first message, a snapshot at once and one after each change.

use super::app::App;
use super::error::ApiError;
use super::host::Watch;
use super::limits::quota;
use crate::api::{Hello, TableRequest};
use crate::engine::{MAX_SEATS, Wording, from_json};
use crate::table::TableId;
use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::Response;
use governor::RateLimiter;
use serde::Deserialize;
use serde_json::{Number, json};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

const MAX_MESSAGE: usize = 4096;
/// How long the first message, or the sending of one snapshot, may take.
const PATIENCE: Duration = Duration::from_secs(20);
/// How many pings in a row may go unanswered before the caller is taken for gone.
const UNANSWERED: u32 = 3;

/// What a viewer may say after its [`Hello`].
#[derive(Deserialize)]
#[serde(untagged)]
enum Remark {
    Ping { ping: Number },
    Hidden { hidden: bool },
}

pub async fn open(app: &Arc<App>, peer: IpAddr, table: TableId, request: &Parts) -> Result<Response, ApiError> {
    app.tables.call(&table, None, TableRequest::Snapshot, Wording::English).await?;
    let upgrade = WebSocketUpgrade::from_request_parts(&mut request.clone(), &()).await;
    let upgrade = upgrade.map_err(|rejection| ApiError::new(rejection.status(), "This route is a WebSocket."))?;
    let counted = app.limits.admit_socket(app.limits.client(peer, &request.headers))?;
    let upgrade = upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE);
    let running = app.tasks.token();
    let app = app.clone();
    Ok(upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async move |mut socket| {
        let _held = (counted, running);
        app.tables.services.store.metrics().sockets.inc();
        let mut wording = Wording::English;
        let code = match app.stopping.run_until_cancelled(stream(&mut socket, &app, &table, &mut wording)).await {
            None => Some(close_code::RESTART),
            Some(Ok(())) => None,
            Some(Err(error)) => {
                let (status, body) = error.answer();
                send(&mut socket, Message::text(wording.json(&body))).await.then_some(4000 + status.as_u16())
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

/// `wording` becomes the caller's, for the error.
async fn stream(socket: &mut WebSocket, app: &App, table: &TableId, wording: &mut Wording) -> Result<(), ApiError> {
    let Some(mut hello) = hello(socket).await? else { return Ok(()) };
    *wording = Wording::new(hello.messages);
    let mut watch = app.tables.watch(table, hello.clone());
    let heartbeat = app.tables.services.absence / 6;
    let mut beats = interval_at(Instant::now() + heartbeat, heartbeat);
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let rate = RateLimiter::direct(quota(1200, 100));
    let mut unanswered = 0;
    // Nothing is answered before the first snapshot.
    let mut message = snapshot(&mut watch).await?;
    loop {
        if let Some(message) = message
            && !send(socket, message).await
        {
            return Ok(());
        }
        message = tokio::select! {
            next = snapshot(&mut watch) => next?.or_else(|| {
                watch = app.tables.watch(table, Hello { log: true, ..hello.clone() });
                None
            }),
            // Reading is also what answers the protocol's pings and notices a close.
            heard = socket.recv() => {
                let Some(Ok(heard)) = heard else { return Ok(()) };
                unanswered = 0;
                rate.check().map_err(|_| ApiError::new(StatusCode::TOO_MANY_REQUESTS, "Too many messages."))?;
                match heard.to_text().ok().and_then(|text| serde_json::from_str(text).ok()) {
                    Some(Remark::Ping { ping }) => Some(Message::text(json!({"pong": ping}).to_string())),
                    Some(Remark::Hidden { hidden }) => {
                        hello.hidden = hidden;
                        watch.hide(hidden);
                        None
                    }
                    None => None,
                }
            }
            _ = beats.tick() => {
                if unanswered == UNANSWERED {
                    return Ok(());
                }
                unanswered += 1;
                Some(Message::Ping(Bytes::new()))
            }
        };
    }
}

/// None if the viewer has fallen too far behind.
async fn snapshot(watch: &mut Watch) -> Result<Option<Message>, ApiError> {
    let text = |snapshot| Message::Text(Bytes::from_owner(snapshot).try_into().unwrap_or_default());
    Ok(watch.next().await?.map(text))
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
