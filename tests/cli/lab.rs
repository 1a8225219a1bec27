//! The lab's figures, findings and files, through `simulate` and through the library.

use crate::shell::{GAMES, Shell, says};
use serde_json::{Value, json};
use storytable::internal::{Progress, Tally};
use storytable::{Bot, GoldenTicket, Plan, Setup, Simulation, Verdict};

pub fn plan(game: &str, bots: &[Bot], seed: u64) -> Plan {
    let mut plan = Plan::new(Setup::default(), bots);
    (plan.setup.game, plan.seed) = (game.into(), seed);
    plan
}

/// The rows of a group and a measure.
pub fn rows<'a>(results: &'a Value, group: &str, measure: &str) -> Vec<&'a Value> {
    results["rows"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|row| row["group"] == group && row["measure"] == measure)
        .collect()
}

/// The text of the findings of one kind.
pub fn found(results: &Value, kind: &str) -> String {
    let findings = results["findings"].as_array().unwrap().iter().filter(|finding| finding["kind"] == kind);
    findings.map(|finding| format!("{}\n", finding["text"].as_str().unwrap())).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The sum over all games of these rows.
fn total<'a>(rows: impl IntoIterator<Item = &'a Value>) -> f64 {
    rows.into_iter().map(|row| number(&row["mean"]) * number(&row["games"])).sum()
}

#[track_caller]
fn near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

/// A recorded game: its header, its moves, and its trace.
struct Recorded {
    header: Value,
    moves: Vec<String>,
    trace: Vec<Value>,
}

impl Recorded {
    fn all(shell: &Shell, game: &str, games: usize) -> Vec<Recorded> {
        let lines = |text: String| text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>();
        let read = |number| {
            let file = format!("{game}-{number}.jsonl");
            let (record, trace) = (lines(shell.read(&file)), lines(shell.run(&format!("replay {file} --trace"))));
            let moves = record[1..].iter().map(|line| line["move"].as_str().unwrap().into()).collect();
            Recorded { header: record[0].clone(), moves, trace }
        };
        (1..=games).map(read).collect()
    }

    fn end(&self) -> &Value {
        &self.trace.last().unwrap()["state"]
    }

    /// Each move, with the state before it and after it.
    fn steps(&self) -> impl Iterator<Item = (&str, &Value, &Value)> {
        self.moves.iter().zip(self.trace.windows(2)).map(|(mv, pair)| (&**mv, &pair[0]["state"], &pair[1]["state"]))
    }
}

#[test]
fn golden_tickets_figures_are_those_of_its_records() {
    let shell = Shell::new();
    let results = shell.json("simulate golden-ticket --bots casual,random,casual --games 6 --detail --records .");
    let games = Recorded::all(&shell, "golden-ticket", 6);

    // A character is measured over its own games alone.
    let measures = ["bar_share", "bar_lead", "ticket_chance"].map(|measure| rows(&results, "character", measure));
    assert_eq!(measures[0].iter().map(|row| number(&row["games"])).sum::<f64>(), 18.0);
    for (index, row) in measures[0].iter().enumerate() {
        let held = |game: &Recorded| {
            let seat = game.header["characters"].as_array().unwrap().iter().position(|id| *id == row["id"])?;
            Some(number(&game.end()["players"][seat]["bars"]))
        };
        let bars: Vec<f64> = games.iter().filter_map(held).collect();
        let mean = |of: fn(f64) -> f64| bars.iter().map(|&bars| of(bars)).sum::<f64>() / bars.len() as f64;
        assert_eq!(row["games"], bars.len());
        near(number(&row["mean"]), mean(|bars| bars / 43.0));
        near(number(&measures[1][index]["mean"]), mean(|bars| bars - (43.0 - bars) / 2.0));
        near(number(&measures[2][index]["mean"]), mean(|bars| 1.0 - (43.0 - bars) / 43.0 * (42.0 - bars) / 42.0));
    }
    let last = games.iter().map(|game| number(&game.end()["players"][2]["bars"]) / 43.0).sum();
    near(total([rows(&results, "seat", "bar_share")[2]]), last);
    // A bot with two seats still has six games, not twelve.
    let bots = rows(&results, "bot", "bar_share");
    assert_eq!([&bots[0]["id"], &bots[0]["games"]], [&json!("casual"), &json!(6)]);
    near(2.0 * total([bots[0]]) + total([bots[1]]), 6.0);

    let sources = rows(&results, "source", "bars");
    near(total(sources.clone()) - total(rows(&results, "game", "bars_returned")), 6.0 * 43.0);
    let steps = || games.iter().flat_map(Recorded::steps);
    let at_market = |(mv, before, _): &(&str, &Value, &Value)| {
        *mv == "use" && before["players"][number(&before["turn"]) as usize]["space"] == 2
    };
    let visits = steps().filter(at_market).map(|(_, before, _)| number(&before["pile"]).min(2.0)).collect::<Vec<_>>();
    assert!(!visits.is_empty());
    near(total(rows(&results, "space", "used").into_iter().filter(|row| row["id"] == "2")), visits.len() as f64);
    near(total(sources.into_iter().filter(|row| row["name"] == "Market")), visits.iter().sum());
    let teacups = rows(&results, "card", "played").into_iter().filter(|row| row["id"] == "honey-teacup");
    near(total(teacups), steps().filter(|step| step.0 == "play honey-teacup").count() as f64);
}

#[test]
fn wickeds_figures_are_those_of_its_records() {
    let shell = Shell::new();
    let results = shell.json("simulate wicked --games 9 --option wizard_start=4 --detail --records .");
    let games = Recorded::all(&shell, "wicked", 9);
    let steps = || games.iter().flat_map(Recorded::steps);

    let lost: Vec<_> = games.iter().filter(|game| game.end()["track"] == 13).collect();
    assert!((1..9).contains(&lost.len()));
    near(total(rows(&results, "game", "win_rate")), (9 - lost.len()) as f64);
    let chapters = rows(&results, "game", "chapters_when_lost");
    assert_eq!(chapters[0]["games"], lost.len());
    near(total(chapters), lost.iter().map(|game| number(&game.end()["chapter"])).sum());

    let causes = rows(&results, "wizard", "spaces");
    let cause = |id: &str| total(causes.iter().copied().filter(|row| row["id"] == id));
    let travelled = games.iter().map(|game| number(&game.end()["track"]) - 4.0).sum();
    near(total(causes.clone()) - total(rows(&results, "game", "wizard_back")), travelled);
    let in_city = |state: &Value| state["city"].as_object().unwrap().values().map(number).sum::<f64>();
    near(cause("city"), steps().filter(|step| step.0.starts_with("city") && in_city(step.1) == 2.0).count() as f64);
    let trades = || steps().filter(|step| step.0.starts_with("trade"));
    let gained = |key: &str| trades().map(|(_, before, after)| number(&after[key]) - number(&before[key])).sum();
    near(cause("stamp"), gained("track"));
    near(total(rows(&results, "story", "magic")), gained("magic"));
    near(total(rows(&results, "seat", "magic")), gained("magic"));
    near(total(rows(&results, "story", "trades")), trades().count() as f64);

    let second =
        rows(&results, "bonus", "chosen").into_iter().filter(|row| row["id"].as_str().unwrap().contains(".1 "));
    near(total(second), steps().filter(|step| step.0 == "bonus 1").count() as f64);
}

#[test]
fn the_games_are_shared_among_the_numbers_of_players() {
    let shell = Shell::new();
    let results = shell.json("simulate golden-ticket --bots casual,random --players all --games 40");
    let sizes: Vec<Value> =
        rows(&results, "game", "moves").iter().map(|row| json!([row["players"], row["games"]])).collect();
    assert_eq!(json!(sizes), json!([[null, 40], [2, 10], [3, 10], [4, 10], [5, 10]]));
    let bots: Vec<Value> =
        results["bots"].as_array().unwrap().iter().map(|bot| json!([bot["name"], bot["games"]])).collect();
    assert_eq!(json!(bots), json!([["casual", 40], ["random", 40], ["random", 30], ["random", 20], ["random", 10]]));
    says(&found(&results, "difference"), &["playing as the casual bot is worth"]);
}

#[test]
fn detail_changes_no_game() {
    let shell = Shell::new();
    for game in GAMES {
        let [plain, detailed] = ["", "--detail"].map(|flag| shell.json(&format!("simulate {game} --games 10 {flag}")));
        let [plain, detailed] = [&plain, &detailed].map(|results| results["rows"].as_array().unwrap());
        assert!(plain.len() < detailed.len() && plain.iter().all(|row| detailed.contains(row)));
    }
}

#[test]
fn tallies_sent_between_machines_merge_to_the_results_of_one() {
    for game in GAMES {
        let mut plan = plan(game, &[Bot::Casual, Bot::Random], 3);
        (plan.players, plan.detail) = (vec![2, 4], true);
        let elsewhere = |plan: &Plan, games| {
            let tally = Simulation::new(plan).unwrap().run(games, &Progress::default());
            serde_json::from_str::<Tally>(&serde_json::to_string(&tally).unwrap()).unwrap()
        };
        let simulation = Simulation::new(&plan).unwrap();
        let results = |tally: &Tally| {
            let mut results = simulation.results(tally).unwrap();
            results.bots.iter_mut().for_each(|bot| bot.ms_per_choice = 0.0);
            results
        };
        let mut merged = elsewhere(&plan, 19..30);
        merged.merge(&elsewhere(&plan, 0..7)).unwrap();
        merged.merge(&elsewhere(&plan, 7..19)).unwrap();
        assert_eq!(results(&merged), results(&simulation.run(0..30, &Progress::default())));

        let before = merged.clone();
        says(&merged.merge(&elsewhere(&plan, 29..31)).unwrap_err().cause, &["game 29", "twice"]);
        plan.seed = 4;
        says(&merged.merge(&elsewhere(&plan, 30..31)).unwrap_err().cause, &["other rules, bots or seed"]);
        assert!(simulation.results(&elsewhere(&plan, 0..1)).is_err());
        assert_eq!(merged, before);
    }
}

#[test]
fn a_run_stopped_before_its_first_game_still_reports() {
    let (mut plan, progress) = (plan("wicked", &[Bot::Casual; 2], 0), Progress::default());
    plan.detail = true;
    progress.stop();
    let simulation = Simulation::new(&plan).unwrap();
    let results = simulation.results(&simulation.run(0..10, &progress)).unwrap();
    assert_eq!(results.games, 0);
    says(&simulation.page(&results, "").unwrap(), &["0 games"]);
}

#[test]
fn a_game_that_the_lab_does_not_know_gets_wins_and_findings() {
    let simulation = Simulation::of::<GoldenTicket>(&plan("golden-ticket", &[Bot::Casual, Bot::Random], 0)).unwrap();
    let results = simulation.results(&simulation.run(0..60, &Progress::default())).unwrap();
    assert_eq!(results.findings[0].kind, Verdict::Difference);
    says(&results.findings[0].text, &["the casual bot is worth", "wins in 100"]);
}

#[test]
fn a_planted_advantage_is_found_among_the_characters() {
    let shell = Shell::new();
    shell.write("rich.toml", shell.run("edition export golden-ticket").replace("mike = 5", "mike = 20"));
    let results = shell.json("simulate golden-ticket --edition rich.toml --games 150");
    says(&found(&results, "difference"), &["The character matters", "being Mike is worth"]);

    // With the characters named, Mike's advantage cannot be told from his seat's, and is not claimed for either.
    let results = shell.json("simulate golden-ticket --edition rich.toml --games 50 --characters mike,violet");
    says(&found(&results, "difference"), &["The seat, with its character, matters"]);
}

#[test]
fn a_teams_seats_and_bots_are_never_set_against_one_another() {
    let results = Shell::new().json("simulate wicked --bots casual,random --games 60");
    let all = found(&results, "difference") + &found(&results, "noise");
    assert!(all.contains("The cast") && !all.contains("bot") && !all.contains("going first"), "{all}");
    says(results["findings"][0]["text"].as_str().unwrap(), &["The team wins"]);
    says(&found(&results, "caution"), &["printed game"]);
}

#[test]
fn the_examples_are_the_typical_and_the_extreme_games() {
    let shell = Shell::new();
    let results = shell.json("simulate wicked --games 9 --detail --records .");
    let turns = |game: &Recorded| {
        1 + game
            .steps()
            .filter(|(_, before, after)| before["turn"] != after["turn"] || before["first"] != after["first"])
            .count()
    };
    let turns: Vec<usize> = Recorded::all(&shell, "wicked", 9).iter().map(turns).collect();
    let mut sorted = turns.clone();
    sorted.sort_unstable();
    for (index, (title, rank)) in [("typical", 4), ("shortest", 0), ("longest", 8)].into_iter().enumerate() {
        let example = &results["examples"][index];
        says(&example.to_string(), &[title, &format!("{} turns", sorted[rank])]);
        assert_eq!(turns[number(&example["number"]) as usize], sorted[rank]);
    }
}

#[test]
fn an_editions_names_stay_text_in_the_page_the_spreadsheet_and_the_terminal() {
    let shell = Shell::new();
    let edition = shell.run("edition export wicked").replace("\"Standard\"", "\"<script>a</script>\"");
    shell.write("odd.toml", edition.replace("\"Shiz University\"", "'=1+1,\"<img src=x>'"));
    for words in ["simulate wicked --edition odd.toml", "compare wicked odd.toml"] {
        let printed = shell.run(&format!("{words} --games 8 --detail --report r.html --csv r.csv"));
        says(&printed, &["=1+1,\"<img src=x>"]);
        let page = shell.read("r.html");
        says(&page, &["&lt;script&gt;a", "&lt;img src=x&gt;", "<svg", "127.0.0.1:4747/replay#record=H4sI"]);
        assert_eq!(["<script", "<img", "url("].into_iter().find(|text| page.contains(text)), None);
        says(
            &shell.read("r.csv"),
            &["players,group,id,name,measure,", "shiz-university,\"'=1+1,\"\"<img src=x>\",magic"],
        );
    }
}

#[test]
fn the_spreadsheet_has_the_rows_of_the_json() {
    let shell = Shell::new();
    let results = shell.json("simulate golden-ticket --games 8 --players 2,3 --csv r.csv");
    let (rows, text) = (results["rows"].as_array().unwrap(), shell.read("r.csv"));
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(lines[0], ["players", "group", "id", "name", "measure", "games", "mean", "se", "low", "high"]);
    assert_eq!(lines.len(), rows.len() + 1);
    for (line, row) in lines[1..].iter().zip(rows) {
        assert_eq!(line[3], row["name"]);
        near(line[6].parse().unwrap(), number(&row["mean"]));
    }
}

#[test]
fn one_game_makes_a_report() {
    let shell = Shell::new();
    for game in GAMES {
        for words in [format!("simulate {game} --players all"), format!("compare {game} --seed-b 1")] {
            let printed =
                shell.run(&format!("{words} --games 1 --detail --report r.html --viewer https://example.org/"));
            says(&shell.read("r.html"), &["https://example.org/replay#record="]);
            // A packed record may spell anything.
            let words: String = shell.read("r.html").split('"').filter(|part| part.len() < 1000).collect();
            let all = printed + &words;
            assert_eq!(["NaN", "inf", "could not be drawn"].into_iter().find(|text| all.contains(text)), None);
        }
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_games_so_far() {
    let shell = Shell::new();
    let words = "simulate wicked --bots random,random --json --csv r.csv";
    let endless = format!("{words} --games 1000000000 --records .");
    let mut child = crate::shell::command(shell.folder(), &endless).spawn().unwrap();
    while !shell.folder().join("wicked-0000000003.jsonl").exists() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    let kill = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    let stopped: Value = serde_json::from_slice(&output.stdout).unwrap();
    says(&String::from_utf8_lossy(&output.stderr), &["Ctrl-C", &format!("first {} of", stopped["games"])]);
    assert_eq!(stopped["stopped"], true);
    assert_eq!(stopped["games"], std::fs::read_dir(shell.folder()).unwrap().count() - 1);

    let spreadsheet = shell.read("r.csv");
    let again: Value = serde_json::from_str(&shell.run(&format!("{words} --games {}", stopped["games"]))).unwrap();
    assert_eq!((&again["rows"], shell.read("r.csv")), (&stopped["rows"], spreadsheet));
}

#[test]
fn cards_that_only_people_can_play_are_skipped_counted_and_owned_up_to() {
    let shell = Shell::new();
    let edition = shell.run("edition export wicked");
    let edition = edition.replace(r#"effects = ["trim-sets"]"#, "effects = [\"by-hand\"]\ntext = \"Sing.\"");
    shell.write("hand.toml", edition);
    // With no flag that asks for detail.
    let results = shell.json("simulate wicked --edition hand.toml --bots random,random --games 9 --records .");
    let records: Vec<String> = (1..=9).map(|number| shell.read(&format!("wicked-{number}.jsonl"))).collect();
    assert_eq!(results["moves"], records.iter().map(|record| record.lines().count() - 1).sum::<usize>());
    let skips = records.iter().map(|record| record.lines().skip(1).filter(|line| line.contains("pop-quiz")).count());
    let (games, skips) = (skips.clone().filter(|&skips| skips > 0).count(), skips.sum::<usize>());
    says(&found(&results, "caution"), &[&format!("In {games} of 9 games"), &format!("“Pop Quiz” {skips} times")]);

    let differences = shell.json("compare wicked hand.toml --games 9");
    says(&found(&differences, "caution"), &["Side B: Bots cannot play by hand"]);
    assert!(!found(&shell.json("simulate wicked --games 9 --detail"), "caution").contains("by hand"));
}

#[test]
fn a_card_that_is_never_played_is_pointed_out_once_there_are_games_enough() {
    let shell = Shell::new();
    shell.write("few.toml", shell.run("edition export golden-ticket").replace("golden-egg = 2", "golden-egg = 0"));
    let facts = |games| {
        found(&shell.json(&format!("simulate golden-ticket --edition few.toml --detail --games {games}")), "fact")
    };
    says(&facts(160), &["Hardly ever played:", "“Golden Egg”"]);
    assert!(!facts(20).contains("Hardly"));
}
