//! Damaged socket messages and request bodies are answered or refused with a sentence, and harm no table.

use crate::damage::{self, fuzz};
use crate::rig::{Server, Socket, plan};
use serde_json::{Value, json};
use tungstenite::Message;

const NO_LIMITS: [(&str, &str); 1] = [("STORYTABLE_NO_LIMITS", "1")];

/// An input is a socket's messages, one to a line.
#[test]
fn socket_messages() {
    let server = Server::with(&NO_LIMITS);
    let table = server.table("golden-ticket", &["here", "here"]);
    let hello = json!({"token": table.token(0), "also": [table.token(1)], "log": true, "asides": true});
    let sound = [format!("{hello}\n{}", json!({"ping": 1})), format!("{{}}\n{}", json!({"ping": 2.5}))];
    let before = table.seen_by(0)["view"].take();
    fuzz(150, &sound, damage::json_lines, |messages, luck| {
        let mut socket = Socket::connect(&server, &table.id).unwrap();
        for message in messages.split(|&byte| byte == b'\n') {
            let text = std::str::from_utf8(message).ok().filter(|_| luck.below(8) > 0);
            // The server may have hung up already.
            let _ = socket.0.send(text.map_or_else(|| Message::binary(message.to_vec()), Message::text));
        }
        let _ = socket.0.send(Message::text(r#"{"ping": 4747}"#));
        let proved = String::from_utf8_lossy(messages).contains(table.token(0));
        loop {
            let Ok(answer) = socket.read() else { return false };
            assert!(proved || answer["seat"] != 0, "{answer}");
            if answer["pong"] == 4747 {
                return true;
            }
            assert!(answer["error"].is_string() || answer["pong"].is_number() || answer["version"] == 0, "{answer}");
        }
    });
    assert_eq!(table.seen_by(0)["view"], before);
}

/// An input is a body, and then its route.
#[test]
fn request_bodies() {
    let server = Server::with(&NO_LIMITS);
    let table = server.table("wicked", &["here", "here"]);
    let (record, mv) = (table.get("/record").text, table.legal(0).remove(0));
    let edition = server.get("/api/games/golden-ticket/edition", None).ok()["edition"].take();
    let mut invitation = plan("golden-ticket", &["here", "invited", "casual"]);
    (invitation["options"], invitation["edition"]) = (json!({"side_b": [5, 9], "tickets": 2}), edition.clone());
    let sound = [
        (invitation, "/api/tables".into()),
        (
            json!({"record": record, "seats": [{"player": "here", "name": "Ana"}, {"player": "here"}]}),
            "/api/tables".into(),
        ),
        (json!({"version": 0, "layout": 1}), table.path("/observation")),
        (json!({"version": 0, "move": mv, "then": []}), table.path("/moves")),
        (json!({"draft": []}), table.path("/preview")),
        (json!({"signal": "point", "spot": "city"}), table.path("/signals")),
        (json!({"signal": "progress", "steps": [3, 0], "finished": false}), table.path("/signals")),
        (json!({"edition": edition}), "/api/editions/check".into()),
        (json!({"record": record, "from": 0}), "/api/replays".into()),
    ];
    let parts = |input: &[u8]| {
        let (body, route) = input.split_at(input.iter().rposition(|&byte| byte == b'\n').unwrap());
        (body.to_vec(), route.to_vec())
    };
    let damage = |input: &[u8], luck: &mut _| [damage::json_lines(&parts(input).0, luck), parts(input).1].concat();
    fuzz(200, &sound.map(|(body, route): (Value, String)| format!("{body}\n{route}")), damage, |input, _| {
        let (body, route) = parts(input);
        let (body, route) = (String::from_utf8_lossy(&body), String::from_utf8_lossy(&route));
        let answer = server.try_as("POST", route.trim(), Some(table.token(0)), &body).unwrap();
        if answer.status >= 300 {
            assert!([400, 409, 422].contains(&answer.status), "{}: {}", answer.status, answer.text);
            answer.refused(answer.status, " ");
        }
        answer.status < 300
    });
}
