//! Every event as a sentence, and as things that travel across the table.

use super::effects::{effect_text, fizzle_reason};
use super::{area_of, manual, names, one, place, set_of, spot, title, wording};
use crate::engine::{Seat, Told, Voice, Words, msg};
use crate::games::wicked::events::Cause;
use crate::games::wicked::state::{CITY_SPACES, Source};
use crate::games::wicked::{Card, Cards, Event, Set, Wicked};

pub fn tell(rules: &Wicked, event: Event, voice: Voice) -> Told {
    /// What a seat did, in a message whose `who` it is.
    macro_rules! did {
        ($kind:literal, $seat:expr, $id:ident $($arguments:tt)*) => {
            Told::new($kind, $seat, msg!($id, who = voice.person($seat) $($arguments)*))
        };
    }
    let contents = &rules.contents;
    let news = |kind, text| Told::new(kind, None, text);
    let carry = |told: Told, card: Card, count: u8, from: &str, to: &str| {
        told.moving("card", Some(contents.id(card)), count, from, to)
    };
    let carry_all = |told: Told, cards: Cards, from: &str, to: &str| {
        cards.counts().fold(told, |told, (card, count)| carry(told, card, count, from, to))
    };
    let carry_set = |told: Told, set: Set, from: &str, to: &str| {
        let told = carry(told, set.story.unwrap_or(Card::WILD), set.cards, from, to);
        carry(told, Card::WILD, set.wilds, from, to)
    };
    let scrap = |told: Told, set: Set, from: &str| carry_set(told, set, from, "discard");
    let board = |seat: Seat| format!("board:{seat}");
    let overflow = |wasted: u8| (wasted > 0).then(|| msg!(wk_told_overflow, wasted));
    match event {
        Event::Began => news("began", msg!(wk_told_began)),
        Event::RoundBegan { seat } => did!("round", seat, wk_told_round),
        Event::TurnBegan { seat } => did!("turn", seat, told_turn),
        Event::Drew { seat, cards } => {
            let told = match cards.kinds().next().filter(|_| cards.len() == 1) {
                Some(card) => did!("drew", seat, wk_told_drew_one, card = one(rules, card)),
                None => did!("drew", seat, wk_told_drew, cards = cards.len()),
            };
            carry_all(told, cards, "draw", "hand")
        }
        Event::Reshuffled { count } => {
            news("reshuffled", msg!(wk_told_reshuffled)).moving("card", None, count, "discard", "draw")
        }
        Event::Played { seat, area, card, set } => {
            let told = match set.size() {
                1 => did!("played", seat, wk_told_started, card = one(rules, card)),
                size if card == Card::WILD && set.story.is_some() => {
                    did!("played", seat, wk_told_added_wild, story = title(rules, set), size)
                }
                size => did!("played", seat, wk_told_added, card = one(rules, card), size),
            };
            carry(told.about(contents.id(card)), card, 1, "hand", &spot(seat, area))
        }
        Event::SentToCity { seat, card, filled } => {
            let told = did!("city", seat, wk_told_sent, card = one(rules, card), filled, spaces = CITY_SPACES);
            carry(told.about(contents.id(card)), card, 1, "hand", "city")
        }
        Event::Traded { actor, seat, area, set, magic, wasted, own_colour } => {
            let who = voice.person(actor);
            let story = title(rules, set);
            let trade = match seat == actor {
                true => msg!(wk_told_traded_own, who, story, size = set.size(), magic),
                false => msg!(wk_told_traded, who, owner = voice.person(seat), story, size = set.size(), magic),
            };
            let colour = own_colour.then(|| msg!(wk_told_colour_bonus));
            let stamp = rules.is_stamped(set).then(|| msg!(wk_told_stamped));
            let text = Words::sentences([Some(trade), colour, stamp, overflow(wasted)].into_iter().flatten());
            let told = Told::new("traded", seat, text).moving("magic", None, magic, &spot(seat, area), "magic");
            scrap(told, set, &spot(seat, area))
        }
        Event::StampPardoned => news("pardoned", msg!(wk_told_pardoned)),
        Event::WizardAdvanced { to, cause, .. } => match (cause, contents.track_end - to) {
            (Cause::City, 0) => news("wizard-city", msg!(wk_told_wizard_city_end)),
            (Cause::City, steps) => news("wizard-city", msg!(wk_told_wizard_city, steps)),
            (Cause::Stamp, 0) => news("wizard-stamp", msg!(wk_told_wizard_stamp_end)),
            (Cause::Stamp, steps) => news("wizard-stamp", msg!(wk_told_wizard_stamp, steps)),
            (Cause::Effect, 0) => news("wizard-forward", msg!(wk_told_wizard_on_end)),
            (Cause::Effect, steps) => news("wizard-forward", msg!(wk_told_wizard_on, steps)),
        }
        .about(to),
        Event::WizardRetreated { to, .. } => {
            news("wizard-back", msg!(wk_told_wizard_back, steps = contents.track_end - to)).about(to)
        }
        Event::WizardCardDrawn { card } => {
            let text = wording(rules, 0, Source::Wizard(card));
            let told = news("wizard-card", msg!(wk_told_wizard_card, title = names::trick(contents, card), text));
            told.about(&contents.trick(card).id)
        }
        Event::CityCleared { cards } => {
            carry_all(news("city-cleared", msg!(wk_told_city_cleared)), cards, "city", "discard")
        }
        Event::Completed { actor, chapter, cost } => {
            let (_, ours, _) = manual::tale(chapter.into(), rules.chapters.len());
            let title = rules.chapters[usize::from(chapter - 1)].title.as_deref().map_or(ours, manual::retold);
            let told = did!("chapter", actor, wk_told_completed, chapter, title, cost);
            told.about(chapter).moving("magic", None, cost, "magic", "book")
        }
        Event::ChoseBonus { actor, chapter, bonus } => {
            did!("bonus", actor, wk_told_bonus, text = wording(rules, chapter, Source::Bonus(bonus))).about(bonus)
        }
        Event::GainedMagic { magic, wasted } => {
            let text = Words::sentences([msg!(wk_told_gained, magic)].into_iter().chain(overflow(wasted)));
            news("gained", text).moving("magic", None, magic, "supply", "magic")
        }
        Event::LostMagic { magic } => {
            news("lost-magic", msg!(wk_told_lost_magic, magic)).moving("magic", None, magic, "magic", "supply")
        }
        Event::LostSet { seat, area, set } => {
            let told = did!("lost-set", seat, wk_told_lost_set, story = title(rules, set), size = set.size());
            scrap(told, set, &spot(seat, area))
        }
        Event::Trimmed { seat, area, card } => {
            let told = did!("trimmed", seat, wk_told_trimmed, card = one(rules, card));
            carry(told, card, 1, &spot(seat, area), "discard")
        }
        Event::SetsPassed { back } => {
            let text = if back { msg!(wk_told_sets_passed_back) } else { msg!(wk_told_sets_passed) };
            rules.seats().fold(news("sets-passed", text), |told, seat| {
                let (from, to) = if back { (seat.next(rules.players), seat) } else { (seat, seat.next(rules.players)) };
                told.moving("card", None, 2u8, &board(from), &board(to))
            })
        }
        Event::HandDiscarded { cards } => carry_all(news("new-hand", msg!(wk_told_new_hand)), cards, "hand", "discard"),
        Event::GainedPardon => news("pardon", msg!(wk_told_pardon)),
        Event::Grew { seat, area, story, count } => {
            let text = msg!(wk_told_grew, owner = voice.person(seat), story = one(rules, story), cards = count);
            carry(Told::new("grew", seat, text), story, count, "discard", &spot(seat, area))
        }
        Event::MovedCard { actor, from, to, card, set: made } => {
            let set = msg!(wk_some_set_of, owner = voice.person(from.at().0));
            let named = one(rules, card);
            let text = match made.size() {
                1 => msg!(wk_told_moved_to_empty, card = named, set, target = area_of(to, voice)),
                size => {
                    let target = msg!(wk_some_set_of, owner = voice.person(to.at().0));
                    msg!(wk_told_moved, card = named, set, target, size)
                }
            };
            carry(Told::new("moved", actor, text), card, 1, &place(from), &place(to))
        }
        Event::SwappedSets { actor, from, to, given, taken } => {
            let set = set_of(rules, from.at().0, given, voice);
            let text = match taken.is_empty() {
                true => msg!(wk_told_moved_set, set, target = area_of(to, voice)),
                false => msg!(wk_told_swapped, set, target = set_of(rules, to.at().0, taken, voice)),
            };
            let told = carry_set(Told::new("swapped", actor, text), given, &place(from), &place(to));
            carry_set(told, taken, &place(to), &place(from))
        }
        Event::Discarded { card } => {
            carry(news("discarded", msg!(wk_told_discarded, card = one(rules, card))), card, 1, "hand", "discard")
        }
        Event::GainedPlays { seat, count } => did!("extra-plays", seat, wk_told_extra_plays, count),
        Event::DealtToCity { card, filled } => {
            let text = msg!(wk_told_dealt_to_city, card = one(rules, card), filled, spaces = CITY_SPACES);
            carry(news("dealt-to-city", text).about(contents.id(card)), card, 1, "draw", "city")
        }
        Event::LeftCity { card } => {
            carry(news("left-city", msg!(wk_told_left_city, card = one(rules, card))), card, 1, "city", "discard")
        }
        Event::CityReturned { cards } => {
            carry_all(news("city-returned", msg!(wk_told_city_returned, cards = cards.len())), cards, "city", "hand")
        }
        Event::Applied { effect } => news("applied", msg!(wk_told_applied, text = effect_text(effect))),
        Event::PlayedByHand => news("by-hand", msg!(wk_told_by_hand)),
        Event::SkippedByHand => news("by-hand-skipped", msg!(wk_told_by_hand_skipped)),
        Event::Fizzled { effect } => news("fizzled", msg!(wk_told_fizzled, reason = fizzle_reason(effect))),
        Event::Declined => news("declined", msg!(wk_told_declined)),
        Event::Won => news("won", msg!(wk_told_won)),
        Event::Lost { out_of_cards: true } => news("lost", msg!(wk_told_out_of_cards)),
        Event::Lost { .. } => news("lost", msg!(wk_told_lost)),
    }
}
