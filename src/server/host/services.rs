//! What all of a server's rooms share.

use super::directory::Directory;
use super::peers::Peers;
use super::pool::Pools;
use crate::store::Store;
use std::time::Duration;

pub struct Services {
    pub store: Store,
    pub pools: Pools,
    /// How long a seat must be gone before a bot may stand in. The periods of upkeep are parts of it.
    pub absence: Duration,
    pub(super) peers: Peers,
    pub(super) directory: Directory,
}

impl Services {
    pub(super) fn new(store: Store, absence: Duration) -> Self {
        Services { peers: Peers::new(&store), store, pools: Pools::new(), absence, directory: Directory::default() }
    }
}
