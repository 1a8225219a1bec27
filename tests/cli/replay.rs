//! `storytable replay`.

use crate::shell::{Shell, says, town};
use serde_json::{Value, json};

/// Charlie earns $3 and then draws `drawn` and two other cards.
fn game(drawn: &str) -> String {
    let refill = json!({"move": "refill", "chance": [drawn, "honey-teacup", "honey-teacup"]}).to_string();
    town([json!({"fudge-mallow": 1, "licorice-loop": 1}), json!({"slingshot-gum": 1})], &["play fudge-mallow", &refill])
}

#[test]
fn a_record_is_told_in_sentences() {
    let told = Shell::new().feed("replay -", game("exploding-candy"));
    says(&told, &["Charlie played Fudge Mallow. Charlie collected $3.", "Exploding Candy", "The record stops here."]);
}

#[test]
fn a_trace_has_a_line_for_each_line_of_the_record() {
    let trace = Shell::new().feed("replay - --trace", game("exploding-candy"));
    let lines: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.iter().map(|line| line["to_act"].as_u64().unwrap()).collect::<Vec<_>>(), [0, 0, 1]);
    assert!(lines[0]["legal"].as_array().unwrap().contains(&json!("play fudge-mallow")));
    assert_eq!((&lines[1]["state"]["players"][0]["money"], &lines[1]["winners"]), (&json!(8), &Value::Null));
}

#[test]
fn a_seat_is_shown_its_own_cards_and_no_others() {
    let shell = Shell::new();
    for (seat, sees) in [("0", true), ("1", false), ("spectator", false)] {
        for trace in ["", "--trace"] {
            let words = format!("replay - --seat {seat} {trace}");
            let [one, other] = ["exploding-candy", "wonkavision-bar"].map(|card| shell.feed(&words, game(card)));
            assert_eq!(one != other, sees, "{words}");
        }
    }
}

#[test]
fn a_broken_record_is_refused_with_the_place_and_the_cause() {
    let (shell, sound) = (Shell::new(), game("exploding-candy"));
    for (record, parts) in [
        (sound.replace("play fudge-mallow", "play golden-egg"), ["line 2", "is not legal"]),
        (sound.replace("play fudge-mallow", "play fudge-malow"), ["line 2", "did you mean `fudge-mallow`?"]),
        (game("golden-egg"), ["line 3", "impossible"]),
        (sound.replace("\"mike\"", "\"charlie\""), ["line 1", "characters[1]"]),
        (sound.clone() + "{", ["line 4", "damaged"]),
        (String::new(), ["empty", "header"]),
    ] {
        shell.write("game.jsonl", record);
        shell.refuses("replay game.jsonl", &["game.jsonl", parts[0], parts[1]]);
        shell.refuses("hint game.jsonl", &["game.jsonl", parts[0], parts[1]]);
    }
    shell.write("game.jsonl", sound);
    shell.refuses("replay game.jsonl --seat 2", &["--seat", "0 to 1"]);
    shell.refuses("replay missing.jsonl", &["missing.jsonl", "could not be read"]);
}
