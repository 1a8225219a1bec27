//! The daily deal.

use super::*;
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
