//! The worked examples of the published rules, played out.

use super::cast;

#[test]
fn violet_browses_city_square_throws_a_candy_and_meets_wonka() {
    cast("violet mike")
        .at("wonka = 5, 0.space = 4, 0.hand = honey-teacup exploding-candy, 1.bars = 3")
        .play("walk honey-teacup 5; use: fudge-mallow*2 golden-egg; discard fudge-mallow; discard fudge-mallow")
        .play("play exploding-candy; target 1: 6")
        .shows("0.hand = golden-egg, 0.mat = exploding-candy, 0.bars = 1, 1.bars = 1, wonka = 6, turn = 1");
}

#[test]
fn veruca_turns_two_gumdrops_and_a_slingshot_into_five_bars() {
    cast("veruca mike")
        .at("0.hand = invisible-gumdrop*2 slingshot-gum")
        .play("play invisible-gumdrop")
        .shows("0.bars = 2")
        .play("play slingshot-gum; go 9; use; sweep invisible-gumdrop; sweep invisible-gumdrop; sweep slingshot-gum")
        .shows("0.bars = 5, 0.mat = none, discard = invisible-gumdrop*2 slingshot-gum, turn = 1");
}

#[test]
fn veruca_makes_a_draw_of_two_into_three_and_of_four_into_five() {
    let rocks = || cast("veruca mike").at("0.hand = extra-hard-rock-candy*2");
    rocks()
        .play("play extra-hard-rock-candy: fudge-mallow*2; draw: fudge-mallow")
        .shows("0.hand = extra-hard-rock-candy fudge-mallow*3");
    rocks().play("pair extra-hard-rock-candy: fudge-mallow*4; draw: fudge-mallow").shows("0.hand = fudge-mallow*5");
}
