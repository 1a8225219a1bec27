//! The six Mystery cards.

use super::{town, town_of_three};

#[test]
fn tug_o_war_taffy_gains_three_bars_only_as_the_final_card() {
    town("0.hand = tug-o-war-taffy*2")
        .play("play tug-o-war-taffy")
        .shows("0.bars = 0")
        .play("play tug-o-war-taffy")
        .shows("0.bars = 3");
}

#[test]
fn golden_egg_gains_three_bars_with_three_other_mystery_cards() {
    town("0.hand = golden-egg, 0.mat = lickable-wallpaper*3").play("play golden-egg").shows("0.bars = 3");
    town("0.hand = golden-egg, 0.mat = lickable-wallpaper*5").play("play golden-egg").shows("0.bars = 3");
}

#[test]
fn golden_egg_does_not_count_itself_but_counts_another_egg() {
    town("0.hand = golden-egg*2, 0.mat = lickable-wallpaper*2 fudge-mallow slingshot-gum")
        .play("play golden-egg")
        .shows("0.bars = 0")
        .play("play golden-egg")
        .shows("0.bars = 3");
}

#[test]
fn everlasting_gobstopper_gains_two_bars_with_wonka_who_stays() {
    town("wonka = 8, 0.hand = everlasting-gobstopper")
        .play("play everlasting-gobstopper")
        .shows("0.bars = 2, wonka = 8");
}

#[test]
fn everlasting_gobstopper_does_nothing_away_from_wonka() {
    town("0.hand = everlasting-gobstopper")
        .play("play everlasting-gobstopper")
        .shows("0.bars = 0, 0.mat = everlasting-gobstopper");
}

#[test]
fn three_course_chewing_gum_treats_another_player_then_moves_and_visits() {
    town_of_three("0.space = 3, 0.hand = three-course-chewing-gum")
        .play("play three-course-chewing-gum")
        .asks(0, "target 1, target 2")
        .play("target 2")
        .shows("2.bars = 1, 0.bars = 0")
        .play("go 7; use")
        .shows("0.money = 4");
}

#[test]
fn ruling_three_course_chewing_gum_must_go_to_another_space() {
    town("0.hand = three-course-chewing-gum")
        .play("play three-course-chewing-gum; target 1")
        .asks(0, "go 1, go 2, go 3, go 4, go 5, go 6, go 7, go 9");
}

#[test]
fn lickable_wallpaper_moves_to_wonka_with_no_prompt_and_visits() {
    town("wonka = 7, 0.space = 3, 0.hand = lickable-wallpaper")
        .play("play lickable-wallpaper")
        .shows("0.space = 7")
        .asks(0, "use, skip");
}

#[test]
fn lickable_wallpaper_already_with_wonka_gives_no_visit() {
    town("wonka = 7, 0.space = 7, 0.hand = lickable-wallpaper").play("play lickable-wallpaper").awaits(0, "action");
}

#[test]
fn scrumdidilyumptious_bar_gains_one_bar_and_a_pair_three() {
    town("0.hand = scrumdidilyumptious-bar*3")
        .play("play scrumdidilyumptious-bar")
        .shows("0.bars = 1")
        .play("pair scrumdidilyumptious-bar")
        .shows("0.bars = 4, pile = 31");
}
