//! What a route is: its method and path, who may use it, what it costs, and how its request is read.

use crate::engine::{Seat, from_json, parse_json, unknown};
use crate::games::GAMES;
use crate::table::{Refusal, Role, TableId};
use serde::de::DeserializeOwned;

/// `R` is the type of request.
pub struct Route<R> {
    /// Its `operationId` in the OpenAPI file.
    pub name: &'static str,
    pub summary: &'static str,
    pub method: &'static str,
    /// `{id}` stands for a table, `{n}` for a seat, `{game}` for a game and `{date}` for a day.
    pub path: &'static str,
    pub access: Access,
    pub cost: Cost,
    pub answer: Answer,
    pub(super) read: fn(&Sent) -> Result<R, Refusal>,
    #[cfg(test)]
    pub body: fn() -> Option<BodySchema>,
}

#[cfg(test)]
pub enum BodySchema {
    File,
    /// Gives the schema in full, and as a reference.
    Json(fn(&mut schemars::SchemaGenerator) -> [schemars::Schema; 2]),
}

/// Who may use a route.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Anyone. No token is looked at.
    Anyone,
    /// A spectator, or whoever has one of the table's tokens.
    Viewer,
    /// Any of the table's seats, or its host.
    Member,
    Seat,
    Host,
    /// Whoever has the server's passphrase, if it has one.
    Admitted,
    /// The same, or whoever has a seat at any of its tables.
    AdmittedOrSeated,
    /// The server's own page, on its own computer.
    OwnPage,
    /// Whoever reaches the server with no proxy between.
    Direct,
}

impl Access {
    pub fn needs_a_token(self) -> bool {
        matches!(self, Access::Member | Access::Seat | Access::Host)
    }

    /// Refuses a role that is not enough at a table.
    pub fn check(self, role: Role) -> Result<(), Refusal> {
        let is_member = role.host || role.seat.is_some();
        match self {
            _ if self.needs_a_token() && !is_member => Err(Refusal::NoToken),
            Access::Seat if role.seat.is_none() => Err(Refusal::NoSeat),
            Access::Host if !role.host => Err(Refusal::NotHost),
            _ => Ok(()),
        }
    }
}

/// Which of a caller's allowances a request comes out of.
#[derive(Clone, Copy, PartialEq)]
pub enum Cost {
    Light,
    /// It may bring a whole record, or set bots to work.
    Heavy,
    /// It may keep a core busy for many seconds.
    Lab,
}

/// What a route answers with.
#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Catalog,
    Checked,
    Choices,
    Created,
    Daily,
    Health,
    Hint,
    Issued,
    LabNews,
    LanStatus,
    Metrics,
    NextTable,
    Nothing,
    Observation,
    PuzzleFrame,
    PuzzlePath,
    ReadRecord,
    Record,
    Replay,
    Review,
    Sheet,
    Snapshot,
    Socket,
}

impl Answer {
    pub fn status(self) -> u16 {
        match self {
            Answer::Socket => 101,
            Answer::Created => 201,
            Answer::Nothing => 204,
            _ => 200,
        }
    }

    pub fn content_type(self) -> Option<&'static str> {
        match self {
            Answer::Socket | Answer::Nothing => None,
            Answer::LabNews => Some("application/jsonl"),
            Answer::Metrics => Some("application/openmetrics-text; version=1.0.0; charset=utf-8"),
            Answer::Record => Some("application/x-ndjson; charset=utf-8"),
            _ => Some("application/json"),
        }
    }

    /// Whether it is worth compressing.
    pub fn is_large(self) -> bool {
        use Answer::*;
        matches!(self, Catalog | Checked | PuzzlePath | ReadRecord | Record | Replay | Review)
    }
}

/// A route, with the path that led to it.
pub struct Target<'a, R: 'static> {
    pub route: &'static Route<R>,
    path: &'a str,
}

impl<'a, R> Target<'a, R> {
    /// The target, if the path is the route's.
    pub(super) fn of(route: &'static Route<R>, path: &'a str) -> Option<Self> {
        let mut given = path.split('/');
        let fits = |wanted: &str| given.next().is_some_and(|part| part == wanted || wanted.starts_with('{'));
        (route.path.split('/').all(fits) && given.next().is_none()).then_some(Target { route, path })
    }

    /// The table that the path names.
    pub fn table(&self) -> Result<TableId, Refusal> {
        Some(TableId(self.sent(&[]).part("{id}").into())).filter(TableId::is_well_formed).ok_or(Refusal::NoSuchTable)
    }

    pub fn read(&self, body: &[u8]) -> Result<R, Refusal> {
        (self.route.read)(&self.sent(body))
    }

    fn sent(&self, body: &'a [u8]) -> Sent<'a> {
        Sent { template: self.route.path, path: self.path, body }
    }
}

/// What a request is read from. The list of routes names one of its methods for each part.
pub(super) struct Sent<'a> {
    template: &'static str,
    path: &'a str,
    body: &'a [u8],
}

impl<'a> Sent<'a> {
    fn part(&self, name: &str) -> &'a str {
        let mut parts = self.template.split('/').zip(self.path.split('/'));
        parts.find(|&(wanted, _)| wanted == name).map_or("", |(_, given)| given)
    }

    pub fn seat(&self) -> Result<Seat, Refusal> {
        self.part("{n}").parse().map(Seat).map_err(|_| Refusal::NoSuchSeat)
    }

    pub fn game(&self) -> Result<String, Refusal> {
        match self.part("{game}") {
            id if GAMES.contains(&id) => Ok(id.into()),
            id => Err(Refusal::NotFound(unknown("game", id, GAMES.iter().copied()))),
        }
    }

    pub fn date(&self) -> Result<String, Refusal> {
        Ok(self.part("{date}").into())
    }

    pub fn file(&self) -> Result<Vec<u8>, Refusal> {
        Ok(self.body.into())
    }

    /// No body at all counts as `{}`.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let value = parse_json(if self.body.is_empty() { b"{}" } else { self.body });
        Ok(from_json(&value.map_err(|error| Refusal::NotJson(error.to_string()))?)?)
    }
}
