//! The `casual` bot: its strength and its good sense.

use crate::shell::{Shell, board, oz, town};
use serde_json::{Value, json};
use storytable::internal::{InfoSet, Playable, TableRules, Voice};
use storytable::{Bot, Game, Random, Seat, Setup, Silent, Wicked};

fn choice(record: String) -> String {
    let hint: Value = serde_json::from_str(&Shell::new().feed("hint - --json --bot casual", record)).unwrap();
    hint["move"].as_str().unwrap().into()
}

#[test]
fn it_takes_about_0_85_of_the_bars_from_random() {
    let results = Shell::new().json("simulate golden-ticket --bots casual,random --games 1000 --seed 1");
    let share = results["bots"][0]["bar_share"].as_f64().unwrap();
    assert!((0.83..0.88).contains(&share), "{share}");
}

#[test]
fn it_wins_about_four_games_of_wicked_in_five() {
    for bots in ["casual,casual", "casual,casual,casual", "casual,casual,casual,casual"] {
        let results = Shell::new().json(&format!("simulate wicked --bots {bots} --games 1000 --seed 1"));
        let wins = results["bots"][0]["win_rate"].as_f64().unwrap();
        assert!((0.74..0.88).contains(&wins), "{bots}: {wins}");
    }
}

#[test]
fn it_finishes_games_on_side_b_and_on_odd_editions() {
    let shell = Shell::new();
    let standard = shell.run("edition export golden-ticket");
    let (_, rest) = standard.split_once("[allowance]").unwrap();
    for cards in [
        ["exploding-candy", "slugworth-sizzler"],
        ["golden-egg", "triple-cream-cup"],
        ["fickelgrubers-fudge", "extra-hard-rock-candy"],
        ["fudge-mallow", "honey-teacup"],
    ] {
        let deck = cards.map(|card| format!("{card} = 15\n")).concat();
        shell.write("odd.toml", format!("game = \"golden-ticket\"\n[deck]\n{deck}[allowance]{rest}"));
        for sides in ["", "1,2,3,4,5,6,7,8,9"] {
            for bots in ["casual,casual", "casual,casual,casual,casual,casual"] {
                let words = format!("simulate golden-ticket --edition odd.toml --option side_b={sides} --bots {bots}");
                assert_eq!(shell.json(&format!("{words} --games 30"))["unfinished"], 0, "{cards:?}: {words}");
            }
        }
    }
}

#[test]
fn it_blocks_and_joins() {
    let hands = || [0, 1].map(|_| json!({"exploding-candy": 1, "invisible-gumdrop": 1}));
    assert_eq!(choice(town(hands(), &["play exploding-candy", "target 1"])), "block");
    assert_eq!(choice(town(hands(), &["play invisible-gumdrop"])), "join");
}

#[test]
fn it_shares_spare_tickets() {
    let shell = Shell::new();
    shell.run("simulate golden-ticket --option tickets=2 --games 9 --records .");
    let records: String = (1..=9).map(|number| shell.read(&format!("golden-ticket-{number}.jsonl"))).collect();
    assert!(records.contains("share "));
    assert_eq!(shell.json("simulate golden-ticket --option tickets=2 --games 50")["bots"][0]["win_rate"], 1.0);
}

#[test]
fn it_trades_for_the_last_chapter_and_completes_it() {
    let sets = board([("shiz-university", 4), ("lion-cub", 3), ("ballroom-night", 1)]);
    let position = json!({"chapter": 4, "magic": 15, "track": 12, "players": [sets, {"sets": [null, null, null]}]});
    assert_eq!(choice(oz(position.clone(), &[])), "trade 0 0");
    assert_eq!(choice(oz(position, &["trade 0 0"])), "complete");
}

/// Calls `check` at every step of some random games.
fn at_every_step<G: Playable + TableRules>(setup: Setup, mut check: impl FnMut(&G, &G::State, Seat, &mut Random)) {
    let (rules, mut luck) = (setup.rules::<G>().unwrap(), Random::seeded(1));
    for _ in 0..40 {
        let mut state = rules.deal(&mut luck, &mut Silent);
        while let Some(seat) = rules.to_act(&state) {
            check(&rules, &state, seat, &mut luck);
            let legal = rules.legal_moves(&state);
            rules.apply(&mut state, legal[luck.below(legal.len())], &mut luck, &mut Silent);
        }
    }
}

#[test]
fn from_any_part_of_the_legal_moves_it_never_picks_a_needless_loss() {
    at_every_step::<Wicked>(Setup::new::<Wicked>(&["elphaba", "glinda", "fiyero"]), |rules, state, seat, luck| {
        let mut offered = rules.legal_moves(state);
        let kept = offered[luck.below(offered.len())];
        offered.retain(|mv| *mv == kept || luck.below(2) == 0);
        let voice = Voice { names: &[], you: None };
        let (chosen, reason) = Bot::Casual.advise(InfoSet::new(rules, state, seat), &offered, luck, voice);
        assert!(offered.contains(&chosen) && reason.to_string() != ".");
        let surely_loses = |mv| {
            (0..40).all(|seed| {
                let mut after = *state;
                rules.apply(&mut after, mv, &mut Random::seeded(seed), &mut Silent);
                rules.winners(&after).is_some_and(|winners| winners.is_empty())
            })
        };
        assert!(!surely_loses(chosen) || offered.into_iter().all(surely_loses), "{chosen:?} in {state:?}");
    });
}
