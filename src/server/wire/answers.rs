//! What each route answers with. Most answers leave their handlers as text, so their types are named here;
//! `python/tests/test_openapi.py` holds a real server to them.

#![expect(dead_code, clippy::large_enum_variant, reason = "these types are described, and never made")]

use crate::api::{editions, lab, records};
use crate::engine::{self, TableRules};
use crate::games::{GoldenTicket, Wicked};
use crate::table;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::Value;

pub use crate::api::records::ReadRecord;
pub use crate::coach::{Hint, Review};
pub use crate::server::health::Health;
pub use crate::server::network::LanStatus;
pub use crate::server::seats::{Issued, NextTable};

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
    Playing(table::Snapshot<'static, View>),
    Waiting(table::Waiting<'static>),
}

pub type Catalog = engine::Catalog<Pieces>;
pub type Checked = editions::Checked<Value, Pieces>;
pub type Choices = table::Choices<View>;
pub type Replay = records::Replay<View, Pieces>;

/// A status, with its body's media type and schema.
pub type Form = (u16, Option<(&'static str, Schema)>);

pub trait Answer {
    fn form(schemas: &mut SchemaGenerator) -> Form;
}

impl<T: JsonSchema> Answer for T {
    fn form(schemas: &mut SchemaGenerator) -> Form {
        (200, Some(("application/json", schemas.subschema_for::<T>())))
    }
}

pub struct Created;
pub struct LabNews;
pub struct Metrics;
pub struct Nothing;
pub struct Record;
pub struct Socket;

impl Answer for Created {
    fn form(schemas: &mut SchemaGenerator) -> Form {
        (201, table::Created::form(schemas).1)
    }
}

impl Answer for LabNews {
    /// The schema is that of each line.
    fn form(schemas: &mut SchemaGenerator) -> Form {
        (200, Some(("application/jsonl", schemas.subschema_for::<lab::LabNews>())))
    }
}

impl Answer for Metrics {
    fn form(schemas: &mut SchemaGenerator) -> Form {
        (200, Some(("application/openmetrics-text", schemas.subschema_for::<String>())))
    }
}

impl Answer for Nothing {
    fn form(_: &mut SchemaGenerator) -> Form {
        (204, None)
    }
}

impl Answer for Record {
    fn form(schemas: &mut SchemaGenerator) -> Form {
        (200, Some(("application/x-ndjson", schemas.subschema_for::<String>())))
    }
}

impl Answer for Socket {
    fn form(_: &mut SchemaGenerator) -> Form {
        (101, None)
    }
}
