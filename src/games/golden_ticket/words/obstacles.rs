//! Why something that a player might try cannot be done.

use super::offers;
use crate::engine::{Game, NoLuck, Obstacle, Voice, Words, msg};
use crate::games::golden_ticket::numbers::FULL_HAND;
use crate::games::golden_ticket::{Card, GoldenTicket, Move, Phase, Space, View};

pub fn obstacles(rules: &GoldenTicket, view: &View, voice: Voice) -> Vec<Obstacle> {
    let Some(seat) = view.seat.filter(|&seat| view.phase.asks(view.turn) == Some(seat)) else { return Vec::new() };
    let legal = rules.legal_moves(&rules.imagine(view, &mut NoLuck::default()));
    let (here, mat) = (view[seat].space, &view[seat].mat);
    let mut found = Vec::new();
    let mut unless = |mv: Move, path: &[&str], reason: Words| {
        if !legal.contains(&mv) {
            found.push(Obstacle::new(path, reason));
        }
    };
    let one_step = |space: Space| match here.steps_to(space) {
        0 => msg!(gt_cannot_here),
        _ => msg!(gt_cannot_far),
    };
    match view.phase {
        Phase::Action => {
            for card in view.hand.kinds() {
                let hand = format!("hand:{}", card.id());
                for space in Space::all() {
                    let reason = match card {
                        Card::FizzyLiftingDrink | Card::HoneyTeacup | Card::ThreeCourseChewingGum => {
                            msg!(gt_cannot_walk)
                        }
                        _ => one_step(space),
                    };
                    unless(Move::Walk(card, space), &[&hand, &format!("space:{space}")], reason);
                }
            }
            let full = view.hand.len() >= FULL_HAND;
            let reason = if full { msg!(gt_cannot_refill, cards = FULL_HAND) } else { msg!(gt_cannot_draw) };
            unless(Move::Refill, &["do:refill"], reason);
        }
        Phase::Go(_) | Phase::Wander => {
            for space in Space::all() {
                let reason = match view.phase {
                    Phase::Go(Card::FizzyLiftingDrink) if Space::CORNERS.contains(&space) => msg!(gt_cannot_occupied),
                    Phase::Go(Card::FizzyLiftingDrink) => msg!(gt_cannot_not_corner),
                    Phase::Go(Card::HoneyTeacup) => msg!(gt_cannot_two_steps),
                    _ => one_step(space),
                };
                unless(Move::Go(space), &[&format!("space:{space}")], reason);
            }
        }
        Phase::Target(_) => unless(Move::Target(seat), &[&format!("seat:{seat}")], msg!(gt_cannot_target_self)),
        Phase::Block(_) => unless(Move::Block, &["do:block"], msg!(gt_cannot_block)),
        Phase::Join(_) => unless(Move::Join, &["do:join"], msg!(gt_cannot_join)),
        Phase::Sweep { sweep, .. } => {
            let reason = msg!(gt_cannot_sweep, takes = offers::takes(sweep));
            for card in mat.kinds() {
                unless(Move::Sweep(card), &[&format!("mat:{seat}:{}", card.id())], reason.clone());
            }
        }
        Phase::Share(_) => {
            for other in rules.others(seat) {
                let reason = msg!(gt_cannot_share, name = voice.name(other));
                unless(Move::Share(other), &[&format!("seat:{other}")], reason);
            }
        }
        _ => {}
    }
    found
}
