//! Who may have the server do things, and that one client cannot spoil it for the rest.

use crate::rig::{Server, oz, plan, run};
use serde_json::json;
use std::io::Write;

const WORDS: (&str, &str) = ("STORYTABLE_PASSPHRASE", "fizzy lifting drink");
const RIGHT: [(&str, &str); 1] = [("Storytable-Passphrase", "fizzy lifting drink")];

fn two_people() -> String {
    plan("wicked", &["here", "here"]).to_string()
}

#[test]
fn only_our_own_page_or_a_program_changes_anything() {
    let server = Server::with(&[("STORYTABLE_PUBLIC_URL", "https://games.example")]);
    let create = |headers: &[(&str, &str)]| server.send("POST", "/api/tables", headers, &two_people());
    for origin in ["https://evil.example", "null", "https://games.example.evil.example", "http://127.0.0.1:1"] {
        create(&[("origin", origin), ("content-type", "text/plain"), ("sec-fetch-site", "cross-site")])
            .refused(403, "Another site");
    }
    let tunnel = ("origin", "https://tunnel.example");
    for own in [
        &[][..],
        &[("origin", &*format!("http://{}", server.address))],
        &[("origin", "https://games.example")],
        &[tunnel, ("x-forwarded-host", "tunnel.example")],
        &[tunnel, ("sec-fetch-site", "same-origin")],
    ] {
        assert_eq!(create(own).status, 201, "{own:?}");
    }
    server.send("GET", "/api/health", &[tunnel], "").ok();
}

#[test]
fn a_passphrase_guards_all_work_that_needs_no_seat() {
    let mut server = Server::with(&[WORDS]);
    for route in [
        "tables",
        "lab",
        "editions/read",
        "editions/check",
        "editions/unpack",
        "editions/import",
        "records/read",
        "replays",
        "reviews",
    ] {
        let answer = server.post(&format!("/api/{route}"), None, json!({}));
        answer.refused(401, "passphrase");
        assert_eq!(answer.headers["www-authenticate"], "Storytable-Passphrase");
    }
    let created = server.send("POST", "/api/tables", &RIGHT, &two_people()).ok();
    let (id, token) = (created["id"].as_str().unwrap(), created["tokens"][0].as_str());
    for open in ["health", "games/wicked", "games/wicked/edition", &format!("tables/{id}")] {
        server.get(&format!("/api/{open}"), None).ok();
    }
    let first = server.get(&format!("/api/tables/{id}"), token).ok()["legal"][0].clone();
    server.post(&format!("/api/tables/{id}/moves"), token, json!({"version": 0, "move": first})).ok();
    server.post("/api/tables", token, json!({})).refused(401, "passphrase");

    // A seat's token opens a replay, whether or not its table is in memory.
    let record = json!({"record": oz(json!({}))});
    server.post("/api/replays", token, record.clone()).ok();
    server.post("/api/editions/unpack", token, json!({"link": include_str!("../fixtures/link-1.txt").trim()})).ok();
    server.end("TERM");
    let server = Server::on(&server.database, &[WORDS]);
    server.post("/api/replays", token, record.clone()).ok();
    server.post("/api/replays", Some("nobody"), record).refused(401, "passphrase");
}

#[test]
fn guessing_the_passphrase_stops_one_address_and_no_other() {
    let server = Server::with(&[WORDS, ("STORYTABLE_CLIENT_IP_HEADER", "x-forwarded-for")]);
    let create = |address, words| {
        let headers = [("x-forwarded-for", address), (RIGHT[0].0, words)];
        server.send("POST", "/api/tables", &headers, &two_people()).status
    };
    assert_eq!([WORDS.1; 12].map(|words| create("10.0.0.1", words)), [201; 12]);
    assert_eq!(["wrong"; 10].map(|words| create("10.0.0.1", words)), [401; 10]);
    assert_eq!([create("10.0.0.1", WORDS.1), create("10.0.0.2", WORDS.1)], [429, 201]);
    assert!(!server.log().contains(WORDS.1));
}

const TUNNEL: (&str, &str) = ("x-forwarded-for", "203.0.113.7");

fn lock_the_tunnel(server: &Server) {
    let guess = |words| server.send("POST", "/api/tables", &[TUNNEL, (RIGHT[0].0, words)], &two_people()).status;
    assert_eq!((["wrong"; 10].map(guess), guess(WORDS.1)), ([401; 10], 429));
}

#[test]
fn a_device_that_was_admitted_stays_so_whatever_strangers_guess_until_the_words_change() {
    let mut server = Server::with(&[WORDS]);
    let admitted = server.send("POST", "/api/tables", &[TUNNEL, RIGHT[0]], &two_people());
    let cookie = admitted.headers["set-cookie"].to_str().unwrap().split(';').next().unwrap();
    let cookies = format!("theme=dark; {cookie}");
    let create = |server: &Server| server.send("POST", "/api/tables", &[TUNNEL, ("cookie", &cookies)], &two_people());
    lock_the_tunnel(&server);
    assert_eq!(create(&server).status, 201);
    // The computer that runs the tunnel has the same address, and is not locked out with it.
    assert_eq!(server.send("POST", "/api/tables", &RIGHT, &two_people()).status, 201);

    server.end("TERM");
    let restarted = Server::on(&server.database, &[WORDS]);
    lock_the_tunnel(&restarted);
    assert_eq!(create(&restarted).status, 201);
    create(&Server::on(&server.database, &[(WORDS.0, "other words")])).refused(401, "passphrase");
    // Were it made from the words alone, it would be a way to guess them without limit.
    create(&Server::with(&[WORDS])).refused(401, "passphrase");
}

#[test]
fn an_old_seats_token_is_no_guess_and_a_seat_is_not_locked_out() {
    let before = Server::with(&[WORDS]);
    let created = before.send("POST", "/api/tables", &[TUNNEL, RIGHT[0]], &two_people()).ok();
    // This one does not have the table in memory.
    let server = Server::on(&before.database, &[WORDS]);
    let record = json!({"record": oz(json!({}))}).to_string();
    for _ in 0..15 {
        server
            .send("POST", "/api/replays", &[TUNNEL, ("authorization", "Bearer pruned")], &record)
            .refused(401, "passphrase");
    }
    lock_the_tunnel(&server);
    let bearer = format!("Bearer {}", created["host"].as_str().unwrap());
    server.send("POST", "/api/replays", &[TUNNEL, ("authorization", &bearer), (RIGHT[0].0, "wrong")], &record).ok();
}

#[test]
fn a_passphrase_is_the_same_however_a_keyboard_writes_it() {
    let server = Server::with(&[(WORDS.0, "Zoë’s café")]);
    for (words, status) in [("Zoe\u{308}'s cafe\u{301}", 201), ("Zoë’s\u{a0}café ", 201), ("Zoe's cafe", 401)] {
        let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
        let body = two_people();
        let head = format!("POST /api/tables HTTP/1.0\r\n{}: {words}\r\ncontent-length: {}", RIGHT[0].0, body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        let answer = std::io::read_to_string(stream).unwrap();
        assert!(answer.starts_with(&format!("HTTP/1.0 {status}")), "{words}: {answer}");
    }
}

#[test]
fn stalled_uploads_hold_up_only_their_own_address() {
    let server = Server::with(&[("STORYTABLE_CLIENT_IP_HEADER", "x-forwarded-for")]);
    let stall = |_| {
        let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
        let head = "POST /api/replays HTTP/1.1\r\nx-forwarded-for: 10.0.0.1\r\ncontent-length: 100000\r\n\r\n";
        stream.write_all(format!("{head}{}", " ".repeat(40_000)).as_bytes()).unwrap();
        stream
    };
    let _stalled: Vec<_> = (0..40).map(stall).collect();
    let large = json!({"record": oz(json!({}))}).to_string() + &" ".repeat(100_000);
    for _ in 0..5 {
        server.send("POST", "/api/replays", &[("x-forwarded-for", "10.0.0.2")], &large).ok();
    }
}

#[test]
fn a_public_url_with_a_path_or_a_blank_passphrase_is_refused_at_the_start() {
    let refusal = |flag, value| run(&["serve", "--listen", "127.0.0.1:0", flag, value]).unwrap_err();
    assert!(refusal("--public-url", "https://example.org/games").contains("would be blank"));
    assert!(refusal("--passphrase", " ").contains("from 1 to 200 characters"));
}

#[test]
fn a_record_has_one_reader_whether_it_comes_as_text_or_as_a_file() {
    let server = Server::new();
    let record = format!("{}\r\n{}\r\n", oz(json!({})).trim(), json!({"move": "play wild 0"}));
    assert_eq!(server.post("/api/replays", None, json!({"record": record})).ok()["moves"], 1);
    let refused = server.post("/api/replays", None, json!({"record": record.replace('\n', "")}));
    assert!(refused.text.contains("ends in a lone CR"), "{}", refused.text);
    let named = record.replacen('{', r#"{"names": ["Gran", 7],"#, 1);
    let read = server.send("POST", "/api/records/read", &[], &named).ok();
    assert_eq!(
        read["warnings"],
        json!(["line 1: names[1]: is missing, or is not text, so the character's name is used"])
    );
    assert_eq!(
        server.post("/api/replays", None, json!({"record": read["record"]})).ok()["names"],
        json!(["Gran", "Glinda"])
    );
}
