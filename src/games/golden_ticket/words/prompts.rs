//! The line that says whose move it is and what to do.

use super::{offers, the};
use crate::engine::{Pick, Prompt, Voice, counted};
use crate::games::golden_ticket::numbers::*;
use crate::games::golden_ticket::{Card, Character, Effect, GoldenTicket, Phase, View};

pub fn prompt(rules: &GoldenTicket, view: &View, voice: Voice, asked: bool) -> Prompt {
    let Some(seat) = view.phase.asks(view.turn) else {
        return Prompt { kind: "over", text: "The game is over".into(), pick: None };
    };
    let (player, name, active) = (&view[seat], voice.name(seat), voice.whom(view.turn));
    let say = |kind, instruction: &str, doing: &str| Prompt {
        kind,
        text: if asked { instruction.into() } else { format!("{name} {doing}") },
        pick: None,
    };
    let choose = |kind, left: u8, purpose: &str| {
        let cards = format!("{} {purpose}", counted(left, "card"));
        let pick = Some(Pick { left, open_ended: false });
        Prompt { pick, ..say(kind, &format!("Choose {cards}"), &format!("is choosing {cards}")) }
    };
    let to_do = match player.hand_size {
        0 if view.draw_size == 0 && view.discard.is_empty() => "with nothing to draw, you must pass",
        0 => "refill your hand",
        _ => "choose a card",
    };
    match view.phase {
        Phase::Opening { left, .. } => choose("opening", left, "to discard"),
        Phase::Action => match view.actions.taken {
            0 => say("action", &format!("Your turn: {to_do}"), "is taking a turn"),
            1 => say("action", &format!("One more: {to_do}"), "has one more action"),
            _ => say("third", "Two Rowdy cards! Take a third action?", "may take a third action"),
        },
        Phase::Go(card) => {
            let instruction = match card {
                Card::FizzyLiftingDrink => "Choose a free corner to float to",
                Card::HoneyTeacup => "Choose a place two steps away, or stay",
                Card::SlingshotGum => "Choose a place next door",
                _ => "Choose any other place",
            };
            say("go", instruction, "is choosing where to go")
        }
        Phase::Wander => say("wander", "Your sweep earns a free step. Where to?", "may take a free step"),
        Phase::Target(Card::ExplodingCandy) => {
            say("target", &format!("Choose who puts {EXPLODED_BARS} bars back"), "is aiming an Exploding Candy")
        }
        Phase::Target(_) => say("target", "Choose who gets a free bar", "is choosing who gets a bar"),
        Phase::Block(_) => {
            say("block", &format!("{active} threw an Exploding Candy at you!"), "may block the Exploding Candy")
        }
        Phase::Sizzle(_) => choose("discard", player.hand_size - SIZZLED_TO, "to lose to the Sizzler"),
        Phase::Join(_) => say("join", &format!("{active} played Gumdrops. Join in?"), "may join in with Gumdrops"),
        Phase::Give(_) => {
            say("give", &format!("Give {active} a card, for ${GIFT_MONEY}?"), &format!("may give {active} a card"))
        }
        Phase::Steal => say("steal", "Choose a card to pinch", "is choosing a card to pinch"),
        Phase::Visit => {
            let (kind, instruction) = match rules.effect(player.space) {
                Effect::BuyEach { price } => ("buy", format!("How many bars, at ${price} each?")),
                _ => ("visit", format!("Use {}?", the(player.space))),
            };
            say(kind, &instruction, &format!("is visiting {}", the(player.space)))
        }
        Phase::Sweep { sweep, swept, .. } => {
            let (fewest, most) = sweep.size();
            let open_ended = fewest < most;
            let left = if open_ended { sweep.available(&player.mat).min(most - swept) } else { most - swept };
            let cards = offers::swept(sweep);
            let pick = Some(Pick { left, open_ended });
            Prompt { pick, ..say("sweep", &format!("Choose {cards} to sweep"), &format!("is sweeping {cards}")) }
        }
        Phase::Shed { tuck: false, left } => choose("discard", left, "to discard"),
        Phase::Shed { tuck: true, left } => choose("tuck", left, "to tuck under the mat"),
        Phase::Take { left } => choose("take", left, "from the discards"),
        Phase::Ability { .. } => match rules.character(seat) {
            Character::Augustus => say("ability", "Your hand is empty. Refill it for free?", "may refill for free"),
            Character::Violet => say("ability", "Those bars earn you a card. Draw it?", "may draw a card"),
            _ => say("ability", "You may draw one more card", "may draw one more card"),
        },
        Phase::Share(_) => say("share", "You have a spare ticket! Who gets it?", "may share a spare ticket"),
        Phase::Over => say("over", "", ""),
    }
}
