//! Bots as teammates, and pointing.

use super::*;

/// The move of Glinda, a bot, when a teammate may have asked for a card, and what she says of it.
fn glindas_move(bot: &str, changes: Value, wanted: Option<&str>) -> (String, Value) {
    let mut host = Host::oz(changes, ["here", bot]);
    host.point(0, wanted);
    host.play_due();
    (host.moves().remove(0), host.seen_by(0)["said"][1].clone())
}

fn with_full_board(hand: Value, city: u8) -> Value {
    let set = |story| json!({"story": story, "cards": 1, "wilds": 0});
    let sets = [set("magic-lessons"), set("ballroom-night"), set("winged-monkeys")];
    let players = json!([{"sets": [set("lion-cub"), null, null]}, {"sets": sets}]);
    json!({"turn": 1, "hand": hand, "city": {"poppy-field": city}, "players": players})
}

#[test]
fn a_bot_leaves_a_card_that_is_asked_for() {
    let table = with_full_board(json!({"pointed-hat": 1, "lion-cub": 3}), 0);
    assert_eq!(glindas_move("casual", table.clone(), None).0, "city pointed-hat");
    for bot in ["random", "casual", "strong"] {
        assert_eq!(glindas_move(bot, table.clone(), Some("hand:pointed-hat")), ("city lion-cub".into(), Value::Null));
    }
}

#[test]
fn a_bot_says_so_when_it_cannot_or_when_it_fills_the_city() {
    let (_, said) = glindas_move("casual", with_full_board(json!({"pointed-hat": 1}), 0), Some("hand:pointed-hat"));
    assert_eq!(said, "Sorry, it is the only card left.");
    let (_, said) = glindas_move("casual", with_full_board(json!({"pointed-hat": 2}), 2), None);
    assert_eq!(said, "Nothing fits my sets, so I’m filling the city.");
}

#[test]
fn a_bot_that_searches_says_why_it_leaves_a_chapter_waiting() {
    let mut table = with_full_board(json!({"magic-lessons": 1}), 0);
    (table["chapter"], table["magic"]) = (json!(3), json!(14));
    let why = "That is better than “Complete chapter 4”. \
        Chapter 4 can empty the city, so save it until nothing else can stop the city filling.";
    assert_eq!(glindas_move("strong", table, None), ("play magic-lessons 0".into(), why.into()));
}

#[test]
fn asking_for_a_card_lasts_until_the_askers_next_turn() {
    let mut host = Host::oz(json!({"hand": {"pointed-hat": 1, "lion-cub": 6}}), PEOPLE);
    host.point(0, Some("hand:pointed-hat"));
    for (seat, lasts) in [(0, true), (0, true), (1, true), (1, false)] {
        let points = host.play(seat, "play lion-cub 0").unwrap()["points"].take();
        assert_eq!(points != json!([]), lasts);
    }
}

#[test]
fn pointing_makes_a_bot_think_again_and_never_wait_longer() {
    let mut host = Host::oz(with_full_board(json!({"pointed-hat": 1, "lion-cub": 3}), 0), ["here", "casual"]);
    host.jobs = Some(Vec::new());
    host.wait(millis(900));
    host.point(0, Some("hand:pointed-hat"));
    assert_eq!(host.pause(), Some(millis(100)));
    host.wait(millis(200));
    host.point(0, Some("hand:lion-cub"));
    let mut jobs = host.jobs.take().unwrap();
    assert!(jobs.len() == 1 && host.moves().is_empty());
    host.give(Input::Done(jobs.remove(0).run()));
    assert_eq!(host.moves(), ["city lion-cub"]);
}

#[test]
fn a_bot_does_not_trade_a_set_whose_person_has_come_back_since_it_thought() {
    let board = json!({"sets": [{"story": "magic-lessons", "cards": 9, "wilds": 0}, null, null]});
    let first_move = |comes_back| {
        // Any card fills the city, so the trade has to come first.
        let mut position = with_full_board(json!({"pointed-hat": 2}), 2);
        position["players"][0] = board.clone();
        for (key, number) in [("track", 12), ("chapter", 4), ("magic", 9)] {
            position[key] = number.into();
        }
        let mut host = Host::oz(position, ["here", "strong"]);
        host.post(0, "seats/0/bot", json!({})).unwrap();
        if comes_back {
            host.post(0, "seats/0/reclaim", json!({})).unwrap();
        }
        host.wait(seconds(10));
        host.moves().remove(0)
    };
    assert_eq!([false, true].map(|comes_back| first_move(comes_back) == "trade 0 0"), [true, false]);
}
