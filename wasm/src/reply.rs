//! Requests' bodies in, and replies out.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use storytable::Fault;
use storytable::internal::table::{Entry, Refusal, TableId, Version, to_json};
use storytable::internal::{from_json, parse_json};

/// An HTTP status and body, and what the page has to do before it passes them on.
#[derive(Default, Serialize)]
pub struct Reply {
    pub status: u16,
    /// None after a command, which is answered with the caller's snapshot.
    pub body: Option<String>,
    /// The change to store.
    pub row: Option<StoredRow>,
    /// The new table that the row opens.
    pub opens: Option<TableId>,
    /// Whether viewers are to be told of something that is not stored.
    pub tell: bool,
    /// When the table's own move is next to be looked at.
    pub wake: Option<f64>,
}

/// A row of a log, with its entries as JSON text, which is how the server stores them too.
#[derive(Serialize, Deserialize)]
pub struct StoredRow {
    pub version: Version,
    pub entries: String,
}

impl Reply {
    pub fn ok(body: String) -> Self {
        Reply { status: 200, body: Some(body), ..Reply::default() }
    }

    pub fn nothing() -> Self {
        Reply { status: 204, ..Reply::default() }
    }

    pub fn refused(status: u16, sentence: &str) -> Self {
        Reply { status, ..Reply::ok(json!({"error": sentence}).to_string()) }
    }

    pub fn needs_a_server() -> Self {
        Reply::refused(404, "Playing on other phones needs the storytable program, or a server.")
    }

    pub fn storing(self, version: Version, entries: &[Entry]) -> Self {
        Reply { row: (!entries.is_empty()).then(|| StoredRow { version, entries: to_json(&entries) }), ..self }
    }

    pub fn opening(self, id: TableId, opening: Entry) -> Self {
        Reply { opens: Some(id), ..self.storing(Version(0), &[opening]) }
    }

    /// The reply, or the refusal as one, in JSON.
    pub fn text(answer: impl FnOnce() -> Result<Reply, Refusal>) -> String {
        to_json(&answer().unwrap_or_else(|refusal| Reply::refused(refusal.status(), &refusal.to_string())))
    }
}

/// A JSON body. None at all counts as `{}`.
pub fn body<T: DeserializeOwned>(sent: &[u8]) -> Result<T, Fault> {
    let value = parse_json(if sent.is_empty() { b"{}" } else { sent });
    from_json(&value.map_err(|error| Fault::new(format!("The request's body is not JSON: {error}.")))?)
}
