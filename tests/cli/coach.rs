//! `storytable review`.

use crate::shell::{Shell, says, town};
use serde_json::{Value, json};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Charlie can pair two bars for the three that are left, and so end the game, or dawdle first.
fn last_bars(moves: &[Value]) -> String {
    let player = |bars, hand| json!({"space": 6, "money": 0, "bars": bars, "hand": hand, "mat": {}});
    let players = [player(16, json!({"scrumdidilyumptious-bar": 2})), player(16, json!({"tug-o-war-taffy": 1}))];
    let position = json!({"turn": 0, "wonka": 1, "players": players});
    let header = json!({"format": 1, "game": "golden-ticket", "characters": ["charlie", "mike"], "position": position});
    [header].iter().chain(moves).map(|line| format!("{line}\n")).collect()
}

#[test]
fn a_blunder_is_found_with_what_was_better_and_the_lottery_is_kept_apart() {
    let shell = Shell::new();
    let walk = |space| json!({"move": format!("walk scrumdidilyumptious-bar {space}")});
    shell.write("game.jsonl", last_bars(&[walk(9), walk(6), json!({"move": "play tug-o-war-taffy", "chance": [0]})]));
    let review = shell.json("review game.jsonl");
    let mistake = &review["players"][0]["mistakes"][0];
    assert_eq!(mistake["moves"], json!(["walk scrumdidilyumptious-bar 9", "pair scrumdidilyumptious-bar"]));
    assert_eq!(mistake["paths"][0], json!(["hand:scrumdidilyumptious-bar", "space:9"]));
    assert!(number(&mistake["cost"]) > 0.5, "{mistake}");
    assert_eq!(review["players"][1]["mistakes"], json!([]));
    let prospects = review["sides"][0]["prospects"].as_array().unwrap();
    assert!((number(&prospects[0][1]) - 19.0 / 35.0).abs() < 1e-4, "{prospects:?}");
    assert!((number(&prospects.last().unwrap()[1]) - 16.0 / 35.0).abs() < 1e-4, "{prospects:?}");
    says(
        &shell.run("review game.jsonl"),
        &[
            "Golden Ticket ended at 46%. From there no move mattered, and Charlie won",
            "Better: Play Scrumdidilyumptious Bar ×2",
        ],
    );
}

#[test]
fn choices_cost_a_random_player_far_more_than_a_casual_one() {
    let shell = Shell::new();
    shell.run("simulate golden-ticket --bots casual,random --games 1 --records .");
    let review = shell.json("review golden-ticket-1.jsonl");
    let [casual, random] = [0, 1].map(|seat| number(&review["sides"][seat]["choices"]));
    assert!(casual <= 0.0 && random < 1.5 * casual, "{casual} {random}");
    assert_eq!(review["players"][1]["mistakes"].as_array().unwrap().len(), 3);
}

#[test]
fn a_team_has_one_line_of_prospects_which_ends_in_its_result() {
    let shell = Shell::new();
    shell.run("simulate wicked --bots random,random,random --games 1 --records .");
    let review = shell.json("review wicked-1.jsonl");
    let [team] = &review["sides"].as_array().unwrap()[..] else { panic!("{review}") };
    let prospects = team["prospects"].as_array().unwrap();
    assert!(number(&prospects[0][1]) > 0.9 && prospects.last().unwrap()[1] == 0.0, "{prospects:?}");
    assert!(number(&team["choices"]) < -number(&team["luck"]).abs(), "{team}");
    assert_eq!((&team["verdict"], review["players"].as_array().unwrap().len()), (&json!("The team lost."), 3));
}

#[test]
fn an_unfinished_game_has_no_review() {
    let shell = Shell::new();
    shell.write("game.jsonl", town([json!({"honey-teacup": 1}), json!({})], &[]));
    shell.refuses("review game.jsonl", &["game.jsonl", "the game is not over: Charlie still has a move"]);
}
