//! Running the binary, and what holds for every command.

use serde_json::{Value, json};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

pub const GAMES: [&str; 2] = ["golden-ticket", "wicked"];

/// The binary with these words as its arguments, to run in `folder`.
pub fn command(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_storytable"));
    command.args(words.split_whitespace()).current_dir(folder).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    std::thread::scope(|scope| {
        // A command may end without reading it all.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// A scratch folder to run commands in.
pub struct Shell(tempfile::TempDir);

impl Shell {
    pub fn new() -> Self {
        Shell(tempfile::tempdir().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.folder().join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder().join(name)).unwrap()
    }

    /// The output of a command that must succeed with nothing to complain of.
    #[track_caller]
    pub fn feed(&self, words: &str, input: impl AsRef<[u8]>) -> String {
        let output = finish(&mut command(self.folder(), words), input);
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && errors.is_empty(), "`{words}` failed: {errors}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn run(&self, words: &str) -> String {
        self.feed(words, "")
    }

    #[track_caller]
    pub fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{words} --json"))).unwrap()
    }

    /// Asserts that a command fails in an orderly way, with all of `parts` in its message.
    #[track_caller]
    pub fn refuses(&self, words: &str, parts: &[&str]) {
        let output = finish(&mut command(self.folder(), words), "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)), "`{words}` ended with {}: {message}", output.status);
        assert!(!message.contains("panicked") && !message.contains('\x1b'), "{message}");
        says(&message, parts);
    }
}

#[track_caller]
pub fn says(text: &str, parts: &[&str]) {
    // Where a line wraps is no part of what it says.
    let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(flat.contains(part), "expected {part:?} in:\n{text}");
    }
}

fn record(game: &str, characters: [&str; 2], position: Value, moves: &[&str]) -> String {
    let header = json!({"format": 1, "game": game, "characters": characters, "position": position});
    let line = |text: &&str| serde_json::from_str(text).unwrap_or_else(|_| json!({"move": text}));
    std::iter::once(header).chain(moves.iter().map(line)).map(|line| format!("{line}\n")).collect()
}

/// A record of Charlie and Mike in the Classroom with these hands. A move is notation, or a whole line.
pub fn town(hands: [Value; 2], moves: &[&str]) -> String {
    let players = hands.map(|hand| json!({"space": 8, "money": 5, "bars": 3, "hand": hand, "mat": {"golden-egg": 1}}));
    record("golden-ticket", ["charlie", "mike"], json!({"turn": 0, "wonka": 3, "players": players}), moves)
}

/// A record of Elphaba and Glinda, from an empty table with these changes.
pub fn oz(changes: Value, moves: &[&str]) -> String {
    let empty = json!({"sets": [null, null, null]});
    let mut position = json!({
        "turn": 0, "first": 0, "track": 1, "magic": 0, "chapter": 0, "hand": {"ballroom-night": 4},
        "players": [empty, empty],
    });
    position.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    record("wicked", ["elphaba", "glinda"], position, moves)
}

/// A Wicked player with three sets, each a story and a size.
pub fn board(sets: [(&str, u8); 3]) -> Value {
    json!({"sets": sets.map(|(story, cards)| json!({"story": story, "cards": cards, "wilds": 0}))})
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let shell = Shell::new();
    shell.write("game.jsonl", oz(json!({}), &[]));
    shell.write("box.toml", shell.run("edition export wicked"));
    for words in [
        "replay game.jsonl",
        "replay game.jsonl --trace",
        "hint game.jsonl",
        "hint game.jsonl --json",
        "simulate wicked --games 2",
        "edition export wicked",
        "edition check box.toml",
        "edition check box.toml --json",
        "rules wicked",
        "play golden-ticket",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = finish(command(shell.folder(), words).stdout(writer), "");
        assert!(output.status.success() && output.stderr.is_empty(), "`{words}`: {output:?}");
    }
}

#[test]
fn a_misspelt_game_is_met_with_the_nearest() {
    for words in ["play", "rules", "simulate", "edition export"] {
        Shell::new().refuses(&format!("{words} wiked"), &["no game `wiked`", "did you mean `wicked`?"]);
    }
}

#[test]
fn arguments_never_drive_the_terminal() {
    let shell = Shell::new();
    for words in ["rules", "replay", "simulate wicked --games", "simulate wicked --bots", "play wicked --option", ""] {
        let output = finish(command(shell.folder(), words).arg("\x1b[2Jboo").env("CLICOLOR_FORCE", "1"), "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains("boo") && !message.contains("\x1b[2J"), "`{words}`: {message:?}");
    }
}
