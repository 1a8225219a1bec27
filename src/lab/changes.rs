//! What differs between the rules of two plans, in words.

use super::Plan;
use crate::engine::printable;
use serde_json::Value;

/// Each option and each value of the edition that differs, as `path: A → B`.
pub(super) fn between(a: &Plan, b: &Plan) -> Vec<String> {
    let (mut changes, nothing) = (Vec::new(), Value::Object(Default::default()));
    for (a, b) in [(&a.setup.options, &b.setup.options), (&a.setup.edition, &b.setup.edition)] {
        compare("", a.as_ref().unwrap_or(&nothing), b.as_ref().unwrap_or(&nothing), &mut changes);
    }
    compare("seed", &a.seed.into(), &b.seed.into(), &mut changes);
    changes
}

fn compare(path: &str, a: &Value, b: &Value, changes: &mut Vec<String>) {
    match (entries(a), entries(b)) {
        _ if a == b => {}
        (Some(a), Some(b)) => {
            let added = b.iter().filter(|(key, _)| a.iter().all(|(known, _)| known != key));
            // A stand-in mark never affects play.
            for (key, _) in a.iter().chain(added).filter(|(key, _)| key != "stand_in") {
                let [a, b] = [&a, &b].map(|side| side.iter().find(|entry| entry.0 == *key).map(|entry| entry.1));
                let path = if path.is_empty() { key.clone() } else { format!("{path} › {key}") };
                compare(&path, a.unwrap_or(&Value::Null), b.unwrap_or(&Value::Null), changes);
            }
        }
        (None, Some(_)) if a.is_null() => changes.push(format!("{path}: only in B")),
        (Some(_), None) if b.is_null() => changes.push(format!("{path}: only in A")),
        _ => changes.push(format!("{path}: {} → {}", shown(a), shown(b))),
    }
}

/// The parts of a table or of a list of tables, each under its key, its id or its place.
fn entries(value: &Value) -> Option<Vec<(String, &Value)>> {
    let name = |place: usize, entry: &Value| entry["id"].as_str().map_or_else(|| (place + 1).to_string(), String::from);
    match value {
        Value::Object(table) => Some(table.iter().map(|(key, value)| (key.clone(), value)).collect()),
        Value::Array(list) if list.first().is_some_and(Value::is_object) => {
            Some(list.iter().enumerate().map(|(place, entry)| (name(place, entry), entry)).collect())
        }
        _ => None,
    }
}

/// A value as `--option` would take it.
pub(super) fn shown(value: &Value) -> String {
    match value {
        Value::Null => "unset".into(),
        Value::String(text) => printable(text, 60),
        Value::Array(list) if list.is_empty() => "none".into(),
        Value::Array(list) if list.iter().any(Value::is_array) => {
            list.iter().map(shown).collect::<Vec<_>>().join(" or ")
        }
        Value::Array(list) => list.iter().map(shown).collect::<Vec<_>>().join(","),
        other => printable(&other.to_string(), 60),
    }
}
