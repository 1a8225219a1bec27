//! Changing the places, sweeping a value, and tuning for an aim.

use crate::lab::{found, plan};
use crate::shell::{Shell, says};
use serde_json::{Value, json};
use storytable::Bot;
use storytable::internal::{Aim, Knob, Progress, Sweep, Tuning};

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
fn a_stopped_sweep_waits_for_no_more_values_and_gives_each_the_same_games() {
    let plan = plan("wicked", &[Bot::Random; 2], 0);
    let sweep = Sweep::new(&plan, Knob::new(&plan, "wilds", (0..=40).map(Value::from).collect()).unwrap()).unwrap();
    let at_once = sweep.run(1000, &Progress::watched(|_| false));
    assert_eq!(at_once.games, 0);
    says(&at_once.page(), &["0 for each value"]);
    let later = sweep.run(100_000, &Progress::watched(|played| played < 10_000));
    assert!(later.games > 0 && later.runs.iter().all(|run| run.results.games == later.games));
}

#[test]
fn a_head_start_is_swept_from_none() {
    let shell = Shell::new();
    for (game, key) in [("golden-ticket", "head_start.charlie"), ("wicked", "head_start")] {
        let swept = shell.json(&format!("simulate {game} --vary {key}=0..3 --games 20"));
        assert_eq!(swept["runs"][0]["rows"], shell.json(&format!("simulate {game} --games 20 --detail"))["rows"]);
    }
}

#[test]
fn a_change_to_what_is_not_in_play_is_warned_of() {
    let shell = Shell::new();
    with_places(&shell, "", "market.b.price = 4");
    for command in ["simulate golden-ticket --vary places.market.b.price=2..4", "compare golden-ticket mine.toml"] {
        let cautions = |flags: &str| found(&shell.json(&format!("{command} --games 20 {flags}")), "caution");
        says(&cautions(""), &["made no difference to any game", "`side_b`"]);
        assert!(!cautions("--option side_b=2,5").contains("no difference"));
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
fn what_you_have_is_kept_unless_something_is_nearer() {
    let shell = Shell::new();
    for (flags, start, verdict) in [
        ("--option wizard_start=4 --vary wizard_start=7..8 --aim win_rate=0.5", 4, "aim is met"),
        ("--vary wizard_start=1..3 --aim win_rate=1", 1, "out of reach"),
        ("--vary wizard_start=5..6 --aim win_rate=1", 1, "out of reach"),
    ] {
        let tuned = shell.json(&format!("tune wicked --players 4 --games 500 {flags} --report page.html"));
        assert_eq!((&tuned["values"], &tuned["changes"]), (&json!({"wizard_start": start}), &json!([])), "{flags}");
        assert_eq!(tuned["before"], tuned["after"]);
        says(tuned["verdict"].as_str().unwrap(), &[verdict]);
        says(&shell.read("page.html"), &["Lab report", "The win rate is"]);
    }
    let said = shell.run("tune golden-ticket --players all --vary tickets=5 --aim even --games 100");
    says(&said, &["Keep what you have", "tickets=usual"]);
}

#[test]
fn a_change_is_advised_only_if_it_was_measured_to_be_nearer() {
    let shell = Shell::new();
    for seed in 0..8 {
        // Violet is neither the best nor the worst.
        let flags = format!("--players 4 --vary allowance.violet=4..6 --aim even --games 40 --seed {seed}");
        let tuned = shell.json(&format!("tune golden-ticket {flags}"));
        let gain = number(&tuned["before"]["mean"]) - number(&tuned["after"]["mean"]);
        assert!(if tuned["changes"] == json!([]) { gain == 0.0 } else { gain > 0.1 }, "{tuned}");
    }
}

#[test]
fn a_tuned_number_is_marked_as_a_stand_in() {
    let shell = Shell::new();
    let tune = |flags: &str| shell.json(&format!("tune {flags} --games 300"))["edition"].take();
    let town = tune("golden-ticket --players 4 --vary allowance.veruca=4 --vary allowance.mike=5 --aim even");
    assert_eq!(town["stand_in"], json!(["deck", "allowance.veruca"]));
    let oz = tune("wicked --vary chapters[0].cost=20 --vary track_end=8 --aim win_rate=0");
    assert_eq!(oz["stand_in"], json!(["wilds", "track_end"]));
    let oz = tune("wicked --vary chapters[0].cost=20 --aim win_rate=0");
    assert_eq!(oz["chapters"][0]["stand_in"], json!(["players", "cost"]));
}

/// Any two of these counts fit in a deck, and no three.
fn crowded_tuning() -> Tuning {
    let plan = plan("wicked", &[Bot::Casual; 2], 0);
    let knobs = ["glinda-fied", "shiz-university", "perfect-couple", "magic-lessons", "ballroom-night"]
        .map(|id| Knob::new(&plan, &format!("story.{id}.count"), (51..=60).map(Value::from).collect()).unwrap());
    Tuning::new(&plan, knobs.into(), Aim::WinRate(1.0)).unwrap()
}

#[test]
fn values_that_are_too_many_together_give_an_answer_that_fits() {
    let tuned = crowded_tuning().run(100, &Progress::default(), || true).unwrap();
    assert_eq!(tuned.searched, 1000);
    assert!(tuned.values.values().filter(|count| number(count) > 50.0).count() <= 2, "{:?}", tuned.values);
}

#[test]
fn a_search_among_refused_values_stops_when_it_is_told() {
    let tuning = crowded_tuning();
    let progress = Progress::watched(|_| false);
    assert!(tuning.run(1000, &progress, || true).unwrap().searched < 100);
    let tuned = tuning.run(1000, &progress, || false).unwrap();
    assert!(tuned.changes.is_empty() && tuned.after.games == 0);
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
    says(&shell.run("edition check even.toml"), &["allowances"]);
    assert!(gap(&found["a"]) > 1.8 && gap(&found["b"]) < 0.7, "{}", gap(&found["b"]));
}

#[test]
fn a_short_run_says_what_it_could_have_seen() {
    let shell = Shell::new();
    let said = |command| shell.json(command)["findings"].to_string();
    says(&said("simulate golden-ticket --games 40"), &["too few games to tell", "could have shown is"]);
    says(&said("compare wicked --seed-b 1 --games 40"), &["too few games to tell", "in the win rate is"]);
}
