//! What a page takes for a person: only what could not be worse for them than leaving it.

use super::{arriving, cast, side_b};

const PAIR: &str = "mike charlie";

#[test]
fn money_for_nothing_is_taken() {
    arriving(cast(PAIR), 7, "0.money = 0").takes("use");
    arriving(cast(PAIR), 8, "0.money = 0").takes("use");
    arriving(side_b(PAIR), 7, "0.mat = golden-egg").takes("use");
}

#[test]
fn a_free_card_is_the_players_to_decline() {
    cast("violet mike")
        .at("0.hand = scrumdidilyumptious-bar*2 tug-o-war-taffy fudge-mallow")
        .play("pair scrumdidilyumptious-bar")
        .awaits(0, "ability")
        .takes(None);
    cast("augustus mike").at("0.hand = fudge-mallow").play("play fudge-mallow").awaits(0, "ability").takes(None);
    arriving(side_b(PAIR), 8, "0.money = 0").awaits(0, "visit").takes(None);
}

#[test]
fn a_sweep_is_the_players_to_decline() {
    for (space, mat) in [(3, "golden-egg*2"), (4, "fudge-mallow*3"), (9, "slingshot-gum*4")] {
        arriving(cast(PAIR), space, &format!("0.mat = {mat}")).awaits(0, "visit").takes(None);
    }
}

#[test]
fn a_sweeps_cards_are_picked_for_the_player_only_if_it_can_end_in_one_way() {
    let picked = |plan, space, mat: &str| {
        let sweeping = arriving(plan, space, &format!("0.mat = {mat}")).play("use").awaits(0, "sweep");
        sweeping.choice(&format!("sweep {}", mat.split(['*', ' ']).next().unwrap())).ready.is_some()
    };
    assert!(picked(cast(PAIR), 3, "lickable-wallpaper*3 fudge-mallow"));
    assert!(picked(cast(PAIR), 3, "tug-o-war-taffy golden-egg"));
    assert!(picked(side_b(PAIR), 4, "fudge-mallow*3 honey-teacup"));
    for (space, mat) in [(3, "golden-egg*2 tug-o-war-taffy"), (9, "slingshot-gum*4")] {
        arriving(cast(PAIR), space, &format!("0.mat = {mat}")).play("use").awaits(0, "sweep").takes(None);
    }
}
