//! The files of format 1 still open, in the ways that an editor saves them.

use super::{Filed, replay};
use crate::properties::for_both_games;
use crate::table::Table;
use serde_json::{Value, json};
use storytable::internal::{decode, read_edition};
use storytable::{GoldenTicket, Record, Wicked};

for_both_games!(
    a_record_is_written_back_as_it_was_read,
    a_record_carries_its_edition_file,
    every_way_of_saving_a_file_gives_the_same_result,
    a_way_of_saving_that_is_not_read_is_named,
    top_level_keys_that_are_not_known_are_ignored,
);

#[test]
fn the_golden_ticket_record_reaches_its_result() {
    Table(replay::<GoldenTicket>(GoldenTicket::RECORD_FILE).unwrap())
        .shows("0.bars = 7, 1.bars = 2, 2.bars = 5, 2.money = 9, wonka = 1")
        .won_by(&[0, 1]);
}

#[test]
fn the_wicked_record_reaches_its_result() {
    Table(replay::<Wicked>(Wicked::RECORD_FILE).unwrap())
        .shows("track = 6, magic = 1, chapter = 2, hand = bubble*7")
        .won_by(&[0, 1, 2]);
}

fn rows(record: &str) -> Vec<Value> {
    record.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn a_record_is_written_back_as_it_was_read<G: Filed>() {
    assert_eq!(rows(&replay::<G>(G::RECORD_FILE).unwrap().record().to_string()), rows(G::RECORD_FILE));
}

fn a_record_carries_its_edition_file<G: Filed>() {
    assert_eq!(json!(read_edition::<G>(G::EDITION_FILE).unwrap()), rows(G::RECORD_FILE)[0]["edition"]);
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn ways_of_saving(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        marked.clone().into(),
        text.replace('\n', "\r\n").into(),
        format!("\n{}", text.replace('\n', " \n\t\n")).into(),
        text.trim_end().into(),
        utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ]
}

fn every_way_of_saving_a_file_gives_the_same_result<G: Filed>() {
    for file in ways_of_saving(G::RECORD_FILE) {
        assert_eq!(replay::<G>(file).unwrap().record(), replay::<G>(G::RECORD_FILE).unwrap().record());
    }
    let edition = |text: &str| json!(read_edition::<G>(text).unwrap());
    for file in ways_of_saving(G::EDITION_FILE) {
        assert_eq!(edition(&decode(&file).unwrap()), edition(G::EDITION_FILE));
    }
}

fn a_way_of_saving_that_is_not_read_is_named<G: Filed>() {
    let ways = |text: &str| {
        [
            (utf16(text, u16::to_le_bytes), "UTF-16 with no byte-order mark"),
            (utf16(text, u16::to_be_bytes), "UTF-16 with no byte-order mark"),
            ([text.as_bytes(), b"caf\xE9"].concat(), "may be ANSI"),
            (text.replace('\n', "\r").into(), "ends in a lone CR"),
            (format!("{}\n", text.replace('\n', "\r")).into(), "ends in a lone CR"),
        ]
    };
    for (file, cause) in ways(G::RECORD_FILE) {
        let fault = replay::<G>(file).map(drop).unwrap_err();
        assert!(fault.cause.contains(cause), "{fault}");
    }
    for (file, cause) in ways(G::EDITION_FILE) {
        let fault = decode(&file).and_then(|text| read_edition::<G>(&text)).map(drop).unwrap_err();
        assert!(fault.cause.contains(cause), "{fault}");
    }
}

fn top_level_keys_that_are_not_known_are_ignored<G: Filed>() {
    let annotated = G::RECORD_FILE.replace("}\n", ", \"at\": [12, 30], \"names\": 7}\n");
    assert_ne!(annotated, G::RECORD_FILE);
    assert_eq!(Record::parse(&annotated), Record::parse(G::RECORD_FILE));
}

#[test]
fn a_record_typed_by_hand_may_leave_out_the_edition_and_the_options() {
    let header =
        json!({"format": 1, "game": "wicked", "characters": ["glinda", "fiyero"], "chance": vec!["lion-cub"; 9]});
    let game = replay::<Wicked>(format!("{header}\n{{\"move\": \" play  lion-cub 2 \"}}")).unwrap();
    assert_eq!(game.setup().edition.as_ref().unwrap()["name"], "Standard");
    Table(game).shows("0.sets = none | none | lion-cub");
}
