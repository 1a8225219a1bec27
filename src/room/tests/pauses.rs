//! What the table answers for people, and that the time it takes gives no card away.

use super::*;

/// Violet is about to play `card`, at or with Mike, who holds `held`.
fn before(card: &str, held: &str) -> Host {
    Host::town([json!({card: 1, "golden-egg": 1}), json!({held: 1})], PEOPLE)
}

fn throw(host: &mut Host) {
    host.play(0, "play exploding-candy; target 1").unwrap();
}

#[test]
fn an_only_answer_is_given_and_an_only_action_never_is() {
    let mut host = Host::town([json!({"exploding-candy": 1}), json!({"honey-teacup": 1})], PEOPLE);
    host.watch(&[1]);
    host.play(0, "play exploding-candy").unwrap();
    assert_eq!(host.pause(), Some(millis(700)));
    host.play_due();
    assert!(is_a_human_moment(host.pause()));
    host.play_due();
    assert_eq!(host.seen_by(0)["legal"], json!(["refill"]));
    assert!(host.pause().is_none());
}

#[test]
fn someone_who_is_not_connected_is_not_answered_for_until_a_moment_after_they_return() {
    for (card, moves) in
        [("exploding-candy", "play exploding-candy; target 1"), ("invisible-gumdrop", "play invisible-gumdrop")]
    {
        let mut host = before(card, "honey-teacup");
        host.play(0, moves).unwrap();
        host.wait(seconds(50));
        assert_eq!(host.seen_by(1)["legal"], json!(["skip"]));
        host.watch(&[1]);
        assert!(is_a_human_moment(host.pause()));
    }
}

#[test]
fn nor_is_someone_whose_page_is_hidden_or_who_leaves_during_the_pause() {
    let mut host = before("exploding-candy", "honey-teacup");
    let mike = host.watch(&[1]);
    host.give(Input::Hidden(mike, true));
    throw(&mut host);
    assert_eq!(host.pause(), None);
    host.give(Input::Hidden(mike, false));
    assert!(is_a_human_moment(host.pause()));
    host.wait(seconds(1));
    host.give(Input::Left(mike));
    host.wait(seconds(50));
    assert_eq!(host.seen_by(1)["legal"], json!(["skip"]));
}

#[test]
fn people_at_one_device_are_always_asked_and_a_program_with_two_seats_is_not() {
    let mut host = before("exploding-candy", "honey-teacup");
    host.watch_as(&[0, 1], false);
    throw(&mut host);
    assert!(is_a_human_moment(host.pause()));
    host.watch(&[0, 1]);
    assert_eq!(host.pause(), None);
}

#[test]
fn forced_discards_come_all_at_once_as_chosen_ones_do() {
    let sizzled = |hand: Value| {
        let mut host = Host::town([json!({"slugworth-sizzler": 1}), hand], PEOPLE);
        host.watch(&[1]);
        let rival = host.watch(&[0]);
        host.play(0, "play slugworth-sizzler").unwrap();
        (host, rival)
    };
    let (mut forced, rival) = sizzled(json!({"honey-teacup": 6}));
    let (mut chosen, _) = sizzled(json!({"honey-teacup": 5, "golden-egg": 1}));
    forced.wait(seconds(20));
    let discard = "discard honey-teacup";
    chosen.post(1, "moves", json!({"version": 1, "move": discard, "then": [discard, discard]})).unwrap();
    assert_eq!(forced.sent_to(rival), chosen.sent_to(rival));
}

#[test]
fn a_room_that_has_yet_to_load_learns_who_has_called_another() {
    let mut host = before("exploding-candy", "honey-teacup");
    host.send(Some(1), "GET", Value::Null).unwrap();
    let callers = Vec::from_iter(host.room.callers());
    host.restart(Conditions::default(), 1);
    for (token, question) in callers {
        host.give(Input::CalledElsewhere(token, question));
    }
    assert_eq!(host.look()["presence"][1]["connected"], true);
}

#[test]
fn a_seat_that_plays_by_requests_alone_is_answered_for_once_it_has_looked() {
    let mut host = before("exploding-candy", "honey-teacup");
    host.send(Some(1), "GET", Value::Null).unwrap();
    throw(&mut host);
    assert_eq!((host.look()["presence"][1]["connected"].take(), host.pause()), (json!(true), None));
    host.send(Some(1), "GET", Value::Null).unwrap();
    assert!(is_a_human_moment(host.pause()));
}

#[test]
fn a_seat_that_is_watched_from_another_room_is_answered_for() {
    let mut host = before("exploding-candy", "honey-teacup");
    throw(&mut host);
    host.give(Input::Elsewhere(vec![(host.tokens[1].as_ref().unwrap().hash(), Attention::Looking)]));
    assert!(is_a_human_moment(host.pause()));
}

#[test]
fn nothing_that_a_rival_does_moves_the_end_of_a_secret_pause() {
    let mut host = before("exploding-candy", "honey-teacup");
    host.watch(&[1]);
    throw(&mut host);
    let ends = host.room.pause_ends();
    for (route, body) in [
        ("standing", json!({"standing": ["join"]})),
        ("pace", json!({"pace": 600_000})),
        ("signals", json!({"signal": "hold"})),
        ("signals", json!({"signal": "hurry"})),
        ("signals", json!({"signal": "point", "spot": "seat:1"})),
        ("seats/0/bot", json!({})),
        ("seats/0/reclaim", json!({})),
    ] {
        host.wait(millis(200));
        host.post(0, route, body).unwrap();
        assert_eq!(host.room.pause_ends(), ends, "{route}");
    }
}

#[test]
fn its_own_seat_can_stretch_a_secret_pause_for_as_long_as_it_reads_and_cannot_cut_it() {
    let mut host = before("exploding-candy", "honey-teacup");
    host.watch(&[1]);
    throw(&mut host);
    host.signal(1, "hurry");
    assert!(is_a_human_moment(host.pause()));
    for _ in 0..20 {
        host.signal(1, "hold");
        host.wait(seconds(5));
    }
    assert_eq!(host.pause(), Some(seconds(10)));
}

#[test]
fn a_hurried_bot_takes_as_long_with_a_secret_choice_as_with_none() {
    let mut host = Host::town([json!({"exploding-candy": 1}), json!({"honey-teacup": 1})], ["here", "expert"]);
    throw(&mut host);
    host.signal(0, "hurry");
    assert_eq!(host.pause(), Some(millis(700)));
}

#[test]
fn a_new_pace_applies_to_the_pause_under_way_from_when_it_began() {
    let mut host = Host::oz(json!({}), ["casual", "here"]);
    host.wait(millis(400));
    host.post(1, "pace", json!({"pace": 2000})).unwrap();
    assert_eq!(host.pause(), Some(millis(1600)));
    assert_eq!(status(host.post(1, "pace", json!({"pace": 0}))), 422);
}

#[test]
fn where_tables_rest_unwatched_a_bot_waits_for_a_viewer() {
    let mut host = Host::oz(json!({}), ["casual", "here"]);
    host.restart(Conditions { rests_unwatched: true, ..Conditions::default() }, 1);
    host.wait(seconds(10));
    host.watch(&[]);
    assert_eq!((host.version(), host.pause()), (0, Some(seconds(1))));
}
