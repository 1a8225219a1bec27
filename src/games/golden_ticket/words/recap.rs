//! What each player did and got since the listener's last turn, in a short line, with what was done to the listener first.

use super::narration::copies_of;
use super::the;
use crate::engine::{MAX_SEATS, Recap, Seat, Voice, counted, listed};
use crate::games::golden_ticket::{Card, Cards, Event, GoldenTicket, Space};

/// More would not be read at a glance. Bars, and whatever touches the listener, are told all the same.
const CLAUSES: usize = 2;

/// What one player has done, on their own turns or in answer to another's card.
#[derive(Default)]
struct Tally {
    /// By the seat that it was done to.
    deeds: [Deeds; MAX_SEATS],
    bars: u32,
    money: u32,
    cards: u32,
    went_to: Option<Space>,
    played: Option<Card>,
    passed: bool,
    joined: bool,
}

/// What one player has done to another.
#[derive(Default)]
struct Deeds {
    blown_up: u32,
    blocked: bool,
    snatched: Cards,
    snatched_unseen: u32,
    pinched: Cards,
    treated: u32,
    sizzled: bool,
}

pub fn recap(rules: &GoldenTicket, events: &[(Seat, Event)], voice: Voice) -> Vec<Recap> {
    let mut tallies: [Tally; MAX_SEATS] = Default::default();
    let mut is_treat = false;
    // The answers to the listener's own cards were part of the listener's turn.
    for &(turn, event) in events.iter().filter(|&&(turn, _)| Some(turn) != voice.you) {
        let own = &mut tallies[turn.index()];
        match event {
            Event::Returned { seat, bars } => own.deeds[seat.index()].blown_up += u32::from(bars),
            Event::Blocked { seat } => own.deeds[seat.index()].blocked = true,
            Event::Handed { from, card, gift: false, .. } => own.deeds[from.index()].snatched.add(card, 1),
            Event::HandedUnseen { from, gift: false, .. } => own.deeds[from.index()].snatched_unseen += 1,
            Event::Stole { from, card, .. } => own.deeds[from.index()].pinched.add(card, 1),
            // Out of turn, only a Sizzler makes anyone discard.
            Event::Discarded { seat, .. } if seat != turn => own.deeds[seat.index()].sizzled = true,
            Event::Gained { seat, bars } if is_treat => own.deeds[seat.index()].treated += u32::from(bars),
            Event::Gained { seat, bars } => tallies[seat.index()].bars += u32::from(bars),
            Event::Earned { seat, money } => tallies[seat.index()].money += u32::from(money),
            Event::Drew { seat, cards } => tallies[seat.index()].cards += u32::from(cards.len()),
            Event::DrewUnseen { seat, count } => tallies[seat.index()].cards += u32::from(count),
            Event::Took { .. } | Event::Handed { .. } | Event::HandedUnseen { .. } => own.cards += 1,
            Event::Moved { to, .. } => own.went_to = Some(to),
            Event::Played { card, .. } => own.played = own.played.or(Some(card)),
            Event::Joined { seat, .. } => tallies[seat.index()].joined = true,
            Event::Passed { .. } => own.passed = true,
            _ => {}
        }
        is_treat = matches!(event, Event::Targeted { card: Card::ThreeCourseChewingGum, .. });
    }
    let seats = voice.you.unwrap_or_default().next(rules.players).round(rules.players);
    seats.filter_map(|seat| tallies[seat.index()].line(seat, voice)).collect()
}

impl Tally {
    fn line(&self, seat: Seat, voice: Voice) -> Option<Recap> {
        let done_to = |other: Seat| self.deeds[other.index()].clauses(other, voice);
        let is_you = Some(seat) == voice.you;
        let mut clauses = Vec::from_iter(voice.you.into_iter().flat_map(done_to));
        // A standing answer may have played the card while they were away.
        clauses.extend((is_you && self.joined).then(|| "joined in with Gumdrops".into()));
        let to_you = is_you || !clauses.is_empty();
        let others = Seat::all(MAX_SEATS as u8).filter(|&other| Some(other) != voice.you);
        let mut optional = Vec::from_iter(others.flat_map(done_to));

        let room = match is_you {
            true => usize::MAX,
            false if clauses.is_empty() && optional.is_empty() => CLAUSES,
            false => 1,
        };
        let gains = listed(self.gains().take(room));
        let gains = (!gains.is_empty()).then(|| format!("got {gains}"));
        // Bars are the score, so only what was done to the listener comes before them.
        if self.bars > 0 { &mut clauses } else { &mut optional }.extend(gains);
        optional.truncate(CLAUSES.saturating_sub(clauses.len()));
        clauses.append(&mut optional);

        let last = clauses.pop().or_else(|| self.lesser_deed())?;
        let clauses = if clauses.is_empty() { last } else { format!("{}, and {last}", clauses.join(", ")) };
        Some(Recap { seat: Some(seat), text: format!("{} {clauses}.", voice.who(seat)), to_you })
    }

    fn gains(&self) -> impl Iterator<Item = String> {
        let bars = (self.bars > 0).then(|| counted(self.bars, "bar"));
        let money = (self.money > 0).then(|| format!("${}", self.money));
        let cards = (self.cards > 0).then(|| counted(self.cards, "card"));
        [bars, money, cards].into_iter().flatten()
    }

    /// What is said of a turn that came to nothing.
    fn lesser_deed(&self) -> Option<String> {
        let went = self.went_to.map(|space| format!("went to {}", the(space)));
        let played = self.played.map(|card| format!("played {}", card.name()));
        went.or(played).or_else(|| self.passed.then(|| "passed".into()))
    }
}

impl Deeds {
    fn clauses(&self, other: Seat, voice: Voice) -> impl Iterator<Item = String> + use<> {
        let whose = || voice.whose(other);
        let whom = voice.whom(other);
        let named = |cards: Cards| listed(cards.counts().map(|(card, copies)| copies_of(card, copies)));
        let some = |count: u32, noun| if count == 1 { format!("a {noun}") } else { counted(count, noun) };
        let clauses = [
            (self.blown_up > 0).then(|| format!("blew up {} of {} bars", self.blown_up, whose())),
            self.blocked.then(|| format!("was blocked by {whom}")),
            (!self.snatched.is_empty()).then(|| format!("snatched {} {}", whose(), named(self.snatched))),
            (self.snatched_unseen > 0).then(|| format!("snatched {} from {whom}", some(self.snatched_unseen, "card"))),
            (!self.pinched.is_empty()).then(|| format!("pinched {} {}", whose(), named(self.pinched))),
            (self.treated > 0).then(|| format!("gave {whom} {}", some(self.treated, "bar"))),
            self.sizzled.then(|| format!("sizzled {} hand", whose())),
        ];
        clauses.into_iter().flatten()
    }
}
