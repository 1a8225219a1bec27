//! Why one move beats another.

use super::oz;

/// Nothing in the hand fits seat 0's sets, and none of them can be traded.
const STUCK: &str = "0.sets = lion-cub | poppy-field | pointed-hat, 1.sets = shiz-university*2 | none | none";

#[test]
fn emptying_the_city_is_set_against_the_other_bonus() {
    oz(&format!("{STUCK}, magic = 4, city = ballroom-night*2, track = 9")).play("complete").hints(
        "Empty the Emerald City. That is better than the other bonus. \
         This way the city does not fill this turn, so no Wizard card is turned.",
    );
}

#[test]
fn completing_a_chapter_too_soon_is_told_what_it_costs() {
    let facts = "hand = shiz-university*4, chapter = 3, magic = 14, city = ballroom-night, track = 12";
    oz(&format!("{STUCK}, {facts}")).compares(
        "city shiz-university",
        "complete",
        "That is better than “Complete chapter 4”. \
         This way the city ends up with 1 card, not 2, so it is longer until the Wizard moves.",
    );
}

#[test]
fn a_bonus_that_empties_the_city_is_worth_waiting_for() {
    let facts = "hand = shiz-university magic-lessons lion-cub glinda-fied, chapter = 3, magic = 14, track = 11";
    oz(&format!("{STUCK}, {facts}, city = ballroom-night")).compares(
        "city shiz-university",
        "complete",
        "That is better than “Complete chapter 4”. \
         The chapter’s bonus can empty the city, so it can do more when the city is fuller.",
    );
}

#[test]
fn the_card_that_a_teammate_collects_is_left_in_the_hand() {
    oz(&format!("{STUCK}, hand = shiz-university magic-lessons lion-cub glinda-fied"))
        .play("play lion-cub 0")
        .compares(
            "city magic-lessons",
            "city shiz-university",
            "That is better than “Send Shiz University to the Emerald City”. \
         This way Shiz University stays in the hand for Glinda’s set.",
        );
}
