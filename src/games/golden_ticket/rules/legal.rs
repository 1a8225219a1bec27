//! The legal answers to each prompt.

use crate::engine::{Kind, Offers};
use crate::games::golden_ticket::numbers::FULL_HAND;
use crate::games::golden_ticket::{Card, Effect, GoldenTicket, Move, Phase, Space, State};

impl GoldenTicket {
    #[inline(always)]
    pub(in super::super) fn offer_moves(&self, state: &State, offer: &mut impl Offers<Move>) {
        let Some(seat) = state.phase.asks(state.turn) else { return };
        let player = &state[seat];
        let (hand, here) = (&player.hand, player.space);
        let (card, go) = (Card::from_index, |space| Move::Go(Space::from_index(space)));
        match state.phase {
            Phase::Action => {
                let steps = here.neighbours();
                offer.each_way(hand.bits(), steps.len() as u8, |at, way| Move::Walk(card(at), steps[way]));
                offer.each(hand.bits(), |at| Move::Play(card(at)));
                for card in Card::PAIRS {
                    offer.one_if(hand.count(card) >= 2, Move::Pair(card));
                }
                // Ruling: with no cards at all, a refill that draws nothing is a pass.
                offer.one_if(hand.is_empty() | ((hand.len() < FULL_HAND) & state.can_draw()), Move::Refill);
                offer.one_if(state.actions.taken == 2, Move::Skip);
            }
            Phase::Opening { .. } | Phase::Sizzle(_) | Phase::Shed { tuck: false, .. } => {
                offer.each(hand.bits(), |at| Move::Discard(card(at)));
            }
            Phase::Shed { tuck: true, .. } => offer.each(hand.bits(), |at| Move::Tuck(card(at))),
            Phase::Go(Card::FizzyLiftingDrink) => offer.each(self.free_corners(state), go),
            Phase::Go(Card::HoneyTeacup) => offer.each(here.bit() | here.ring(2), go),
            Phase::Go(Card::SlingshotGum) => offer.each(here.ring(1), go),
            Phase::Go(_) => offer.each(Space::EVERY & !here.bit(), go),
            Phase::Wander => {
                offer.each(here.ring(1), go);
                offer.one(Move::Skip);
            }
            Phase::Target(_) => offer.all(self.others(seat).map(Move::Target)),
            Phase::Block(_) => {
                offer.one_if(hand.has(Card::ExplodingCandy), Move::Block);
                offer.one(Move::Skip);
            }
            Phase::Join(_) => {
                offer.one_if(hand.has(Card::InvisibleGumdrop), Move::Join);
                offer.one(Move::Skip);
            }
            Phase::Give(_) => {
                offer.each(hand.bits(), |at| Move::Give(card(at)));
                offer.one(Move::Skip);
            }
            Phase::Steal => {
                for other in self.others(seat) {
                    offer.each(state[other].mat.bits(), |at| Move::Steal(other, card(at)));
                }
            }
            Phase::Visit => {
                match self.effect(here) {
                    Effect::BuyEach { price } => {
                        let most = (player.money / u32::from(price)).min(state.pile.into()) as u8;
                        offer.all((1..=most).map(Move::Buy));
                    }
                    _ => offer.one(Move::Use),
                }
                offer.one(Move::Skip);
            }
            Phase::Sweep { sweep, swept, kinds } => {
                offer.each(sweep.next_kinds(&player.mat, kinds), |at| Move::Sweep(card(at)));
                offer.one_if(swept >= sweep.size().0, Move::Done);
            }
            Phase::Take { .. } => offer.each(state.discard.bits(), |at| Move::Take(card(at))),
            Phase::Ability { .. } => offer.all([Move::Draw, Move::Skip].into_iter()),
            Phase::Share(_) => {
                offer.all(self.seats().filter(|&other| state[other].tickets == 0).map(Move::Share));
                offer.one(Move::Skip);
            }
            Phase::Over => {}
        }
    }
}
