//! The last bar, the tickets, and sharing them.

use super::{arriving, cast, side_b, town};
use crate::table::Table;
use storytable::GoldenTicket;
use storytable::internal::RecordLine;

/// Four players and four tickets, which seat 0's last bar sends to these seats.
#[track_caller]
fn tickets_fall_to(seats: &str) -> Table<GoldenTicket> {
    cast("mike charlie violet veruca")
        .option("tickets", 4)
        .at("0.hand = scrumdidilyumptious-bar, 0.bars = 20, 1.bars = 20, 2.bars = 10")
        .play(&format!("play scrumdidilyumptious-bar: {seats}"))
}

#[test]
fn the_last_bar_ends_the_game_and_the_ticket_wins_it() {
    town("0.hand = scrumdidilyumptious-bar, 0.bars = 33, 1.bars = 1")
        .play("play scrumdidilyumptious-bar: 1")
        .shows("pile = 0, turn = 0, 1.tickets = 1")
        .won_by(&[1]);
}

#[test]
fn a_gain_is_cut_to_the_pile_but_its_price_is_not() {
    arriving(cast("mike charlie"), 1, "0.money = 14, 1.bars = 33")
        .play("use: 0")
        .shows("0.bars = 2, 0.money = 0")
        .won_by(&[0]);
}

#[test]
fn money_from_the_effect_that_takes_the_last_bar_is_paid() {
    arriving(side_b("charlie mike"), 9, "0.mat = slingshot-gum exploding-candy invisible-gumdrop, 1.bars = 34")
        .play("use; sweep slingshot-gum; sweep exploding-candy; sweep invisible-gumdrop: 1")
        .shows("0.bars = 1, 0.money = 2")
        .won_by(&[1]);
}

#[test]
fn the_last_bar_stops_whatever_was_pending() {
    cast("violet mike")
        .at("0.hand = invisible-gumdrop*2, 1.hand = invisible-gumdrop, 1.bars = 33")
        .play("play invisible-gumdrop: 0")
        .won_by(&[0]);
    town("0.hand = three-course-chewing-gum, 0.bars = 34")
        .play("play three-course-chewing-gum; target 1: 0")
        .won_by(&[0]);
}

#[test]
fn wonka_stays_put_when_his_gift_is_the_last_bar() {
    town("wonka = 8, 0.hand = fudge-mallow*2, 1.bars = 34")
        .play("play fudge-mallow; play fudge-mallow: 1")
        .shows("wonka = 8, turn = 0")
        .won_by(&[1]);
}

#[test]
fn a_bar_holds_one_ticket_at_most() {
    let mut game = cast("mike charlie").option("tickets", 2).at("0.hand = scrumdidilyumptious-bar, 1.bars = 34").0;
    let line: RecordLine =
        serde_json::from_str(r#"{"move": "play scrumdidilyumptious-bar", "chance": [0, 0]}"#).unwrap();
    assert_eq!(
        game.follow(&line).unwrap_err().to_string(),
        "chance[1]: the outcome 0 is impossible: it needs a seat here, one of 1"
    );
}

#[test]
fn ruling_option_tickets_leaves_the_number_of_bars_alone() {
    cast("mike charlie")
        .option("tickets", 5)
        .at("0.hand = scrumdidilyumptious-bar, 0.bars = 17, 1.bars = 17")
        .shows("pile = 1")
        .play("play scrumdidilyumptious-bar: 0 1 0 1 0")
        .shows("0.tickets = 3, 1.tickets = 2")
        .won_by(&[0, 1]);
}

#[test]
fn ruling_a_spare_ticket_goes_only_to_a_seat_with_none() {
    tickets_fall_to("0 0 0 1").asks(0, "share 2, share 3, skip");
}

#[test]
fn sharing_is_asked_again_while_there_is_a_spare_and_someone_without() {
    tickets_fall_to("0 0 0 1").play("share 3").asks(0, "share 2, skip").play("share 2").won_by(&[0, 1, 2, 3]);
}

#[test]
fn sharing_goes_from_seat_zero_up_and_a_skip_keeps_every_ticket() {
    tickets_fall_to("2 2 1 1")
        .asks(1, "share 0, share 3, skip")
        .play("skip")
        .asks(2, "share 0, share 3, skip")
        .play("share 0")
        .shows("1.tickets = 2")
        .won_by(&[0, 1, 2]);
}

#[test]
fn the_odds_shown_are_those_of_holding_a_ticket() {
    let view = cast("mike charlie").option("tickets", 2).at("0.bars = 7").report(None).view;
    assert!((view.players[0].odds - (1.0 - 28.0 * 27.0 / (35.0 * 34.0))).abs() < 1e-6);
    assert_eq!(view.players[1].odds, 0.0);
}
