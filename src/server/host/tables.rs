//! Every table: the way to its room, and the upkeep that the server does for them unasked.

use super::directory::Message;
use super::driver::Driver;
use super::services::Services;
use crate::api::{self, Hello, TableRequest};
use crate::engine::Wording;
use crate::room::{Input, Reply, Snapshot, ViewerId};
use crate::server::error::ApiError;
use crate::store::Store;
use crate::table::{Created, NewTable, Refusal, TableId, TokenHash};
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;

/// How many changes a slow reader may fall behind before it has to begin afresh.
const BACKLOG: usize = 64;

pub struct Tables {
    pub services: Arc<Services>,
}

/// A viewer's place in a room, until it is dropped.
pub struct Watch {
    services: Arc<Services>,
    table: TableId,
    viewer: ViewerId,
    snapshots: mpsc::Receiver<Result<Snapshot, Refusal>>,
}

impl Watch {
    /// None if the viewer has fallen too far behind.
    pub async fn next(&mut self) -> Result<Option<Snapshot>, ApiError> {
        let snapshot = self.snapshots.recv().await.ok_or(ApiError::Interrupted)??;
        Ok(Some(snapshot).filter(|_| !self.snapshots.is_closed() || self.snapshots.is_empty()))
    }

    pub fn hide(&self, is_hidden: bool) {
        self.services.directory.send_if_open(&self.table, Message::Input(Input::Hidden(self.viewer, is_hidden)));
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.services.directory.send_if_open(&self.table, Message::Unwatch(self.viewer));
    }
}

impl Tables {
    pub fn new(store: Store, absence: Duration) -> Self {
        Tables { services: Arc::new(Services::new(store, absence)) }
    }

    /// Validates a plan, deals, and stores the table.
    pub async fn create(&self, plan: NewTable) -> Result<Created, ApiError> {
        let (created, opening) = self.services.pools.admit(api::opening(plan)).await??;
        self.services.store.create(&created.id, &opening).await?;
        // Loading it sets its bots going.
        self.call(&created.id, None, TableRequest::Snapshot, Wording::English).await?;
        Ok(created)
    }

    /// The room sees a call through even if its caller hangs up.
    pub async fn call(
        &self,
        id: &TableId,
        token: Option<TokenHash>,
        request: TableRequest,
        wording: Wording,
    ) -> Result<Reply, ApiError> {
        let (caller, reply) = oneshot::channel();
        self.send(id, Message::Call(token, request, wording, caller));
        Ok(reply.await.map_err(|_| ApiError::Interrupted)??)
    }

    pub fn watch(&self, id: &TableId, hello: Hello) -> Watch {
        let viewer = ViewerId(rand::random());
        let (sender, snapshots) = mpsc::channel(BACKLOG);
        self.send(id, Message::Watch(viewer, hello, sender));
        Watch { services: self.services.clone(), table: id.clone(), viewer, snapshots }
    }

    fn send(&self, id: &TableId, message: Message) {
        self.services.directory.send(id, message, || Driver::start(id.clone(), self.services.clone()));
    }

    /// Whether a token is a seat's at any table in memory.
    pub fn seats_in_memory(&self, token: TokenHash) -> bool {
        let mut shown = self.services.directory.all().into_iter().filter_map(|(_, status)| status.shown);
        shown.any(|moment| moment.seating().seat_of(token).is_some())
    }

    /// Whether it is a seat's at any table at all.
    pub async fn seats(&self, token: TokenHash) -> Result<bool, ApiError> {
        let Some(id) = self.services.store.table_of(token).await? else { return Ok(false) };
        let reply = self.call(&id, Some(token), TableRequest::Snapshot, Wording::English).await;
        Ok(matches!(reply, Ok(Reply::Snapshot(snapshot)) if snapshot.role.seat.is_some()))
    }

    /// How many tables are in memory.
    pub fn count(&self) -> usize {
        self.services.directory.all().iter().filter(|(_, status)| status.shown.is_some()).count()
    }

    /// Keeps the rooms in step with other servers. It never ends.
    pub async fn keep_up(&self) {
        let Services { peers, directory, store, absence, .. } = &*self.services;
        tokio::join!(
            peers.listen(|id, from, news| directory.send_if_open(id, Message::News(from, news))),
            async {
                while store.is_shared() {
                    sleep(*absence / 6).await;
                    directory.all().iter().for_each(|(id, _)| directory.send_if_open(id, Message::RollCall));
                }
            },
            async {
                loop {
                    sleep(*absence / 12).await;
                    self.poll().await;
                }
            },
        );
    }

    /// The backstop for news that was lost.
    async fn poll(&self) {
        let Services { directory, store, .. } = &*self.services;
        let watched = directory.all().into_iter().filter(|(_, status)| status.is_watched);
        let known = Vec::from_iter(watched.filter_map(|(id, status)| Some((id, status.shown?.place()))));
        match store.ahead_of(&known).await {
            Ok(ahead) => ahead.iter().for_each(|id| directory.send_if_open(id, Message::Input(Input::Outdated))),
            Err(error) => tracing::debug!(%error, "the database could not be polled"),
        }
    }
}
