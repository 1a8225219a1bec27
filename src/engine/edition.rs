//! Edition files: TOML as people type it, and as we write it.

use super::text::line_at;
use super::{Fault, Game, from_json, quoted};
use serde::Serialize;
use serde_json::Value;
use toml::de::{DeTable, DeValue};

/// The edition that ships with the game.
pub fn builtin_edition<G: Game>() -> G::Edition {
    read_edition::<G>(G::EDITION).expect("the built-in edition is valid")
}

/// Reads and validates an edition file. A fault has the line of the value.
pub fn read_edition<G: Game>(toml: &str) -> Result<G::Edition, Fault> {
    checked_edition::<G>(&edition_from_toml(toml)?).map_err(|fault| locate(fault, toml))
}

pub(super) fn checked_edition<G: Game>(value: &Value) -> Result<G::Edition, Fault> {
    let game = game_of_edition(value)?;
    if game != G::ID {
        return Err(Fault::at("game", format!("this edition is for {}, not `{}`", quoted(game), G::ID)));
    }
    let edition = from_json(value)?;
    G::check(&edition)?;
    Ok(edition)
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
pub fn locate(mut fault: Fault, text: &str) -> Fault {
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

/// TOML laid out like the built-in editions, with a line for each key. The library's own writer would give every
/// reward box a section.
pub fn edition_to_toml(edition: &impl Serialize) -> Result<String, Fault> {
    let edition = toml::Table::try_from(edition).map_err(|error| Fault::new(error.to_string()))?;
    let line = |(key, value): (&String, &toml::Value)| {
        let bare = !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        format!("{} = {value}\n", if bare { key.clone() } else { Value::from(key.as_str()).to_string() })
    };
    let (mut top, mut sections) = (String::new(), String::new());
    let mut section = |heading: String, table: &toml::Table| {
        sections.extend([format!("\n{heading}\n")].into_iter().chain(table.iter().map(line)));
    };
    for (key, value) in &edition {
        match value {
            toml::Value::Table(table) => section(format!("[{key}]"), table),
            toml::Value::Array(entries) if entries.first().is_some_and(toml::Value::is_table) => {
                entries.iter().filter_map(toml::Value::as_table).for_each(|entry| section(format!("[[{key}]]"), entry));
            }
            _ => top += &line((key, value)),
        }
    }
    Ok(top + &sections)
}
