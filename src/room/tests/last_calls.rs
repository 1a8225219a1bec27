//! The moment that people get before a bot fills Wicked's city.

use super::*;

/// Glinda, a bot, is to fill the city. Elphaba's first set has this many cards, of which it takes 4 to trade.
fn about_to_fill(cards: u8) -> Host {
    let set = |story, cards| json!({"story": story, "cards": cards, "wilds": 0});
    let board = |first| json!({"sets": [first, set("lion-cub", 1), set("poppy-field", 1)]});
    let players = [board(set("winged-monkeys", cards)), board(set("pointed-hat", 1))];
    let changes = json!({"turn": 1, "city": {"perfect-couple": 2}, "hand": {"ballroom-night": 3}, "players": players});
    let mut host = Host::oz(changes, ["here", "casual"]);
    host.watch_as(&[0], false);
    host.play_due();
    host
}

#[test]
fn a_bot_gives_a_last_call_only_when_a_person_could_use_it() {
    assert_eq!(about_to_fill(1).moves(), ["city ballroom-night"]);
    let mut host = about_to_fill(4);
    let told = host.sent_to(ViewerId(1)).pop().unwrap();
    assert!(told["last_call"].as_str().unwrap().starts_with("Glinda is about to fill the city"));
    assert_eq!((&told["version"], host.pause()), (&json!(0), Some(seconds(7))));
    host.play_due();
    assert_eq!((host.moves(), &host.seen_by(0)["last_call"]), (vec!["city ballroom-night".into()], &Value::Null));
}

#[test]
fn only_a_deliberate_answer_ends_it_early() {
    let mut host = about_to_fill(4);
    host.post(0, "signals", json!({"signal": "hurry", "keep_last_call": true})).unwrap();
    host.post(0, "pace", json!({"pace": 1})).unwrap();
    host.point(0, Some("city"));
    assert!(host.pause() == Some(seconds(7)) && host.seen_by(0)["last_call"].is_string());
    for (route, body) in [("go-ahead", json!({})), ("signals", json!({"signal": "hurry"}))] {
        let mut host = about_to_fill(4);
        host.post(0, route, body).unwrap();
        assert_eq!(host.moves(), ["city ballroom-night"]);
    }
}

#[test]
fn a_trade_ends_it_and_the_bot_thinks_again() {
    let mut host = about_to_fill(4);
    assert_eq!(host.play(0, "trade 0 0").unwrap()["last_call"], Value::Null);
    assert_eq!((host.moves().len(), host.pause()), (1, Some(seconds(1))));
}
