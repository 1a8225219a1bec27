//! What luck has brought since a search began, which the searcher could not have known.

use crate::engine::Sink;
use crate::games::wicked::{Card, Cards, Event};

#[derive(Clone, Copy, Default)]
pub struct Fog {
    pub drawn: Cards,
    /// A card on its way to fill the city. The move waits, since the Wizard card that it turns could be any.
    pub filling: Option<Card>,
    pub turn_is_over: bool,
}

impl Sink<Event> for Fog {
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        match event {
            Event::Drew { mut cards, .. } if self.drawn.len().checked_add(cards.len()).is_some() => {
                self.drawn.absorb(&mut cards);
            }
            Event::TurnBegan { .. } => self.turn_is_over = true,
            _ => {}
        }
    }
}
