//! Running a server on its own SQLite file: stopping it, watching it, a full disk, and files of other releases.

use crate::rig::{Database, Server, Table, oz, run};
use serde_json::{Value, json};
use std::fs;
use std::io::{Read, Write};

#[test]
fn stopping_finishes_the_request_under_way_and_tells_sockets_to_come_back() {
    let mut server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let mut socket = table.join(1);
    let (body, path, token) =
        (json!({"version": 0, "move": "play wild 0"}).to_string(), table.path("/moves"), table.token(0));
    let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
    let head = format!(
        "POST {path} HTTP/1.1\r\nauthorization: Bearer {token}\r\nexpect: 100-continue\r\ncontent-length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes()).unwrap();
    let mut under_way = *b"HTTP/1.1 ??? Continue\r\n\r\n";
    stream.read_exact(&mut under_way).unwrap();
    assert!(under_way.starts_with(b"HTTP/1.1 100"));

    server.signal("TERM");
    assert_eq!(socket.closing(), 1012);
    stream.write_all(body.as_bytes()).unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.starts_with("HTTP/1.1 200") && answer.contains(r#""version":1"#), "{answer}");
    assert!(server.end("TERM").success());
    assert!(!server.database.beside("tables.db-wal").exists());
}

#[test]
fn the_log_is_json_on_request_and_the_metrics_count() {
    let server = Server::with(&[("STORYTABLE_LOG_JSON", "1"), ("STORYTABLE_LOG", "storytable=debug")]);
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let _socket = table.join(0);
    table.play(0, "play wild 0").ok();
    table.play(1, "play wild 0").refused(422, "legal");
    let names =
        ["tables_created_total", "tables_loaded", "sockets", "changes_total", r#"responses_total{status="422"}"#];
    assert_eq!(names.map(|name| server.metric(name)), [1; 5]);
    assert_eq!(server.metric("commit_seconds_count"), 2);
    let lines: Vec<Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/tables/{id}/moves" && line["status"] == 422));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "casual"], 0);
    let mut socket = table.socket(json!({}));
    table.play(0, "play wild 0").ok();
    socket.until(|now| now["version"] == 1);
    let allow = |bytes| {
        rlimit::prlimit(server.pid() as i32, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap();
    };
    allow(fs::metadata(server.database.beside("tables.db-wal")).unwrap().len());
    table.play(0, "city wild").refused(503, "disk is full");
    assert_eq!((table.version(), server.metric("store_failures_total")), (1, 1));

    allow(rlimit::INFINITY);
    table.play(0, "play wild 1").ok();
    let next = socket.next();
    assert_eq!(json!([next["version"], next["view"]["city"]]), json!([2, {}]));
    table.until("the bot has played", |now| now["to_act"] == 0);
}

#[test]
fn no_move_is_acknowledged_while_the_file_is_gone() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let (file, aside) = (server.database.file(), server.database.beside("moved.db"));
    fs::rename(&file, &aside).unwrap();
    table.play(0, "play wild 0").refused(503, "database");
    server.get("/api/health", None).refused(503, "database");
    assert!(!file.exists());
    fs::rename(&aside, &file).unwrap();
    assert_eq!(table.play(0, "play wild 0").ok()["version"], 1);
}

#[test]
fn a_newer_file_is_left_byte_for_byte() {
    for journal in ["WAL", "DELETE"] {
        let database = Database::sqlite();
        assert!(Server::on(&database, &[]).end("INT").success());
        database.sql("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1");
        database.sql(&format!("PRAGMA journal_mode = {journal}"));
        let files = || -> Vec<_> {
            fs::read_dir(database.beside("")).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()).collect()
        };
        let before = files();
        let complaint = run(&["serve", "--listen", "127.0.0.1:0", "--database", &database.url]).unwrap_err();
        assert!(complaint.contains("newer release") && files() == before, "{complaint}");
    }
}

#[test]
fn a_database_that_cannot_be_used_gets_a_message_and_no_password_is_shown() {
    let database = Database::sqlite();
    let serve = |url: &str| run(&["serve", "--listen", "127.0.0.1:0", "--database", url]).unwrap_err();
    assert!(
        run(&["prune", "--older-than", "1", "--database", &database.url]).unwrap_err().contains("no database here")
    );
    fs::write(database.file(), "a letter, and no database at all").unwrap();
    assert!(serve(&database.url).contains("not a database"));
    assert_eq!(fs::read_to_string(database.file()).unwrap(), "a letter, and no database at all");
    let nowhere = format!("postgres://ana:hunter2@localhost/tables?host={}", database.beside("").display());
    for (url, words) in [(nowhere.as_str(), "could not be opened"), ("mysql://ana:hunter2@localhost/tables", "`mysql`")]
    {
        let complaint = serve(url);
        assert!(complaint.contains(words) && !complaint.contains("hunter2"), "{complaint}");
    }
}

#[test]
fn a_files_name_may_hold_anything() {
    let mut database = Database::sqlite();
    let file = database.beside("new folder/50% of ?#é.db");
    database.url = file.to_str().unwrap().into();
    Server::on(&database, &[]).table("wicked", &["here", "here"]);
    assert!(file.exists());
}

/// Each file holds every kind of entry that its release could write, and is never made again.
#[test]
fn every_releases_database_still_opens_and_plays_on() {
    for name in ["release-1", "database-1-slow", "database-2"] {
        let fixture = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
        let database = Database::sqlite();
        fs::write(database.file(), fs::read(fixture.with_extension("db")).unwrap()).unwrap();
        let server = Server::on(&database, &[]);
        let known: Vec<Value> = serde_json::from_slice(&fs::read(fixture.with_extension("json")).unwrap()).unwrap();
        for mut known in known {
            let mut take = |key| known.as_object_mut().unwrap().remove(key).unwrap();
            let id = serde_json::from_value(take("id")).unwrap();
            let tokens = serde_json::from_value(take("tokens")).unwrap();
            let table = Table { server: &server, id, tokens, host: String::new() };
            let now = table.seen_by(0);
            for (key, value) in known.as_object().unwrap() {
                assert_eq!(now[key], *value, "{key} of {name}");
            }
            assert_eq!(table.step().is_some(), known["winners"].is_null());
        }
    }
}

#[test]
fn the_metrics_are_not_for_a_request_that_came_through_a_proxy() {
    let server = Server::with(&[("STORYTABLE_CLIENT_IP_HEADER", "x-caller")]);
    for header in
        ["x-forwarded-for", "x-forwarded-proto", "forwarded", "via", "cf-connecting-ip", "x-real-ip", "x-caller"]
    {
        server.send("GET", "/metrics", &[(header, "203.0.113.7")], "").refused(404, "proxy");
    }
    assert_eq!(server.metric("tables_loaded"), 0);
}
