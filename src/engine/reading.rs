//! Turning files and JSON into typed values, with faults that name the place.

use super::{Fault, quoted, unknown};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::ops::RangeInclusive;
use toml::de::{DeTable, DeValue};

/// The largest file or request that is read.
pub const MAX_FILE_BYTES: usize = 4 * 1024 * 1024;

/// The text of a file saved as UTF-8 or UTF-16, with or without a byte-order mark, and with any line ending.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    let text = characters(bytes)?;
    // Both readers take CRLF. A lone CR ends a line only where nothing else does, since JSON allows one as a space.
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}

fn characters(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::new("the file is larger than the limit of 4 MB"));
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks();
        let text = String::from_utf16(&pairs.iter().map(|&pair| unit(pair)).collect::<Vec<_>>());
        text.ok().filter(|_| rest.is_empty()).ok_or_else(|| Fault::new("the file is damaged UTF-16; save it as UTF-8"))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7F, 0, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7F, 0, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{feff}').into()),
            Err(error) => Err(Fault::new("this is not UTF-8 text; save the file as UTF-8")
                .on_line(line_at(bytes, error.valid_up_to()))),
        },
    }
}

/// An edition file as JSON, which is how records and requests carry it. Its text is trimmed, and its ids and colours
/// are put in lower case.
pub fn edition_from_toml(text: &str) -> Result<Value, Fault> {
    let text = &with_plain_spaces(text);
    let mut edition = toml::from_str(text).map_err(|error| Fault {
        line: error.span().map(|span| line_at(text.as_bytes(), span.start)),
        ..Fault::new(format!("this is not valid TOML: {}", error.message().trim().replace('\n', "; ")))
    })?;
    tidy("", &mut edition);
    Ok(edition)
}

/// Text copied from a web page has no-break spaces, which look the same and which TOML refuses.
fn with_plain_spaces(text: &str) -> String {
    text.replace('\u{a0}', " ")
}

fn tidy(key: &str, value: &mut Value) {
    match value {
        Value::String(text) => {
            *text = match key {
                "game" | "id" => as_id(text),
                "color" | "picture" | "stand_in" => text.trim().to_lowercase(),
                _ => text.trim().into(),
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| tidy(key, item)),
        Value::Object(entries) => entries.iter_mut().for_each(|(key, value)| tidy(key, value)),
        _ => {}
    }
}

/// `Golden Ticket` as `golden-ticket`.
pub(super) fn as_id(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join("-").to_lowercase()
}

/// The id of the game that an edition is for.
pub fn game_of_edition(edition: &Value) -> Result<&str, Fault> {
    let game = edition.get("game").and_then(Value::as_str);
    game.ok_or_else(|| Fault::at("game", "an edition must name its game, as text"))
}

/// Gives a fault in a TOML file the line of its value, or of the nearest value around it.
pub(super) fn locate(mut fault: Fault, text: &str) -> Fault {
    let text = &with_plain_spaces(text);
    let Ok(root) = DeTable::parse(text) else { return fault };
    let root = DeValue::Table(root.into_inner());
    let mut value = &root;
    for key in fault.path.split(['.', '[', ']']).filter(|key| !key.is_empty()) {
        let inner = match value {
            DeValue::Table(table) => table.get(key),
            DeValue::Array(items) => key.parse().ok().and_then(|index: usize| items.get(index)),
            _ => None,
        };
        let Some(inner) = inner else { break };
        fault.line = Some(line_at(text.as_bytes(), inner.span().start));
        value = inner.get_ref();
    }
    fault
}

fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

/// Reads a JSON object into its type.
pub(crate) fn from_json<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    if !value.is_object() {
        return Err(Fault::new("expected an object, in braces"));
    }
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().to_string();
        Fault::at(if path == "." { "" } else { &path }, plainly(&error.inner().to_string()))
    })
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
    let cause = if text.trim().is_empty() {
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
