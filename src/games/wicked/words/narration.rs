//! Every event as a sentence, and as things that travel across the table.

use super::{catalog, manual, one, spot, title};
use crate::engine::{Seat, Told, Voice, counted, listed};
use crate::games::wicked::events::Cause;
use crate::games::wicked::state::CITY_SPACES;
use crate::games::wicked::{Card, Cards, Effect, Event, Set, Wicked};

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
    let scrap = |told: Told, set: Set, from: &str| {
        let told = carry(told, set.story.unwrap_or(Card::WILD), set.cards, from, "discard");
        carry(told, Card::WILD, set.wilds, from, "discard")
    };
    let overflow = |wasted: u8| if wasted > 0 { format!("; {wasted} more would not fit") } else { String::new() };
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
        Event::Traded { seat, area, set, magic, wasted, own_colour } => {
            let text = format!(
                "{} {} set of {} was traded for {magic} magic{}{}.",
                capitalised_if_you(voice, seat),
                title(rules, set),
                set.size(),
                if own_colour { ", with the colour bonus" } else { "" },
                overflow(wasted),
            );
            let told = Told::new("traded", seat, text).moving("magic", None, magic, &spot(seat, area), "magic");
            scrap(told, set, &spot(seat, area))
        }
        Event::StampPardoned => news("pardoned", "A pardon kept the stamp from moving the Wizard.".into()),
        Event::WizardAdvanced { to, cause, .. } => {
            let (kind, mover) = match cause {
                Cause::City => ("wizard-city", "The full city moved the Wizard"),
                Cause::Stamp => ("wizard-stamp", "The stamp moved the Wizard"),
                Cause::Effect => ("wizard-forward", "The Wizard moved on"),
            };
            news(kind, format!("{mover} to space {to}.")).about(to)
        }
        Event::WizardRetreated { to, .. } => {
            news("wizard-back", format!("The Wizard fell back to space {to}.")).about(to)
        }
        Event::WizardCardDrawn { card } => {
            let trick = contents.trick(card);
            news("wizard-card", format!("Wizard card, {}: {}", trick.name, catalog::effects_text(&trick.effects)))
                .about(&trick.id)
        }
        Event::CityCleared { cards } => {
            carry_all(news("city-cleared", "The Emerald City was emptied.".into()), cards, "city", "discard")
        }
        Event::Completed { chapter, cost } => {
            let (_, name, _) = manual::tale(chapter.into(), rules.chapters.len());
            news("chapter", format!("Chapter {chapter}, {name}, was completed for {cost} magic."))
                .about(chapter)
                .moving("magic", None, cost, "magic", "book")
        }
        Event::ChoseBonus { chapter, bonus } => {
            let effects = &rules.chapters[usize::from(chapter - 1)].bonuses[usize::from(bonus)];
            news("bonus", format!("The group chose a bonus: {}", catalog::effects_text(effects))).about(bonus)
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
        Event::Trimmed { seat, area, card } => carry(
            did("trimmed", seat, format!("lost {} from a set", one(rules, card))),
            card,
            1,
            &spot(seat, area),
            "discard",
        ),
        Event::SetsPassed => rules.seats().fold(
            news("sets-passed", "Everyone’s sets moved to the next player.".into()),
            |told, seat| {
                told.moving("card", None, 2u8, &format!("board:{seat}"), &format!("board:{}", seat.next(rules.players)))
            },
        ),
        Event::HandDiscarded { cards } => {
            carry_all(news("new-hand", "The whole hand was discarded.".into()), cards, "hand", "discard")
        }
        Event::GainedPardon => news("pardon", "The group gained a pardon for one stamp.".into()),
        Event::Grew { seat, area, story, count } => {
            let deed = format!("took {} of {} from the discards", counted(count, "card"), contents.name(story));
            carry(did("grew", seat, deed), story, count, "discard", &spot(seat, area))
        }
        Event::Fizzled { effect } => news("fizzled", format!("Nothing happened: {}.", fizzle_reason(effect))),
        Event::Declined => news("declined", "The group let that chance go.".into()),
        Event::Won => news("won", "The story is told. Everyone wins!".into()),
        Event::Lost { out_of_cards: true } => {
            news("lost", "There were no cards left to draw. The game is lost.".into())
        }
        Event::Lost { .. } => news("lost", "The Wizard reached the end of his track. The game is lost.".into()),
    }
}

/// "Your" or "glinda’s": a name keeps the case that its owner gave it.
fn capitalised_if_you(voice: Voice, seat: Seat) -> String {
    if voice.you == Some(seat) { "Your".into() } else { voice.whose(seat) }
}

/// Why an effect does nothing, when it does.
pub fn fizzle_reason(effect: Effect) -> &'static str {
    match effect {
        Effect::LoseMagic(_) => "there is no magic to lose",
        Effect::WizardBack(_) => "the Wizard is on the first space",
        Effect::ClearCity => "the city is empty",
        Effect::NewHand => "the hand is empty",
        Effect::TradeEarly => "no set is short of its first box",
        Effect::GrowSet(_) => "no set has its story among the discards",
        _ => "nobody has a set",
    }
}
