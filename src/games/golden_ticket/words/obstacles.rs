//! Why something that a player might try cannot be done.

use super::offers;
use crate::engine::{Game, NoLuck, Obstacle, Voice};
use crate::games::golden_ticket::numbers::FULL_HAND;
use crate::games::golden_ticket::{Card, GoldenTicket, Move, Phase, Space, View};
use const_format::formatcp;

pub fn obstacles(rules: &GoldenTicket, view: &View, voice: Voice) -> Vec<Obstacle> {
    let Some(seat) = view.seat.filter(|&seat| view.phase.asks(view.turn) == Some(seat)) else { return Vec::new() };
    let legal = rules.legal_moves(&rules.imagine(view, &mut NoLuck::default()));
    let (here, mat) = (view[seat].space, &view[seat].mat);
    let mut found = Vec::new();
    let mut unless = |mv: Move, path: &[&str], reason: &str| {
        if !legal.contains(&mv) {
            found.push(Obstacle::new(path, reason));
        }
    };
    let one_step = |space: Space| match here.steps_to(space) {
        0 => "You are here already. Leave and come back to use it again.",
        _ => "That is too far. One step goes up, down, left or right.",
    };
    match view.phase {
        Phase::Action => {
            for card in view.hand.kinds() {
                let hand = format!("hand:{}", card.id());
                for space in Space::all() {
                    let reason = match card {
                        Card::FizzyLiftingDrink | Card::HoneyTeacup | Card::ThreeCourseChewingGum => {
                            "That is not one step away. To move as this card says, press Play first."
                        }
                        _ => one_step(space),
                    };
                    unless(Move::Walk(card, space), &[&hand, &format!("space:{space}")], reason);
                }
            }
            let full = view.hand.len() >= FULL_HAND;
            let reason = if full {
                formatcp!("You can refill only with fewer than {FULL_HAND} cards.")
            } else {
                "There is nothing to draw."
            };
            unless(Move::Refill, &["do:refill"], reason);
        }
        Phase::Go(_) | Phase::Wander => {
            for space in Space::all() {
                let reason = match view.phase {
                    Phase::Go(Card::FizzyLiftingDrink) if Space::CORNERS.contains(&space) => "A player stands there.",
                    Phase::Go(Card::FizzyLiftingDrink) => "That is not a corner.",
                    Phase::Go(Card::HoneyTeacup) => "That is not exactly two steps away.",
                    _ => one_step(space),
                };
                unless(Move::Go(space), &[&format!("space:{space}")], reason);
            }
        }
        Phase::Target(_) => unless(Move::Target(seat), &[&format!("seat:{seat}")], "It has to be someone else."),
        Phase::Block(_) => unless(Move::Block, &["do:block"], "It takes an Exploding Candy to block one."),
        Phase::Join(_) => unless(Move::Join, &["do:join"], "It takes an Invisible Gumdrop to join in."),
        Phase::Sweep { sweep, .. } => {
            let reason = format!("This sweep takes {}.", offers::swept(sweep));
            for card in mat.kinds() {
                unless(Move::Sweep(card), &[&format!("mat:{seat}:{}", card.id())], &reason);
            }
        }
        Phase::Share(_) => {
            for other in rules.others(seat) {
                let reason = format!("{} has a ticket already.", voice.name(other));
                unless(Move::Share(other), &[&format!("seat:{other}")], &reason);
            }
        }
        _ => {}
    }
    found
}
