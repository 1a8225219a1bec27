//! A move belongs to whoever made it, in the log's sentences and in the record.

use super::*;
use crate::coach::Review;
use crate::games::read_record;

/// On Glinda's turn, each has a set to trade, and the second trade pays for a chapter.
fn ripe(players: [&str; 2]) -> Host {
    let board = json!({"sets": [{"story": "magic-lessons", "cards": 4, "wilds": 0}, null, null]});
    Host::oz(json!({"turn": 1, "players": [board, board]}), players)
}

fn told(host: &Host, seat: usize) -> Value {
    host.seen_by(seat)["events"][0]["text"].clone()
}

fn actors(host: &Host) -> Vec<Option<u8>> {
    host.table().full_record().lines.iter().map(|line| line.by.map(|seat| seat.0)).collect()
}

#[test]
fn a_record_names_the_actor_only_where_a_reader_would_assume_another() {
    let mut host = ripe(["here", "strong"]);
    for (notation, sentence) in [
        ("trade 0 0", "You traded your “Magic Lessons” set of 4 for 3 magic. That includes the colour bonus."),
        ("trade 1 0", "You traded Glinda’s “Magic Lessons” set of 4 for 2 magic."),
        ("complete", "You completed chapter 1, One Room, Two Trunks, for 4 magic."),
        ("bonus 0", "You chose a bonus: Gain 2 magic."),
    ] {
        host.play(0, notation).unwrap();
        assert_eq!(told(&host, 0), sentence);
    }
    host.play_due();
    assert_eq!(actors(&host), [None, Some(0), Some(0), Some(0), None]);
    let record = host.table().full_record().to_string();
    assert!(record.contains(r#""players":["person","strong"]"#) && record.contains(r#"{"move":"complete","by":0}"#));

    let played_on = Host::new(json!({"record": record, "seats": [{"player": "here"}, {"player": "here"}]}));
    assert_eq!(actors(&played_on), actors(&host));
}

#[test]
fn the_log_holds_a_moves_actor_once_as_it_always_has() {
    let mut host = ripe(["here", "casual"]);
    host.play(0, "trade 1 0").unwrap();
    assert_eq!(to_json(&host.log[1].entries), r#"[{"move":{"by":0,"line":{"move":"trade 1 0"}}}]"#);
    assert_eq!(load(&host.log).unwrap().full_record().lines[0].by, Some(Seat(0)));
}

#[test]
fn a_bad_trade_of_a_bots_set_is_the_traders_to_try_again() {
    // The stamp on Glinda's set takes the Wizard to the end of his track, with the last chapter already paid for.
    let set = |story, cards| json!({"story": story, "cards": cards, "wilds": 0});
    let players = [json!({"sets": [null, null, null]}), json!({"sets": [set("winged-monkeys", 6), null, null]})];
    let position = json!({"turn": 1, "track": 12, "chapter": 4, "magic": 20, "players": players});
    let mut host = Host::oz(position, ["here", "casual"]);
    host.play(0, "trade 1 0").unwrap();
    let review = Review::of(&read_record(&host.table().full_record().to_string()).unwrap(), &[]).unwrap();
    let [person, bot] = &review.players[..] else { panic!("there are two players") };
    assert_eq!((person.choices, person.sound, bot.choices), (1, 0, 0));
    assert_eq!(person.mistakes[0].moves, ("trade 1 0".into(), "complete".into()));
    assert!(review.sides[0].turning_points[0].text.to_string().starts_with("Elphaba chose: Trade Glinda’s"));

    let forced = Review::of(&host.table().full_record(), &[1]).unwrap();
    assert_eq!((forced.players[0].choices, forced.players[0].mistakes.len()), (0, 0));
    assert_eq!((&forced.players[0].proud, forced.sides[0].choices), (&None, 0.0));
}

#[test]
fn a_review_never_asks_for_the_trade_of_another_persons_set() {
    let board = json!({"sets": [{"story": "magic-lessons", "cards": 9, "wilds": 0}, null, null]});
    let players = [json!({"sets": [null, null, null]}), board];
    let position = json!({"track": 12, "chapter": 4, "magic": 17, "city": {"wild": 2}, "players": players});
    let tries = |players| {
        let mut host = Host::oz(position.clone(), players);
        host.play(0, "city wild").unwrap();
        let review = Review::of(&host.table().full_record(), &[]).unwrap();
        let mistakes = review.players[0].mistakes.iter();
        Vec::from_iter(mistakes.flat_map(|it| &it.tries).map(|one| one.choice.notation.clone()))
    };
    assert!(tries(["here", "casual"]).contains(&"trade 1 0".into()));
    let among_people = tries(PEOPLE);
    assert!(!among_people.is_empty() && !among_people.contains(&"trade 1 0".into()));
}

#[test]
fn a_hint_that_loses_the_game_says_so() {
    let sets =
        ["lion-cub", "pointed-hat", "magic-lessons"].map(|story| json!({"story": story, "cards": 1, "wilds": 0}));
    let players = json!([{"sets": sets}, {"sets": sets}]);
    let cornered = json!({"track": 12, "city": {"wild": 2}, "hand": {"poppy-field": 9}, "players": players});
    let hint = Host::oz(cornered, PEOPLE).post(0, "hint", json!({})).unwrap();
    assert_eq!((&hint["move"], &hint["why"]), (&json!("city poppy-field"), &json!("I see no way left to win.")));
}
