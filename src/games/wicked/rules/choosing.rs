//! The effects that wait for a set or a card to be chosen: their legal answers, and what each answer does.

use super::Play;
use crate::engine::{Chance, Moves, Seat, Sink};
use crate::games::wicked::state::Script;
use crate::games::wicked::{Effect, Event, Move, Phase, Place, State, Wicked};

impl Wicked {
    /// The answers that `seat` can give to the choice that `effect` asks for.
    #[cold]
    pub(super) fn list_choices(&self, state: &State, seat: Seat, effect: Effect, moves: &mut Moves<Move>) {
        let sets = self.all_areas().filter(|&at| !state[at].is_empty());
        let pick = |(owner, area)| Move::Pick(owner, area);
        match effect {
            Effect::DiscardOwnLargest | Effect::DiscardOwnSmallest => {
                let tied = self.extremes(state, seat, effect == Effect::DiscardOwnLargest);
                moves.extend(tied.map(|area| Move::Pick(seat, area)));
            }
            _ if effect.asks_owner() => moves.extend(sets.filter(|&(owner, _)| owner == seat).map(pick)),
            Effect::TradeExtra(_) => {
                let ready = sets.filter(|&at| self.can_trade(state[at]));
                moves.extend(ready.map(|(owner, area)| Move::Trade(owner, area)).chain([Move::Skip]));
            }
            Effect::MoveCards(_) | Effect::SwapSets => {
                moves.extend(self.shifts(state, effect).map(|(from, to)| Move::Shift(from, to)).chain([Move::Skip]));
            }
            Effect::DiscardCards(_) => moves.extend(state.hand.kinds().map(Move::Discard)),
            Effect::HandToCity(_) => moves.extend(state.hand.kinds().map(Move::City)),
            _ => moves.extend(sets.map(pick)),
        }
    }

    /// From where to where a card can move, or a whole set be swapped.
    pub(super) fn shifts(&self, state: &State, effect: Effect) -> impl Iterator<Item = (Place, Place)> {
        let pairs = self.all_areas().flat_map(|from| self.all_areas().map(move |to| (from, to)));
        let fits = pairs.filter(move |&(from, to)| match effect {
            Effect::SwapSets => from.0 != to.0 && !state[from].is_empty(),
            _ => from != to && state[from].offers(state[to]).is_some(),
        });
        fits.map(|(from, to)| (Place::new(from), Place::new(to)))
    }
}

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    /// Asks the first of `seats` that has a set.
    pub(super) fn ask_next_owner(&mut self, mut seats: impl Iterator<Item = Seat>, effect: Effect, then: Script) {
        if let Some(seat) = seats.find(|&seat| self.state.has_set(seat)) {
            self.state.phase = Phase::Choose { seat, effect, then };
        }
    }

    #[cold]
    pub(super) fn choose(&mut self, seat: Seat, effect: Effect, mv: Move, then: Script) {
        use Effect::*;
        self.state.phase = Phase::Play;
        match (effect, mv) {
            (TrimChosen(count) | TrimOneSet(count), Move::Pick(owner, area)) => self.trim(owner, area, count),
            (_, Move::Pick(owner, area)) => self.lose_set(owner, area),
            (TradeExtra(magic), Move::Trade(owner, area)) => {
                self.trade(owner, area);
                if !matches!(self.state.phase, Phase::Lost) {
                    self.gain(magic);
                }
            }
            (SwapSets, Move::Shift(from, to)) => self.swap_sets(from, to),
            (_, Move::Shift(from, to)) => self.move_card(from, to),
            (_, Move::Discard(card)) => self.discard_card(card),
            (_, Move::City(card)) => self.hand_to_city(card),
            _ => {
                self.sink.emit(Event::Declined);
                return self.resume(then);
            }
        }
        let again = match effect {
            MoveCards(left @ 2..) => Some(MoveCards(left - 1)),
            DiscardCards(left @ 2..) => Some(DiscardCards(left - 1)),
            HandToCity(left @ 2..) => Some(HandToCity(left - 1)),
            _ => None,
        };
        if let DiscardChosen | TrimChosen(_) = effect {
            self.ask_next_owner(seat.after(self.state.turn, self.rules.players), effect, then);
        } else if let Some(effect) = again.filter(|&again| self.rules.bites(self.state, again))
            && matches!(self.state.phase, Phase::Play)
        {
            self.state.phase = Phase::Choose { seat, effect, then };
        }
        self.carry_on(then);
    }
}
