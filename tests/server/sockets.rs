//! The WebSocket: snapshots, heartbeats, and what travels outside the version.

use crate::rig::{BRIEF_ABSENCE, Server, Socket, oz, town};
use serde_json::{Value, json};

#[test]
fn a_socket_gets_a_snapshot_at_once_and_one_after_each_change() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let mut tabs = [json!({"token": table.token(1)}), json!({"token": table.token(1)}), json!({})]
        .map(|hello| table.socket(hello));
    assert_eq!(tabs.each_mut().map(|tab| tab.next()["seat"].clone()), [json!(1), json!(1), Value::Null]);
    // None of these is a change.
    drop(table.join(0));
    table.post(0, "/signals", json!({"signal": "emote", "id": "wow"})).ok();
    table.post(0, "/signals", json!({"signal": "point", "spot": "hand:wild"})).ok();
    table.play(0, "play wild 0").ok();
    table.undo(0).ok();
    for tab in &mut tabs {
        assert_eq!([tab.next()["version"].clone(), tab.next()["version"].clone()], [1, 2]);
    }
}

#[test]
fn coming_back_with_the_log_shows_what_was_missed() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let (first, second) = (table.play(0, "play wild 0").ok(), table.play(0, "play wild 0").ok());
    let events = |snapshot: &Value| snapshot["events"].as_array().unwrap().clone();
    assert_eq!(second["log_from"], events(&first).len());
    let back = table.socket(json!({"token": table.token(0), "log": true})).next();
    assert_eq!((&back["log_from"], events(&back)), (&json!(0), [events(&first), events(&second)].concat()));
}

#[test]
fn a_bad_first_message_is_answered_and_the_socket_closed() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "here"]);
    let crowd = json!({"also": vec!["x"; 6]}).to_string();
    for (hello, code) in [(r#"{"token": "wrong"}"#, 4401), ("hello", 4400), (r#"{"token": 1}"#, 4400), (&crowd, 4400)] {
        let mut socket = Socket::connect(&server, &table.id).unwrap();
        socket.say(hello);
        assert!(socket.next()["error"].is_string());
        assert_eq!(socket.read(), Err(code));
    }
    assert_eq!(Socket::connect(&server, "0123456789abcdefghjk").err(), Some(404));
    table.get("/live").refused(400, "WebSocket");
}

#[test]
fn a_seat_is_answered_for_only_once_its_page_says_that_it_is_in_sight() {
    let server = Server::new();
    let hands = [json!({"exploding-candy": 1}), json!({"honey-teacup": 1})];
    let [hidden, shown] = [(); 2].map(|()| server.resume(&town(hands[0].clone(), hands[1].clone()), &["here"; 2], 1));
    let mut sockets = [&hidden, &shown].map(|table| {
        let mut socket = table.socket(json!({"token": table.token(1), "hidden": true}));
        socket.next();
        table.post(0, "/moves", json!({"version": 0, "move": "play exploding-candy", "then": ["target 1"]})).ok();
        socket
    });
    // Longer than any secret pause, less the shortest.
    std::thread::sleep(std::time::Duration::from_millis(2100));
    sockets[1].say(r#"{"hidden": false}"#);
    sockets[1].until(|now| now["version"] == 3);
    assert_eq!(hidden.legal(1), ["skip"]);
}

#[test]
fn a_ping_gets_its_pong() {
    let server = Server::new();
    let mut socket = server.table("wicked", &["here", "here"]).join(0);
    socket.say("anything else is let go");
    assert_eq!(socket.ping(1_800_000_000_000), json!({"pong": 1_800_000_000_000_u64}));
}

#[test]
fn a_socket_that_answers_no_pings_is_dropped() {
    let server = Server::with(&[BRIEF_ABSENCE]);
    let table = server.table("wicked", &["here", "here"]);
    let (_awake, mut asleep) = (table.join(0).stay(), table.join(1));
    let now = table.until("the sleeper is gone", |now| now["presence"][1]["connected"] == false);
    assert_eq!(now["presence"][0]["connected"], true);
    assert_eq!(asleep.closing(), 1006);
}

#[test]
fn presence_travels_outside_the_version_and_counts_every_tab() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "here", "casual"]);
    let connected = |now: &Value| [0, 1, 2].map(|seat| now["presence"][seat]["connected"] == true);
    let mut watcher = table.socket(json!({"asides": true}));
    let first = watcher.next();
    assert_eq!(connected(&first), [false, false, true]);

    let mut shared = table.socket(json!({"also": [table.token(0), table.token(1), "cancelled"]}));
    assert_eq!(shared.next()["seat"], Value::Null);
    let arrived = watcher.next();
    assert_eq!(connected(&arrived), [true; 3]);
    assert_eq!(json!([arrived["version"], arrived["events"], arrived["view"]]), json!([0, [], first["view"]]));
    assert_eq!(arrived["log_from"], first["events"].as_array().unwrap().len());

    let _second_tab = table.join(1);
    drop(shared);
    assert_eq!(connected(&watcher.next()), [false, true, true]);
}

#[test]
fn an_emote_is_delivered_once_and_a_flood_is_refused() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let mut socket = table.join(0);
    let emote = |id: &str| table.post(1, "/signals", json!({"signal": "emote", "id": id}));
    assert_eq!(emote("cheer").status, 204);
    assert_eq!(socket.until(|now| !now["emote"].is_null())["emote"], json!({"seat": 1, "id": "cheer"}));
    table.play(0, "play wild 0").ok();
    assert_eq!([&socket.next()["emote"], &table.look()["emote"]], [&Value::Null; 2]);
    emote("<script>").refused(422, "cheer");
    table.as_stranger("/signals", json!({"signal": "emote", "id": "wow"})).refused(401, "Bearer");
    (0..100).map(|_| emote("laugh")).find(|answer| answer.status != 204).unwrap().refused(429, "emotes");
}

#[test]
fn a_point_lasts_until_the_question_changes() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let mut socket = table.join(0);
    table.post(1, "/signals", json!({"signal": "point", "spot": "x".repeat(101)})).refused(422, "spot");
    table.post(1, "/signals", json!({"signal": "point", "spot": "hand:wild"})).ok();
    assert_eq!(socket.until(|now| now["points"] != json!([]))["points"], json!([[1, "hand:wild"]]));
    assert_eq!(table.play(0, "play wild 0").ok()["points"], json!([[1, "hand:wild"]]));
    assert_eq!(table.play(0, "play wild 0").ok()["points"], json!([]));
}
