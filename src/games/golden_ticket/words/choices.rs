//! What to tap for each move, and what the move is called.

use super::the;
use crate::engine::{Voice, counted};
use crate::games::golden_ticket::{Card, Character, GoldenTicket, Move, Phase, View};

pub fn describe(rules: &GoldenTicket, view: &View, mv: Move, voice: Voice) -> (Vec<String>, String) {
    let seat = view.decider();
    let hand = |card: Card| format!("hand:{}", card.id());
    let button = |name: &str, label: &str| (vec![format!("do:{name}")], label.to_owned());
    let from_hand = |verb: &str, card: Card| (vec![hand(card)], format!("{verb} {}", card.name()));
    match mv {
        Move::Walk(card, space) => {
            (vec![hand(card), format!("space:{space}")], format!("Discard {} and walk to {}", card.name(), the(space)))
        }
        Move::Play(card) => (vec![hand(card), "do:play".into()], format!("Play {}", card.name())),
        Move::Pair(card) => (vec![hand(card), "do:pair".into()], format!("Play {} ×2", card.name())),
        Move::Refill if view.draw_size == 0 && view.discard.is_empty() => button("refill", "Pass"),
        Move::Refill => button("refill", "Refill hand"),
        Move::Go(space) => {
            let verb = if space == view[seat].space { "Stay at" } else { "Go to" };
            (vec![format!("space:{space}")], format!("{verb} {}", the(space)))
        }
        Move::Target(target) => (vec![format!("seat:{target}")], format!("Choose {}", voice.name(target))),
        Move::Block => button("block", "Block it"),
        Move::Join => button("join", "Join in"),
        Move::Give(card) => from_hand("Give", card),
        Move::Steal(from, card) => {
            (vec![format!("mat:{from}:{}", card.id())], format!("Pinch {} from {}", card.name(), voice.name(from)))
        }
        Move::Use => button("use", "Use it"),
        Move::Buy(bars) => button(&format!("buy:{bars}"), &format!("Buy {}", counted(bars, "bar"))),
        Move::Sweep(card) => (vec![format!("mat:{seat}:{}", card.id())], format!("Sweep {}", card.name())),
        Move::Done => button("done", "Sweep these"),
        Move::Discard(card) => from_hand("Discard", card),
        Move::Tuck(card) => from_hand("Tuck", card),
        Move::Take(card) => (vec![format!("discard:{}", card.id())], format!("Take {}", card.name())),
        Move::Draw if rules.character(seat) == Character::Augustus => button("draw", "Refill"),
        Move::Draw => button("draw", "Draw"),
        Move::Share(with) => (vec![format!("seat:{with}")], format!("Give a ticket to {}", voice.name(with))),
        Move::Skip => button(
            "skip",
            match view.phase {
                Phase::Action => "End turn",
                Phase::Block(_) => "Take the hit",
                Phase::Wander => "Stay here",
                Phase::Share(_) => "Keep them all",
                _ => "No thanks",
            },
        ),
    }
}
