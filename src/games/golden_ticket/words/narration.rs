//! Every event as a sentence, and as things that travel across the table.

use crate::engine::{Seat, Told, Voice, Words, msg};
use crate::games::golden_ticket::numbers::SIZZLED_FROM;
use crate::games::golden_ticket::{Card, Cards, Character, Event, GoldenTicket};

pub fn tell(rules: &GoldenTicket, event: Event, voice: Voice) -> Told {
    /// What a seat did, in a message whose `who` it is.
    macro_rules! did {
        ($kind:literal, $seat:expr, $id:ident $($arguments:tt)*) => {
            Told::new($kind, $seat, msg!($id, who = voice.person($seat) $($arguments)*))
        };
    }
    let at = |spot: &str, seat: Seat| format!("{spot}:{seat}");
    let carry = |told: Told, card: Card, count: u8, from: &str, to: &str| {
        told.about(card.id()).moving("card", Some(card.id()), count, from, to)
    };
    let lay = |told, seat, card, count| carry(told, card, count, &at("cards", seat), &at("mat", seat));
    match event {
        Event::Began { bars, tickets } => Told::new("began", None, msg!(gt_told_began, tickets, bars)),
        Event::TurnBegan { seat } => did!("turn", seat, told_turn),
        Event::Drew { seat, cards } => {
            let draw =
                |told: Told, (card, n): (Card, u8)| told.moving("card", Some(card.id()), n, "draw", &at("cards", seat));
            cards.counts().fold(did!("drew", seat, gt_told_drew, named = named(cards)), draw)
        }
        Event::DrewUnseen { seat, count: cards } => {
            did!("drew", seat, gt_told_drew_unseen, cards).moving("card", None, cards, "draw", &at("cards", seat))
        }
        Event::Passed { seat } => did!("passed", seat, gt_told_passed),
        Event::Reshuffled { count } => {
            Told::new("reshuffled", None, msg!(gt_told_reshuffled)).moving("card", None, count, "discard", "draw")
        }
        Event::MatsReshuffled => {
            let told = Told::new("reshuffled", None, msg!(gt_told_mats_reshuffled));
            rules.seats().fold(told, |told, seat| told.moving("card", None, 3u8, &at("mat", seat), "draw"))
        }
        Event::Discarded { seat, card } => {
            let told = did!("discarded", seat, gt_told_discarded, card = card.name());
            carry(told, card, 1, &at("cards", seat), "discard")
        }
        Event::Moved { seat, to } => did!("moved", seat, gt_told_moved, place = to.name()).about(to),
        Event::Played { seat, card, copies } => {
            lay(did!("played", seat, gt_told_played, named = card.copies(copies)), seat, card, copies)
        }
        Event::Fizzled { seat, card } => {
            Told::new("fizzled", seat, msg!(gt_told_fizzled, reason = fizzle_reason(card))).about(card.id())
        }
        Event::Visited { seat, space } => did!("visited", seat, gt_told_visited, place = space.name()).about(space),
        Event::Earned { seat, money } => {
            did!("earned", seat, gt_told_earned, money).moving("coin", None, money, "bank", &at("money", seat))
        }
        Event::Paid { seat, money } => {
            did!("paid", seat, gt_told_paid, money).moving("coin", None, money, &at("money", seat), "bank")
        }
        Event::Gained { seat, bars } => {
            did!("gained", seat, gt_told_gained, bars).moving("bar", None, bars, "pile", &at("bars", seat))
        }
        Event::Targeted { seat, target, card: card @ Card::ExplodingCandy } => {
            let told = did!("threw", seat, gt_told_threw, whom = voice.person(target));
            told.moving("card", Some(card.id()), 1u8, &at("mat", seat), &at("bars", target))
        }
        Event::Targeted { seat, target, .. } => did!("treated", seat, gt_told_treated, whom = voice.person(target)),
        Event::Blocked { seat } => lay(did!("blocked", seat, gt_told_blocked), seat, Card::ExplodingCandy, 1),
        Event::Returned { seat, bars: 0 } => did!("returned", seat, gt_told_returned_none),
        Event::Returned { seat, bars } => {
            did!("returned", seat, gt_told_returned, bars).moving("bar", None, bars, &at("bars", seat), "pile")
        }
        Event::Joined { seat, copies } => {
            lay(did!("joined", seat, gt_told_joined, copies), seat, Card::InvisibleGumdrop, copies)
        }
        Event::Declined { seat, card: Card::InvisibleGumdrop } => did!("declined", seat, gt_told_did_not_join),
        Event::Declined { seat, .. } => did!("declined", seat, gt_told_gave_nothing),
        Event::Handed { from, to, card, gift } => {
            let told = match gift {
                true => did!("gave", from, gt_told_gave, card = card.name(), whom = voice.person(to)),
                false => did!("snatched", to, gt_told_snatched, card = card.name(), whom = voice.person(from)),
            };
            carry(told, card, 1, &at("cards", from), &at("cards", to))
        }
        Event::HandedUnseen { from, to, gift } => {
            let told = match gift {
                true => did!("gave", from, gt_told_gave_unseen, whom = voice.person(to)),
                false => did!("snatched", to, gt_told_snatched_unseen, whom = voice.person(from)),
            };
            told.moving("card", None, 1u8, &at("cards", from), &at("cards", to))
        }
        Event::Stole { seat, from, card } => {
            let told = did!("stole", seat, gt_told_stole, card = card.name(), whom = voice.person(from));
            carry(told, card, 1, &at("mat", from), &at("cards", seat))
        }
        Event::Swept { seat, card } => {
            carry(did!("swept", seat, gt_told_swept, card = card.name()), card, 1, &at("mat", seat), "discard")
        }
        Event::Tucked { seat, card } => lay(did!("tucked", seat, gt_told_tucked, card = card.name()), seat, card, 1),
        Event::Took { seat, card } => {
            carry(did!("took", seat, gt_told_took, card = card.name()), card, 1, "discard", &at("cards", seat))
        }
        Event::UsedAbility { seat } => match rules.character(seat) {
            Character::Augustus => did!("ability", seat, gt_told_free_refill),
            Character::Violet => did!("ability", seat, gt_told_earned_card),
            Character::Charlie => did!("ability", seat, gt_told_free_step),
            Character::Mike => did!("ability", seat, gt_told_third_action),
            Character::Veruca => did!("ability", seat, gt_told_extra_card),
        },
        Event::MetWonka { seat } => did!("met-wonka", seat, gt_told_met_wonka, bars = rules.terms.gift),
        Event::WonkaMoved { to } => {
            Told::new("rolled", None, msg!(gt_told_rolled, roll = to.number(), place = to.name())).about(to)
        }
        Event::PileEmptied => Told::new("reveal", None, msg!(gt_told_last_bar)),
        Event::FoundTicket { seat } => did!("ticket", seat, gt_told_ticket),
        Event::Shared { seat, with } => {
            let told = did!("shared", seat, gt_told_shared, whom = voice.person(with));
            told.moving("ticket", None, 1u8, &at("bars", seat), &at("bars", with))
        }
        Event::Kept { seat } => did!("kept", seat, gt_told_kept),
        Event::Ended { winners } => {
            let seats = voice.you.unwrap_or_default().round(rules.players);
            let winners = Vec::from_iter(seats.filter(|seat| winners >> seat.0 & 1 == 1));
            let names = |seats: &[Seat]| Words::list(seats.iter().map(|&seat| voice.name(seat)));
            let text = match winners[..] {
                [winner] => msg!(gt_told_won, who = voice.person(winner)),
                [first, ..] if Some(first) == voice.you => msg!(gt_told_won_with_you, names = names(&winners[1..])),
                _ => msg!(gt_told_several_won, names = names(&winners)),
            };
            Told::new("ended", None, text)
        }
    }
}

pub fn named(cards: Cards) -> Words {
    Words::list(cards.counts().map(|(card, copies)| card.copies(copies)))
}

/// Why a card does nothing, when it does.
pub fn fizzle_reason(card: Card) -> Words {
    match card {
        Card::FizzyLiftingDrink => msg!(gt_futile_corners),
        Card::ExtraHardRockCandy => msg!(gt_futile_nothing_to_draw),
        Card::TripleCreamCup => msg!(gt_futile_mat),
        Card::LicoriceLoop | Card::TugOWarTaffy => msg!(gt_futile_not_last),
        Card::SlugworthSizzler => msg!(gt_futile_small_hands, cards = SIZZLED_FROM),
        Card::FickelgrubersFudge => msg!(gt_futile_empty_mats),
        Card::GoldenEgg => msg!(gt_futile_mystery),
        Card::EverlastingGobstopper => msg!(gt_futile_wonka_elsewhere),
        Card::LickableWallpaper => msg!(gt_futile_wonka_here),
        _ => msg!(gt_futile_condition),
    }
}
