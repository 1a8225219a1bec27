//! What one seat may know: everything but the other hands and the draw pile's contents.

use super::state::Actions;
use super::{Cards, GoldenTicket, Phase, Player, Space, State};
use crate::engine::{Chance, MAX_SEATS, Seat};
use std::ops::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// Whose view it is; none for a spectator's.
    pub seat: Option<Seat>,
    /// The viewer's cards; a spectator has none.
    pub hand: Cards,
    pub turn: Seat,
    pub actions: Actions,
    pub phase: Phase,
    pub wonka: Space,
    pub pile: u8,
    pub draw_size: u8,
    pub discard: Cards,
    pub players: [Seen; MAX_SEATS],
}

/// A player, from across the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    pub space: Space,
    pub money: u32,
    pub bars: u8,
    pub tickets: u8,
    pub hand_size: u8,
    pub mat: Cards,
}

impl View {
    #[inline]
    pub(super) fn of(state: &State, seat: Option<Seat>) -> View {
        let seen = |Player { space, money, bars, tickets, hand, mat }| Seen {
            space,
            money,
            bars,
            tickets,
            hand_size: hand.len(),
            mat,
        };
        View {
            seat,
            hand: seat.map_or(Cards::EMPTY, |seat| state[seat].hand),
            turn: state.turn,
            actions: state.actions,
            phase: state.phase,
            wonka: state.wonka,
            pile: state.pile,
            draw_size: state.draw.len(),
            discard: state.discard,
            players: state.players.map(seen),
        }
    }

    pub(super) fn imagine(&self, rules: &GoldenTicket, chance: &mut impl Chance) -> State {
        let mut unseen = rules.deck;
        for shown in [&self.hand, &self.discard].into_iter().chain(self.players.iter().map(|player| &player.mat)) {
            shown.counts().for_each(|(card, count)| unseen.remove(card, count));
        }
        let players = std::array::from_fn(|index| {
            let Seen { space, money, bars, tickets, hand_size, mat } = self.players[index];
            let hand = match self.seat {
                Some(seat) if seat.index() == index => self.hand,
                _ => (0..hand_size).filter_map(|_| unseen.draw(chance)).map(|card| (card, 1)).collect(),
            };
            Player { space, money, bars, tickets, hand, mat }
        });
        let View { turn, actions, phase, wonka, pile, discard, .. } = *self;
        State { turn, actions, phase, wonka, pile, draw: unseen, discard, players }
    }
}

impl Index<Seat> for View {
    type Output = Seen;

    #[inline]
    fn index(&self, seat: Seat) -> &Seen {
        &self.players[seat.index()]
    }
}
