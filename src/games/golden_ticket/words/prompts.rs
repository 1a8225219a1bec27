//! The line that says whose move it is and what to do.

use super::offers;
use crate::engine::{Pick, Prompt, Voice, msg};
use crate::games::golden_ticket::numbers::*;
use crate::games::golden_ticket::{Card, Character, Effect, GoldenTicket, Phase, View};

pub fn prompt(rules: &GoldenTicket, view: &View, voice: Voice, asked: bool) -> Prompt {
    let over = || Prompt { kind: "over", text: msg!(gt_prompt_over), pick: None };
    let Some(seat) = view.phase.asks(view.turn) else { return over() };
    let player = &view[seat];
    let name = voice.name(seat);
    let active = voice.name(view.turn);
    let say = |kind, instruction, doing| Prompt { kind, text: if asked { instruction } else { doing }, pick: None };
    let choose = |left, prompt| Prompt { pick: Some(Pick { left, open_ended: false }), ..prompt };
    let discard =
        |kind, cards| choose(cards, say(kind, msg!(gt_ask_discard, cards), msg!(gt_wait_discard, name, cards)));
    match view.phase {
        Phase::Opening { left, .. } => discard("opening", left),
        Phase::Action => {
            let (first, second) = match player.hand_size {
                0 if view.draw_size == 0 && view.discard.is_empty() => {
                    (msg!(gt_ask_first_pass), msg!(gt_ask_second_pass))
                }
                0 => (msg!(gt_ask_first_refill), msg!(gt_ask_second_refill)),
                _ => (msg!(gt_ask_first_action), msg!(gt_ask_second_action)),
            };
            match view.actions.taken {
                0 => say("action", first, msg!(gt_wait_first_action, name)),
                1 => say("action", second, msg!(gt_wait_second_action, name)),
                _ => say("third", msg!(gt_ask_third_action), msg!(gt_wait_third_action, name)),
            }
        }
        Phase::Go(card) => {
            let instruction = match card {
                Card::FizzyLiftingDrink => msg!(gt_ask_corner),
                Card::HoneyTeacup => msg!(gt_ask_two_steps),
                Card::SlingshotGum => msg!(gt_ask_next_door),
                _ => msg!(gt_ask_anywhere),
            };
            say("go", instruction, msg!(gt_wait_go, name))
        }
        Phase::Wander => say("wander", msg!(gt_ask_wander), msg!(gt_wait_wander, name)),
        Phase::Target(Card::ExplodingCandy) => {
            say("target", msg!(gt_ask_aim, bars = EXPLODED_BARS), msg!(gt_wait_aim, name))
        }
        Phase::Target(_) => say("target", msg!(gt_ask_treat), msg!(gt_wait_treat, name)),
        Phase::Block(_) => say("block", msg!(gt_ask_block, name = active), msg!(gt_wait_block, name)),
        Phase::Sizzle(_) => {
            let cards = player.hand_size - SIZZLED_TO;
            choose(cards, say("discard", msg!(gt_ask_sizzle, cards), msg!(gt_wait_sizzle, name, cards)))
        }
        Phase::Join(_) => say("join", msg!(gt_ask_join, name = active), msg!(gt_wait_join, name)),
        Phase::Give(_) => say(
            "give",
            msg!(gt_ask_give, name = active, money = GIFT_MONEY),
            msg!(gt_wait_give, name, whom = voice.person(view.turn)),
        ),
        Phase::Steal => say("steal", msg!(gt_ask_steal), msg!(gt_wait_steal, name)),
        Phase::Visit => {
            let doing = msg!(gt_wait_visit, name, place = player.space.name());
            match rules.effect(player.space) {
                Effect::BuyEach { price } => say("buy", msg!(gt_ask_buy, price), doing),
                _ => say("visit", msg!(gt_ask_visit, place = player.space.name()), doing),
            }
        }
        Phase::Sweep { sweep, swept, .. } => {
            let (fewest, most) = sweep.size();
            let open_ended = fewest < most;
            let left = if open_ended { sweep.available(&player.mat).min(most - swept) } else { most - swept };
            let takes = offers::takes(sweep);
            let prompt = say("sweep", msg!(gt_ask_sweep, takes = takes.clone()), msg!(gt_wait_sweep, name, takes));
            Prompt { pick: Some(Pick { left, open_ended }), ..prompt }
        }
        Phase::Shed { tuck: false, left } => discard("discard", left),
        Phase::Shed { tuck: true, left: cards } => {
            choose(cards, say("tuck", msg!(gt_ask_tuck, cards), msg!(gt_wait_tuck, name, cards)))
        }
        Phase::Take { left: cards } => {
            choose(cards, say("take", msg!(gt_ask_take, cards), msg!(gt_wait_take, name, cards)))
        }
        Phase::Ability { .. } => match rules.character(seat) {
            Character::Augustus => say("ability", msg!(gt_ask_free_refill), msg!(gt_wait_free_refill, name)),
            Character::Violet => say("ability", msg!(gt_ask_earned_card), msg!(gt_wait_earned_card, name)),
            _ => say("ability", msg!(gt_ask_extra_card), msg!(gt_wait_extra_card, name)),
        },
        Phase::Share(_) => say("share", msg!(gt_ask_share), msg!(gt_wait_share, name)),
        Phase::Over => over(),
    }
}
