//! The rules of Wicked. Unless a test says otherwise, the boards are empty, the Wizard is on 1, there is no magic,
//! and seat 0 is about to play two cards. Elphaba is green, Glinda pink and Fiyero blue.

mod by_hand;
mod effects;
mod examples;
mod forecasts;
mod further_effects;
mod hints;
mod magic;
mod turns;
mod words;

use crate::table::{Plan, Table};
use serde_json::json;
use storytable::Wicked;

const TWO: &str = "elphaba glinda";
const THREE: &str = "elphaba glinda fiyero";

/// Enough cards that a round goes on.
const HAND: &str = "hand = ballroom-night*4";

fn cast(characters: &str) -> Plan<Wicked> {
    Plan::new(characters)
}

/// Two players, with a hand of four Ballroom Nights unless `facts` give another.
#[track_caller]
fn oz(facts: &str) -> Table<Wicked> {
    cast(TWO).at(&format!("{HAND}, {facts}"))
}

/// The only Wizard card has these effects, and seat 0's first card has just filled the city and turned it over.
#[track_caller]
fn wizard_card(characters: &str, effects: &[&str], facts: &str) -> Table<Wicked> {
    cast(characters)
        .edit("/wizard", json!([{"id": "trick", "name": "Trick", "count": 1, "effects": effects}]))
        .at(&format!("{HAND}, city = ballroom-night*2, {facts}"))
        .play("city ballroom-night: trick")
}

/// The first chapter has just been paid for, and its only bonus has these effects.
#[track_caller]
fn bonus(effects: &[&str], facts: &str) -> Table<Wicked> {
    cast(TWO).edit("/chapters/0/bonuses", json!([effects])).at(&format!("{HAND}, magic = 4, {facts}")).play("complete")
}
