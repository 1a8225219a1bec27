//! The lab's route: its stream, its limits, and that it holds up nobody.

use crate::rig::{PATIENCE, Server, eventually};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

fn experiment(server: &Server, changes: Value) -> Value {
    let edition = server.get("/api/games/wicked/edition", None).ok()["edition"].take();
    let mut body = json!({"edition": edition, "players": [2], "bot": "casual", "games": 20});
    body.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    body
}

/// The report, after one line of progress at least.
fn report(server: &Server, body: Value) -> Value {
    let answer = server.post("/api/lab", None, body);
    assert_eq!(answer.status, 200, "{}", answer.text);
    let mut lines: Vec<Value> = answer.text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut last = lines.pop().unwrap();
    let played: Vec<u64> = lines.iter().map(|line| line["played"].as_u64().unwrap()).collect();
    assert!(!played.is_empty() && played.is_sorted() && last["report"].is_object(), "{played:?} {last}");
    last["report"].take()
}

/// Asks for more games than a test could wait for. Returns the status, and the connection to hang up.
fn begin_long_run(server: &Server) -> (u16, impl Sized + use<>) {
    let body = experiment(server, json!({"games": 100_000})).to_string();
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    write!(stream, "POST /api/lab HTTP/1.1\r\nhost: lab\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
    let (mut reader, mut status) = (BufReader::new(stream), String::new());
    reader.read_line(&mut status).unwrap();
    (status.split(' ').nth(1).unwrap().parse().unwrap(), reader)
}

#[test]
fn a_run_reports_on_the_edition_that_was_sent_and_says_what_it_skipped() {
    let server = Server::new();
    let mut body = experiment(&server, json!({"players": [2, 4], "viewer": "http://table.test"}));
    body["edition"]["name"] = json!("<script>Mine</script>");
    body["edition"]["chapters"][0]["bonuses"] = json!([["by-hand"]]);
    let report = report(&server, body);
    assert!(report["results"]["findings"].to_string().contains("skip"), "{}", report["results"]["findings"]);
    assert_eq!([&report["played"], &report["results"]["games"]], [20, 20]);
    let html = report["html"].as_str().unwrap();
    assert!(html.contains("&lt;script&gt;Mine") && !html.contains("<script"));
    assert!(html.contains("http://table.test/replay#record="));
    assert!(report["csv"].as_str().unwrap().lines().count() > 10);
}

#[test]
fn a_comparison_names_what_changed() {
    let server = Server::new();
    let mut body = experiment(&server, json!({}));
    body["against"] = body["edition"].clone();
    body["edition"]["track_end"] = json!(4);
    let changes = report(&server, body)["results"]["changes"].to_string();
    assert!(changes.contains("track") && changes.contains("13") && changes.contains('4'), "{changes}");
}

#[test]
fn a_run_that_is_out_of_time_reports_on_the_games_so_far() {
    let server = Server::new();
    // Unoptimised, these games take minutes.
    let report = report(&server, experiment(&server, json!({"games": 100_000, "seconds": 1})));
    assert!((1..100_000).contains(&report["played"].as_u64().unwrap()));
    assert_eq!(report["played"], report["results"]["games"]);
}

#[test]
fn a_tuning_whose_values_are_too_many_together_ends_with_its_time() {
    let server = Server::new();
    let counts = ["glinda-fied", "shiz-university", "perfect-couple", "magic-lessons", "ballroom-night"]
        .map(|id| (format!("story.{id}.count"), Value::from_iter(51..=60)));
    let tune = json!({"aim": "win_rate=0.5", "vary": Value::from_iter(counts)});
    let tuned = report(&server, experiment(&server, json!({"games": 100_000, "seconds": 1, "tune": tune})));
    assert!(tuned["results"]["searched"].as_u64().unwrap() < 1_000_000);
    report(&server, experiment(&server, json!({})));
}

#[test]
fn a_full_lab_refuses_more_and_holds_up_no_table_and_hanging_up_frees_it() {
    let server = Server::new();
    let mut runs = Vec::new();
    loop {
        match begin_long_run(&server) {
            (200, connection) => runs.push(connection),
            (status, _) => break assert_eq!(status, 503),
        }
    }
    assert!(!runs.is_empty());
    server.table("wicked", &["casual", "casual"]).until("the bots finish", |seen| !seen["winners"].is_null());
    drop(runs);
    // It waits only a few seconds for its turn, far less than the runs would have taken.
    report(&server, experiment(&server, json!({})));
}

#[test]
fn a_run_past_the_limits_is_refused_at_once() {
    let server = Server::new();
    for (changes, words) in [
        (json!({"games": 100_001}), "games: must be from 1 to 100000"),
        (json!({"games": 0}), "games: must be from 1"),
        (json!({"seconds": 21}), "seconds: must be from 1 to 20"),
        (json!({"players": []}), "players: give one"),
        (json!({"players": [5]}), "2 to 4 players"),
        (json!({"bot": "expert"}), "too slow for a server"),
        (json!({"bot": "casul"}), "did you mean `casual`?"),
        (json!({"options": {"wizard_start": 13}}), "wizard_start: must be from 1 to 12"),
        (json!({"edition": {"game": "wicked"}}), "the key `wilds` is missing"),
        (json!({"against": {"game": "golden-ticket"}}), "side A"),
    ] {
        server.post("/api/lab", None, experiment(&server, changes)).refused(422, words);
    }
    let refusal =
        eventually("the rate limit", || Some(server.post("/api/lab", None, json!({}))).filter(|a| a.status != 422));
    refusal.refused(429, "Too many requests");
}
