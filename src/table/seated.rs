//! A game's rules with people seated at them: all that stays the same from one change of the table to the next.

use super::seating::Seating;
use super::wire::SeatInfo;
use crate::engine::{Mover, Playthrough, Seat, TableRules, Voice};
use serde_json::Value;
use std::sync::Arc;

pub(super) struct Seated<G> {
    pub rules: Arc<G>,
    pub seating: Seating,
    pub seats: Vec<SeatInfo>,
    pub options: Value,
    names: Vec<String>,
}

impl<G: TableRules> Seated<G> {
    pub fn new(game: &Playthrough<G>, seating: Seating) -> Arc<Self> {
        let names = seating.names();
        let info = |(seat, name): (Seat, &str)| {
            let occupant = &seating.seats[seat.index()];
            SeatInfo {
                name: name.into(),
                shown_as: names[seat.index()].clone(),
                character: occupant.character.clone(),
                bot: occupant.bot().map(Into::into),
                open: occupant.is_open(),
                standing_in: seating.is_stood_in_for(seat),
            }
        };
        let seats = seating.all().zip(seating.given_names()).map(info).collect();
        let options = game.setup().options.clone().unwrap_or_else(|| serde_json::json!({}));
        Arc::new(Seated { rules: game.shared_rules(), seating, seats, options, names })
    }

    pub fn voice(&self, you: Option<Seat>) -> Voice<'_> {
        Voice { names: &self.names, you }
    }

    /// The seat that must decide, once the game has begun.
    pub fn to_act(&self, state: &G::State) -> Option<Seat> {
        self.rules.to_act(state).filter(|_| !self.seating.waiting)
    }

    /// The person whom the table is waiting for, unless that is any of them.
    pub fn awaited(&self, state: &G::State) -> Option<Seat> {
        let Seated { rules, seating, .. } = self;
        let to_act = self.to_act(state)?;
        let is_the_groups = || rules.legal_moves(state).iter().any(|&mv| rules.mover(state, mv) == Mover::Group);
        let decides = |&next: &Seat| next == to_act || seating.slow && is_the_groups();
        seating.last_call.awaited().or(seating.next_person(to_act).filter(decides))
    }
}
