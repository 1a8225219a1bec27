//! What servers that share a PostgreSQL database tell each other. All of it is a hint, and any of it may be lost.

use crate::api::{Signal, TableRequest};
use crate::room::{Attention, Room};
use crate::store::{Store, check_writable};
use crate::table::{Place, TableId, TokenHash, Version, to_json};
use serde::{Deserialize, Serialize};
use sqlx::postgres::{PgListener, PgPool};
use std::time::{Duration, Instant};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

const CHANNEL: &str = "storytable";
/// PostgreSQL takes 8,000 bytes in a notification. One piece of news is under 700.
const PAYLOAD: usize = 7000;
const LONGEST_SIGNAL: usize = 500;
const QUEUE: usize = 16_384;
const RETRY: Duration = Duration::from_millis(500);
/// After this long with no news the connection is checked, since a dead one is just as quiet.
const QUIET: Duration = Duration::from_secs(30);

#[derive(Serialize, Deserialize)]
pub enum News {
    Stored(Place),
    /// The sender has loaded the table, and would like to know who is there.
    Opened,
    /// All the seats that the sender's viewers watch.
    Watching(Watched),
    /// With the version of the question that was on the table.
    Called(TokenHash, Version),
    Signalled(TokenHash, Signal),
}

type Watched = Vec<(TokenHash, Attention)>;

impl News {
    /// None for a request that says nothing new: a seat that has a viewer is known to be there.
    pub fn of_call(token: TokenHash, request: &TableRequest, room: &Room) -> Option<News> {
        match request {
            // It is not yet checked, and must fit in a notification.
            TableRequest::Signal(signal) if to_json(signal).len() < LONGEST_SIGNAL => {
                Some(News::Signalled(token, signal.clone()))
            }
            _ if room.watched().iter().any(|&(watched, _)| watched == token) => None,
            _ => Some(News::Called(token, room.shown().map(|shown| shown.asked_at()).unwrap_or_default())),
        }
    }
}

/// Who watches one table: what other servers have said, and what they have been told.
#[derive(Default)]
pub struct Sightings {
    /// By server, with when it said so.
    heard: Vec<(u64, Instant, Watched)>,
    told: Watched,
    must_repeat: bool,
}

impl Sightings {
    /// This and the next give all who are watching elsewhere.
    pub fn hear(&mut self, server: u64, watched: Watched) -> Watched {
        self.heard.retain(|&(other, ..)| other != server);
        self.heard.push((server, Instant::now(), watched));
        self.elsewhere()
    }

    /// What a server says lapses unless it is repeated, since that server may have died.
    pub fn call_roll(&mut self, lapse: Duration) -> Watched {
        self.repeat();
        self.heard.retain(|(_, said, _)| said.elapsed() < lapse);
        self.elsewhere()
    }

    pub fn repeat(&mut self) {
        self.must_repeat = !self.told.is_empty();
    }

    /// Whether other servers are to be told that these are watching here.
    pub fn is_news(&mut self, watched: &[(TokenHash, Attention)]) -> bool {
        let is_news = std::mem::take(&mut self.must_repeat) || self.told != watched;
        watched.clone_into(&mut self.told);
        is_news
    }

    fn elsewhere(&self) -> Watched {
        self.heard.iter().flat_map(|(.., watched)| watched).copied().collect()
    }
}

pub struct Peers {
    /// This server, among the others.
    name: u64,
    line: Option<(PgPool, mpsc::Sender<(TableId, News)>)>,
}

impl Peers {
    pub fn new(store: &Store) -> Self {
        let name = rand::random();
        let line = store.notifications().map(|pool| {
            let (sender, queue) = mpsc::channel(QUEUE);
            tokio::spawn(send(name, pool.clone(), queue));
            (pool, sender)
        });
        Peers { name, line }
    }

    pub fn tell(&self, table: &TableId, news: News) {
        if let Some((_, sender)) = &self.line {
            let _ = sender.try_send((table.clone(), news));
        }
    }

    /// Passes on other servers' news, with the sender's name, for as long as there can be any.
    pub async fn listen(&self, hear: impl Fn(&TableId, u64, News)) {
        let Some((pool, _)) = &self.line else { return };
        loop {
            if let Err(error) = self.receive(pool, &hear).await {
                tracing::debug!(%error, "other servers cannot be heard");
            }
            sleep(RETRY).await;
        }
    }

    async fn receive(&self, pool: &PgPool, hear: &impl Fn(&TableId, u64, News)) -> sqlx::Result<()> {
        let mut listener = PgListener::connect_with(pool).await?;
        listener.listen(CHANNEL).await?;
        loop {
            let Ok(notification) = timeout(QUIET, listener.recv()).await else {
                let checked = timeout(QUIET, check_writable(&mut listener)).await;
                checked.map_err(|_| sqlx::Error::PoolTimedOut)??;
                continue;
            };
            let notification = notification?;
            let mut lines = notification.payload().lines();
            let from = lines.next().and_then(|name| name.parse().ok()).filter(|&from| from != self.name);
            let Some(from) = from else { continue };
            // A server of another release may say things that this one does not know.
            for (table, news) in lines.filter_map(|line| serde_json::from_str(line).ok()) {
                hear(&table, from, news);
            }
        }
    }
}

/// Sends whatever has queued up as one notification: the sender's name, and then a line for each piece of news.
async fn send(name: u64, pool: PgPool, mut queue: mpsc::Receiver<(TableId, News)>) {
    while let Some(first) = queue.recv().await {
        let mut payload = format!("{name}\n{}", to_json(&first));
        while payload.len() < PAYLOAD
            && let Ok(next) = queue.try_recv()
        {
            payload.push('\n');
            payload.push_str(&to_json(&next));
        }
        let notify = sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload).execute(&pool);
        if !matches!(timeout(QUIET, notify).await, Ok(Ok(_))) {
            tracing::debug!("other servers could not be told");
        }
    }
}
