//! Who may ask for which seat change: taking and leaving seats, starting, bots standing in, new links and the rematch.

use super::command::{Command, Context, Identity, Pace, StandingAnswers, Start};
use super::refusal::Refusal;
use super::seating::{MAX_PACE, Occupant, Role, SeatChange, Seating, checked_name};
use crate::bots::Bot;
use crate::engine::{Fault, Seat, unknown, within};

/// The seat changes that a command asks for, if its caller may: none if they have been made already.
pub(super) fn seat_changes(
    seating: &Seating,
    command: &Command,
    context: &Context,
) -> Result<Vec<SeatChange>, Refusal> {
    let caller = || seating.member(context.token);
    let presence = |seat: Seat| context.presence.get(seat.index());
    let change = match *command {
        Command::Join { token, .. } if seating.seat_of(Some(token)).is_ok() => None,
        Command::Join { seat, token, identity: Identity { ref name, ref character } } => {
            let open = seating.all().zip(&seating.seats).filter(|(_, occupant)| occupant.is_open());
            let best = open.min_by_key(|(_, occupant)| Some(&occupant.character) != character.as_ref());
            let seat = seat.or(best.map(|(seat, _)| seat)).ok_or_else(|| Refusal::not_now("The table is full."))?;
            Some(SeatChange::Take { seat, token, name: checked_name(name.as_deref())?, character: character.clone() })
        }
        Command::Amend(seat, ref asked) => {
            let Occupant { name: old_name, character: old, .. } = own_in_waiting_room(seating, caller()?, seat)?;
            let name = asked.name.as_ref().map_or(Ok(old_name.clone()), |name| checked_name(Some(name)))?;
            let character = asked.character.as_ref().unwrap_or(old).clone();
            ((&name, &character) != (old_name, old)).then_some(SeatChange::Amend { seat, name, character })
        }
        Command::Vacate(seat) => {
            (!own_in_waiting_room(seating, caller()?, seat)?.is_open()).then_some(SeatChange::Vacate { seat })
        }
        Command::SeatBot(seat, ref chosen) => {
            let bot = named_bot("bot", &chosen.bot)?.unwrap_or_else(|| Bot::Casual.to_string());
            let (own, occupant) = (caller()?.seat == Some(seat), seating.occupant(seat)?);
            let in_use = occupant.token().is_some() && occupant.bot().is_none();
            if in_use && !own && !presence(seat).is_some_and(|it| it.replaceable) {
                let name = seating.name(seat)?;
                let when = match seating.slow {
                    true => format!("once {name} has kept the table waiting for days"),
                    false => format!("once {name} has been gone for a minute, or has kept the table waiting for two"),
                };
                return Err(Refusal::not_now(format!("A bot can stand in {when}.")));
            }
            Some(SeatChange::Bot { seat, bot })
        }
        Command::Reclaim(seat) => match (seating.occupant(seat)?, caller()?.seat) {
            (_, own) if own != Some(seat) => return Err(Refusal::WrongToken),
            _ => seating.is_stood_in_for(seat).then_some(SeatChange::Reclaim { seat }),
        },
        Command::Relink(..) if !caller()?.host => return Err(Refusal::NotHost),
        Command::Relink(seat, token) => {
            let occupant = seating.occupant(seat)?;
            let connected = occupant.token() == context.token || presence(seat).is_none_or(|it| it.connected);
            match occupant.token() {
                Some(held) if held == token => None,
                Some(_) if connected => {
                    let name = seating.name(seat)?;
                    return Err(Refusal::not_now(format!("{name} is connected, and needs no new link.")));
                }
                _ => Some(SeatChange::Link { seat, token }),
            }
        }
        Command::Start(Start { first, ref fill }) => {
            let (fill, _) = (named_bot("fill", fill)?, caller()?);
            let open = seating.all().filter(|seat| seating.seats[seat.index()].is_open());
            let filled = open.filter_map(|seat| Some(SeatChange::Bot { seat, bot: fill.clone()? }));
            return Ok(filled.chain([SeatChange::Start { first: first.unwrap_or_default(), deal: None }]).collect());
        }
        Command::Rematch(ref id) => {
            caller()?;
            seating.rematch.is_none().then(|| SeatChange::Rematch { id: id.clone() })
        }
        Command::Pace(Pace { pace }) => {
            // At 0 a forced answer would come at once, and so tell whoever had asked for it what a rival holds.
            let (_, pace) = (caller()?, within("pace", pace, 1..=MAX_PACE)?);
            (pace != seating.pace).then_some(SeatChange::Pace { pace })
        }
        Command::Standing(StandingAnswers { ref standing }) => {
            let (seat, known) = (seating.seat_of(context.token)?, &seating.standing_answers);
            if let Some(stray) = standing.iter().find(|kind| !known.contains(kind)) {
                return Err(Fault::at("standing", unknown("answer", stray, known.iter().map(String::as_str))).into());
            }
            let standing: Vec<String> = known.iter().filter(|kind| standing.contains(kind)).cloned().collect();
            (standing != seating.standing(seat)).then_some(SeatChange::Standing { seat, standing })
        }
        Command::LastCall { seat, ref notice, .. } => Some(SeatChange::LastCall { seat, notice: notice.clone() }),
        Command::GoAhead => match (seating.seat_of(context.token)?, seating.called()) {
            (own, Some(called)) if own != called => {
                return Err(Refusal::not_now(format!("The table is waiting for {}.", seating.name(called)?)));
            }
            (_, called) => called.map(|_| SeatChange::GoAhead),
        },
        Command::Play(_) | Command::Undo(_) | Command::PlayDue { .. } => None,
    };
    Ok(change.into_iter().collect())
}

/// A seat that the caller may still change: their own, or for the host any.
fn own_in_waiting_room(seating: &Seating, caller: Role, seat: Seat) -> Result<&Occupant, Refusal> {
    match seating.occupant(seat)? {
        _ if !seating.waiting => Err(Refusal::not_now("The game has already begun.")),
        occupant if caller.host || caller.seat == Some(seat) => Ok(occupant),
        _ => Err(Refusal::NotHost),
    }
}

fn named_bot(key: &str, name: &Option<String>) -> Result<Option<String>, Fault> {
    name.iter().try_for_each(|name| name.parse::<Bot>().map(drop).map_err(|fault| fault.under(key)))?;
    Ok(name.clone())
}
