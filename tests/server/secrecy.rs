//! Nothing that a seat or a spectator is sent, refusals included, depends on another's cards.

use crate::rig::{BRIEF_ABSENCE, STILL, Server, Table, plan, run, town};
use serde_json::{Value, json};

/// All that Violet and a spectator can get out of a table, by fair means and by guessing.
fn everything_told(table: &Table) -> Vec<String> {
    let mut told = vec![table.seen_by(0).to_string(), table.look().to_string()];
    for hello in [json!({"token": table.token(0), "log": true}), json!({"log": true, "also": [table.token(1)]})] {
        let mut first = table.socket(hello).next();
        first["presence"].take();
        told.push(first.to_string());
    }
    let version = table.version();
    for guess in ["block", "skip", "play exploding-candy", "play fudge-mallow", "discard fudge-mallow", "join"] {
        told.push(table.post(0, "/preview", json!({"draft": [guess]})).text);
        told.push(table.post(0, "/moves", json!({"version": version, "move": guess, "then": ["?"]})).text);
    }
    told.push(table.post(0, "/observation", json!({"version": version, "layout": 2})).text);
    told.extend([table.post(0, "/preview", json!({})).text, table.get("/record").text, table.undo(0).text]);
    told
}

#[test]
fn two_tables_that_differ_in_one_hand_tell_everyone_else_the_same() {
    let server = Server::new();
    let [armed, unarmed] = [json!({"exploding-candy": 2}), json!({"fudge-mallow": 1, "invisible-gumdrop": 1})]
        .map(|mike| server.resume(&town(json!({"exploding-candy": 1, "golden-egg": 1}), mike), &["here"; 2], STILL));
    let _present = [&armed, &unarmed].map(|table| [table.join(0).stay(), table.join(1).stay()]);
    assert_ne!(armed.seen_by(1)["view"], unarmed.seen_by(1)["view"]);
    assert_eq!(everything_told(&armed), everything_told(&unarmed));
    for table in [&armed, &unarmed] {
        table.signal(1, "hold");
        table.post(0, "/moves", json!({"version": 0, "move": "play exploding-candy", "then": ["target 1"]})).ok();
    }
    assert_eq!((armed.legal(1).len(), unarmed.legal(1).len()), (2, 1));
    assert_eq!(everything_told(&armed), everything_told(&unarmed));
}

#[test]
fn an_observation_is_only_for_the_seat_that_is_asked() {
    let server = Server::new();
    let table = server.resume(&town(json!({"golden-egg": 1}), json!({"fudge-mallow": 2})), &["here"; 2], STILL);
    let asked = json!({"version": 0, "layout": 2});
    let answer = table.post(0, "/observation", asked.clone()).ok();
    assert_eq!(json!(Vec::from_iter(answer["actions"].as_object().unwrap().keys())), json!(table.legal(0)));
    table.post(1, "/observation", asked.clone()).refused(422, "a prompt to answer");
    table.as_stranger("/observation", asked).refused(401, "Bearer");
    table.post(0, "/observation", json!({"version": 4, "layout": 2})).refused(409, "moved on");
    table.post(0, "/observation", json!({"version": 0, "layout": 3})).refused(422, "no version 3");
}

#[test]
fn over_a_whole_game_each_socket_gets_just_what_the_record_says_it_may() {
    let server = Server::new();
    let mut table = server.table("golden-ticket", &["invited", "casual", "casual"]);
    table.take(0, json!({}));
    let hellos = [("0", json!({"token": table.token(0)})), ("spectator", json!({"token": table.host}))];
    let readers = hellos.map(|(seat, hello)| {
        let mut socket = table.socket(hello);
        assert_eq!(socket.next()["view"], Value::Null);
        std::thread::spawn(move || {
            let mut sent = vec![socket.next()];
            while sent[sent.len() - 1]["winners"].is_null() {
                sent.push(socket.next());
            }
            (seat, sent)
        })
    });
    table.as_host("/start", json!({})).ok();
    table.get("/record").refused(403, "hidden cards");
    server.get(&table.path("/record"), Some(table.token(0))).refused(403, "hidden cards");
    table.finish();

    let file = server.database.beside("game.jsonl");
    std::fs::write(&file, table.get("/record").text).unwrap();
    for (seat, sent) in readers.map(|reader| reader.join().unwrap()) {
        let trace = run(&["replay", file.to_str().unwrap(), "--trace", "--seat", seat]).unwrap();
        assert_eq!(trace.lines().count(), sent.len());
        for (line, snapshot) in trace.lines().zip(sent) {
            let allowed: Value = serde_json::from_str(line).unwrap();
            for key in ["view", "events", "legal", "prompt"] {
                assert_eq!(snapshot[key], allowed[key]);
            }
        }
    }
}

#[test]
fn a_stand_in_shows_nobody_its_cards() {
    let server = Server::with(&[BRIEF_ABSENCE]);
    let table = server.resume(&town(json!({"golden-egg": 1}), json!({"slugworth-sizzler": 2})), &["here"; 2], STILL);
    table.until("Mike can be replaced", |now| now["presence"][1]["replaceable"] == true);
    let handed = table.post(0, "/seats/1/bot", json!({}));
    assert_eq!(handed.ok()["seats"][1]["standing_in"], true);
    assert!(!handed.text.contains("slugworth") && !table.get("").text.contains("slugworth"));
    assert_eq!(table.seen_by(1)["view"]["hand"], json!({"slugworth-sizzler": 2}));
}

#[test]
fn no_token_is_stored_or_logged() {
    let mut server = Server::with(&[("STORYTABLE_LOG", "trace")]);
    let mut table = server.lay(plan("wicked", &["here", "invited"]));
    table.take(1, json!({"name": "Bo"}));
    table.join(1).ping(1);
    table.post(1, "/start", json!({})).ok();
    table.step().unwrap();
    let secrets = [table.token(0).to_owned(), table.token(1).to_owned()];
    let id = table.id;
    assert!(server.end("TERM").success());
    let (log, stored) = (server.log(), server.database.sql("SELECT entries FROM log").concat());
    assert!(log.contains("/api/tables/{id}/moves") && stored.contains("Bo"));
    assert!(!log.contains(&id));
    for secret in secrets {
        assert!(!log.contains(&secret) && !log.contains(&hex::encode(&secret)) && !stored.contains(&secret));
    }
}
