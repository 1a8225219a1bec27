//! `storytable edition` and `storytable rules`.

use crate::shell::{GAMES, Shell, says};
use std::path::Path;

fn shipped(file: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

#[test]
fn the_exported_edition_is_the_built_in_one_and_passes_its_check() {
    let shell = Shell::new();
    for (game, totals) in GAMES.into_iter().zip(["86 cards", "170 Story cards and 15 Wizard cards"]) {
        let edition = shell.run(&format!("edition export {game}"));
        assert_eq!(edition, shipped(&format!("editions/{game}.toml")));
        says(&shell.feed("edition check -", edition), &["is a playable edition", totals, "Stand-ins"]);
    }
}

#[test]
fn a_check_says_which_values_are_stand_ins() {
    let (shell, edition) = (Shell::new(), shipped("editions/wicked.toml"));
    says(&shell.feed("edition check -", &edition), &["Guards at the Door: name and count", "Fiyero: all of it"]);
    let confirmed = edition.replace("\nstand_in", "\n# stand_in");
    says(&shell.feed("edition check -", confirmed), &["No value is marked as a stand-in."]);
}

#[test]
fn the_invented_editions_of_the_benchmarks_are_playable_and_say_that_they_are_invented() {
    let check = |game: &str| Shell::new().feed("edition check -", shipped(&format!("benches/editions/{game}.toml")));
    says(&check("golden-ticket"), &["is a playable edition", "every number"]);
    says(&check("wicked"), &["is a playable edition", "the numbers of Wilds, magic tokens and spaces"]);
}

#[test]
fn an_edition_saved_on_windows_reads_the_same() {
    let (shell, edition) = (Shell::new(), shipped("editions/wicked.toml"));
    let windows = format!("\u{feff}{}", edition.lines().collect::<Vec<_>>().join("\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = shell.feed("edition check - --json", edition);
    assert_eq!(shell.feed("edition check - --json", windows), expected);
    assert_eq!(shell.feed("edition check - --json", utf16), expected);
}

#[test]
fn a_fault_in_an_edition_has_its_line() {
    let shell = Shell::new();
    for (game, sound, broken, cause) in [
        ("golden-ticket", "honey-teacup = 8", "honey-teacup = 16", "from 0 to 15"),
        ("golden-ticket", "honey-teacup = 8", "hony-teacup = 8", "did you mean `honey-teacup`?"),
        ("golden-ticket", "mike = 5", "mike = = 5", "not valid TOML"),
        ("wicked", "game = \"wicked\"", "game = \"chess\"", "no game `chess`"),
        ("wicked", "[\"trim-sets\"]", "[\"trim-set\"]", "did you mean `trim-sets`?"),
        ("wicked", "\"Pop Quiz\"", "\"Pop \\u001b[2J\"", "control character"),
    ] {
        let edition = format!("# Mine\n{}", shipped(&format!("editions/{game}.toml")));
        let line = 1 + edition.lines().position(|line| line.contains(sound)).unwrap();
        shell.write("mine.toml", edition.replace(sound, broken));
        shell.refuses(
            "edition check mine.toml",
            &[&format!("mine.toml: line {line}:"), cause, &format!("{line} | "), broken],
        );
    }
    shell.write("huge.toml", vec![b'#'; 5 << 20]);
    shell.refuses("edition check huge.toml", &["huge.toml", "4 MB"]);
}

#[test]
fn the_rules_pages_in_the_docs_are_what_the_rules_command_prints() {
    for game in GAMES {
        let page = Shell::new().run(&format!("rules {game}"));
        assert!(page == shipped(&format!("docs/{game}.md")), "run: cargo run -- rules {game} > docs/{game}.md");
    }
}

#[test]
fn the_rules_follow_an_edition() {
    let shell = Shell::new();
    shell.write("mine.toml", shipped("editions/wicked.toml").replace("Pop Quiz", "Spelling Bee"));
    says(&shell.run("rules wicked --edition mine.toml"), &["**Spelling Bee.** Every set loses a card"]);
}

#[test]
fn a_record_typed_with_printed_names_tells_the_same_game() {
    let (shell, record) = (Shell::new(), shipped("tests/fixtures/wicked.jsonl"));
    let (header, moves) = record.split_once('\n').unwrap();
    let header = header.replacen("\"wicked\"", "\"Wicked\"", 1).replacen("\"glinda\"", "\" GLINDA\"", 1);
    let typed = format!("{header}\n{}", moves.replace("broom", "The Broom").replace("play ", "Play  "));
    assert!(typed.contains("Play  The Broom") && typed.contains("\"The Broom\""));
    assert_eq!(shell.feed("replay - --trace", typed), shell.feed("replay - --trace", &record));
}
