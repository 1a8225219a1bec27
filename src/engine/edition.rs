//! Edition files: TOML as people type it, and as we write it.

use super::fault::reshapes;
use super::text::{MAX_KEYS, MAX_VALUES, harmless, likely_cause, line_at, visible};
use super::{Fault, Game, from_json, quoted};
use serde::Serialize;
use serde_json::Value;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

/// The edition that ships with the game.
pub fn builtin_edition<G: Game>() -> G::Edition {
    read_edition::<G>(G::EDITION).expect("the built-in edition is valid")
}

/// Reads and validates an edition file. A fault has the line of the value.
pub fn read_edition<G: Game>(toml: &str) -> Result<G::Edition, Fault> {
    checked_edition::<G>(&edition_from_toml(toml)?).map_err(|fault| locate(fault, toml))
}

/// The edition that a record or a table carries. It may have been stored with a name that cannot be seen, which is no
/// reason to lose the game.
pub(super) fn carried_edition<G: Game>(value: &Value) -> Result<G::Edition, Fault> {
    checked_edition::<G>(value).or_else(|_| checked_edition::<G>(&with_texts(value, visible)))
}

/// Reads and validates an edition that is JSON.
pub fn checked_edition<G: Game>(value: &Value) -> Result<G::Edition, Fault> {
    let game = game_of_edition(value)?;
    if game != G::ID {
        return Err(Fault::at("game", format!("this edition is for {}, not `{}`", quoted(game), G::ID)));
    }
    let made_harmless = value.to_string().contains(reshapes).then(|| with_texts(value, harmless));
    let edition = from_json(made_harmless.as_ref().unwrap_or(value))?;
    G::check(&edition)?;
    Ok(edition)
}

/// A copy with every text changed.
fn with_texts(value: &Value, change: fn(&str) -> String) -> Value {
    match value {
        Value::String(text) => change(text).into(),
        Value::Array(items) => items.iter().map(|item| with_texts(item, change)).collect(),
        Value::Object(entries) => entries.iter().map(|(key, item)| (key.clone(), with_texts(item, change))).collect(),
        other => other.clone(),
    }
}

/// The parser keeps about 50 bytes for each, even for a blank line.
const MAX_TOKENS: usize = 3_000_000;

/// Refuses a file that would take far more memory to parse than any edition could, at the line where that shows.
fn check_shape(text: &str) -> Result<(), Fault> {
    let (mut keys, mut values) = (0, 0);
    for (token, all) in toml_parser::Source::new(text).lex().zip(1..) {
        match token.kind() {
            TokenKind::Dot | TokenKind::Equals | TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => {
                keys += 1
            }
            TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment | TokenKind::Comma => {}
            _ => values += 1,
        }
        if let Some((_, limit, what)) = [
            (keys, MAX_KEYS, "keys and lists"),
            (values, MAX_VALUES, "values"),
            (all, MAX_TOKENS, "lines, gaps and commas"),
        ]
        .into_iter()
        .find(|it| it.0 > it.1)
        {
            let fault = Fault::new(format!("the file has more than the limit of {limit} {what}"));
            return Err(fault.on_line(line_at(text.as_bytes(), token.span().start())));
        }
    }
    Ok(())
}

/// An edition file as JSON, which is how records and requests carry it. Its text is trimmed, and its ids and colours
/// are put in lower case.
pub fn edition_from_toml(text: &str) -> Result<Value, Fault> {
    let text = &with_plain_spaces(text);
    check_shape(text)?;
    let mut edition = toml::from_str(text).map_err(|error| {
        let line = error.span().map(|span| line_at(text.as_bytes(), span.start));
        let advice = line.and_then(|line| text.lines().nth(line - 1)).map_or("", likely_cause);
        let cause = error.message().trim().replace('\n', "; ");
        Fault { line, ..Fault::new(format!("this is not valid TOML: {cause}{advice}")) }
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
