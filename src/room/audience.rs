//! A table's viewers, and what they are shown: each version, and between versions presence, points, emotes and progress.

use super::bulletin::Bulletin;
use super::messages::{Output, ViewerId};
use super::presence::{Attendance, Attention};
use crate::api::Hello;
use crate::engine::{MAX_SEATS, Seat, Wording, Words, check_text};
use crate::table::{Emote, Emoted, Moment, Occasion, Progress, Refusal, Surroundings, Token, TokenHash};
use std::collections::VecDeque;
use std::sync::{Arc, Weak};
use std::time::Duration;

/// A seat may send this many emotes at once, and then one in each period.
const EMOTE_BURST: u32 = 5;
const EMOTE_PERIOD: Duration = Duration::from_secs(2);
const LONGEST_SPOT: usize = 100;
/// Progress is told once in each period at most, however many are making it, since each telling goes to every viewer.
const PROGRESS_PERIOD: Duration = Duration::from_millis(400);

type Outputs = VecDeque<Output>;

pub(super) struct Audience {
    /// The latest that is stored, which viewers were last sent.
    pub shown: Option<Arc<dyn Moment>>,
    pub surroundings: Surroundings,
    pub attendance: Attendance,
    viewers: Vec<Viewer>,
    /// The bulletin of that version, while its surroundings are the same and it is on its way to someone.
    latest: Weak<Bulletin>,
    /// By seat, when its allowance of emotes will be whole again.
    emotes: [Duration; MAX_SEATS],
    has_untold_progress: bool,
    may_tell_progress_at: Duration,
    has_onlookers: bool,
}

struct Viewer {
    id: ViewerId,
    token: Option<TokenHash>,
    wording: Wording,
    wants_asides: bool,
    is_hidden: bool,
    is_person: bool,
    /// The tokens of the seats that are played at its device.
    seats: Vec<TokenHash>,
}

impl Viewer {
    fn attention(&self) -> Attention {
        match self.seats.len() {
            _ if self.is_hidden => Attention::Hidden,
            _ if !self.is_person => Attention::Looking,
            ..=1 => Attention::InPerson,
            2.. => Attention::Shared,
        }
    }
}

impl Audience {
    pub fn new(absence: Duration) -> Self {
        Audience {
            shown: None,
            surroundings: Surroundings::default(),
            attendance: Attendance::new(absence),
            viewers: Vec::new(),
            latest: Weak::new(),
            emotes: Default::default(),
            has_untold_progress: false,
            may_tell_progress_at: Duration::ZERO,
            has_onlookers: false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    /// Shows a new viewer `first`, which is the latest version with the events that it asked for.
    pub fn admit(&mut self, id: ViewerId, hello: &Hello, first: Arc<dyn Moment>, now: Duration, out: &mut Outputs) {
        let token = hello.token.as_ref().map(Token::hash);
        if let Err(refusal) = first.seating().role(token) {
            return out.push_back(Output::Dismiss(id, refusal));
        }
        // One of `also` may have been cancelled, which is no reason to keep the device's other seats out.
        let held = Vec::from_iter(hello.also.iter().map(Token::hash).chain(token));
        let seats = first.seating().seats.iter().filter_map(|seat| seat.token()).filter(|it| held.contains(it));
        let seats = seats.collect();
        let wording = Wording::new(hello.messages);
        // It wants no asides until the others have been told of it.
        self.viewers.push(Viewer {
            id,
            token,
            wording,
            wants_asides: false,
            is_hidden: hello.hidden,
            is_person: hello.person,
            seats,
        });
        self.count_viewers();
        self.review(now, out);
        if let Some(viewer) = self.viewers.iter_mut().find(|viewer| viewer.id == id) {
            viewer.wants_asides = hello.asides;
        }
        let bulletin = Bulletin::new(first, self.surroundings.clone(), Occasion::Version);
        out.extend(bulletin.snapshot(token, wording).map(|snapshot| Output::Show(id, snapshot)));
    }

    pub fn hide(&mut self, id: ViewerId, is_hidden: bool) {
        self.viewers.iter_mut().filter(|viewer| viewer.id == id).for_each(|viewer| viewer.is_hidden = is_hidden);
        self.count_viewers();
    }

    pub fn remove(&mut self, id: ViewerId) {
        self.viewers.retain(|viewer| viewer.id != id);
        self.count_viewers();
    }

    fn count_viewers(&mut self) {
        let watched = self.viewers.iter().flat_map(|viewer| viewer.seats.iter().map(|&it| (it, viewer.attention())));
        self.attendance.set_here(watched);
        let is_onlooker = |viewer: &Viewer| viewer.seats.is_empty() && viewer.attention() == Attention::InPerson;
        self.has_onlookers = self.viewers.iter().any(is_onlooker);
    }

    /// The latest version, with its events.
    pub fn bulletin(&self) -> Option<Arc<Bulletin>> {
        let shown = self.shown.as_ref()?;
        let fresh = || Bulletin::new(shown.clone(), self.surroundings.clone(), Occasion::Version);
        Some(self.latest.upgrade().unwrap_or_else(fresh))
    }

    /// Tells everyone of a new version. A point lasts while the prompt is the same, and one that asks for a card until
    /// the card goes or the pointer's turn comes.
    pub fn advance(&mut self, moment: Arc<dyn Moment>, now: Duration, out: &mut Outputs) {
        let prompt = moment.prompt();
        if self.shown.as_ref().is_some_and(|shown| shown.prompt() != prompt) {
            let is_anothers_turn = |pointer| prompt.is_some_and(|(to_act, _)| to_act != pointer);
            self.surroundings.points.retain(|(pointer, spot)| is_anothers_turn(*pointer) && moment.offers_card(spot));
        }
        if self.shown.as_ref().is_some_and(|shown| shown.asked_at() != moment.asked_at()) {
            self.surroundings.cue = None;
        }
        self.surroundings.presence = self.attendance.review(&*moment, now);
        self.shown = Some(moment);
        self.tell(Occasion::Version, out);
    }

    /// Takes the same version afresh. All are told of a new last call, and only a seat's own viewers of its answers.
    pub fn refresh(&mut self, moment: Arc<dyn Moment>, out: &mut Outputs) {
        self.latest = Weak::new();
        let Some(before) = self.shown.replace(moment.clone()) else { return };
        let [was, is] = [before.seating(), moment.seating()];
        if was.last_call.notice() != is.last_call.notice() {
            return self.tell(Occasion::Aside(None), out);
        }
        let has_new_answers = |seat| was.standing(seat) != is.standing(seat) || was.declines(seat) != is.declines(seat);
        let bulletin = Bulletin::new(moment.clone(), self.surroundings.clone(), Occasion::Aside(None));
        for viewer in self.viewers.iter().filter(|viewer| viewer.wants_asides) {
            if viewer.token.and_then(|token| is.seat_of(token)).is_some_and(has_new_answers) {
                out.extend(
                    bulletin.snapshot(viewer.token, viewer.wording).map(|snapshot| Output::Show(viewer.id, snapshot)),
                );
            }
        }
    }

    /// Brings the presence up to date, and tells viewers if it changed, or if it is time to tell them of progress.
    pub fn review(&mut self, now: Duration, out: &mut Outputs) {
        let Some(shown) = &self.shown else { return };
        let presence = self.attendance.review(&**shown, now);
        let tells_progress = self.has_untold_progress && now >= self.may_tell_progress_at;
        if tells_progress {
            self.has_untold_progress = false;
            self.may_tell_progress_at = now + PROGRESS_PERIOD;
        }
        if tells_progress || presence != self.surroundings.presence || self.has_onlookers != self.surroundings.watched {
            self.surroundings.presence = presence;
            self.surroundings.watched = self.has_onlookers;
            self.tell(Occasion::Aside(None), out);
        }
    }

    /// When a review will next have something to tell.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        let progress = self.has_untold_progress.then_some(self.may_tell_progress_at);
        self.attendance.next_change(now).into_iter().chain(progress).filter(|&time| time > now).min()
    }

    /// Keeps whatever is further than before, for a review to tell.
    pub fn note_progress(&mut self, progress: &Progress) {
        let seats = self.surroundings.presence.len();
        let merged = Some(progress.merged(self.surroundings.progress.as_ref().unwrap_or(progress), seats));
        if merged != self.surroundings.progress {
            self.surroundings.progress = merged;
            self.has_untold_progress = true;
            self.latest = Weak::new();
        }
    }

    /// Shows the cue of the bot's chosen move, if it has one, for as long as a person is there to take it.
    pub fn cue(&mut self, cue: Option<&Words>, out: &mut Outputs) {
        let Some(shown) = &self.shown else { return };
        let cue = cue.filter(|_| self.attendance.is_watched_in_person(shown.seating()));
        if cue != self.surroundings.cue.as_ref() {
            self.surroundings.cue = cue.cloned();
            self.tell(Occasion::Aside(None), out);
        }
    }

    pub fn point(&mut self, seat: Seat, spot: Option<String>, out: &mut Outputs) -> Result<(), Refusal> {
        spot.iter().try_for_each(|spot| check_text("spot", spot, LONGEST_SPOT))?;
        self.surroundings.points.retain(|&(pointer, _)| pointer != seat);
        self.surroundings.points.extend(spot.map(|spot| (seat, spot)));
        self.tell(Occasion::Aside(None), out);
        Ok(())
    }

    pub fn emote(&mut self, seat: Seat, id: Emote, now: Duration, out: &mut Outputs) -> Result<(), Refusal> {
        let whole_at = self.emotes[seat.index()].max(now) + EMOTE_PERIOD;
        if whole_at > now + EMOTE_BURST * EMOTE_PERIOD {
            return Err(Refusal::TooManyEmotes);
        }
        self.emotes[seat.index()] = whole_at;
        self.tell(Occasion::Aside(Some(Emoted { seat, id })), out);
        Ok(())
    }

    /// A viewer whose token has been cancelled is dismissed.
    fn tell(&mut self, occasion: Occasion, out: &mut Outputs) {
        let Some(shown) = self.shown.clone() else { return };
        let bulletin = Bulletin::new(shown, self.surroundings.clone(), occasion);
        let is_aside = matches!(occasion, Occasion::Aside(_));
        let mut dismissed = Vec::new();
        for viewer in self.viewers.iter().filter(|viewer| viewer.wants_asides || !is_aside) {
            out.push_back(match bulletin.snapshot(viewer.token, viewer.wording) {
                Ok(snapshot) => Output::Show(viewer.id, snapshot),
                Err(refusal) => {
                    dismissed.push(viewer.id);
                    Output::Dismiss(viewer.id, refusal)
                }
            });
        }
        dismissed.into_iter().for_each(|id| self.remove(id));
        self.latest = if is_aside { Weak::new() } else { Arc::downgrade(&bulletin) };
    }
}
