//! What differs between the rules of two plans, in the names that people see.

use super::Plan;
use super::games::Measured;
use super::options::in_force;
use super::outline::{Entry, List};
use crate::engine::{Fault, capitalised, listed, printable};
use crate::games::with_game;
use indexmap::IndexMap;
use serde_json::Value;

/// A line for each option, and each thing in the edition, that differs. The plans are checked, and of one game.
pub(super) fn between(a: &Plan, b: &Plan) -> Result<Vec<String>, Fault> {
    // An option that neither side sets can only follow the edition, whose changes are told below.
    let is_set = |key: &str| {
        let option = key.split('.').next().unwrap_or(key);
        [a, b].iter().any(|plan| plan.setup.options.as_ref().is_some_and(|options| options.get(option).is_some()))
    };
    let mut changes = Vec::new();
    for ((key, old), new) in in_force(a)?.iter().zip(in_force(b)?.values()) {
        if old != new && is_set(key) {
            changes.push(format!("{key}: {} → {}", shown(old), shown(new)));
        }
    }
    if a.seed != b.seed {
        changes.push(format!("seed: {} → {}", a.seed, b.seed));
    }

    // The same change for several numbers of players is told once.
    let mut lines: IndexMap<String, Vec<String>> = IndexMap::new();
    for (a, b) in outline(a)?.iter().zip(&outline(b)?) {
        for line in compare(a, b) {
            lines.entry(line).or_default().extend(a.players.map(|players| players.to_string()));
        }
    }
    changes.extend(lines.into_iter().map(|(line, players)| match players.is_empty() {
        true => line,
        false => format!("For {} players, {line}", listed(players)),
    }));
    Ok(changes)
}

fn outline(plan: &Plan) -> Result<Vec<List>, Fault> {
    fn of<G: Measured>(plan: &Plan) -> Result<Vec<List>, Fault> {
        let edition = plan.setup.edition::<G>()?;
        Ok(G::outline(&serde_json::json!(edition), &G::catalog(&edition)?))
    }
    with_game!(&plan.setup.game, G => of::<G>(plan))?
}

fn compare(a: &List, b: &List) -> Vec<String> {
    let pairs = pair_up(&a.entries, &b.entries);
    let mut lines = Vec::new();
    let mut tell = |list: &List, place: usize, what: String| {
        let name = &list.entries[place].name;
        lines.push(match list.players {
            Some(_) => format!("{} {} “{name}” {what}", list.noun, place + 1),
            None => format!("{} “{name}” {what}", capitalised(list.noun)),
        });
    };
    for place in (0..a.entries.len()).filter(|&place| pairs.iter().all(|pair| pair.0 != place)) {
        tell(a, place, "is removed".into());
    }
    for place in (0..b.entries.len()).filter(|&place| pairs.iter().all(|pair| pair.1 != place)) {
        tell(b, place, "is added".into());
    }
    for (from, to) in moved(pairs.clone()) {
        tell(a, from, format!("moves to place {}", to + 1));
    }
    for &(from, to) in &pairs {
        let (old, new) = (&a.entries[from], &b.entries[to]);
        if old.name != new.name && (old.named || new.named) {
            tell(a, from, format!("is renamed “{}”", new.name));
        }
    }
    for (from, to) in pairs {
        let (old, new) = (&a.entries[from], &b.entries[to]);
        let name =
            if b.players.is_some() { format!("{} {} “{}”", b.noun, to + 1, new.name) } else { new.name.clone() };
        for ((label, old), (_, new)) in old.values.iter().zip(&new.values).filter(|(old, new)| old != new) {
            lines.push(format!("{name}: {label} {old} → {new}"));
        }
        let looks =
            old.looks.iter().zip(&new.looks).filter(|(old, new)| old.shown != new.shown && (old.own || new.own));
        lines.extend(looks.map(|(look, _)| format!("{name}: another {}", look.label)));
    }
    lines
}

/// The places on each side of the entries that are the same thing, in A's order. Surer keys are tried first.
fn pair_up(a: &[Entry], b: &[Entry]) -> Vec<(usize, usize)> {
    let mut pairs: Vec<(usize, usize)> = Vec::new();
    for key in 0..a.first().map_or(0, |entry| entry.keys.len()) {
        for (from, entry) in a.iter().enumerate() {
            let is_free = |&to: &usize| pairs.iter().all(|pair| pair.0 != from && pair.1 != to);
            let alike = (0..b.len()).filter(is_free).filter(|&to| b[to].keys[key] == entry.keys[key]);
            pairs.extend(alike.min_by_key(|to| to.abs_diff(from)).map(|to| (from, to)));
        }
    }
    pairs.sort_unstable();
    pairs
}

/// Enough of the pairs to account for the change of order: again and again, the one that has passed most others.
fn moved(mut pairs: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
    let mut moved = Vec::new();
    loop {
        let passed = |(from, to): (usize, usize)| pairs.iter().filter(|pair| (pair.0 < from) != (pair.1 < to)).count();
        match (0..pairs.len()).rev().max_by_key(|&place| passed(pairs[place])) {
            Some(place) if passed(pairs[place]) > 0 => moved.push(pairs.remove(place)),
            _ => return moved,
        }
    }
}

/// A value as `--option` would take it.
pub(crate) fn shown(value: &Value) -> String {
    match value {
        Value::Null => "usual".into(),
        Value::String(text) => printable(text, 60),
        Value::Array(list) if list.is_empty() => "none".into(),
        Value::Array(list) => list.iter().map(shown).collect::<Vec<_>>().join(","),
        other => printable(&other.to_string(), 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Bot;
    use crate::engine::{Game, Setup};
    use crate::games::{GoldenTicket, Wicked};
    use indexmap::IndexSet;
    use serde_json::json;

    fn built_in<G: Game>() -> Value {
        json!(Setup::new::<G>(&[]).edition::<G>().unwrap())
    }

    fn changes<G: Game>(change: impl FnOnce(&mut Value)) -> Result<Vec<String>, Fault> {
        let a = Plan::new(Setup::new::<G>(&[]), &[Bot::Random; 2]);
        let mut b = a.clone();
        change(b.setup.edition.insert(built_in::<G>()));
        between(&a, &b)
    }

    fn chapters(edition: &mut Value) -> &mut Vec<Value> {
        edition["chapters"].as_array_mut().unwrap()
    }

    #[test]
    fn a_renamed_card_is_the_same_card() {
        let found = changes::<Wicked>(|edition| {
            edition["story"][3]["name"] = json!("Tea Time");
            edition["story"][3]["count"] = json!(21);
            edition["wizard"][2]["effects"] = json!(["lose-magic 3"]);
        });
        let expected = [
            "Story card “Magic Lessons” is renamed “Tea Time”",
            "Tea Time: copies 20 → 21",
            "Smoke and Mirrors: effect “Lose 2 magic” → “Lose 3 magic”",
        ];
        assert_eq!(found.unwrap(), expected);
    }

    #[test]
    fn an_inserted_chapter_is_one_change() {
        let chapter = json!({"players": [2], "cost": 5, "title": "Supper"});
        let found = changes::<Wicked>(|edition| chapters(edition).insert(1, chapter));
        assert_eq!(found.unwrap(), ["For 2 players, chapter 2 “Supper” is added"]);
    }

    #[test]
    fn a_change_to_a_shared_chapter_is_told_once() {
        let moved = changes::<Wicked>(|edition| chapters(edition)[5..9].rotate_left(1));
        assert_eq!(moved.unwrap(), ["For 3 and 4 players, chapter 1 “One Room, Two Trunks” moves to place 4"]);
        let dearer = changes::<Wicked>(|edition| edition["chapters"][6]["cost"] = json!(8));
        assert_eq!(dearer.unwrap(), ["For 3 and 4 players, chapter 2 “Under the Chandeliers”: cost 6 → 8"]);
    }

    #[test]
    fn no_length_of_book_repeats_a_title() {
        for length in 1..=8 {
            let mut setup = Setup::new::<Wicked>(&[]);
            *chapters(setup.edition.insert(built_in::<Wicked>())) =
                vec![json!({"players": [2, 3, 4], "cost": 1}); length];
            let lists = outline(&Plan::new(setup, &[])).unwrap();
            let titles = IndexSet::<_>::from_iter(lists.last().unwrap().entries.iter().map(|entry| &entry.name));
            assert_eq!(titles.len(), length);
        }
    }

    /// So that a number which an edition gains cannot be left out of its outline.
    #[test]
    fn every_number_of_an_edition_shows() {
        fn numbers(value: &Value, pointer: String) -> Vec<String> {
            let inside = |key: &dyn std::fmt::Display, value| numbers(value, format!("{pointer}/{key}"));
            match value {
                Value::Array(list) => list.iter().enumerate().flat_map(|(key, value)| inside(&key, value)).collect(),
                Value::Object(table) => table.iter().flat_map(|(key, value)| inside(key, value)).collect(),
                _ => Vec::from_iter(value.is_number().then_some(pointer)),
            }
        }
        fn check<G: Game>() {
            let mut tried = 0;
            for pointer in numbers(&built_in::<G>(), String::new()) {
                let raise = |edition: &mut Value| {
                    let number = edition.pointer_mut(&pointer).unwrap();
                    *number = json!(number.as_i64().unwrap() + 1);
                };
                // One more is not always legal.
                let Ok(found) = changes::<G>(raise) else { continue };
                assert!(!found.is_empty(), "{pointer}");
                tried += 1;
            }
            assert!(tried > 30, "{tried}");
        }
        check::<GoldenTicket>();
        check::<Wicked>();
    }
}
