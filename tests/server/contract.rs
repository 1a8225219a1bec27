//! The public routes: their statuses, races, repeats and records.

use crate::rig::{STILL, Server, oz, plan, run, together, town};
use serde_json::{Value, json};

fn with(mut plan: Value, key: &str, value: Value) -> Value {
    plan[key] = value;
    plan
}

#[test]
fn a_new_table_gives_its_creator_the_tokens_of_the_seats_here() {
    let server = Server::new();
    let table = server.table("golden-ticket", &["here", "casual", "here"]);
    assert_eq!(table.tokens.iter().map(Option::is_some).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!(table.host, table.token(0));
    assert!(table.id.len() >= 20 && table.host.len() >= 32 && table.token(0) != table.token(2));

    let (first, third, spectator) = (table.seen_by(0), table.seen_by(2), table.look());
    assert_eq!(json!([first["version"], first["seat"], first["host"], first["waiting"]]), json!([0, 0, true, false]));
    assert_eq!(json!([third["seat"], third["host"], third["legal"]]), json!([2, false, []]));
    assert_eq!(json!([spectator["seat"], spectator["legal"], spectator["winners"]]), json!([null, [], null]));
    assert!(table.legal(0)[0].starts_with("discard "));
    assert_eq!(spectator["seats"][1]["bot"], "casual");
}

#[test]
fn a_bad_plan_is_refused_with_its_place_and_cause() {
    let server = Server::new();
    let good = plan("wicked", &["here", "here"]);
    let second = |seat: Value| with(good.clone(), "seats", json!([good["seats"][0], seat]));
    for (bad, words) in [
        (with(good.clone(), "game", json!("wickd")), "did you mean `wicked`"),
        (with(good.clone(), "seats", json!([])), "seats: wicked takes 2 to 4"),
        (with(good.clone(), "pace", json!(-1)), "pace"),
        (with(good.clone(), "options", json!({"wizard_start": 99})), "options.wizard_start"),
        (with(good.clone(), "edition", json!({"game": "wicked"})), "edition"),
        (with(good.clone(), "colour", json!(1)), "colour"),
        (second(json!({"player": "here", "character": "elphaba"})), "seats[1].character"),
        (second(json!({"player": "here"})), "`character` is missing"),
        (second(json!({"player": "genius", "character": "glinda"})), "seats[1].player"),
        (second(json!({"player": "here", "character": "glinda", "name": "x".repeat(41)})), "40 characters"),
        (second(json!({"player": "here", "character": "glinda", "name": "a\0b"})), "control character"),
        (json!([1]), "expected an object"),
    ] {
        server.post("/api/tables", None, bad).refused(422, words);
    }
    server.send("POST", "/api/tables", &[], "{").refused(400, "not JSON");
    server.send("POST", "/api/tables", &[], &"[".repeat(100_000)).refused(400, "not JSON");
    assert_eq!(server.metric("tables_created_total"), 0);
}

#[test]
fn each_refusal_of_a_move_has_its_status_and_changes_nothing() {
    let server = Server::new();
    let (table, other) = (server.resume(&oz(json!({})), &["here", "here"], 0), server.table("wicked", &["here"; 2]));
    let (path, good) = (table.path("/moves"), json!({"version": 0, "move": "play wild 0"}));
    server.post(&path, None, good.clone()).refused(401, "Bearer");
    server.post(&path, Some(other.token(0)), good.clone()).refused(401, "does not belong");
    server.send("POST", &path, &[("authorization", "Basic abc")], &good.to_string()).refused(401, "Bearer");
    for route in ["", "/record", "/catalog"] {
        server.get(&table.path(route), Some("wrong")).refused(401, "does not belong");
    }
    for id in ["0123456789abcdefghjk", "short", "%00", "%ff"] {
        server
            .post(&format!("/api/tables/{id}/moves"), Some(table.token(0)), good.clone())
            .refused(404, "no such table");
    }
    for version in [1, u64::MAX] {
        table.post(0, "/moves", json!({"version": version, "move": "play wild 0"})).refused(409, "version 0");
    }
    table.post(1, "/moves", good).refused(422, "not one of your legal moves");
    table.play(0, "play poppy-field 0").refused(422, "not one of your legal moves");
    table.play(0, "dance").refused(422, "not a move");
    table.post(0, "/moves", json!({"version": "0", "move": "city wild"})).refused(422, "version");
    server.get("/api/nothing", None).refused(404, "no such route");
    server.get(&path, None).refused(405, "method");
    assert_eq!(server.get(&path, None).headers["allow"], "POST");
    assert_eq!(table.version(), 0);
}

#[test]
fn a_move_sent_again_happens_once() {
    let server = Server::new();
    let table = server.resume(&oz(json!({})), &["here", "here"], 0);
    let sent = json!({"version": 0, "move": "play wild 0"});
    let answers = together(6, |_| table.post(0, "/moves", sent.clone()).ok());
    assert!(answers.iter().all(|answer| answer["version"] == 1));
    table.play(0, "play lion-cub 0").ok();
    assert_eq!(table.post(0, "/moves", sent.clone()).ok()["version"], 2);
    table.post(1, "/moves", sent).refused(409, "moved on");
    table.post(0, "/moves", json!({"version": 0, "move": "play wild 1"})).refused(409, "moved on");
    assert_eq!(table.moves(), ["play wild 0", "play lion-cub 0"]);
}

#[test]
fn both_games_are_played_to_their_end_and_their_records_replay() {
    let server = Server::new();
    for game in ["golden-ticket", "wicked"] {
        let table = server.table(game, &["here", "casual", "random"]);
        let end = table.finish();
        assert!(table.legal(0).is_empty());
        table.play(0, "skip").refused(422, "over");
        let file = server.database.beside("game.jsonl");
        std::fs::write(&file, table.get("/record").text).unwrap();
        let trace = run(&["replay", file.to_str().unwrap(), "--trace", "--seat", "spectator"]).unwrap();
        let last: Value = serde_json::from_str(trace.lines().last().unwrap()).unwrap();
        assert_eq!((&last["winners"], &last["view"]), (&end["winners"], &end["view"]));
    }
}

#[test]
fn play_goes_on_from_a_record_whose_header_decides_the_rules() {
    let server = Server::new();
    let record = format!("{}\n{}", oz(json!({})), json!({"move": "play wild 2"}));
    let table = server.resume(&record, &["here", "here"], STILL);
    assert_eq!(table.seen_by(1)["from_record"], true);
    table.play(0, "play lion-cub 2").ok();
    assert_eq!(table.moves(), ["play wild 2", "play lion-cub 2"]);

    let good = with(plan("wicked", &["here", "here"]), "record", json!(record));
    server.lay(with(good.clone(), "options", json!({"wizard_start": 1})));
    for (key, value, words) in [
        ("game", json!("golden-ticket"), "conflicts with the record"),
        ("options", json!({"city": "last-resort"}), "conflicts with the record"),
        ("seats", plan("wicked", &["here"; 3])["seats"].clone(), "2 players"),
        ("seats", json!([{"player": "here", "character": "fiyero"}, {"player": "here"}]), "`elphaba`"),
        ("record", json!(format!("{record}\n{}", json!({"move": "complete"}))), "line 3"),
    ] {
        server.post("/api/tables", None, with(good.clone(), key, value)).refused(422, words);
    }
}

#[test]
fn a_table_keeps_its_own_edition() {
    let server = Server::new();
    let edition = run(&["edition", "export", "wicked"]).unwrap().replace("\"Standard\"", "\"<b>Ours</b>\"");
    let mut table = server.lay(with(plan("wicked", &["here", "invited"]), "edition", json!(edition)));
    assert_eq!(table.get("/catalog").ok()["edition"], "<b>Ours</b>");
    table.as_host("/start", json!({"fill": "random"})).ok();
    table.finish();
    assert!(table.get("/record").text.contains("<b>Ours</b>"));
    table.id = table.as_host("/rematch", json!({})).ok()["id"].as_str().unwrap().into();
    assert_eq!(table.get("/catalog").ok()["edition"], "<b>Ours</b>");
    assert_eq!(server.get("/api/games/wicked", None).ok()["edition"], "Standard");
    server.get("/api/games/chess", None).refused(404, "no game");
}

#[test]
fn a_replay_has_a_frame_for_each_step() {
    let server = Server::new();
    let record = format!("{}\n{}", town(json!({"golden-egg": 1}), json!({})), json!({"move": "play golden-egg"}));
    let replay = server.post("/api/replays", None, json!({"record": record})).ok();
    assert_eq!((&replay["moves"], replay["frames"].as_array().unwrap().len()), (&json!(1), 2));
    assert_eq!(replay["frames"][0]["view"]["hand"], json!({"golden-egg": 1}));
    let later = server.post("/api/replays", None, json!({"record": record, "from": 1})).ok();
    assert_eq!(later["frames"], json!([replay["frames"][1]]));
    server.post("/api/replays", None, json!({"record": format!("{record}\nnonsense")})).refused(422, "line 3");
}

#[test]
fn every_answer_carries_a_strict_policy() {
    let server = Server::new();
    for (path, status, kind) in [("/t/any", 200, "html"), ("/api/health", 200, "json"), ("/api/tables/x", 404, "json")]
    {
        let answer = server.get(path, None);
        let header = |name: &str| answer.headers[name].to_str().unwrap();
        assert_eq!(answer.status, status);
        assert!(header("content-type").contains(kind));
        assert!(header("content-security-policy").starts_with("default-src 'self';"));
        assert!(!header("content-security-policy").contains("unsafe"));
        assert_eq!((header("x-content-type-options"), header("referrer-policy")), ("nosniff", "same-origin"));
    }
    assert_eq!(server.get("/assets/missing.js", None).status, 404);
}
