//! The answers that need no tap: those that cannot be the worse one, and those that a seat has said it always gives.

use crate::engine::StandingAnswer;
use crate::games::golden_ticket::{Card, Effect, GoldenTicket, Move, Phase, State, Sweep, View};

/// Money for nothing, or the next card of a sweep that can end in only one way.
///
/// A free card is no such thing, since some cards pay only as the last in a hand. Nor is a sweep, since cards under
/// the mat have other uses, and rivals can pinch those that stay.
pub fn taken(rules: &GoldenTicket, view: &View) -> Option<Move> {
    let me = &view[view.decider()];
    match view.phase {
        Phase::Visit => match rules.effect(me.space) {
            Effect::Wages { .. } | Effect::Tips { .. } | Effect::Allowance { refill: false } => Some(Move::Use),
            _ => None,
        },
        Phase::Sweep { sweep, swept, kinds } => {
            let open = sweep.next_kinds(&me.mat, kinds);
            let (fewest, most) = sweep.size();
            let candidates = match sweep {
                Sweep::ThreeDifferentRowdy => open.count_ones() as u8,
                _ => me.mat.count_among(open),
            };
            let is_forced = fewest == most && (open.count_ones() == 1 || candidates == most - swept);
            me.mat.kinds_among(open).next().filter(|_| is_forced).map(Move::Sweep)
        }
        _ => None,
    }
}

pub fn standing_answer(state: &State) -> Option<StandingAnswer<Move>> {
    let (kind, can, mv) = match state.phase {
        Phase::Block(seat) => {
            ("block", state[seat].hand.has(Card::ExplodingCandy) && state[seat].bars > 0, Move::Block)
        }
        Phase::Join(seat) => ("join", state[seat].hand.has(Card::InvisibleGumdrop), Move::Join),
        Phase::Ability { .. } => ("ability", true, Move::Draw),
        _ => return None,
    };
    Some(StandingAnswer { kind, accept: if can { mv } else { Move::Skip }, decline: Move::Skip })
}
