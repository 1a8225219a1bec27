//! Hints and reviews, and the bots that think.

use crate::rig::{STILL, Server, oz, oz_with_sets, plan, town};
use serde_json::json;

#[test]
fn a_hint_is_the_same_whatever_the_other_hand_holds() {
    let server = Server::new();
    let hint = |other| {
        let table = server.resume(&town(json!({"exploding-candy": 1, "fudge-mallow": 1}), other), &["here", "here"], 0);
        table.post(1, "/hint", json!({})).refused(409, "not your move");
        table.as_stranger("/hint", json!({})).refused(401, "token");
        let hint = table.post(0, "/hint", json!({"version": 0})).ok();
        assert!(table.legal(0).iter().any(|mv| hint["move"] == **mv) && table.version() == 0, "{hint}");
        hint
    };
    assert_eq!(hint(json!({"exploding-candy": 1})), hint(json!({"golden-egg": 1})));
}

#[test]
fn a_hint_follows_a_draft_but_never_past_luck() {
    let server = Server::new();
    let table = server.resume(&town(json!({"triple-cream-cup": 1}), json!({})), &["here", "here"], 0);
    let hint = table.post(0, "/hint", json!({"draft": ["play triple-cream-cup"]})).ok();
    assert!(hint["move"].as_str().unwrap().starts_with("sweep "), "{hint}");
    table.post(0, "/hint", json!({"draft": ["refill"]})).refused(422, "nothing after");
    table.post(0, "/hint", json!({"version": 7})).refused(409, "moved on");
}

#[test]
fn a_hint_helps_with_the_groups_choice_on_a_bots_turn() {
    let server = Server::new();
    let table = server.resume(&oz_with_sets(), &["casual", "here"], STILL);
    table.post(1, "/hint", json!({})).refused(409, "not your move");
    table.play(1, "complete").ok();
    assert!(table.post(1, "/hint", json!({})).ok()["move"].as_str().unwrap().starts_with("bonus "));
}

#[test]
fn a_table_can_turn_hints_off() {
    let server = Server::new();
    let mut strict = plan("wicked", &["here", "here"]);
    strict["hints"] = false.into();
    let table = server.lay(strict);
    assert_eq!(table.look()["hints"], false);
    table.post(0, "/hint", json!({})).refused(403, "turned off");
}

#[test]
fn thinking_bots_leave_a_persons_winning_set_alone() {
    let server = Server::new();
    let full = json!({"sets": [{"story": "ballroom-night", "cards": 7, "wilds": 0}, null, null]});
    let record = oz(json!({"chapter": 4, "magic": 15, "players": [{"sets": [null, null, null]}, full]}));
    for bot in ["strong", "expert"] {
        let table = server.resume(&record, &[bot, "here"], 0);
        table.until("the bot's turn is over", |now| now["to_act"] == 1);
        assert_eq!(table.moves().len(), 2, "{:?}", table.moves());
    }
}

#[test]
fn only_a_finished_record_is_reviewed() {
    let server = Server::new();
    let record = oz(json!({"chapter": 4, "magic": 17}));
    server.post("/api/reviews", None, json!({"record": record})).refused(422, "not over");
    let review = server.post("/api/reviews", None, json!({"record": record + "\n{\"move\": \"complete\"}"})).ok();
    assert_eq!(review["sides"][0]["verdict"], "The team won.");
}
