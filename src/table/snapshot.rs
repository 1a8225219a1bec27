//! What a table sends: a moment of the game, written out for one viewer at a time.

use super::daily::Daily;
use super::ephemeral::{Emoted, Ephemeral, Occasion, Presence};
use super::ids::TableId;
use super::log::Version;
use super::recap::LatestTurns;
use super::seating::{LastCall, Role, Seating};
use crate::engine::{
    Choice, MAX_SEATS, Mover, Obstacle, Playthrough, Preview, PromptKind, Recap, Report, Seat, TableRules, Voice, menu,
};
use serde::Serialize;
use serde_json::Value;
use std::sync::{Arc, OnceLock};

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
    /// Whether the viewer may ask for hints; for a spectator, whether anyone may.
    pub hints: bool,
    /// Whether it is a game over days.
    pub slow: bool,
    pub daily: Option<&'a Daily>,
    /// The viewer's own standing answers.
    pub standing: &'a [String],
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
    pub info: TableInfo<'a>,
    #[cfg_attr(test, ts(type = "false"), schemars(extend("const" = false)))]
    pub waiting: bool,
    #[serde(flatten)]
    pub report: Report<S>,
    /// How many of the game's events come before `events`. It falls after an undo.
    pub log_from: usize,
    /// Who took a move back, if that is the latest change.
    pub undone_by: Option<Seat>,
    pub can_undo: bool,
    /// The person whom the table is waiting for, unless that is any of them.
    pub awaited: Option<Seat>,
    /// What the others did since the viewer's last turn, until the viewer's next move.
    pub recap: Vec<Recap>,
    /// What a bot said with the move that has just been made.
    pub said: Option<&'a (Seat, String)>,
    /// By seat, once the game is over: bars in Golden Ticket, and in a win at Wicked the steps that the Wizard had left.
    pub scores: Option<Vec<u32>>,
    /// The moves of `legal` with their words, unless there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub choices: Option<&'a Vec<Choice>>,
    /// What the seat cannot do, and why. It comes with `choices`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub obstacles: Option<&'a Vec<Obstacle>>,
}

/// The snapshot of a waiting room.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Waiting<'a> {
    #[serde(flatten)]
    pub info: TableInfo<'a>,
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
    /// As it was given, or else the character's.
    pub name: String,
    /// The name that sentences and screens use. No two seats' look alike.
    pub shown_as: String,
    pub character: String,
    /// The name of the bot that plays the seat now; none for a person.
    pub bot: Option<String>,
    /// Invited, and not yet taken.
    pub open: bool,
    /// Whether `bot` only plays until the seat's person is back.
    pub standing_in: bool,
}

/// The answer to a preview.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Choices<S> {
    pub version: Version,
    pub can_undo: bool,
    #[serde(flatten)]
    pub preview: Preview<S>,
}

/// Which events a moment carries.
#[derive(Clone, Copy)]
pub enum Events {
    /// Those of the latest change.
    Latest,
    All,
}

/// A table at one version, of whichever game. It can be written out for viewers while the table moves on.
pub trait Moment: Send + Sync {
    fn version(&self) -> Version;

    fn seating(&self) -> &Seating;

    /// Who is to act, and at what kind of prompt. When this changes, so has the question on the table.
    fn question(&self) -> Option<(Seat, PromptKind)>;

    /// The person whom the table is waiting for, unless that is any of them.
    fn awaited(&self) -> Option<Seat>;

    /// Clears what this outdates, coming after `before`. A point lasts while the question is the same, and one that
    /// asks for a card until the card goes or the pointer's turn comes.
    fn follow(&self, before: &dyn Moment, ephemeral: &mut Ephemeral);

    /// The snapshot as JSON.
    fn snapshot(&self, role: Role, ephemeral: &Ephemeral, occasion: Occasion) -> String;
}

/// What stays the same from one seat change to the next.
pub(super) struct Setting<G> {
    pub rules: Arc<G>,
    pub seating: Seating,
    names: Vec<String>,
    seats: Vec<SeatInfo>,
    options: Value,
}

impl<G: TableRules> Setting<G> {
    pub fn new(game: &Playthrough<G>, seating: Seating) -> Arc<Self> {
        let names = seating.names();
        let seats =
            seating.all().zip(&seating.seats).zip(seating.given_names()).map(|((seat, occupant), name)| SeatInfo {
                name: name.into(),
                shown_as: names[seat.index()].clone(),
                character: occupant.character.clone(),
                bot: occupant.bot().map(Into::into),
                open: occupant.is_open(),
                standing_in: seating.is_stood_in_for(seat),
            });
        let seats = seats.collect();
        let options = game.setup().options.clone().unwrap_or_else(|| serde_json::json!({}));
        Arc::new(Setting { rules: game.shared_rules(), seating, names, seats, options })
    }

    pub fn voice(&self, you: Option<Seat>) -> Voice<'_> {
        Voice { names: &self.names, you }
    }
}

pub(super) struct MomentOf<G: TableRules> {
    pub setting: Arc<Setting<G>>,
    pub version: Version,
    pub state: G::State,
    pub events: Vec<G::Event>,
    pub log_from: usize,
    pub turns: LatestTurns<G>,
    pub said: Option<(Seat, String)>,
    pub undone_by: Option<Seat>,
    pub may_undo: Option<Seat>,
    /// Whether the table has reached its limit on moves.
    pub stopped: bool,
    /// By seat. A mover's goes out both in an answer and on a socket, and is most of a snapshot's cost.
    pub menus: [OnceLock<(Vec<Choice>, Vec<Obstacle>)>; MAX_SEATS],
}

impl<G: TableRules> Moment for MomentOf<G> {
    fn version(&self) -> Version {
        self.version
    }

    fn seating(&self) -> &Seating {
        &self.setting.seating
    }

    fn question(&self) -> Option<(Seat, PromptKind)> {
        let rules = &self.setting.rules;
        Some((rules.to_act(&self.state).filter(|_| !self.seating().waiting)?, rules.prompt_kind(&self.state)))
    }

    fn awaited(&self) -> Option<Seat> {
        let (Setting { rules, seating, .. }, (seat, _)) = (&*self.setting, self.question()?);
        let is_the_groups =
            || rules.legal_moves(&self.state).iter().any(|&mv| rules.mover(&self.state, mv) == Mover::Group);
        seating.called().or(seating.next_person(seat).filter(|&next| next == seat || seating.slow && is_the_groups()))
    }

    fn follow(&self, before: &dyn Moment, ephemeral: &mut Ephemeral) {
        let (rules, question) = (&self.setting.rules, self.question());
        ephemeral.outdate(|pointer, spot| {
            let (view, moves) = (rules.view(&self.state, None), rules.bot_moves(&self.state));
            let voice = Voice { names: &self.setting.names, you: None };
            let plays_it = |&mv: &G::Move| {
                rules.mover(&self.state, mv) == Mover::ToAct && rules.describe(&view, mv, voice).0[0] == spot
            };
            let is_there = || !G::HAS_SECRETS && moves.iter().any(plays_it);
            question == before.question() || question.is_some_and(|(seat, _)| seat != pointer) && is_there()
        });
    }

    fn snapshot(&self, Role { seat, host }: Role, ephemeral: &Ephemeral, occasion: Occasion) -> String {
        let Setting { rules, seating, seats, options, .. } = &*self.setting;
        let (told, emote) = match occasion {
            Occasion::Version => (0, None),
            Occasion::Ephemeral(emote) => (self.events.len(), emote),
        };
        let info = TableInfo {
            version: self.version,
            seat,
            host,
            game: G::ID,
            seats,
            pace: seating.pace,
            hints: seating.has_hints(seat),
            slow: seating.slow,
            daily: seating.daily.as_ref(),
            standing: seat.map_or(&[], |seat| seating.standing(seat)),
            options,
            from_record: seating.from_record,
            notices: &seating.notices,
            rematch: seating.rematch.as_ref(),
            presence: &ephemeral.presence,
            points: &ephemeral.points,
            last_call: match &seating.last_call {
                LastCall::WaitsFor(_, notice) => Some(notice),
                _ => ephemeral.last_call.as_deref(),
            },
            emote,
        };
        if seating.waiting {
            return to_json(&Waiting { info, waiting: true, legal: [], winners: (), to_act: (), view: () });
        }
        let (rules, voice) = (&**rules, self.setting.voice(seat));
        let may = |mover, to_act| !self.stopped && seat.is_some_and(|seat| seating.person_may(seat, mover, to_act));
        let mut report = Report::new(rules, &self.state, &self.events[told..], voice, may);
        report.asked |= seat.is_some() && seat == seating.called();
        let fresh = || menu(rules, &rules.view(&self.state, seat), &report.prompt, voice, may);
        let menu = seat.filter(|_| !report.legal.is_empty()).map(|seat| self.menus[seat.index()].get_or_init(fresh));
        let (choices, obstacles) = menu.map(|(choices, obstacles)| (choices, obstacles)).unzip();
        to_json(&Snapshot {
            info,
            waiting: false,
            log_from: self.log_from + told,
            undone_by: self.undone_by,
            can_undo: seat.is_some() && seat == self.may_undo,
            awaited: self.awaited(),
            recap: self.turns.recap(rules, voice),
            said: self.said.as_ref().filter(|_| matches!(occasion, Occasion::Version)),
            scores: report.to_act.is_none().then(|| seating.all().map(|seat| rules.score(&self.state, seat)).collect()),
            report,
            choices,
            obstacles,
        })
    }
}

/// Our own types always serialise; a game whose scene does not gets an error in its place.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|error| serde_json::json!({"error": error.to_string()}).to_string())
}
