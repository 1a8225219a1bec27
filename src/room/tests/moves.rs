//! Making moves, sending them again, and taking them back.

use super::*;

#[test]
fn a_move_sent_again_happens_once_and_another_is_stale() {
    let mut host = Host::oz(json!({}), PEOPLE);
    assert_eq!([0; 2].map(|version| host.play_at(version, 0, "play wild 0").unwrap()["version"].take()), [1, 1]);
    assert_eq!(status(host.play_at(0, 0, "play wild 1")), 409);
    assert_eq!(status(host.play_at(7, 0, "play wild 1")), 409);
    assert_eq!([0; 2].map(|_| host.post(0, "undo", json!({"version": 1})).unwrap()["version"].take()), [2, 2]);
}

#[test]
fn another_players_setting_or_seat_change_makes_no_move_stale() {
    let mut host = Host::town([json!({"fudge-mallow": 3}), json!({})], PEOPLE);
    host.post(1, "standing", json!({"standing": ["block"]})).unwrap();
    host.post(1, "pace", json!({"pace": 500})).unwrap();
    host.post(1, "seats/1/bot", json!({})).unwrap();
    assert_eq!(json!([host.seen_by(0)["version"], host.seen_by(0)["asked_at"]]), json!([2, 0]));
    host.post(0, "preview", json!({"version": 0})).unwrap();
    assert_eq!([0; 2].map(|_| host.play_at(0, 0, "play fudge-mallow").unwrap()["asked_at"].take()), [3, 3]);
    host.post(1, "seats/1/reclaim", json!({})).unwrap();
    assert_eq!([0; 2].map(|_| host.post(0, "undo", json!({"version": 3})).unwrap()["version"].take()), [5, 5]);
    assert!(host.moves().is_empty());
}

#[test]
fn moves_sent_together_are_made_and_undone_together_or_not_at_all() {
    let mut host = Host::town([json!({"fudge-mallow": 2}), json!({})], PEOPLE);
    assert_eq!(status(host.play(0, "walk fudge-mallow 7; refill")), 422);
    assert_eq!(host.version(), 0);
    assert_eq!(host.play(0, "walk fudge-mallow 7; use").unwrap()["version"], 2);
    assert_eq!(status(host.undo(1)), 422);
    host.undo(0).unwrap();
    assert_eq!(host.seen_by(0)["view"]["players"][0]["space"], 8);
}

#[test]
fn a_gift_is_sent_at_once_even_if_its_giver_is_asked_more() {
    let player = |hand| json!({"space": 5, "money": 0, "bars": 0, "hand": hand, "mat": {}});
    let players = [player(json!({"fickelgrubers-juicy-bar": 1})), player(json!({"golden-egg": 1}))];
    let position = json!({"turn": 0, "wonka": 1, "players": players});
    let mut host = Host::at("golden-ticket", ["mike", "augustus"], position, PEOPLE);
    host.play(0, "play fickelgrubers-juicy-bar").unwrap();
    let give = &host.seen_by(1)["choices"][0];
    assert_eq!(json!([give["move"], give["then"]]), json!(["give golden-egg", "submit"]));
}

#[test]
fn a_gift_cannot_be_undone_once_it_has_been_seen() {
    let mut host = Host::town(
        [json!({"fudge-mallow": 1, "fickelgrubers-juicy-bar": 1}), json!({"golden-egg": 1, "honey-teacup": 1})],
        PEOPLE,
    );
    host.play(0, "walk fudge-mallow 7; use").unwrap();
    host.play(0, "play fickelgrubers-juicy-bar").unwrap();
    host.play(1, "give golden-egg").unwrap();
    assert_eq!(json!([host.seen_by(1)["to_act"], host.seen_by(1)["can_undo"]]), json!([1, false]));
    assert_eq!(status(host.undo(1)), 422);

    // Release 0.1 allowed it, so its logs can hold one.
    host.log.push(Change { place: host.table().place().next(), entries: vec![Entry::Undo { by: Seat(1), moves: 1 }] });
    host.restart(Conditions::default(), 1);
    assert_eq!(host.seen_by(1)["prompt"]["kind"], "give");
}

#[test]
fn a_snapshot_holds_the_choices_of_a_seat_that_may_move() {
    let mut host = Host::town([json!({"fudge-mallow": 1, "golden-egg": 1}), json!({})], PEOPLE);
    let preview = host.post(0, "preview", json!({})).unwrap();
    assert!(preview["choices"][0]["label"].is_string() && preview["obstacles"][0]["reason"].is_string());
    for key in ["choices", "obstacles"] {
        assert_eq!(host.seen_by(0)[key], preview[key]);
        assert_eq!(host.seen_by(1).get(key), None);
    }
}

#[test]
fn a_log_with_a_gap_or_an_impossible_move_is_refused_at_that_version() {
    let mut host = Host::oz(json!({}), PEOPLE);
    host.play(0, "play wild 0").unwrap();
    host.log.push(Change { place: Place(2), entries: vec![Entry::Undo { by: Seat(0), moves: 2 }] });
    assert!(matches!(load(&host.log), Err(Refusal::Damaged(2))));
    host.log.remove(1);
    assert!(matches!(load(&host.log), Err(Refusal::Damaged(1))));
}
