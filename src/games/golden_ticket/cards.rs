//! The 19 cards and their three families. What each does is in `rules/cards.rs`.

use crate::engine::{Kind, Pile, unknown};
use crate::games::names;
use serde::Serialize;

/// Some Wonka cards.
pub type Cards = Pile<Card, { Card::ALL.len().div_ceil(8) }>;

/// A Wonka card. The order keeps each family together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    FizzyLiftingDrink,
    HoneyTeacup,
    ExtraHardRockCandy,
    TripleCreamCup,
    LicoriceLoop,
    WonkavisionBar,
    FudgeMallow,
    SlingshotGum,
    ExplodingCandy,
    SlugworthSizzler,
    InvisibleGumdrop,
    FickelgrubersFudge,
    FickelgrubersJuicyBar,
    TugOWarTaffy,
    GoldenEgg,
    EverlastingGobstopper,
    ThreeCourseChewingGum,
    LickableWallpaper,
    ScrumdidilyumptiousBar,
}

use Card::*;

/// Each card with its id and its name, in the order of the enum.
const NAMES: [(Card, &str, &str); 19] = [
    (FizzyLiftingDrink, "fizzy-lifting-drink", "Fizzy Lifting Drink"),
    (HoneyTeacup, "honey-teacup", "Honey Teacup"),
    (ExtraHardRockCandy, "extra-hard-rock-candy", "Extra Hard Rock Candy"),
    (TripleCreamCup, "triple-cream-cup", "Triple-Cream Cup"),
    (LicoriceLoop, "licorice-loop", "Licorice Loop"),
    (WonkavisionBar, "wonkavision-bar", "Wonkavision Bar"),
    (FudgeMallow, "fudge-mallow", "Fudge Mallow"),
    (SlingshotGum, "slingshot-gum", "Slingshot Gum"),
    (ExplodingCandy, "exploding-candy", "Exploding Candy"),
    (SlugworthSizzler, "slugworth-sizzler", "Slugworth Sizzler"),
    (InvisibleGumdrop, "invisible-gumdrop", "Invisible Gumdrop"),
    (FickelgrubersFudge, "fickelgrubers-fudge", "Fickelgruber’s Fudge"),
    (FickelgrubersJuicyBar, "fickelgrubers-juicy-bar", "Fickelgruber’s Juicy Bar"),
    (TugOWarTaffy, "tug-o-war-taffy", "Tug-o-War Taffy"),
    (GoldenEgg, "golden-egg", "Golden Egg"),
    (EverlastingGobstopper, "everlasting-gobstopper", "Everlasting Gobstopper"),
    (ThreeCourseChewingGum, "three-course-chewing-gum", "Three-Course Chewing Gum"),
    (LickableWallpaper, "lickable-wallpaper", "Lickable Wallpaper"),
    (ScrumdidilyumptiousBar, "scrumdidilyumptious-bar", "Scrumdidilyumptious Bar"),
];

impl Card {
    pub const ALL: [Card; NAMES.len()] = {
        let mut all = [FizzyLiftingDrink; NAMES.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = NAMES[index].0;
            assert!(all[index] as usize == index);
            index += 1;
        }
        all
    };

    /// The cards that can be played two at a time.
    pub const PAIRS: [Card; 3] = [ExtraHardRockCandy, FudgeMallow, ScrumdidilyumptiousBar];

    pub fn id(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn name(self) -> &'static str {
        NAMES[self as usize].2
    }

    pub fn parse(id: &str) -> Result<Card, String> {
        let found = names::find(id, Card::ALL.into_iter().map(|card| (card, card.id(), card.name())));
        found.ok_or_else(|| unknown("card", id, Card::ALL.map(Card::id)))
    }

    /// The card in a set of kinds; see [`Pile::kinds_among`].
    #[inline]
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }

    #[inline]
    pub fn family(self) -> Family {
        match self as u8 {
            index if index < SlingshotGum as u8 => Family::Sweet,
            index if index < TugOWarTaffy as u8 => Family::Rowdy,
            _ => Family::Mystery,
        }
    }
}

impl Kind for Card {
    const DECK: u8 = 0;

    #[inline]
    fn index(self) -> usize {
        self as usize
    }

    #[inline]
    fn from_index(index: usize) -> Card {
        Card::ALL[index]
    }
}

/// A card's type, which matters when sweeping.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Family {
    Sweet,
    Rowdy,
    Mystery,
}

impl Family {
    /// Its cards, as bits.
    #[inline]
    pub const fn bits(self) -> u32 {
        match self {
            Family::Sweet => SlingshotGum.bit() - 1,
            Family::Rowdy => TugOWarTaffy.bit() - SlingshotGum.bit(),
            Family::Mystery => (1 << Card::ALL.len()) - TugOWarTaffy.bit(),
        }
    }

    /// How many of `cards` belong to it.
    #[inline]
    pub fn count(self, cards: &Cards) -> u8 {
        cards.count_among(self.bits())
    }

    pub fn name(self) -> &'static str {
        match self {
            Family::Sweet => "Sweet",
            Family::Rowdy => "Rowdy",
            Family::Mystery => "Mystery",
        }
    }
}
