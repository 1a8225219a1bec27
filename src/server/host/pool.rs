//! Threads for jobs, so that thinking never holds up the async ones. Each slower sort of work has a pool of its own,
//! so that it holds up no quicker.

use crate::api::{Job, Work};
use crate::server::error::ApiError;
use std::sync::Arc;
use tokio::sync::Semaphore;
use tokio::task::JoinError;

pub struct Pools {
    reading: Pool,
    strong: Pool,
    expert: Pool,
    coaching: Pool,
}

struct Pool {
    threads: Arc<Semaphore>,
    /// For the jobs of requests. A room has one of its own at most.
    queue: Semaphore,
}

impl Pools {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(2, usize::from);
        let half = cores.div_ceil(2);
        let pool = |threads, queue| Pool { threads: Semaphore::new(threads).into(), queue: Semaphore::new(queue) };
        Pools { reading: pool(cores, 4096), strong: pool(half, 64), expert: pool(half, 64), coaching: pool(half, 64) }
    }

    fn of(&self, work: Work) -> Option<&Pool> {
        match work {
            Work::Trivial => None,
            Work::Reading => Some(&self.reading),
            Work::StrongSearch => Some(&self.strong),
            Work::ExpertSearch => Some(&self.expert),
            Work::Coaching => Some(&self.coaching),
        }
    }

    /// Runs a request's job, unless too many are waiting.
    pub async fn admit<T: Send + 'static>(&self, job: Job<T>) -> Result<T, ApiError> {
        let place = self.of(job.work).map(|pool| pool.queue.try_acquire());
        let _place = place.transpose().map_err(|_| ApiError::Busy)?;
        Ok(self.run(job).await?)
    }

    pub async fn run<T: Send + 'static>(&self, job: Job<T>) -> Result<T, JoinError> {
        let Some(pool) = self.of(job.work) else { return Ok(job.run()) };
        // The permit goes with the work, which carries on even if its caller has hung up.
        let permit = pool.threads.clone().acquire_owned().await;
        let work = move || {
            let _permit = permit;
            job.run()
        };
        tokio::task::spawn_blocking(work).await
    }
}
