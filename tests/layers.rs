//! Imports run one way, and the layers that all games share name none of them.

use std::fs;
use std::path::Path;
use storytable::each_game;

/// Each folder of `src`, and the others that it may use.
const LAYERS: [(&str, &str); 11] = [
    ("engine", ""),
    ("games", "engine"),
    ("bots", "engine games"),
    ("lab", "engine games bots"),
    ("learning", "engine games bots"),
    ("coach", "engine games bots"),
    ("table", "engine games bots coach"),
    ("api", "engine games bots coach table lab"),
    ("store", "engine table"),
    ("server", "engine games bots table lab api store"),
    ("cli", "engine games bots coach table lab store server"),
];

/// The folders that serve every game alike.
const SHARED: [&str; 6] = ["engine", "coach", "table", "api", "store", "server"];

fn name_of<G>() -> &'static str {
    std::any::type_name::<G>().rsplit("::").next().unwrap()
}

fn check(path: &Path, layer: &str, below: &str) {
    // Only tests compile `wire`, which describes what each game sends.
    if path.ends_with("server/wire") {
        return;
    } else if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| check(&entry.unwrap().path(), layer, below));
    }
    let text = fs::read_to_string(path).unwrap();
    let names_a_game = text
        .lines()
        .any(|line| line.starts_with("use ") && each_game!(G => line.contains(name_of::<G>())).contains(&true));
    assert!(!(names_a_game && SHARED.contains(&layer)), "{path:?} names a game");
    for rest in text.split("crate::").skip(1) {
        let used = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
        // The macros of `games` live at the root of the crate.
        let used = if layer == "games" && ["", "each", "internal", "Game"].contains(&used) { layer } else { used };
        assert!(used == layer || below.split_whitespace().any(|name| name == used), "{path:?} uses crate::{used}");
    }
}

#[test]
fn each_layer_uses_only_those_below_it() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            let (layer, below) = LAYERS.iter().find(|(layer, _)| path.ends_with(layer)).expect("a known layer");
            check(&path, layer, below);
        }
    }
}
