//! Making a move: each answer goes to its rule, and each rule ends by asking the next prompt.

mod cards;
mod choosing;
mod effects;
mod legal;
mod magic;
mod sets;
mod turn;

use super::state::Source;
use super::{Event, Move, Phase, State, Wicked};
use crate::engine::{Chance, Sink};

/// A move in the making.
pub(super) struct Play<'a, C, S> {
    pub rules: &'a Wicked,
    pub state: &'a mut State,
    pub chance: &'a mut C,
    pub sink: &'a mut S,
}

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    #[inline(always)]
    pub fn answer(&mut self, mv: Move) {
        match mv {
            Move::Play(card, area) => self.play(card, area),
            Move::City(card) if matches!(self.state.phase, Phase::Play) => self.send_to_city(card),
            _ => self.answer_seldom(mv),
        }
        if cfg!(debug_assertions) {
            let mut afresh = *self.state;
            self.rules.find_tradable(&mut afresh);
            assert_eq!(self.state.tradable, afresh.tradable, "{mv:?} changed a set behind `put`");
        }
    }

    fn answer_seldom(&mut self, mv: Move) {
        match (self.state.phase, mv) {
            (Phase::Play, Move::Trade(seat, area)) => self.trade(seat, area),
            (Phase::Play, Move::Complete) => self.complete(),
            (Phase::Bonus, Move::Bonus(bonus)) => {
                self.sink.emit(Event::ChoseBonus { actor: self.state.turn, chapter: self.state.chapter, bonus });
                self.begin_script(Source::Bonus(bonus));
            }
            (Phase::Lose { seat, largest, then }, Move::Lose(area)) => self.break_tie(seat, area, largest, then),
            (Phase::TradeEarly { then }, Move::Trade(seat, area)) => {
                self.trade(seat, area);
                self.resume(then);
            }
            (Phase::Grow { most, then }, Move::Grow(seat, area)) => {
                self.grow(seat, area, most);
                self.resume(then);
            }
            (Phase::TradeEarly { then } | Phase::Grow { then, .. }, Move::Skip) => {
                self.sink.emit(Event::Declined);
                self.resume(then);
            }
            (Phase::Choose { seat, effect, then }, _) => self.choose(seat, effect, mv, then),
            (Phase::ByHand { then }, Move::Apply(form)) => self.apply_by_hand(form, then),
            (Phase::ByHand { then }, Move::Skip) => self.end_by_hand(then),
            (phase, mv) => debug_assert!(false, "{mv:?} does not answer {phase:?}"),
        }
    }
}
