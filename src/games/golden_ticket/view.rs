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

    /// The seat that must decide; once the game is over, the one that had the last turn.
    #[inline]
    pub fn decider(&self) -> Seat {
        self.phase.asks(self.turn).unwrap_or(self.turn)
    }

    /// A state with this view, in which each other hand has the cards that it is known to have.
    pub fn imagine_with(&self, rules: &GoldenTicket, known: &[Cards; MAX_SEATS], chance: &mut impl Chance) -> State {
        let mut unseen = rules.deck;
        for shown in [&self.hand, &self.discard].into_iter().chain(self.players.iter().map(|player| &player.mat)) {
            shown.counts().for_each(|(card, count)| unseen.remove(card, count));
        }
        let mut hands = [Cards::EMPTY; MAX_SEATS];
        for seat in rules.seats().filter(|&seat| Some(seat) != self.seat) {
            let hand = &mut hands[seat.index()];
            for (card, count) in known[seat.index()].counts() {
                let count = count.min(unseen.count(card)).min(self[seat].hand_size - hand.len());
                unseen.remove(card, count);
                hand.add(card, count);
            }
        }
        let players = std::array::from_fn(|index| {
            let Seen { space, money, bars, tickets, hand_size, mat } = self.players[index];
            let mut hand = if self.seat == Some(Seat(index as u8)) { self.hand } else { hands[index] };
            unseen.deal(hand_size - hand.len(), chance, |card| hand.add(card, 1));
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
