//! What luck has brought since a search began, which the searcher could not have known.

use crate::engine::{Seat, Sink};
use crate::games::golden_ticket::{Cards, Event};

#[derive(Clone, Copy, Default)]
pub struct Fog {
    /// The cards of the searcher's hand that were drawn or snatched on the way.
    pub drawn: Cards,
    pub wonka_rolled: bool,
    pub turn_is_over: bool,
}

/// Adds a move's events to the fog of the seat that searches.
pub struct Fogging<'a>(pub &'a mut Fog, pub Seat);

impl Sink<Event> for Fogging<'_> {
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        let Fogging(fog, searcher) = self;
        match event {
            Event::Drew { seat, mut cards }
                if seat == *searcher && fog.drawn.len().checked_add(cards.len()).is_some() =>
            {
                fog.drawn.absorb(&mut cards);
            }
            Event::Handed { to, card, .. } if to == *searcher && fog.drawn.len() < u8::MAX => fog.drawn.add(card, 1),
            Event::WonkaMoved { .. } => fog.wonka_rolled = true,
            Event::TurnBegan { .. } => fog.turn_is_over = true,
            _ => {}
        }
    }
}
