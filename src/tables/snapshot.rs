//! What a table sends: a moment of the game, written out for one viewer at a time.

use super::presence::Presence;
use super::seating::{Role, Seating};
use super::signals::Emoted;
use super::{Refusal, TableId, TokenHash, Version};
use crate::engine::{Choice, MAX_SEATS, Obstacle, Playthrough, PromptKind, Report, Seat, TableRules, Voice, preview};
use serde::Serialize;
use serde_json::Value;
use std::sync::{Arc, OnceLock};
use tokio_util::bytes::Bytes;

/// What every snapshot says, in the waiting room and in play.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TableInfo<'a> {
    pub version: Version,
    /// The viewer's seat; a spectator has none.
    pub seat: Option<Seat>,
    /// Whether the viewer is the host.
    pub host: bool,
    pub game: &'static str,
    pub seats: &'a [SeatInfo],
    pub pace: u32,
    /// Whether players may ask for hints.
    pub hints: bool,
    /// The options that are set.
    #[cfg_attr(test, ts(type = "Record<string, unknown>"), schemars(extend("type" = "object")))]
    pub options: &'a Value,
    /// Whether play began from a record, whose owner may know the cards.
    pub from_record: bool,
    /// The latest seat changes in sentences, the latest last.
    pub notices: &'a [String],
    /// The table at which the same people play again.
    pub rematch: Option<&'a TableId>,
    /// By seat.
    pub presence: &'a [Presence],
    /// Seats, and the spots that they are pointing at.
    pub points: &'a [(Seat, String)],
    /// Shown while a bot gives people a moment before its move.
    pub last_call: Option<&'a str>,
    /// Set in one snapshot only.
    pub emote: Option<Emoted>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Snapshot<'a, S> {
    #[serde(flatten)]
    pub company: TableInfo<'a>,
    #[cfg_attr(test, ts(type = "false"), schemars(extend("const" = false)))]
    pub waiting: bool,
    #[serde(flatten)]
    pub report: Report<S>,
    /// How many of the game's events come before `events`. It falls after an undo.
    pub log_from: usize,
    /// Who took a move back, if that is the latest change.
    pub undone_by: Option<Seat>,
    pub can_undo: bool,
    /// The moves of `legal` with their words, unless there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub choices: Option<Vec<Choice>>,
    /// What the seat cannot do, and why. It comes with `choices`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub obstacles: Option<Vec<Obstacle>>,
}

/// The snapshot of a waiting room.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Waiting<'a> {
    #[serde(flatten)]
    pub company: TableInfo<'a>,
    #[cfg_attr(test, ts(type = "true"), schemars(extend("const" = true)))]
    pub waiting: bool,
    #[cfg_attr(test, ts(type = "[]"))]
    pub legal: [(); 0],
    pub winners: (),
    pub to_act: (),
    pub view: (),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SeatInfo {
    pub name: String,
    pub character: String,
    /// The name of the bot that plays the seat now; none for a person.
    pub bot: Option<String>,
    /// Invited, and not yet taken.
    pub open: bool,
    /// Whether `bot` only plays until the seat's person is back.
    pub standing_in: bool,
}

/// What is going on around the game. It is never stored, and has no version.
#[derive(Clone, Default)]
pub struct Aside {
    pub presence: Vec<Presence>,
    pub points: Vec<(Seat, String)>,
    pub last_call: Option<String>,
}

/// Something to tell a table's viewers.
pub struct Change {
    pub(super) moment: Arc<dyn Moment>,
    pub(super) aside: Arc<Aside>,
    /// Whether only the aside is new, so that the moment's events have been told already.
    pub only_aside: bool,
    pub(super) emote: Option<Emoted>,
    /// By seat and then the spectator, for guests and the host: a mover's answer and their sockets share one text.
    pub(super) written: [[OnceLock<Bytes>; 2]; MAX_SEATS + 1],
}

impl Change {
    pub fn role(&self, token: Option<TokenHash>) -> Result<Role, Refusal> {
        self.moment.seating().role(token)
    }

    /// The snapshot for whoever the token proves at this moment, as JSON.
    pub fn snapshot(&self, token: Option<TokenHash>) -> Result<Bytes, Refusal> {
        let role = self.role(token)?;
        let written = &self.written[role.seat.map_or(MAX_SEATS, Seat::index)][usize::from(role.host)];
        Ok(written.get_or_init(|| self.moment.snapshot(role, self).into()).clone())
    }
}

/// A table's game at one version, of whichever game it is.
pub trait Moment: Send + Sync {
    fn version(&self) -> Version;

    fn seating(&self) -> &Seating;

    /// Who is to act and at what stage. When this changes, so has the question on the table.
    fn question(&self) -> Option<(Seat, PromptKind)>;

    /// The snapshot as JSON.
    fn snapshot(&self, role: Role, change: &Change) -> String;
}

/// What stays the same from one seat change to the next.
pub(super) struct Fixtures<G> {
    pub rules: Arc<G>,
    pub seating: Seating,
    pub names: Vec<String>,
    sitters: Vec<SeatInfo>,
    options: Value,
}

impl<G: TableRules> Fixtures<G> {
    pub fn new(game: &Playthrough<G>, seating: Seating) -> Arc<Self> {
        let sitters = seating.all().zip(&seating.seats).map(|(seat, occupant)| SeatInfo {
            name: seating.name(occupant).into(),
            character: occupant.character.clone(),
            bot: occupant.bot().map(Into::into),
            open: occupant.is_open(),
            standing_in: seating.is_stood_in_for(seat),
        });
        let sitters: Vec<SeatInfo> = sitters.collect();
        let names = sitters.iter().map(|sitter| sitter.name.clone()).collect();
        let options = game.setup().options.clone().unwrap_or_else(|| serde_json::json!({}));
        Arc::new(Fixtures { rules: game.shared_rules(), seating, names, sitters, options })
    }
}

pub(super) struct MomentOf<G: TableRules> {
    pub fixtures: Arc<Fixtures<G>>,
    pub version: Version,
    pub state: G::State,
    pub events: Vec<G::Event>,
    pub log_from: usize,
    pub undone_by: Option<Seat>,
    pub may_undo: Option<Seat>,
    /// Whether the table has reached its limit on moves.
    pub stopped: bool,
}

impl<G: TableRules> Moment for MomentOf<G> {
    fn version(&self) -> Version {
        self.version
    }

    fn seating(&self) -> &Seating {
        &self.fixtures.seating
    }

    fn question(&self) -> Option<(Seat, PromptKind)> {
        let rules = &self.fixtures.rules;
        Some((rules.to_act(&self.state).filter(|_| !self.seating().waiting)?, rules.prompt_kind(&self.state)))
    }

    fn snapshot(&self, Role { seat, host }: Role, change: &Change) -> String {
        let Fixtures { rules, seating, names, sitters, options } = &*self.fixtures;
        let company = TableInfo {
            version: self.version,
            seat,
            host,
            game: G::ID,
            seats: sitters,
            pace: seating.pace,
            hints: seating.hints,
            options,
            from_record: seating.from_record,
            notices: &seating.notices,
            rematch: seating.rematch.as_ref(),
            presence: &change.aside.presence,
            points: &change.aside.points,
            last_call: change.aside.last_call.as_deref(),
            emote: change.emote,
        };
        if seating.waiting {
            return to_json(&Waiting { company, waiting: true, legal: [], winners: (), to_act: (), view: () });
        }
        let may = |mover, to_act| !self.stopped && seat.is_some_and(|seat| seating.person_may(seat, mover, to_act));
        let told = if change.only_aside { self.events.len() } else { 0 };
        let voice = Voice { names, you: seat };
        let report = Report::new(&**rules, &self.state, &self.events[told..], voice, may);
        let menu =
            (!report.legal.is_empty()).then(|| preview(&**rules, &rules.view(&self.state, seat), &[], voice, may));
        let (choices, obstacles) = menu.and_then(Result::ok).map(|menu| (menu.choices, menu.obstacles)).unzip();
        to_json(&Snapshot {
            choices,
            obstacles,
            company,
            waiting: false,
            report,
            log_from: self.log_from + told,
            undone_by: self.undone_by,
            can_undo: seat.is_some() && seat == self.may_undo,
        })
    }
}

/// Our own types always serialise; a game whose scene does not gets an error in its place.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|error| serde_json::json!({"error": error.to_string()}).to_string())
}
