//! Sharing games out among threads, with a count to watch and a way to stop.

use rayon::prelude::*;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

/// Quick games are claimed this many at a time, so that threads seldom touch what they share.
const BATCH: usize = 64;

/// How far a run has got, for another thread to watch or to stop.
#[derive(Default)]
pub struct Progress {
    played: AtomicU32,
    stopped: AtomicBool,
    /// Whether long games are given up although the run goes on.
    hurried: bool,
    watcher: Option<Box<dyn Fn(u32) -> bool + Send + Sync>>,
}

impl Progress {
    /// For a host with no other thread: `go_on` is told the count as it rises, and says whether to play more.
    pub fn watched(go_on: impl Fn(u32) -> bool + Send + Sync + 'static) -> Self {
        Progress { watcher: Some(Box::new(go_on)), ..Progress::default() }
    }

    /// For a short run that must follow a stopped one.
    pub(super) fn hurried() -> Self {
        Progress { hurried: true, ..Progress::default() }
    }

    /// Whether to go on with a long game.
    pub(super) fn is_wanted(&self) -> bool {
        if self.watcher.as_ref().is_some_and(|go_on| !go_on(self.played())) {
            self.stop();
        }
        !self.is_stopped() && !self.hurried
    }

    /// The games played so far; in a comparison, the pairs of games.
    pub fn played(&self) -> u32 {
        self.played.load(Relaxed)
    }

    /// Makes the run return soon, with the games played so far. They are the first of its range, with no gaps.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Progress::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    /// Gives each thread of the current rayon pool a worker, and has them `play` the games between them.
    /// Returns the workers, and the games that were played.
    pub(super) fn share_out<W: Send>(
        &self,
        games: Range<u32>,
        quick: bool,
        worker: impl Fn() -> W + Sync,
        play: impl Fn(&mut W, u32) + Sync,
    ) -> (Vec<W>, Range<u32>) {
        let threads = rayon::current_num_threads().min(games.len());
        let batch = if quick { (games.len() / (16 * threads.max(1))).clamp(1, BATCH) as u64 } else { 1 };
        let (next, end) = (AtomicU64::new(games.start.into()), u64::from(games.end));
        let work = |_| {
            let mut worker = worker();
            // A batch once claimed is finished: dropping the games under way would favour short ones.
            while !self.is_stopped() {
                let first = next.fetch_add(batch, Relaxed);
                if first >= end {
                    break;
                }
                let claimed = first as u32..(first + batch).min(end) as u32;
                claimed.clone().for_each(|number| play(&mut worker, number));
                self.played.fetch_add(claimed.len() as u32, Relaxed);
                // This tells the watcher, who may stop the run.
                self.is_wanted();
            }
            worker
        };
        let workers = (0..threads).into_par_iter().with_max_len(1).map(work).collect();
        (workers, games.start..next.into_inner().min(end) as u32)
    }
}
