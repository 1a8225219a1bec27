//! A bounded pool for bots and replays, so that thinking never holds up the async threads.

use crate::server::error::ApiError;
use std::sync::Arc;
use tokio::sync::Semaphore;

pub struct Pool {
    threads: Arc<Semaphore>,
    queue: Semaphore,
}

impl Pool {
    /// Work is refused while `queue` others are waiting for one of the `threads`.
    pub(super) fn new(threads: usize, queue: usize) -> Self {
        Pool { threads: Arc::new(Semaphore::new(threads)), queue: Semaphore::new(queue.min(Semaphore::MAX_PERMITS)) }
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, ApiError> {
        let place = self.queue.try_acquire().map_err(|_| ApiError::Busy)?;
        // The permit goes with the work, which carries on even if its caller has hung up.
        let permit = self.threads.clone().acquire_owned().await;
        drop(place);
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        Ok(task.await?)
    }
}
