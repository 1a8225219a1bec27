//! Each limit gives a clear refusal, and nothing that a stranger sends is kept in memory.

use crate::rig::{Answer, BRIEF_ABSENCE, PATIENCE, STILL, Server, Socket, eventually, oz, plan};
use serde_json::{Value, json};
use std::io::Read;
use std::net::TcpStream;
use storytable::{Game, GoldenTicket, Playable, Playthrough, Random, Seat, Setup, Silent};

/// Asks for tables until it is refused, as it is long before the end unless the limits are off.
fn flood(server: &Server, forwarded_for: impl Fn(usize) -> String) -> Option<Answer> {
    let ask = |n| server.send("POST", "/api/tables", &[("x-forwarded-for", &forwarded_for(n))], "{}");
    (0..600).map(ask).find(|answer| answer.status != 422)
}

#[test]
fn a_request_holds_four_megabytes_and_a_record_twenty_thousand_moves() {
    let server = Server::new();
    let padded = |size: usize| format!("{}{}", plan("wicked", &["here", "here"]), " ".repeat(size));
    assert_eq!(server.send("POST", "/api/tables", &[], &padded(3_900_000)).status, 201);
    server.send("POST", "/api/tables", &[], &padded(5_000_000)).refused(413, "4 MB");
    let record = oz(json!({})) + &"\n{\"move\": \"skip\"}".repeat(20_001);
    server.post("/api/tables", None, json!({"record": record, "seats": []})).refused(422, "20000 moves");
}

#[test]
fn a_table_stops_at_the_limit_on_moves() {
    // A game in which nobody takes anything that is offered, so that the bars never run out.
    let (mut luck, setup) = (Random::seeded(1), Setup::new::<GoldenTicket>(&["violet", "mike"]));
    let mut game = Playthrough::<GoldenTicket>::begin(&setup, &mut luck).unwrap();
    while game.len() < 20_000 {
        let rules = game.shared_rules();
        let idle = |mv: &_| !["play", "pair", "use"].iter().any(|verb| rules.write_move(*mv).starts_with(verb));
        let gainless = |mv: &_| {
            let mut after = *game.state();
            rules.apply(&mut after, *mv, &mut Random::seeded(0), &mut Silent);
            (0..2).all(|seat| rules.prizes(&after, Seat(seat)) == 0)
        };
        let mv = rules.legal_moves(game.state()).into_iter().filter(idle).find(gainless).unwrap();
        game.play(mv, &mut luck).unwrap();
    }
    let server = Server::new();
    let table = server.resume(&game.record().to_string(), &["here", "here"], 0);
    assert!(table.legal(0).is_empty() && table.legal(1).is_empty());
    table.play(0, "refill").refused(422, "limit of 20000 moves");
    assert_eq!(table.moves().len(), 20_000);
}

#[test]
fn an_address_that_floods_is_refused_whatever_it_claims_to_be() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "here"]);
    let refusal = flood(&server, |n| format!("203.0.113.{}", n % 250)).unwrap();
    refusal.refused(429, "Too many requests");
    assert_eq!(refusal.headers["retry-after"], "1");
    assert!(table.step().is_some());
    assert!(flood(&Server::with(&[("STORYTABLE_NO_LIMITS", "1")]), |_| "203.0.113.1".into()).is_none());
}

#[test]
fn behind_a_proxy_the_address_is_the_last_in_its_header() {
    let server = Server::with(&[("STORYTABLE_CLIENT_IP_HEADER", "X-Forwarded-For")]);
    assert!(flood(&server, |n| format!("198.51.100.1, 203.0.113.{}", n % 250)).is_none());
    flood(&server, |n| format!("198.51.100.{}, 2001:db8::{n:x}", n % 250)).unwrap().refused(429, "Too many");
}

#[test]
fn an_address_has_only_so_many_sockets() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "here"]);
    let mut sockets: Vec<_> = (0..256).map(|_| table.socket(json!({}))).collect();
    assert_eq!(Socket::connect(&server, &table.id).err(), Some(429));
    sockets.pop();
    eventually("a place is free", || Socket::connect(&server, &table.id).ok());
}

#[test]
fn an_address_has_only_so_many_connections() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::new();
    let connect = || TcpStream::connect(&server.address).unwrap();
    let held: Vec<_> = (0..1024).map(|_| connect()).collect();
    let (mut refused, mut answer) = (connect(), String::new());
    refused.set_read_timeout(Some(PATIENCE)).unwrap();
    refused.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 429") && answer.ends_with("connections open.\"}"), "{answer}");
    drop(held);
    eventually("it answers again", || server.try_as("GET", "/api/health", None, "").ok().filter(|ok| ok.status == 200));
}

#[test]
fn a_socket_that_says_too_much_is_closed() {
    let server = Server::new();
    let table = server.table("wicked", &["here", "here"]);
    let (mut long, mut often) = (table.join(0), table.join(1));
    long.say(&"x".repeat(5000));
    assert_eq!(long.closing(), 1006);
    (0..1000).for_each(|_| often.0.write(tungstenite::Message::text("{}")).unwrap());
    often.0.flush().unwrap();
    assert_eq!(often.closing(), 4429);
}

#[test]
fn a_slow_reader_skips_ahead_and_holds_nobody_up() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let mut slow = table.socket(json!({}));
    slow.next();
    let changes = 1200;
    for version in (0..changes).step_by(2) {
        table.post(0, "/moves", json!({"version": version, "move": "play wild 0"})).ok();
        table.post(0, "/undo", json!({"version": version + 1})).ok();
    }
    let read = std::iter::repeat_with(|| slow.read()).map_while(Result::ok);
    let versions: Vec<Value> =
        read.map(|now| now["version"].clone()).take_while(|version| *version != changes).collect();
    assert!(versions.len() < changes / 2, "{} were kept for it", versions.len());
}

#[test]
fn unknown_tables_take_no_memory_and_idle_ones_leave_it() {
    let server = Server::with(&[BRIEF_ABSENCE]);
    for n in 0..50 {
        server.get(&format!("/api/tables/{n:020}"), Some("wrong")).refused(404, "no such table");
    }
    assert_eq!(server.metric("tables_loaded"), 0);
    let watched = server.table("wicked", &["here", "here"]);
    let _watching = watched.join(0).stay();
    let (idle, pausing) =
        (server.table("wicked", &["here", "here"]), server.resume(&oz(json!({})), &["casual", "here"], STILL));
    let before = idle.step().unwrap();
    eventually("only the watched table is left", || (server.metric("tables_loaded") == 1).then_some(()));
    assert_eq!(idle.seen_by(0)["view"], before["view"]);
    pausing.signal(1, "hurry");
    pausing.until("its bot has taken up its turn again", |now| now["version"] == 1);
}
