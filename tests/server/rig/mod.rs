//! What the tests are built from: servers, databases, clients and positions.

mod database;
mod positions;
mod server;
mod socket;
mod table;

pub use database::{Database, Postgres};
pub use positions::{oz, oz_with_sets, town};
pub use server::{Answer, Server, run};
pub use socket::Socket;
pub use table::{Table, plan};

use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);
/// Shortens the minute of absence, and with it every period of upkeep.
pub const BRIEF_ABSENCE: (&str, &str) = ("STORYTABLE_ABSENCE_MS", "1500");
/// A pace at which no bot moves unless it is hurried.
pub const STILL: u32 = 600_000;

/// Asks until there is an answer.
#[track_caller]
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(15));
    }
}

/// Runs `count` things at the same time.
pub fn together<T: Send>(count: usize, each: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (each, start) = (&each, &std::sync::Barrier::new(count));
    std::thread::scope(|scope| {
        let run = |index| {
            scope.spawn(move || {
                start.wait();
                each(index)
            })
        };
        let threads: Vec<_> = (0..count).map(run).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
