//! Names that cannot be seen.

use super::*;
use crate::engine::{Game, Record, edition_from_toml, read_edition};
use crate::games::{GAMES, with_game};

const UNSEEN: [&str; 6] = ["\u{200b}\u{200b}", " \u{2060} ", "\u{3164}", "\u{2800}", "\u{202e}", "\u{e0041}\u{fe0f}"];

fn edition_of(game: &str) -> &'static str {
    with_game!(game, G => G::EDITION).unwrap()
}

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
        for game in GAMES.iter() {
            let own_name = edition_from_toml(edition_of(game)).unwrap()["name"].take();
            let file = edition_of(game).replacen(&own_name.to_string(), &format!("\"{name}\""), 1);
            let read = with_game!(game, G => read_edition::<G>(&file).map(drop)).unwrap();
            assert!(read.unwrap_err().to_string().contains("must not be blank"));
        }
    }
}

#[test]
fn a_table_that_was_stored_with_them_opens() {
    let mut host = seated_as("Jo");
    let Entry::Opening { seating, record } = &mut host.log[0].entries[0] else { panic!("a log begins so") };
    seating.seats[0].name = Some(UNSEEN[0].into());
    let mut header: Value = serde_json::from_str(record).unwrap();
    header["edition"] = edition_from_toml(edition_of("golden-ticket")).unwrap();
    header["edition"]["name"] = UNSEEN[0].into();
    *record = header.to_string();
    host.restart(Conditions::default(), 1);
    assert_eq!(host.look()["seats"][0]["shown_as"], "Mike");
    assert_eq!(host.send(None, "GET /catalog", Value::Null).unwrap()["edition"], "\u{fffd}");
}
