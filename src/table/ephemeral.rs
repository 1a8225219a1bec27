//! What goes on around a game and is never stored: presence, pointing, and the pause before the table's own move.
//!
//! A time here is a [`Duration`] since any moment that the host likes.

use crate::engine::{Fault, MAX_SEATS, Random, Seat, check_text};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::time::Duration;

/// How long a hold lasts unless it is renewed, so that a locked phone cannot stall a table.
const HOLD: Duration = Duration::from_secs(15);
/// How long people get to cut in after a last call.
const LAST_CALL: Duration = Duration::from_secs(7);

#[derive(Clone, Default)]
pub struct Ephemeral {
    /// By seat, as the host sees it.
    pub presence: ArrayVec<Presence, MAX_SEATS>,
    pub(super) points: Vec<(Seat, String)>,
    pub(super) last_call: Option<String>,
    /// When the pause ends if nobody steps in, and the seat that it hides.
    pause: (Duration, Option<Seat>),
    hurried: bool,
    /// By seat.
    held_until: [Duration; MAX_SEATS],
}

/// The wait before a move that is due.
#[derive(Clone, Debug, PartialEq)]
pub struct Pause {
    /// It is any of these lengths.
    pub millis: RangeInclusive<u32>,
    /// The person whose lack of choice it hides. Nobody else may stretch or cut it, or they could learn from the result.
    pub hides: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Presence {
    /// A bot's own seat always is, and an open seat never.
    pub connected: bool,
    /// Whether the seat's person has been gone, or has kept the table waiting, long enough for a bot to stand in.
    pub replaceable: bool,
}

/// Something that a seat tells the table outside the game.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "signal", rename_all = "kebab-case")]
pub enum Signal {
    /// Cuts a bot's pause short.
    Hurry {
        /// Leaves a last call alone, such as one that began while the signal was on its way.
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<bool>", optional))]
        keep_last_call: bool,
    },
    /// Keeps bots and automatic answers waiting for a short while, as the seat reads or thinks.
    Hold,
    Release,
    /// Points at a spot, or stops pointing.
    Point {
        spot: Option<String>,
    },
    Emote {
        id: Emote,
    },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Emote {
    Cheer,
    Laugh,
    Wow,
    Oops,
    Think,
    Thanks,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Emoted {
    pub seat: Seat,
    pub id: Emote,
}

/// Why a snapshot is sent.
#[derive(Clone, Copy)]
pub enum Occasion {
    /// For its version, with the events that led to it.
    Version,
    /// Only what is ephemeral is new, and the events have been told already.
    Ephemeral(Option<Emoted>),
}

impl Ephemeral {
    /// Acts on a signal, and says whether viewers are to be told.
    pub fn signal(&mut self, seat: Seat, signal: Signal, now: Duration) -> Result<Option<Occasion>, Fault> {
        let held_until = self.held_until.get_mut(seat.index()).ok_or_else(|| Fault::new("there is no such seat"))?;
        match signal {
            Signal::Hurry { keep_last_call } => self.hurried |= !(keep_last_call && self.last_call.is_some()),
            Signal::Hold => *held_until = now + HOLD,
            Signal::Release => *held_until = Duration::ZERO,
            Signal::Emote { id } => return Ok(Some(Occasion::Ephemeral(Some(Emoted { seat, id })))),
            Signal::Point { spot } => {
                spot.iter().try_for_each(|spot| check_text("spot", spot, 100))?;
                self.points.retain(|&(pointer, _)| pointer != seat);
                self.points.extend(spot.map(|spot| (seat, spot)));
                return Ok(Some(Occasion::Ephemeral(None)));
            }
        }
        Ok(None)
    }

    /// The spots that people are pointing at, which a bot takes to mean "leave me this one".
    pub fn wanted(&self) -> Vec<String> {
        self.points.iter().map(|(_, spot)| spot.clone()).collect()
    }

    /// Clears what a new version outdates, which is any point that no longer `stands`.
    pub(super) fn outdate(&mut self, stands: impl Fn(Seat, &str) -> bool) {
        self.points.retain(|(seat, spot)| stands(*seat, spot));
        (self.last_call, self.hurried) = (None, false);
    }

    pub fn begin_pause(&mut self, Pause { millis, hides }: &Pause, now: Duration, luck: &mut Random) {
        let length = u64::from(*millis.start()) + luck.below(millis.clone().count()) as u64;
        self.pause = (now + Duration::from_millis(length), *hides);
    }

    /// Shows the notice, and begins a pause that no earlier hurry cuts.
    pub fn give_last_call(&mut self, notice: String, now: Duration) {
        (self.last_call, self.hurried, self.pause) = (Some(notice), false, (now + LAST_CALL, None));
    }

    /// When the pause ends, as things stand. A signal can change it.
    pub fn pause_ends(&self) -> Duration {
        match self.pause {
            (until, Some(hidden)) => until.max(self.held_until[hidden.index()]),
            (until, None) => {
                self.held_until.into_iter().fold(if self.hurried { Duration::ZERO } else { until }, Ord::max)
            }
        }
    }
}
