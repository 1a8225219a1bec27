//! The coach's routes: a hint at a table, and the review of a record.

use super::request::{Bearer, Body, Written};
use super::tables::{Draft, check_draft};
use super::{App, Failure};
use crate::coach::Review;
use crate::engine::Fault;
use crate::games::read_record;
use crate::tables::to_json;
use axum::extract::State;
use serde::Deserialize;
use std::sync::Arc;

/// The longest game that a server reviews: several times the longest between people.
const MAX_REVIEWED: usize = 2000;

pub async fn hint(
    Bearer(live, token): Bearer,
    Body(Draft { version, draft }): Body<Draft>,
) -> Result<Written, Failure> {
    check_draft("draft", &draft)?;
    Ok(Written(to_json(&live.hint(token, version, &draft).await?).into()))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct FinishedGame {
    record: String,
}

pub async fn review(
    State(app): State<Arc<App>>,
    Body(FinishedGame { record }): Body<FinishedGame>,
) -> Result<Written, Failure> {
    let reviewing = move || {
        let record = read_record(&record)?;
        if record.lines.len() > MAX_REVIEWED {
            return Err(Fault::new(format!("A game of more than {MAX_REVIEWED} moves needs `storytable review`.")));
        }
        Ok(to_json(&Review::of(&record)?))
    };
    Ok(Written(app.tables.coach().run(reviewing).await??.into()))
}
