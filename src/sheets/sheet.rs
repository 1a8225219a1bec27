//! Putting a sheet's rows in the place of an edition's cards, and saying what that does.

use super::cells::{self, Column};
use super::rows::{self, MOST_ROWS, Row};
use crate::engine::{Fault, TableRules, from_json, harmless, listed, quoted};
use crate::lab::spreadsheet;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// A game whose cards can be rows. Editions are JSON here, as the engine writes them.
pub trait Tabled: TableRules {
    /// The key of the cards that a sheet takes the place of.
    const CARDS: &'static str;

    fn reads(column: Column) -> bool;

    /// An object for each card, from a heading to its cell. The first is `Name`, and all have the same headings.
    fn rows(edition: &Value) -> Vec<Value>;

    /// The same edition with none of those cards.
    fn emptied(edition: &Value) -> Value;

    /// The name of the edition's card that a row means, if it has one.
    fn meant(edition: &Value, typed: &str) -> Option<String>;

    /// Adds a row's card to `new`, with what the row leaves out from `old`. It gives the card's path, and what it holds.
    fn place(new: &mut Value, old: &Value, row: &Row) -> Result<(String, String), String>;
}

/// What was made of a sheet.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Sheet<E> {
    /// With the sheet's cards, unless there are `faults`.
    pub edition: Option<E>,
    pub cards: Vec<SheetCard>,
    /// Each row that could not be placed, and why.
    pub faults: Vec<String>,
    /// What was passed over, and the cards that have gone.
    pub warnings: Vec<String>,
}

/// A row, as it was understood.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SheetCard {
    pub name: String,
    pub holds: String,
    /// Whether the edition did not have it just so.
    pub differs: bool,
}

impl<E: Serialize + DeserializeOwned> Sheet<E> {
    pub fn read<G: Tabled<Edition = E>>(edition: &E, text: &str) -> Result<Self, Fault> {
        let (old, (rows, unread)) = (json!(edition), rows::read(&harmless(text), G::reads)?);
        let before = G::rows(&old);
        if before.len() > MOST_ROWS {
            return Err(Fault::at("edition", format!("it has more than the limit of {MOST_ROWS} cards")));
        }
        let mut sheet = Sheet { edition: None, cards: Vec::new(), faults: Vec::new(), warnings: Vec::new() };
        if !unread.is_empty() {
            sheet.warnings.push(format!("nothing is read from under {}", listed(unread)));
        }
        let (mut new, mut placed) = (G::emptied(&old), Vec::<(String, &Row)>::new());
        let about = |row: &Row, cause: &str| match row.name() {
            "" => format!("row {}: {cause}", row.line),
            name => format!("row {}, {}: {cause}", row.line, quoted(name)),
        };
        let mut faults = Vec::new();
        for row in &rows {
            let known = G::meant(&old, row.name());
            let name = known.clone().unwrap_or_else(|| row.name().into());
            let twin = sheet.cards.iter().position(|card| card.name.to_lowercase() == name.to_lowercase());
            let placing = match twin {
                _ if known.is_none() && is_total(row, &placed) => {
                    sheet.warnings.push(about(row, "this is taken for a total"));
                    continue;
                }
                _ if known.is_none() && row.is_remark && row.get(Column::Count).is_none_or(str::is_empty) => {
                    sheet.warnings.push(about(row, "this is taken for a note, since it has no numbers"));
                    continue;
                }
                _ if name.is_empty() => Err("it has no name".into()),
                Some(twin) => Err(format!("this card is in row {} too", placed[twin].1.line)),
                None => G::place(&mut new, &old, row),
            };
            match placing {
                Ok((path, holds)) => {
                    sheet.cards.push(SheetCard { name, holds, differs: false });
                    placed.push((path, row));
                }
                Err(cause) => faults.push((row.line, about(row, &cause))),
            }
        }

        let edition = from_json(&new)?;
        let is_whole = faults.is_empty();
        for Fault { path, cause, .. } in G::faults(&edition) {
            match placed.iter().find(|(card, _)| path == *card || path.starts_with(&format!("{card}."))) {
                Some((card, row)) => {
                    let part = part(path[card.len()..].trim_start_matches('.'));
                    let subject = if cause.starts_with("must ") { format!("the {part} ") } else { String::new() };
                    faults.push((row.line, about(row, &(subject + &cause))));
                }
                None if path == G::CARDS && faults.is_empty() => {
                    faults.push((0, cause));
                }
                None => {}
            }
        }
        faults.sort();
        sheet.faults.extend(faults.into_iter().map(|fault| fault.1));
        let after = G::rows(&new);
        let values = |rows: &[Value], name: &str| {
            let row = rows.iter().find(|row| row["Name"] == name)?.as_object()?.clone();
            Some(Vec::from_iter(row.into_iter().filter(|(heading, cell)| heading != STAND_IN && !cell.is_null())))
        };
        sheet
            .cards
            .iter_mut()
            .for_each(|card| card.differs = values(&before, &card.name) != values(&after, &card.name));
        let has_copies = |rows: &[Value], name: &str| rows.iter().any(|row| row["Name"] == name && row["Copies"] != 0);
        let gone = before.iter().filter_map(|row| row["Name"].as_str()).filter(|&name| {
            has_copies(&before, name) && !has_copies(&after, name) && sheet.cards.iter().all(|card| card.name != name)
        });
        let gone = Vec::from_iter(gone.map(quoted));
        if is_whole && !gone.is_empty() {
            sheet.warnings.push(format!("with no row, these are left out of the game: {}", listed(gone)));
        }
        sheet.edition = sheet.faults.is_empty().then_some(edition);
        Ok(sheet)
    }
}

/// What a sheet calls a card's key.
pub(super) fn part(key: &str) -> &'static str {
    match key.split(['[', '.']).next().unwrap_or(key) {
        "name" | "id" => "name",
        "color" => "colour",
        "stamp" => "stamp",
        "rewards" => "boxes",
        _ => "copies",
    }
}

/// A row that is called a total, or that has no name and adds up those above it.
fn is_total(row: &Row, above: &[(String, &Row)]) -> bool {
    let count = |row: &Row| cells::whole(row.get(Column::Count)?).ok();
    let sum = || above.iter().filter_map(|(_, row)| count(row)).fold(0, i64::saturating_add);
    ["total", "totals", "sum", "subtotal", "grandtotal", "totalcards"].contains(&&*cells::letters(row.name()))
        || row.name().is_empty() && count(row) == Some(sum())
}

pub(super) fn copies_of(count: &Value) -> String {
    format!("{count} {}", if count == 1 { "copy" } else { "copies" })
}

pub(super) const STAND_IN: &str = "Stand-in";

/// An edition's cards as CSV. The byte-order mark tells Excel that it is UTF-8.
pub fn write<G: Tabled>(edition: &G::Edition) -> String {
    format!("\u{feff}{}", spreadsheet::csv(&G::rows(&json!(edition))))
}

pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

fn covers(mark: &Value, key: &str) -> bool {
    mark == "all" || mark == key || key.split_once('.').is_some_and(|(table, _)| mark == table)
}

pub(super) fn is_marked(owner: &Value, key: &str) -> bool {
    items(&owner["stand_in"]).any(|mark| covers(mark, key))
}

/// Whether a row's Stand-in cell is filled, and either names this key or names none.
fn is_called_a_stand_in(key: &str, row: &Row) -> bool {
    let (cell, column) = (row.get(Column::StandIn).unwrap_or_default(), |word| Some(cells::column(word)?.0));
    let named = Vec::from_iter(cell.split([' ', ',', ';', '/']).map(column).filter(Option::is_some));
    if named.is_empty() { cells::is_ticked(cell) != Ok(false) } else { named.contains(&column(part(key))) }
}

/// A row has given `key`, one of the `keys` that can be marked, which is then the owner's own. If the row calls it a
/// stand-in, that holds only for a correction of a marked value, since our own sheet's cell is easily left as it was.
/// A mark that covered other keys too gives way to theirs.
pub(super) fn vouch(owner: &mut Value, key: &str, keys: &[impl AsRef<str>], row: &Row, is_changed: bool) {
    match (is_called_a_stand_in(key, row), is_changed, is_marked(owner, key)) {
        (true, false, _) => return,
        (true, true, false) => {
            owner["stand_in"] = items(&owner["stand_in"]).cloned().chain([key.into()]).collect();
            return;
        }
        _ => {}
    }
    let marks = items(&owner["stand_in"]).flat_map(|mark| match covers(mark, key) {
        true => keys
            .iter()
            .map(AsRef::as_ref)
            .filter(|&other| other != key && covers(mark, other))
            .map(Value::from)
            .collect(),
        false => vec![mark.clone()],
    });
    owner["stand_in"] = marks.collect();
}
