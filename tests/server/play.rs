//! What a table adds to the rules: who may move, automatic answers, undo, batches, previews and pace.

use crate::rig::{STILL, Server, Table, oz, oz_with_sets, town};
use serde_json::{Value, json};

/// Violet's Triple-Cream Cup asks her to sweep three of the four cards that are then under her mat.
fn sweeping(server: &Server, pace: u32) -> Table<'_> {
    let hand = json!({"triple-cream-cup": 1, "exploding-candy": 1, "golden-egg": 1});
    server.resume(&town(hand, json!({"fudge-mallow": 1})), &["here", "here"], pace)
}

#[test]
fn out_of_turn_a_person_may_trade_their_own_set_or_complete_a_chapter() {
    let server = Server::new();
    let table = server.resume(&oz_with_sets(), &["here", "here"], 0);
    let mut legal = table.legal(1);
    legal.sort();
    assert_eq!(legal, ["complete", "trade 1 0"]);
    table.play(0, "trade 1 0").refused(422, "not one of your");
    table.play(1, "trade 1 0").ok();
    table.play(1, "complete").ok();
    assert_eq!((table.legal(0), table.legal(1)), (vec!["bonus 0".into(), "bonus 1".into()], vec![]));
}

#[test]
fn people_trade_a_bots_set_and_choose_for_the_group_on_its_turn() {
    let server = Server::new();
    let table = server.resume(&oz_with_sets(), &["casual", "here"], STILL);
    table.play(1, "play wild 1").refused(422, "not one of your");
    table.play(1, "trade 0 0").ok();
    let choosing = table.play(1, "complete").ok();
    assert_eq!(json!([choosing["to_act"], choosing["asked"]]), json!([0, true]));
    table.signal(1, "hurry");
    table.play(1, "bonus 1").ok();
    assert_eq!(table.moves(), ["trade 0 0", "complete", "bonus 1"]);
}

#[test]
fn a_bot_never_trades_a_persons_set() {
    let server = Server::new();
    let sets = |story| json!({"story": story, "cards": 4, "wilds": 0});
    let full = json!({"sets": [sets("ballroom-night"), sets("magic-lessons"), sets("perfect-couple")]});
    let record = oz(json!({"players": [{"sets": [null, null, null]}, full]}));
    for _ in 0..10 {
        let table = server.resume(&record, &["random", "here"], 0);
        table.until("the bot's turn is over", |now| now["to_act"] == 1);
        assert_eq!(table.moves().len(), 2, "{:?}", table.moves());
    }
}

#[test]
fn the_table_answers_a_prompt_with_one_answer_but_takes_no_action() {
    let server = Server::new();
    let table = server.resume(&town(json!({"exploding-candy": 1}), json!({"fudge-mallow": 1})), &["here", "here"], 0);
    table.play(0, "play exploding-candy").ok();
    // Violet's only target, and Mike's only answer.
    let now = table.until("both are answered", |now| now["version"] == 3);
    assert_eq!(now["view"]["players"][1]["bars"], 0);
    assert_eq!(table.legal(0), ["refill"]);
    assert_eq!(table.play(0, "refill").ok()["version"], 4);
}

#[test]
fn a_seat_can_hold_back_the_answer_that_would_show_it_had_no_choice() {
    let server = Server::new();
    let table = sweeping(&server, 1);
    table.signal(1, "hold");
    table.post(0, "/moves", json!({"version": 0, "move": "play exploding-candy", "then": ["target 1"]})).ok();
    table.signal(0, "hurry");
    assert_eq!((table.version(), table.legal(1)), (2, vec!["skip".into()]));
    table.signal(1, "release");
    assert_eq!(table.until("Mike is answered for", |now| now["version"] == 3)["to_act"], 0);
}

#[test]
fn a_bot_waits_its_pace_unless_it_is_hurried() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["casual", "here"], STILL);
    assert_eq!(table.version(), 0);
    table.signal(1, "hurry");
    table.until("the bot has moved", |now| now["version"] == 1);
    assert_eq!(table.moves().len(), 1);
}

#[test]
fn people_get_a_last_call_before_a_bot_fills_the_city() {
    let server = Server::new();
    let wild = json!({"story": "poppy-field", "cards": 1, "wilds": 0});
    let ready = json!({"sets": [{"story": "ballroom-night", "cards": 4, "wilds": 0}, null, null]});
    let players = json!([{"sets": [wild, wild, wild]}, ready]);
    let record = oz(json!({"hand": {"lion-cub": 4}, "city": {"wild": 2}, "players": players}));
    let table = server.resume(&record, &["casual", "here"], STILL);
    let mut socket = table.join(1);
    table.signal(1, "hurry");
    let warned = socket.until(|now| now["last_call"].is_string());
    assert_eq!(warned["version"], 0);
    assert_eq!(table.play(1, "trade 1 0").ok()["last_call"], Value::Null);
}

#[test]
fn undo_takes_back_only_ones_own_move_and_happens_once() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let before = table.seen_by(0);
    table.undo(0).refused(422, "no move of yours");
    assert_eq!(table.play(0, "play wild 0").ok()["can_undo"], true);
    table.undo(1).refused(422, "no move of yours");
    table.post(0, "/undo", json!({"version": 0})).refused(409, "moved on");
    for _ in 0..2 {
        let after = table.post(0, "/undo", json!({"version": 1})).ok();
        assert_eq!(json!([after["version"], after["undone_by"], after["log_from"]]), json!([2, 0, 0]));
        assert_eq!((&after["view"], &after["legal"]), (&before["view"], &before["legal"]));
    }
    assert!(table.moves().is_empty());
}

#[test]
fn a_move_stands_once_it_has_met_luck_or_prompted_another_seat() {
    let server = Server::new();
    let drawn = sweeping(&server, 0);
    assert_eq!(drawn.play(0, "refill").ok()["can_undo"], false);
    drawn.undo(0).refused(422, "luck");

    let record = town(json!({"exploding-candy": 1}), json!({"exploding-candy": 1}));
    let asked = server.resume(&record, &["here", "here"], 0);
    asked.play(0, "play exploding-candy").ok();
    asked.until("Mike is asked", |now| now["to_act"] == 1);
    asked.undo(0).refused(422, "another player");
    asked.play(1, "block").ok();
    asked.undo(1).refused(422, "another player");
}

#[test]
fn a_batch_and_its_automatic_answers_are_undone_as_one() {
    let server = Server::new();
    let table = sweeping(&server, 0);
    let before = table.seen_by(0);
    let then = ["sweep licorice-loop", "sweep triple-cream-cup"];
    let batch = json!({"version": 0, "move": "play triple-cream-cup", "then": then});
    assert_eq!(table.post(0, "/moves", batch.clone()).ok()["version"], 3);
    let swept = table.until("the last card is swept", |now| now["version"] == 4);
    assert_eq!(swept["view"]["players"][0]["money"], 10);
    assert_eq!(table.post(0, "/moves", batch).ok()["version"], 4);
    assert_eq!(table.undo(0).ok()["view"], before["view"]);
}

#[test]
fn a_batch_is_made_whole_or_not_at_all_and_cannot_run_past_luck() {
    let server = Server::new();
    let table = sweeping(&server, 0);
    let before = table.seen_by(0);
    let send = |first: &str, then: Value| table.post(0, "/moves", json!({"version": 0, "move": first, "then": then}));
    send("play triple-cream-cup", json!(["sweep licorice-loop", "sweep licorice-loop"])).refused(422, "not one of");
    send("refill", json!(["play golden-egg"])).refused(422, "luck");
    send("refill", json!(vec!["skip"; 257])).refused(422, "256");
    assert_eq!(table.seen_by(0), before);
}

#[test]
fn a_preview_drafts_a_choice_and_stops_at_luck() {
    let server = Server::new();
    let table = sweeping(&server, 0);
    let preview = table.post(0, "/preview", json!({"version": 0, "draft": ["play triple-cream-cup"]})).ok();
    let moves: Vec<_> = preview["choices"].as_array().unwrap().iter().map(|choice| &choice["move"]).collect();
    assert_eq!(moves, ["sweep honey-teacup", "sweep triple-cream-cup", "sweep licorice-loop"]);
    assert_eq!(preview["prompt"]["pick"]["left"], 3);
    assert_eq!(table.post(1, "/preview", json!({})).ok()["choices"], json!([]));
    table.post(0, "/preview", json!({"draft": ["refill"]})).refused(422, "can be known");
    table.post(0, "/preview", json!({"version": 4})).refused(409, "moved on");
    table.as_stranger("/preview", json!({})).refused(401, "Bearer");
    assert_eq!(table.version(), 0);
}
