//! Imports run one way, between folders and inside them, and the layers that all games share name none of them.

use std::fs;
use std::path::Path;
use storytable::each_game;

/// Each folder of `src`, and the others that it may use.
const LAYERS: [(&str, &str); 14] = [
    ("engine", ""),
    ("games", "engine"),
    ("bots", "engine games"),
    ("learning", "engine games bots"),
    ("lab", "engine games bots learning"),
    ("coach", "engine games bots"),
    ("puzzles", "engine games bots"),
    ("sheets", "engine games lab"),
    ("table", "engine games bots coach learning"),
    ("api", "engine games bots coach table lab puzzles sheets"),
    ("room", "engine games bots coach table api"),
    ("store", "engine table"),
    ("server", "engine games bots coach table lab api room store"),
    ("cli", "engine games bots coach table lab api room store server puzzles sheets learning"),
];

/// The folders that serve every game alike.
const SHARED: [&str; 7] = ["engine", "coach", "table", "api", "room", "store", "server"];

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

/// The words that follow each `prefix` in some code: the next one, or all those in the braces.
fn names_after(prefix: &str, code: &str) -> Vec<String> {
    let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
    let paths = code.match_indices(prefix).filter(|&(at, _)| !code[..at].ends_with(':'));
    let words = paths.map(|(at, _)| &code[at + prefix.len()..]).flat_map(|rest| {
        let end = if rest.starts_with('{') { rest.find(';') } else { rest.find(is_gap) };
        rest[..end.unwrap()].split(is_gap)
    });
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The code of a file, or of all the files in a folder, without comments and unit tests.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|&line| line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
}

/// Checks the modules of a folder whose path is `prefix`, and then those of the folders inside it. A name that `mod.rs`
/// passes on counts as its own module's.
fn check_for_circles(folder: &Path, prefix: &str) {
    let (root, mut left) = (code(&folder.join("mod.rs")), Vec::new());
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let (name, all) = (path.file_stem().unwrap().to_str().unwrap().to_owned(), code(&path));
        if path.is_dir() {
            check_for_circles(&path, &format!("{prefix}{name}::"));
        }
        let top = if path.is_dir() { code(&path.join("mod.rs")) } else { all.clone() };
        let uses = [names_after("super::", &top), names_after(prefix, &all)].concat();
        let gives = [names_after(&format!("use {name}::"), &root), vec![name.clone()]].concat();
        left.push((name, uses, gives));
    }
    // Modules that use none of the rest are taken away, one by one. Any that stay are in a circle, or use one.
    while let Some(free) = left.iter().position(|(name, uses, _)| {
        left.iter().all(|(other, _, gives)| other == name || !uses.iter().any(|used| gives.contains(used)))
    }) {
        left.remove(free);
    }
    let names = Vec::from_iter(left.iter().map(|(name, ..)| name));
    assert!(names.is_empty(), "{folder:?} has a circle of imports among {names:?}");
}

#[test]
fn no_folder_has_a_circle_of_imports() {
    for (layer, _) in LAYERS {
        check_for_circles(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer), &format!("crate::{layer}::"));
    }
}
