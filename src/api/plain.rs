//! The work of the requests that need no table and store nothing, and of laying a new table.

use super::job::{Job, Work};
use super::routes::PlainRequest;
use super::{editions, records};
use crate::engine::{Fault, TableRules, Wording, builtin_edition};
use crate::games::with_game;
use crate::puzzles;
use crate::table::{Change, Created, NewTable, to_json};

impl PlainRequest {
    /// It gives the answer as JSON.
    pub fn job(self, wording: Wording) -> Job<Result<String, Fault>> {
        match self {
            PlainRequest::Catalog(game) => Job::new(Work::Trivial, move || catalog(&game, wording)),
            PlainRequest::Edition(game) => Job::new(Work::Trivial, move || editions::built_in(&game, wording)),
            PlainRequest::Daily(game, date) => Job::new(Work::Coaching, || Ok(to_json(&NewTable::daily(game, date)?))),
            PlainRequest::Puzzles(game) => {
                Job::new(Work::Reading, move || with_game!(&game, G => Ok(wording.json(&puzzles::path::<G>()?)))?)
            }
            PlainRequest::Puzzle(game, attempt) => Job::new(
                Work::Reading,
                move || with_game!(&game, G => Ok(wording.json(&puzzles::frame::<G>(attempt)?)))?,
            ),
            PlainRequest::ReadEdition(file) => Job::new(Work::Reading, move || editions::read(&file, wording)),
            PlainRequest::CheckEdition(draft) => Job::new(Work::Reading, move || editions::check(draft, wording)),
            PlainRequest::UnpackEdition(link) => Job::new(Work::Reading, move || editions::unpack(link, wording)),
            PlainRequest::ImportSheet(rows) => Job::new(Work::Reading, move || editions::import(rows, wording)),
            PlainRequest::ReadRecord(file) => Job::new(Work::Reading, move || records::read(&file)),
            PlainRequest::Replay(stretch) => Job::new(Work::Reading, move || records::replay(stretch, wording)),
            PlainRequest::Review(game) => Job::new(Work::Coaching, move || records::review(game, wording)),
        }
    }
}

fn catalog(game: &str, wording: Wording) -> Result<String, Fault> {
    with_game!(game, G => Ok(wording.json(&G::catalog(&builtin_edition::<G>())?)))?
}

/// Validates a plan and deals. The host stores the change as the first of a new log, and only then answers.
pub fn opening(plan: NewTable) -> Job<Result<(Created, Change), Fault>> {
    Job::new(if plan.is_daily() { Work::Coaching } else { Work::Reading }, || {
        plan.open(&mut rand::rng()).map(|(created, opening)| (created, Change::opening(opening)))
    })
}
