//! The legal answers to each prompt.

use crate::engine::{Kind, Moves, Offers};
use crate::games::wicked::{Area, Card, Move, Phase, Places, State, Wicked};

impl Wicked {
    #[inline(always)]
    pub(in super::super) fn offer_moves(&self, state: &State, offer: &mut impl Offers<Move>) {
        if !matches!(state.phase, Phase::Play) {
            let mut answers = Moves::new();
            self.list_answers(state, &mut answers);
            return offer.all(answers.iter().copied());
        }
        let (hand, card) = (state.hand.bits(), Card::from_index);
        let fits = |area| hand & state[(state.turn, Area(area))].accepts();
        let fits = [fits(0), fits(1), if self.players == 2 { fits(2) } else { 0 }];
        if !self.city_is_last_resort || fits == [0; 3] {
            offer.each(hand, |at| Move::City(card(at)));
        }
        offer.each(fits[0], |at| Move::Play(card(at), Area(0)));
        offer.each(fits[1], |at| Move::Play(card(at), Area(1)));
        offer.each(state.tradable.0, |bit| {
            let (seat, area) = Places::area_at(bit);
            Move::Trade(seat, area)
        });
        if self.players == 2 {
            offer.each(fits[2], |at| Move::Play(card(at), Area(2)));
        }
        offer.one_if(state.magic >= self.chapters[usize::from(state.chapter)].cost, Move::Complete);
    }

    /// The answers to the prompts, which come seldom.
    #[inline(never)]
    fn list_answers(&self, state: &State, moves: &mut Moves<Move>) {
        match state.phase {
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
            Phase::Play | Phase::Won | Phase::Lost => {}
        }
    }
}
