//! Everything that changes during a game.

use super::{Card, Cards, GoldenTicket, Space, Sweep};
use crate::engine::{MAX_SEATS, PromptKind, Seat};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub turn: Seat,
    pub actions: Actions,
    pub phase: Phase,
    pub wonka: Space,
    /// The bars that nobody holds.
    pub pile: u8,
    pub draw: Cards,
    pub discard: Cards,
    /// By seat; those past the number of players stay empty.
    pub players: [Player; MAX_SEATS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub space: Space,
    pub money: u32,
    pub bars: u8,
    pub tickets: u8,
    pub hand: Cards,
    pub mat: Cards,
}

/// The actions begun this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Actions {
    pub taken: u8,
    /// How many of them played a Rowdy card, which Mike cares about.
    pub rowdy: u8,
}

/// What is awaited. With no seat named, it is awaited from the player whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Phase {
    /// `discard`, before the first turn.
    Opening {
        seat: Seat,
        left: u8,
    },
    /// `walk`, `play`, `pair` or `refill`; for Mike's third action, `skip` too.
    Action,
    /// `go`, for this card.
    Go(Card),
    /// Charlie's `go` or `skip`.
    Wander,
    /// `target`, for this card.
    Target(Card),
    /// `block` or `skip`.
    Block(Seat),
    /// `discard`, for a Slugworth Sizzler.
    Sizzle(Seat),
    /// `join` or `skip`.
    Join(Seat),
    /// `give` or `skip`.
    Give(Seat),
    /// `steal`.
    Steal,
    /// `use`, `buy` or `skip`.
    Visit,
    /// `sweep`, or `done` where the sweep is open-ended. `kinds` has a bit for each kind swept.
    Sweep {
        sweep: Sweep,
        swept: u8,
        kinds: u32,
    },
    /// City Square's `discard` or `tuck`.
    Shed {
        tuck: bool,
        left: u8,
    },
    /// The Candy Shop's `take`.
    Take {
        left: u8,
    },
    /// `draw` or `skip`, for Augustus, Violet or Veruca.
    Ability {
        seat: Seat,
        then: Next,
    },
    /// `share` or `skip`.
    Share(Seat),
    Over,
}

/// The rest of an action, kept while an ability interrupts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Next {
    EndAction,
    Visit,
    /// The effect of `copies` of a card just laid; `last` if they emptied the hand.
    Resolve {
        card: Card,
        copies: u8,
        last: bool,
    },
    /// The bars for the Gumdrops that a seat has joined with.
    PayJoiner {
        seat: Seat,
        copies: u8,
    },
    /// Asking the seats after this one to join.
    JoinAfter(Seat),
    /// Asking the seats after this one to give.
    GiveAfter(Seat),
    /// The Three-Course Chewing Gum's move.
    GoAnywhere,
    Shed {
        tuck: bool,
    },
    /// Charlie's move, if it was he who swept.
    Swept,
    /// The roll after Wonka's gift.
    MoveWonka,
}

impl Phase {
    #[inline]
    pub fn asks(self, turn: Seat) -> Option<Seat> {
        match self {
            Phase::Over => None,
            Phase::Opening { seat, .. }
            | Phase::Block(seat)
            | Phase::Sizzle(seat)
            | Phase::Join(seat)
            | Phase::Give(seat)
            | Phase::Ability { seat, .. }
            | Phase::Share(seat) => Some(seat),
            _ => Some(turn),
        }
    }

    pub fn prompt_kind(self) -> PromptKind {
        match self {
            Phase::Action => PromptKind::Action,
            // An instant discard would tell the table that the hand is all of one kind.
            Phase::Block(_) | Phase::Join(_) | Phase::Opening { .. } | Phase::Sizzle(_) | Phase::Shed { .. } => {
                PromptKind::Secret
            }
            _ => PromptKind::Step,
        }
    }
}

impl State {
    /// The table laid out, with no cards dealt.
    pub(super) fn new(rules: &GoldenTicket) -> State {
        let empty =
            Player { space: Space::CLASSROOM, money: 0, bars: 0, tickets: 0, hand: Cards::EMPTY, mat: Cards::EMPTY };
        State {
            turn: Seat(0),
            actions: Actions::default(),
            phase: Phase::Action,
            wonka: Space::FACTORY_GATES,
            pile: rules.bars,
            draw: rules.deck,
            discard: Cards::EMPTY,
            players: [empty; MAX_SEATS],
        }
    }

    /// Whether a draw would bring a card, after a reshuffle if need be.
    #[inline]
    pub fn can_draw(&self) -> bool {
        !self.draw.is_empty() || !self.discard.is_empty()
    }
}

impl Index<Seat> for State {
    type Output = Player;

    #[inline]
    fn index(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }
}

impl IndexMut<Seat> for State {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }
}
