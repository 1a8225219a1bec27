//! The deal, the shape of a turn, and Wonka's gift at its end.

use super::Play;
use crate::engine::{Chance, Lot, Seat, Sink};
use crate::games::golden_ticket::numbers::*;
use crate::games::golden_ticket::state::{Actions, Next};
use crate::games::golden_ticket::{Card, Character, Event, Phase, Space};

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    pub fn deal(&mut self) {
        self.sink.emit(Event::Began { bars: self.rules.bars, tickets: self.rules.tickets });
        for seat in self.rules.seats() {
            self.state[seat].money = self.rules.allowance(seat);
            // Ruling: the deal is not a draw, so Veruca gets no extra card.
            self.draw_cards(seat, DEALT);
            // A simulation seats other casts than the one that was checked, so the last bar is kept back here too.
            let bars = self.rules.head_start(seat).min(self.state.pile - 1);
            if bars > 0 {
                (self.state[seat].bars, self.state.pile) = (bars, self.state.pile - bars);
                self.sink.emit(Event::Gained { seat, bars });
            }
        }
        self.ask(Phase::Opening { seat: Seat(0), left: FIRST_DISCARDS });
    }

    pub(super) fn opening_discard(&mut self, seat: Seat, left: u8, card: Card) {
        self.discard(seat, card);
        match seat.next(self.rules.players) {
            _ if left > 1 => self.ask(Phase::Opening { seat, left: left - 1 }),
            Seat(0) => self.begin_turn(Seat(0)),
            seat => self.ask(Phase::Opening { seat, left: LATER_DISCARDS }),
        }
    }

    fn begin_turn(&mut self, seat: Seat) {
        self.state.turn = seat;
        self.state.actions = Actions::default();
        self.sink.emit(Event::TurnBegan { seat });
        // Ruling: with every card under a mat nobody could ever act again.
        if !self.state.can_draw() && self.state.players.iter().all(|player| player.hand.is_empty()) {
            for player in &mut self.state.players {
                self.state.draw.absorb(&mut player.mat);
            }
            self.sink.emit(Event::MatsReshuffled);
        }
        self.ask(Phase::Action);
    }

    /// Counts an action. Only Mike ever takes a third.
    #[inline]
    pub(super) fn begin_action(&mut self) {
        self.state.actions.taken += 1;
        if self.state.actions.taken == 3 {
            self.sink.emit(Event::UsedAbility { seat: self.state.turn });
        }
    }

    pub(super) fn walk(&mut self, card: Card, space: Space) {
        let seat = self.state.turn;
        self.begin_action();
        self.discard(seat, card);
        self.move_to(space);
        self.hand_shrank(seat, Next::Visit);
    }

    pub(super) fn refill(&mut self) {
        let seat = self.state.turn;
        self.begin_action();
        if !self.state.can_draw() {
            self.sink.emit(Event::Passed { seat });
        }
        self.draw(seat, FULL_HAND - self.state[seat].hand.len(), Next::EndAction);
    }

    pub(super) fn end_action(&mut self) {
        let Actions { taken, rowdy } = self.state.actions;
        let mikes_third = taken == 2 && rowdy == 2 && self.rules.character(self.state.turn) == Character::Mike;
        if taken < 2 || mikes_third { self.ask(Phase::Action) } else { self.end_turn() }
    }

    pub(super) fn end_turn(&mut self) {
        let seat = self.state.turn;
        if self.state[seat].space == self.state.wonka {
            self.sink.emit(Event::MetWonka { seat });
            self.gain(seat, self.rules.terms.gift, Next::MoveWonka);
        } else if self.rules.wonka_moves_every_turn {
            self.move_wonka();
        } else {
            self.begin_turn(seat.next(self.rules.players));
        }
    }

    pub(super) fn move_wonka(&mut self) {
        self.state.wonka = Space::from_index(self.chance.pick(Lot::Die, &[1; 9], 9));
        self.sink.emit(Event::WonkaMoved { to: self.state.wonka });
        self.begin_turn(self.state.turn.next(self.rules.players));
    }

    #[inline]
    pub(super) fn move_to(&mut self, space: Space) {
        if self.player().space != space {
            self.player().space = space;
            self.sink.emit(Event::Moved { seat: self.state.turn, to: space });
        }
    }
}
