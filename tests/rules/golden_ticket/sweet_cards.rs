//! The seven Sweet cards.

use super::{cast, town};

#[test]
fn fizzy_lifting_drink_floats_to_a_corner_and_visits_it() {
    town("0.hand = fizzy-lifting-drink")
        .play("play fizzy-lifting-drink")
        .asks(0, "go 1, go 3, go 7, go 9")
        .play("go 7; use")
        .shows("0.space = 7, 0.money = 4, 0.mat = fizzy-lifting-drink");
}

#[test]
fn fizzy_lifting_drink_avoids_every_pawn_including_its_own() {
    town("0.space = 1, 1.space = 9, 0.hand = fizzy-lifting-drink")
        .play("play fizzy-lifting-drink")
        .asks(0, "go 3, go 7");
}

#[test]
fn ruling_wonka_does_not_occupy_a_corner() {
    town("wonka = 9, 0.hand = fizzy-lifting-drink").play("play fizzy-lifting-drink").allows("go 9");
}

#[test]
fn fizzy_lifting_drink_does_nothing_with_no_corner_free() {
    cast("mike charlie violet veruca")
        .at("0.space = 7, 1.space = 1, 2.space = 3, 3.space = 9, 0.hand = fizzy-lifting-drink")
        .play("play fizzy-lifting-drink")
        .shows("0.space = 7")
        .awaits(0, "action");
}

#[test]
fn honey_teacup_goes_exactly_two_steps_or_stays() {
    town("0.hand = honey-teacup").play("play honey-teacup").asks(0, "go 2, go 4, go 6, go 8");
    town("0.space = 5, 0.hand = honey-teacup").play("play honey-teacup").asks(0, "go 1, go 3, go 5, go 7, go 9");
}

#[test]
fn honey_teacup_visits_the_current_space_again() {
    town("0.space = 7, 0.hand = honey-teacup").play("play honey-teacup; go 7; use").shows("0.money = 4");
}

#[test]
fn honey_teacup_visits_only_the_space_where_it_ends() {
    town("0.space = 4, 0.hand = honey-teacup")
        .play("play honey-teacup; go 8; use")
        .shows("0.money = 5")
        .awaits(0, "action");
}

#[test]
fn extra_hard_rock_candy_draws_two() {
    town("0.hand = extra-hard-rock-candy")
        .refuses("pair extra-hard-rock-candy")
        .play("play extra-hard-rock-candy: golden-egg honey-teacup")
        .shows("0.hand = golden-egg honey-teacup");
}

#[test]
fn a_pair_of_extra_hard_rock_candies_draws_four_in_one_action() {
    town("0.hand = extra-hard-rock-candy*3")
        .play("pair extra-hard-rock-candy: honey-teacup*4")
        .shows("0.hand = extra-hard-rock-candy honey-teacup*4, 0.mat = extra-hard-rock-candy*2")
        .awaits(0, "action");
}

#[test]
fn triple_cream_cup_sweeps_any_three_cards_for_five_dollars() {
    town("0.hand = triple-cream-cup, 0.mat = golden-egg slingshot-gum fudge-mallow")
        .play("play triple-cream-cup; sweep golden-egg; sweep slingshot-gum")
        .asks(0, "sweep fudge-mallow, sweep triple-cream-cup")
        .play("sweep fudge-mallow")
        .shows("0.money = 5, 0.mat = triple-cream-cup, discard = golden-egg slingshot-gum fudge-mallow");
}

#[test]
fn ruling_triple_cream_cup_counts_itself() {
    town("0.hand = triple-cream-cup, 0.mat = golden-egg*2")
        .play("play triple-cream-cup; sweep triple-cream-cup; sweep golden-egg; sweep golden-egg")
        .shows("0.money = 5, 0.mat = none");
}

#[test]
fn triple_cream_cup_does_nothing_with_too_few_cards() {
    town("0.hand = triple-cream-cup, 0.mat = golden-egg")
        .play("play triple-cream-cup")
        .shows("0.money = 0, 0.mat = golden-egg triple-cream-cup")
        .awaits(0, "action");
}

#[test]
fn ruling_card_effects_are_not_optional() {
    town("0.hand = triple-cream-cup, 0.mat = golden-egg*2")
        .play("play triple-cream-cup")
        .asks(0, "sweep golden-egg, sweep triple-cream-cup");
    town("0.hand = slingshot-gum").play("play slingshot-gum").refuses("skip");
}

#[test]
fn licorice_loop_pays_seven_dollars_only_as_the_final_card() {
    town("0.hand = licorice-loop*2")
        .play("play licorice-loop")
        .shows("0.money = 0")
        .play("play licorice-loop")
        .shows("0.money = 7");
}

#[test]
fn wonkavision_bar_moves_to_the_classroom_gains_a_bar_and_then_visits() {
    town("0.space = 1, 0.hand = wonkavision-bar")
        .play("play wonkavision-bar")
        .shows("0.space = 8, 0.bars = 1")
        .asks(0, "use, skip");
}

#[test]
fn wonkavision_bar_in_the_classroom_gives_the_bar_but_no_visit() {
    town("0.hand = wonkavision-bar").play("play wonkavision-bar").shows("0.bars = 1, 0.money = 0").awaits(0, "action");
}

#[test]
fn fudge_mallow_pays_three_dollars_and_a_pair_seven() {
    town("0.hand = fudge-mallow*3")
        .play("play fudge-mallow")
        .shows("0.money = 3")
        .play("pair fudge-mallow")
        .shows("0.money = 10, 0.mat = fudge-mallow*3");
}

#[test]
fn no_other_card_is_played_as_a_pair() {
    town("0.hand = honey-teacup*2 invisible-gumdrop*2").refuses("pair honey-teacup").refuses("pair invisible-gumdrop");
}
