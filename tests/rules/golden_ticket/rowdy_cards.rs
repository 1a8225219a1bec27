//! The six Rowdy cards, and the prompts that they put to other players.

use super::{cast, town, town_of_three};

#[test]
fn slingshot_gum_steps_to_a_neighbour() {
    town("0.hand = slingshot-gum").play("play slingshot-gum").asks(0, "go 5, go 7, go 9");
}

#[test]
fn slingshot_gum_robs_each_player_there_in_order_and_then_visits() {
    town_of_three(
        "turn = 1, 1.hand = slingshot-gum, 2.space = 7, 2.hand = golden-egg*2, 0.space = 7, 0.hand = fudge-mallow",
    )
    .play("play slingshot-gum; go 7: golden-egg fudge-mallow")
    .shows("1.hand = golden-egg fudge-mallow, 2.hand = golden-egg, 0.hand = none")
    .asks(1, "use, skip");
}

#[test]
fn slingshot_gum_takes_nothing_from_an_empty_hand_or_from_the_space_it_left() {
    town_of_three("0.hand = slingshot-gum, 1.space = 7, 2.hand = golden-egg")
        .play("play slingshot-gum; go 7")
        .shows("0.hand = none, 2.hand = golden-egg");
}

#[test]
fn exploding_candy_sends_two_bars_back_to_the_pile() {
    town("0.hand = exploding-candy, 1.bars = 3")
        .play("play exploding-candy; target 1")
        .shows("1.bars = 1, pile = 34")
        .awaits(0, "action");
}

#[test]
fn exploding_candy_sends_back_a_lone_bar() {
    town("0.hand = exploding-candy, 1.bars = 1").play("play exploding-candy; target 1").shows("1.bars = 0, pile = 35");
}

#[test]
fn ruling_exploding_candy_may_target_anyone_else_even_with_no_bars() {
    town_of_three("0.hand = exploding-candy, 0.bars = 4, 1.bars = 2")
        .play("play exploding-candy")
        .asks(0, "target 1, target 2");
}

#[test]
fn a_target_with_no_exploding_candy_is_still_asked() {
    town("0.hand = exploding-candy, 1.bars = 2, 1.hand = golden-egg")
        .play("play exploding-candy; target 1")
        .asks(1, "skip")
        .play("skip")
        .shows("1.bars = 0");
}

#[test]
fn a_block_goes_under_the_targets_mat_costs_no_action_and_cannot_be_blocked() {
    town("0.hand = exploding-candy*2 fudge-mallow, 1.bars = 2, 1.hand = exploding-candy fudge-mallow*2")
        .play("play exploding-candy; target 1")
        .asks(1, "block, skip")
        .play("block")
        .shows("1.bars = 2, 1.mat = exploding-candy")
        .awaits(0, "action")
        .play("play fudge-mallow; play fudge-mallow")
        .awaits(1, "action");
}

#[test]
fn ruling_only_the_target_may_block() {
    town_of_three("0.hand = exploding-candy, 1.bars = 2, 1.hand = golden-egg, 2.hand = exploding-candy")
        .play("play exploding-candy; target 1; skip")
        .shows("1.bars = 0")
        .awaits(0, "action");
}

#[test]
fn slugworth_sizzler_cuts_hands_of_six_to_three_and_spares_hands_of_five() {
    town_of_three("0.hand = slugworth-sizzler, 1.hand = fudge-mallow*5, 2.hand = honey-teacup*5 golden-egg")
        .play("play slugworth-sizzler")
        .asks(2, "discard honey-teacup, discard golden-egg")
        .play("discard golden-egg; discard honey-teacup; discard honey-teacup")
        .shows("1.hand = fudge-mallow*5, 2.hand = honey-teacup*3")
        .awaits(0, "action");
}

#[test]
fn ruling_slugworth_sizzler_starts_with_its_own_player() {
    town("turn = 1, 1.hand = slugworth-sizzler honey-teacup*6, 0.hand = fudge-mallow*6")
        .play("play slugworth-sizzler")
        .asks(1, "discard honey-teacup")
        .play("discard honey-teacup; discard honey-teacup; discard honey-teacup")
        .asks(0, "discard fudge-mallow");
}

#[test]
fn slugworth_sizzler_does_not_count_itself_in_the_hand() {
    town("0.hand = slugworth-sizzler honey-teacup*5")
        .play("play slugworth-sizzler")
        .shows("0.hand = honey-teacup*5")
        .awaits(0, "action");
}

#[test]
fn invisible_gumdrop_lays_every_copy_for_a_bar_each() {
    town("0.hand = invisible-gumdrop*3 golden-egg")
        .play("play invisible-gumdrop")
        .shows("0.bars = 3, 0.mat = invisible-gumdrop*3, 0.hand = golden-egg")
        .awaits(0, "action");
}

#[test]
fn each_other_player_with_a_card_is_asked_in_order_to_join_with_all_their_gumdrops() {
    cast("mike charlie veruca violet")
        .at("turn = 1, 1.hand = invisible-gumdrop, 2.hand = golden-egg, 0.hand = invisible-gumdrop*2")
        .play("play invisible-gumdrop")
        .shows("1.bars = 1")
        .asks(2, "skip")
        .play("skip")
        .asks(0, "join, skip")
        .play("join")
        .shows("0.bars = 2, 0.mat = invisible-gumdrop*2")
        .awaits(1, "action");
}

#[test]
fn a_player_may_keep_their_gumdrops() {
    town("0.hand = invisible-gumdrop, 1.hand = invisible-gumdrop")
        .play("play invisible-gumdrop; skip")
        .shows("1.bars = 0, 1.hand = invisible-gumdrop");
}

#[test]
fn ruling_fickelgrubers_fudge_steals_from_another_mat_into_the_hand() {
    town_of_three("0.hand = fickelgrubers-fudge, 0.mat = honey-teacup, 1.mat = golden-egg*2, 2.mat = fudge-mallow")
        .play("play fickelgrubers-fudge")
        .asks(0, "steal 1 golden-egg, steal 2 fudge-mallow")
        .play("steal 1 golden-egg")
        .shows("0.hand = golden-egg, 1.mat = golden-egg");
}

#[test]
fn fickelgrubers_fudge_does_nothing_when_the_other_mats_are_empty() {
    town("0.hand = fickelgrubers-fudge, 0.mat = golden-egg")
        .play("play fickelgrubers-fudge")
        .shows("0.hand = none")
        .awaits(0, "action");
}

#[test]
fn fickelgrubers_juicy_bar_pays_four_dollars_and_the_bank_pays_each_giver_two() {
    town_of_three("0.hand = fickelgrubers-juicy-bar, 1.hand = golden-egg fudge-mallow, 2.hand = honey-teacup")
        .play("play fickelgrubers-juicy-bar")
        .asks(1, "give golden-egg, give fudge-mallow, skip")
        .play("give golden-egg")
        .asks(2, "give honey-teacup, skip")
        .play("skip")
        .shows("0.money = 4, 0.hand = golden-egg, 1.money = 2, 2.money = 0")
        .awaits(0, "action");
}

#[test]
fn fickelgrubers_juicy_bar_asks_nothing_of_an_empty_hand() {
    town("0.hand = fickelgrubers-juicy-bar")
        .play("play fickelgrubers-juicy-bar")
        .shows("0.money = 4")
        .awaits(0, "action");
}
