//! What all of a server's tables share.

use super::pool::Pool;
use super::relay::Relay;
use crate::engine::Random;
use crate::store::Store;
use std::time::Duration;

pub struct Services {
    pub store: Store,
    pub(super) relay: Relay,
    /// For work that a request waits for. Each slower kind has a pool of its own, so that it holds up no quicker.
    pub pool: Pool,
    pub(super) strong: Pool,
    pub(super) experts: Pool,
    /// For hints and reviews.
    pub coach: Pool,
    /// How long a seat must be gone before a bot may stand in. The other periods of upkeep are parts of it.
    pub absence: Duration,
}

impl Services {
    pub(super) fn new(store: Store, absence: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(2, usize::from);
        let half = |queue| Pool::new(cores.div_ceil(2), queue);
        let (pool, strong, experts, coach) = (Pool::new(cores, 4096), half(usize::MAX), half(usize::MAX), half(64));
        Services { relay: Relay::new(&store), store, pool, strong, experts, coach, absence }
    }
}

/// Luck for one use, from the system's generator.
pub(super) fn fresh_luck() -> Random {
    Random::seeded(rand::random())
}
