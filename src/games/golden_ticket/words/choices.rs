//! What to tap for each move, and what the move is called.

use crate::engine::{Voice, Words, msg};
use crate::games::golden_ticket::{Card, Character, GoldenTicket, Move, Phase, View};

pub fn describe(rules: &GoldenTicket, view: &View, mv: Move, voice: Voice) -> (Vec<String>, Words) {
    let seat = view.decider();
    let hand = |card: Card| format!("hand:{}", card.id());
    let button = |name: &str, label| (vec![format!("do:{name}")], label);
    match mv {
        Move::Walk(card, space) => {
            (vec![hand(card), format!("space:{space}")], msg!(gt_move_walk, card = card.name(), place = space.name()))
        }
        Move::Play(card) => (vec![hand(card), "do:play".into()], msg!(gt_move_play, card = card.name())),
        Move::Pair(card) => (vec![hand(card), "do:pair".into()], msg!(gt_move_pair, card = card.name())),
        Move::Refill if view.draw_size == 0 && view.discard.is_empty() => button("refill", msg!(gt_move_pass)),
        Move::Refill => button("refill", msg!(gt_move_refill)),
        Move::Go(space) if space == view[seat].space => {
            (vec![format!("space:{space}")], msg!(gt_move_stay_at, place = space.name()))
        }
        Move::Go(space) => (vec![format!("space:{space}")], msg!(gt_move_go, place = space.name())),
        Move::Target(target) => (vec![format!("seat:{target}")], msg!(gt_move_target, name = voice.name(target))),
        Move::Block => button("block", msg!(gt_move_block)),
        Move::Join => button("join", msg!(gt_move_join)),
        Move::Give(card) => (vec![hand(card)], msg!(gt_move_give, card = card.name())),
        Move::Steal(from, card) => (
            vec![format!("mat:{from}:{}", card.id())],
            msg!(gt_move_steal, card = card.name(), name = voice.name(from)),
        ),
        Move::Use => button("use", msg!(gt_move_use, place = view[seat].space.name())),
        Move::Buy(bars) => button(&format!("buy:{bars}"), msg!(gt_move_buy, bars)),
        Move::Sweep(card) => (vec![format!("mat:{seat}:{}", card.id())], msg!(gt_move_sweep, card = card.name())),
        Move::Done => button("done", msg!(gt_move_sweep_these)),
        Move::Discard(card) => (vec![hand(card)], msg!(gt_move_discard, card = card.name())),
        Move::Tuck(card) => (vec![hand(card)], msg!(gt_move_tuck, card = card.name())),
        Move::Take(card) => (vec![format!("discard:{}", card.id())], msg!(gt_move_take, card = card.name())),
        Move::Draw if rules.character(seat) == Character::Augustus => button("draw", msg!(gt_move_free_refill)),
        Move::Draw => button("draw", msg!(gt_move_draw)),
        Move::Share(with) => (vec![format!("seat:{with}")], msg!(gt_move_share, name = voice.name(with))),
        Move::Skip => button(
            "skip",
            match view.phase {
                Phase::Action => msg!(gt_move_end_turn),
                Phase::Block(_) => msg!(gt_move_take_hit),
                Phase::Wander => msg!(gt_move_stay),
                Phase::Share(_) => msg!(gt_move_keep_tickets),
                _ => msg!(gt_move_decline),
            },
        ),
    }
}
