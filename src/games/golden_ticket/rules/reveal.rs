//! Opening the bars, and sharing spare tickets.

use super::Play;
use crate::engine::{Chance, Lot, Seat, Sink};
use crate::games::golden_ticket::{Event, Phase};

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    /// Bars are alike until opened, so the tickets are dealt only now, with the same odds.
    #[cold]
    pub(super) fn reveal(&mut self) {
        self.sink.emit(Event::PileEmptied);
        for found in 0..self.rules.tickets {
            let unopened = self.state.players.map(|player| player.bars - player.tickets);
            let seat = Seat(self.chance.pick(Lot::Seat, &unopened, (self.rules.bars - found).into()) as u8);
            self.state[seat].tickets += 1;
            self.sink.emit(Event::FoundTicket { seat });
        }
        self.offer_sharing(0);
    }

    /// Asks the first seat from `from` up with a spare ticket, while someone has none.
    fn offer_sharing(&mut self, from: u8) {
        let tickets = |seat: Seat| self.state[seat].tickets;
        let wanted = self.rules.seats().any(|seat| tickets(seat) == 0);
        match (from..self.rules.players).map(Seat).find(|&seat| wanted && tickets(seat) > 1) {
            Some(seat) => self.ask(Phase::Share(seat)),
            None => {
                let winners = self.rules.seats().filter(|&seat| tickets(seat) > 0).map(|seat| 1 << seat.0).sum();
                self.sink.emit(Event::Ended { winners });
                self.ask(Phase::Over);
            }
        }
    }

    pub(super) fn share(&mut self, seat: Seat, with: Seat) {
        self.state[seat].tickets -= 1;
        self.state[with].tickets += 1;
        self.sink.emit(Event::Shared { seat, with });
        self.offer_sharing(seat.0);
    }

    pub(super) fn keep(&mut self, seat: Seat) {
        self.sink.emit(Event::Kept { seat });
        self.offer_sharing(seat.0 + 1);
    }
}
