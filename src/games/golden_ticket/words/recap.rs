//! A rival's turn in one short line, with what it did to the listener first.

use super::the;
use crate::engine::{Recap, Seat, Voice, counted, listed};
use crate::games::golden_ticket::{Card, Event};

/// More would not be read at a glance.
const CLAUSES: usize = 2;

pub fn recap(seat: Seat, events: &[Event], voice: Voice) -> Recap {
    let mut deeds: Vec<(bool, String)> = events.iter().filter_map(|&event| deed(seat, event, voice)).collect();
    deeds.dedup();
    let (mut bars, mut money, mut cards, mut lesser) = (0, 0, 0, None);
    for &event in events {
        match event {
            Event::Gained { seat: who, bars: count } if who == seat => bars += u32::from(count),
            Event::Earned { seat: who, money: count } if who == seat => money += u32::from(count),
            Event::DrewUnseen { seat: who, count } if who == seat => cards += u32::from(count),
            Event::Moved { to, .. } => lesser = Some(format!("went to {}", the(to))),
            Event::Played { card, .. } if lesser.is_none() => lesser = Some(format!("played {}", card.name())),
            _ => {}
        }
    }
    let gains = [(bars, counted(bars, "bar")), (money, format!("${money}")), (cards, counted(cards, "card"))];
    let gains = gains.into_iter().filter(|(count, _)| *count > 0).map(|(_, gain)| gain);
    let gains = listed(gains.take(if deeds.is_empty() { CLAUSES } else { 1 }));
    deeds.sort_by_key(|(to_you, _)| !to_you);
    if !gains.is_empty() {
        // Bars are the score, so only what was done to the listener comes before them.
        let place = if bars > 0 { deeds.partition_point(|(to_you, _)| *to_you) } else { deeds.len() };
        deeds.insert(place, (false, format!("got {gains}")));
    }
    let to_you = deeds.first().is_some_and(|(to_you, _)| *to_you);
    let clauses =
        deeds.into_iter().map(|(_, deed)| deed).take(CLAUSES).reduce(|first, next| format!("{first}, and {next}"));
    let clauses = clauses.or(lesser).unwrap_or_else(|| "passed".into());
    Recap { seat: Some(seat), text: format!("{} {clauses}.", voice.name(seat)), to_you }
}

/// What `seat` did to another player with this event, and whether that is the listener.
fn deed(seat: Seat, event: Event, voice: Voice) -> Option<(bool, String)> {
    let (other, deed) = match event {
        Event::Returned { seat: other, bars: bars @ 1.. } => {
            (other, format!("blew up {bars} of {} bars", voice.whose(other)))
        }
        Event::Blocked { seat: other } => (other, format!("was blocked by {}", voice.whom(other))),
        Event::Handed { from, card, gift: false, .. } => {
            (from, format!("snatched {} {}", voice.whose(from), card.name()))
        }
        Event::HandedUnseen { from, gift: false, .. } => (from, format!("snatched a card from {}", voice.whom(from))),
        Event::Stole { from, card, .. } => (from, format!("pinched {} {}", voice.whose(from), card.name())),
        Event::Targeted { target, card: Card::ThreeCourseChewingGum, .. } => {
            (target, format!("gave {} a bar", voice.whom(target)))
        }
        // Out of turn, only a Sizzler makes anyone discard.
        Event::Discarded { seat: other, .. } => (other, format!("sizzled {} hand", voice.whose(other))),
        _ => return None,
    };
    (other != seat).then_some((Some(other) == voice.you, deed))
}
