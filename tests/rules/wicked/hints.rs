//! Why one move beats another.

use super::{cast, oz};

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
         Chapter 4 can empty the city, so save it until nothing else can stop the city filling.",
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
fn with_no_set_for_either_card_the_one_with_no_stamp_is_kept() {
    oz(&format!("{STUCK}, hand = winged-monkeys glinda-fied lion-cub")).play("play lion-cub 0").compares(
        "city winged-monkeys",
        "city glinda-fied",
        "That is better than “Send You've Been Glinda-Fied to the Emerald City”. \
         This way the team picks You've Been Glinda-Fied over Winged Monkeys, whose stamp moves the Wizard.",
    );
}

#[test]
fn of_two_cards_with_stamps_the_commoner_is_kept() {
    oz(&format!("{STUCK}, hand = winged-monkeys emerald-express lion-cub")).play("play lion-cub 0").compares(
        "city winged-monkeys",
        "city emerald-express",
        "That is a little better than “Send Emerald Express to the Emerald City”. \
         This way the team picks Emerald Express, with 9 left in the deck, over Winged Monkeys, with 7.",
    );
}

#[test]
fn a_win_that_is_put_off_is_not_hidden() {
    let sets = "0.sets = lion-cub*3 | poppy-field*3 | shiz-university, 1.sets = none | none | none";
    oz(&format!("{sets}, hand = shiz-university*4, chapter = 4, magic = 13, track = 3"))
        .play("play shiz-university 2")
        .compares(
            "play shiz-university 2",
            "trade 0 0",
            "That may win with the Wizard further back than “Trade The Lion Cub”, which can win right now.",
        );
}

#[test]
fn a_city_that_must_fill_is_filled_before_a_set_is_risked() {
    let sets = "0.sets = lion-cub*2 | poppy-field*2 | none, 1.sets = none | none | none";
    oz(&format!("{sets}, hand = magic-lessons winged-monkeys, city = ballroom-night*2, track = 7")).compares(
        "city winged-monkeys",
        "play magic-lessons 2",
        "That is a little better than “Start a set with Magic Lessons”. \
         This way the Wizard card is turned first, and the next card is played knowing what it did.",
    );
}

#[test]
fn a_hint_takes_a_win_that_costs_the_wizard_some_steps() {
    let sets = "0.sets = poppy-field*4 | shiz-university*2, 1.sets = perfect-couple*3 | lion-cub*3, \
                2.sets = ballroom-night*2 | magic-lessons*3, 3.sets = glinda-fied*3 | pointed-hat*3";
    let hand = "hand = perfect-couple ballroom-night lion-cub pointed-hat";
    cast("fiyero nessarose elphaba glinda")
        .at(&format!("{sets}, {hand}, turn = 1, track = 3, magic = 3, chapter = 4, city = ballroom-night*2"))
        .hints(
            "Trade Fiyero’s “Poppy Field” set of 4. This way the team can finish the last chapter and win right now.",
        );
}
