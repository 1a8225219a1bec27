//! A moment of the game, written out for one viewer at a time.

use super::log::{Place, Version};
use super::recap::LatestTurns;
use super::seated::Seated;
use super::seating::{Presence, Role, Seating};
use super::wire::{Emoted, Playing, Progress, TableInfo, Waiting};
use crate::engine::{Choice, MAX_SEATS, Mover, Obstacle, PromptKind, Report, Seat, TableRules, Wording, Words, menu};
use arrayvec::ArrayVec;
use std::sync::{Arc, OnceLock};

/// Which events a moment carries.
#[derive(Clone, Copy)]
pub enum Events {
    /// Those of the latest change.
    Latest,
    All,
}

/// What a snapshot shows that is never stored.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// By seat.
    pub presence: ArrayVec<Presence, MAX_SEATS>,
    /// Seats, and the spots that they are pointing at.
    pub points: Vec<(Seat, String)>,
    /// The notice of a bot that is leaving its move to the people who are watching.
    pub cue: Option<Words>,
    pub progress: Option<Progress>,
    /// Whether people are looking at a page that has no seat.
    pub watched: bool,
}

/// Why a snapshot is sent.
#[derive(Clone, Copy)]
pub enum Occasion {
    /// For its version, with the events that led to it.
    Version,
    /// The version and its events have been told already.
    Aside(Option<Emoted>),
}

/// A table at one version, of whichever game. It can be written out for viewers while the table moves on.
pub trait Moment: Send + Sync {
    fn version(&self) -> Version;

    /// That of the log's latest entry.
    fn place(&self) -> Place;

    /// The version at which the question on the table was put.
    fn asked_at(&self) -> Version;

    fn seating(&self) -> &Seating;

    /// Who is to act, and at what kind of prompt.
    fn prompt(&self) -> Option<(Seat, PromptKind)>;

    /// The person whom the table is waiting for, unless that is any of them.
    fn awaited(&self) -> Option<Seat>;

    /// Whether some seat knows what another may not.
    fn has_secrets(&self) -> bool;

    /// Whether this spot is a card that everyone can see, and that the seat to act could play.
    fn offers_card(&self, spot: &str) -> bool;

    /// The snapshot as JSON.
    fn snapshot(&self, role: Role, surroundings: &Surroundings, occasion: Occasion, wording: Wording) -> String;
}

pub(super) struct MomentOf<G: TableRules> {
    pub seated: Arc<Seated<G>>,
    pub version: Version,
    pub place: Place,
    pub asked_at: Version,
    pub state: G::State,
    pub events: Vec<G::Event>,
    pub log_from: usize,
    pub turns: LatestTurns<G>,
    pub said: Option<(Seat, Words)>,
    pub undone_by: Option<Seat>,
    pub may_undo: Option<Seat>,
    /// Whether the table has reached its limit on moves.
    pub stopped: bool,
    /// By seat. A mover's goes out both in an answer and on a socket, and is most of a snapshot's cost.
    pub menus: [OnceLock<(Vec<Choice>, Vec<Obstacle>)>; MAX_SEATS],
}

impl<G: TableRules> MomentOf<G> {
    fn info<'a>(&'a self, role: Role, surroundings: &'a Surroundings, emote: Option<Emoted>) -> TableInfo<'a> {
        let Seated { seating, seats, options, .. } = &*self.seated;
        TableInfo {
            version: self.version,
            seat: role.seat,
            host: role.host,
            host_seat: seating.seat_of(seating.host),
            game: G::ID,
            seats,
            pace: seating.pace,
            hints: seating.has_hints(role.seat),
            slow: seating.slow,
            daily: seating.daily.as_ref(),
            standing: role.seat.map_or(&[], |seat| seating.standing(seat)),
            declines: role.seat.map_or(&[], |seat| seating.declines(seat)),
            options,
            from_record: seating.from_record,
            notices: &seating.notices,
            rematch: seating.rematch.as_ref(),
            presence: &surroundings.presence,
            points: &surroundings.points,
            last_call: seating.last_call.notice(),
            emote,
        }
    }
}

impl<G: TableRules> Moment for MomentOf<G> {
    fn version(&self) -> Version {
        self.version
    }

    fn place(&self) -> Place {
        self.place
    }

    fn asked_at(&self) -> Version {
        self.asked_at
    }

    fn seating(&self) -> &Seating {
        &self.seated.seating
    }

    fn prompt(&self) -> Option<(Seat, PromptKind)> {
        Some((self.seated.to_act(&self.state)?, self.seated.rules.prompt_kind(&self.state)))
    }

    fn awaited(&self) -> Option<Seat> {
        self.seated.awaited(&self.state)
    }

    fn has_secrets(&self) -> bool {
        G::HAS_SECRETS
    }

    fn offers_card(&self, spot: &str) -> bool {
        let rules = &self.seated.rules;
        let view = rules.view(&self.state, None);
        let plays_it = |&mv: &G::Move| {
            rules.mover(&self.state, mv) == Mover::ToAct
                && rules.describe(&view, mv, self.seated.voice(None)).0[0] == spot
        };
        !G::HAS_SECRETS && rules.bot_moves(&self.state).iter().any(plays_it)
    }

    fn snapshot(&self, role: Role, surroundings: &Surroundings, occasion: Occasion, wording: Wording) -> String {
        let (told, emote) = match occasion {
            Occasion::Version => (0, None),
            Occasion::Aside(emote) => (self.events.len(), emote),
        };
        let info = self.info(role, surroundings, emote);
        let seating = self.seating();
        if seating.waiting {
            return wording.json(&Waiting {
                info,
                waiting: true,
                gathering: seating.gathering,
                in_charge: seating.in_charge(&surroundings.presence),
                edition_changes: seating.edition_changes,
                legal: [],
                winners: (),
                to_act: (),
                view: (),
            });
        }
        let rules = &*self.seated.rules;
        let seat = role.seat;
        let voice = self.seated.voice(seat);
        let may = |mover, to_act| !self.stopped && seat.is_some_and(|seat| seating.person_may(seat, mover, to_act));
        let mut report = Report::new(rules, &self.state, &self.events[told..], voice, may);
        report.asked |= seat.is_some() && seat == seating.last_call.awaited();
        let fresh = || menu(rules, &rules.view(&self.state, seat), &report.prompt, voice, may);
        let menu = seat.filter(|_| !report.legal.is_empty()).map(|seat| self.menus[seat.index()].get_or_init(fresh));
        let (choices, obstacles) = menu.map(|(choices, obstacles)| (choices, obstacles)).unzip();
        wording.json(&Playing {
            info,
            waiting: false,
            asked_at: self.asked_at,
            log_from: self.log_from + told,
            undone_by: self.undone_by,
            can_undo: seat.is_some() && seat == self.may_undo,
            awaited: self.awaited(),
            cue: surroundings.cue.as_ref(),
            progress: surroundings.progress.as_ref(),
            watched: surroundings.watched,
            recap: self.turns.recap(rules, voice),
            said: self.said.as_ref().filter(|_| matches!(occasion, Occasion::Version)),
            scores: report.to_act.is_none().then(|| seating.all().map(|seat| rules.score(&self.state, seat)).collect()),
            report,
            choices,
            obstacles,
        })
    }
}
