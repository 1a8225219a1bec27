//! `storytable compare`, and how far its findings can be trusted.

use crate::lab::{found, plan, rows};
use crate::shell::{Shell, command, finish, says};
use serde_json::{Value, json};
use storytable::Bot;
use storytable::internal::{Comparison, Progress};

#[test]
fn an_edition_against_itself_on_other_seeds_seldom_gives_a_finding() {
    const RUNS: u64 = 100;
    let (mut alarms, mut unguarded) = (0, 0);
    for run in 0..RUNS {
        let [a, b] = [2 * run, 2 * run + 1].map(|seed| plan("wicked", &[Bot::Random; 2], seed));
        let differences = Comparison::new(&a, &b).unwrap().run(60, &Progress::default());
        let mut tested = differences.rows.iter().filter(|row| row.p.is_some());
        alarms += u64::from(tested.clone().any(|row| row.real));
        unguarded += u64::from(tested.any(|row| row.change.low > Some(0.0) || row.change.high < Some(0.0)));
    }
    assert!(alarms <= RUNS / 20, "{alarms} false alarms");
    // The allowance is what does it: most runs have some interval that misses zero.
    assert!(unguarded > RUNS / 2, "{unguarded}");
}

#[test]
fn on_the_same_seed_an_edition_is_exactly_itself() {
    let shell = Shell::new();
    shell.write("same.toml", shell.run("edition export wicked"));
    let results = shell.json("compare wicked same.toml same.toml --games 40");
    assert!(results["rows"].as_array().unwrap().iter().all(|row| row["mean"] == 0.0 && row["a"] == row["b"]));
    assert_eq!(rows(&results, "game", "turns")[0]["se"], 0.0);
    assert_eq!((&results["changes"], found(&results, "difference")), (&json!([]), String::new()));
    says(&found(&results, "noise"), &["Nothing differs by more than noise"]);
}

#[test]
fn a_planted_advantage_is_found() {
    let shell = Shell::new();
    let standard = shell.run("edition export golden-ticket");
    shell.write("rich.toml", standard.replace("mike = 5", "mike = 20"));
    let printed = shell.run("compare golden-ticket rich.toml --games 150");
    says(&printed, &["Mike: allowance $5 → $20", "The lead in bars of Mike rises", "Verdict", "real"]);
}

#[test]
fn each_side_is_what_simulate_gives_for_its_options() {
    let shell = Shell::new();
    let flags = "--games 60 --seed 4 --players 2,3 --option city=last-resort --detail";
    let compare = |threads| {
        let sides = "--option wizard_start=2 --option-b wizard_start=8";
        shell.json(&format!("compare wicked {flags} {sides} --threads {threads}"))
    };
    let results = compare(1);
    for (side, start) in [("a", 2), ("b", 8)] {
        let alone = shell.json(&format!("simulate wicked {flags} --option wizard_start={start}"));
        assert_eq!(results[side]["rows"], alone["rows"]);
    }
    assert_eq!(results["changes"], json!(["wizard_start: 2 → 8"]));
    says(&found(&results, "difference"), &["The win rate falls from"]);
    assert_eq!(results["rows"], compare(3)["rows"]);
}

#[test]
fn an_option_that_is_not_set_is_told_by_its_value() {
    let shell = Shell::new();
    for (flags, changes) in [
        ("wicked --option-b wizard_start=3", json!(["wizard_start: 1 → 3"])),
        ("wicked --option-b wizard_start=1 --option-b city=any-time --option-b head_start=0", json!([])),
        ("wicked --option-a city=last-resort", json!(["city: last-resort → any-time"])),
        ("golden-ticket --option-b head_start.mike=2", json!(["head_start.mike: 0 → 2"])),
        ("golden-ticket --option-b side_b=9,5 --option-b tickets=2", json!(["side_b: none → 5,9", "tickets: 1 → 2"])),
        ("golden-ticket --players all --option-b tickets=2", json!(["tickets: usual → 2"])),
    ] {
        assert_eq!(shell.json(&format!("compare {flags} --games 1"))["changes"], changes, "{flags}");
    }
}

#[test]
fn sides_whose_editions_have_one_name_are_told_apart() {
    let shell = Shell::new();
    shell.write("mine.toml", shell.run("edition export golden-ticket").replace("mike = 5", "mike = 6"));
    shell.run("compare golden-ticket mine.toml --games 1 --report page.html");
    says(&shell.read("page.html"), &["Before: Standard", "After: Standard"]);
}

#[test]
fn an_even_chance_on_both_sides_is_no_difference() {
    let results = Shell::new().json("compare golden-ticket --option-b side_b=1,2,3,4,5,6,7,8,9 --games 2000");
    let chance = rows(&results, "game", "ticket_chance")[0];
    assert_eq!((&chance["mean"], &chance["real"]), (&json!(0.0), &json!(false)));
}

#[test]
fn shared_luck_makes_a_small_change_easier_to_see() {
    let shell = Shell::new();
    let error = |flags: &str| {
        let results: Value =
            shell.json(&format!("compare wicked --bots random,random --option-b wizard_start=2 --games 100 {flags}"));
        rows(&results, "game", "turns")[0]["se"].as_f64().unwrap()
    };
    assert!(error("") < error("--seed-b 1") * 0.8);
}

#[test]
fn what_one_side_lacks_is_named_and_not_compared() {
    let shell = Shell::new();
    let edition = shell.run("edition export wicked").replace("winged-monkeys", "flying-cats");
    shell.write("cats.toml", edition.replace("Winged Monkeys", "Flying Cats"));
    let results = shell.json("compare wicked cats.toml --games 30 --bots random,random");
    assert_eq!(
        results["changes"],
        json!(["Story card “Winged Monkeys” is removed", "Story card “Flying Cats” is added"])
    );
    says(&found(&results, "caution"), &["side A, and so not compared: “Winged Monkeys”", "“Flying Cats”"]);
    assert_eq!(rows(&results, "story", "magic").len(), 9);
}

#[test]
fn a_closed_pipe_does_not_cost_the_report() {
    let (shell, (reader, writer)) = (Shell::new(), std::io::pipe().unwrap());
    drop(reader);
    let words = "compare wicked --seed-b 1 --games 2 --report r.html";
    let output = finish(command(shell.folder(), words).stdout(writer), "");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    says(&shell.read("r.html"), &["too few games to tell"]);
}

#[test]
fn sides_with_unequal_bots_are_refused() {
    let [a, b] = [Bot::Casual, Bot::Random].map(|bot| plan("wicked", &[bot; 2], 0));
    says(&Comparison::new(&a, &b).err().unwrap().cause, &["same game, bots"]);
}

#[test]
fn bad_flags_are_refused_with_the_place_and_the_cause() {
    let shell = Shell::new();
    shell.write("town.toml", shell.run("edition export golden-ticket"));
    shell.write("oz.toml", shell.run("edition export wicked"));
    shell.write("kept.html", "an earlier report");
    for (flags, parts) in [
        ("", ["nothing to compare", "--option-b"]),
        ("oz.toml town.toml", ["town.toml: line 1", "is for `golden-ticket`"]),
        ("oz.toml missing.toml", ["missing.toml", "could not be read"]),
        ("oz.toml oz.toml --edition oz.toml", ["--edition", "cannot be used"]),
        ("--option-b wizard_start=13", ["wizard_start", "on side B"]),
        ("--option-a wizard_start", ["--option-a", "KEY=VALUE"]),
        ("oz.toml --players 2,5", ["players", "not 5"]),
        ("oz.toml --players some", ["--players", "`all`"]),
        ("oz.toml --players 2 --bots casual,casual,casual", ["bots", "not 3"]),
        ("oz.toml --viewer javascript:x", ["--viewer", "http://"]),
        ("oz.toml --report r --csv r", ["--csv", "same file"]),
        ("oz.toml --games 1000000000 --report kept.html --csv no/r.csv", ["no/r.csv", "could not be written"]),
    ] {
        shell.refuses(&format!("compare wicked {flags}"), &parts);
    }
    assert_eq!(shell.read("kept.html"), "an earlier report");
}
