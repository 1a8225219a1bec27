//! Golden Ticket's rows: how many copies the deck has of each card.

use super::cells::{self, Column};
use super::rows::Row;
use super::sheet::{STAND_IN, Tabled, copies_of, is_marked, vouch};
use crate::engine::unknown;
use crate::games::GoldenTicket;
use crate::games::golden_ticket::Card;
use serde_json::{Value, json};

fn path(card: Card) -> String {
    format!("deck.{}", card.id())
}

impl Tabled for GoldenTicket {
    const CARDS: &'static str = "deck";

    fn reads(column: Column) -> bool {
        matches!(column, Column::Name | Column::Count | Column::StandIn)
    }

    fn rows(edition: &Value) -> Vec<Value> {
        let row = |card: Card| {
            let copies = edition["deck"][card.id()].as_i64().unwrap_or(0);
            let mark = is_marked(edition, &path(card)).then_some("copies");
            json!({"Name": card.name().to_string(), "Copies": copies, STAND_IN: mark})
        };
        Card::ALL.map(row).into()
    }

    fn emptied(edition: &Value) -> Value {
        let mut edition = edition.clone();
        edition["deck"] = Card::ALL.into_iter().map(|card| (card.id(), 0)).collect();
        edition
    }

    fn meant(_: &Value, typed: &str) -> Option<String> {
        Card::parse(typed).ok().map(|card| card.name().to_string())
    }

    fn place(new: &mut Value, old: &Value, row: &Row) -> Result<(String, String), String> {
        let names = Card::ALL.map(|card| card.name().to_string());
        let card =
            Card::parse(row.name()).map_err(|_| unknown("card", row.name(), names.iter().map(String::as_str)))?;
        let copies = cells::whole(row.get(Column::Count).unwrap_or_default())?;
        let keys = [&Card::ALL.map(path)[..], &["allowance".into(), "bars".into()]].concat();
        new["deck"][card.id()] = copies.into();
        vouch(new, &path(card), &keys, row, old["deck"][card.id()] != copies);
        Ok((path(card), copies_of(&copies.into())))
    }
}
