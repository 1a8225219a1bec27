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
         This way the city ends up with 1 card, not 2, so the Wizard moves later.",
    );
}

#[test]
fn a_bonus_that_empties_the_city_is_worth_waiting_for() {
    let facts = "hand = shiz-university magic-lessons lion-cub glinda-fied, chapter = 3, magic = 14, track = 11";
    oz(&format!("{STUCK}, {facts}, city = ballroom-night")).compares(
        "city shiz-university",
        "complete",
        "That is better than “Complete chapter 4”. \
         Chapter 4 can empty the city, so save it until the city is about to fill.",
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

#[test]
fn a_bonus_that_finishes_a_set_is_worth_waiting_for() {
    let sets = "0.sets = shiz-university | none | none, 1.sets = none | none | none";
    oz(&format!("{sets}, hand = shiz-university*4, chapter = 1, magic = 8")).compares(
        "play shiz-university 0",
        "complete",
        "That is better than “Complete chapter 2”. \
         Chapter 2 can finish a small set, so save it until a full board needs room.",
    );
}

#[test]
fn a_step_back_counts_even_if_the_city_fills_afterwards() {
    let facts = "hand = magic-lessons*4, chapter = 2, magic = 11, city = ballroom-night*2, track = 10";
    oz(&format!("{STUCK}, {facts}")).play("complete").compares(
        "bonus 0",
        "bonus 1",
        "That is better than the other bonus. This way the Wizard goes back 1 space first.",
    );
}

#[test]
fn with_no_set_for_either_card_the_commoner_is_kept() {
    oz(&format!("{STUCK}, hand = winged-monkeys glinda-fied lion-cub")).play("play lion-cub 0").compares(
        "city winged-monkeys",
        "city glinda-fied",
        "That is better than “Send You've Been Glinda-Fied to the Emerald City”. \
         You've Been Glinda-Fied makes a set more easily: the deck holds 23 more, and only 7 of Winged Monkeys.",
    );
}
