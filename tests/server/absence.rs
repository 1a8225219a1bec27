//! When someone is gone: a bot stands in, they come back, or the host makes them a new link.

use crate::rig::{BRIEF_ABSENCE, STILL, Server, Table, oz};
use serde_json::json;

fn hand_over(table: &Table, by: usize, seat: usize) {
    table.until("the seat can be replaced", |now| now["presence"][seat]["replaceable"] == true);
    let handed = table.post(by, &format!("/seats/{seat}/bot"), json!({})).ok();
    assert_eq!(json!([handed["seats"][seat]["bot"], handed["seats"][seat]["standing_in"]]), json!(["casual", true]));
}

#[test]
fn nobody_is_replaced_within_the_minute() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "here", "casual"]);
    assert_eq!(table.look()["presence"][1], json!({"connected": false, "replaceable": false}));
    table.post(0, "/seats/1/bot", json!({})).refused(409, "gone for a minute");
    table.post(0, "/seats/2/bot", json!({})).refused(409, "already");
    assert_eq!(table.seen_by(1)["presence"][1], json!({"connected": true, "replaceable": false}));
}

#[test]
fn sockets_are_told_when_a_seat_that_played_by_http_becomes_replaceable() {
    let server = Server::with(&[BRIEF_ABSENCE]);
    let table = server.table("wicked", &["here", "here"]);
    assert_eq!(table.seen_by(0)["presence"][0]["connected"], true);
    let mut socket = table.socket(json!({"token": table.token(1), "asides": true}));
    let told = socket.until(|now| now["presence"][0] == json!({"connected": false, "replaceable": true}));
    let presence = json!([{"connected": false, "replaceable": true}, {"connected": true, "replaceable": false}]);
    assert_eq!(json!([told["version"], told["presence"]]), json!([0, presence]));
    table.as_stranger("/seats/1/bot", json!({})).refused(401, "Bearer");
}

#[test]
fn someone_who_walks_off_with_the_page_open_can_be_replaced_once_the_table_has_waited_for_them() {
    let server = Server::with(&[BRIEF_ABSENCE]);
    let table = server.resume(&oz(json!({})), &["here", "here"], STILL);
    let mut socket = table.socket(json!({"token": table.token(0), "also": [table.token(1)], "asides": true}));
    let told = socket.until(|now| now["presence"][0] == json!({"connected": true, "replaceable": true}));
    assert_eq!(told["presence"][1], json!({"connected": true, "replaceable": false}));
    hand_over(&table, 1, 0);
}

#[test]
fn a_bot_plays_for_the_absent_host_until_they_reclaim_the_seat() {
    let server = Server::with(&[BRIEF_ABSENCE]);
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    hand_over(&table, 1, 0);
    let played = table.until("the bot has played its turn", |now| now["to_act"] == 1);
    assert_eq!(played["presence"][0], json!({"connected": false, "replaceable": false}));
    table.post(1, "/seats/0/reclaim", json!({})).refused(401, "token");
    for _ in 0..2 {
        let back = table.post(0, "/seats/0/reclaim", json!({})).ok();
        assert_eq!(json!([back["version"], back["seats"][0]["bot"], back["events"]]), json!([4, null, []]));
        assert_eq!(back["notices"][1], "Elphaba is back, and takes over from the bot.");
    }
}

#[test]
fn a_move_takes_the_seat_back_once_and_a_refused_one_does_not() {
    let server = Server::with(&[BRIEF_ABSENCE]);
    let table = server.resume(&oz(json!({})), &["here", "here"], STILL);
    hand_over(&table, 1, 0);
    table.post(0, "/moves", json!({"version": 0, "move": "play wild 0"})).refused(409, "moved on");
    table.play(0, "complete").refused(422, "not one of your");
    assert_eq!(table.look()["seats"][0]["standing_in"], true);
    for _ in 0..2 {
        let moved = table.post(0, "/moves", json!({"version": 1, "move": "play wild 0"})).ok();
        assert_eq!(json!([moved["version"], moved["seats"][0]["standing_in"]]), json!([3, false]));
    }
    assert_eq!(table.undo(0).ok()["seats"][0]["standing_in"], false);
    assert!(table.moves().is_empty());
}

#[test]
fn a_stand_ins_move_cannot_be_undone() {
    let server = Server::with(&[BRIEF_ABSENCE]);
    let table = server.resume(&oz(json!({})), &["here", "here"], STILL);
    hand_over(&table, 1, 0);
    table.signal(1, "hurry");
    table.until("the bot has moved", |now| now["version"] == 2);
    table.undo(0).refused(422, "no move of yours");
    assert_eq!(table.post(0, "/seats/0/reclaim", json!({})).ok()["can_undo"], false);
    table.undo(0).refused(422, "no move of yours");
}

#[test]
fn undo_and_repeats_reach_across_another_seats_change() {
    let server = Server::with(&[BRIEF_ABSENCE]);
    let table = server.resume(&oz(json!({})), &["here", "here"], STILL);
    table.play(0, "play wild 0").ok();
    hand_over(&table, 0, 1);
    assert_eq!(table.post(0, "/moves", json!({"version": 0, "move": "play wild 0"})).ok()["version"], 2);
    assert_eq!(table.undo(0).ok()["seats"][1]["standing_in"], true);
    assert!(table.moves().is_empty());
}

#[test]
fn a_new_link_cancels_the_old_and_is_announced() {
    let server = Server::new();
    let mut table = server.table("wicked", &["here", "here", "casual"]);
    let socket = table.join(1);
    table.as_host("/seats/1/link", json!({})).refused(409, "is connected");
    table.post(1, "/seats/0/link", json!({})).refused(403, "host");
    table.as_host("/seats/2/link", json!({})).refused(409, "person");
    drop(socket);
    table.until("Glinda is gone", |now| now["presence"][1]["connected"] == false);
    let link = table.as_host("/seats/1/link", json!({})).ok();
    server.get(&table.path(""), Some(table.token(1))).refused(401, "does not belong");
    assert_eq!(table.socket(json!({"token": table.token(1)})).closing(), 4401);
    table.tokens[1] = link["token"].as_str().map(Into::into);
    let now = table.seen_by(1);
    assert_eq!(json!([now["seat"], now["version"]]), json!([1, 1]));
    assert!(now["notices"][0].as_str().unwrap().contains("new link for Glinda"));
}

#[test]
fn a_socket_that_was_thought_gone_is_closed_when_its_token_is_cancelled() {
    // Servers on one SQLite file hear nothing of each other's sockets, and learn of changes only by their slow poll.
    let first = Server::with(&[("STORYTABLE_ABSENCE_MS", "12000")]);
    let second = Server::on(&first.database, &[]);
    let table = first.table("golden-ticket", &["here", "here"]);
    let mut socket = table.socket(json!({"token": table.token(1)}));
    socket.next();
    table.via(&second).as_host("/seats/1/link", json!({})).ok();
    assert!(socket.next()["error"].is_string());
    assert_eq!(socket.read(), Err(4401));
}

#[test]
fn only_the_latest_notices_are_kept() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "here"]);
    (0..25).for_each(|_| drop(table.as_host("/seats/1/link", json!({})).ok()));
    assert_eq!((table.version(), table.look()["notices"].as_array().unwrap().len()), (25, 20));
}
