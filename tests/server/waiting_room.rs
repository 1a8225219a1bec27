//! Gathering at a table: invited seats, the start, and the rematch.

use crate::rig::{Server, oz, plan, together};
use serde_json::{Value, json};

fn each(snapshot: &Value, key: &str) -> Value {
    snapshot["seats"].as_array().unwrap().iter().map(|seat| seat[key].clone()).collect()
}

#[test]
fn a_table_with_invited_seats_shows_no_game_until_it_starts() {
    let server = Server::new();
    let table = server.table("wicked", &["casual", "here", "invited"]);
    assert_eq!(table.tokens[2], None);
    let now = table.seen_by(1);
    let keys = ["waiting", "version", "legal", "winners", "to_act", "view", "host"];
    assert_eq!(json!(keys.map(|key| &now[key])), json!([true, 0, [], null, null, null, true]));
    assert_eq!(each(&now, "open"), json!([false, false, true]));
    assert_eq!(table.get("/catalog").ok()["game"], "wicked");
    table.get("/record").refused(403, "record");
    table.play(1, "complete").refused(422, "not begun");
    table.post(1, "/preview", json!({})).refused(422, "not begun");
    table.post(1, "/rematch", json!({})).refused(409, "over");
    table.post(1, "/start", json!({})).refused(409, "Nobody is playing Fiyero");
    table.as_stranger("/start", json!({"fill": "casual"})).refused(401, "Bearer");
    assert_eq!(table.version(), 0);
}

#[test]
fn one_guest_wins_the_race_for_a_seat() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "invited"]);
    let mut answers = together(6, |guest| table.as_stranger("/seats/1", json!({"name": format!("Guest {guest}")})));
    answers.sort_by_key(|answer| answer.status);
    assert_eq!(server.get(&table.path(""), answers[0].ok()["token"].as_str()).ok()["seat"], 1);
    answers[1..].iter().for_each(|answer| answer.refused(409, "taken"));
    table.as_stranger("/seats/0", json!({"name": "Eve"})).refused(409, "taken");
    for seat in ["2", "256", "-1", "x"] {
        table.as_stranger(&format!("/seats/{seat}"), json!({"name": "Eve"})).refused(404, "no such seat");
    }
    assert_eq!(table.version(), 1);
}

#[test]
fn a_guest_picks_a_character_that_nobody_has() {
    let server = Server::new();
    let seats = json!([{"player": "invited"}, {"player": "here", "character": "elphaba"}, {"player": "invited"}]);
    let mut table = server.lay(json!({"game": "wicked", "seats": seats}));
    assert_eq!(each(&table.look(), "character"), json!(["glinda", "elphaba", "fiyero"]));
    table.as_stranger("/seats/0", json!({"character": "elphaba"})).refused(409, "Elphaba is taken");
    table.as_stranger("/seats/0", json!({"character": "toto"})).refused(422, "no character");
    table.as_stranger("/seats/0", json!({"name": "x".repeat(41)})).refused(422, "40 characters");
    table.take(0, json!({"name": " <b>Ana</b> ", "character": "fiyero"}));
    assert_eq!(each(&table.look(), "name"), json!(["<b>Ana</b>", "Elphaba", "Glinda"]));
    table.take(2, json!({"character": "nessarose"}));
    let started = table.post(2, "/start", json!({})).ok();
    assert_eq!(each(&started, "character"), json!(["fiyero", "elphaba", "nessarose"]));
    assert_eq!(started["notices"][0], "<b>Ana</b> took a seat as Fiyero.");
    assert!(table.get("/record").text.contains(r#""characters":["fiyero","elphaba","nessarose"]"#));
}

#[test]
fn tokens_and_sockets_follow_their_people_when_another_goes_first() {
    let server = Server::new();
    let mut table = server.table("golden-ticket", &["here", "invited", "invited"]);
    table.take(1, json!({"name": "Bo"}));
    let mut socket = table.join(1);
    table.post(1, "/seats/2/bot", json!({"bot": "genius"})).refused(422, "bot");
    table.post(1, "/seats/2/bot", json!({"bot": "random"})).ok();
    table.post(1, "/start", json!({"first": 3})).refused(422, "first");
    let started = table.post(1, "/start", json!({"first": 1})).ok();
    assert_eq!(each(&started, "name"), json!(["Bo", "Charlie", "Violet"]));
    assert_eq!(each(&started, "bot"), json!([null, "random", null]));
    let sent = socket.until(|now| now["waiting"] == false);
    assert_eq!(json!([sent["seat"], sent["log_from"], sent["view"]]), json!([0, 0, started["view"]]));
    assert!(sent["presence"][0]["connected"] == true && sent["events"] != json!([]));
    let host = table.seen_by(0);
    assert_eq!(json!([host["seat"], host["host"], host["legal"]]), json!([2, true, []]));
    table.post(0, "/start", json!({})).refused(409, "already begun");
    table.play(1, &table.legal(1)[0]).ok();
}

#[test]
fn a_host_with_no_seat_can_start_the_game_and_is_otherwise_a_spectator() {
    let server = Server::new();
    let mut table = server.table("golden-ticket", &["invited", "invited"]);
    table.take(0, json!({"name": "Ana"}));
    table.as_host("/start", json!({"fill": "casual", "first": 7})).refused(422, "first");
    assert_eq!(table.look()["seats"][1]["open"], true);
    let started = table.as_host("/start", json!({"fill": "casual"})).ok();
    assert_eq!(json!([started["host"], started["seat"], started["view"]["hand"]]), json!([true, null, null]));
    assert_eq!(each(&started, "bot"), json!([null, "casual"]));
    table.as_host("/moves", json!({"version": table.version(), "move": table.legal(0)[0]})).refused(401, "no seat");
    assert_eq!(table.seen_by(0)["host"], false);
}

#[test]
fn a_record_fixes_the_characters_and_their_order() {
    let server = Server::new();
    let mut table = server.resume(&oz(json!({"magic": 3})), &["invited", "here"], 0);
    table.as_stranger("/seats/0", json!({"character": "fiyero"})).refused(422, "record");
    table.take(0, json!({"name": "Ana", "character": "elphaba"}));
    table.post(1, "/start", json!({"first": 1})).refused(422, "record");
    let started = server.try_as("POST", &table.path("/start"), Some(table.token(0)), "").unwrap().ok();
    assert_eq!(json!([started["from_record"], started["view"]["magic"]]), json!([true, 3]));
}

#[test]
fn a_rematch_brings_everyone_along_and_happens_once() {
    let server = Server::new();
    let mut plan = plan("wicked", &["here", "invited", "random"]);
    plan["options"] = json!({"wizard_start": 12, "city": "last-resort"});
    let mut table = server.lay(plan);
    table.take(1, json!({"name": "Bo"}));
    table.post(0, "/start", json!({})).ok();
    table.post(0, "/rematch", json!({})).refused(409, "over");
    let end = table.finish();
    let mut socket = table.join(1);
    table.as_stranger("/rematch", json!({})).refused(401, "Bearer");
    table.post(0, "/rematch", json!({"options": {"wizard_start": 13}})).refused(422, "wizard_start");

    let ids =
        together(4, |n| table.post(n % 2, "/rematch", json!({"options": {"wizard_start": 2}})).ok()["id"].clone());
    assert!(ids.iter().all(|id| *id == ids[0]));
    assert_eq!(socket.until(|now| !now["rematch"].is_null())["rematch"], ids[0]);
    assert_eq!(table.version(), end["version"].as_u64().unwrap() + 1);
    assert_eq!(server.database.sql("SELECT DISTINCT table_id FROM log").len(), 2);

    table.id = ids[0].as_str().unwrap().into();
    let again = table.seen_by(1);
    assert_eq!(json!([again["seat"], again["seats"], again["pace"]]), json!([1, end["seats"], 0]));
    assert_eq!(json!([again["winners"], again["rematch"], again["notices"]]), json!([null, null, []]));
    assert_eq!(again["options"], json!({"wizard_start": 2, "city": "last-resort"}));
    assert_eq!(table.seen_by(0)["host"], true);
}
