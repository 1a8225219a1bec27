//! What effects do to the cards in the hand and in the city.

use super::Play;
use crate::engine::{Chance, Sink};
use crate::games::wicked::events::Cause;
use crate::games::wicked::state::CITY_SPACES;
use crate::games::wicked::{Card, Event, Phase};

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    pub(super) fn discard_card(&mut self, card: Card) {
        self.state.hand.remove(card, 1);
        self.state.discard.add(card, 1);
        self.sink.emit(Event::Discarded { card });
    }

    pub(super) fn discard_at_random(&mut self, count: u8) {
        for _ in 0..count {
            let Some(card) = self.state.hand.snatch(self.chance) else { break };
            self.state.discard.add(card, 1);
            self.sink.emit(Event::Discarded { card });
        }
    }

    /// Which of its cards go makes next to no difference, so nobody is asked: they go in the edition's order.
    pub(super) fn free_city(&mut self, count: u8) {
        for _ in 0..count {
            let Some(card) = self.state.city.kinds().next() else { break };
            self.state.city.remove(card, 1);
            self.state.discard.add(card, 1);
            self.sink.emit(Event::LeftCity { card });
        }
    }

    pub(super) fn deal_to_city(&mut self, count: u8) {
        for _ in 0..count {
            self.clear_full_city();
            self.restock();
            let Some(card) = self.state.draw.draw(self.chance) else { break };
            self.state.city.add(card, 1);
            self.sink.emit(Event::DealtToCity { card, filled: self.state.city.len() });
            self.overflow_city();
            if matches!(self.state.phase, Phase::Lost) {
                break;
            }
        }
    }

    pub(super) fn hand_to_city(&mut self, card: Card) {
        self.clear_full_city();
        self.state.hand.remove(card, 1);
        self.state.city.add(card, 1);
        self.sink.emit(Event::SentToCity { seat: self.state.turn, card, filled: self.state.city.len() });
        self.overflow_city();
    }

    /// Discards the three cards that turned a Wizard card over, unless an effect has moved them. Cards that an effect
    /// puts in their place stay (ruling).
    pub(super) fn clear_full_city(&mut self) {
        if self.state.city.len() == CITY_SPACES {
            self.clear_city();
        }
    }

    /// Ruling: a city that an effect fills moves the Wizard and is emptied, but turns no card over.
    fn overflow_city(&mut self) {
        if self.state.city.len() == CITY_SPACES {
            self.advance_wizard(1, Cause::City);
            if !matches!(self.state.phase, Phase::Lost) {
                self.clear_city();
            }
        }
    }
}
