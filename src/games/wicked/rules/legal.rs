//! The legal answers to each prompt.

use crate::engine::{Moves, Seat};
use crate::games::wicked::{Area, Move, Phase, State, Wicked};

impl Wicked {
    #[inline]
    pub(in super::super) fn list_moves(&self, state: &State, moves: &mut Moves<Move>) {
        match state.phase {
            Phase::Play => {
                for area in self.areas() {
                    for card in state.hand.kinds_among(state[(state.turn, area)].accepts()) {
                        moves.push(Move::Play(card, area));
                    }
                }
                if !self.city_is_last_resort || moves.is_empty() {
                    for card in state.hand.kinds() {
                        moves.push(Move::City(card));
                    }
                }
                // Unused areas are empty, and a loop of fixed length over them all is the quickest.
                for (seat, board) in (0..).map(Seat).zip(&state.boards) {
                    for (area, &set) in (0..).map(Area).zip(board) {
                        if self.can_trade(set) {
                            moves.push(Move::Trade(seat, area));
                        }
                    }
                }
                if state.magic >= self.chapters[usize::from(state.chapter)].cost {
                    moves.push(Move::Complete);
                }
            }
            Phase::Bonus => {
                let bonuses = self.chapters[usize::from(state.chapter - 1)].bonuses.len() as u8;
                moves.extend((0..bonuses).map(Move::Bonus));
            }
            Phase::Lose { seat, largest, .. } => moves.extend(self.extremes(state, seat, largest).map(Move::Lose)),
            Phase::TradeEarly { .. } => {
                moves.extend(self.early_sets(state).map(|(seat, area)| Move::Trade(seat, area)).chain([Move::Skip]));
            }
            Phase::Grow { .. } => {
                moves.extend(self.growable_sets(state).map(|(seat, area)| Move::Grow(seat, area)).chain([Move::Skip]));
            }
            Phase::Choose { seat, effect, .. } => self.list_choices(state, seat, effect, moves),
            Phase::ByHand { .. } => moves.push(Move::Skip),
            Phase::Won | Phase::Lost => {}
        }
    }
}
