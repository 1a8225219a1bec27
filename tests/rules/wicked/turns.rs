//! Rounds and turns, the two places where a card can go, and the deck.

use super::{THREE, TWO, cast, oz, wizard_card};
use crate::table::Plan;
use serde_json::json;
use storytable::Wicked;

#[test]
fn the_first_player_draws_eight_and_then_one() {
    cast(TWO).dealt("glinda-fied*9").shows("hand = glinda-fied*9, turn = 0, first = 0, track = 1, magic = 0");
}

#[test]
fn two_players_have_three_areas_and_more_players_two() {
    cast(TWO).at("").asks(0, "play wild 0, play wild 1, play wild 2, city wild");
    cast(THREE).at("").asks(0, "play wild 0, play wild 1, city wild");
    cast("elphaba glinda fiyero nessarose").at("").shows("3.sets = none | none");
}

#[test]
fn ruling_the_hand_is_open_to_all() {
    let table = oz("hand = lion-cub wild");
    for viewer in [Some(0), Some(1), None] {
        assert_eq!(json!(table.report(viewer).view.hand), json!({"lion-cub": 1, "wild": 1}));
    }
}

#[test]
fn after_two_cards_the_next_seat_draws_at_once() {
    oz("")
        .play("play ballroom-night 0")
        .shows("turn = 0")
        .play("city ballroom-night: wild")
        .shows("turn = 1, first = 0, hand = ballroom-night*2 wild");
}

#[test]
fn a_round_is_eight_turns_and_then_the_marker_moves_on() {
    let turn = "play glinda-fied 0; play glinda-fied 0";
    let seven_turns = vec![format!("{turn}: glinda-fied"); 7].join("; ");
    cast(TWO)
        .dealt("glinda-fied*9")
        .play(&seven_turns)
        .shows("hand = glinda-fied*2, turn = 1, first = 0")
        .play(&format!("{turn}: lion-cub*9"))
        .shows("first = 1, turn = 1, 0.sets = glinda-fied*8 | none | none");
}

#[test]
fn a_new_round_follows_the_marker_and_not_the_turn() {
    cast(THREE)
        .at("turn = 1, first = 2, hand = wild*2")
        .play("play wild 0; play wild 0: lion-cub*9")
        .shows("first = 0, turn = 0");
}

#[test]
fn a_turn_ends_early_when_the_hand_is_empty() {
    oz("hand = wild").play("play wild 0: lion-cub*9").shows("turn = 1, hand = lion-cub*9");
}

#[test]
fn play_puts_a_card_on_an_empty_area_its_own_story_or_only_wilds() {
    oz("hand = lion-cub, 0.sets = lion-cub | poppy-field | wild*2")
        .asks(0, "play lion-cub 0, play lion-cub 2, city lion-cub");
}

#[test]
fn a_wild_goes_anywhere() {
    oz("hand = wild*3, 0.sets = lion-cub | none | wild")
        .allows("play wild 1")
        .allows("play wild 2")
        .play("play wild 0")
        .shows("0.sets = lion-cub wild | none | wild");
}

#[test]
fn a_set_of_wilds_takes_the_story_of_its_first_other_card() {
    oz("hand = lion-cub poppy-field, 0.sets = wild*2 | none | none")
        .play("play lion-cub 0")
        .shows("0.sets = lion-cub wild*2 | none | none")
        .refuses("play poppy-field 0");
}

#[test]
fn ruling_a_player_may_have_two_sets_of_one_story() {
    oz("0.sets = ballroom-night | none | none")
        .play("play ballroom-night 1")
        .shows("0.sets = ballroom-night | ballroom-night | none");
}

#[test]
fn ruling_city_is_legal_even_when_a_card_fits_the_board() {
    oz("").allows("play ballroom-night 0").play("city ballroom-night").shows("city = ballroom-night, track = 1");
}

#[test]
fn option_city_last_resort_allows_it_only_when_no_card_fits() {
    cast(THREE)
        .option("city", "last-resort")
        .at("hand = lion-cub ballroom-night, 0.sets = lion-cub | poppy-field")
        .asks(0, "play lion-cub 0")
        .play("play lion-cub 0")
        .asks(0, "city ballroom-night");
}

#[test]
fn option_wizard_start_places_the_wizard() {
    cast(TWO).option("wizard_start", 12).dealt("glinda-fied*9").shows("track = 12");
}

#[test]
fn the_third_city_card_moves_the_wizard_turns_a_card_and_empties_the_city() {
    wizard_card(TWO, &["gain-magic 1"], "")
        .shows("track = 2, magic = 1, city = none, discard = ballroom-night*3, wizard_deck = none")
        .awaits(0, "play");
}

#[test]
fn the_city_is_discarded_only_after_the_wizard_card_has_resolved() {
    wizard_card(TWO, &["grow-set 2"], "0.sets = ballroom-night | none | none").awaits(0, "play");
}

#[test]
fn ruling_nobody_trades_between_the_third_city_card_and_its_wizard_card() {
    wizard_card(TWO, &["discard-largest"], "1.sets = lion-cub*6 | none | none")
        .shows("1.sets = none | none | none, magic = 0");
}

#[test]
fn an_empty_wizard_deck_is_refilled_whole_when_a_card_is_needed() {
    cast(TWO)
        .edit("/wizard", json!([{"id": "calm", "name": "Calm", "count": 2, "effects": []}]))
        .at("hand = glinda-fied*12, city = glinda-fied*2")
        .play("city glinda-fied: calm; city glinda-fied: wild; city glinda-fied; city glinda-fied: calm wild")
        .shows("wizard_deck = none")
        .play("city glinda-fied; city glinda-fied: wild; city glinda-fied: calm")
        .shows("wizard_deck = calm, track = 4");
}

#[test]
fn ruling_the_discards_become_the_deck_when_a_card_is_needed() {
    oz("hand = wild, draw = lion-cub*2, discard = rest")
        .play("play wild 0: lion-cub*2 glinda-fied*7")
        .shows("discard = none, hand = lion-cub*2 glinda-fied*7");
}

/// A deck of 20 Lion Cubs and nothing else.
fn lion_cubs() -> Plan<Wicked> {
    let story = json!([{"id": "lion-cub", "name": "Cub", "count": 20, "rewards": [{"cards": 30, "magic": 1}]}]);
    cast(TWO).edit("/story", story).edit("/wilds", 0)
}

#[test]
fn a_draw_stops_short_when_there_are_no_cards() {
    lion_cubs()
        .at("hand = lion-cub, 1.sets = lion-cub*16 | none | none")
        .play("play lion-cub 0: lion-cub*3; play lion-cub 0; play lion-cub 0")
        .shows("hand = lion-cub, turn = 0");
}

#[test]
fn ruling_a_round_that_can_draw_nothing_loses_with_the_marker_moved_on() {
    lion_cubs()
        .at("hand = lion-cub, 1.sets = lion-cub*19 | none | none")
        .play("play lion-cub 0")
        .shows("turn = 1, first = 1, track = 1")
        .lost();
}
