//! Every event as a sentence, and as things that travel across the table.

use super::the;
use crate::engine::{Seat, Told, Voice, counted, listed};
use crate::games::golden_ticket::numbers::SIZZLED_FROM;
use crate::games::golden_ticket::{Card, Character, Event, GoldenTicket};
use const_format::formatcp;

pub fn tell(rules: &GoldenTicket, event: Event, voice: Voice) -> Told {
    let did = |kind, seat: Seat, deed: String| Told::new(kind, seat, format!("{} {deed}.", voice.who(seat)));
    let at = |spot: &str, seat: Seat| format!("{spot}:{seat}");
    let carry = |told: Told, card: Card, count: u8, from: &str, to: &str| {
        told.about(card.id()).moving("card", Some(card.id()), count, from, to)
    };
    let lay = |told, seat, card, count| carry(told, card, count, &at("cards", seat), &at("mat", seat));
    let handed = |from: Seat, to: Seat, what: &str, gift| match gift {
        true => did("gave", from, format!("gave {what} to {}", voice.whom(to))),
        false => did("snatched", to, format!("snatched {what} from {}", voice.whom(from))),
    };
    match event {
        Event::Began { bars, tickets } => {
            let hidden =
                if tickets == 1 { "One Golden Ticket is".into() } else { format!("{tickets} Golden Tickets are") };
            Told::new("began", None, format!("{hidden} hidden among {bars} bars."))
        }
        Event::TurnBegan { seat } => Told::new("turn", seat, format!("It is {} turn.", voice.whose(seat))),
        Event::Drew { seat, cards } => {
            let told =
                did("drew", seat, format!("drew {}", listed(cards.counts().map(|(card, n)| copies_of(card, n)))));
            cards
                .counts()
                .fold(told, |told, (card, n)| told.moving("card", Some(card.id()), n, "draw", &at("cards", seat)))
        }
        Event::DrewUnseen { seat, count } => {
            let told = did("drew", seat, format!("drew {}", counted(count, "card")));
            told.moving("card", None, count, "draw", &at("cards", seat))
        }
        Event::Passed { seat } => did("passed", seat, "passed, with nothing to draw".into()),
        Event::Reshuffled { count } => Told::new("reshuffled", None, "The discards were shuffled into the draw pile.")
            .moving("card", None, count, "discard", "draw"),
        Event::MatsReshuffled => rules.seats().fold(
            Told::new("reshuffled", None, "Every card was under a mat, so the mats became the draw pile."),
            |told, seat| told.moving("card", None, 3u8, &at("mat", seat), "draw"),
        ),
        Event::Discarded { seat, card } => {
            carry(did("discarded", seat, format!("discarded {}", card.name())), card, 1, &at("cards", seat), "discard")
        }
        Event::Moved { seat, to } => did("moved", seat, format!("went to {}", the(to))).about(to),
        Event::Played { seat, card, copies } => {
            lay(did("played", seat, format!("played {}", copies_of(card, copies))), seat, card, copies)
        }
        Event::Fizzled { seat, card } => {
            Told::new("fizzled", seat, format!("It did nothing: {}.", fizzle_reason(card))).about(card.id())
        }
        Event::Visited { seat, space } => did("visited", seat, format!("used {}", the(space))).about(space),
        Event::Earned { seat, money } => {
            did("earned", seat, format!("collected ${money}")).moving("coin", None, money, "bank", &at("money", seat))
        }
        Event::Paid { seat, money } => {
            did("paid", seat, format!("paid ${money}")).moving("coin", None, money, &at("money", seat), "bank")
        }
        Event::Gained { seat, bars } => {
            let told = did("gained", seat, format!("collected {}", counted(bars, "bar")));
            told.moving("bar", None, bars, "pile", &at("bars", seat))
        }
        Event::Targeted { seat, target, card: card @ Card::ExplodingCandy } => {
            let told = did("threw", seat, format!("threw it at {}", voice.whom(target)));
            told.moving("card", Some(card.id()), 1u8, &at("mat", seat), &at("bars", target))
        }
        Event::Targeted { seat, target, .. } => did("treated", seat, format!("chose to treat {}", voice.whom(target))),
        Event::Blocked { seat } => {
            lay(did("blocked", seat, "blocked it with another Exploding Candy".into()), seat, Card::ExplodingCandy, 1)
        }
        Event::Returned { seat, bars: 0 } => did("returned", seat, "had no bars to put back".into()),
        Event::Returned { seat, bars } => {
            let told = did("returned", seat, format!("put {} back", counted(bars, "bar")));
            told.moving("bar", None, bars, &at("bars", seat), "pile")
        }
        Event::Joined { seat, copies } => {
            let told = did("joined", seat, format!("joined in with {}", counted(copies, "Invisible Gumdrop")));
            lay(told, seat, Card::InvisibleGumdrop, copies)
        }
        Event::Declined { seat, card: Card::InvisibleGumdrop } => did("declined", seat, "did not join in".into()),
        Event::Declined { seat, .. } => did("declined", seat, "gave nothing".into()),
        Event::Handed { from, to, card, gift } => {
            carry(handed(from, to, card.name(), gift), card, 1, &at("cards", from), &at("cards", to))
        }
        Event::HandedUnseen { from, to, gift } => {
            handed(from, to, "a card", gift).moving("card", None, 1u8, &at("cards", from), &at("cards", to))
        }
        Event::Stole { seat, from, card } => {
            let told = did("stole", seat, format!("pinched {} from under {} mat", card.name(), voice.whose(from)));
            carry(told, card, 1, &at("mat", from), &at("cards", seat))
        }
        Event::Swept { seat, card } => {
            carry(did("swept", seat, format!("swept {}", card.name())), card, 1, &at("mat", seat), "discard")
        }
        Event::Tucked { seat, card } => {
            lay(did("tucked", seat, format!("tucked {} under {} mat", card.name(), voice.their(seat))), seat, card, 1)
        }
        Event::Took { seat, card } => {
            let told = did("took", seat, format!("took {} from the discards", card.name()));
            carry(told, card, 1, "discard", &at("cards", seat))
        }
        Event::UsedAbility { seat } => {
            let deed = match rules.character(seat) {
                Character::Augustus => "refilled an empty hand for free",
                Character::Violet => "earned a card for those bars",
                Character::Charlie => "took a free step after sweeping",
                Character::Mike => "took a third action",
                Character::Veruca => "wanted one more card",
            };
            did("ability", seat, deed.into())
        }
        Event::MetWonka { seat } => {
            Told::new("met-wonka", seat, format!("Wonka had {} for {}.", rules.terms.gift_in_words(), voice.whom(seat)))
        }
        Event::WonkaMoved { to } => {
            Told::new("rolled", None, format!("The die showed {to}, which puts Wonka at {}.", the(to))).about(to)
        }
        Event::PileEmptied => Told::new("reveal", None, "That was the last bar. Time to unwrap!"),
        Event::FoundTicket { seat } => Told::new("ticket", seat, format!("{} found a Golden Ticket!", voice.who(seat))),
        Event::Shared { seat, with } => did("shared", seat, format!("gave a Golden Ticket to {}", voice.whom(with)))
            .moving("ticket", None, 1u8, &at("bars", seat), &at("bars", with)),
        Event::Kept { seat } => did("kept", seat, "kept every ticket".into()),
        Event::Ended { winners } => {
            let seats = voice.you.unwrap_or_default().round(rules.players);
            let names = seats.filter(|seat| winners >> seat.0 & 1 == 1).map(|seat| voice.who(seat));
            Told::new("ended", None, format!("{} won a tour of the factory!", listed(names)))
        }
    }
}

pub fn copies_of(card: Card, copies: u8) -> String {
    if copies == 1 { card.name().into() } else { format!("{} ×{copies}", card.name()) }
}

/// Why a card does nothing, when it does.
pub fn fizzle_reason(card: Card) -> &'static str {
    match card {
        Card::FizzyLiftingDrink => "no corner is free",
        Card::ExtraHardRockCandy => "there is nothing to draw",
        Card::TripleCreamCup => "too few cards under the mat",
        Card::LicoriceLoop | Card::TugOWarTaffy => "not the last card in hand",
        Card::SlugworthSizzler => formatcp!("nobody holds {SIZZLED_FROM} cards"),
        Card::FickelgrubersFudge => "the other mats are empty",
        Card::GoldenEgg => "too few Mystery cards under the mat",
        Card::EverlastingGobstopper => "Wonka is elsewhere",
        Card::LickableWallpaper => "Wonka is right here",
        _ => "its condition is not met",
    }
}
