//! What each player did since the listener's last move, in a short line, and in another what the Wizard did.

use super::{one, title};
use crate::engine::{MAX_SEATS, Recap, Seat, Voice, counted, listed};
use crate::games::wicked::events::Cause;
use crate::games::wicked::{Card, Event, Set, Wicked};

/// More would not be read at a glance. Whatever touches the listener is told all the same.
const CLAUSES: usize = 2;

/// What one player has done, on anyone's turn.
#[derive(Default)]
struct Player {
    /// By the sets' owner: how many were traded, and for how much magic.
    trades: [(u32, u32); MAX_SEATS],
    chapters: Vec<u8>,
    /// The cards that the discards gave to the player's sets.
    grown: u32,
    sent: Vec<Card>,
    played: Vec<Card>,
}

/// What the Wizard and his cards have done.
#[derive(Default)]
struct Wizard {
    /// These two are by the sets' owner.
    taken: [Vec<Set>; MAX_SEATS],
    trimmed: [bool; MAX_SEATS],
    passed_sets: bool,
    magic_taken: u32,
    magic_given: u32,
    blew_hand_away: bool,
    space: Option<u8>,
    moved_for_a_stamp: bool,
}

/// A line's clauses, the weightiest first.
#[derive(Default)]
struct Clauses {
    to_you: Vec<String>,
    rest: Vec<String>,
}

pub fn recap(rules: &Wicked, events: &[(Seat, Event)], voice: Voice) -> Vec<Recap> {
    let mut players: [Player; MAX_SEATS] = Default::default();
    let mut wizard = Wizard::default();
    // A bonus is the group's own choice, and no doing of the Wizard's.
    let mut card_is_up = false;
    for &(_, event) in events {
        match event {
            Event::Played { seat, card, .. } => players[seat.index()].played.push(card),
            Event::SentToCity { seat, card, .. } => players[seat.index()].sent.push(card),
            Event::Traded { actor, seat, magic, .. } => {
                let (sets, earned) = &mut players[actor.index()].trades[seat.index()];
                *sets += 1;
                *earned += u32::from(magic);
            }
            Event::Completed { actor, chapter, .. } => {
                card_is_up = false;
                players[actor.index()].chapters.push(chapter);
            }
            Event::Grew { seat, count, .. } => players[seat.index()].grown += u32::from(count),
            Event::WizardAdvanced { to, cause, .. } => {
                wizard.space = Some(to);
                wizard.moved_for_a_stamp |= cause == Cause::Stamp;
            }
            Event::WizardRetreated { to, .. } => wizard.space = Some(to),
            Event::WizardCardDrawn { .. } => card_is_up = true,
            _ if !card_is_up => {}
            Event::LostSet { seat, set, .. } => wizard.taken[seat.index()].push(set),
            Event::Trimmed { seat, .. } => wizard.trimmed[seat.index()] = true,
            Event::SetsPassed { .. } => wizard.passed_sets = true,
            Event::LostMagic { magic } => wizard.magic_taken += u32::from(magic),
            Event::GainedMagic { magic, .. } => wizard.magic_given += u32::from(magic),
            Event::HandDiscarded { .. } => wizard.blew_hand_away = true,
            _ => {}
        }
    }
    let seats = voice.you.unwrap_or_default().next(rules.players).round(rules.players);
    let lines = seats.map(|seat| players[seat.index()].clauses(rules, seat, voice).line(Some(seat), voice));
    lines.chain([wizard.clauses(rules, voice).line(None, voice)]).flatten().collect()
}

impl Player {
    fn clauses(&self, rules: &Wicked, seat: Seat, voice: Voice) -> Clauses {
        let mut clauses = Clauses::default();
        clauses.rest.extend(match &self.chapters[..] {
            [] => None,
            [chapter] => Some(format!("finished chapter {chapter}")),
            chapters => Some(format!("finished chapters {}", listed(chapters.iter().map(u8::to_string)))),
        });
        for (owner, &(count, magic)) in rules.seats().zip(&self.trades) {
            let sets = match count {
                0 => continue,
                1 if owner == seat => "a set".into(),
                1 => format!("{} set", voice.whose(owner)),
                _ if owner == seat => format!("{count} sets"),
                _ => format!("{count} of {} sets", voice.whose(owner)),
            };
            clauses.add(owner != seat && Some(owner) == voice.you, format!("traded {sets} for {magic} magic"));
        }
        if self.grown > 0 && Some(seat) == voice.you {
            clauses.to_you.push(format!("got {} from the discards", counted(self.grown, "card")));
        }
        let cards = |cards: &[Card]| match *cards {
            [card] => one(rules, card).into(),
            _ => counted(cards.len() as u32, "card"),
        };
        if !self.sent.is_empty() {
            clauses.rest.push(format!("sent {} to the city", cards(&self.sent)));
        }
        let has_room = clauses.to_you.is_empty() && clauses.rest.is_empty();
        clauses.rest.extend(match self.played[..] {
            [] => None,
            [a, b] if has_room && a == b && a != Card::WILD => Some(format!("collected {} ×2", one(rules, a))),
            [a, b] if has_room && a != b => Some(format!("collected {} and {}", one(rules, a), one(rules, b))),
            _ => Some(format!("collected {}", cards(&self.played))),
        });
        clauses
    }
}

impl Wizard {
    fn clauses(&self, rules: &Wicked, voice: Voice) -> Clauses {
        let mut clauses = Clauses::default();
        for owner in rules.seats() {
            let is_yours = Some(owner) == voice.you;
            match self.taken[owner.index()][..] {
                [] => {}
                [set] => clauses.add(is_yours, format!("took {} {} set", voice.whose(owner), title(rules, set))),
                ref sets => clauses.add(is_yours, format!("took {} of {} sets", sets.len(), voice.whose(owner))),
            }
            if self.trimmed[owner.index()] {
                clauses.add(is_yours, format!("trimmed {} sets", voice.whose(owner)));
            }
        }
        clauses.to_you.extend(self.passed_sets.then(|| "passed everyone’s sets on".into()));
        let rest = [
            (self.magic_taken > 0).then(|| format!("took {} magic", self.magic_taken)),
            self.blew_hand_away.then(|| "blew the hand away".into()),
            (self.magic_given > 0).then(|| format!("gave the group {} magic", self.magic_given)),
            self.space.map(|space| self.progress(rules.contents.track_end - space)),
        ];
        clauses.rest.extend(rest.into_iter().flatten());
        clauses
    }

    /// In the words of the track, whose spaces have no numbers on a phone.
    fn progress(&self, steps_left: u8) -> String {
        let cause = if self.moved_for_a_stamp { " for a stamped trade" } else { "" };
        format!("moved{cause}, with {} to go", counted(steps_left, "step"))
    }
}

impl Clauses {
    fn add(&mut self, to_you: bool, clause: String) {
        if to_you { &mut self.to_you } else { &mut self.rest }.push(clause);
    }

    /// The line of a seat, or with none of the Wizard.
    fn line(self, seat: Option<Seat>, voice: Voice) -> Option<Recap> {
        let to_you = !self.to_you.is_empty();
        let room = CLAUSES.max(self.to_you.len());
        let clauses = listed(self.to_you.into_iter().chain(self.rest).take(room));
        let name = seat.map_or("The Wizard", |seat| voice.who(seat));
        (!clauses.is_empty()).then(|| Recap { seat, text: format!("{name} {clauses}."), to_you })
    }
}
