//! What is due, and how long the table waits before it.

use super::*;
use crate::table::ephemeral::Pause;
use std::time::Duration;

fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// A pause of two seconds that began ten seconds in.
fn pausing(hides: Option<Seat>) -> Ephemeral {
    let mut ephemeral = Ephemeral::default();
    ephemeral.begin_pause(&Pause { millis: 2000..=2000, hides }, seconds(10), &mut Random::seeded(1));
    ephemeral
}

fn ends_after(ephemeral: &mut Ephemeral, seat: u8, signal: Value) -> Duration {
    ephemeral.signal(Seat(seat), serde_json::from_value(json!({"signal": signal})).unwrap(), seconds(11)).unwrap();
    ephemeral.pause_ends()
}

#[test]
fn an_only_answer_is_due_and_an_only_action_never_is() {
    let mut host = Host::town([json!({"exploding-candy": 1}), json!({"honey-teacup": 1})], PEOPLE);
    host.play(0, "play exploding-candy").unwrap();
    assert_eq!(host.table.due().unwrap().pause, Some(Pause { millis: 700..=700, hides: None }));
    host.play_due();
    assert_eq!(host.table.due().unwrap().pause, Some(Pause { millis: 1500..=3500, hides: Some(Seat(1)) }));
    host.play_due();
    assert_eq!(host.seen_by(0)["legal"], json!(["refill"]));
    assert!(host.table.due().is_none());
}

#[test]
fn a_move_that_was_due_is_stale_once_someone_has_cut_in() {
    let set = json!({"sets": [{"story": "ballroom-night", "cards": 4, "wilds": 0}, null, null]});
    let mut host = Host::oz(json!({"turn": 1, "players": [set, {"sets": [null, null, null]}]}), ["here", "casual"]);
    let decision = host.table.due().unwrap().decide(&[], &mut host.luck);
    host.play(0, "trade 0 0").unwrap();
    assert_eq!(status(host.run(None, decision.command)), 409);
}

#[test]
fn a_bot_gives_a_last_call_only_when_a_person_could_use_it() {
    let last_call = |cards| {
        let set = |story, cards| json!({"story": story, "cards": cards, "wilds": 0});
        let board = |first| json!({"sets": [first, set("lion-cub", 1), set("poppy-field", 1)]});
        let players = [board(set("winged-monkeys", cards)), board(set("pointed-hat", 1))];
        let changes =
            json!({"turn": 1, "city": {"perfect-couple": 2}, "hand": {"ballroom-night": 3}, "players": players});
        Host::oz(changes, ["here", "casual"]).table.due().unwrap().decide(&[], &mut Random::seeded(1)).last_call
    };
    assert!(last_call(4).unwrap().starts_with("Glinda is about to fill the city"));
    assert_eq!(last_call(1), None);
}

#[test]
fn anyone_may_hurry_or_hold_a_bot_and_a_hold_wins() {
    let mut ephemeral = pausing(None);
    assert_eq!(ephemeral.pause_ends(), seconds(12));
    assert_eq!(ends_after(&mut ephemeral, 0, json!("hold")), seconds(26));
    assert_eq!(ends_after(&mut ephemeral, 1, json!("hurry")), seconds(26));
    assert_eq!(ends_after(&mut ephemeral, 0, json!("release")), Duration::ZERO);
    ephemeral.give_last_call("Look out".into(), seconds(20));
    ephemeral.signal(Seat(0), Signal::Hurry { keep_last_call: true }, seconds(20)).unwrap();
    assert_eq!(ephemeral.pause_ends(), seconds(27));
    assert_eq!(ends_after(&mut ephemeral, 0, json!("hurry")), Duration::ZERO);
}

#[test]
fn only_its_own_seat_can_stretch_a_pause_that_hides_a_secret_and_nobody_can_cut_it() {
    let mut ephemeral = pausing(Some(Seat(1)));
    for (seat, signal) in [(0, "hold"), (0, "hurry"), (1, "hurry")] {
        assert_eq!(ends_after(&mut ephemeral, seat, json!(signal)), seconds(12));
    }
    assert_eq!(ends_after(&mut ephemeral, 1, json!("hold")), seconds(26));
}
