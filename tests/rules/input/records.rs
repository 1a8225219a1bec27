//! Broken records, options and positions: each message names the place and the cause.

use super::{Filed, assert_refused, replay};
use crate::facts::put;
use crate::table::Bare;
use serde_json::{Value, json};
use storytable::internal::{MAX_FILE_BYTES, MAX_MOVES, decode};
use storytable::{Fault, GoldenTicket, Playthrough, Record, Wicked};

fn header<G: Bare>() -> Value {
    let characters = if G::ID == "wicked" { ["elphaba", "glinda"] } else { ["mike", "violet"] };
    json!({"format": 1, "game": G::ID, "characters": characters, "options": {}, "position": G::bare(2)})
}

/// Each case changes a sound header at one JSON pointer.
#[track_caller]
fn assert_headers_refused<G: Bare>(cases: &[(&str, Value, &str, &str)]) {
    for (pointer, value, place, cause) in cases {
        let mut header = header::<G>();
        put(&mut header, pointer, value.clone());
        assert_refused(replay::<G>(header.to_string()), &format!("line 1: {place}"), cause);
    }
}

fn after_header(lines: &str) -> Result<Playthrough<GoldenTicket>, Fault> {
    replay(format!("{}\n{lines}", header::<GoldenTicket>()))
}

#[test]
fn a_broken_header_is_refused() {
    assert_headers_refused::<GoldenTicket>(&[
        ("/format", json!(2), "format", "reads format 1, not 2"),
        ("/format", json!("1"), "format", "expected a whole number"),
        ("/game", json!("wicked"), "game", "expected `golden-ticket`"),
        ("/characters", json!("mike"), "characters", "expected a list"),
        ("/characters", json!(["mike"]), "characters", "2 to 5 players, not 1"),
        ("/characters/1", json!("mike"), "characters[1]", "`mike` is taken"),
        ("/characters/1", json!("Violett"), "characters[1]", "did you mean `violet`?"),
        ("/chance", json!(["golden-egg"]), "chance", "`golden-egg` is left over"),
        ("/position", Value::Null, "chance[0]", "an outcome is missing"),
        ("/edition", json!({"game": "wicked"}), "edition.game", "this edition is for `wicked`"),
        ("/edition", json!({"game": "golden-ticket"}), "edition", "the key `deck` is missing"),
    ]);
    assert_refused(Record::parse(r#"{"move": "refill"}"#), "line 1", "the key `format` is missing");
}

#[test]
fn a_broken_line_is_refused() {
    for (line, place, cause) in [
        ("refill", "line 2", "does not look like a saved game"),
        (r#"{"move": "refill""#, "line 2", "at column 17"),
        (r#"["refill"]"#, "line 2", "does not look like a saved game"),
        (r#"{"mvoe": "refill"}"#, "line 2", "the key `move` is missing"),
        (r#"{"move": 3}"#, "line 2: move", "expected text"),
        (r#"{"move": ""}"#, "line 2", "it is empty"),
        (r#"{"move": "refil"}"#, "line 2", "did you mean `refill`?"),
        (r#"{"move": "walk golden-egg"}"#, "line 2", "write it as `walk CARD SPACE`"),
        (r#"{"move": "play golden-eg"}"#, "line 2", "did you mean `golden-egg`?"),
        (r#"{"move": "go 10"}"#, "line 2", "`10` is not a space"),
        (r#"{"move": "target 2"}"#, "line 2", "`2` is not a seat"),
        (r#"{"move": "play golden-egg"}"#, "line 2", "not legal here; seat 0 is to act, with refill"),
        (r#"{"move": "refill"}"#, "line 2: chance[0]", "an outcome is missing"),
        (r#"{"move": "refill", "chance": [4]}"#, "line 2: chance[0]", "4 is impossible: it needs a card"),
        (r#"{"move": "refill", "chance": [-1]}"#, "line 2: chance[0]", "a card's id or a whole number"),
        (
            r#"{"move": "refill", "chance": ["golden-egg", "golden-egg", "golden-egg"]}"#,
            "line 2: chance[2]",
            "is impossible",
        ),
        ("\n\n{\"move\": \"skip\"}", "line 4", "`skip` is not legal"),
    ] {
        assert_refused(after_header(line), place, cause);
    }
}

#[test]
fn a_move_after_the_end_is_refused() {
    let record = Wicked::RECORD_FILE;
    let place = format!("line {}", record.lines().count() + 1);
    assert_refused(replay::<Wicked>(format!("{record}{{\"move\": \"complete\"}}")), &place, "the game is over");
}

#[test]
fn a_message_never_carries_control_characters_or_a_flood() {
    let line = json!({"move": format!("\u{1b}[2J{}", "x".repeat(5000))});
    let message = after_header(&line.to_string()).err().unwrap().to_string();
    assert!(!message.contains('\u{1b}') && message.len() < 500, "{message}");
}

#[test]
fn files_that_are_empty_too_large_or_not_text_are_refused() {
    assert!(Record::parse(" \n\n").unwrap_err().cause.contains("the record is empty"));
    assert!(decode(&vec![b' '; MAX_FILE_BYTES + 1]).unwrap_err().cause.contains("limit of 4 MB"));
    assert!(decode(b"\xFF\xFE{\0\"").unwrap_err().cause.contains("damaged UTF-16"));
    assert_refused(decode(b"{}\ncaf\xE9"), "line 2", "not UTF-8");
    assert_refused(after_header(&format!("{{\"move\": {}", "[".repeat(100_000))), "line 2", "is damaged here");
    let place = format!("line {}", MAX_MOVES + 2);
    assert_refused(after_header(&"{\"move\":\"skip\"}\n".repeat(MAX_MOVES + 1)), &place, "20000 moves at most");
}

#[test]
fn broken_golden_ticket_options_are_refused() {
    assert_headers_refused::<GoldenTicket>(&[
        ("/options", json!([]), "options", "expected an object"),
        ("/options/side-b", json!([5]), "options.side-b", "did you mean `side_b`?"),
        ("/options/side_b", json!([1]), "options.side_b", "must contain 5"),
        ("/options/side_b", json!([5, 10]), "options.side_b[1]", "from 1 to 9, not 10"),
        ("/options/tickets", json!(0), "options.tickets", "from 1 to 5, not 0"),
        ("/options/tickets", json!(6), "options.tickets", "from 1 to 5, not 6"),
        ("/options/tickets", json!(1.5), "options.tickets", "expected a whole number"),
        ("/options/tickets", Value::Null, "options.tickets", "leave an unset option out"),
        ("/options/wonka_moves", json!("never"), "options.wonka_moves", "choose from after-gift, every-turn"),
        ("/options/wonka_moves", json!(true), "options.wonka_moves", "expected text"),
    ]);
}

#[test]
fn broken_wicked_options_are_refused() {
    assert_headers_refused::<Wicked>(&[
        ("/options/tickets", json!(2), "options.tickets", "there is no key `tickets`"),
        ("/options/city", json!("last_resort"), "options.city", "did you mean `last-resort`?"),
        ("/options/wizard_start", json!(0), "options.wizard_start", "from 1 to 12, not 0"),
        ("/options/wizard_start", json!(13), "options.wizard_start", "from 1 to 12, not 13"),
    ]);
}

#[test]
fn broken_golden_ticket_positions_are_refused() {
    assert_headers_refused::<GoldenTicket>(&[
        ("/position/pile", json!(3), "position.pile", "there is no key `pile`"),
        ("/position/turn", json!(2), "position.turn", "from 0 to 1, not 2"),
        ("/position/wonka", json!(0), "position.wonka", "from 1 to 9, not 0"),
        ("/position/players", json!([]), "position.players", "lists 0, but the game has 2"),
        ("/position/players/1", json!({}), "position.players[1]", "the key `space` is missing"),
        ("/position/players/1/money", json!(-1), "position.players[1].money", "not -1"),
        ("/position/players/1/bars", json!(35), "position.players[1].bars", "one at least must stay"),
        ("/position/players/0/hand/golden-egg", json!(3), "position.players[0].hand.golden-egg", "only 2 left"),
        ("/position/players/0/mat/golden-egg", json!(-1), "position.players[0].mat.golden-egg", "not -1"),
        ("/position/discard", json!({"toffee": 1}), "position.discard.toffee", "there is no card `toffee`"),
    ]);
}

#[test]
fn broken_wicked_positions_are_refused() {
    let set = |story: Value, cards: i32, wilds: i32| json!({"story": story, "cards": cards, "wilds": wilds});
    let area = "/position/players/1/sets/2";
    assert_headers_refused::<Wicked>(&[
        ("/position/first", json!(2), "position.first", "from 0 to 1, not 2"),
        ("/position/track", json!(13), "position.track", "from 1 to 12, not 13"),
        ("/position/magic", json!(21), "position.magic", "from 0 to 20, not 21"),
        ("/position/chapter", json!(5), "position.chapter", "from 0 to 4, not 5"),
        ("/position/hand", json!({"wild": 0}), "position.hand", "needs a card"),
        ("/position/city", json!({"wild": 3}), "position.city", "2 cards at most, not 3"),
        ("/position/players/0/sets", json!([null, null]), "position.players[0].sets", "needs 3 entries"),
        (area, set(Value::Null, 0, 0), "position.players[1].sets[2]", "written as null"),
        (area, set(Value::Null, 1, 1), "position.players[1].sets[2].story", "needs a story"),
        (area, set(json!("wild"), 1, 0), "position.players[1].sets[2].story", "must be null"),
        (area, set(json!("lion-cub"), 0, 1), "position.players[1].sets[2].cards", "one of its cards at least"),
        (area, set(json!("lion-cub"), 1, 8), "position.players[1].sets[2].wilds", "only 7 left"),
    ]);
}
