//! A short way to write a state, used both to lay out a position and to say what a table should show.
//!
//! Facts are separated by commas, and their keys are those of a trace; `1.bars` is seat 1's bars.
//!
//! ```text
//! wonka = 5, 0.money = 3, 0.hand = golden-egg fudge-mallow*2, discard = none
//! magic = 4, 1.sets = lion-cub*2 wild | none
//! ```

use serde_json::{Map, Value, json};

const PILES: [&str; 6] = ["hand", "mat", "draw", "discard", "city", "wizard_deck"];

/// Each fact, as a JSON pointer and the value there.
pub fn read(facts: &str) -> impl Iterator<Item = (String, Value)> {
    facts.split(',').filter(|fact| !fact.trim().is_empty()).map(|fact| {
        let (place, text) = fact.split_once('=').expect("a fact is `key = value`");
        let (pointer, key) = match place.trim().split_once('.') {
            Some((seat, key)) => (format!("/players/{seat}/{key}"), key),
            None => (format!("/{}", place.trim()), place.trim()),
        };
        let value = match key {
            "sets" => text.split('|').map(set).collect(),
            _ if PILES.contains(&key) => pile(text).into(),
            _ => text.trim().parse::<i64>().expect("a number").into(),
        };
        (pointer, value)
    })
}

/// The words of a list, with `word*3` written out three times.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split_whitespace().filter(|&word| word != "none").flat_map(|word| {
        let (word, times) = word.split_once('*').unwrap_or((word, "1"));
        std::iter::repeat_n(word, times.parse().expect("a number of copies"))
    })
}

fn pile(list: &str) -> Map<String, Value> {
    words(list).map(|id| (id.to_owned(), words(list).filter(|&other| other == id).count().into())).collect()
}

fn set(list: &str) -> Value {
    let (wilds, cards): (Vec<&str>, Vec<&str>) = words(list).partition(|&id| id == "wild");
    match (cards.len(), wilds.len()) {
        (0, 0) => Value::Null,
        (count, wilds) => json!({"story": cards.first(), "cards": count, "wilds": wilds}),
    }
}

/// Sets the value at a JSON pointer, adding its last key if need be.
pub fn put(root: &mut Value, pointer: &str, value: Value) {
    let (parent, key) = pointer.rsplit_once('/').expect("a JSON pointer");
    match root.pointer_mut(parent).unwrap_or_else(|| panic!("there is nothing at {parent}")) {
        Value::Array(items) => items[key.parse::<usize>().expect("an index")] = value,
        object => object[key] = value,
    }
}
