//! The legal answers to each prompt.

use crate::engine::Moves;
use crate::games::golden_ticket::state::FULL_HAND;
use crate::games::golden_ticket::{Card, Effect, GoldenTicket, Move, Phase, Space, State};

impl GoldenTicket {
    #[inline]
    pub(in super::super) fn list_moves(&self, state: &State, moves: &mut Moves<Move>) {
        let Some(seat) = state.phase.asks(state.turn) else { return };
        let player = &state[seat];
        let (hand, here) = (&player.hand, player.space);
        let steps = || here.neighbours().iter().copied();
        match state.phase {
            Phase::Action => {
                for card in hand.kinds() {
                    moves.push(Move::Play(card));
                    steps().for_each(|space| moves.push(Move::Walk(card, space)));
                }
                moves.extend(hand.kinds_among(Card::PAIRS).filter(|&card| hand.count(card) >= 2).map(Move::Pair));
                // Ruling: with no cards at all, a refill that draws nothing is a pass.
                if hand.is_empty() || (hand.len() < FULL_HAND && state.can_draw()) {
                    moves.push(Move::Refill);
                }
                if state.actions.taken == 2 {
                    moves.push(Move::Skip);
                }
            }
            Phase::Opening { .. } | Phase::Sizzle(_) | Phase::Shed { tuck: false, .. } => {
                moves.extend(hand.kinds().map(Move::Discard));
            }
            Phase::Shed { tuck: true, .. } => moves.extend(hand.kinds().map(Move::Tuck)),
            Phase::Go(Card::FizzyLiftingDrink) => moves.extend(self.free_corners(state).map(Move::Go)),
            Phase::Go(Card::HoneyTeacup) => {
                moves.extend(Space::all().filter(|&space| matches!(here.steps_to(space), 0 | 2)).map(Move::Go));
            }
            Phase::Go(Card::SlingshotGum) => moves.extend(steps().map(Move::Go)),
            Phase::Go(_) => moves.extend(Space::all().filter(|&space| space != here).map(Move::Go)),
            Phase::Wander => moves.extend(steps().map(Move::Go).chain([Move::Skip])),
            Phase::Target(_) => moves.extend(self.others(seat).map(Move::Target)),
            Phase::Block(_) => {
                moves.extend(hand.has(Card::ExplodingCandy).then_some(Move::Block).into_iter().chain([Move::Skip]))
            }
            Phase::Join(_) => {
                moves.extend(hand.has(Card::InvisibleGumdrop).then_some(Move::Join).into_iter().chain([Move::Skip]))
            }
            Phase::Give(_) => moves.extend(hand.kinds().map(Move::Give).chain([Move::Skip])),
            Phase::Steal => {
                for other in self.others(seat) {
                    moves.extend(state[other].mat.kinds().map(|card| Move::Steal(other, card)));
                }
            }
            Phase::Visit => {
                match self.effect(here) {
                    Effect::BuyEach { price } => {
                        let most = (player.money / u32::from(price)).min(state.pile.into()) as u8;
                        moves.extend((1..=most).map(Move::Buy));
                    }
                    _ => moves.push(Move::Use),
                }
                moves.push(Move::Skip);
            }
            Phase::Sweep { sweep, swept, kinds } => {
                moves.extend(player.mat.kinds_among(sweep.next_kinds(&player.mat, kinds)).map(Move::Sweep));
                if swept >= sweep.size().0 {
                    moves.push(Move::Done);
                }
            }
            Phase::Take { .. } => moves.extend(state.discard.kinds().map(Move::Take)),
            Phase::Ability { .. } => moves.extend([Move::Draw, Move::Skip]),
            Phase::Share(_) => {
                moves.extend(
                    self.seats().filter(|&other| state[other].tickets == 0).map(Move::Share).chain([Move::Skip]),
                );
            }
            Phase::Over => {}
        }
    }
}
