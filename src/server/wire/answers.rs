//! The schema of each kind of answer. Most are text by the time they are sent, so their types are named here;
//! `python/tests/test_openapi.py` holds a real server to them.

#![expect(dead_code, clippy::large_enum_variant, reason = "these types are described, and never made")]

use crate::api::{Answer, Issued, NextTable, editions, lab, records};
use crate::coach::{Hint, Review};
use crate::engine::{self, TableRules};
use crate::games::{GoldenTicket, Wicked};
use crate::puzzles::{PuzzleFrame, PuzzlePath};
use crate::server::dispatch::Health;
use crate::server::network::LanStatus;
use crate::sheets::Sheet;
use crate::table;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

/// What a seat may know of the table.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum View {
    GoldenTicket(<GoldenTicket as TableRules>::Scene),
    Wicked(<Wicked as TableRules>::Scene),
}

/// An edition's cards, spaces and the like.
#[derive(JsonSchema)]
#[serde(untagged)]
pub enum Pieces {
    GoldenTicket(<GoldenTicket as TableRules>::Pieces),
    Wicked(<Wicked as TableRules>::Pieces),
}

/// A table in play, or in its waiting room.
#[derive(JsonSchema)]
#[serde(untagged, rename = "AnySnapshot")]
pub enum Snapshot {
    Playing(table::Playing<'static, View>),
    Waiting(table::Waiting<'static>),
}

pub fn schema(answer: Answer, all: &mut SchemaGenerator) -> Option<Schema> {
    Some(match answer {
        Answer::Catalog => all.subschema_for::<engine::Catalog<Pieces>>(),
        Answer::Checked => all.subschema_for::<editions::Checked<Value, Pieces>>(),
        Answer::Choices => all.subschema_for::<table::Choices<View>>(),
        Answer::Created => all.subschema_for::<table::Created>(),
        Answer::Daily => all.subschema_for::<table::Daily>(),
        Answer::Health => all.subschema_for::<Health>(),
        Answer::Hint => all.subschema_for::<Hint>(),
        Answer::Issued => all.subschema_for::<Issued>(),
        // That of each line.
        Answer::LabNews => all.subschema_for::<lab::LabNews>(),
        Answer::LanStatus => all.subschema_for::<LanStatus>(),
        Answer::Metrics | Answer::Record => all.subschema_for::<String>(),
        Answer::NextTable => all.subschema_for::<NextTable>(),
        Answer::Observation => all.subschema_for::<table::Observation>(),
        Answer::PuzzleFrame => all.subschema_for::<PuzzleFrame<View>>(),
        Answer::PuzzlePath => all.subschema_for::<PuzzlePath<Pieces>>(),
        Answer::ReadRecord => all.subschema_for::<records::ReadRecord>(),
        Answer::Replay => all.subschema_for::<records::Replay<View, Pieces>>(),
        Answer::Review => all.subschema_for::<Review>(),
        Answer::Sheet => all.subschema_for::<Sheet<Value>>(),
        Answer::Snapshot => all.subschema_for::<Snapshot>(),
        Answer::Nothing | Answer::Socket => return None,
    })
}
