//! What happens during a move, and who may know it.

use super::{Card, Cards, Space};
use crate::engine::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Began {
        bars: u8,
        tickets: u8,
    },
    TurnBegan {
        seat: Seat,
    },
    Drew {
        seat: Seat,
        cards: Cards,
    },
    /// [`Event::Drew`], to everyone else.
    DrewUnseen {
        seat: Seat,
        count: u8,
    },
    /// A refill with nothing to draw.
    Passed {
        seat: Seat,
    },
    Reshuffled {
        count: u8,
    },
    MatsReshuffled,
    Discarded {
        seat: Seat,
        card: Card,
    },
    Moved {
        seat: Seat,
        to: Space,
    },
    Played {
        seat: Seat,
        card: Card,
        copies: u8,
    },
    /// The card's condition did not hold.
    Fizzled {
        seat: Seat,
        card: Card,
    },
    Visited {
        seat: Seat,
        space: Space,
    },
    Earned {
        seat: Seat,
        money: u8,
    },
    Paid {
        seat: Seat,
        money: u16,
    },
    Gained {
        seat: Seat,
        bars: u8,
    },
    Targeted {
        seat: Seat,
        target: Seat,
        card: Card,
    },
    Blocked {
        seat: Seat,
    },
    Returned {
        seat: Seat,
        bars: u8,
    },
    Joined {
        seat: Seat,
        copies: u8,
    },
    /// A `skip` in answer to another player's card.
    Declined {
        seat: Seat,
        card: Card,
    },
    /// A card went from hand to hand, as a gift or by Slingshot Gum.
    Handed {
        from: Seat,
        to: Seat,
        card: Card,
        gift: bool,
    },
    /// [`Event::Handed`], to everyone but those two.
    HandedUnseen {
        from: Seat,
        to: Seat,
        gift: bool,
    },
    Stole {
        seat: Seat,
        from: Seat,
        card: Card,
    },
    Swept {
        seat: Seat,
        card: Card,
    },
    Tucked {
        seat: Seat,
        card: Card,
    },
    Took {
        seat: Seat,
        card: Card,
    },
    UsedAbility {
        seat: Seat,
    },
    MetWonka {
        seat: Seat,
    },
    WonkaMoved {
        to: Space,
    },
    PileEmptied,
    FoundTicket {
        seat: Seat,
    },
    Shared {
        seat: Seat,
        with: Seat,
    },
    Kept {
        seat: Seat,
    },
    /// `winners` has a bit for each seat.
    Ended {
        winners: u8,
    },
}

impl Event {
    pub(super) fn narrow(self, viewer: Option<Seat>) -> Event {
        use Event::*;
        match self {
            Drew { seat, cards } if viewer != Some(seat) => DrewUnseen { seat, count: cards.len() },
            Handed { from, to, gift, .. } if viewer != Some(from) && viewer != Some(to) => {
                HandedUnseen { from, to, gift }
            }
            Drew { .. } | Handed { .. } => self,
            // Everyone sees these. There is no wildcard, so that a new event has to be placed.
            Began { .. }
            | TurnBegan { .. }
            | DrewUnseen { .. }
            | Passed { .. }
            | Reshuffled { .. }
            | MatsReshuffled
            | Discarded { .. }
            | Moved { .. }
            | Played { .. }
            | Fizzled { .. }
            | Visited { .. }
            | Earned { .. }
            | Paid { .. }
            | Gained { .. }
            | Targeted { .. }
            | Blocked { .. }
            | Returned { .. }
            | Joined { .. }
            | Declined { .. }
            | HandedUnseen { .. }
            | Stole { .. }
            | Swept { .. }
            | Tucked { .. }
            | Took { .. }
            | UsedAbility { .. }
            | MetWonka { .. }
            | WonkaMoved { .. }
            | PileEmptied
            | FoundTicket { .. }
            | Shared { .. }
            | Kept { .. }
            | Ended { .. } => self,
        }
    }
}
