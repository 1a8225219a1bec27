//! How the seats change, and the notice that each change gives. Its JSON is a stored format.

use super::ids::{TableId, TokenHash};
use super::refusal::Refusal;
use super::seating::{Occupant, Player, Seating};
use crate::engine::{Fault, Outcome, Seat, Words, check_text, is_blank, msg, unknown};
use serde::{Deserialize, Serialize};

const MAX_NAME: usize = 40;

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
    /// Names the table that the seats move on to.
    Rematch {
        id: TableId,
    },
}

impl SeatChange {
    /// Makes the change, if the seats allow it; after a refusal they are of no use. The room settles who may ask.
    pub(super) fn apply(&self, seating: &mut Seating) -> Result<(), Refusal> {
        let notice = match self {
            SeatChange::Take { seat, token, name, character } => take(seating, *seat, *token, name, character)?,
            SeatChange::Amend { seat, name, character } => amend(seating, *seat, name, character)?,
            SeatChange::Vacate { seat } => vacate(seating, *seat)?,
            SeatChange::Bot { seat, bot } => seat_bot(seating, *seat, bot)?,
            SeatChange::Reclaim { seat } => reclaim(seating, *seat)?,
            SeatChange::Link { seat, token } => link(seating, *seat, *token)?,
            SeatChange::Start { first, .. } => start(seating, *first)?,
            SeatChange::Rematch { id } => {
                seating.rematch = Some(id.clone());
                msg!(notice_next_game)
            }
        };
        seating.announce(notice);
        if seating.first_guest.and_then(|token| seating.seat_of(token)).is_none() {
            seating.first_guest = seating.seats.iter().filter_map(Occupant::token).find(|&it| it != seating.host);
        }
        Ok(())
    }
}

fn take(
    seating: &mut Seating,
    seat: Seat,
    token: TokenHash,
    name: &Option<String>,
    character: &Option<String>,
) -> Result<Words, Refusal> {
    if !seating.occupant(seat)?.is_open() {
        return Err(Refusal::NotNow(msg!(refused_seat_taken, name = seating.name(seat)?)));
    }
    let occupant = seating.occupant_mut(seat)?;
    occupant.name = name.clone().or(occupant.name.take());
    occupant.player = Player::Person { token, stand_in: None };
    let character = character.as_ref().unwrap_or(&occupant.character).clone();
    cast(seating, seat, &character)?;

    let name = seating.given_names().nth(seat.index()).unwrap_or_default();
    let character = seating.character_name(&character);
    Ok(if name == character { msg!(notice_took_seat, name) } else { msg!(notice_took_seat_as, name, character) })
}

fn amend(seating: &mut Seating, seat: Seat, name: &Option<String>, character: &str) -> Result<Words, Refusal> {
    let before = seating.name(seat)?;
    seating.occupant_mut(seat)?.name.clone_from(name);
    cast(seating, seat, character)?;
    let after = seating.name(seat)?;
    Ok(match after == before {
        true => msg!(notice_will_play, name = after, character = seating.character_name(character)),
        false => msg!(notice_renamed, before, after),
    })
}

fn vacate(seating: &mut Seating, seat: Seat) -> Result<Words, Refusal> {
    let name = seating.name(seat)?;
    let occupant = seating.occupant_mut(seat)?;
    occupant.name = None;
    occupant.player = Player::Open;
    occupant.standing = None;
    occupant.declines.clear();
    Ok(msg!(notice_seat_open, name))
}

fn seat_bot(seating: &mut Seating, seat: Seat, bot: &str) -> Result<Words, Refusal> {
    let name = seating.name(seat)?;
    match &mut seating.occupant_mut(seat)?.player {
        player @ Player::Open => {
            *player = Player::Bot(bot.into());
            Ok(msg!(notice_bot_seated, name))
        }
        Player::Person { stand_in: stand_in @ None, .. } => {
            *stand_in = Some(bot.into());
            Ok(msg!(notice_bot_stands_in, name))
        }
        _ => Err(Refusal::NotNow(msg!(refused_bot_playing, name))),
    }
}

fn reclaim(seating: &mut Seating, seat: Seat) -> Result<Words, Refusal> {
    let name = seating.name(seat)?;
    let Player::Person { stand_in: stand_in @ Some(_), .. } = &mut seating.occupant_mut(seat)?.player else {
        return Err(Refusal::NotNow(msg!(refused_no_stand_in, name)));
    };
    *stand_in = None;
    Ok(msg!(notice_back, name))
}

fn link(seating: &mut Seating, seat: Seat, new: TokenHash) -> Result<Words, Refusal> {
    let name = seating.name(seat)?;
    let Player::Person { token, .. } = &mut seating.occupant_mut(seat)?.player else {
        return Err(Refusal::NotNow(msg!(refused_no_link)));
    };
    *token = new;
    Ok(msg!(notice_new_link, name))
}

/// Gives a seat the character `wanted`. An open seat that has it gets the old one in exchange.
fn cast(seating: &mut Seating, seat: Seat, wanted: &str) -> Result<(), Refusal> {
    let spare = seating.occupant(seat)?.character.clone();
    if wanted == spare {
        return Ok(());
    } else if !seating.characters.contains_key(wanted) {
        let known = seating.characters.keys().map(String::as_str);
        return Err(Fault::at("character", unknown("character", wanted, known)).into());
    } else if seating.from_record {
        return Err(Fault::at("character", "this table began from a record, which fixes the characters").into());
    }
    let name = seating.character_name(wanted).to_owned();
    match seating.seats.iter_mut().find(|other| other.character == wanted) {
        Some(other) if other.is_open() => other.character = spare,
        Some(_) => return Err(Refusal::NotNow(msg!(refused_character_taken, character = name))),
        None => {}
    }
    seating.occupant_mut(seat)?.character = wanted.into();
    Ok(())
}

fn start(seating: &mut Seating, first: Seat) -> Result<Words, Refusal> {
    if !seating.waiting {
        return Err(Refusal::NotNow(msg!(refused_begun)));
    }
    let open: Vec<String> = seating.open_seats().map(|seat| seating.name(seat)).collect::<Result<_, _>>()?;
    if !open.is_empty() && !seating.gathering {
        return Err(Refusal::NotNow(msg!(refused_open_seats, names = Words::list(open))));
    }
    let starter = seating.name(first).ok().filter(|_| seating.open_seats().all(|open| open != first));
    let starter = starter.ok_or_else(|| Fault::at("first", "this table has no such seat"))?;
    let notice = match (seating.from_record, first) {
        (false, _) => msg!(notice_begun, name = starter),
        (true, Seat(0)) => msg!(notice_resumed),
        (true, _) => return Err(Fault::at("first", "this table began from a record, which fixes the order").into()),
    };
    seating.seats.rotate_left(first.index());
    seating.seats.retain(|seat| !seat.is_open());
    seating.waiting = false;
    seating.gathering = false;
    Ok(notice)
}

/// A name that was typed; none if it is blank, so that the character's is used.
pub fn checked_name(name: Option<&str>) -> Result<Option<String>, Fault> {
    let name = name.map(str::trim).filter(|name| !is_blank(name));
    name.map(|name| check_text("name", name, MAX_NAME).map(|()| name.into())).transpose()
}
