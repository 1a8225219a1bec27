//! What each player did and got since the listener's last turn, in a short line, with what was done to the listener first.

use super::narration::named;
use crate::engine::{MAX_SEATS, Recap, Seat, Voice, Words, msg};
use crate::games::golden_ticket::{Card, Cards, Event, GoldenTicket, Space};

/// More would not be read at a glance. Bars, and whatever touches the listener, are told all the same.
const DEEDS: usize = 2;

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
        let done_to = |other: Seat| self.deeds[other.index()].sentences(seat, other, voice);
        let is_you = Some(seat) == voice.you;
        let mut told = Vec::from_iter(voice.you.into_iter().flat_map(done_to));
        // A standing answer may have played the card while they were away.
        told.extend((is_you && self.joined).then(|| msg!(gt_recap_joined)));
        let to_you = is_you || !told.is_empty();
        let others = Seat::all(MAX_SEATS as u8).filter(|&other| Some(other) != voice.you);
        let mut optional = Vec::from_iter(others.flat_map(done_to));

        let room = match is_you {
            true => usize::MAX,
            false if told.is_empty() && optional.is_empty() => DEEDS,
            false => 1,
        };
        let gains = Vec::from_iter(self.gains().take(room));
        let gains =
            (!gains.is_empty()).then(|| msg!(gt_recap_got, who = voice.person(seat), gains = Words::list(gains)));
        // Bars are the score, so only what was done to the listener comes before them.
        if self.bars > 0 { &mut told } else { &mut optional }.extend(gains);
        optional.truncate(DEEDS.saturating_sub(told.len()));
        told.append(&mut optional);

        let text = if told.is_empty() { self.lesser_deed(seat, voice)? } else { Words::sentences(told) };
        Some(Recap { seat: Some(seat), text, to_you })
    }

    fn gains(&self) -> impl Iterator<Item = Words> {
        let bars = (self.bars > 0).then(|| msg!(gt_amount_bars, bars = self.bars));
        let money = (self.money > 0).then(|| msg!(gt_amount_money, money = self.money));
        let cards = (self.cards > 0).then(|| msg!(gt_amount_cards, cards = self.cards));
        [bars, money, cards].into_iter().flatten()
    }

    /// What is said of a turn that came to nothing.
    fn lesser_deed(&self, seat: Seat, voice: Voice) -> Option<Words> {
        let went = self.went_to.map(|space| msg!(gt_told_moved, who = voice.person(seat), place = space.name()));
        let played = || self.played.map(|card| msg!(gt_told_played, who = voice.person(seat), named = card.name()));
        went.or_else(played).or_else(|| self.passed.then(|| msg!(gt_recap_passed, name = voice.name(seat))))
    }
}

impl Deeds {
    fn sentences(&self, seat: Seat, other: Seat, voice: Voice) -> impl Iterator<Item = Words> + use<> {
        macro_rules! deed {
            ($is_done:expr, $id:ident $($arguments:tt)*) => {
                $is_done.then(|| msg!($id, name = voice.name(seat), whom = voice.person(other) $($arguments)*))
            };
        }
        let sentences = [
            deed!(self.blown_up > 0, gt_recap_blew_up, bars = self.blown_up),
            deed!(self.blocked, gt_recap_blocked),
            deed!(!self.snatched.is_empty(), gt_recap_snatched, named = named(self.snatched)),
            deed!(self.snatched_unseen > 0, gt_recap_snatched_unseen, cards = self.snatched_unseen),
            deed!(!self.pinched.is_empty(), gt_recap_pinched, named = named(self.pinched)),
            deed!(self.treated > 0, gt_recap_treated, bars = self.treated),
            deed!(self.sizzled, gt_recap_sizzled),
        ];
        sentences.into_iter().flatten()
    }
}
