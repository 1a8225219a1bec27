//! A bounded pool for bots and replays, so that thinking never holds up the async threads.

use super::Refusal;
use std::sync::Arc;
use tokio::sync::Semaphore;

#[derive(Clone)]
pub struct Pool(Arc<Semaphore>);

impl Pool {
    pub(super) fn new() -> Self {
        Pool(Arc::new(Semaphore::new(std::thread::available_parallelism().map_or(2, usize::from))))
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
        // The permit goes with the work, which carries on even if its caller has hung up.
        let permit = self.0.clone().acquire_owned().await;
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        Ok(task.await?)
    }
}
