//! Rounds, turns, and the two places where a card can go.

use super::Play;
use crate::engine::{Chance, Seat, Sink};
use crate::games::wicked::events::Cause;
use crate::games::wicked::state::{CITY_SPACES, PLAYS, ROUND_HAND, Source};
use crate::games::wicked::{Area, Card, Cards, Event, Phase};

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    pub fn deal(&mut self) {
        self.sink.emit(Event::Began);
        self.begin_round(Seat(0));
    }

    pub(super) fn next_round(&mut self) {
        self.begin_round(self.state.first.next(self.rules.players));
    }

    fn begin_round(&mut self, seat: Seat) {
        self.state.first = seat;
        self.sink.emit(Event::RoundBegan { seat });
        self.begin_turn(seat, ROUND_HAND + 1);
        // Ruling: a round that can draw nothing loses the game.
        if self.state.hand.is_empty() {
            self.sink.emit(Event::Lost { out_of_cards: true });
            self.state.phase = Phase::Lost;
        }
    }

    #[inline(always)]
    fn begin_turn(&mut self, seat: Seat, cards: u8) {
        self.state.turn = seat;
        self.state.plays_left = PLAYS;
        self.sink.emit(Event::TurnBegan { seat });
        self.draw(cards);
    }

    #[inline(always)]
    pub(super) fn draw(&mut self, count: u8) {
        let mut cards = Cards::EMPTY;
        let drawn = self.draw_into(&mut cards, count);
        if drawn < count {
            self.restock();
            self.draw_into(&mut cards, count - drawn);
        }
        if !cards.is_empty() {
            self.sink.emit(Event::Drew { seat: self.state.turn, cards });
        }
    }

    /// Ruling: an empty deck is remade from the discards.
    #[inline]
    pub(super) fn restock(&mut self) {
        if self.state.draw.is_empty() && !self.state.discard.is_empty() {
            let count = self.state.draw.absorb(&mut self.state.discard).len();
            self.sink.emit(Event::Reshuffled { count });
        }
    }

    /// Draws what the deck can give of `count`, into the hand, and notes it in `cards`.
    #[inline(always)]
    fn draw_into(&mut self, cards: &mut Cards, count: u8) -> u8 {
        self.state.draw.deal(
            count,
            self.chance,
            #[inline(always)]
            |card| {
                self.state.hand.add(card, 1);
                cards.add(card, 1);
            },
        )
    }

    #[inline(always)]
    pub(super) fn play(&mut self, card: Card, area: Area) {
        let seat = self.state.turn;
        let set = self.state[(seat, area)].with(card);
        self.state.hand.remove(card, 1);
        self.put(seat, area, set);
        self.sink.emit(Event::Played { seat, area, card, set });
        self.end_play();
    }

    #[inline(always)]
    pub(super) fn send_to_city(&mut self, card: Card) {
        self.state.hand.remove(card, 1);
        self.state.city.add(card, 1);
        let filled = self.state.city.len();
        self.sink.emit(Event::SentToCity { seat: self.state.turn, card, filled });
        if filled < CITY_SPACES { self.end_play() } else { self.summon_wizard() }
    }

    fn summon_wizard(&mut self) {
        self.advance_wizard(1, Cause::City);
        if matches!(self.state.phase, Phase::Lost) {
            return;
        }
        if self.state.wizard_deck.is_empty() {
            self.state.wizard_deck = self.rules.contents.wizard_deck;
        }
        if let Some(card) = self.state.wizard_deck.draw(self.chance) {
            self.sink.emit(Event::WizardCardDrawn { card });
            self.begin_script(Source::Wizard(card));
        }
    }

    pub(super) fn clear_city(&mut self) {
        let cards = self.state.discard.absorb(&mut self.state.city);
        if !cards.is_empty() {
            self.sink.emit(Event::CityCleared { cards });
        }
    }

    #[inline(always)]
    pub(super) fn end_play(&mut self) {
        self.state.plays_left -= 1;
        if self.state.hand.is_empty() {
            self.next_round();
        } else if self.state.plays_left == 0 {
            self.begin_turn(self.state.turn.next(self.rules.players), 1);
        }
    }
}
