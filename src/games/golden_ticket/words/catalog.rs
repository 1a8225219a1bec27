//! The text of every card, space and character.

use super::{manual, offers};
use crate::engine::{self, Catalog, Fault, Game, listed};
use crate::games::golden_ticket::edition::Edition;
use crate::games::golden_ticket::rules::{BROWSED, SALVAGED, SHED};
use crate::games::golden_ticket::{Card, Character, Effect, Family, GoldenTicket, Space, Sweep};
use indexmap::IndexSet;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TownPieces {
    pub cards: Vec<SweetFace>,
    pub spaces: Vec<Place>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SweetFace {
    pub id: &'static str,
    pub name: &'static str,
    pub family: Family,
    pub text: &'static str,
    /// The text in a few words and icons, such as `{bar}`.
    pub brief: &'static str,
    pub count: u8,
    /// Whether its count is a stand-in.
    pub stand_in: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Place {
    pub number: Space,
    pub name: &'static str,
    /// Side A, then Side B.
    pub sides: [PlaceSide; 2],
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlaceSide {
    pub text: String,
    /// The text in icons, such as `$3 → 2{bar}`.
    pub brief: String,
}

pub fn catalog(edition: &Edition) -> Result<Catalog<TownPieces>, Fault> {
    let deck = edition.deck()?;
    let allowances = edition.allowances()?;
    let card = |card: Card| {
        let (text, brief) = card_text(card);
        let stand_in = edition.is_marked("deck", card.id());
        SweetFace {
            id: card.id(),
            name: card.name(),
            family: card.family(),
            text,
            brief,
            count: deck.count(card),
            stand_in,
        }
    };
    let place =
        |number: Space| Place { number, name: number.name(), sides: [false, true].map(|b| side(number.effect(b))) };
    let character = |who: Character| engine::Character {
        id: who.id().into(),
        name: who.name().into(),
        ability: format!("{} Allowance ${}.", ability(who), allowances[who as usize]),
    };
    Ok(Catalog {
        game: GoldenTicket::ID,
        title: GoldenTicket::TITLE,
        edition: edition.name.clone(),
        players: GoldenTicket::PLAYERS.into_inner(),
        characters: Character::ALL.map(character).into(),
        ritual: "Who last ate a chocolate bar?",
        stand_ins: stand_ins(&edition.stand_in),
        manual: manual::sections(),
        rulings: manual::RULINGS,
        tips: manual::TIPS.into_iter().collect(),
        pieces: TownPieces { cards: Card::ALL.map(card).into(), spaces: Space::all().map(place).collect() },
    })
}

fn stand_ins(marks: &[String]) -> Option<String> {
    let what = marks.iter().map(|mark| match mark.as_str() {
        one if one.starts_with("deck.") => "how many copies of some cards are in the deck",
        one if one.starts_with("allowance.") => "some allowances",
        one if one.starts_with("bars.") => "some numbers of bars and tickets",
        "deck" => "how many copies of each card are in the deck",
        "allowance" => "the allowances",
        "bars" => "the numbers of bars and tickets",
        "all" => "every number",
        other => other,
    });
    let what: IndexSet<&str> = what.collect();
    (!marks.is_empty()).then(|| format!("Stand-ins, which may differ from the printed game: {}.", listed(what)))
}

fn card_text(card: Card) -> (&'static str, &'static str) {
    match card {
        Card::FizzyLiftingDrink => ("Float to a corner where no player stands.", "{steps} free corner"),
        Card::HoneyTeacup => ("Travel exactly two steps, or use the place you are on again.", "{steps}2 or stay"),
        Card::ExtraHardRockCandy => ("Draw 2 cards. A pair played together draws 4.", "+2{card} · pair 4"),
        Card::TripleCreamCup => ("Sweep any 3 cards from under your mat, for $5. It counts itself.", "{sweep}3 → $5"),
        Card::LicoriceLoop => ("Worth $7 when it is the last card in your hand.", "last card: $7"),
        Card::WonkavisionBar => ("Beam to the Classroom and collect 1 bar.", "{steps} class +1{bar}"),
        Card::FudgeMallow => ("Collect $3. A pair played together collects $7.", "+$3 · pair $7"),
        Card::SlingshotGum => {
            ("Take one step, then snatch a random card from each player there.", "{steps}1, snatch{card}")
        }
        Card::ExplodingCandy => {
            ("A player you choose puts 2 bars back. Or keep it, to block one aimed at you.", "rival −2{bar}")
        }
        Card::SlugworthSizzler => ("Every hand of 6 or more cards, yours too, is cut to 3.", "6+{card} → 3{card}"),
        Card::InvisibleGumdrop => {
            ("Lay all your Gumdrops, for 1 bar each. The others may join in with theirs.", "+1{bar} each")
        }
        Card::FickelgrubersFudge => {
            ("Pinch a card from under another player’s mat, into your hand.", "pinch from {mat}")
        }
        Card::FickelgrubersJuicyBar => {
            ("Collect $4. Each other player may hand you a card, and the bank pays them $2.", "+$4, gifts")
        }
        Card::TugOWarTaffy => ("Worth 3 bars when it is the last card in your hand.", "last card: 3{bar}"),
        Card::GoldenEgg => {
            ("Worth 3 bars when 3 more Mystery cards already lie under your mat.", "3{mystery}: +3{bar}")
        }
        Card::EverlastingGobstopper => ("Worth 2 bars when you stand with Wonka.", "with {hat}: 2{bar}"),
        Card::ThreeCourseChewingGum => {
            ("Treat another player to 1 bar, then go to any other place.", "{steps} anywhere")
        }
        Card::LickableWallpaper => ("Go straight to Wonka, unless you are with him already.", "{steps} to {hat}"),
        Card::ScrumdidilyumptiousBar => ("Collect 1 bar. A pair played together collects 3.", "+1{bar} · pair 3"),
    }
}

fn side(effect: Effect) -> PlaceSide {
    let (text, brief) = match effect {
        Effect::BuyBars { price, bars } => {
            (format!("Buy {bars} bars for ${price}."), format!("${price} → {bars}{{bar}}"))
        }
        Effect::DoubleBars { price } => {
            (format!("For ${price}, your bars are doubled."), format!("${price} → {{bar}}×2"))
        }
        Effect::BuyEach { price } => {
            (format!("Buy as many bars as you like, at ${price} each."), format!("${price} → 1{{bar}} each"))
        }
        Effect::Sweep(sweep) => {
            let (reward, brief) = match sweep {
                Sweep::AnyThree => ("$5", "3{card} → $5"),
                Sweep::TwoMystery => ("2 bars", "2{mystery} → 2{bar}"),
                Sweep::AnyMystery => ("a new card each", "{mystery} → {card} each"),
                Sweep::ThreeSweet => ("2 bars", "3{sweet} → 2{bar}"),
                Sweep::SweetTwins => ("2 bars", "{sweet}={sweet} → 2{bar}"),
                Sweep::UpToFourRowdy => ("1 bar each", "1–4{rowdy} → {bar} ea."),
                Sweep::ThreeDifferentRowdy => ("3 bars and $2", "3≠{rowdy} → 3{bar}$2"),
            };
            (format!("Sweep {} from under your mat, for {reward}.", offers::swept(sweep)), brief.into())
        }
        Effect::Browse { tuck: false } => {
            (format!("Draw {BROWSED} cards, and discard any {SHED}."), format!("+{BROWSED}{{card}} −{SHED}{{card}}"))
        }
        Effect::Browse { tuck: true } => (
            format!("Draw {BROWSED} cards, and tuck any {SHED} under your mat with no effect."),
            format!("+{BROWSED}{{card}}, {SHED} to {{mat}}"),
        ),
        Effect::BuyCards { price, cards } => {
            (format!("Buy {cards} cards off the draw pile for ${price}."), format!("${price} → {cards}{{card}}"))
        }
        Effect::Salvage => (
            format!("Pick {SALVAGED} discards for your hand. The other discards are shuffled back in."),
            format!("{{discard}} → {SALVAGED}{{card}}"),
        ),
        Effect::Wages { money } => (format!("Earn ${money}."), format!("+${money}")),
        Effect::Tips => ("Earn $1 for each different card under your mat.".into(), "+$1 per ≠{card}".into()),
        Effect::Allowance { refill: false } => ("Top your money up to your allowance.".into(), "top up {coin}".into()),
        Effect::Allowance { refill: true } => {
            ("Top your money up to your allowance, and your hand up to 4 cards.".into(), "top up {coin}{card}".into())
        }
    };
    PlaceSide { text, brief }
}

fn ability(character: Character) -> &'static str {
    match character {
        Character::Augustus => "An empty hand refills for free.",
        Character::Violet => "Collecting 2 or more bars at once earns a card.",
        Character::Charlie => "Every sweep earns a free step.",
        Character::Mike => "Two Rowdy cards in one turn earn a third action.",
        Character::Veruca => "Every draw brings one extra card.",
    }
}
