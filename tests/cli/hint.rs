//! `storytable hint`.

use crate::shell::{GAMES, Shell, says, town};
use serde_json::{Value, json};

#[test]
fn a_hint_gives_the_move_its_forecast_and_the_reason() {
    let shell = Shell::new();
    shell.write("game.jsonl", town([json!({"scrumdidilyumptious-bar": 2}), json!({})], &[]));
    says(&shell.run("hint game.jsonl --bot casual"), &["Charlie", "Play Scrumdidilyumptious Bar ×2. The pair"]);
    let hint = shell.json("hint game.jsonl --bot casual");
    assert_eq!((&hint["move"], &hint["seat"]), (&json!("pair scrumdidilyumptious-bar"), &json!(0)));
    assert_eq!(hint["forecast"]["gist"], "+3 bars");
}

#[test]
fn a_hint_in_mid_sweep_counts_the_cards_that_are_picked_already() {
    let moves = ["walk fudge-mallow 9", "use", "sweep slingshot-gum", "sweep slingshot-gum"];
    let record = town([json!({"fudge-mallow": 1}), json!({})], &moves);
    let record = record.replacen(r#"{"golden-egg":1}"#, r#"{"slingshot-gum":3}"#, 1);
    says(
        &Shell::new().feed("hint - --bot strong", record),
        &["That beats stopping now", "5 bars in two turns (the Market and the Auction House), not 4"],
    );
}

#[test]
fn the_seed_settles_a_random_hint() {
    let shell = Shell::new();
    shell.write("game.jsonl", town([json!({"honey-teacup": 1, "fudge-mallow": 2}), json!({})], &[]));
    let hints = || (0..6).map(|seed| shell.run(&format!("hint game.jsonl --bot random --seed {seed}")));
    let first: Vec<String> = hints().collect();
    assert!(hints().eq(first.clone()) && first.iter().any(|hint| *hint != first[0]));
    shell.refuses("hint game.jsonl --bot casul", &["--bot", "did you mean `casual`?"]);
}

#[test]
fn a_finished_game_has_no_hint() {
    let shell = Shell::new();
    for game in GAMES {
        shell.run(&format!("simulate {game} --games 1 --records ."));
        shell.refuses(&format!("hint {game}-1.jsonl"), &["-1.jsonl", "the game is over"]);
    }
}

#[test]
fn changing_hidden_cards_never_changes_a_hint() {
    let shell = Shell::new();
    let hand = json!({"exploding-candy": 1, "slingshot-gum": 1, "invisible-gumdrop": 1, "fickelgrubers-fudge": 1});
    // One rival could block and join, and the other could not. The draw pile differs to match.
    let rivals = [json!({"exploding-candy": 1, "invisible-gumdrop": 2}), json!({"honey-teacup": 3})];
    for moves in [
        &[][..],
        &["play exploding-candy"],
        &["play slingshot-gum"],
        &["play fickelgrubers-fudge"],
        &["play invisible-gumdrop", "skip"],
        &["walk slingshot-gum 5"],
    ] {
        for words in ["hint - --json", "hint - --json --seed 7", "hint - --json --bot random"] {
            let hint = |rival: &Value| shell.feed(words, town([hand.clone(), rival.clone()], moves));
            assert_eq!(hint(&rivals[0]), hint(&rivals[1]), "after {moves:?}");
        }
    }
}
