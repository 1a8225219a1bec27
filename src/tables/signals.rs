//! What seats tell a table outside the game: hurrying, holding, pointing and emotes.

use super::driver::Timing;
use super::relay::News;
use super::{Live, Refusal, TokenHash, Version};
use crate::engine::{Seat, check_text};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::Instant;

/// A seat may send this many emotes at once, and then one for each pause.
const EMOTES: (u32, Duration) = (5, Duration::from_secs(2));

/// Something that a seat tells the table outside the game.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "signal", rename_all = "kebab-case")]
pub enum Signal {
    /// Cuts a bot's pause short.
    Hurry,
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

impl Live {
    pub async fn signal(self: &Arc<Self>, token: TokenHash, signal: Signal) -> Result<(), Refusal> {
        let seat = self.now().await?.moment.seating().seat_of(token)?;
        match &signal {
            Signal::Point { spot: Some(spot) } => check_text("spot", spot, 100)?,
            Signal::Emote { .. } => {
                let (now, (burst, pause)) = (Instant::now(), EMOTES);
                let until = &mut self.room().emoted_until[seat.index()];
                if *until > now + pause * (burst - 1) {
                    return Err(Refusal::TooManyEmotes);
                }
                *until = now.max(*until) + pause;
            }
            _ => {}
        }
        self.services.relay.tell(&self.id, News::Signal(seat, signal.clone()));
        self.heed(seat, signal);
        Ok(())
    }

    /// Acts on a signal that this server or another has checked.
    pub(super) fn heed(&self, seat: Seat, signal: Signal) {
        let mut room = self.room();
        match signal {
            Signal::Hurry => room.timing.hurry(),
            Signal::Hold => room.timing.hold(seat),
            Signal::Release => room.timing.release(seat),
            Signal::Emote { id } => room.tell_aside(Some(Emoted { seat, id })),
            Signal::Point { spot } => {
                let points = &mut Arc::make_mut(&mut room.aside).points;
                points.retain(|&(pointer, _)| pointer != seat);
                points.extend(spot.map(|spot| (seat, spot)));
                room.tell_aside(None);
            }
        }
        self.stirred.notify_one();
    }

    /// The holds and hurries, unless the table has moved past `version` or left memory.
    pub(super) fn timing(&self, version: Version) -> Option<Timing> {
        let room = self.room();
        (room.moment.version() == version && !room.retired).then_some(room.timing)
    }

    pub(super) fn give_last_call(&self, version: Version, notice: String) {
        let mut room = self.room();
        if room.moment.version() == version {
            room.timing.unhurry();
            Arc::make_mut(&mut room.aside).last_call = Some(notice);
            room.tell_aside(None);
        }
    }
}
