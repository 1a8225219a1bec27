//! A gathering: a waiting room in which whoever comes plays. It has every seat that its game allows, and those that are
//! still open at the start are left out. Until then its cards and options can be changed.

use super::any_table::Rematch;
use super::log::Entry;
use super::refusal::Refusal;
use super::seating::{Occupant, Player, Seating, names_of};
use crate::engine::{Fault, Playthrough, Random, Setup, TableRules, msg, read_edition};
use serde_json::Value;

/// An edition as a request gives it, as a setup holds it.
pub(super) fn given_edition<G: TableRules>(given: Option<&Value>) -> Result<Option<Value>, Fault> {
    let Some(Value::String(toml)) = given else { return Ok(given.filter(|it| !it.is_null()).cloned()) };
    let edition = read_edition::<G>(toml).map_err(|fault| Fault::at("edition", fault.to_string()))?;
    Ok(serde_json::to_value(edition).ok())
}

/// Fits the seats to a setup's edition, and gives the deal that nobody will see. After a refusal they are of no use.
pub(super) fn refit<G: TableRules>(seating: &mut Seating, setup: Setup) -> Result<Playthrough<G>, Refusal> {
    let catalog = G::catalog(&setup.edition::<G>()?)?;
    let (_, most) = catalog.players;
    let seats = &mut seating.seats;
    while seats.len() > most {
        let spare = seats.iter().rposition(Occupant::is_open).or(seats.iter().rposition(|it| it.token().is_none()));
        let too_many = || msg!(refused_too_many, most, count = seats.len());
        let spare = spare.ok_or_else(|| Refusal::NotNow(too_many()))?;
        seats.remove(spare);
    }
    seats.resize(most, Occupant::new("", Player::Open));

    seating.characters = names_of(catalog.characters);
    let kept = Vec::from_iter(seats.iter().map(|seat| seat.character.clone()));
    let spare = seating.characters.keys().filter(|id| !kept.contains(id));
    let uncast = seats.iter_mut().filter(|seat| !seating.characters.contains_key(&seat.character));
    uncast.zip(spare).for_each(|(seat, character)| seat.character.clone_from(character));

    let characters = seats.iter().map(|seat| seat.character.clone()).collect();
    Ok(Playthrough::begin(&Setup { characters, ..setup }, &mut Random::seeded(0))?)
}

/// The opening of a gathering for the game `G`, at which those of a finished game of another are seated already.
pub(super) fn regather<G: TableRules>(before: &Seating, next: &Rematch) -> Result<Entry, Refusal> {
    let afresh = |seat: &Occupant| {
        let player = seat.token().map_or(seat.player.clone(), |token| Player::Person { token, stand_in: None });
        Occupant { name: seat.name.clone(), unaided: seat.unaided, ..Occupant::new("", player) }
    };
    let staying = before.all().filter(|seat| !next.without.contains(seat));
    let mut seating = Seating {
        game: G::ID.into(),
        waiting: true,
        gathering: true,
        from_record: false,
        daily: None,
        seats: staying.map(|seat| afresh(&before.seats[seat.index()])).collect(),
        ..before.clone()
    };
    let edition = given_edition::<G>(next.edition.as_ref())?;
    let setup = Setup { options: next.options.clone(), edition, ..Setup::new::<G>(&[]) };
    let record = refit::<G>(&mut seating, setup)?.record().to_string();
    Ok(Entry::Opening { seating: Box::new(seating), record })
}
