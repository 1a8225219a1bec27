//! The five characters' abilities, at each moment that calls for them.

use super::{arriving, cast, side_b};

#[test]
fn augustus_refills_after_a_walks_step_but_before_the_visit() {
    arriving(cast("augustus mike"), 7, "")
        .shows("0.space = 7")
        .asks(0, "draw, skip")
        .play("draw: fudge-mallow*4")
        .shows("0.hand = fudge-mallow*4")
        .asks(0, "use, skip");
}

#[test]
fn ruling_augustus_refills_before_his_card_resolves() {
    cast("augustus mike")
        .at("0.hand = extra-hard-rock-candy")
        .play("play extra-hard-rock-candy")
        .asks(0, "draw, skip")
        .play("draw: fudge-mallow*4 golden-egg*2")
        .shows("0.hand = fudge-mallow*4 golden-egg*2")
        .awaits(0, "action");
}

#[test]
fn augustuss_final_card_is_judged_before_he_refills() {
    cast("augustus mike")
        .at("0.hand = tug-o-war-taffy")
        .play("play tug-o-war-taffy; draw: fudge-mallow*4")
        .shows("0.bars = 3");
}

#[test]
fn augustus_refills_after_blocking() {
    cast("mike augustus")
        .at("0.hand = exploding-candy, 1.hand = exploding-candy")
        .play("play exploding-candy; target 1; block")
        .asks(1, "draw, skip")
        .play("draw: fudge-mallow*4")
        .awaits(0, "action");
}

#[test]
fn augustus_refills_after_joining_but_before_his_bars() {
    cast("mike augustus")
        .at("0.hand = invisible-gumdrop, 1.hand = invisible-gumdrop*2")
        .play("play invisible-gumdrop; join")
        .shows("1.bars = 0")
        .asks(1, "draw, skip")
        .play("draw: invisible-gumdrop*4")
        .shows("1.bars = 2, 1.hand = invisible-gumdrop*4")
        .awaits(0, "action");
}

#[test]
fn augustus_refills_after_giving_and_being_paid() {
    cast("mike augustus violet")
        .at("0.hand = fickelgrubers-juicy-bar, 1.hand = golden-egg, 2.hand = golden-egg")
        .play("play fickelgrubers-juicy-bar; give golden-egg")
        .shows("1.money = 2")
        .asks(1, "draw, skip")
        .play("draw: fudge-mallow*4")
        .awaits(2, "give");
}

#[test]
fn augustus_refills_once_slingshot_gum_has_robbed_everyone() {
    cast("mike augustus violet")
        .at("0.hand = slingshot-gum, 1.space = 7, 1.hand = golden-egg, 2.space = 7, 2.hand = honey-teacup")
        .play("play slingshot-gum; go 7: golden-egg honey-teacup")
        .asks(1, "draw, skip")
        .play("skip")
        .awaits(0, "visit");
}

#[test]
fn augustus_is_not_asked_when_slingshot_gum_finds_his_hand_empty_already() {
    cast("mike augustus").at("0.hand = slingshot-gum, 1.space = 7").play("play slingshot-gum; go 7").awaits(0, "visit");
}

#[test]
fn augustus_refills_after_his_last_discard() {
    arriving(cast("augustus mike"), 5, "draw = golden-egg, 1.mat = rest")
        .play("skip; use: golden-egg honey-teacup; discard golden-egg; discard honey-teacup")
        .asks(0, "draw, skip");
}

#[test]
fn augustus_is_asked_only_when_a_card_can_be_drawn() {
    cast("augustus mike")
        .at("0.hand = fudge-mallow, 1.mat = rest")
        .play("play fudge-mallow")
        .shows("0.money = 3")
        .awaits(0, "action");
}

#[test]
fn violet_may_draw_after_gaining_two_bars_at_once() {
    arriving(cast("violet mike"), 2, "0.money = 3")
        .play("use")
        .asks(0, "draw, skip")
        .play("draw: golden-egg")
        .shows("0.hand = golden-egg")
        .awaits(0, "action");
}

#[test]
fn violet_draws_nothing_for_bars_gained_one_at_a_time() {
    cast("violet mike")
        .at("wonka = 8, 0.hand = scrumdidilyumptious-bar*2")
        .play("play scrumdidilyumptious-bar; play scrumdidilyumptious-bar: 1")
        .shows("0.bars = 3")
        .awaits(1, "action");
}

#[test]
fn violet_draws_before_the_others_join_and_out_of_turn_too() {
    let gumdrops = "0.hand = invisible-gumdrop*2, 1.hand = invisible-gumdrop*2";
    cast("violet mike")
        .at(gumdrops)
        .play("play invisible-gumdrop")
        .asks(0, "draw, skip")
        .play("skip")
        .awaits(1, "join");
    cast("mike violet").at(gumdrops).play("play invisible-gumdrop; join").asks(1, "draw, skip");
}

#[test]
fn veruca_may_draw_one_more_but_only_one() {
    cast("veruca mike")
        .at("0.hand = honey-teacup*3")
        .play("refill: golden-egg")
        .asks(0, "draw, skip")
        .play("draw: golden-egg")
        .shows("0.hand = honey-teacup*3 golden-egg*2")
        .awaits(0, "action");
}

#[test]
fn veruca_draws_her_extra_card_before_city_squares_discards() {
    arriving(cast("veruca mike"), 5, "")
        .play("use: fudge-mallow*3; draw: golden-egg")
        .asks(0, "discard fudge-mallow, discard golden-egg");
}

#[test]
fn veruca_is_not_asked_after_a_draw_of_no_cards() {
    arriving(side_b("veruca mike"), 8, "0.hand = honey-teacup*5").play("use").shows("0.money = 8").awaits(0, "action");
}

#[test]
fn taking_stealing_and_gifts_are_not_draws_for_veruca() {
    arriving(side_b("veruca mike"), 6, "").play("use; take honey-teacup").awaits(0, "action");
    let holding = |card| {
        cast("veruca mike").at(&format!("0.hand = {card}, 1.space = 9, 1.hand = golden-egg, 1.mat = golden-egg"))
    };
    holding("fickelgrubers-fudge").play("play fickelgrubers-fudge; steal 1 golden-egg").awaits(0, "action");
    holding("fickelgrubers-juicy-bar").play("play fickelgrubers-juicy-bar; give golden-egg").awaits(0, "action");
    holding("slingshot-gum").play("play slingshot-gum; go 9: golden-egg").awaits(0, "visit");
}

#[test]
fn charlie_may_step_and_visit_after_a_sweeps_reward() {
    arriving(cast("charlie mike"), 9, "0.mat = slingshot-gum")
        .play("use; sweep slingshot-gum")
        .shows("0.bars = 1")
        .asks(0, "go 6, go 8, skip")
        .play("go 8; use")
        .shows("0.money = 3")
        .awaits(0, "action");
}

#[test]
fn charlies_steps_can_chain() {
    cast("charlie mike")
        .at("0.hand = triple-cream-cup, 0.mat = golden-egg*2 slingshot-gum")
        .play("play triple-cream-cup; sweep golden-egg; sweep golden-egg; sweep triple-cream-cup")
        .play("go 9; use; sweep slingshot-gum")
        .awaits(0, "wander")
        .play("skip")
        .shows("0.space = 9, turn = 0")
        .awaits(0, "action");
}

#[test]
fn mike_may_take_a_third_action_after_two_rowdy_cards_but_never_a_fourth() {
    let earned = cast("mike violet")
        .at("0.hand = fickelgrubers-juicy-bar*4")
        .play("play fickelgrubers-juicy-bar; play fickelgrubers-juicy-bar")
        .awaits(0, "third");
    earned.clone().play("play fickelgrubers-juicy-bar").shows("0.money = 12").awaits(1, "action");
    earned.play("skip").awaits(1, "action");
}

#[test]
fn mike_earns_nothing_by_walking_with_a_rowdy_card_or_laying_two_at_once() {
    cast("mike violet")
        .at("0.hand = invisible-gumdrop*2 slingshot-gum")
        .play("play invisible-gumdrop; walk slingshot-gum 7; skip")
        .awaits(1, "action");
}

#[test]
fn mike_meets_wonka_only_after_his_third_action() {
    cast("mike violet")
        .at("wonka = 8, 0.hand = slugworth-sizzler*2")
        .play("play slugworth-sizzler; play slugworth-sizzler")
        .shows("0.bars = 0")
        .play("skip: 2")
        .shows("0.bars = 1");
}

#[test]
fn nobody_else_gets_a_third_action() {
    cast("violet mike")
        .at("0.hand = slugworth-sizzler*2")
        .play("play slugworth-sizzler; play slugworth-sizzler")
        .awaits(1, "action");
}
