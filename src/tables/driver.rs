//! The task that makes a table's own moves, at a pace that people can follow.

use super::ledger::{Due, Hand};
use super::{Live, Refusal, Version};
use crate::bots::Bot;
use crate::engine::{MAX_SEATS, PromptKind, Seat};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, sleep, timeout_at};

/// How long a hold lasts unless it is renewed, so that a locked phone cannot stall a table.
const HOLD: Duration = Duration::from_secs(15);
/// How long people get to cut in after a last call.
const LAST_CALL: Duration = Duration::from_secs(7);
/// The pause before an answer whose being forced is a secret, in milliseconds: about what a person takes to tap.
const HUMAN_MOMENT: std::ops::Range<u64> = 1500..3500;
const RETRY: Duration = Duration::from_secs(1);

/// What the people at a table have asked of its pace.
#[derive(Clone, Copy, Default)]
pub struct Timing {
    hurried: bool,
    /// By seat.
    held_until: [Option<Instant>; MAX_SEATS],
}

impl Timing {
    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    pub fn unhurry(&mut self) {
        self.hurried = false;
    }

    pub fn hold(&mut self, seat: Seat) {
        self.set_hold(seat, Some(Instant::now() + HOLD));
    }

    pub fn release(&mut self, seat: Seat) {
        self.set_hold(seat, None);
    }

    fn set_hold(&mut self, seat: Seat, until: Option<Instant>) {
        if let Some(held) = self.held_until.get_mut(seat.index()) {
            *held = until;
        }
    }
}

/// The pause before a move.
struct Pause {
    until: Instant,
    /// The person whose lack of choice it hides. Nobody else may stretch or cut it, or they could learn from the result.
    hides: Option<Seat>,
}

impl Pause {
    fn ends(&self, timing: Timing) -> Instant {
        let (own, held) = match self.hides {
            Some(seat) => (self.until, timing.held_until[seat.index()]),
            None if timing.hurried => (Instant::now(), timing.held_until.into_iter().flatten().max()),
            None => (self.until, timing.held_until.into_iter().flatten().max()),
        };
        held.map_or(own, |held| held.max(own))
    }
}

/// Makes moves until none is due.
pub async fn run(live: Arc<Live>) {
    loop {
        let stepped = match live.next_due().await {
            Ok(None) => return,
            Ok(Some((version, due))) => step(&live, version, due).await,
            Err(refusal) => Err(refusal),
        };
        match stepped {
            Ok(()) | Err(Refusal::Stale { .. }) => {}
            Err(Refusal::Database(_) | Refusal::Busy) => sleep(RETRY).await,
            Err(refusal) => {
                tracing::error!(table = live.id.for_logs(), %refusal, "a table could not make its own move");
                return live.stop_driving();
            }
        }
    }
}

async fn step(live: &Arc<Live>, version: Version, due: Due) -> Result<(), Refusal> {
    let Due { seat, stage, bot, think } = due;
    let hand = if bot.is_some() { Hand::Bot } else { Hand::Automatic };
    let (pace, began, for_person) = (live.pace(), Instant::now(), hand == Hand::Automatic);
    let (mv, last_call) = match bot {
        Some(Bot::Expert) => live.services.experts.run(think).await?,
        Some(Bot::Strong) => live.services.strong.run(think).await?,
        _ => think(),
    };
    if !pace.is_zero() {
        let hides = (for_person && stage == PromptKind::Secret).then_some(seat);
        let length = match stage {
            _ if hides.is_some() => Duration::from_millis(rand::random_range(HUMAN_MOMENT)),
            _ if for_person => pace.min(Duration::from_millis(700)),
            _ => pace,
        };
        if !wait(live, version, Pause { until: began + length, hides }).await {
            return Ok(());
        }
        if let Some(notice) = last_call {
            live.give_last_call(version, notice);
            if !wait(live, version, Pause { until: Instant::now() + LAST_CALL, hides: None }).await {
                return Ok(());
            }
        }
    }
    live.play_due(seat, version, mv, hand).await
}

/// Waits out a pause; false if the table moves past `version` meanwhile.
async fn wait(live: &Live, version: Version, pause: Pause) -> bool {
    while let Some(timing) = live.timing(version) {
        if timeout_at(pause.ends(timing), live.stirred.notified()).await.is_err() {
            return true;
        }
    }
    false
}
