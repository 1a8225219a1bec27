//! Who may make which seat change, beyond what its route asks. Each gives none if it has been made already.

use crate::api::{Access, ChosenBot, Guest, Identity, Start};
use crate::bots::Bot;
use crate::engine::{Fault, Seat, msg};
use crate::table::{Occupant, Presence, Refusal, Role, SeatChange, Seating, Token, TokenHash, checked_name};

type Asked = Result<Option<SeatChange>, Refusal>;

/// Seats `token` here, or else in any open seat: the one with the guest's character, if there is one. A gathering
/// fills from its first seat, and when it is full a bot makes way.
pub(super) fn take(
    seating: &Seating,
    seat: Option<Seat>,
    guest: &Guest,
    token: &Token,
) -> Result<Vec<SeatChange>, Refusal> {
    if !token.is_well_formed() {
        return Err(Fault::at("token", "must be 32 digits and small letters, picked at random").into());
    }
    let token = token.hash();
    if seating.seat_of(token).is_some() {
        return Ok(Vec::new());
    }
    let lacks_character = |seat: &Seat| Some(&seating.seats[seat.index()].character) != guest.character.as_ref();
    let open = seat.or(seating.open_seats().min_by_key(|seat| !seating.gathering && lacks_character(seat)));
    let bots = seating.all().filter(|seat| seating.gathering && seating.seats[seat.index()].token().is_none());
    let seat = open.or(bots.min_by_key(lacks_character)).ok_or_else(|| Refusal::NotNow(msg!(refused_full)))?;
    let name = checked_name(guest.name.as_deref())?;
    let made_way = open.is_none().then_some(SeatChange::Vacate { seat });
    Ok(made_way
        .into_iter()
        .chain([SeatChange::Take { seat, token, name, character: guest.character.clone() }])
        .collect())
}

pub(super) fn amend(seating: &Seating, caller: Role, seat: Seat, asked: &Identity) -> Asked {
    let occupant = own_in_waiting_room(seating, caller, seat)?;
    let name = match &asked.name {
        Some(name) => checked_name(Some(name))?,
        None => occupant.name.clone(),
    };
    let character = asked.character.as_ref().unwrap_or(&occupant.character).clone();
    let is_new = name != occupant.name || character != occupant.character;
    Ok(is_new.then_some(SeatChange::Amend { seat, name, character }))
}

pub(super) fn vacate(seating: &Seating, caller: Role, seat: Seat) -> Asked {
    let occupant = own_in_waiting_room(seating, caller, seat)?;
    Ok((!occupant.is_open()).then_some(SeatChange::Vacate { seat }))
}

/// A seat that the caller may still change: their own, or with the host's controls any.
fn own_in_waiting_room(seating: &Seating, caller: Role, seat: Seat) -> Result<&Occupant, Refusal> {
    let occupant = seating.occupant(seat)?;
    if !seating.waiting {
        return Err(Refusal::NotNow(msg!(refused_begun)));
    }
    if !caller.host && caller.seat != Some(seat) {
        return Err(Refusal::NotHost);
    }
    Ok(occupant)
}

/// A bot may have an open seat, the caller's own, or that of someone who is replaceable.
pub(super) fn seat_bot(
    seating: &Seating,
    presence: &[Presence],
    caller: Role,
    seat: Seat,
    chosen: &ChosenBot,
) -> Asked {
    let bot = named_bot("bot", &chosen.bot)?.unwrap_or(Bot::Casual).to_string();
    let occupant = seating.occupant(seat)?;
    let is_anothers = occupant.token().is_some() && occupant.bot().is_none() && caller.seat != Some(seat);
    if is_anothers && !presence[seat.index()].replaceable {
        let name = seating.name(seat)?;
        let words = if seating.slow { msg!(refused_slow_stand_in, name) } else { msg!(refused_stand_in, name) };
        return Err(Refusal::NotNow(words));
    }
    Ok(Some(SeatChange::Bot { seat, bot }))
}

pub(super) fn reclaim(seating: &Seating, caller: Role, seat: Seat) -> Asked {
    seating.occupant(seat)?;
    if caller.seat != Some(seat) {
        return Err(Refusal::WrongToken);
    }
    Ok(seating.is_stood_in_for(seat).then_some(SeatChange::Reclaim { seat }))
}

/// Only someone who is not connected can have their token replaced.
pub(super) fn link(seating: &Seating, presence: &[Presence], caller: Role, seat: Seat, token: TokenHash) -> Asked {
    let is_taken = seating.occupant(seat)?.token().is_some();
    if is_taken && (caller.seat == Some(seat) || presence[seat.index()].connected) {
        return Err(Refusal::NotNow(msg!(refused_connected, name = seating.name(seat)?)));
    }
    Ok(Some(SeatChange::Link { seat, token }))
}

/// Nothing says when a gathering is complete, so an eager guest may not start it.
pub(super) fn start(
    seating: &Seating,
    caller: Role,
    Start { first, fill }: &Start,
) -> Result<Vec<SeatChange>, Refusal> {
    let fill = named_bot("fill", fill)?;
    let mut playing = seating.all().filter(|seat| fill.is_some() || !seating.seats[seat.index()].is_open());
    let first = first.or(playing.next()).unwrap_or_default();
    if seating.gathering {
        Access::Host.check(caller)?;
    }
    let filled = seating.open_seats().filter_map(|seat| Some(SeatChange::Bot { seat, bot: fill?.to_string() }));
    Ok(filled.chain([SeatChange::Start { first, deal: None }]).collect())
}

fn named_bot(key: &str, name: &Option<String>) -> Result<Option<Bot>, Fault> {
    name.as_deref().map(str::parse).transpose().map_err(|fault: Fault| fault.under(key))
}
