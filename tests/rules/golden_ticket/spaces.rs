//! Both sides of the nine spaces: when each is offered, and what it does.

use super::{arriving, cast, side_b};
use crate::table::Table;
use storytable::GoldenTicket;

#[track_caller]
fn on_a(space: u8, facts: &str) -> Table<GoldenTicket> {
    arriving(cast("mike charlie"), space, facts)
}

#[track_caller]
fn on_b(space: u8, facts: &str) -> Table<GoldenTicket> {
    arriving(side_b("mike charlie"), space, facts)
}

#[test]
fn a_visit_may_be_skipped() {
    on_a(7, "").asks(0, "use, skip").play("skip").shows("0.money = 0").awaits(0, "action");
}

#[test]
fn newsstand_a_sells_six_bars_for_fourteen_dollars() {
    on_a(1, "0.money = 14").play("use").shows("0.money = 0, 0.bars = 6");
    on_a(1, "0.money = 13").awaits(0, "action");
}

#[test]
fn newsstand_b_doubles_the_bars_for_fifteen_dollars() {
    on_b(1, "0.money = 15, 0.bars = 7").play("use").shows("0.money = 0, 0.bars = 14");
    on_b(1, "0.money = 14, 0.bars = 7").awaits(0, "action");
    on_b(1, "0.money = 15").awaits(0, "action");
}

#[test]
fn market_a_sells_two_bars_for_three_dollars_once_a_visit() {
    on_a(2, "0.money = 6").play("use").shows("0.money = 3, 0.bars = 2").awaits(0, "action");
    on_a(2, "0.money = 3").asks(0, "use, skip");
    on_a(2, "0.money = 2").awaits(0, "action");
}

#[test]
fn market_b_sells_any_number_of_bars_at_two_dollars_each() {
    on_b(2, "0.money = 7").asks(0, "buy 1, buy 2, buy 3, skip").play("buy 2").shows("0.money = 3, 0.bars = 2");
    on_b(2, "0.money = 1").awaits(0, "action");
}

#[test]
fn market_b_sells_no_more_than_the_pile_holds() {
    on_b(2, "0.money = 600, 1.bars = 33").asks(0, "buy 1, buy 2, skip");
}

#[test]
fn factory_gates_a_sweeps_two_mystery_cards_for_two_bars() {
    on_a(3, "0.mat = golden-egg lickable-wallpaper*2 fudge-mallow")
        .play("use; sweep golden-egg")
        .asks(0, "sweep lickable-wallpaper")
        .play("sweep lickable-wallpaper")
        .shows("0.bars = 2, 0.mat = lickable-wallpaper fudge-mallow");
    on_a(3, "0.mat = golden-egg fudge-mallow").awaits(0, "action");
}

#[test]
fn factory_gates_b_sweeps_any_number_of_mystery_cards_for_as_many_draws() {
    on_b(3, "0.mat = lickable-wallpaper*3")
        .play("use; sweep lickable-wallpaper; sweep lickable-wallpaper; done: fudge-mallow*2")
        .shows("0.hand = fudge-mallow*2, 0.mat = lickable-wallpaper");
    on_b(3, "0.mat = fudge-mallow").awaits(0, "action");
}

#[test]
fn a_swept_card_reaches_the_discards_at_once_and_can_be_drawn_back() {
    on_b(3, "0.mat = golden-egg, 1.mat = rest")
        .play("use; sweep golden-egg: golden-egg")
        .shows("0.hand = golden-egg, draw = honey-teacup");
}

#[test]
fn tv_shop_a_sweeps_three_sweet_cards_for_two_bars() {
    on_a(4, "0.mat = fudge-mallow*3 licorice-loop golden-egg")
        .play("use")
        .asks(0, "sweep fudge-mallow, sweep licorice-loop")
        .play("sweep fudge-mallow; sweep licorice-loop; sweep fudge-mallow")
        .shows("0.bars = 2, 0.mat = fudge-mallow golden-egg");
    on_a(4, "0.mat = fudge-mallow*2 golden-egg").awaits(0, "action");
}

#[test]
fn tv_shop_b_sweeps_two_sweet_cards_of_one_name_for_two_bars() {
    on_b(4, "0.mat = fudge-mallow*2 licorice-loop*2 wonkavision-bar golden-egg*2")
        .play("use")
        .asks(0, "sweep fudge-mallow, sweep licorice-loop")
        .play("sweep fudge-mallow")
        .asks(0, "sweep fudge-mallow")
        .play("sweep fudge-mallow")
        .shows("0.bars = 2");
    on_b(4, "0.mat = fudge-mallow licorice-loop golden-egg*2").awaits(0, "action");
}

#[test]
fn city_square_a_draws_three_and_discards_two() {
    on_a(5, "")
        .play("use: golden-egg fudge-mallow*2")
        .asks(0, "discard golden-egg, discard fudge-mallow")
        .play("discard fudge-mallow; discard golden-egg")
        .shows("0.hand = fudge-mallow, discard = honey-teacup fudge-mallow golden-egg")
        .awaits(0, "action");
}

#[test]
fn city_square_b_draws_three_and_tucks_two_with_no_effect() {
    on_b(5, "")
        .play("use: golden-egg fudge-mallow*2; tuck fudge-mallow; tuck fudge-mallow")
        .shows("0.hand = golden-egg, 0.mat = fudge-mallow*2, 0.money = 0")
        .awaits(0, "action");
}

#[test]
fn ruling_a_hand_of_one_card_discards_once() {
    on_a(5, "1.mat = rest").play("use: honey-teacup; discard honey-teacup").awaits(0, "action");
}

#[test]
fn candy_shop_a_sells_three_cards_for_five_dollars() {
    on_a(6, "0.money = 5").play("use: fudge-mallow*3").shows("0.money = 0, 0.hand = fudge-mallow*3");
    on_a(6, "0.money = 4").awaits(0, "action");
}

#[test]
fn candy_shop_b_takes_two_discards_and_the_rest_join_the_draw_pile() {
    on_b(6, "discard = golden-egg*2, draw = fudge-mallow, 1.mat = rest")
        .play("use")
        .asks(0, "take golden-egg, take honey-teacup")
        .play("take golden-egg; take golden-egg")
        .shows("0.hand = golden-egg*2, discard = none, draw = fudge-mallow honey-teacup");
}

#[test]
fn ruling_a_pile_of_one_discard_is_taken_from_once() {
    on_b(6, "").play("use; take honey-teacup").shows("0.hand = honey-teacup").awaits(0, "action");
}

#[test]
fn candy_shop_b_is_not_offered_with_no_discards() {
    side_b("mike charlie").at("0.hand = honey-teacup").play("play honey-teacup; go 6").awaits(0, "action");
}

#[test]
fn snack_delivery_a_pays_four_dollars() {
    on_a(7, "0.money = 1").play("use").shows("0.money = 5");
}

#[test]
fn snack_delivery_b_pays_a_dollar_for_each_different_card_under_the_mat() {
    on_b(7, "0.mat = fudge-mallow*3 golden-egg slingshot-gum").play("use").shows("0.money = 3");
    on_b(7, "").awaits(0, "action");
}

#[test]
fn classroom_a_tops_money_up_to_the_allowance() {
    on_a(8, "0.money = 4").play("use").shows("0.money = 5, 0.hand = none");
    on_a(8, "0.money = 5").awaits(0, "action");
}

#[test]
fn classroom_b_tops_up_both_money_and_hand() {
    on_b(8, "0.money = 1, 0.hand = honey-teacup*3")
        .play("use: golden-egg*2")
        .shows("0.money = 5, 0.hand = honey-teacup*2 golden-egg*2");
    on_b(8, "0.money = 5, 0.hand = honey-teacup*5").awaits(0, "action");
}

#[test]
fn classroom_b_lowers_neither_money_nor_hand() {
    on_b(8, "0.money = 300, 0.hand = honey-teacup*4").play("use: golden-egg").shows("0.money = 300");
    on_b(8, "0.hand = honey-teacup*7").play("use").shows("0.money = 5, 0.hand = honey-teacup*6");
}

#[test]
fn auction_house_a_sweeps_four_rowdy_cards_at_most_for_a_bar_each() {
    on_a(9, "0.mat = slingshot-gum*5")
        .play("use; sweep slingshot-gum; sweep slingshot-gum; sweep slingshot-gum; sweep slingshot-gum")
        .shows("0.bars = 4, 0.mat = slingshot-gum")
        .awaits(0, "action");
    on_a(9, "0.mat = golden-egg").awaits(0, "action");
}

#[test]
fn ruling_an_open_ended_sweep_takes_one_card_at_least() {
    on_a(9, "0.mat = slingshot-gum*2")
        .play("use")
        .asks(0, "sweep slingshot-gum")
        .play("sweep slingshot-gum")
        .asks(0, "sweep slingshot-gum, done")
        .play("done")
        .shows("0.bars = 1");
}

#[test]
fn an_open_ended_sweep_ends_by_itself_when_nothing_is_left_to_sweep() {
    on_a(9, "0.mat = slingshot-gum golden-egg")
        .play("use; sweep slingshot-gum")
        .shows("0.bars = 1")
        .awaits(0, "action");
}

#[test]
fn auction_house_b_sweeps_three_different_rowdy_cards_for_three_bars_and_two_dollars() {
    on_b(9, "0.mat = slingshot-gum*2 exploding-candy invisible-gumdrop")
        .play("use; sweep slingshot-gum")
        .asks(0, "sweep exploding-candy, sweep invisible-gumdrop")
        .play("sweep exploding-candy; sweep invisible-gumdrop")
        .shows("0.bars = 3, 0.money = 2");
    on_b(9, "0.mat = slingshot-gum*2 exploding-candy golden-egg").awaits(0, "action");
}

#[test]
fn option_side_b_flips_only_the_spaces_listed() {
    let flipped = || cast("mike charlie").option("side_b", [5, 2]);
    arriving(flipped(), 2, "0.money = 3").asks(0, "buy 1, skip");
    arriving(flipped(), 7, "").play("use").shows("0.money = 4");
}

#[test]
fn an_edition_sets_the_prices_and_the_payouts() {
    let places = serde_json::json!({
        "market": {"a": {"price": 5, "bars": 3}, "b": {"price": 40}},
        "snack-delivery": {"b": {"money": 3}},
    });
    let a = |space, facts| arriving(cast("mike charlie").edit("/places", places.clone()), space, facts);
    let b = |space, facts| arriving(side_b("mike charlie").edit("/places", places.clone()), space, facts);
    a(2, "0.money = 6").forecasts("use", "+3 bars, −$5").play("use").shows("0.money = 1, 0.bars = 3");
    a(2, "0.money = 4").awaits(0, "action");
    b(2, "0.money = 410").play("buy 10").shows("0.money = 10, 0.bars = 10");
    b(7, "0.mat = golden-egg*2 fudge-mallow").play("use").shows("0.money = 6");
}
