//! Which of an edition's words are ours, and so are messages.

use serde_json::Value;
use storytable::Wicked;
use storytable::internal::{TableRules, Wording, builtin_edition};

#[test]
fn our_story_is_a_message_wherever_an_owner_moves_it() {
    let ours = builtin_edition::<Wicked>();
    let last = Wicked::catalog(&ours).unwrap().pieces.books[&2].last().unwrap().clone();
    let mut edition = serde_json::json!(ours);
    edition["chapters"][0]["title"] = last.title.to_string().into();
    edition["chapters"][0]["text"] = last.text.to_string().into();
    edition["chapters"][1]["title"] = "My Own".into();
    let edition = serde_json::from_value(edition).unwrap();
    let book = Wording::Messages.json(&Wicked::catalog(&edition).unwrap().pieces.books[&2]);
    let book: Value = serde_json::from_str(&book).unwrap();
    assert_eq!([&book[0]["title"]["$"], &book[0]["text"]["$"]], ["wk_tale_sky_title", "wk_tale_sky"]);
    assert_eq!(book[1]["title"], "My Own");
}

#[test]
fn each_of_our_cards_is_named_by_a_message_with_the_editions_english() {
    let edition = builtin_edition::<Wicked>();
    let catalog = Wicked::catalog(&edition).unwrap();
    let (messages, english) = (Wording::Messages.json(&catalog), Wording::English.json(&catalog));
    for name in edition.story.iter().map(|it| &it.name).chain(edition.wizard.iter().map(|it| &it.name)) {
        let name = Value::from(name.as_str()).to_string();
        assert!(english.contains(&name) && !messages.contains(&name), "{name}");
    }
}
