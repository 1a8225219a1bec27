//! Games over days, and standing answers.

use super::*;

const DAY: u64 = 24 * 3600;

/// Violet has thrown an Exploding Candy at Mike, who holds `card` and has given these standing answers.
fn thrown_at(card: &str, answers: Value) -> Host {
    let mut host = Host::town([json!({"exploding-candy": 1}), json!({card: 1})], PEOPLE).slow();
    host.post(1, "standing", answers).unwrap();
    host.play(0, "play exploding-candy; target 1").unwrap();
    host
}

#[test]
fn a_standing_answer_waits_the_same_with_the_card_or_without() {
    let [mut holds, mut lacks] =
        ["exploding-candy", "golden-egg"].map(|card| thrown_at(card, json!({"standing": ["block"]})));
    assert_eq!(holds.pause(), lacks.pause());
    assert_eq!(holds.seen_by(0), lacks.seen_by(0));
    [&mut holds, &mut lacks].into_iter().for_each(Host::play_due);
    assert_eq!([holds, lacks].map(|host| host.seen_by(0)["view"]["players"][1]["bars"].clone()), [2, 0]);
}

#[test]
fn always_declining_with_the_card_looks_just_like_accepting_without_it() {
    let [mut declines, mut lacks] = ["exploding-candy", "golden-egg"]
        .map(|card| Host::town([json!({"exploding-candy": 1}), json!({card: 1})], PEOPLE).slow());
    let [[rival, own], _] = [&mut declines, &mut lacks].map(|host| [host.watch(&[0]), host.watch(&[1])]);
    declines.post(1, "standing", json!({"standing": [], "declines": ["block"]})).unwrap();
    assert_eq!(declines.sent_to(own).last().unwrap()["declines"], json!(["block"]));
    for host in [&mut declines, &mut lacks] {
        host.play(0, "play exploding-candy; target 1").unwrap();
    }
    assert!(is_a_human_moment(declines.pause()) && is_a_human_moment(lacks.pause()));
    [&mut declines, &mut lacks].into_iter().for_each(Host::play_due);
    assert_eq!(declines.sent_to(rival), lacks.sent_to(rival));
    assert_eq!((declines.seen_by(0), declines.moves()), (lacks.seen_by(0), lacks.moves()));
    declines.restart(Conditions::default(), 1);
    assert_eq!(json!([declines.seen_by(1)["declines"], declines.seen_by(0)["declines"]]), json!([["block"], []]));
}

#[test]
fn a_standing_answer_is_one_that_the_game_has_and_says_one_thing() {
    let mut host = Host::town([json!({}), json!({})], PEOPLE);
    for (answers, cause) in [
        (json!({"standing": ["give"]}), "standing: "),
        (json!({"standing": [], "declines": ["give"]}), "declines: "),
        (json!({"standing": ["join"], "declines": ["join"]}), "`join` is in `standing` too"),
    ] {
        assert!(host.post(1, "standing", answers).unwrap_err().to_string().contains(cause), "{cause}");
    }
    host.post(1, "standing", json!({"standing": [], "declines": ["join", "block", "join"]})).unwrap();
    assert_eq!(host.seen_by(1)["declines"], json!(["block", "join"]));
    assert_eq!(host.post(1, "standing", json!({"standing": ["join"]})).unwrap()["declines"], json!([]));
}

#[test]
fn with_no_standing_answer_a_slow_game_always_asks_and_tells_nobody_why() {
    let [mut none, some] =
        [json!([]), json!(["join"])].map(|kinds| thrown_at("golden-egg", json!({"standing": kinds})));
    none.watch(&[1]);
    assert!(none.pause().is_none() && none.seen_by(1)["legal"] == json!(["skip"]));
    assert_eq!(none.seen_by(0), some.seen_by(0));
    assert_eq!((&none.seen_by(0)["awaited"], &some.seen_by(1)["standing"]), (&json!(1), &json!(["join"])));
}

#[test]
fn any_table_takes_standing_answers_and_gives_them_for_someone_who_is_away() {
    let mut host = Host::town([json!({"exploding-candy": 1}), json!({"exploding-candy": 1})], PEOPLE);
    host.post(1, "standing", json!({"standing": ["block"]})).unwrap();
    host.wait(seconds(60));
    host.play(0, "play exploding-candy; target 1").unwrap();
    host.play_due();
    assert_eq!(host.moves()[2], "block");
}

#[test]
fn three_days_count_from_the_question_through_settings_and_a_restart() {
    let mut host = Host::town([json!({"golden-egg": 1}), json!({})], PEOPLE).slow();
    host.wait(seconds(2 * DAY));
    host.post(1, "standing", json!({"standing": []})).unwrap();
    host.post(1, "seats/1/bot", json!({})).unwrap();
    host.restart(Conditions::default(), 1);
    host.wait(seconds(DAY - 1));
    assert_eq!(host.look()["presence"][0]["replaceable"], false);
    host.wait(seconds(1));
    assert_eq!(host.look()["presence"][0]["replaceable"], true);
}

/// Glinda, a bot, is to play between two people who each have a set to trade.
fn three(changes: Value) -> Host {
    let set = |story, cards| json!({"story": story, "cards": cards, "wilds": 0});
    let boards = [
        [set("magic-lessons", 4), Value::Null],
        [set("ballroom-night", 1), set("winged-monkeys", 1)],
        [set("lion-cub", 4), Value::Null],
    ];
    let mut position = json!({
        "turn": 1, "first": 1, "track": 1, "magic": 0, "chapter": 0, "hand": {"pointed-hat": 3},
        "players": boards.map(|sets| json!({"sets": sets})),
    });
    position.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let record =
        json!({"format": 1, "game": "wicked", "characters": ["elphaba", "glinda", "fiyero"], "position": position});
    let seats = ["here", "casual", "here"].map(|player| json!({"player": player}));
    Host::new(json!({"record": record.to_string(), "seats": seats, "slow": true}))
}

#[test]
fn on_a_bots_turn_the_groups_choice_falls_to_the_next_person() {
    let mut host = three(json!({"magic": 4}));
    host.play_due();
    assert_eq!((&host.seen_by(0)["legal"], &host.seen_by(0)["awaited"]), (&json!([]), &json!(2)));
    assert_eq!([status(host.play(0, "bonus 0")), status(host.play(2, "bonus 0"))], [422, 200]);
}

#[test]
fn a_last_call_is_stored_and_waits_for_that_person_who_may_trade_any_set() {
    let mut host = three(json!({"city": {"poppy-field": 2}}));
    assert_eq!(status(host.play(2, "trade 0 0")), 422);
    host.play_due();
    host.restart(Conditions::default(), 1);
    assert!(host.pause().is_none() && host.seen_by(2)["asked"] == true && host.seen_by(0)["asked"] == false);
    assert_eq!(status(host.post(0, "go-ahead", json!({}))), 409);
    host.play(2, "trade 0 0").unwrap();
    host.play_due();
    assert!(host.seen_by(2)["last_call"].is_string());
    host.post(2, "go-ahead", json!({})).unwrap();
    assert!(host.seen_by(2)["view"]["track"].as_u64().unwrap() > 1 && host.seen_by(2)["last_call"].is_null());
}

#[test]
fn a_last_call_passes_to_the_next_person_when_a_bot_takes_the_seat_that_it_waits_for() {
    let mut host = three(json!({"city": {"poppy-field": 2}}));
    host.play_due();
    host.post(2, "seats/2/bot", json!({})).unwrap();
    while host.pause().is_some() {
        host.play_due();
    }
    assert!(host.seen_by(0)["last_call"].is_string() && host.seen_by(0)["awaited"] == 0);
}
