//! What the edition editor asks for: the built-in edition, reading a file, a link or a sheet, and checking a draft.

use crate::engine::{
    Catalog, Fault, Wording, builtin_edition, checked_edition, decode, edition_from_toml, edition_to_toml, from_json,
    game_of_edition, link, read_edition,
};
use crate::games::with_game;
use crate::sheets::{self, Sheet, Tabled};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// An edition, and what the engine makes of it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Checked<E, P> {
    /// As records and requests carry it.
    pub edition: E,
    /// As a file.
    pub toml: String,
    /// Its deck, or its stories, as a spreadsheet's rows.
    pub csv: String,
    /// Empty if it can be played.
    pub faults: Vec<FieldFault>,
    /// What is legal, and surely a slip.
    pub warnings: Vec<FieldFault>,
    pub totals: Vec<Total>,
    /// Present if it can be played.
    pub catalog: Option<Catalog<P>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct FieldFault {
    /// Such as `story[2].count`.
    pub path: String,
    pub cause: String,
}

/// How many of something the edition has, and how many the published rules say are in the box.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Total {
    pub what: &'static str,
    pub count: u32,
    pub published: u32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct EditionDraft {
    edition: Value,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct EditionLink {
    /// What follows the `#`.
    link: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct EditionRows {
    edition: Value,
    /// The sheet's bytes, in Base64.
    sheet: String,
}

pub fn built_in(game: &str, wording: Wording) -> Result<String, Fault> {
    with_game!(game, G => checked::<G>(builtin_edition::<G>(), false, wording))?
}

/// Reads a file, byte for byte. One with any fault is refused, with the line.
pub fn read(file: &[u8], wording: Wording) -> Result<String, Fault> {
    let text = decode(file)?;
    let keys = edition_from_toml(&text)?;
    with_game!(game_of_edition(&keys)?, G => checked::<G>(read_edition::<G>(&text)?, true, wording))?
}

/// A draft with the right keys and types is answered, whatever is wrong with its values.
pub fn check(EditionDraft { edition }: EditionDraft, wording: Wording) -> Result<String, Fault> {
    let check = || with_game!(game_of_edition(&edition)?, G => checked::<G>(from_json(&edition)?, true, wording))?;
    check().map_err(|fault| fault.under("edition"))
}

pub fn unpack(EditionLink { link }: EditionLink, wording: Wording) -> Result<String, Fault> {
    let keys = link::unpack(&link)?;
    with_game!(game_of_edition(&keys)?, G => checked::<G>(checked_edition::<G>(&keys)?, true, wording))?
}

/// A sheet that has rows is answered, whatever is wrong with them.
pub fn import(EditionRows { edition, sheet }: EditionRows, wording: Wording) -> Result<String, Fault> {
    let text = decode(&BASE64_STANDARD.decode(sheet).map_err(|_| Fault::at("sheet", "this is not Base64"))?)?;
    let under = |fault: Fault| fault.under("edition");
    with_game!(game_of_edition(&edition).map_err(under)?, G => {
        wording.json(&Sheet::read::<G>(&from_json(&edition).map_err(under)?, &text)?)
    })
    .map_err(under)
}

fn checked<G: Tabled>(edition: G::Edition, has_link: bool, wording: Wording) -> Result<String, Fault> {
    let listed = |faults: Vec<Fault>| {
        Vec::from_iter(faults.into_iter().map(|Fault { path, cause, .. }| FieldFault { path, cause }))
    };
    let faults = listed(G::faults(&edition));
    let warnings = if faults.is_empty() { listed(G::slips(&edition)) } else { Vec::new() };
    let totals =
        G::published_totals(&edition).into_iter().map(|(what, count, published)| Total { what, count, published });
    let catalog = faults.is_empty().then(|| G::catalog(&edition)).transpose()?;
    let catalog = catalog.map(|catalog| Catalog { link: has_link.then(|| link::pack(&edition)), ..catalog });
    let (toml, csv) = (edition_to_toml(&edition)?, sheets::write::<G>(&edition));
    Ok(wording.json(&Checked { edition: &edition, toml, csv, faults, warnings, totals: totals.collect(), catalog }))
}
