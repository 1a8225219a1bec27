//! The worked examples of the published rules, played out.

use super::{TWO, cast, oz};

#[test]
fn two_shiz_university_cards_make_a_turn() {
    cast(TWO)
        .dealt("shiz-university*2 lion-cub*7")
        .play("play shiz-university 0; play shiz-university 0: wild")
        .shows("0.sets = shiz-university*2 | none | none, hand = lion-cub*7 wild, turn = 1");
}

#[test]
fn a_shiz_university_card_joins_the_set_begun_earlier() {
    oz("hand = shiz-university wild, 0.sets = shiz-university*2 | none | none")
        .play("play shiz-university 0")
        .shows("0.sets = shiz-university*3 | none | none");
}

#[test]
fn glinda_fied_has_24_copies_and_pays_two_three_or_four_for_four_seven_or_ten() {
    oz("0.sets = glinda-fied*3 | none | none").refuses("trade 0 0");
    for (size, magic) in [(4, 2), (7, 3), (10, 4)] {
        oz(&format!("0.sets = glinda-fied*{size} | none | none")).play("trade 0 0").shows(&format!("magic = {magic}"));
    }
    assert_eq!(oz("").report(None).view.draw["glinda-fied"], 24);
}

#[test]
fn perfect_couple_can_be_traded_from_four_cards() {
    oz("hand = perfect-couple wild, 0.sets = perfect-couple*3 | none | none")
        .refuses("trade 0 0")
        .play("play perfect-couple 0")
        .allows("trade 0 0");
}

#[test]
fn seven_perfect_couples_pay_three_and_an_eighth_makes_it_four() {
    let seven = oz("hand = perfect-couple wild, 0.sets = perfect-couple*7 | none | none");
    seven.clone().play("trade 0 0").shows("magic = 3");
    seven.play("play perfect-couple 0; trade 0 0").shows("magic = 4");
}

#[test]
fn seven_cards_of_the_boards_colour_pay_four() {
    cast("nessarose glinda").at("0.sets = perfect-couple*7 | none | none").play("trade 0 0").shows("magic = 4");
}

#[test]
fn a_stamped_set_moves_the_wizard_one_space() {
    oz("track = 4, 0.sets = poppy-field*5 | none | none").play("trade 0 0").shows("track = 5");
}

#[test]
fn chapter_one_costs_four_and_offers_two_magic_or_an_empty_city() {
    let completed = oz("magic = 4, city = wild*2").play("complete").shows("magic = 0, chapter = 1");
    completed.clone().play("bonus 0").shows("magic = 2, city = wild*2");
    completed.play("bonus 1").shows("magic = 0, city = none");
}

#[test]
fn a_full_city_turns_the_card_that_costs_everyone_their_largest_set() {
    oz("city = wild*2, 0.sets = lion-cub*3 | poppy-field | none, 1.sets = glinda-fied*2 | none | none")
        .play("city ballroom-night: guards-at-the-door")
        .shows("track = 2, city = none, 0.sets = none | poppy-field | none, 1.sets = none | none | none");
}

#[test]
fn the_fifth_chapter_wins_and_the_thirteenth_space_loses() {
    let close = oz("chapter = 4, magic = 17, track = 12, city = wild*2");
    close.clone().play("complete").won_by(&[0, 1]);
    close.play("city ballroom-night").lost();
}
