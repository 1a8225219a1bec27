//! Why one move beats another.

use super::{cast, town, town_of_three};

#[test]
fn a_discard_is_set_against_another_by_what_the_kept_card_brings() {
    town("0.hand = honey-teacup exploding-candy fudge-mallow, 0.space = 2, 0.money = 0, wonka = 9")
        .play("walk honey-teacup 5; use: slugworth-sizzler slugworth-sizzler fickelgrubers-fudge")
        .play("discard slugworth-sizzler")
        .compares(
            "discard exploding-candy",
            "discard fudge-mallow",
            "That is a little better than “Discard Fudge Mallow”. This way you have Fudge Mallow for later, and it can bring $3.",
        );
}

#[test]
fn a_sweep_takes_no_credit_for_wonkas_gift() {
    town("0.space = 5, wonka = 4, 0.hand = fudge-mallow*2, 0.mat = extra-hard-rock-candy honey-teacup*2")
        .play("play fudge-mallow; walk fudge-mallow 4; use")
        .compares(
            "sweep extra-hard-rock-candy",
            "sweep honey-teacup",
            "Extra Hard Rock Candy and Honey Teacup count the same for this sweep, so either will do.",
        );
}

#[test]
fn rivals_who_are_level_are_called_level() {
    for card in ["exploding-candy", "three-course-chewing-gum"] {
        town_of_three(&format!("0.hand = {card} honey-teacup, 1.bars = 4, 2.bars = 4"))
            .play(&format!("play {card}"))
            .hints("Choose Charlie. Charlie and Veruca have 4 bars each, so either will do.");
    }
}

#[test]
fn exploding_candy_is_aimed_at_the_rival_with_more() {
    town_of_three("0.hand = exploding-candy honey-teacup, 1.bars = 2, 2.bars = 5")
        .play("play exploding-candy")
        .hints("Choose Veruca. Veruca has 5 bars and Charlie has 2, so slow down the one who has more.");
}

#[test]
fn a_card_that_is_yet_to_be_drawn_is_never_counted_on() {
    cast("mike charlie")
        .at("0.hand = extra-hard-rock-candy slugworth-sizzler, draw = scrumdidilyumptious-bar*6, discard = rest")
        .compares(
            "play extra-hard-rock-candy",
            "play slugworth-sizzler",
            "That beats “Play Slugworth Sizzler”. This way you see 2 new cards before you choose your next action.",
        );
}

#[test]
fn money_that_is_kept_says_why_bars_can_wait() {
    town("0.space = 5, 0.money = 14, wonka = 9, 0.hand = honey-teacup*2 invisible-gumdrop").play("play honey-teacup").compares(
        "go 3",
        "go 1",
        "That ends this turn with fewer bars, but beats “Go to the Newsstand”. This way you end up with $14 to spend, not $0.",
    );
}

#[test]
fn a_treat_counts_against_a_move_though_both_moves_draw() {
    town("0.hand = three-course-chewing-gum extra-hard-rock-candy exploding-candy, 0.space = 8, wonka = 3").compares(
        "walk three-course-chewing-gum 5",
        "play three-course-chewing-gum",
        "That is a little better than “Play Three-Course Chewing Gum”. This way Charlie gets no free bar.",
    );
}
