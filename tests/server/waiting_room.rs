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
    table.post(1, "/observation", json!({"version": table.version(), "layout": 1})).refused(422, "not begun");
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

#[test]
fn guests_who_join_at_one_moment_get_a_seat_each_until_the_table_is_full() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "invited", "invited"]);
    let mut answers = together(3, |_| table.as_stranger("/seats", json!({})));
    answers.sort_by_key(|answer| answer.status);
    assert_ne!(answers[0].ok()["seat"], answers[1].ok()["seat"]);
    answers[2].refused(409, "full");
}

#[test]
fn a_join_that_is_sent_again_with_its_own_token_takes_one_seat() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "invited", "invited"]);
    let guest = json!({"token": "k".repeat(32), "character": "fiyero"});
    for route in ["/seats", "/seats", "/seats/1"] {
        assert_eq!(table.as_stranger(route, guest.clone()).ok(), json!({"token": guest["token"], "seat": 2}));
    }
    assert_eq!(each(&table.look(), "open"), json!([false, true, false]));
    table.as_stranger("/seats", json!({"token": "secret"})).refused(422, "32 digits");
}

#[test]
fn a_seat_is_opened_again_by_its_occupant_or_the_host_until_the_game_begins() {
    let server = Server::new();
    let mut table = server.table("wicked", &["here", "invited", "invited"]);
    (1..=2).for_each(|seat| table.take(seat, json!({"name": "Ana"})));
    let vacate = |seat: usize, by: Option<usize>| {
        server.try_as("DELETE", &table.path(&format!("/seats/{seat}")), by.map(|by| table.token(by)), "").unwrap()
    };
    vacate(1, None).refused(401, "Bearer");
    [0, 1].into_iter().for_each(|seat| vacate(seat, Some(2)).refused(403, "host"));
    vacate(4, Some(0)).refused(404, "no such seat");
    let mut socket = table.join(1);
    let left = vacate(1, Some(1)).ok();
    assert_eq!(json!([left["seat"], left["seats"][1]["name"]]), json!([null, "Glinda"]));
    vacate(1, Some(1)).refused(401, "does not belong");
    assert!(socket.until(|now| now["error"].is_string())["version"].is_null());
    table.post(2, "/seats/1/bot", json!({})).ok();
    for seat in [1, 2, 2] {
        vacate(seat, Some(0)).ok();
    }
    assert_eq!(each(&table.look(), "open"), json!([false, true, true]));
    table.post(0, "/start", json!({"fill": "casual"})).ok();
    vacate(0, Some(0)).refused(409, "begun");
}

#[test]
fn a_guest_corrects_their_name_and_character_until_the_game_begins() {
    let server = Server::new();
    let mut table = server.table("wicked", &["here", "invited", "invited"]);
    table.take(1, json!({"name": "Anna"}));
    let amend = |seat: usize, body: Value| {
        server.try_as("PATCH", &table.path(&format!("/seats/{seat}")), Some(table.token(1)), &body.to_string()).unwrap()
    };
    assert_eq!(amend(1, json!({"name": "Ana"})).ok()["notices"][1], "Anna is now Ana.");
    amend(1, json!({"name": "Eve", "character": "elphaba"})).refused(409, "Elphaba is taken");
    amend(0, json!({"name": "Eve"})).refused(403, "host");
    let now = amend(1, json!({"character": "fiyero"})).ok();
    assert_eq!(each(&now, "name"), json!(["Elphaba", "Ana", "Glinda"]));
    assert_eq!(now["notices"][2], "Ana will play Fiyero.");
    table.post(0, "/start", json!({"fill": "casual"})).ok();
    amend(1, json!({"name": "Eve"})).refused(409, "begun");
}
