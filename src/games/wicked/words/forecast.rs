//! What a move would do, and the dangers worth a second thought.

use super::effects::fizzle_reason;
use crate::engine::{Forecast, Game, NoLuck, Seat, counted};
use crate::games::wicked::state::CITY_SPACES;
use crate::games::wicked::{Event, Move, Phase, Set, State, Wicked};

pub fn forecast(rules: &Wicked, state: &State, mv: Move) -> Forecast {
    let (mut after, mut events) = (*state, Vec::new());
    rules.apply(&mut after, mv, &mut NoLuck::default(), &mut events);
    // Past a Wizard card everything is luck.
    let turns_wizard_card = events.iter().position(|event| matches!(event, Event::WizardCardDrawn { .. }));
    events.truncate(turns_wizard_card.unwrap_or(events.len()));

    let (mut parts, is_bonus) = (Vec::new(), matches!(mv, Move::Bonus(_)));
    let (mut wasted, mut grown, mut useful) = (0u32, 0u32, 0);
    // A new turn's or round's cards are no part of the move.
    let own = events.iter().position(|event| matches!(event, Event::RoundBegan { .. } | Event::TurnBegan { .. }));
    let (own, mut redrawn) = (&events[..own.unwrap_or(events.len())], false);
    for &event in own {
        let part = match event {
            Event::Played { seat, set, .. } => progress(rules, seat, set),
            Event::SentToCity { filled, .. } if filled < CITY_SPACES => format!("fills {filled} of {CITY_SPACES}"),
            Event::Traded { magic, wasted: over, .. } | Event::GainedMagic { magic, wasted: over } => {
                wasted += u32::from(over);
                format!("+{magic} magic")
            }
            Event::LostMagic { magic } | Event::Completed { cost: magic, .. } => format!("−{magic} magic"),
            Event::StampPardoned => "uses a pardon".into(),
            Event::WizardAdvanced { by, .. } => format!("Wizard +{by}"),
            Event::WizardRetreated { by, .. } => format!("Wizard −{by}"),
            Event::CityCleared { cards } if is_bonus => {
                format!("clears {}", counted(cards.len(), "card"))
            }
            Event::SetsPassed { .. } => "the sets move on".into(),
            Event::HandDiscarded { cards } => {
                redrawn = true;
                counted(cards.len(), "new card")
            }
            Event::Drew { cards, .. } if !std::mem::take(&mut redrawn) => {
                format!("draws {}", counted(cards.len(), "card"))
            }
            Event::CityReturned { cards } => format!("{} back in the hand", counted(cards.len(), "card")),
            Event::GainedPlays { count, .. } => format!("+{}", counted(count, "play")),
            Event::MovedCard { to, set, .. } | Event::SwappedSets { to, given: set, .. } => {
                progress(rules, to.at().0, set)
            }
            Event::GainedPardon => "+1 pardon".into(),
            Event::Grew { seat, area, count, story } if mv == Move::Grow(seat, area) && useful == 0 => {
                let set = Set { story: Some(story), cards: state[(seat, area)].cards + count, ..state[(seat, area)] };
                format!("+{}: {}", counted(count, "card"), progress(rules, seat, set))
            }
            Event::Won => "wins the game!".into(),
            Event::Grew { count, .. } => {
                grown += u32::from(count);
                continue;
            }
            Event::Fizzled { effect } if is_bonus => {
                parts.push(fizzle_reason(effect).into());
                continue;
            }
            _ => continue,
        };
        useful += 1;
        parts.push(part);
    }
    // Cards are counted and not named, since which they are may be luck.
    let count = |is: fn(&Event) -> bool| own.iter().filter(|event| is(event)).count() as u32;
    let lost = count(|event| matches!(event, Event::LostSet { .. }));
    let discarded = count(|event| matches!(event, Event::Discarded { .. }));
    let freed = count(|event| matches!(event, Event::LeftCity { .. }));
    let changes = [
        ("loses", if matches!(mv, Move::Lose(_) | Move::Pick(..)) { 0 } else { lost }, "set"),
        ("loses", count(|event| matches!(event, Event::Trimmed { .. })), "card"),
        ("the sets gain", grown, "card"),
        ("discards", discarded - u32::from(matches!(mv, Move::Discard(_))), "card"),
        ("the city gains", count(|event| matches!(event, Event::DealtToCity { .. })), "card"),
        ("clears", freed, "card"),
    ];
    let changes = changes.into_iter().filter(|&(_, count, _)| count > 0);
    parts.extend(changes.map(|(verb, count, noun)| format!("{verb} {}", counted(count, noun))));
    parts.extend(turns_wizard_card.map(|_| "a Wizard card".into()));
    let choice = match after.phase {
        _ if !is_bonus => None,
        Phase::TradeEarly { .. } => Some("could be traded"),
        Phase::Grow { .. } => Some("could grow"),
        _ => None,
    };
    parts.extend(choice.map(|could| format!("{} {could}", counted(rules.legal_moves(&after).len() as u32 - 1, "set"))));
    let asks = matches!(after.phase, Phase::Choose { .. } | Phase::ByHand { .. });
    match after.phase {
        _ if !is_bonus => {}
        Phase::Lose { .. } => parts.push("a choice of sets to lose".into()),
        Phase::ByHand { .. } => parts.push("played by hand".into()),
        Phase::Choose { .. } => parts.push("a choice to make".into()),
        _ if parts.is_empty() => parts.push("does nothing".into()),
        _ => {}
    }

    let warning = if events.iter().any(|event| matches!(event, Event::Lost { .. })) {
        Some(Forecast::LOSES.into())
    } else if turns_wizard_card.is_some() && state.phase == Phase::Play {
        Some("This fills the city: the Wizard moves, and a Wizard card is turned over.".into())
    } else if wasted > 0 && usize::from(after.chapter) + 1 < rules.chapters.len() {
        // A full supply pays for any chapter, so before the last one nothing is missed.
        Some(format!("You can hold only {} magic, so {wasted} would be lost.", rules.contents.magic_supply))
    } else {
        None
    };
    let idle = is_bonus && useful + grown + freed == 0 && choice.is_none() && !asks;
    Forecast { gist: parts.join(", "), idle, warning }
}

/// How far a set has got: "3 of 4", or its worth once that has just risen.
fn progress(rules: &Wicked, owner: Seat, set: Set) -> String {
    let Some(story) = set.story else { return counted(set.wilds, "Wild") };
    let (face, size) = (rules.contents.story(story), set.size());
    match face.ahead(size) {
        Some(next) if face.reached(size).is_none_or(|reached| reached.cards < size) => {
            format!("{size} of {}", next.cards)
        }
        _ => format!("worth {} magic", rules.worth(owner, story, size)),
    }
}
