//! Names that cannot be seen.

use super::*;
use crate::engine::{Game, Record, edition_from_toml, read_edition};

type Town = crate::games::GoldenTicket;

const UNSEEN: [&str; 6] = ["\u{200b}\u{200b}", " \u{2060} ", "\u{3164}", "\u{2800}", "\u{202e}", "\u{e0041}\u{fe0f}"];

fn seated_as(name: &str) -> Host {
    let seats =
        json!([{"player": "here", "character": "mike", "name": name}, {"player": "here", "character": "violet"}]);
    Host::new(json!({"game": "golden-ticket", "seats": seats}))
}

#[test]
fn a_seat_with_such_a_name_goes_by_its_characters() {
    for name in UNSEEN {
        assert_eq!(seated_as(name).table().seating().seats[0].name, None);
    }
    for name in ["👩\u{200d}🚀", "❤\u{fe0f}", "علی\u{200c}رضا"] {
        assert_eq!(seated_as(name).look()["seats"][0]["shown_as"], name);
    }
}

#[test]
fn a_record_warns_of_one_and_an_edition_file_is_refused() {
    for name in UNSEEN {
        let header = json!({"format": 1, "game": "wicked", "characters": ["elphaba", "glinda"], "names": [name, "Jo"]});
        assert_eq!(Record::parse(&header.to_string()).unwrap().header.names.unwrap(), ["", "Jo"]);
        let own_name = edition_from_toml(Town::EDITION).unwrap()["name"].take();
        let file = Town::EDITION.replacen(&own_name.to_string(), &format!("\"{name}\""), 1);
        assert!(read_edition::<Town>(&file).unwrap_err().to_string().contains("must not be blank"));
    }
}

#[test]
fn a_table_that_was_stored_with_them_opens() {
    let mut host = seated_as("Jo");
    let Entry::Opening { seating, record } = &mut host.log[0].entries[0] else { panic!("a log begins so") };
    seating.seats[0].name = Some(UNSEEN[0].into());
    let mut header: Value = serde_json::from_str(record).unwrap();
    header["edition"] = edition_from_toml(Town::EDITION).unwrap();
    header["edition"]["name"] = UNSEEN[0].into();
    *record = header.to_string();
    host.restart(Conditions::default(), 1);
    assert_eq!(host.look()["seats"][0]["shown_as"], "Mike");
    assert_eq!(host.send(None, "GET /catalog", Value::Null).unwrap()["edition"], "\u{fffd}");
}
