//! The bots that search: their strength, their good sense, and their training.

use crate::shell::{GAMES, Shell, board, oz, says, town};
use serde_json::{Value, json};

fn choices(record: &str) -> [String; 2] {
    ["strong", "expert"].map(|bot| {
        let hint: Value =
            serde_json::from_str(&Shell::new().feed(&format!("hint - --json --bot {bot}"), record)).unwrap();
        hint["move"].as_str().unwrap().into()
    })
}

#[test]
fn strong_takes_more_bars_than_casual() {
    let results = Shell::new().json("simulate golden-ticket --bots strong,casual --games 12 --seed 1");
    assert!(results["bots"][0]["bar_share"].as_f64().unwrap() > 0.54, "{results}");
}

#[test]
fn strong_wins_the_wicked_that_casual_mostly_loses() {
    let results =
        Shell::new().json("simulate wicked --bots strong,strong,strong,strong --option wizard_start=5 --games 6");
    assert!(results["bots"][0]["win_rate"].as_f64().unwrap() > 0.8, "{results}");
}

#[test]
fn they_block_and_join() {
    let hands = || [0, 1].map(|_| json!({"exploding-candy": 1, "invisible-gumdrop": 1}));
    assert_eq!(choices(&town(hands(), &["play exploding-candy", "target 1"])), ["block"; 2]);
    assert_eq!(choices(&town(hands(), &["play invisible-gumdrop"])), ["join"; 2]);
}

#[test]
fn they_share_spare_tickets() {
    let player = |hand| json!({"space": 5, "money": 0, "bars": 17, "hand": hand, "mat": {}});
    let position =
        json!({"turn": 0, "wonka": 1, "players": [player(json!({"scrumdidilyumptious-bar": 1})), player(json!({}))]});
    let header = json!({
        "format": 1, "game": "golden-ticket", "characters": ["mike", "charlie"], "options": {"tickets": 2}, "position": position,
    });
    let found_both = json!({"move": "play scrumdidilyumptious-bar", "chance": [0, 0]});
    assert_eq!(choices(&format!("{header}\n{found_both}")), ["share 1"; 2]);
}

#[test]
fn they_take_a_win_at_once_even_at_the_cost_of_a_stamp() {
    let sets = board([("shiz-university", 1), ("lion-cub", 3), ("ballroom-night", 1)]);
    let position = json!({"chapter": 4, "magic": 15, "players": [sets, {"sets": [null, null, null]}]});
    assert_eq!(choices(&oz(position.clone(), &[])), ["trade 0 1"; 2]);
    assert_eq!(choices(&oz(position, &["trade 0 1"])), ["complete"; 2]);
}

#[test]
fn a_hint_says_what_the_rest_of_the_turn_brings() {
    let mat = json!({"slingshot-gum": 2, "exploding-candy": 1});
    let player = |hand, mat| json!({"space": 6, "money": 0, "bars": 16, "hand": hand, "mat": mat});
    let players = [player(json!({"licorice-loop": 1}), mat), player(json!({"tug-o-war-taffy": 1}), json!({}))];
    let position = json!({"turn": 0, "wonka": 1, "players": players});
    let header = json!({"format": 1, "game": "golden-ticket", "characters": ["mike", "violet"], "position": position});
    says(
        &Shell::new().feed("hint -", header.to_string()),
        &["walk to the Auction House", "count on 3 bars this turn (the Auction House), not 0"],
    );
}

#[test]
fn a_search_for_puzzles_says_when_it_needs_more_games() {
    let shell = Shell::new();
    shell.refuses("puzzles golden-ticket found.jsonl --games 2", &["too few to fill the stretch `places`"]);
    shell.refuses("puzzles wicked no/such/folder.jsonl", &["folder.jsonl", "could not be written"]);
    assert!(!shell.folder().join("found.jsonl").exists());
}

#[test]
fn training_gives_the_same_weights_for_a_seed_in_the_shape_that_ships() {
    let shell = Shell::new();
    for game in GAMES {
        let weights = |seed| {
            shell.run(&format!("train {game} weights.bin --games 3 --seed {seed}"));
            std::fs::read(shell.folder().join("weights.bin")).unwrap()
        };
        let (first, shipped) = (weights(1), format!("{}/weights/{game}.bin", env!("CARGO_MANIFEST_DIR")));
        assert!(first == weights(1) && first != weights(2));
        assert_eq!(first.len(), std::fs::read(shipped).unwrap().len());
    }
    shell.refuses("train wicked no/such/folder.bin", &["folder.bin", "could not be written"]);
}
