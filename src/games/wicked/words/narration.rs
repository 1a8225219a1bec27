//! Every event as a sentence, and as things that travel across the table.

use super::effects::{effect_text, fizzle_reason};
use super::{manual, one, place, spot, title, wording};
use crate::engine::{Seat, Told, Voice, counted, listed};
use crate::games::wicked::events::Cause;
use crate::games::wicked::state::{CITY_SPACES, Source};
use crate::games::wicked::{Card, Cards, Event, Set, Wicked};

pub fn tell(rules: &Wicked, event: Event, voice: Voice) -> Told {
    let contents = &rules.contents;
    let did = |kind, seat: Seat, deed: String| Told::new(kind, seat, format!("{} {deed}.", voice.who(seat)));
    let news = |kind, text: String| Told::new(kind, None, text);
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
    let whose = |owner: Seat, actor: Seat| if owner == actor { voice.their(owner).into() } else { voice.whose(owner) };
    let overflow = |wasted: u8| if wasted > 0 { format!("; {wasted} more would not fit") } else { String::new() };
    let wizard_moved = |kind, mover: &str, to: u8| match contents.track_end - to {
        0 => news(kind, format!("{mover}.")).about(to),
        left => news(kind, format!("{mover}: {} to go.", counted(left, "step"))).about(to),
    };
    match event {
        Event::Began => news("began", "The storybook opened.".into()),
        Event::RoundBegan { seat } => did("round", seat, "began a new round".into()),
        Event::TurnBegan { seat } => Told::new("turn", seat, format!("It is {} turn.", voice.whose(seat))),
        Event::Drew { seat, cards } => {
            let what = match cards.len() {
                1 => listed(cards.kinds().map(|card| one(rules, card))),
                count => counted(count, "card"),
            };
            carry_all(did("drew", seat, format!("drew {what}")), cards, "draw", "hand")
        }
        Event::Reshuffled { count } => news("reshuffled", "The discards were shuffled into a new deck.".into())
            .moving("card", None, count, "discard", "draw"),
        Event::Played { seat, area, card, set } => {
            let deed = match set.size() {
                1 => format!("started a set with {}", one(rules, card)),
                size if card == Card::WILD && set.story.is_some() => {
                    format!("added a Wild to {} {} set, making {size}", voice.their(seat), title(rules, set))
                }
                size => format!("added {} to a set, making {size}", one(rules, card)),
            };
            carry(did("played", seat, deed).about(contents.id(card)), card, 1, "hand", &spot(seat, area))
        }
        Event::SentToCity { seat, card, filled } => {
            let deed = format!("sent {} to the Emerald City ({filled} of {CITY_SPACES})", one(rules, card));
            carry(did("city", seat, deed).about(contents.id(card)), card, 1, "hand", "city")
        }
        Event::Traded { actor, seat, area, set, magic, wasted, own_colour } => {
            let text = format!(
                "{} traded {} {}{} set of {} for {magic} magic{}{}.",
                voice.who(actor),
                whose(seat, actor),
                if rules.is_stamped(set) { "stamped " } else { "" },
                title(rules, set),
                set.size(),
                if own_colour { ", with the colour bonus" } else { "" },
                overflow(wasted),
            );
            let told = Told::new("traded", seat, text).moving("magic", None, magic, &spot(seat, area), "magic");
            scrap(told, set, &spot(seat, area))
        }
        Event::StampPardoned => news("pardoned", "A pardon kept the stamp from moving the Wizard.".into()),
        Event::WizardAdvanced { to, cause, .. } => match cause {
            Cause::City => wizard_moved("wizard-city", "The full city moved the Wizard on", to),
            Cause::Stamp => wizard_moved("wizard-stamp", "The stamp moved the Wizard on", to),
            Cause::Effect => wizard_moved("wizard-forward", "The Wizard moved on", to),
        },
        Event::WizardRetreated { to, .. } => wizard_moved("wizard-back", "The Wizard fell back", to),
        Event::WizardCardDrawn { card } => {
            let trick = contents.trick(card);
            news("wizard-card", format!("Wizard card, {}: {}", trick.name, wording(rules, 0, Source::Wizard(card))))
                .about(&trick.id)
        }
        Event::CityCleared { cards } => {
            carry_all(news("city-cleared", "The Emerald City was emptied.".into()), cards, "city", "discard")
        }
        Event::Completed { actor, chapter, cost } => {
            let (_, name, _) = manual::tale(chapter.into(), rules.chapters.len());
            let name = rules.chapters[usize::from(chapter - 1)].title.as_deref().unwrap_or(name);
            did("chapter", actor, format!("completed chapter {chapter}, {name}, for {cost} magic"))
                .about(chapter)
                .moving("magic", None, cost, "magic", "book")
        }
        Event::ChoseBonus { actor, chapter, bonus } => {
            let text = format!("{} chose a bonus: {}", voice.who(actor), wording(rules, chapter, Source::Bonus(bonus)));
            Told::new("bonus", actor, text).about(bonus)
        }
        Event::GainedMagic { magic, wasted } => {
            news("gained", format!("The group gained {magic} magic{}.", overflow(wasted)))
                .moving("magic", None, magic, "supply", "magic")
        }
        Event::LostMagic { magic } => {
            news("lost-magic", format!("The group lost {magic} magic.")).moving("magic", None, magic, "magic", "supply")
        }
        Event::LostSet { seat, area, set } => {
            let deed = format!("lost {} {} set of {}", voice.their(seat), title(rules, set), set.size());
            scrap(did("lost-set", seat, deed), set, &spot(seat, area))
        }
        Event::Trimmed { seat, area, card } => {
            let told = did("trimmed", seat, format!("lost {} from a set", one(rules, card)));
            carry(told, card, 1, &spot(seat, area), "discard")
        }
        Event::SetsPassed { back } => {
            let text = format!("Everyone’s sets moved to the {} player.", if back { "previous" } else { "next" });
            rules.seats().fold(news("sets-passed", text), |told, seat| {
                let (from, to) = if back { (seat.next(rules.players), seat) } else { (seat, seat.next(rules.players)) };
                told.moving("card", None, 2u8, &board(from), &board(to))
            })
        }
        Event::HandDiscarded { cards } => {
            carry_all(news("new-hand", "The whole hand was discarded.".into()), cards, "hand", "discard")
        }
        Event::GainedPardon => news("pardon", "The group gained a pardon for one stamp.".into()),
        Event::Grew { seat, area, story, count } => {
            let cards = counted(count, "card");
            let text = format!("The discards gave {} “{}” set {cards}.", voice.whose(seat), contents.name(story));
            carry(Told::new("grew", seat, text), story, count, "discard", &spot(seat, area))
        }
        Event::MovedCard { actor, from, to, card, set } => {
            let giver = whose(from.at().0, actor);
            let taker = whose(to.at().0, actor);
            let deed = match set.size() {
                1 => format!("moved {} from {giver} set to {taker} empty area", one(rules, card)),
                size => format!("moved {} from {giver} set to {taker} set, making {size}", one(rules, card)),
            };
            carry(did("moved", actor, deed), card, 1, &place(from), &place(to))
        }
        Event::SwappedSets { actor, from, to, given, taken } => {
            let taker = to.at().0;
            let set = format!("{} {} set", whose(from.at().0, actor), title(rules, given));
            let deed = match taken.is_empty() {
                true if taker == actor => format!("took {set}"),
                true => format!("gave {set} to {}", voice.whom(taker)),
                false => format!("swapped {set} for {} {} set", whose(taker, actor), title(rules, taken)),
            };
            let told = carry_set(did("swapped", actor, deed), given, &place(from), &place(to));
            carry_set(told, taken, &place(to), &place(from))
        }
        Event::Discarded { card } => {
            carry(news("discarded", format!("The hand lost {}.", one(rules, card))), card, 1, "hand", "discard")
        }
        Event::GainedPlays { seat, count } => {
            did("extra-plays", seat, format!("got {} this turn", counted(count, "extra play")))
        }
        Event::DealtToCity { card, filled } => {
            let text = format!("The deck dealt {} to the Emerald City ({filled} of {CITY_SPACES}).", one(rules, card));
            carry(news("dealt-to-city", text).about(contents.id(card)), card, 1, "draw", "city")
        }
        Event::LeftCity { card } => {
            carry(news("left-city", format!("The Emerald City lost {}.", one(rules, card))), card, 1, "city", "discard")
        }
        Event::CityReturned { cards } => {
            let text = format!("The hand took back {} from the Emerald City.", counted(cards.len(), "card"));
            carry_all(news("city-returned", text), cards, "city", "hand")
        }
        Event::Applied { effect } => news("applied", format!("By hand: {}", effect_text(effect))),
        Event::PlayedByHand => news("by-hand", "That was all that the card asked for.".into()),
        Event::SkippedByHand => news("by-hand-skipped", "The card is played by hand, and was skipped.".into()),
        Event::Fizzled { effect } => news("fizzled", format!("Nothing happened: {}.", fizzle_reason(effect))),
        Event::Declined => news("declined", "The group let that chance go.".into()),
        Event::Won => news("won", "The story is told. Everyone wins!".into()),
        Event::Lost { out_of_cards: true } => {
            news("lost", "There were no cards left to draw. The game is lost.".into())
        }
        Event::Lost { .. } => news("lost", "The Wizard reached the end of his track. The game is lost.".into()),
    }
}
