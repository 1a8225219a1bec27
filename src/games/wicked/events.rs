//! What happens during a move.

use super::{Area, Card, Cards, Effect, Place, Set, WizardCard};
use crate::engine::Seat;

/// `actor` made the move, and may be neither the seat whose turn it is nor the owner of the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Began,
    RoundBegan {
        seat: Seat,
    },
    TurnBegan {
        seat: Seat,
    },
    Drew {
        seat: Seat,
        cards: Cards,
    },
    Reshuffled {
        count: u8,
    },
    /// `set` is what the area now holds.
    Played {
        seat: Seat,
        area: Area,
        card: Card,
        set: Set,
    },
    /// `filled` counts the city's cards, this one included.
    SentToCity {
        seat: Seat,
        card: Card,
        filled: u8,
    },
    /// `wasted` is the magic beyond the supply.
    Traded {
        actor: Seat,
        seat: Seat,
        area: Area,
        set: Set,
        magic: u8,
        wasted: u8,
        own_colour: bool,
    },
    StampPardoned,
    WizardAdvanced {
        to: u8,
        by: u8,
        cause: Cause,
    },
    WizardRetreated {
        to: u8,
        by: u8,
    },
    WizardCardDrawn {
        card: WizardCard,
    },
    CityCleared {
        cards: Cards,
    },
    /// `chapter` counts from 1.
    Completed {
        actor: Seat,
        chapter: u8,
        cost: u8,
    },
    ChoseBonus {
        actor: Seat,
        chapter: u8,
        bonus: u8,
    },
    GainedMagic {
        magic: u8,
        wasted: u8,
    },
    LostMagic {
        magic: u8,
    },
    LostSet {
        seat: Seat,
        area: Area,
        set: Set,
    },
    Trimmed {
        seat: Seat,
        area: Area,
        card: Card,
    },
    /// To the next player, or `back` to the previous one.
    SetsPassed {
        back: bool,
    },
    HandDiscarded {
        cards: Cards,
    },
    GainedPardon,
    Grew {
        seat: Seat,
        area: Area,
        story: Card,
        count: u8,
    },
    /// `set` is what `to` now holds.
    MovedCard {
        actor: Seat,
        from: Place,
        to: Place,
        card: Card,
        set: Set,
    },
    /// `given` went from `from` to `to`, and `taken`, which may be empty, the other way.
    SwappedSets {
        actor: Seat,
        from: Place,
        to: Place,
        given: Set,
        taken: Set,
    },
    /// From the hand.
    Discarded {
        card: Card,
    },
    GainedPlays {
        seat: Seat,
        count: u8,
    },
    DealtToCity {
        card: Card,
        filled: u8,
    },
    /// For the discards.
    LeftCity {
        card: Card,
    },
    /// To the hand.
    CityReturned {
        cards: Cards,
    },
    /// People chose this effect for a `by-hand` card. What it does follows.
    Applied {
        effect: Effect,
    },
    /// A `by-hand` card is over, with one effect applied at least.
    PlayedByHand,
    /// A `by-hand` card is over with nothing applied, as it always is among bots.
    SkippedByHand,
    /// The effect found nothing to act on.
    Fizzled {
        effect: Effect,
    },
    Declined,
    Won,
    Lost {
        out_of_cards: bool,
    },
}

/// What moved the Wizard forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    City,
    Stamp,
    Effect,
}

impl Event {
    pub(super) fn credit(mut self, seat: Seat) -> Event {
        use Event::*;
        if let Traded { actor, .. }
        | Completed { actor, .. }
        | ChoseBonus { actor, .. }
        | MovedCard { actor, .. }
        | SwappedSets { actor, .. } = &mut self
        {
            *actor = seat;
        }
        self
    }

    /// Everyone sees everything. There is no wildcard, so that a new event has to be placed.
    pub(super) fn narrow(self) -> Event {
        use Event::*;
        match self {
            Began
            | RoundBegan { .. }
            | TurnBegan { .. }
            | Drew { .. }
            | Reshuffled { .. }
            | Played { .. }
            | SentToCity { .. }
            | Traded { .. }
            | StampPardoned
            | WizardAdvanced { .. }
            | WizardRetreated { .. }
            | WizardCardDrawn { .. }
            | CityCleared { .. }
            | Completed { .. }
            | ChoseBonus { .. }
            | GainedMagic { .. }
            | LostMagic { .. }
            | LostSet { .. }
            | Trimmed { .. }
            | SetsPassed { .. }
            | HandDiscarded { .. }
            | GainedPardon
            | Grew { .. }
            | MovedCard { .. }
            | SwappedSets { .. }
            | Discarded { .. }
            | GainedPlays { .. }
            | DealtToCity { .. }
            | LeftCity { .. }
            | CityReturned { .. }
            | Applied { .. }
            | PlayedByHand
            | SkippedByHand
            | Fizzled { .. }
            | Declined
            | Won
            | Lost { .. } => self,
        }
    }
}
