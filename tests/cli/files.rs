//! Files as people save them, files that are built to be slow, and files that replace others.

use crate::shell::{Shell, command, finish, oz, says};
use serde_json::json;

fn warnings(shell: &Shell, words: &str) -> String {
    let output = finish(&mut command(shell.folder(), words), "");
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn what_is_legal_and_surely_a_slip_gets_a_warning() {
    let shell = Shell::new();
    let [wicked, town] = ["wicked", "golden-ticket"].map(|game| shell.run(&format!("edition export {game}")));
    let (before, after) = wicked.rsplit_once(r#"color = "pink""#).unwrap();
    for (edition, warning) in [
        (wicked.clone(), ""),
        (town.clone(), ""),
        (wicked.replacen(r#"color = "pink""#, r#"color = "pnik""#, 1), "did you mean `pink`?"),
        (
            format!(r#"{before}color = "pnik"{after}"#),
            "no character has the colour of `Emerald Express`; did you mean `pink`?",
        ),
        (wicked.replacen("The Lion Cub", "Magic Lessons", 1), "two stories are called `Magic Lessons`"),
        (town.replace("golden-egg = 2", ""), "Golden Egg is left out"),
    ] {
        shell.write("mine.toml", edition);
        let said = warnings(&shell, "edition check mine.toml");
        assert!(said.contains(warning) && said.starts_with("warning: mine.toml: line") != warning.is_empty(), "{said}");
    }
}

#[test]
fn one_bad_name_spoils_no_other() {
    let shell = Shell::new();
    shell.write("game.jsonl", oz(json!({}), &[]).replacen('{', r#"{"names": ["Gran", ""],"#, 1));
    says(&warnings(&shell, "replay game.jsonl"), &["names[1]: must not be blank, so the character's name is used"]);
    says(&warnings(&shell, "hint game.jsonl --bot casual"), &["names[1]"]);
    let hint = finish(&mut command(shell.folder(), "hint game.jsonl --bot casual"), "").stdout;
    says(&String::from_utf8(hint).unwrap(), &["Gran is playing"]);
}

#[test]
fn curly_quotes_are_named() {
    let shell = Shell::new();
    shell.write("mine.toml", shell.run("edition export wicked").replace("\"Standard\"", "“Mine”"));
    shell.refuses("edition check mine.toml", &["curly quotes"]);
    shell.write("game.jsonl", oz(json!({}), &[]) + "\n{“move”: “complete”}");
    shell.refuses("replay game.jsonl", &["curly quotes"]);
}

#[test]
fn an_editions_names_stay_text_in_markdown_and_in_the_terminal() {
    let shell = Shell::new();
    let name = r"<b>*Cub*</b> [x](y)\u202E\u2028!";
    shell
        .write("mine.toml", shell.run("edition export wicked").replace("The Lion Cub", name).replace("Standard", name));
    let rules = shell.run("rules wicked --edition mine.toml");
    says(&rules, &[r"- **\<b\>\*Cub\*\</b\> \[x\](y) !.**"]);
    assert!(!(rules + &shell.run("edition check mine.toml")).contains(['\u{202e}', '\u{2028}']));
}

#[test]
fn a_file_of_a_shape_that_no_real_one_has_is_refused_at_its_limit() {
    let shell = Shell::new();
    shell.write("deep.toml", (0..25_000).map(|key| format!("k{key}{} = 1\n", ".a".repeat(70))).collect::<String>());
    shell.refuses("edition check deep.toml", &["line 423", "limit of 30000 keys"]);
    let header =
        json!({"format": 1, "game": "wicked", "characters": ["elphaba", "glinda"], "chance": vec!["x"; 680_000]});
    shell.write("long.jsonl", header.to_string());
    shell.refuses("replay long.jsonl", &["limit of 300000"]);
    shell.write("notes.toml", shell.run("edition export wicked") + &"# a.b = [c]\n".repeat(100_000));
    shell.run("edition check notes.toml");
}

#[cfg(unix)]
#[test]
fn a_save_that_fails_leaves_the_last_one_whole() {
    let shell = Shell::new();
    shell.write("game.jsonl", "the last good save");
    // A limit on the size of files stands in for a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" simulate wicked --games 9 --csv game.jsonl"#;
    let mut command = std::process::Command::new("sh");
    let output =
        command.args(["-c", script, env!("CARGO_BIN_EXE_storytable")]).current_dir(shell.folder()).output().unwrap();
    assert!(!output.status.success());
    assert_eq!(
        (shell.read("game.jsonl").as_str(), shell.folder().read_dir().unwrap().count()),
        ("the last good save", 1)
    );
}
