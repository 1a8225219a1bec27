//! Making a move: each answer goes to its rule, and each rule ends by asking the next prompt.

mod cards;
mod legal;
mod reveal;
mod spaces;
mod supply;
mod turn;

use super::numbers::GUMDROP_BARS;
use super::state::Next;
use super::{Card, Event, GoldenTicket, Move, Phase, Player, State};
use crate::engine::{Chance, Sink};

/// A move in the making.
pub(super) struct Play<'a, C, S> {
    pub rules: &'a GoldenTicket,
    pub state: &'a mut State,
    pub chance: &'a mut C,
    pub sink: &'a mut S,
}

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    #[inline(always)]
    pub fn answer(&mut self, mv: Move) {
        match (self.state.phase, mv) {
            (Phase::Opening { seat, left }, Move::Discard(card)) => self.opening_discard(seat, left, card),
            (Phase::Action, Move::Walk(card, space)) => self.walk(card, space),
            (Phase::Action, Move::Play(card)) => self.lay(card, 1),
            (Phase::Action, Move::Pair(card)) => self.lay(card, 2),
            (Phase::Action, Move::Refill) => self.refill(),
            (Phase::Action, Move::Skip) => self.end_turn(),
            (Phase::Go(card), Move::Go(space)) => self.go(card, space),
            (Phase::Wander, Move::Go(space)) => self.wander(space),
            (Phase::Target(card), Move::Target(target)) => self.target(card, target),
            (Phase::Block(seat), Move::Block) => self.block(seat),
            (Phase::Block(seat), Move::Skip) => self.explode(seat),
            (Phase::Sizzle(seat), Move::Discard(card)) => self.sizzle_discard(seat, card),
            (Phase::Join(seat), Move::Join) => self.join(seat),
            (Phase::Join(seat), Move::Skip) => self.decline(seat, Card::InvisibleGumdrop, Next::JoinAfter(seat)),
            (Phase::Give(seat), Move::Give(card)) => self.give(seat, card),
            (Phase::Give(seat), Move::Skip) => self.decline(seat, Card::FickelgrubersJuicyBar, Next::GiveAfter(seat)),
            (Phase::Steal, Move::Steal(from, card)) => self.steal(from, card),
            (Phase::Visit, Move::Use) => self.use_space(1),
            (Phase::Visit, Move::Buy(bars)) => self.use_space(bars),
            (Phase::Visit | Phase::Wander, Move::Skip) => self.end_action(),
            (Phase::Sweep { sweep, swept, kinds }, Move::Sweep(card)) => self.sweep(sweep, swept, kinds, card),
            (Phase::Sweep { sweep, swept, .. }, Move::Done) => self.reward_sweep(sweep, swept),
            (Phase::Shed { tuck, left }, Move::Discard(card) | Move::Tuck(card)) => self.shed(tuck, left, card),
            (Phase::Take { left }, Move::Take(card)) => self.take(left, card),
            (Phase::Ability { seat, then }, Move::Draw) => self.use_ability(seat, then),
            (Phase::Ability { then, .. }, Move::Skip) => self.resume(then),
            (Phase::Share(seat), Move::Share(with)) => self.share(seat, with),
            (Phase::Share(seat), Move::Skip) => self.keep(seat),
            (phase, mv) => debug_assert!(false, "{mv} does not answer {phase:?}"),
        }
    }

    /// Carries on with the rest of the action.
    fn resume(&mut self, next: Next) {
        match next {
            Next::EndAction => self.end_action(),
            Next::Visit => self.visit(),
            Next::Resolve { card, copies, last } => self.resolve(card, copies, last),
            Next::PayJoiner { seat, copies } => self.gain(seat, GUMDROP_BARS * copies, Next::JoinAfter(seat)),
            Next::JoinAfter(seat) => self.ask_after(seat, Phase::Join),
            Next::GiveAfter(seat) => self.ask_after(seat, Phase::Give),
            Next::GoAnywhere => self.ask(Phase::Go(Card::ThreeCourseChewingGum)),
            Next::Shed { tuck } => self.begin_shedding(tuck),
            Next::Swept => self.after_sweep(),
            Next::MoveWonka => self.move_wonka(),
        }
    }

    #[inline]
    fn ask(&mut self, phase: Phase) {
        self.state.phase = phase;
    }

    /// The player whose turn it is.
    #[inline]
    fn player(&mut self) -> &mut Player {
        &mut self.state.players[self.state.turn.index()]
    }
}
