//! The rooms that are in memory, and how to reach them.

use super::peers::News;
use crate::api::{Hello, TableRequest};
use crate::engine::Wording;
use crate::room::{Input, Reply, Snapshot, ViewerId};
use crate::server::locking::locked;
use crate::table::{Moment, Refusal, TableId, TokenHash};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use tokio::sync::{mpsc, oneshot};

pub enum Message {
    Call(Option<TokenHash>, TableRequest, Wording, oneshot::Sender<Result<Reply, Refusal>>),
    Watch(ViewerId, Hello, mpsc::Sender<Result<Snapshot, Refusal>>),
    Unwatch(ViewerId),
    /// From the server with this name.
    News(u64, News),
    /// Time to tell other servers who is here, and to forget those that have fallen silent.
    RollCall,
    /// One of the room's jobs has panicked, so the room would wait for ever.
    Broken,
    Input(Input),
}

/// Messages are boxed, since a channel allocates room for many at a time.
pub type Address = mpsc::UnboundedSender<Box<Message>>;
pub type Inbox = mpsc::UnboundedReceiver<Box<Message>>;

/// What can be learnt of a room without asking it.
#[derive(Clone, Default)]
pub struct Status {
    pub shown: Option<Arc<dyn Moment>>,
    pub is_watched: bool,
}

#[derive(Clone)]
pub struct Listing {
    pub address: Address,
    pub status: Arc<Mutex<Status>>,
}

#[derive(Default)]
pub struct Directory(Mutex<HashMap<TableId, Listing>>);

impl Directory {
    /// Sends a message to a table's room, which `open` starts if there is none. The lock keeps it from closing meanwhile.
    pub fn send(&self, id: &TableId, message: Message, open: impl FnOnce() -> Listing) {
        let mut rooms = locked(&self.0);
        let listing = match rooms.get(id).filter(|listing| !listing.address.is_closed()) {
            Some(listing) => listing,
            None => &*rooms.entry(id.clone()).insert_entry(open()).into_mut(),
        };
        let _ = listing.address.send(message.into());
    }

    /// A table that is not in memory has no use for the message.
    pub fn send_if_open(&self, id: &TableId, message: Message) {
        if let Some(listing) = locked(&self.0).get(id) {
            let _ = listing.address.send(message.into());
        }
    }

    /// Takes a room off the list, unless a message has just come for it.
    pub fn close(&self, id: &TableId, inbox: &Inbox) -> bool {
        let mut rooms = locked(&self.0);
        inbox.is_empty() && rooms.remove(id).is_some()
    }

    pub fn all(&self) -> Vec<(TableId, Status)> {
        let mut rooms = locked(&self.0);
        rooms.retain(|_, listing| !listing.address.is_closed());
        rooms.iter().map(|(id, listing)| (id.clone(), locked(&listing.status).clone())).collect()
    }
}
