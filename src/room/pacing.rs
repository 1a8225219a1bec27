//! When the table does what is due: soon enough to follow, and never at a time that tells what someone holds.
//!
//! A pause belongs to the question that it covers. No setting, signal or other seat's change begins it again.

use crate::engine::{MAX_SEATS, Seat};
use crate::table::{Due, Duty, LastCall, Seating};
use rand::{Rng, RngExt};
use std::mem::{Discriminant, discriminant};
use std::ops::RangeInclusive;
use std::time::Duration;

/// The pause before an answer that would give a secret away, in milliseconds: about what a person takes to tap.
const HUMAN_MOMENT: RangeInclusive<u64> = 1500..=3500;
/// The longest pause before any other answer that is given for a person.
const GLANCE: Duration = Duration::from_millis(700);
/// How long people get to cut in after a last call.
const LAST_CALL: Duration = Duration::from_secs(7);
/// How long a hold lasts unless it is renewed, so that a locked phone cannot stall a table.
const HOLD: Duration = Duration::from_secs(15);
/// How long renewing can make one last, and a cue waits: where other people are kept waiting, and where only bots are.
const LONGEST_HOLD: Duration = Duration::from_secs(30);
const LONGEST_HOLD_ALONE: Duration = Duration::from_secs(300);

#[derive(Default)]
pub(super) struct Pacing {
    /// This question's own, drawn whether or not it will be needed.
    human_moment: Duration,
    pause: Option<Pause>,
    /// By seat.
    holds: [Hold; MAX_SEATS],
}

struct Pause {
    duty: Discriminant<Duty>,
    began: Duration,
    is_hurried: bool,
}

#[derive(Clone, Copy, Default)]
struct Hold {
    since: Duration,
    until: Duration,
}

/// Whether the table may do this by itself. `is_there` is whether the seat's person could have done it.
///
/// An answer that came while they were away could only be the table's, and so would show that they had no choice.
/// Where an answer takes hours, no pause could pass for a person's. A pace of 0 keeps no such secrets.
pub(super) fn may_do(due: &Due, seating: &Seating, is_there: bool) -> bool {
    let hides_having_no_choice = due.is_secret && matches!(due.duty, Duty::OnlyAnswer(_));
    !hides_having_no_choice || !seating.slow && (is_there || seating.pace == 0)
}

fn longest_hold(seating: &Seating) -> Duration {
    if seating.people().count() > 1 { LONGEST_HOLD } else { LONGEST_HOLD_ALONE }
}

impl Pacing {
    pub fn note_question(&mut self, luck: &mut impl Rng) {
        self.human_moment = Duration::from_millis(luck.random_range(HUMAN_MOMENT));
        self.pause = None;
    }

    /// Begins the pause before what the table is to do, unless it is under way.
    pub fn cover(&mut self, due: Option<&Due>, now: Duration) {
        let duty = due.map(|due| discriminant(&due.duty));
        if duty != self.pause.as_ref().map(|pause| pause.duty) {
            self.pause = duty.map(|duty| Pause { duty, began: now, is_hurried: false });
        }
    }

    pub fn hurry(&mut self) {
        if let Some(pause) = &mut self.pause {
            pause.is_hurried = true;
        }
    }

    pub fn hold(&mut self, seat: Seat, now: Duration) {
        let hold = &mut self.holds[seat.index()];
        let is_renewed = now < hold.until;
        *hold = Hold { since: if is_renewed { hold.since } else { now }, until: now + HOLD };
    }

    pub fn release(&mut self, seat: Seat) {
        self.holds[seat.index()] = Hold::default();
    }

    /// When a bot that has left its move to the people who are watching makes it after all. Nothing hurries this.
    pub fn cue_ends(&self, seating: &Seating) -> Option<Duration> {
        Some(self.pause.as_ref()?.began + longest_hold(seating))
    }

    /// When the pause that [covers](Pacing::cover) `due` ends, as things stand.
    pub fn ends(&self, due: &Due, seating: &Seating) -> Option<Duration> {
        let Pause { began, is_hurried, .. } = *self.pause.as_ref()?;
        let pace = Duration::from_millis(seating.pace.into());
        if pace.is_zero() {
            return Some(began);
        }
        let longest_hold = longest_hold(seating);
        let held = |seat: Seat| {
            let Hold { since, until } = self.holds[seat.index()];
            until.min(since + longest_hold)
        };
        let length = match due.duty {
            // Only its own seat can stretch these, and nobody can cut them, or a rival could learn from the result.
            // An only answer waits for as long as the table would have, had there been a choice.
            Duty::OnlyAnswer(_) if due.is_secret => {
                return Some(self.holds[due.seat.index()].until.max(began + self.human_moment));
            }
            Duty::StandingAnswer(_) if due.is_secret => return Some(held(due.seat).max(began + self.human_moment)),
            // A bot thinks only when it has a choice, so its thinking must not show.
            Duty::BotMove(_) if due.is_secret && is_hurried => pace.min(GLANCE),
            _ if is_hurried => Duration::ZERO,
            Duty::BotMove(_) if seating.last_call == LastCall::Answered => Duration::ZERO,
            Duty::BotMove(_) => pace,
            Duty::OnlyAnswer(_) | Duty::StandingAnswer(_) => pace.min(GLANCE),
            Duty::GoAhead => LAST_CALL,
        };
        let unheld = began + length;
        Some(seating.people().map(held).fold(unheld, Ord::max).min(unheld + longest_hold))
    }
}
