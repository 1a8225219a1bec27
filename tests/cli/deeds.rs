//! A record's `by` and `players`, through the commands that read and write them.

use crate::shell::{Shell, board, command, finish, oz, says};
use serde_json::{Value, json};

/// Glinda is to play, and each has a set to trade.
fn ripe(moves: &[&str]) -> String {
    let sets = board([("magic-lessons", 4), ("lion-cub", 1), ("poppy-field", 1)]);
    oz(json!({"turn": 1, "magic": 4, "players": [sets, sets]}), moves)
}

fn rows(record: &str) -> Vec<Value> {
    record.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_replay_tells_each_deed_of_its_actor_and_play_is_the_same() {
    let shell = Shell::new();
    shell.write("plain.jsonl", ripe(&["trade 0 0", "trade 1 0", "complete"]));
    shell.write(
        "by.jsonl",
        ripe(&["trade 0 0", r#"{"move": "trade 1 0", "by": 0}"#, r#"{"move": "complete", "by": 0}"#]),
    );
    says(&shell.run("replay plain.jsonl"), &["Elphaba traded their", "Glinda traded their", "Glinda completed"]);
    says(&shell.run("replay by.jsonl"), &["Elphaba traded their", "Elphaba traded Glinda’s", "Elphaba completed"]);
    assert_eq!(shell.run("replay by.jsonl --trace"), shell.run("replay plain.jsonl --trace"));
}

#[test]
fn a_bad_actor_or_list_of_players_is_passed_over_with_a_warning() {
    let shell = Shell::new();
    let plain = ripe(&["trade 1 0", "city ballroom-night"]);
    shell.write("game.jsonl", &plain);
    let told = shell.run("replay game.jsonl");
    let by = |value: &str| plain.replace(r#""trade 1 0""#, &format!(r#""trade 1 0", "by": {value}"#));
    let players = |value: &str| plain.replacen('{', &format!(r#"{{"players": {value},"#), 1);
    let mut cases =
        Vec::from(["2", "256", "-1", "0.5", "\"Gran\"", "[0]"].map(|it| (by(it), "is not a seat from 0 to 1")));
    cases.extend(["2", "[]", r#"["person"]"#, "[1, 2]"].map(|it| (players(it), "line 1: players: must list")));
    cases.push((
        plain.replace(r#""city ballroom-night""#, r#""city ballroom-night", "by": 0"#),
        "line 3: by: only seat 1",
    ));
    for (record, warning) in cases {
        shell.write("game.jsonl", record);
        let output = finish(&mut command(shell.folder(), "replay game.jsonl"), "");
        says(&String::from_utf8(output.stderr).unwrap(), &[warning]);
        assert_eq!(String::from_utf8(output.stdout).unwrap(), told);
    }
}

#[test]
fn a_resumed_game_keeps_its_actors_and_seats_everyone_as_before() {
    let shell = Shell::new();
    let record = ripe(&[r#"{"move": "trade 0 0", "by": 1}"#]).replacen('{', r#"{"players": ["strong", "person"],"#, 1);
    shell.write("game.jsonl", record);
    for (flags, players) in [
        ("", ["strong", "person"]),
        ("--bots random", ["random", "person"]),
        ("--people 2", ["person", "person"]),
        ("--people 0", ["strong", "casual"]),
    ] {
        shell.run(&format!("play wicked --resume game.jsonl --record next.jsonl --seed 1 {flags}"));
        let next = rows(&shell.read("next.jsonl"));
        assert_eq!((&next[0]["players"], &next[1]), (&json!(players), &json!({"move": "trade 0 0", "by": 1})));
    }
}

#[test]
fn at_a_shared_keyboard_a_chapter_is_completed_by_the_person_whose_turn_it_is() {
    let shell = Shell::new();
    shell.write("game.jsonl", oz(json!({"turn": 1, "magic": 4}), &[]));
    shell.feed("play wicked --resume game.jsonl --record game.jsonl --people 2", "2\n");
    assert_eq!(rows(&shell.read("game.jsonl"))[1], json!({"move": "complete"}));
}

#[test]
fn a_simulations_record_names_its_bots_and_who_traded_anothers_set() {
    let shell = Shell::new();
    shell.run("simulate wicked --bots casual,casual,casual --games 1 --seed 1 --records .");
    let record = rows(&shell.read("wicked-1.jsonl"));
    assert_eq!(record[0]["players"], json!(["casual", "casual", "casual"]));
    let trace = rows(&shell.run("replay wicked-1.jsonl --trace"));
    for (line, before) in record[1..].iter().zip(&trace) {
        let notation = line["move"].as_str().unwrap();
        let is_anothers =
            notation.starts_with("trade") && !notation.starts_with(&format!("trade {}", before["to_act"]));
        let is_early = before["legal"].as_array().unwrap().contains(&json!("skip"));
        assert_eq!(line.get("by"), (is_anothers && !is_early).then_some(&before["to_act"]), "{line}");
    }
    assert!(record.iter().any(|line| line.get("by").is_some()));
}
