//! Trading sets, completing chapters, winning and losing.

use super::{THREE, TWO, bonus, cast, oz, wizard_card};
use serde_json::json;

#[test]
fn trade_earns_the_highest_box_reached_and_discards_the_set() {
    for (size, magic) in [(4, 2), (5, 2), (6, 4), (7, 5), (11, 5)] {
        oz(&format!("0.sets = ballroom-night*{size} | none | none")).play("trade 0 0").shows(&format!(
            "magic = {magic}, discard = ballroom-night*{size}, 0.sets = none | none | none, track = 1"
        ));
    }
}

#[test]
fn a_set_short_of_its_first_box_cannot_be_traded() {
    oz("0.sets = ballroom-night*3 | none | none").refuses("trade 0 0").refuses("trade 0 1");
}

#[test]
fn wilds_count_toward_a_sets_size() {
    oz("0.sets = ballroom-night wild*5 | none | none")
        .play("trade 0 0")
        .shows("magic = 4, discard = ballroom-night wild*5");
}

#[test]
fn ruling_a_set_of_only_wilds_cannot_be_traded() {
    oz("0.sets = wild*8 | none | none").refuses("trade 0 0");
}

#[test]
fn the_colour_bonus_goes_by_the_sets_owner_and_not_by_the_turn() {
    oz("1.sets = glinda-fied*4 | magic-lessons*4 | none")
        .play("trade 1 0")
        .shows("magic = 3")
        .play("trade 1 1")
        .shows("magic = 5");
}

#[test]
fn a_character_with_no_colour_has_no_bonus_for_a_story_with_none() {
    cast(TWO)
        .edit("/characters/0", json!({"id": "elphaba", "name": "Elphaba"}))
        .at("0.sets = ballroom-night*4 | none | none")
        .play("trade 0 0")
        .shows("magic = 2");
}

#[test]
fn a_stamp_moves_the_wizard_and_turns_no_card() {
    oz("0.sets = lion-cub*3 | none | none").play("trade 0 0").shows("magic = 2, track = 2");
}

#[test]
fn ruling_magic_beyond_the_supply_lost() {
    oz("magic = 19, 0.sets = ballroom-night*7 | none | none").play("trade 0 0").shows("magic = 20");
}

#[test]
fn trading_and_completing_cost_no_play() {
    oz("0.sets = ballroom-night*6 | none | none")
        .play("play ballroom-night 1; trade 0 0; complete; bonus 0")
        .shows("turn = 0")
        .play("play ballroom-night 1: wild")
        .shows("turn = 1");
}

#[test]
fn at_a_table_only_its_owner_trades_a_set_and_anyone_completes() {
    let table = cast(THREE).at("magic = 4, 1.sets = lion-cub*3 | none");
    assert_eq!(table.report(Some(0)).legal, ["play wild 0", "play wild 1", "city wild", "complete"]);
    assert_eq!(table.report(Some(1)).legal, ["trade 1 0", "complete"]);
    assert_eq!(table.report(Some(2)).legal, ["complete"]);
    assert!(table.report(None).legal.is_empty());
    assert!(table.report(Some(0)).asked && !table.report(Some(1)).asked);
}

#[test]
fn ruling_nobody_trades_or_completes_during_a_prompt() {
    let rich = "magic = 20, 1.sets = lion-cub*3 | poppy-field*3 | none";
    oz(rich).play("complete").asks(0, "bonus 0, bonus 1");
    wizard_card(TWO, &["discard-largest"], rich).asks(1, "lose 0, lose 1");
}

#[test]
fn complete_pays_for_the_next_chapter() {
    oz("magic = 3").refuses("complete");
    oz("magic = 9, chapter = 1").play("complete").shows("magic = 1, chapter = 2");
}

#[test]
fn the_chapters_depend_on_the_number_of_players() {
    oz("magic = 6, chapter = 1").refuses("complete");
    cast(THREE).at("magic = 6, chapter = 1").play("complete").shows("magic = 0");
}

#[test]
fn bonus_is_asked_of_the_turns_seat_even_when_there_is_only_one() {
    bonus(&["gain-magic 3"], "turn = 1").asks(1, "bonus 0").play("bonus 0").shows("magic = 3").awaits(1, "play");
}

#[test]
fn a_chapter_with_no_bonuses_asks_nothing() {
    cast(TWO)
        .edit("/chapters/0/bonuses", json!([]))
        .at("magic = 4")
        .play("complete")
        .shows("chapter = 1")
        .awaits(0, "play");
}

#[test]
fn the_last_chapter_wins_at_once_for_everyone_bonuses_or_not() {
    cast(TWO)
        .edit("/chapters/4/bonuses", json!([["wizard-forward 1"]]))
        .at("magic = 17, chapter = 4, track = 12")
        .play("complete")
        .shows("chapter = 5, magic = 0")
        .won_by(&[0, 1]);
}

#[test]
fn ruling_a_stamp_that_ends_the_track_loses_even_with_the_last_chapter_earned() {
    oz("track = 12, chapter = 4, magic = 16, 0.sets = lion-cub*3 | none | none")
        .play("trade 0 0")
        .shows("magic = 18, track = 13")
        .lost();
}

#[test]
fn a_full_city_that_ends_the_track_turns_no_card_and_stays_full() {
    oz("track = 12, city = wild*2")
        .play("city ballroom-night")
        .shows("track = 13, city = wild*2 ballroom-night")
        .lost();
}
