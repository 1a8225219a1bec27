//! The effects that the built-in edition does not use, and that a real card might.

use super::{THREE, TWO, bonus, cast, wizard_card};
use serde_json::json;
use storytable::{Bot, Game, Random};

const SETS: &str = "0.sets = lion-cub*2 | wild | poppy-field*3, 1.sets = glinda-fied wild | none | none";

#[test]
fn trade_extra_adds_its_magic_to_a_set_that_is_ready() {
    let asked = || bonus(&["trade-extra 2"], SETS).play("bonus 0").asks(0, "trade 0 2, skip");
    asked()
        .prompts("Choose a set to trade for 2 extra magic", "The group is choosing a set to trade for 2 extra magic")
        .explains("set:0:0", "It has not reached its first box.")
        .forecasts("trade 0 2", "+2 magic, Wizard +1, +2 magic")
        .play("trade 0 2")
        .shows("magic = 4, track = 2");
    asked().play("skip").shows("magic = 0").awaits(0, "play");
}

#[test]
fn next_wizard_card_turns_another_but_never_refills_the_deck() {
    let cards = json!([
        {"id": "again", "name": "Again", "count": 1, "effects": ["gain-magic 1", "next-wizard-card"]},
        {"id": "more", "name": "More", "count": 1, "effects": ["gain-magic 2", "next-wizard-card"]},
    ]);
    cast(TWO)
        .edit("/wizard", cards)
        .at("hand = wild*4, city = wild*2")
        .play("city wild: more again")
        .shows("magic = 3, track = 2, city = none, turn = 0");
}

#[test]
fn discard_chosen_asks_each_player_with_a_set_clockwise_from_the_turn() {
    wizard_card(THREE, &["discard-chosen"], "turn = 1, 0.sets = lion-cub*2 | wild, 1.sets = wild | none")
        .asks(1, "pick 1 0")
        .play("pick 1 0")
        .asks(0, "pick 0 0, pick 0 1")
        .prompts("Choose a set to lose", "Elphaba is choosing a set to lose")
        .play("pick 0 0")
        .shows("0.sets = none | wild, 1.sets = none | none, city = none")
        .awaits(1, "play");
}

#[test]
fn the_own_effects_touch_only_the_player_whose_turn_it_is() {
    wizard_card(TWO, &["discard-own-largest"], SETS)
        .asks(0, "pick 0 2")
        .explains("set:0:0", "It is not one of the largest.")
        .explains("set:1:0", "It must be one of your sets.")
        .play("pick 0 2")
        .shows("0.sets = lion-cub*2 | wild | none")
        .awaits(0, "play");
    wizard_card(TWO, &["discard-own-smallest"], SETS).asks(0, "pick 0 1");
    wizard_card(TWO, &["discard-own-chosen"], SETS).asks(0, "pick 0 0, pick 0 1, pick 0 2");
    wizard_card(TWO, &["trim-own-sets"], SETS)
        .shows("0.sets = lion-cub | none | poppy-field*2, 1.sets = glinda-fied wild | none | none");
}

#[test]
fn discard_one_set_is_the_groups_choice_of_any_set() {
    wizard_card(TWO, &["discard-one-set"], SETS)
        .asks(0, "pick 0 0, pick 0 1, pick 0 2, pick 1 0")
        .labels("pick 1 0", "Lose Glinda’s “You've Been Glinda-Fied” set of 2")
        .play("pick 1 0")
        .shows("1.sets = none | none | none");
}

#[test]
fn discard_stamped_takes_every_stamped_set_without_moving_the_wizard() {
    bonus(&["discard-stamped"], SETS).play("bonus 0").shows("0.sets = none | wild | none, track = 1");
}

#[test]
fn trim_chosen_costs_each_player_cards_of_one_set_wilds_first() {
    bonus(&["trim-chosen 2"], SETS)
        .play("bonus 0")
        .forecasts("pick 0 1", "loses 1 card")
        .play("pick 0 2; pick 1 0")
        .shows("0.sets = lion-cub*2 | wild | poppy-field, 1.sets = none | none | none");
}

#[test]
fn trim_one_set_is_asked_once() {
    bonus(&["trim-one-set 1"], SETS)
        .play("bonus 0; pick 1 0")
        .shows("1.sets = glinda-fied | none | none, discard = wild")
        .awaits(0, "play");
}

#[test]
fn discard_wilds_strips_the_sets_and_not_the_hand() {
    bonus(&["discard-wilds"], &format!("{SETS}, hand = wild"))
        .play("bonus 0")
        .shows("discard = wild*2, hand = wild, 0.sets = lion-cub*2 | none | poppy-field*3");
}

#[test]
fn grow_sets_shares_out_the_discards_clockwise_from_the_turn() {
    bonus(
        &["grow-sets 2"],
        "turn = 1, discard = lion-cub*3, 0.sets = lion-cub | wild | none, 1.sets = lion-cub | none | none",
    )
    .forecasts("bonus 0", "the sets gain 3 cards")
    .play("bonus 0")
    .shows("0.sets = lion-cub*2 | wild | none, 1.sets = lion-cub*3 | none | none, discard = none");
}

#[test]
fn move_cards_moves_the_story_where_it_fits_and_otherwise_a_wild() {
    bonus(&["move-cards 2"], SETS)
        .play("bonus 0")
        .refuses("move 0 0 0 2")
        .explains("set:0:0 set:0:2", "None of its cards fits on that set.")
        .forecasts("move 1 0 0 0", "worth 2 magic")
        .play("move 1 0 0 0")
        .tells(0, "That moved a Wild from Glinda’s set to your set, making 3.")
        .play("move 1 0 0 1")
        .shows("0.sets = lion-cub*2 wild | glinda-fied wild | poppy-field*3, 1.sets = none | none | none")
        .awaits(0, "play");
}

#[test]
fn a_set_that_gives_up_its_last_story_card_is_wilds_again_and_skip_ends_the_moving() {
    bonus(&["move-cards 3"], SETS)
        .play("bonus 0; move 1 0 1 1; skip")
        .shows("1.sets = wild | glinda-fied | none")
        .awaits(0, "play");
}

#[test]
fn swap_sets_trades_areas_between_two_players() {
    let asked = || bonus(&["swap-sets"], SETS).play("bonus 0").refuses("move 0 0 0 1").refuses("move 1 1 0 0");
    asked()
        .play("move 0 0 1 0")
        .shows("0.sets = glinda-fied wild | wild | poppy-field*3, 1.sets = lion-cub*2 | none | none");
    asked()
        .play("move 0 0 1 2")
        .tells(1, "That moved Elphaba’s “The Lion Cub” set of 2 to your area 3.")
        .awaits(0, "play");
}

#[test]
fn pass_sets_back_moves_every_board_to_the_previous_seat() {
    wizard_card(THREE, &["pass-sets-back"], "0.sets = lion-cub | none, 1.sets = none | wild")
        .shows("2.sets = lion-cub | none, 0.sets = none | wild, 1.sets = none | none");
}

#[test]
fn draw_cards_adds_to_the_hand() {
    bonus(&["draw-cards 2"], "")
        .forecasts("bonus 0", "draws 2 cards")
        .play("bonus 0: wild lion-cub")
        .shows("hand = ballroom-night*4 wild lion-cub");
}

#[test]
fn discard_cards_asks_for_one_at_a_time() {
    bonus(&["discard-cards 2"], "hand = wild lion-cub*2")
        .play("bonus 0")
        .prompts("Choose 2 cards to discard", "The group is choosing 2 cards to discard")
        .asks(0, "discard wild, discard lion-cub")
        .play("discard wild; discard lion-cub")
        .shows("hand = lion-cub, discard = wild lion-cub")
        .awaits(0, "play");
}

#[test]
fn a_bonus_that_empties_the_hand_ends_the_round() {
    bonus(&["discard-random 9"], "hand = wild lion-cub")
        .forecasts_idle("bonus 0", "discards 2 cards")
        .play("bonus 0: lion-cub wild poppy-field*9")
        .shows("hand = poppy-field*9, first = 1, turn = 1");
}

#[test]
fn extra_plays_lengthen_this_turn_to_six_at_most() {
    bonus(&["extra-plays 1"], "")
        .play("bonus 0")
        .prompts("Your turn: play 3 cards", "Elphaba is playing 3 cards")
        .play("play ballroom-night 0; play ballroom-night 0; play ballroom-night 0: wild")
        .shows("turn = 1");
    bonus(&["extra-plays 255"], "").forecasts("bonus 0", "+4 plays");
}

#[test]
fn free_city_discards_some_of_its_cards() {
    bonus(&["free-city 1"], "city = wild lion-cub").play("bonus 0").shows("city = wild, discard = lion-cub");
}

#[test]
fn city_to_hand_takes_back_even_the_cards_that_filled_it() {
    wizard_card(TWO, &["city-to-hand"], "").shows("city = none, discard = none, hand = ballroom-night*6");
}

#[test]
fn cards_that_a_wizard_card_puts_in_the_city_stay_there() {
    wizard_card(TWO, &["hand-to-city 1"], "hand = ballroom-night*2 wild")
        .asks(0, "city ballroom-night, city wild")
        .play("city wild")
        .shows("city = wild, discard = ballroom-night*3, track = 2");
}

#[test]
fn an_effect_that_fills_the_city_moves_the_wizard_and_turns_no_card() {
    bonus(&["deck-to-city 2"], "city = wild*2")
        .forecasts("bonus 0", "Wizard +1, clears 3 cards, the city gains 2 cards")
        .play("bonus 0: lion-cub poppy-field")
        .shows("city = poppy-field, discard = wild*2 lion-cub, track = 2");
    bonus(&["hand-to-city 2", "gain-magic 1"], "city = wild*2, track = 12")
        .play("bonus 0; city ballroom-night")
        .shows("magic = 0")
        .lost();
}

#[test]
fn an_effect_with_nothing_to_act_on_says_why() {
    bonus(&["discard-own-chosen", "move-cards 1", "city-to-hand"], "")
        .forecasts_idle(
            "bonus 0",
            "the current player has no set, no card of a set fits anywhere else, the city is empty",
        )
        .play("bonus 0")
        .awaits(0, "play");
}

#[test]
fn a_search_ends_though_every_answer_to_a_long_card_loses() {
    let asked = wizard_card(TWO, &["move-cards 15", "wizard-forward 255"], SETS).0;
    assert!(asked.legal_moves().len() > 2);
    let mv = Bot::Strong.pick(&asked, &mut Random::seeded(0)).unwrap();
    assert!(asked.legal_moves().contains(&mv));
}

#[test]
fn a_search_ends_though_the_wizard_deck_could_ask_a_hundred_thousand_questions() {
    let effects = ["move-cards 255", "move-cards 255", "move-cards 255", "next-wizard-card"];
    let card = |id| json!({"id": id, "name": "Trick", "count": 30, "effects": effects});
    let table = cast(TWO).edit("/wizard", ["a", "b", "c", "d", "e"].map(card));
    let full = "0.sets = poppy-field | glinda-fied | magic-lessons, 1.sets = wild*2 | none | none";
    let game = table.at(&format!("hand = lion-cub shiz-university, city = lion-cub*2, {full}")).0;
    let mv = Bot::Strong.pick(&game, &mut Random::seeded(0)).unwrap();
    assert_eq!(game.rules().write_move(mv).split(' ').next(), Some("city"));
}
