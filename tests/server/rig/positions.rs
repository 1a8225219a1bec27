//! Records of positions, from which a test knows what is legal.

use serde_json::{Value, json};

/// Golden Ticket: Violet, who is to act, and Mike, with these hands. Violet has three Sweet cards under her mat.
pub fn town(violet: Value, mike: Value) -> String {
    let player = |hand, mat| json!({"space": 1, "money": 5, "bars": 2, "hand": hand, "mat": mat});
    let players = [player(violet, json!({"honey-teacup": 2, "licorice-loop": 1})), player(mike, json!({}))];
    let position = json!({"turn": 0, "wonka": 9, "players": players});
    json!({"format": 1, "game": "golden-ticket", "characters": ["violet", "mike"], "position": position}).to_string()
}

/// Wicked for two: seat 0 is to play from a hand of Lion Cubs and Wilds. `changes` replace the position's keys.
pub fn oz(changes: Value) -> String {
    let empty = json!({"sets": [null, null, null]});
    let mut position = json!({
        "turn": 0, "first": 0, "track": 1, "magic": 0, "chapter": 0,
        "hand": {"lion-cub": 4, "wild": 2}, "players": [empty, empty],
    });
    position.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    json!({"format": 1, "game": "wicked", "characters": ["elphaba", "glinda"], "position": position}).to_string()
}

/// The same, where each player has a set to trade in area 0, and there is magic enough for the first chapter.
pub fn oz_with_sets() -> String {
    let player = json!({"sets": [{"story": "ballroom-night", "cards": 4, "wilds": 0}, null, null]});
    oz(json!({"magic": 4, "players": [player, player]}))
}
