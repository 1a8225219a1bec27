//! A teammate's turn in one short line, and in another what the Wizard did in it.

use super::{one, title};
use crate::engine::{Recap, Seat, Voice, counted, listed};
use crate::games::wicked::{Card, Event, Wicked};

/// More would not be read at a glance.
const CLAUSES: usize = 2;

/// Each with its rank: what touches the listener is 0.
type Deeds = Vec<(u8, String)>;

pub fn recap(rules: &Wicked, seat: Seat, events: &[Event], voice: Voice) -> Vec<Recap> {
    let (mut played, mut sent) = (Vec::new(), Vec::new());
    let (mut own, mut wizards): (Deeds, Deeds) = Default::default();
    let rank = |whose: Seat, otherwise: u8| if Some(whose) == voice.you { 0 } else { otherwise };
    // A bonus is the group's own choice, and no doing of the Wizard's.
    let mut card_is_up = false;
    for &event in events {
        match event {
            Event::Played { card, .. } => played.push(card),
            Event::SentToCity { card, .. } => sent.push(card),
            Event::Traded { seat: owner, magic, .. } => {
                let whose = if owner == seat { "a".into() } else { voice.whose(owner) };
                own.push((rank(owner, 2), format!("traded {whose} set for {magic} magic")));
            }
            Event::Completed { chapter, .. } => {
                card_is_up = false;
                own.push((1, format!("finished chapter {chapter}")));
            }
            Event::WizardAdvanced { to, .. } => {
                wizards.retain(|(rank, _)| *rank != 3);
                wizards.push((3, format!("moved to space {to}")));
            }
            Event::WizardCardDrawn { .. } => card_is_up = true,
            _ if !card_is_up => {}
            Event::LostSet { seat, set, .. } => {
                wizards.push((rank(seat, 1), format!("took {} {} set", voice.whose(seat), title(rules, set))));
            }
            Event::Trimmed { seat, .. } => wizards.push((rank(seat, 1), format!("trimmed {} sets", voice.whose(seat)))),
            Event::SetsPassed { .. } => wizards.push((0, "passed everyone’s sets on".into())),
            Event::LostMagic { magic } => wizards.push((1, format!("took {magic} magic"))),
            Event::HandDiscarded { .. } => wizards.push((2, "blew the hand away".into())),
            Event::GainedMagic { magic, .. } => wizards.push((2, format!("let slip {magic} magic"))),
            _ => {}
        }
    }
    let cards = |cards: &[Card]| match *cards {
        [card] => one(rules, card).into(),
        _ => counted(cards.len() as u32, "card"),
    };
    own.extend((!sent.is_empty()).then(|| (3, format!("sent {} to the city", cards(&sent)))));
    played.dedup();
    own.extend((!played.is_empty()).then(|| match played.len() + own.len() {
        0..=CLAUSES if own.is_empty() => {
            (4, format!("collected {}", listed(played.iter().map(|&card| one(rules, card)))))
        }
        _ => (4, format!("collected {}", cards(&played))),
    }));
    [line(Some(seat), voice.name(seat), own), line(None, "The Wizard", wizards)].into_iter().flatten().collect()
}

fn line(seat: Option<Seat>, name: &str, mut deeds: Deeds) -> Option<Recap> {
    deeds.sort_by_key(|(rank, _)| *rank);
    deeds.dedup();
    let to_you = deeds.first()?.0 == 0;
    Some(Recap {
        seat,
        text: format!("{name} {}.", listed(deeds.into_iter().take(CLAUSES).map(|(_, deed)| deed))),
        to_you,
    })
}
