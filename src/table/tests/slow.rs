use super::*;

fn slow(host: Host, players: &[&str]) -> Host {
    let seats = Vec::from_iter(players.iter().map(|player| json!({"player": player})));
    Host::new(json!({"record": host.table.full_record().to_string(), "seats": seats, "slow": true}))
}

fn stand(host: &mut Host, seat: usize, standing: &[&str]) -> Result<usize, Refusal> {
    let standing = standing.iter().map(|&kind| kind.into()).collect();
    host.run(host.tokens[seat], Command::Standing(StandingAnswers { standing }))
}

/// Violet has thrown an Exploding Candy at Mike, who holds `card`.
fn thrown_at(card: &str) -> Host {
    let mut host = slow(Host::town([json!({"exploding-candy": 1}), json!({card: 1})], PEOPLE), &PEOPLE);
    host.play(0, "play exploding-candy; target 1").unwrap();
    host
}

#[test]
fn a_standing_answer_waits_the_same_with_the_card_or_without() {
    let [mut holds, mut lacks] = ["exploding-candy", "golden-egg"].map(thrown_at);
    assert_eq!(holds.table.due().unwrap().pause, lacks.table.due().unwrap().pause);
    assert_eq!(holds.seen_by(0), lacks.seen_by(0));
    [&mut holds, &mut lacks].into_iter().for_each(Host::play_due);
    assert_eq!([holds, lacks].map(|host| host.seen_by(0)["view"]["players"][1]["bars"].clone()), [2, 0]);
}

#[test]
fn with_no_standing_answer_a_slow_game_always_asks_and_tells_nobody_why() {
    let [mut none, mut some] = ["golden-egg"; 2].map(thrown_at);
    stand(&mut none, 1, &[]).unwrap();
    stand(&mut some, 1, &["join"]).unwrap();
    assert!(none.table.due().is_none() && none.seen_by(1)["legal"] == json!(["skip"]));
    assert_eq!(none.seen_by(0), some.seen_by(0));
    assert_eq!((&none.seen_by(0)["awaited"], &some.seen_by(1)["standing"]), (&json!(1), &json!(["join"])));
    assert_eq!(status(stand(&mut none, 1, &["give"])), 422);
}

#[test]
fn any_table_takes_standing_answers_and_a_new_pace() {
    let mut host = Host::town([json!({"exploding-candy": 1}), json!({"exploding-candy": 1})], PEOPLE);
    host.play(0, "play exploding-candy; target 1").unwrap();
    assert!(host.table.due().is_none());
    stand(&mut host, 1, &["block"]).unwrap();
    assert!(host.table.due().is_some());
    let mut set_pace = |pace| status(host.run(host.tokens[1], Command::Pace(Pace { pace })));
    assert_eq!([set_pace(0), set_pace(250)], [422, 200]);
    assert_eq!(host.seen_by(0)["pace"], 250);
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
    assert!(host.table.due().is_none() && host.seen_by(2)["asked"] == true && host.seen_by(0)["asked"] == false);
    assert_eq!(status(host.run(host.tokens[0], Command::GoAhead)), 409);
    host.play(2, "trade 0 0").unwrap();
    host.play_due();
    assert!(host.seen_by(2)["last_call"].is_string());
    host.run(host.tokens[2], Command::GoAhead).unwrap();
    host.play_due();
    assert_eq!(
        (host.seen_by(2)["view"]["track"].as_u64().unwrap() > 1, &host.seen_by(2)["last_call"]),
        (true, &Value::Null)
    );
}
