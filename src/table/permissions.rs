//! Who may ask for which seat change: taking seats, starting, bots standing in, new links and the rematch.

use super::command::{Command, Context, Guest, Start};
use super::plan::checked_name;
use super::refusal::Refusal;
use super::seating::{SeatChange, Seating};
use crate::bots::Bot;
use crate::engine::{Fault, Seat};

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
        Command::Join { seat, token, guest: Guest { ref name, ref character } } => {
            Some(SeatChange::Take { seat, token, name: checked_name(name.as_deref())?, character: character.clone() })
        }
        Command::SeatBot(seat, ref chosen) => {
            let bot = named_bot("bot", &chosen.bot)?.unwrap_or_else(|| Bot::Casual.to_string());
            let (_, occupant) = (caller()?, seating.occupant(seat)?);
            if occupant.token().is_some()
                && occupant.bot().is_none()
                && !presence(seat).is_some_and(|it| it.replaceable)
            {
                let name = seating.name(occupant);
                return Err(Refusal::not_now(format!("A bot can stand in once {name} has been gone for a minute.")));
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
                    let name = seating.name(occupant);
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
        Command::Play(_) | Command::Undo(_) | Command::PlayDue { .. } => None,
    };
    Ok(change.into_iter().collect())
}

fn named_bot(key: &str, name: &Option<String>) -> Result<Option<String>, Fault> {
    name.iter().try_for_each(|name| name.parse::<Bot>().map(drop).map_err(|fault| fault.under(key)))?;
    Ok(name.clone())
}
