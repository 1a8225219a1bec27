//! Changing the places, sweeping a value, and tuning for an aim.

use crate::shell::{Shell, says};
use serde_json::{Value, json};

const EVEN: &str = include_str!("../../editions/golden-ticket-even.toml");

fn with_places(shell: &Shell, top: &str, places: &str) {
    shell.write("mine.toml", format!("{top}\n{}\n[places]\n{places}", shell.run("edition export golden-ticket")));
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Between the best character and the worst.
fn gap(results: &Value) -> f64 {
    let rows = results["rows"].as_array().unwrap().iter();
    let leads = Vec::from_iter(
        rows.filter(|row| row["group"] == "character" && row["measure"] == "bar_lead").map(|row| number(&row["mean"])),
    );
    leads.iter().copied().fold(f64::MIN, f64::max) - leads.iter().copied().fold(f64::MAX, f64::min)
}

#[test]
fn the_rules_page_and_a_comparison_follow_an_editions_places() {
    let shell = Shell::new();
    with_places(&shell, "wonka_gift = 3", "market.b.price = 4\nauction-house = { a = { bars = 2 } }");
    let rules = shell.run("rules golden-ticket --edition mine.toml");
    says(&rules, &["hands you 3 bars", "4 each", "for 2 bars each"]);
    let changes = shell.json("compare golden-ticket mine.toml --games 1")["changes"].take();
    assert_eq!(
        changes,
        json!(["Market, Side B: price 2 → 4", "Auction House, Side A: bars 1 → 2", "Wonka’s gift: bars 1 → 3"])
    );
}

#[test]
fn a_slip_in_the_places_is_refused_on_its_line() {
    let shell = Shell::new();
    for (places, cause) in [
        ("markit.a.price = 4", "did you mean `market`?"),
        ("market.c.price = 4", "choose from a, b"),
        ("market.b.bars = 4", "choose from price"),
        ("market.b.price = 0", "from 1 to 99"),
        ("classroom.a.money = 4", "see `allowance`"),
    ] {
        with_places(&shell, "", places);
        shell.refuses("edition check mine.toml", &[places, cause]);
    }
    with_places(&shell, "wonka_gift = 0", "");
    shell.refuses("edition check mine.toml", &["line 1", "from 1 to 10"]);
}

#[test]
fn strong_beats_casual_where_the_prices_are_new_to_it() {
    let shell = Shell::new();
    with_places(
        &shell,
        "wonka_gift = 3",
        "market.a = { price = 7, bars = 1 }\nnewsstand.a.price = 6\ntv-shop.a.bars = 5",
    );
    let strong =
        shell.json("simulate golden-ticket --edition mine.toml --bots strong,casual --games 100")["bots"][0].take();
    assert!(number(&strong["bar_share"]) - 2.0 * number(&strong["bar_share_se"]) > 0.5, "{strong}");
}

#[test]
fn each_value_of_a_sweep_has_the_games_of_its_own_run() {
    let shell = Shell::new();
    let swept = shell.json("simulate wicked --vary wizard_start=1,4..5 --games 60 --csv rows.csv --report page.html");
    for (run, value) in swept["runs"].as_array().unwrap().iter().zip([1, 4, 5]) {
        let alone = shell.json(&format!("simulate wicked --option wizard_start={value} --games 60 --detail"));
        assert_eq!((&run["value"], &run["rows"]), (&json!(value), &alone["rows"]));
    }
    let (csv, rows) = (
        shell.read("rows.csv"),
        swept["runs"].as_array().unwrap().iter().map(|run| run["rows"].as_array().unwrap().len()),
    );
    assert!(csv.starts_with("wizard_start,players,group") && csv.lines().last().unwrap().starts_with("5,2,"));
    assert_eq!(csv.lines().count(), 1 + rows.sum::<usize>());
    assert_eq!(shell.read("page.html").matches("<svg").count(), 1);
}

#[test]
fn any_number_of_an_edition_can_be_swept() {
    let shell = Shell::new();
    says(
        &shell.run("simulate golden-ticket --vary allowance.mike=0,20 --games 40"),
        &["allowance.mike", "Mike", "Gap"],
    );
    for sweep in [
        "golden-ticket --vary places.market.a.price=3,9",
        "golden-ticket --vary wonka_gift=1,5",
        "golden-ticket --vary side_b=5,2+5",
        "golden-ticket --vary wonka_moves=after-gift,every-turn",
        "wicked --vary story.lion-cub.count=1,9",
        "wicked --vary chapters[0].cost=1,9",
    ] {
        let runs = shell.json(&format!("simulate {sweep} --games 10"))["runs"].take();
        assert_ne!(runs[0]["rows"], runs[1]["rows"], "{sweep}");
    }
}

#[test]
fn bad_values_are_refused_before_any_game() {
    let shell = Shell::new();
    for (flags, cause) in [
        ("--vary allowance.mike", "KEY=1,3,5"),
        ("--vary allowance.mik=1", "did you mean `allowance.mike`?"),
        ("--vary tikets=1", "did you mean `tickets`?"),
        ("--vary allowance.mike=19..21", "from 0 to 20"),
        ("--vary allowance.mike=8..1", "lowest first"),
        ("--vary allowance.mike=0..9999999999", "at most 100"),
        ("--vary allowance.mike=1,2,1", "twice"),
    ] {
        shell.refuses(&format!("simulate golden-ticket {flags}"), &[cause]);
        shell.refuses(&format!("tune golden-ticket --aim even {flags}"), &[cause]);
    }
    shell.refuses("tune wicked --vary wilds=1 --aim win_rate=50", &["--aim", "from 0 to 1"]);
    shell.refuses("tune wicked --vary wilds=1 --aim fair", &["--aim", "`even`"]);
    shell.refuses(
        "tune wicked --vary wilds=1..99 --vary track_end=1..99 --vary head_start=1..99 --aim even",
        &["limit"],
    );
}

#[test]
fn a_tuned_edition_is_as_even_as_was_reported() {
    let shell = Shell::new();
    let vary = "--vary allowance.veruca=2..9 --vary allowance.charlie=2..9 --vary allowance.mike=2..9";
    let tuned = shell.json(&format!("tune golden-ticket --players 4 {vary} --aim even --games 1000 --out even.toml"));
    let (before, after) = (number(&tuned["before"]["mean"]), number(&tuned["after"]["mean"]));
    assert!(before > 1.8 && after < before / 2.0, "{tuned}");
    says(&shell.read("even.toml"), &[&format!("veruca = {}", tuned["values"]["allowance.veruca"])]);
    let again = gap(&shell.json("simulate golden-ticket --players 4 --edition even.toml --games 4000 --seed 9"));
    assert!((again - after).abs() < 3.0 * number(&tuned["after"]["se"]), "{again} {tuned}");
}

#[test]
fn a_win_rate_is_met_or_is_said_to_be_out_of_reach() {
    let shell = Shell::new();
    let tuned = shell.json("tune wicked --players 4 --vary wizard_start=1..8 --aim win_rate=0.5 --games 500");
    assert_eq!((&tuned["values"], &tuned["reached"]), (&json!({"wizard_start": 4}), &json!(true)));
    let said = shell.run("tune wicked --players 4 --vary wizard_start=1..2 --aim win_rate=0.1 --games 500");
    says(&said, &["wizard_start=2", "out of reach"]);
}

#[test]
fn of_values_that_cannot_be_told_apart_the_smallest_change_is_chosen() {
    // Side B is not in play, so its price changes nothing.
    let tune = "tune golden-ticket --vary places.newsstand.b.price=10..20 --aim win_rate=0.5 --games 300";
    let price = number(&Shell::new().json(tune)["values"]["places.newsstand.b.price"]);
    assert_eq!(price, 15.0);
}

#[test]
fn the_evenly_matched_edition_is_so_and_differs_only_in_its_allowances() {
    let shell = Shell::new();
    shell.write("even.toml", EVEN);
    let found = shell.json("compare golden-ticket even.toml --players 4 --games 3000");
    assert!(found["changes"].as_array().unwrap().iter().all(|change| change.as_str().unwrap().contains("allowance")));
    assert!(gap(&found["a"]) > 1.8 && gap(&found["b"]) < 0.7, "{}", gap(&found["b"]));
}

#[test]
fn a_short_run_says_what_it_could_have_seen() {
    let shell = Shell::new();
    let said = |command| shell.json(command)["findings"].to_string();
    says(&said("simulate golden-ticket --games 40"), &["too few games to tell", "could have shown is"]);
    says(&said("compare wicked --seed-b 1 --games 40"), &["too few games to tell", "in the win rate is"]);
}
