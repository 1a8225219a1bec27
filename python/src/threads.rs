//! Sharing one piece of work among threads that last only as long as it does.
//!
//! A pool's threads spin between steps, which cost a fifth of a batch's CPU time in `benchmark.py`; and they are lost
//! when Python forks.

use std::sync::Mutex;
use std::thread;

/// Does `work` on each of `parts`, with a thread for each. The caller's is one of them.
pub fn share<P: Send>(parts: impl ExactSizeIterator<Item = P> + Send, work: impl Fn(P) + Sync) {
    let (others, parts) = (parts.len().saturating_sub(1), Mutex::new(parts));
    let take = || parts.lock().ok().and_then(|mut parts| parts.next());
    let work_through = || std::iter::from_fn(take).for_each(&work);
    thread::scope(|scope| {
        // A thread that cannot be started, or starts late, leaves its part to the others.
        (0..others).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work_through)));
        work_through();
    });
}

/// The number of threads to use, where 0 asks for one for each core.
pub fn count(threads: usize) -> usize {
    if threads > 0 { threads } else { thread::available_parallelism().map_or(1, usize::from) }
}
