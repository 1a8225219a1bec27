//! The rules of a room and its table, with no socket, database or sleep.

mod cues;
mod daily;
mod deeds;
mod holds;
mod host;
mod last_calls;
mod moves;
mod names;
mod pauses;
mod recaps;
mod seats;
mod slow;
mod storing;
mod teammates;
mod twins;

use crate::engine::Seat;
use crate::room::*;
use crate::table::{Change, Entry, Refusal, Version, load, to_json};
use host::{Host, PEOPLE, millis, seconds, status};
use serde_json::{Value, json};
