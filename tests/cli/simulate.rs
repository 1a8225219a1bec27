//! `storytable simulate`.

use crate::shell::{GAMES, Shell, says};
use serde_json::{Value, json};
use std::collections::HashSet;

/// The results, less the timings.
fn figures(shell: &Shell, words: &str) -> Value {
    let mut results = shell.json(words);
    assert!(results["seconds"].take().is_f64());
    for bot in results["bots"].as_array_mut().unwrap() {
        assert!(bot["ms_per_choice"].take().is_f64());
    }
    results
}

fn header(record: &str) -> Value {
    serde_json::from_str(record.lines().next().unwrap()).unwrap()
}

#[test]
fn a_seed_gives_the_same_results_on_any_number_of_threads() {
    let shell = Shell::new();
    for game in GAMES {
        let run = |flags| {
            figures(&shell, &format!("simulate {game} --bots casual,random,casual --games 100 --detail {flags}"))
        };
        let alone = run("--seed 5 --threads 1");
        assert_eq!(alone, run("--seed 5 --threads 2"));
        assert_eq!(alone, run("--seed 5 --threads 7"));
        assert_ne!(alone["moves"], run("--seed 6 --threads 1")["moves"]);
    }
}

#[test]
fn the_records_replay_and_add_up_to_the_results() {
    let shell = Shell::new();
    for game in GAMES {
        let results = shell.json(&format!("simulate {game} --bots casual,random,random --games 9 --records a/b"));
        let (mut moves, mut wins, mut share, mut casts) = (0, 0.0, 0.0, HashSet::new());
        for number in 0..9 {
            let file = format!("a/b/{game}-{}.jsonl", number + 1);
            let (record, trace) = (shell.read(&file), shell.run(&format!("replay {file} --trace")));
            let end: Value = serde_json::from_str(trace.lines().last().unwrap()).unwrap();
            // The first bot moves on a seat with each game.
            let seat = number % 3;
            says(header(&record)["names"][seat].as_str().unwrap(), &["(casual)"]);
            casts.insert(header(&record)["characters"].to_string());
            moves += record.lines().count() - 1;
            wins += f64::from(end["winners"].as_array().unwrap().contains(&json!(seat))) / 9.0;
            share += end["state"]["players"][seat]["bars"].as_f64().unwrap_or(0.0) / 43.0 / 9.0;
        }
        let casual = &results["bots"][0];
        assert_eq!([&results["games"], &results["unfinished"], &results["moves"]], [9, 0, moves]);
        assert!((casual["win_rate"].as_f64().unwrap() - wins).abs() < 1e-9);
        assert!((casual["bar_share"].as_f64().unwrap_or(0.0) - share).abs() < 1e-9);
        assert_eq!(casual.get("bar_share").is_some(), game == "golden-ticket");
        assert!(casts.len() > 3);
    }
}

#[test]
fn characters_options_and_the_edition_reach_the_games() {
    let shell = Shell::new();
    shell.write("mine.toml", shell.run("edition export golden-ticket").replace("Standard", "Mine"));
    for (text, side_b) in [("5,9", json!([5, 9])), ("5", json!([5])), ("", json!([])), ("[5]", json!([5]))] {
        shell.run(&format!(
            "simulate golden-ticket --games 1 --records . --characters mike,violet,veruca --edition mine.toml \
             --option side_b={text} --option tickets=3 --option wonka_moves=every-turn"
        ));
        let header = header(&shell.read("golden-ticket-1.jsonl"));
        assert_eq!(header["options"], json!({"side_b": side_b, "tickets": 3, "wonka_moves": "every-turn"}));
        assert_eq!(header["characters"], json!(["mike", "violet", "veruca"]));
        assert_eq!(header["edition"]["name"], "Mine");
    }
}

#[test]
fn a_game_that_cannot_end_is_stopped_at_the_cap() {
    let shell = Shell::new();
    // Every Wizard card undoes his move and takes all the magic, long before there is enough.
    shell.write(
        "endless.toml",
        r#"game = "wicked"
        wilds = 0
        magic_supply = 99
        track_end = 30
        characters = [{ id = "a", name = "A" }, { id = "b", name = "B" }]
        story = [{ id = "s", name = "S", count = 60, rewards = [{ cards = 1, magic = 1 }] }]
        wizard = [{ id = "w", name = "W", count = 1, effects = ["wizard-back 9", "lose-magic 99"] }]
        chapters = [{ players = [2, 3, 4], cost = 99 }]"#,
    );
    let words = "simulate wicked --edition endless.toml --bots random,random --games 1";
    let results = shell.json(&format!("{words} --records ."));
    assert_eq!([&results["unfinished"], &results["moves"]], [1, 20_000]);
    assert_eq!(results["bots"][0]["win_rate"], 0.0);
    says(&shell.run("replay wicked-1.jsonl"), &["The record stops here."]);
    says(&shell.run(words), &["Stopped unfinished"]);
    shell.refuses("simulate wicked --edition endless.toml --bots random,random,random", &["only 2 players"]);
}

#[test]
fn the_table_has_a_row_for_each_bot() {
    let table = Shell::new().run("simulate golden-ticket --bots casual,random --games 20");
    says(&table, &["20 games, seed 0", "Wins", "Bar share", "casual", "random", "95% interval"]);
}

#[test]
fn bad_flags_are_refused_with_the_place_and_the_cause() {
    let shell = Shell::new();
    shell.write("file", "");
    shell.write("wicked.toml", shell.run("edition export wicked"));
    std::fs::create_dir_all(shell.folder().join("taken/golden-ticket-1.jsonl")).unwrap();
    for (flags, parts) in [
        ("--games 0", ["--games", "1..="]),
        ("--games -3", ["--games", "1..="]),
        ("--games 99999999999999", ["--games", "1..="]),
        ("--threads 0", ["--threads", "1..=512"]),
        ("--threads 1000000", ["--threads", "1..=512"]),
        ("--seed x", ["--seed", "invalid"]),
        ("--bots casual", ["bots", "2 to 5 players"]),
        ("--bots random,random,random,random,random,random", ["bots", "not 6"]),
        ("--bots casual,clever", ["--bots", "no bot `clever`"]),
        ("--bots casual,casual --characters mike", ["characters", "each of the 2 bots"]),
        ("--characters mike,mike", ["characters[1]", "taken"]),
        ("--characters mike,violett", ["characters[1]", "did you mean `violet`?"]),
        ("--option side_b", ["--option", "KEY=VALUE"]),
        ("--option side_b=9", ["side_b", "must contain 5"]),
        ("--option side_b=5,x", ["side_b[1]", "whole number"]),
        ("--option side-b=5", ["side-b", "did you mean `side_b`?"]),
        ("--option tickets=6", ["tickets", "from 1 to 5"]),
        ("--option tickets=1 --option tickets=2", ["tickets", "twice"]),
        ("--edition wicked.toml", ["wicked.toml: line 1", "is for `wicked`"]),
        ("--records file/games", ["file/games", "--records"]),
        ("--records taken --games 1", ["golden-ticket-1.jsonl", "could not be written"]),
    ] {
        shell.refuses(&format!("simulate golden-ticket {flags}"), &parts);
    }
}
