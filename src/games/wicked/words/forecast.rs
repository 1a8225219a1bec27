//! What a move would do, and the dangers worth a second thought.

use super::effects::fizzle_reason;
use crate::engine::{Forecast, Game, NoLuck, Seat, Words, msg};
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
            Event::SentToCity { filled, .. } if filled < CITY_SPACES => {
                msg!(wk_gist_fills, filled, spaces = CITY_SPACES)
            }
            Event::Traded { magic, wasted: over, .. } | Event::GainedMagic { magic, wasted: over } => {
                wasted += u32::from(over);
                msg!(wk_gist_magic, magic)
            }
            Event::LostMagic { magic } | Event::Completed { cost: magic, .. } => msg!(wk_gist_lose_magic, magic),
            Event::StampPardoned => msg!(wk_gist_uses_pardon),
            Event::WizardAdvanced { by, .. } => msg!(wk_gist_wizard_on, steps = by),
            Event::WizardRetreated { by, .. } => msg!(wk_gist_wizard_back, steps = by),
            Event::CityCleared { cards } if is_bonus => {
                msg!(wk_gist_clears, cards = cards.len())
            }
            Event::SetsPassed { .. } => msg!(wk_gist_sets_move),
            Event::HandDiscarded { cards } => {
                redrawn = true;
                msg!(wk_gist_new_cards, cards = cards.len())
            }
            Event::Drew { cards, .. } if !std::mem::take(&mut redrawn) => {
                msg!(wk_gist_draws, cards = cards.len())
            }
            Event::CityReturned { cards } => msg!(wk_gist_returned, cards = cards.len()),
            Event::GainedPlays { count, .. } => msg!(wk_gist_plays, count),
            Event::MovedCard { to, set, .. } | Event::SwappedSets { to, given: set, .. } => {
                progress(rules, to.at().0, set)
            }
            Event::GainedPardon => msg!(wk_gist_pardon),
            Event::Grew { seat, area, count, story } if mv == Move::Grow(seat, area) && useful == 0 => {
                let set = Set { story: Some(story), cards: state[(seat, area)].cards + count, ..state[(seat, area)] };
                msg!(wk_gist_grows, cards = count, gist = progress(rules, seat, set))
            }
            Event::Won => msg!(wk_gist_wins),
            Event::Grew { count, .. } => {
                grown += u32::from(count);
                continue;
            }
            Event::Fizzled { effect } if is_bonus => {
                parts.push(fizzle_reason(effect));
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
    type Gist = fn(u32) -> Words;
    let changes: [(u32, Gist); 6] = [
        (if matches!(mv, Move::Lose(_) | Move::Pick(..)) { 0 } else { lost }, |sets| msg!(wk_gist_loses_sets, sets)),
        (count(|event| matches!(event, Event::Trimmed { .. })), |cards| msg!(wk_gist_loses_cards, cards)),
        (grown, |cards| msg!(wk_gist_sets_gain, cards)),
        (discarded - u32::from(matches!(mv, Move::Discard(_))), |cards| msg!(wk_gist_discards, cards)),
        (count(|event| matches!(event, Event::DealtToCity { .. })), |cards| msg!(wk_gist_city_gains, cards)),
        (freed, |cards| msg!(wk_gist_clears, cards)),
    ];
    parts.extend(changes.into_iter().filter(|&(count, _)| count > 0).map(|(count, tag)| tag(count)));
    parts.extend(turns_wizard_card.map(|_| msg!(wk_gist_wizard_card)));
    let asks = matches!(
        after.phase,
        Phase::TradeEarly { .. } | Phase::Grow { .. } | Phase::Choose { .. } | Phase::ByHand { .. }
    );
    // Every legal move but the one that declines.
    let sets = || rules.legal_moves(&after).len() - 1;
    match after.phase {
        _ if !is_bonus => {}
        Phase::TradeEarly { .. } => parts.push(msg!(wk_gist_could_trade, sets = sets())),
        Phase::Grow { .. } => parts.push(msg!(wk_gist_could_grow, sets = sets())),
        Phase::Lose { .. } => parts.push(msg!(wk_gist_choice_of_losses)),
        Phase::ByHand { .. } => parts.push(msg!(wk_gist_by_hand)),
        Phase::Choose { .. } => parts.push(msg!(wk_gist_choice)),
        _ if parts.is_empty() => parts.push(msg!(wk_gist_nothing)),
        _ => {}
    }

    let loses = events.iter().any(|event| matches!(event, Event::Lost { .. }));
    let warning = if loses {
        Some(msg!(forecast_loses))
    } else if turns_wizard_card.is_some() && state.phase == Phase::Play {
        Some(msg!(wk_warning_city))
    } else if wasted > 0 && usize::from(after.chapter) + 1 < rules.chapters.len() {
        // A full supply pays for any chapter, so before the last one nothing is missed.
        Some(msg!(wk_warning_supply, magic = rules.contents.magic_supply, wasted))
    } else {
        None
    };
    let idle = is_bonus && useful + grown + freed == 0 && !asks;
    Forecast { gist: Words::tags(parts), idle, warning, loses }
}

/// How far a set has got: "3 of 4", or its worth once that has just risen.
fn progress(rules: &Wicked, owner: Seat, set: Set) -> Words {
    let Some(story) = set.story else { return msg!(wk_gist_wilds, count = set.wilds) };
    let (face, size) = (rules.contents.story(story), set.size());
    match face.ahead(size) {
        Some(next) if face.reached(size).is_none_or(|reached| reached.cards < size) => {
            msg!(wk_gist_progress, size, next = next.cards)
        }
        _ => msg!(wk_gist_worth, magic = rules.worth(owner, story, size)),
    }
}
