//! Turning JSON into typed and checked values, with faults that name the place.

use super::text::MAX_VALUES;
use super::{Fault, quoted, unknown};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::ops::RangeInclusive;

/// Parses JSON, unless it has too many values. Its depth is limited too, to 128.
pub fn parse_json(text: &[u8]) -> serde_json::Result<Value> {
    let (mut values, mut quoted, mut escaped) = (0, false, false);
    for &byte in if text.len() > MAX_VALUES { text } else { &[] } {
        quoted ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        values += usize::from(!quoted && b",:[{".contains(&byte));
    }
    match values {
        0..=MAX_VALUES => serde_json::from_slice(text),
        _ => Err(serde::de::Error::custom(format!("it has more than the limit of {MAX_VALUES} keys and values"))),
    }
}

/// Reads a JSON object into its type.
pub fn from_json<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    if !value.is_object() {
        return Err(Fault::new("expected an object, in braces"));
    }
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().to_string();
        Fault::at(if path == "." { "" } else { &path }, plainly(&error.inner().to_string()))
    })
}

/// The object with `value` at a dotted key, such as `allowance.mike`. Whatever lies in the way is replaced.
pub fn with_key(mut object: Value, key: &str, value: Value) -> Value {
    // No key of ours is nearly so deep.
    let place = key.splitn(8, '.').fold(&mut object, |place, part| {
        if !place.is_object() {
            *place = serde_json::json!({});
        }
        &mut place[part]
    });
    *place = value;
    object
}

/// Rewords serde's messages for someone who has never heard of a `u8`.
fn plainly(message: &str) -> String {
    for (opening, what) in [("unknown field `", "key"), ("unknown variant `", "value")] {
        if let Some((given, known)) = message.strip_prefix(opening).and_then(|rest| rest.rsplit_once("`, expected ")) {
            return unknown(what, given, known.split('`').skip(1).step_by(2));
        }
    }
    if let Some(key) = message.strip_prefix("missing field ") {
        return format!("the key {key} is missing");
    }
    let found = message.strip_prefix("invalid type: ").or(message.strip_prefix("invalid value: "));
    let Some((found, expected)) = found.and_then(|rest| rest.rsplit_once(", expected ")) else {
        return message.into();
    };
    let expected = match expected {
        "i64" => "a whole number",
        "u8" => "a whole number from 0 to 255",
        "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "a string" | "string or map" => "text, in quotes",
        "a boolean" => "true or false",
        "a sequence" => "a list",
        other if other == "a map" || other.starts_with("struct ") => "keys with values",
        other => other,
    };
    let found = match found {
        "sequence" => "a list",
        "map" => "keys with values",
        other => other,
    };
    format!("expected {expected}, but found {}", super::printable(found, 80))
}

/// The number, if it lies in `range`.
pub(crate) fn within<T: TryFrom<i64> + Into<i64> + Copy>(
    path: impl Into<String>,
    number: i64,
    range: RangeInclusive<T>,
) -> Result<T, Fault> {
    let (low, high) = ((*range.start()).into(), (*range.end()).into());
    let fits = T::try_from(number).ok().filter(|_| (low..=high).contains(&number));
    fits.ok_or_else(|| Fault::at(path, format!("must be from {low} to {high}, not {number}")))
}

/// Refuses text that is blank, longer than `limit` characters, or could drive a terminal.
pub(crate) fn check_text(path: impl Into<String>, text: &str, limit: usize) -> Result<(), Fault> {
    let cause = if super::is_blank(text) {
        "must not be blank".into()
    } else if text.chars().count() > limit {
        format!("{} is longer than the limit of {limit} characters", quoted(text))
    } else if text.chars().any(char::is_control) {
        format!("{} holds a control character", quoted(text))
    } else {
        return Ok(());
    };
    Err(Fault::at(path, cause))
}

/// Checks the `stand_in` marks of an edition or of one of its entries.
pub(crate) fn check_marks(marks: &[String]) -> Result<(), Fault> {
    marks.iter().enumerate().try_for_each(|(place, mark)| check_text(format!("stand_in[{place}]"), mark, 80))
}

/// The name of an edition that gives none.
pub(crate) fn unnamed() -> String {
    "Untitled".into()
}
