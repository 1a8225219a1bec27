//! Who sits where, and so who may make which move. Its JSON is a stored format.

use super::secrets::TokenHash;
use super::{Refusal, Token};
use crate::bots::Bot;
use crate::engine::{Mover, Seat};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seating {
    pub game: String,
    /// A bot's pause, in milliseconds.
    pub pace: u32,
    pub seats: Vec<Occupant>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Occupant {
    pub name: String,
    pub player: Player,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Person(TokenHash),
    /// By name.
    Bot(String),
}

impl Seating {
    /// The seat that a token proves.
    pub fn seat_of(&self, token: &Token) -> Result<Seat, Refusal> {
        let hash = token.hash();
        let index = self.seats.iter().position(|seat| matches!(&seat.player, Player::Person(held) if *held == hash));
        index.map(|index| Seat(index as u8)).ok_or(Refusal::WrongToken)
    }

    pub fn names(&self) -> Vec<String> {
        self.seats.iter().map(|seat| seat.name.clone()).collect()
    }

    pub fn pace(&self) -> Duration {
        Duration::from_millis(self.pace.into())
    }

    pub fn bot(&self, seat: Seat) -> Option<Bot> {
        match &self.seats.get(seat.index())?.player {
            Player::Bot(name) => name.parse().ok(),
            Player::Person(_) => None,
        }
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.seats.get(seat.index()).is_some_and(|seat| matches!(seat.player, Player::Person(_)))
    }

    /// Whether `seat` may make a legal move. People stand in for bots where the choice is the group's or a
    /// bot's set is traded; a bot acts only when it is to act, and leaves what is a person's alone.
    pub fn may(&self, seat: Seat, mover: Mover, to_act: Seat) -> bool {
        if self.is_person(seat) {
            return match mover {
                Mover::Group if !self.is_person(to_act) => true,
                Mover::Owner(owner) if !self.is_person(owner) => true,
                _ => mover.admits(seat, to_act),
            };
        }
        seat == to_act
            && match mover {
                Mover::ToAct | Mover::Anyone => true,
                Mover::Group => !Seat::all(self.seats.len() as u8).any(|seat| self.is_person(seat)),
                Mover::Owner(owner) => !self.is_person(owner),
            }
    }
}
