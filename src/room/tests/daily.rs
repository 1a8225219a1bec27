//! The daily deal.

use super::*;
use crate::bots::Playable;
use crate::engine::{Lot, Playthrough, Random, TableRules};
use crate::games::with_game;
use crate::table::NewTable;

/// Plays the first legal move each time, taking back every one that can be, and gives the record and the last snapshot.
fn play_out(game: &str, date: &str, hosts_luck: u64) -> (String, Value) {
    let mut host = Host::seeded(json!({"game": game, "daily": date}), hosts_luck);
    for _ in 0..40 {
        if host.pause().is_some() {
            host.play_due();
        } else if let Some(first) = host.seen_by(0)["legal"][0].as_str() {
            host.play(0, first).unwrap();
            if hosts_luck > 1 && host.undo(0).is_ok() {
                host.restart(Conditions::default(), hosts_luck + 1);
                host.play(0, first).unwrap();
            }
        }
    }
    (host.table().full_record().to_string(), host.seen_by(0))
}

#[test]
fn a_date_fixes_the_deal_the_luck_and_the_bots_through_undo_and_reload() {
    for game in ["golden-ticket", "wicked"] {
        let ((record, seen), (again, seen_again)) = (play_out(game, "2026-12-27", 1), play_out(game, "2026-12-27", 2));
        assert!(record == again && record.lines().count() > 30 && record != play_out(game, "2026-12-28", 1).0);
        assert!(
            seen["daily"] == seen_again["daily"] && seen["daily"]["par"].as_u64().unwrap() > 0,
            "{}",
            seen["daily"]
        );
        assert_eq!([0, 1, 2].map(|seat| seen["seats"][seat]["bot"].is_null()), [true, false, false]);
    }
}

fn thirty_dates() -> impl Iterator<Item = String> {
    (1..=30).map(|day| format!("2027-01-{day:02}"))
}

/// Plays a table from its opening to its end with the person's moves chosen at random, and gives the game.
fn play_at_random<G: TableRules>(host: &mut Host, seed: u64) -> Playthrough<G> {
    host.log.truncate(1);
    host.restart(Conditions::default(), seed);
    let mut whim = Random::seeded(seed);
    loop {
        if host.pause().is_some() {
            host.play_due();
            continue;
        }
        let seen = host.seen_by(0);
        let Some(legal) = seen["legal"].as_array().filter(|legal| !legal.is_empty()) else { break };
        host.play(0, legal[whim.below(legal.len())].as_str().unwrap()).unwrap();
    }
    let game = Playthrough::replay(&host.table().full_record()).unwrap();
    assert!(game.winners().is_some());
    game
}

/// What two ways of playing one date got from a source of luck, as far as both used it.
fn side_by_side<G: TableRules>(games: &[Playthrough<G>; 2], source: Lot) -> Vec<(u8, u8)> {
    let [one, other] = games.each_ref().map(|game| game.picks().iter().filter(|pick| pick.0 == source));
    one.zip(other).map(|(one, other)| (one.1, other.1)).collect()
}

/// `other` is the game's source beside its main deck.
fn different_play_meets_the_same_luck<G: Playable + TableRules>(other: Lot) {
    let mut compared = [Vec::new(), Vec::new()];
    for date in thirty_dates() {
        let mut host = Host::new(json!({"game": G::ID, "daily": date}));
        assert!(host.seen_by(0)["daily"]["par"].as_u64() > Some(0), "Strong loses {date}");
        let games = [1, 2].map(|seed| play_at_random::<G>(&mut host, seed));
        assert_ne!(games[0].record().to_string(), games[1].record().to_string());
        for (source, compared) in [Lot::Card(0), other].into_iter().zip(&mut compared) {
            let (one, other): (Vec<u8>, Vec<u8>) = side_by_side(&games, source).into_iter().unzip();
            assert_eq!(one, other, "{source:?} on {date}");
            compared.extend(one);
        }
    }
    let [cards, others] = compared;
    assert!(cards.len() > 1500 && others.len() > 150 && others.iter().any(|&outcome| outcome != others[0]));
}

#[test]
fn on_30_dates_different_play_meets_the_same_cards_and_dice() {
    with_game!("golden-ticket", G => different_play_meets_the_same_luck::<G>(Lot::Die)).unwrap();
}

#[test]
fn on_30_dates_different_play_meets_the_same_story_and_wizard_cards_and_strong_wins() {
    with_game!("wicked", G => different_play_meets_the_same_luck::<G>(Lot::Card(1))).unwrap();
}

#[test]
fn the_par_that_is_told_beforehand_is_the_tables_even_after_a_redeal() {
    let mut told = thirty_dates().map(|date| NewTable::daily("wicked".into(), date).unwrap().unwrap());
    let redealt = told.find(|daily| daily.redeals > 0).unwrap();
    let mut host = Host::new(json!({"game": "wicked", "daily": redealt.date}));
    host.restart(Conditions::default(), 2);
    assert_eq!(host.seen_by(0)["daily"], json!(redealt));
    let fault = NewTable::daily("wicked".into(), "today".into()).unwrap_err();
    assert!(fault.to_string().contains("`today` is not a date"), "{fault}");
}

#[test]
fn a_daily_deal_takes_a_real_date_and_no_rules_of_its_own() {
    for (plan, cause) in [
        (json!({"game": "wicked", "daily": "2026-02-30"}), "daily: `2026-02-30` is not a date"),
        (json!({"game": "wicked", "daily": "2026-12-27T10:00:00"}), "is not a date"),
        (json!({"game": "wicked", "daily": "2026-12-27", "options": {}}), "options: a daily deal brings its own"),
        (json!({"game": "wicked"}), "the key `seats` is missing"),
    ] {
        let fault = serde_json::from_value::<NewTable>(plan).unwrap().open(&mut rand::rng()).err().unwrap();
        assert!(fault.to_string().contains(cause), "{fault}");
    }
}
