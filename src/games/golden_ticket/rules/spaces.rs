//! Visiting a space, and the sweeps, discards and takes that follow.

use super::Play;
use crate::engine::{Chance, Seat, Sink};
use crate::games::golden_ticket::numbers::FULL_HAND;
use crate::games::golden_ticket::state::Next;
use crate::games::golden_ticket::{
    Card, Character, Effect, Event, GoldenTicket, Phase, Reward, SHED, Space, State, Sweep,
};

impl GoldenTicket {
    /// Whether a visit to `space` would be offered to `seat`. It rests on nothing secret.
    #[inline]
    pub(crate) fn is_offered(&self, state: &State, seat: Seat, space: Space) -> bool {
        let player = &state[seat];
        match self.effect(space) {
            Effect::BuyBars { price, .. } | Effect::BuyEach { price } | Effect::BuyCards { price, .. } => {
                player.money >= price.into()
            }
            Effect::DoubleBars { price } => player.money >= price.into() && player.bars > 0,
            Effect::Sweep(sweep) => sweep.is_possible(&player.mat),
            Effect::Browse { .. } | Effect::Wages { .. } => true,
            Effect::Salvage { .. } => !state.discard.is_empty(),
            Effect::Tips { .. } => !player.mat.is_empty(),
            Effect::Allowance { refill } => {
                player.money < self.allowance(seat) || (refill && player.hand.len() < FULL_HAND)
            }
        }
    }
}

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    pub(super) fn visit(&mut self) {
        let seat = self.state.turn;
        if self.rules.is_offered(self.state, seat, self.state[seat].space) {
            self.ask(Phase::Visit);
        } else {
            self.end_action();
        }
    }

    /// `times` is more than 1 only where bars are bought one by one.
    pub(super) fn use_space(&mut self, times: u8) {
        let seat = self.state.turn;
        let space = self.state[seat].space;
        self.sink.emit(Event::Visited { seat, space });
        match self.rules.effect(space) {
            Effect::BuyBars { price, bars } => self.buy(price.into(), bars),
            Effect::DoubleBars { price } => self.buy(price.into(), self.state[seat].bars),
            Effect::BuyEach { price } => self.buy(u16::from(price) * u16::from(times), times),
            Effect::Sweep(sweep) => self.begin_sweep(sweep),
            Effect::Browse { cards, tuck } => self.draw(seat, cards, Next::Shed { tuck }),
            Effect::BuyCards { price, cards } => {
                self.pay(seat, price.into());
                self.draw(seat, cards, Next::EndAction);
            }
            Effect::Salvage { cards } => self.ask(Phase::Take { left: self.state.discard.len().min(cards) }),
            Effect::Wages { money } => self.earn_and_end(money),
            Effect::Tips { money } => self.earn_and_end(money * self.state[seat].mat.kinds().len() as u8),
            Effect::Allowance { refill } => {
                self.earn(seat, self.rules.allowance(seat).saturating_sub(self.state[seat].money) as u8);
                let cards = if refill { FULL_HAND.saturating_sub(self.state[seat].hand.len()) } else { 0 };
                self.draw(seat, cards, Next::EndAction);
            }
        }
    }

    fn buy(&mut self, price: u16, bars: u8) {
        self.pay(self.state.turn, price);
        self.gain(self.state.turn, bars, Next::EndAction);
    }

    pub(super) fn begin_sweep(&mut self, sweep: Sweep) {
        self.ask(Phase::Sweep { sweep, swept: 0, kinds: 0 });
    }

    pub(super) fn sweep(&mut self, sweep: Sweep, swept: u8, kinds: u32, card: Card) {
        self.player().mat.remove(card, 1);
        self.state.discard.add(card, 1);
        self.sink.emit(Event::Swept { seat: self.state.turn, card });
        let (swept, kinds, mat) = (swept + 1, kinds | card.bit(), &self.player().mat);
        if swept < sweep.size().1 && sweep.next_kinds(mat, kinds) != 0 {
            self.ask(Phase::Sweep { sweep, swept, kinds });
        } else {
            self.reward_sweep(sweep, swept);
        }
    }

    pub(super) fn reward_sweep(&mut self, sweep: Sweep, swept: u8) {
        let (seat, Reward { bars, money, cards }) = (self.state.turn, self.rules.terms.reward(sweep, swept));
        // Money first: the last bar stops play.
        self.earn(seat, money);
        if bars > 0 { self.gain(seat, bars, Next::Swept) } else { self.draw(seat, cards, Next::Swept) }
    }

    pub(super) fn after_sweep(&mut self) {
        match self.rules.character(self.state.turn) {
            Character::Charlie => self.ask(Phase::Wander),
            _ => self.end_action(),
        }
    }

    pub(super) fn wander(&mut self, space: Space) {
        self.sink.emit(Event::UsedAbility { seat: self.state.turn });
        self.move_to(space);
        self.visit();
    }

    /// Ruling: a hand of one card sheds once.
    pub(super) fn begin_shedding(&mut self, tuck: bool) {
        match self.player().hand.len().min(SHED) {
            0 => self.end_action(),
            left => self.ask(Phase::Shed { tuck, left }),
        }
    }

    pub(super) fn shed(&mut self, tuck: bool, left: u8, card: Card) {
        let seat = self.state.turn;
        if tuck {
            self.put_under_mat(seat, card, 1);
            self.sink.emit(Event::Tucked { seat, card });
        } else {
            self.discard(seat, card);
        }
        if left > 1 { self.ask(Phase::Shed { tuck, left: left - 1 }) } else { self.hand_shrank(seat, Next::EndAction) }
    }

    pub(super) fn take(&mut self, left: u8, card: Card) {
        self.state.discard.remove(card, 1);
        self.player().hand.add(card, 1);
        self.sink.emit(Event::Took { seat: self.state.turn, card });
        if left > 1 {
            self.ask(Phase::Take { left: left - 1 });
        } else {
            self.reshuffle();
            self.end_action();
        }
    }
}
