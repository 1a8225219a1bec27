//! Who sits where, and so who may make which move. Its JSON is a stored format.

use super::daily::Daily;
use super::ids::{TableId, TokenHash};
use super::last_call::LastCall;
use super::refusal::Refusal;
use crate::bots::Bot;
use crate::engine::{Character, Fault, Mover, Playthrough, Seat, TableRules, Words, is_blank, shown_names};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// How many notices a snapshot carries.
const NOTICES: usize = 20;
pub(super) const MAX_PACE: u32 = 600_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seating {
    pub game: String,
    /// A bot's pause, in milliseconds.
    pub pace: u32,
    #[serde(default = "allowed")]
    pub hints: bool,
    /// Whether play began from a record, which fixes the characters and their order.
    pub from_record: bool,
    pub host: TokenHash,
    pub waiting: bool,
    /// Whether it is a waiting room in which whoever comes plays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gathering: bool,
    /// The guest who took a seat first, of those who have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_guest: Option<TokenHash>,
    pub seats: Vec<Occupant>,
    /// The names of the edition's characters, by id.
    pub characters: IndexMap<String, String>,
    /// Whether it is a game over days.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slow: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    /// The kinds of prompt for which the game has a standing answer.
    #[serde(skip)]
    pub standing_answers: Vec<String>,
    /// How often the edition has been changed.
    #[serde(skip)]
    pub edition_changes: u32,
    #[serde(skip)]
    pub last_call: LastCall,
    #[serde(skip)]
    pub notices: Vec<Words>,
    #[serde(skip)]
    pub rematch: Option<TableId>,
}

fn allowed() -> bool {
    true
}

pub(super) fn names_of(characters: Vec<Character>) -> IndexMap<String, String> {
    characters.into_iter().map(|character| (character.id, character.name)).collect()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Occupant {
    /// With none, the character's is used.
    pub name: Option<String>,
    pub character: String,
    pub player: Player,
    /// Whether the seat goes without hints, at a table that has them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unaided: bool,
    /// The kinds of prompt that the table accepts for the seat, once its person has chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<Vec<String>>,
    /// Those that it turns down.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub declines: Vec<String>,
}

/// Bots go by their names.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Open,
    Person { token: TokenHash, stand_in: Option<String> },
    Bot(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Presence {
    /// A bot's own seat always is, and an open seat never.
    pub connected: bool,
    /// Whether the seat's person has been gone, or has kept the table waiting, long enough for a bot to stand in.
    pub replaceable: bool,
}

/// What a token proves. The default is a spectator.
#[derive(Clone, Copy, Default)]
pub struct Role {
    pub seat: Option<Seat>,
    pub host: bool,
}

impl Role {
    /// The seat, where one is needed.
    pub fn seated(self) -> Result<Seat, Refusal> {
        self.seat.ok_or(if self.host { Refusal::NoSeat } else { Refusal::NoToken })
    }
}

impl Occupant {
    pub fn new(character: &str, player: Player) -> Self {
        let character = character.into();
        Occupant { name: None, character, player, unaided: false, standing: None, declines: Vec::new() }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.player, Player::Open)
    }

    pub fn token(&self) -> Option<TokenHash> {
        if let Player::Person { token, .. } = self.player { Some(token) } else { None }
    }

    /// Who a record says played the seat. It stays a person's while a bot stands in.
    pub fn in_record(&self) -> &str {
        if let Player::Bot(bot) = &self.player { bot } else { crate::engine::PERSON }
    }

    /// The bot that plays the seat now.
    pub fn bot(&self) -> Option<&str> {
        match &self.player {
            Player::Bot(bot) => Some(bot),
            Player::Person { stand_in, .. } => stand_in.as_deref(),
            Player::Open => None,
        }
    }
}

impl Seating {
    /// The seats of a game that has been dealt, with a second's pause for bots, and hints allowed.
    pub fn new<G: TableRules>(game: &Playthrough<G>, seats: Vec<Occupant>, host: TokenHash) -> Result<Self, Fault> {
        let characters = G::catalog(&game.setup().edition::<G>()?)?.characters;
        Ok(Seating {
            game: G::ID.into(),
            pace: 1000,
            hints: true,
            from_record: false,
            host,
            waiting: seats.iter().any(Occupant::is_open),
            seats,
            gathering: false,
            first_guest: None,
            characters: names_of(characters),
            edition_changes: 0,
            slow: false,
            daily: None,
            standing_answers: Vec::new(),
            last_call: LastCall::NotGiven,
            notices: Vec::new(),
            rematch: None,
        })
    }

    pub fn role(&self, token: Option<TokenHash>) -> Result<Role, Refusal> {
        let Some(token) = token else { return Ok(Role::default()) };
        let seat = self.seat_of(token);
        let host = token == self.host;
        if seat.is_some() || host { Ok(Role { seat, host }) } else { Err(Refusal::WrongToken) }
    }

    /// The seat that has the host's controls in a waiting room. A gathering's host shares them with the first guest if
    /// it has no seat, as a television has not; and whoever has gone leaves them to the next person.
    pub fn in_charge(&self, presence: &[Presence]) -> Option<Seat> {
        let guests = self.first_guest.into_iter().chain(self.seats.iter().filter_map(Occupant::token));
        let in_turn = std::iter::once(self.host).chain(guests.filter(|_| self.gathering));
        let has_gone = |it: &Presence| it.replaceable || (self.slow && !it.connected);
        let seats = in_turn.filter_map(|token| self.seat_of(token));
        seats.min_by_key(|seat| presence.get(seat.index()).is_some_and(has_gone))
    }

    pub fn has_controls(&self, role: Role, presence: &[Presence]) -> bool {
        role.host || (role.seat.is_some() && role.seat == self.in_charge(presence))
    }

    pub fn seat_of(&self, token: TokenHash) -> Option<Seat> {
        self.all().find(|seat| self.seats[seat.index()].token() == Some(token))
    }

    pub fn all(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.seats.len() as u8)
    }

    pub fn occupant(&self, seat: Seat) -> Result<&Occupant, Refusal> {
        self.seats.get(seat.index()).ok_or(Refusal::NoSuchSeat)
    }

    pub(super) fn occupant_mut(&mut self, seat: Seat) -> Result<&mut Occupant, Refusal> {
        self.seats.get_mut(seat.index()).ok_or(Refusal::NoSuchSeat)
    }

    pub fn open_seats(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|seat| self.seats[seat.index()].is_open())
    }

    /// By seat, the name that was given, or else the character's.
    pub fn given_names(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().map(|seat| match &seat.name {
            // A stored table can hold a name that cannot be seen.
            Some(name) if !is_blank(name) => name,
            _ => self.character_name(&seat.character),
        })
    }

    /// By seat, the names that sentences and screens use, no two of which look alike.
    pub fn names(&self) -> Vec<String> {
        shown_names(self.given_names().zip(self.seats.iter().map(|seat| self.character_name(&seat.character))))
    }

    pub fn name(&self, seat: Seat) -> Result<String, Refusal> {
        self.names().into_iter().nth(seat.index()).ok_or(Refusal::NoSuchSeat)
    }

    pub(super) fn character_name<'a>(&'a self, id: &'a str) -> &'a str {
        self.characters.get(id).map_or(id, String::as_str)
    }

    pub fn bot(&self, seat: Seat) -> Option<Bot> {
        self.seats.get(seat.index())?.bot()?.parse().ok()
    }

    /// Whether a person plays the seat now.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.seats.get(seat.index()).is_some_and(|seat| seat.bot().is_none())
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.is_person(seat))
    }

    pub fn is_stood_in_for(&self, seat: Seat) -> bool {
        self.seats.get(seat.index()).is_some_and(|seat| seat.token().is_some() && seat.bot().is_some())
    }

    /// Whether a seat, or with none anybody, may ask for hints.
    pub fn has_hints(&self, seat: Option<Seat>) -> bool {
        self.hints && seat.is_none_or(|seat| !self.seats[seat.index()].unaided)
    }

    /// The kinds of prompt that the table accepts for a seat: in a slow game all that it can, until told otherwise.
    pub fn standing(&self, seat: Seat) -> &[String] {
        self.seats[seat.index()].standing.as_deref().unwrap_or(if self.slow { &self.standing_answers } else { &[] })
    }

    pub fn declines(&self, seat: Seat) -> &[String] {
        &self.seats[seat.index()].declines
    }

    /// The first person from `seat` on, who in a slow game speaks for the group.
    pub fn next_person(&self, seat: Seat) -> Option<Seat> {
        seat.round(self.seats.len() as u8).find(|&seat| self.is_person(seat))
    }

    /// Whether the person at `seat` may make a legal move. People choose for a bot where the choice is the
    /// group's, and may trade its set.
    pub fn person_may(&self, seat: Seat, mover: Mover, to_act: Seat) -> bool {
        match mover {
            Mover::Group if !self.is_person(to_act) => !self.slow || self.next_person(to_act) == Some(seat),
            Mover::Owner(owner) if !self.is_person(owner) || self.last_call.awaited() == Some(seat) => true,
            _ => mover.admits(seat, to_act),
        }
    }

    /// Whether a bot that is to act may make a legal move. It leaves what is a person's alone.
    pub fn bot_may(&self, mover: Mover) -> bool {
        match mover {
            Mover::ToAct | Mover::Anyone => true,
            Mover::Group => self.people().next().is_none(),
            Mover::Owner(owner) => !self.is_person(owner),
        }
    }

    pub(super) fn announce(&mut self, notice: Words) {
        self.notices.push(notice);
        self.notices.drain(..self.notices.len().saturating_sub(NOTICES));
    }
}
