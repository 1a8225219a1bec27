//! Each effect that a Wizard card or a bonus can have, and the prompts that three of them ask.

use super::{THREE, TWO, bonus, oz, wizard_card};

#[test]
fn gain_magic_stops_at_the_supply() {
    bonus(&["gain-magic 3"], "").play("bonus 0").shows("magic = 3");
    bonus(&["gain-magic 255"], "magic = 20").play("bonus 0").shows("magic = 20");
}

#[test]
fn lose_magic_stops_at_nothing() {
    wizard_card(TWO, &["lose-magic 2"], "magic = 3").shows("magic = 1");
    wizard_card(TWO, &["lose-magic 2"], "magic = 1").shows("magic = 0");
}

#[test]
fn wizard_forward_turns_no_further_card() {
    wizard_card(TWO, &["wizard-forward 2"], "").shows("track = 4").awaits(0, "play");
}

#[test]
fn wizard_forward_stops_at_the_end_and_loses_with_the_rest_undone() {
    wizard_card(TWO, &["wizard-forward 255", "wizard-back 5", "gain-magic 1"], "")
        .shows("track = 13, magic = 0, city = ballroom-night*3")
        .lost();
}

#[test]
fn wizard_back_stops_at_the_first_space() {
    bonus(&["wizard-back 2"], "track = 5").play("bonus 0").shows("track = 3");
    bonus(&["wizard-back 9"], "track = 5").play("bonus 0").shows("track = 1");
}

#[test]
fn clear_city_discards_its_cards() {
    bonus(&["clear-city"], "city = wild lion-cub")
        .play("bonus 0")
        .shows("city = none, discard = wild lion-cub, track = 1");
}

#[test]
fn discard_largest_takes_each_players_largest_set_wilds_included() {
    wizard_card(THREE, &["discard-largest"], "0.sets = lion-cub*2 | poppy-field wild*2, 2.sets = none | wild")
        .shows("0.sets = lion-cub*2 | none, 2.sets = none | none, discard = poppy-field wild*3 ballroom-night*3");
}

#[test]
fn discard_smallest_passes_over_empty_areas() {
    wizard_card(TWO, &["discard-smallest"], "0.sets = lion-cub*2 | none | poppy-field*3")
        .shows("0.sets = none | none | poppy-field*3");
}

#[test]
fn lose_is_asked_of_each_owner_of_a_tie_clockwise_from_the_turn() {
    wizard_card(
        THREE,
        &["discard-smallest", "gain-magic 1"],
        "turn = 1, 0.sets = lion-cub | wild, 1.sets = lion-cub | none, 2.sets = lion-cub | poppy-field",
    )
    .shows("1.sets = none | none")
    .asks(2, "lose 0, lose 1")
    .play("lose 1")
    .shows("2.sets = lion-cub | none, magic = 0, city = ballroom-night*3")
    .asks(0, "lose 0, lose 1")
    .play("lose 0")
    .shows("0.sets = none | wild, magic = 1, city = none")
    .awaits(1, "play");
}

#[test]
fn lose_offers_only_the_sets_that_tie() {
    wizard_card(TWO, &["discard-largest"], "0.sets = lion-cub*2 | wild | poppy-field*2").asks(0, "lose 0, lose 2");
}

#[test]
fn trim_sets_takes_one_card_from_every_set_a_wild_first() {
    bonus(&["trim-sets"], "0.sets = lion-cub wild | poppy-field*2 | wild*2, 1.sets = lion-cub | wild | none").play("bonus 0")
        .shows("0.sets = lion-cub | poppy-field | wild, 1.sets = none | none | none, discard = wild*3 poppy-field lion-cub");
}

#[test]
fn pass_sets_moves_every_board_to_the_next_seat_keeping_its_areas() {
    wizard_card(THREE, &["pass-sets"], "0.sets = lion-cub | none, 1.sets = none | wild, 2.sets = poppy-field | wild")
        .shows("1.sets = lion-cub | none, 2.sets = none | wild, 0.sets = poppy-field | wild");
}

#[test]
fn new_hand_discards_the_hand_and_draws_as_many() {
    bonus(&["new-hand"], "").play("bonus 0: lion-cub*4").shows("hand = lion-cub*4, discard = ballroom-night*4");
}

#[test]
fn new_hand_can_draw_back_what_it_discarded() {
    bonus(&["new-hand"], "hand = wild*8, discard = rest")
        .play("bonus 0: wild*8")
        .shows("hand = wild*8, discard = none");
}

#[test]
fn pardon_stamp_spares_one_later_stamp_and_pardons_add_up() {
    bonus(
        &["pardon-stamp", "pardon-stamp"],
        "0.sets = lion-cub*3 | lion-cub*3 | lion-cub*3, 1.sets = ballroom-night*4 | none | none",
    )
    .play("bonus 0; trade 1 0")
    .shows("pardons = 2")
    .play("trade 0 0; trade 0 1")
    .shows("pardons = 0, track = 1")
    .play("trade 0 2")
    .shows("track = 2");
}

#[test]
fn a_pardon_does_not_spare_a_full_city() {
    bonus(&["pardon-stamp"], "city = wild*2")
        .play("bonus 0; city ballroom-night: pop-quiz")
        .shows("track = 2, pardons = 1");
}

#[test]
fn trade_early_offers_any_seats_short_set_with_a_story() {
    bonus(&["trade-early"], "0.sets = lion-cub*3 | wild | poppy-field, 1.sets = glinda-fied | none | none")
        .play("bonus 0")
        .asks(0, "trade 0 2, trade 1 0, skip");
}

#[test]
fn trade_early_pays_the_first_box_with_colour_and_stamp() {
    bonus(&["trade-early"], "1.sets = emerald-express | none | none")
        .play("bonus 0; trade 1 0")
        .shows("magic = 4, track = 2")
        .awaits(0, "play");
}

#[test]
fn an_early_trade_that_loses_leaves_the_rest_undone() {
    bonus(&["trade-early", "wizard-back 3"], "track = 12, 0.sets = lion-cub | none | none")
        .play("bonus 0; trade 0 0")
        .shows("track = 13")
        .lost();
}

#[test]
fn grow_set_takes_as_many_as_it_can_up_to_its_number() {
    let growing = || {
        bonus(&["grow-set 2"], "discard = lion-cub*3 poppy-field wild, 0.sets = lion-cub | wild | glinda-fied, 1.sets = poppy-field | none | none").play("bonus 0")
    };
    growing()
        .asks(0, "grow 0 0, grow 1 0, skip")
        .play("grow 0 0")
        .shows("0.sets = lion-cub*3 | wild | glinda-fied, discard = lion-cub poppy-field wild");
    growing().play("grow 1 0").shows("1.sets = poppy-field*2 | none | none");
}

#[test]
fn trade_early_and_grow_set_are_asked_only_if_some_set_fits() {
    bonus(&["trade-early", "grow-set 2"], "discard = wild, 0.sets = lion-cub*3 | wild | none")
        .play("bonus 0")
        .awaits(0, "play");
}

#[test]
fn skip_declines_one_effect_and_the_rest_follow_in_order() {
    bonus(&["trade-early", "lose-magic 5", "gain-magic 2"], "0.sets = lion-cub | none | none")
        .play("bonus 0; skip")
        .shows("magic = 2, 0.sets = lion-cub | none | none");
}

#[test]
fn a_turn_passes_only_once_its_wizard_card_is_answered() {
    oz("city = wild, 0.sets = lion-cub | none | none")
        .play("city ballroom-night; city ballroom-night: a-friend-steps-in")
        .awaits(0, "trade-early")
        .play("skip: wild")
        .shows("turn = 1, city = none");
}
