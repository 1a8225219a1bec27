//! What players may set at a table: the bots' pace, their own standing answers, and a gathering's rules.

use super::refusal::Refusal;
use super::seating::{MAX_PACE, Seating};
use crate::engine::{Fault, Seat, msg, quoted, unknown, within};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SettingChange {
    Pace {
        pace: u32,
    },
    /// The kinds of prompt that the seat always accepts, and those that it always turns down.
    Standing {
        seat: Seat,
        standing: Vec<String>,
        /// None in a log of 0.1.
        declines: Option<Vec<String>>,
    },
    /// Once the table has made it, an edition here is whole and in JSON.
    Rules(Rules),
}

/// What a gathering will play with. What is left out stays as it is. Its JSON is a stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// In place of all the options.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub options: Option<Value>,
    /// As JSON, or as the text of an edition file. A null is the built-in edition.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "even_null")]
    pub edition: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hints: Option<bool>,
}

fn even_null<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(from).map(Some)
}

impl SettingChange {
    /// None if that is the pace already.
    pub fn pace(seating: &Seating, pace: i64) -> Result<Option<Self>, Fault> {
        // At 0 a forced answer would come at once, and so tell whoever had asked for it what a rival holds.
        let pace = within("pace", pace, 1..=MAX_PACE)?;
        Ok((pace != seating.pace).then_some(SettingChange::Pace { pace }))
    }

    /// None if those are the seat's answers already.
    pub fn standing(
        seating: &Seating,
        seat: Seat,
        accepts: &[String],
        declines: &[String],
    ) -> Result<Option<Self>, Fault> {
        let standing = known_kinds(seating, "standing", accepts)?;
        let declines = known_kinds(seating, "declines", declines)?;
        if let Some(both) = declines.iter().find(|kind| standing.contains(kind)) {
            return Err(Fault::at("declines", format!("{} is in `standing` too; leave it out of one", quoted(both))));
        }
        let is_new = standing != seating.standing(seat) || declines != seating.declines(seat);
        Ok(is_new.then_some(SettingChange::Standing { seat, standing, declines: Some(declines) }))
    }

    pub(super) fn apply(&self, seating: &mut Seating) -> Result<(), Refusal> {
        match self {
            &SettingChange::Pace { pace } => {
                seating.announce(if pace < seating.pace { msg!(notice_faster) } else { msg!(notice_slower) });
                seating.pace = pace;
            }
            SettingChange::Standing { seat, standing, declines } => {
                let occupant = seating.occupant_mut(*seat)?;
                occupant.standing = Some(standing.clone());
                occupant.declines = declines.clone().unwrap_or_default();
            }
            SettingChange::Rules(_) if !seating.gathering => {
                return Err(Refusal::NotNow(msg!(refused_settled)));
            }
            SettingChange::Rules(Rules { edition, hints, .. }) => {
                seating.hints = hints.unwrap_or(seating.hints);
                seating.edition_changes += u32::from(edition.is_some());
            }
        }
        Ok(())
    }
}

/// The kinds that are given under `key`, once each and in the game's order.
fn known_kinds(seating: &Seating, key: &str, given: &[String]) -> Result<Vec<String>, Fault> {
    let known = &seating.standing_answers;
    match given.iter().find(|kind| !known.contains(kind)) {
        Some(stray) => Err(Fault::at(key, unknown("answer", stray, known.iter().map(String::as_str)))),
        None => Ok(known.iter().filter(|kind| given.contains(kind)).cloned().collect()),
    }
}
