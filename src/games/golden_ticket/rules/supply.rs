//! Cards, money and bars changing hands, and the three abilities that this can set off.

use super::Play;
use crate::engine::{Chance, Seat, Sink};
use crate::games::golden_ticket::numbers::*;
use crate::games::golden_ticket::state::Next;
use crate::games::golden_ticket::{Card, Cards, Character, Event, Phase};

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    /// Draws up to `count` cards, and says whether any came.
    pub(super) fn draw_cards(&mut self, seat: Seat, count: u8) -> bool {
        let mut cards = Cards::EMPTY;
        let mut left = count;
        loop {
            let hand = &mut self.state.players[seat.index()].hand;
            left -= self.state.draw.deal(
                left,
                self.chance,
                #[inline(always)]
                |card| {
                    hand.add(card, 1);
                    cards.add(card, 1);
                },
            );
            if left == 0 || self.state.discard.is_empty() {
                break;
            }
            self.reshuffle();
        }
        if !cards.is_empty() {
            self.sink.emit(Event::Drew { seat, cards });
        }
        left < count
    }

    /// Shuffles the discards into the draw pile.
    pub(super) fn reshuffle(&mut self) {
        if !self.state.discard.is_empty() {
            let count = self.state.draw.absorb(&mut self.state.discard).len();
            self.sink.emit(Event::Reshuffled { count });
        }
    }

    /// Draws, after which Veruca may draw one more.
    #[inline]
    pub(super) fn draw(&mut self, seat: Seat, count: u8, then: Next) {
        let drew = self.draw_cards(seat, count);
        self.offer_ability(Character::Veruca, seat, drew, then);
    }

    /// Gains what the pile can give. The last bar stops play; otherwise, after enough of them, Violet may draw.
    #[inline]
    pub(super) fn gain(&mut self, seat: Seat, bars: u8, then: Next) {
        let bars = bars.min(self.state.pile);
        self.state.pile -= bars;
        self.state[seat].bars += bars;
        self.sink.emit(Event::Gained { seat, bars });
        if self.state.pile == 0 {
            self.reveal()
        } else {
            self.offer_ability(Character::Violet, seat, bars >= VIOLET_BARS, then)
        }
    }

    /// After a card has left a hand: if it was his last, Augustus may refill.
    #[inline]
    pub(super) fn hand_shrank(&mut self, seat: Seat, then: Next) {
        self.offer_ability(Character::Augustus, seat, self.state[seat].hand.is_empty(), then);
    }

    #[inline]
    fn offer_ability(&mut self, character: Character, seat: Seat, earned: bool, then: Next) {
        if earned && self.rules.character(seat) == character && self.state.can_draw() {
            self.ask(Phase::Ability { seat, then });
        } else {
            self.resume(then);
        }
    }

    pub(super) fn use_ability(&mut self, seat: Seat, then: Next) {
        self.sink.emit(Event::UsedAbility { seat });
        self.draw_cards(seat, if self.rules.character(seat) == Character::Augustus { FULL_HAND } else { 1 });
        self.resume(then);
    }

    #[inline]
    pub(super) fn discard(&mut self, seat: Seat, card: Card) {
        self.state[seat].hand.remove(card, 1);
        self.state.discard.add(card, 1);
        self.sink.emit(Event::Discarded { seat, card });
    }

    #[inline]
    pub(super) fn put_under_mat(&mut self, seat: Seat, card: Card, copies: u8) {
        self.state[seat].hand.remove(card, copies);
        self.state[seat].mat.add(card, copies);
    }

    #[inline]
    pub(super) fn earn(&mut self, seat: Seat, money: u8) {
        if money > 0 {
            self.state[seat].money = self.state[seat].money.saturating_add(money.into());
            self.sink.emit(Event::Earned { seat, money });
        }
    }

    #[inline]
    pub(super) fn pay(&mut self, seat: Seat, money: u16) {
        self.state[seat].money -= u32::from(money);
        self.sink.emit(Event::Paid { seat, money });
    }
}
