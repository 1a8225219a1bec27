//! A table of people who move at random, each with a socket, through the public routes alone.

use super::Outcome;
use futures_util::{SinkExt, StreamExt, future::try_join_all};
use http_body_util::BodyExt;
use hyper::body::Bytes;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper_util::rt::TokioIo;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// One kept-alive connection.
pub struct Http {
    address: SocketAddr,
    sender: SendRequest<String>,
}

async fn connect(address: SocketAddr) -> Outcome<TcpStream> {
    let stream = TcpStream::connect(address).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

impl Http {
    pub async fn open(address: SocketAddr) -> Outcome<Http> {
        let (sender, connection) = handshake(TokioIo::new(connect(address).await?)).await?;
        tokio::spawn(connection);
        Ok(Http { address, sender })
    }

    /// A POST if there is a body. Any answer but a success is an error.
    pub async fn send(&mut self, path: &str, token: Option<&str>, body: Option<Value>) -> Outcome<Bytes> {
        let mut request = hyper::Request::builder().method(if body.is_some() { "POST" } else { "GET" }).uri(path);
        request = request.header("host", self.address.to_string()).header("storytable-words", "messages");
        if let Some(token) = token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        self.sender.ready().await?;
        let response = self.sender.send_request(request.body(body.map_or_else(String::new, |body| body.to_string()))?);
        let (head, body) = response.await?.into_parts();
        let body = body.collect().await?.to_bytes();
        if !head.status.is_success() {
            return Err(format!("{path} answered {}: {}", head.status, String::from_utf8_lossy(&body)).into());
        }
        Ok(body)
    }

    pub async fn create(&mut self, cast: Cast) -> Outcome<Created> {
        let seats: Vec<Value> = cast.characters.iter().map(|who| json!({"character": who, "player": "here"})).collect();
        let plan = json!({"game": cast.game, "seats": seats, "pace": 0});
        Ok(serde_json::from_slice(&self.send("/api/tables", None, Some(plan)).await?)?)
    }
}

/// A game and its players.
#[derive(Clone, Copy)]
pub struct Cast {
    pub game: &'static str,
    pub characters: &'static [&'static str],
}

#[derive(Deserialize)]
pub struct Created {
    pub id: String,
    tokens: Vec<String>,
}

#[derive(Deserialize)]
struct Snapshot {
    version: usize,
    to_act: Option<usize>,
    legal: Vec<String>,
    winners: Option<IgnoredAny>,
    prompt: Prompt,
}

#[derive(Deserialize)]
struct Prompt {
    kind: String,
}

struct Seat {
    socket: WebSocketStream<TcpStream>,
    latest: Snapshot,
}

impl Seat {
    async fn join(address: SocketAddr, id: &str, token: &str) -> Outcome<Seat> {
        let (url, config) =
            (format!("ws://{address}/api/tables/{id}/live"), WebSocketConfig::default().read_buffer_size(8192));
        let (mut socket, _) = client_async_with_config(url, connect(address).await?, Some(config)).await?;
        socket.send(Message::text(json!({"token": token, "messages": true}).to_string())).await?;
        Ok(Seat { latest: next(&mut socket).await?, socket })
    }

    async fn reach(&mut self, version: usize) -> Outcome {
        while self.latest.version < version {
            self.latest = next(&mut self.socket).await?;
        }
        Ok(())
    }
}

async fn next(socket: &mut WebSocketStream<TcpStream>) -> Outcome<Snapshot> {
    loop {
        if let Message::Text(text) = socket.next().await.ok_or("the socket closed")?? {
            return Ok(serde_json::from_str(&text)?);
        }
    }
}

pub struct Table {
    pub created: Created,
    seats: Vec<Seat>,
    /// Each acknowledged move, with the version that it made.
    pub acknowledged: Vec<(usize, String)>,
}

impl Table {
    pub async fn deal(http: &mut Http, cast: Cast) -> Outcome<Table> {
        let created = http.create(cast).await?;
        let seats =
            try_join_all(created.tokens.iter().map(|token| Seat::join(http.address, &created.id, token))).await?;
        Ok(Table { created, seats, acknowledged: Vec::new() })
    }

    /// Makes one move, and gives the time until it was acknowledged and every seat had it; none once the game is over.
    pub async fn play(&mut self, http: &mut Http) -> Outcome<Option<Duration>> {
        let (seat, version, notation) = loop {
            self.reach(self.seats.iter().map(|seat| seat.latest.version).max().unwrap_or(0)).await?;
            let Some(seat) = self.seats[0].latest.to_act.filter(|_| self.seats[0].latest.winners.is_none()) else {
                return Ok(None);
            };
            let Snapshot { version, legal, prompt, .. } = &self.seats[seat].latest;
            // The table answers a prompt with one answer itself. Those moves cost it time, and are not counted.
            if legal.len() == 1 && !matches!(prompt.kind.as_str(), "action" | "play") {
                self.reach(version + 1).await?;
                continue;
            }
            break (seat, *version, legal.choose(&mut rand::rng()).ok_or("there is no legal move")?.clone());
        };
        let (path, began) = (format!("/api/tables/{}/moves", self.created.id), Instant::now());
        http.send(&path, Some(&self.created.tokens[seat]), Some(json!({"version": version, "move": notation}))).await?;
        self.acknowledged.push((version + 1, notation));
        self.reach(version + 1).await?;
        Ok(Some(began.elapsed()))
    }

    async fn reach(&mut self, version: usize) -> Outcome {
        try_join_all(self.seats.iter_mut().map(|seat| seat.reach(version))).await.map(drop)
    }
}
