//! What each player did since the listener's last move, in a short line, and in another what the Wizard did.

use super::{one, title};
use crate::engine::{MAX_SEATS, Recap, Seat, Voice, Words, msg};
use crate::games::wicked::events::Cause;
use crate::games::wicked::{Card, Event, Set, Wicked};

/// More would not be read at a glance. Whatever touches the listener is told all the same.
const DEEDS: usize = 2;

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

/// A line's sentences, the weightiest first.
#[derive(Default)]
struct Line {
    to_you: Vec<Words>,
    rest: Vec<Words>,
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
    let lines = seats.map(|seat| players[seat.index()].line(rules, seat, voice).of(Some(seat)));
    lines.chain([wizard.line(rules, voice).of(None)]).flatten().collect()
}

impl Player {
    fn line(&self, rules: &Wicked, seat: Seat, voice: Voice) -> Line {
        let who = || voice.person(seat);
        let mut line = Line::default();
        if !self.chapters.is_empty() {
            let numbers = Words::list(self.chapters.iter().map(u8::to_string));
            line.rest.push(msg!(wk_recap_chapters, who = who(), count = self.chapters.len(), numbers));
        }
        for (owner, &(sets, magic)) in rules.seats().zip(&self.trades).filter(|&(_, &(sets, _))| sets > 0) {
            let sentence = match owner == seat {
                true => msg!(wk_recap_traded_own, who = who(), sets, magic),
                false => msg!(wk_recap_traded, who = who(), owner = voice.person(owner), sets, magic),
            };
            line.add(owner != seat && Some(owner) == voice.you, sentence);
        }
        if self.grown > 0 && Some(seat) == voice.you {
            line.to_you.push(msg!(wk_recap_grown, cards = self.grown));
        }
        line.rest.extend(match self.sent[..] {
            [] => None,
            [card] => Some(msg!(wk_recap_sent_one, who = who(), card = one(rules, card))),
            _ => Some(msg!(wk_recap_sent, who = who(), cards = self.sent.len())),
        });
        let has_room = line.to_you.is_empty() && line.rest.is_empty();
        let named = || Words::list(self.played.iter().map(|&card| one(rules, card)));
        line.rest.extend(match self.played[..] {
            [] => None,
            [_] => Some(msg!(wk_recap_collected_named, who = who(), named = named())),
            [a, b] if has_room && a != b => Some(msg!(wk_recap_collected_named, who = who(), named = named())),
            [a, _] if has_room && a != Card::WILD => {
                Some(msg!(wk_recap_collected_pair, who = who(), card = one(rules, a)))
            }
            _ => Some(msg!(wk_recap_collected, who = who(), cards = self.played.len())),
        });
        line
    }
}

impl Wizard {
    fn line(&self, rules: &Wicked, voice: Voice) -> Line {
        let mut line = Line::default();
        for seat in rules.seats() {
            let is_yours = Some(seat) == voice.you;
            let owner = || voice.person(seat);
            match self.taken[seat.index()][..] {
                [] => {}
                [set] => line.add(is_yours, msg!(wk_recap_took_set, owner = owner(), story = title(rules, set))),
                ref sets => line.add(is_yours, msg!(wk_recap_took_sets, owner = owner(), sets = sets.len())),
            }
            if self.trimmed[seat.index()] {
                line.add(is_yours, msg!(wk_recap_trimmed, owner = owner()));
            }
        }
        line.to_you.extend(self.passed_sets.then(|| msg!(wk_recap_passed_sets)));
        let rest = [
            (self.magic_taken > 0).then(|| msg!(wk_recap_took_magic, magic = self.magic_taken)),
            self.blew_hand_away.then(|| msg!(wk_recap_new_hand)),
            (self.magic_given > 0).then(|| msg!(wk_recap_gave_magic, magic = self.magic_given)),
            self.space.map(|space| self.progress(rules.contents.track_end - space)),
        ];
        line.rest.extend(rest.into_iter().flatten());
        line
    }

    /// In the words of the track, whose spaces have no numbers on a phone.
    fn progress(&self, steps: u8) -> Words {
        if self.moved_for_a_stamp { msg!(wk_recap_moved_for_stamp, steps) } else { msg!(wk_recap_moved, steps) }
    }
}

impl Line {
    fn add(&mut self, to_you: bool, sentence: Words) {
        if to_you { &mut self.to_you } else { &mut self.rest }.push(sentence);
    }

    /// As a seat's, or with none as the Wizard's.
    fn of(self, seat: Option<Seat>) -> Option<Recap> {
        let to_you = !self.to_you.is_empty();
        let room = DEEDS.max(self.to_you.len());
        let sentences = Vec::from_iter(self.to_you.into_iter().chain(self.rest).take(room));
        (!sentences.is_empty()).then(|| Recap { seat, text: Words::sentences(sentences), to_you })
    }
}
