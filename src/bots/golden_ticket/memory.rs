//! The cards that a seat has seen go into other hands, and not yet come out.

use crate::engine::{MAX_SEATS, Seat};
use crate::games::golden_ticket::{Card, Cards, Event};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Memory {
    /// By seat, cards that are sure to be in that hand.
    pub held: [Cards; MAX_SEATS],
}

impl Memory {
    /// Learns from an event that is already narrowed.
    pub fn note(&mut self, event: Event) {
        match event {
            Event::Stole { seat, card, .. } | Event::Took { seat, card } => self.held[seat.index()].add(card, 1),
            Event::Handed { from, to, card, .. } => {
                self.lose(from, card, 1);
                self.held[to.index()].add(card, 1);
            }
            // It could have been any card, so one copy of each is no longer sure.
            Event::HandedUnseen { from, .. } => Card::ALL.into_iter().for_each(|card| self.lose(from, card, 1)),
            Event::Discarded { seat, card } | Event::Tucked { seat, card } => self.lose(seat, card, 1),
            Event::Played { seat, card, copies } => self.lose(seat, card, copies),
            Event::Joined { seat, copies } => self.lose(seat, Card::InvisibleGumdrop, copies),
            Event::Blocked { seat } => self.lose(seat, Card::ExplodingCandy, 1),
            _ => {}
        }
    }

    fn lose(&mut self, seat: Seat, card: Card, copies: u8) {
        let held = &mut self.held[seat.index()];
        held.remove(card, copies.min(held.count(card)));
    }
}
