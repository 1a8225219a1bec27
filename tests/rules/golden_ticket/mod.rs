//! The rules of Golden Ticket. Unless a test says otherwise, everyone stands in the Classroom (8) with nothing, Wonka
//! is at the Factory Gates (3), and seat 0 is about to take a first action.

mod characters;
mod examples;
mod forecasts;
mod hints;
mod mystery_cards;
mod prompts;
mod reveal;
mod rowdy_cards;
mod spaces;
mod sweet_cards;
mod taken;
mod turns;

use crate::table::{Plan, Table};
use storytable::GoldenTicket;

fn cast(characters: &str) -> Plan<GoldenTicket> {
    Plan::new(characters)
}

/// Two players whose abilities seldom come into it. There are 35 bars.
#[track_caller]
fn town(facts: &str) -> Table<GoldenTicket> {
    cast("mike charlie").at(facts)
}

/// Three players, and 43 bars.
#[track_caller]
fn town_of_three(facts: &str) -> Table<GoldenTicket> {
    cast("mike charlie veruca").at(facts)
}

/// The same characters, with every space on Side B.
fn side_b(characters: &str) -> Plan<GoldenTicket> {
    cast(characters).option("side_b", Vec::from_iter(1..=9))
}

/// Seat 0 has just walked to `space` with a Honey Teacup, which was all of the hand unless `facts` give one.
#[track_caller]
fn arriving(plan: Plan<GoldenTicket>, space: u8, facts: &str) -> Table<GoldenTicket> {
    let from = if space > 3 { space - 3 } else { space + 3 };
    plan.at(&format!("0.space = {from}, 0.hand = honey-teacup, {facts}")).play(&format!("walk honey-teacup {space}"))
}
