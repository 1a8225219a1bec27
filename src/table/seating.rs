//! Who sits where, how that changes, and so who may make which move. Its JSON is a stored format.

use super::daily::Daily;
use super::ids::{TableId, TokenHash};
use super::refusal::Refusal;
use crate::bots::Bot;
use crate::engine::{Fault, Mover, Outcome, Playthrough, Seat, TableRules, check_text, listed, shown_names, unknown};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// How many notices a snapshot carries.
const NOTICES: usize = 20;
const MAX_NAME: usize = 40;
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
    #[serde(skip)]
    pub last_call: LastCall,
    #[serde(skip)]
    pub notices: Vec<String>,
    #[serde(skip)]
    pub rematch: Option<TableId>,
}

/// How far a slow game's last call has got. It is forgotten at the next move.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum LastCall {
    #[default]
    NotGiven,
    WaitsFor(Seat, String),
    Answered,
}

fn allowed() -> bool {
    true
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
    /// The kinds of prompt that the table answers for the seat, once its person has chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<Vec<String>>,
}

/// Bots go by their names.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Player {
    Open,
    Person { token: TokenHash, stand_in: Option<String> },
    Bot(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeatChange {
    Take {
        seat: Seat,
        token: TokenHash,
        name: Option<String>,
        character: Option<String>,
    },
    /// In the waiting room, corrects a seat's name and character.
    Amend {
        seat: Seat,
        name: Option<String>,
        character: String,
    },
    /// In the waiting room, opens a seat again.
    Vacate {
        seat: Seat,
    },
    /// An open seat goes to the bot for good; a person's, until they reclaim it.
    Bot {
        seat: Seat,
        bot: String,
    },
    Reclaim {
        seat: Seat,
    },
    Link {
        seat: Seat,
        token: TokenHash,
    },
    /// `deal` holds the outcomes of the deal, once the table has made it.
    Start {
        first: Seat,
        deal: Option<Vec<Outcome>>,
    },
    Rematch {
        id: TableId,
    },
    Pace {
        pace: u32,
    },
    Standing {
        seat: Seat,
        standing: Vec<String>,
    },
    LastCall {
        seat: Seat,
        notice: String,
    },
    GoAhead,
}

/// What a token proves. The default is a spectator.
#[derive(Clone, Copy, Default)]
pub struct Role {
    pub seat: Option<Seat>,
    pub host: bool,
}

impl Occupant {
    pub fn person(character: &str, token: TokenHash) -> Self {
        let player = Player::Person { token, stand_in: None };
        Occupant { name: None, character: character.into(), player, unaided: false, standing: None }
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
            characters: characters.into_iter().map(|character| (character.id, character.name)).collect(),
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
        let seat = self.all().find(|seat| self.seats[seat.index()].token() == Some(token));
        let host = token == self.host;
        if seat.is_some() || host { Ok(Role { seat, host }) } else { Err(Refusal::WrongToken) }
    }

    /// The role of a player or of the host.
    pub fn member(&self, token: Option<TokenHash>) -> Result<Role, Refusal> {
        self.role(Some(token.ok_or(Refusal::NoToken)?))
    }

    pub fn seat_of(&self, token: Option<TokenHash>) -> Result<Seat, Refusal> {
        self.member(token)?.seat.ok_or(Refusal::NoSeat)
    }

    pub fn all(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.seats.len() as u8)
    }

    pub fn occupant(&self, seat: Seat) -> Result<&Occupant, Refusal> {
        self.seats.get(seat.index()).ok_or(Refusal::NoSuchSeat)
    }

    /// By seat, the name that was given, or else the character's.
    pub fn given_names(&self) -> impl Iterator<Item = &str> {
        self.seats.iter().map(|seat| seat.name.as_deref().unwrap_or_else(|| self.character_name(&seat.character)))
    }

    /// By seat, the names that sentences and screens use, no two of which look alike.
    pub fn names(&self) -> Vec<String> {
        shown_names(self.given_names().zip(self.seats.iter().map(|seat| self.character_name(&seat.character))))
    }

    pub fn name(&self, seat: Seat) -> Result<String, Refusal> {
        self.names().into_iter().nth(seat.index()).ok_or(Refusal::NoSuchSeat)
    }

    fn character_name<'a>(&'a self, id: &'a str) -> &'a str {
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

    /// The kinds of prompt that the table answers for a seat: in a slow game all that it can, until told otherwise.
    pub fn standing(&self, seat: Seat) -> &[String] {
        self.seats[seat.index()].standing.as_deref().unwrap_or(if self.slow { &self.standing_answers } else { &[] })
    }

    /// The first person from `seat` on, who in a slow game speaks for the group.
    pub fn next_person(&self, seat: Seat) -> Option<Seat> {
        seat.round(self.seats.len() as u8).find(|&seat| self.is_person(seat))
    }

    /// The person whom a slow game's last call waits for.
    pub fn called(&self) -> Option<Seat> {
        if let LastCall::WaitsFor(seat, _) = self.last_call {
            Some(seat).filter(|&seat| self.is_person(seat))
        } else {
            None
        }
    }

    /// Whether the person at `seat` may make a legal move. People choose for a bot where the choice is the
    /// group's, and may trade its set.
    pub fn person_may(&self, seat: Seat, mover: Mover, to_act: Seat) -> bool {
        match mover {
            Mover::Group if !self.is_person(to_act) => !self.slow || self.next_person(to_act) == Some(seat),
            Mover::Owner(owner) if !self.is_person(owner) || self.called() == Some(seat) => true,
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

    /// Makes a change, if the seats allow it; after a refusal they are of no use. Who may ask for it is settled in `permissions`.
    pub fn apply(&mut self, change: &SeatChange) -> Result<(), Refusal> {
        let notice = match change {
            SeatChange::Take { seat, token, name, character } => self.take(*seat, *token, name, character)?,
            SeatChange::Amend { seat, name, character } => {
                let before = self.name(*seat)?;
                self.seats[seat.index()].name.clone_from(name);
                self.cast(*seat, character)?;
                match (self.name(*seat)?, self.character_name(character)) {
                    (name, character) if name == before => format!("{name} will play {character}."),
                    (name, _) => format!("{before} is now {name}."),
                }
            }
            SeatChange::Vacate { seat } => {
                let name = self.name(*seat)?;
                let occupant = &mut self.seats[seat.index()];
                (occupant.name, occupant.player, occupant.standing) = (None, Player::Open, None);
                format!("{name}’s seat is open again.")
            }
            SeatChange::Bot { seat, bot } => match self.player(*seat)? {
                (name, player @ Player::Open) => {
                    *player = Player::Bot(bot.clone());
                    format!("A bot will play {name}.")
                }
                (name, Player::Person { stand_in: stand_in @ None, .. }) => {
                    *stand_in = Some(bot.clone());
                    format!("A bot is playing for {name}, who can take the seat back at any time.")
                }
                (name, _) => return Err(Refusal::not_now(format!("A bot is already playing for {name}."))),
            },
            SeatChange::Reclaim { seat } => match self.player(*seat)? {
                (name, Player::Person { stand_in: stand_in @ Some(_), .. }) => {
                    *stand_in = None;
                    format!("{name} is back, and takes over from the bot.")
                }
                (name, _) => return Err(Refusal::not_now(format!("No bot is standing in for {name}."))),
            },
            SeatChange::Link { seat, token: new } => match self.player(*seat)? {
                (name, Player::Person { token, .. }) => {
                    *token = *new;
                    format!("The host made a new link for {name}. The old one no longer works.")
                }
                _ => return Err(Refusal::not_now("Only a seat that a person has taken has a link.")),
            },
            SeatChange::Start { first, .. } => self.start(*first)?,
            SeatChange::Rematch { id } => {
                self.rematch = Some(id.clone());
                "A rematch has begun.".into()
            }
            &SeatChange::Pace { pace } => {
                format!(
                    "The bots now play {}.",
                    if std::mem::replace(&mut self.pace, pace) > pace { "faster" } else { "more slowly" }
                )
            }
            // The rest are no news.
            SeatChange::Standing { seat, standing } => {
                self.seats.get_mut(seat.index()).ok_or(Refusal::NoSuchSeat)?.standing = Some(standing.clone());
                return Ok(());
            }
            SeatChange::LastCall { seat, notice } => {
                self.last_call = LastCall::WaitsFor(*seat, notice.clone());
                return Ok(());
            }
            SeatChange::GoAhead => {
                self.last_call = LastCall::Answered;
                return Ok(());
            }
        };
        self.notices.push(notice);
        self.notices.drain(..self.notices.len().saturating_sub(NOTICES));
        Ok(())
    }

    fn player(&mut self, seat: Seat) -> Result<(String, &mut Player), Refusal> {
        Ok((self.name(seat)?, &mut self.seats[seat.index()].player))
    }

    fn take(
        &mut self,
        seat: Seat,
        token: TokenHash,
        name: &Option<String>,
        character: &Option<String>,
    ) -> Result<String, Refusal> {
        let before = self.occupant(seat)?.clone();
        if !before.is_open() {
            return Err(Refusal::not_now(format!("That seat is taken: {} has it.", self.name(seat)?)));
        }
        let character = character.as_ref().unwrap_or(&before.character);
        let occupant = &mut self.seats[seat.index()];
        (occupant.name, occupant.player) = (name.clone().or(before.name), Player::Person { token, stand_in: None });
        self.cast(seat, character)?;
        Ok(match (self.given_names().nth(seat.index()).unwrap_or_default(), self.character_name(character)) {
            (name, character) if name == character => format!("{name} took a seat."),
            (name, character) => format!("{name} took a seat as {character}."),
        })
    }

    /// Gives a seat the character `wanted`. An open seat that has it gets the old one in exchange.
    fn cast(&mut self, seat: Seat, wanted: &str) -> Result<(), Refusal> {
        let spare = self.occupant(seat)?.character.clone();
        if wanted == spare {
            return Ok(());
        } else if !self.characters.contains_key(wanted) {
            let known = self.characters.keys().map(String::as_str);
            return Err(Fault::at("character", unknown("character", wanted, known)).into());
        } else if self.from_record {
            return Err(Fault::at("character", "this table began from a record, which fixes the characters").into());
        }
        let name = self.character_name(wanted).to_owned();
        match self.seats.iter_mut().find(|other| other.character == wanted) {
            Some(other) if other.is_open() => other.character = spare,
            Some(_) => return Err(Refusal::not_now(format!("{name} is taken. Choose another character."))),
            None => {}
        }
        self.seats[seat.index()].character = wanted.into();
        Ok(())
    }

    fn start(&mut self, first: Seat) -> Result<String, Refusal> {
        if !self.waiting {
            return Err(Refusal::not_now("The game has already begun."));
        }
        let open = Vec::from_iter(self.names().into_iter().zip(&self.seats).filter(|it| it.1.is_open()).map(|it| it.0));
        if !open.is_empty() {
            let names = listed(open);
            return Err(Refusal::not_now(format!("Nobody is playing {names} yet. Wait for them, or let bots play.")));
        }
        let starter = self.name(first).map_err(|_| Fault::at("first", "this table has no such seat"))?;
        let notice = match (self.from_record, first) {
            (false, _) => format!("The game has begun, and {starter} goes first."),
            (true, Seat(0)) => "The game goes on from where its record stops.".into(),
            (true, _) => return Err(Fault::at("first", "this table began from a record, which fixes the order").into()),
        };
        self.seats.rotate_left(first.index());
        self.waiting = false;
        Ok(notice)
    }
}

/// A name that was typed; none if it is blank, so that the character's is used.
pub(super) fn checked_name(name: Option<&str>) -> Result<Option<String>, Fault> {
    let name = name.map(str::trim).filter(|name| !name.is_empty());
    name.map(|name| check_text("name", name, MAX_NAME).map(|()| name.into())).transpose()
}
