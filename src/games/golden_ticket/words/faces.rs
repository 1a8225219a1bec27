//! What each card, place and character says. Their numbers are those that the rules use.

use crate::engine::{Words, msg};
use crate::games::golden_ticket::numbers::*;
use crate::games::golden_ticket::{Card, Character, Effect, Reward, SHED, Sweep, Terms};

/// The text in full and in brief, which take the same arguments.
macro_rules! face {
    ($text:ident, $brief:ident $(, $name:ident $(= $value:expr)?)*) => {
        (msg!($text $(, $name $(= $value)?)*), msg!($brief $(, $name $(= $value)?)*))
    };
}

pub fn card(card: Card) -> (Words, Words) {
    use Card::*;
    match card {
        FizzyLiftingDrink => face!(gt_fizzy_text, gt_fizzy_brief),
        HoneyTeacup => face!(gt_teacup_text, gt_teacup_brief),
        ExtraHardRockCandy => {
            face!(gt_rock_candy_text, gt_rock_candy_brief, cards = ROCK_CANDY_CARDS, pair = ROCK_CANDY_PAIR_CARDS)
        }
        TripleCreamCup => face!(gt_cup_text, gt_cup_brief, cards = Sweep::cup().0, money = CUP_MONEY),
        LicoriceLoop => face!(gt_licorice_text, gt_licorice_brief, money = LICORICE_MONEY),
        WonkavisionBar => face!(gt_wonkavision_text, gt_wonkavision_brief, bars = WONKAVISION_BARS),
        FudgeMallow => face!(gt_mallow_text, gt_mallow_brief, money = MALLOW_MONEY, pair = MALLOW_PAIR_MONEY),

        SlingshotGum => face!(gt_slingshot_text, gt_slingshot_brief),
        ExplodingCandy => face!(gt_exploding_text, gt_exploding_brief, bars = EXPLODED_BARS),
        SlugworthSizzler => face!(gt_sizzler_text, gt_sizzler_brief, from = SIZZLED_FROM, to = SIZZLED_TO),
        InvisibleGumdrop => face!(gt_gumdrop_text, gt_gumdrop_brief, bars = GUMDROP_BARS),
        FickelgrubersFudge => face!(gt_fudge_text, gt_fudge_brief),
        FickelgrubersJuicyBar => (
            msg!(gt_juicy_text, money = JUICY_BAR_MONEY, price = GIFT_MONEY),
            msg!(gt_juicy_brief, money = JUICY_BAR_MONEY),
        ),

        TugOWarTaffy => face!(gt_taffy_text, gt_taffy_brief, bars = TAFFY_BARS),
        GoldenEgg => face!(gt_egg_text, gt_egg_brief, bars = EGG_BARS, needs = EGG_NEEDS),
        EverlastingGobstopper => face!(gt_gobstopper_text, gt_gobstopper_brief, bars = GOBSTOPPER_BARS),
        ThreeCourseChewingGum => (msg!(gt_chewing_gum_text, bars = TREAT_BARS), msg!(gt_chewing_gum_brief)),
        LickableWallpaper => face!(gt_wallpaper_text, gt_wallpaper_brief),
        ScrumdidilyumptiousBar => face!(gt_scrum_text, gt_scrum_brief, bars = SCRUM_BARS, pair = SCRUM_PAIR_BARS),
    }
}

pub fn place(terms: &Terms, effect: Effect) -> (Words, Words) {
    match effect {
        Effect::BuyBars { price, bars } => face!(gt_buy_bars_text, gt_buy_bars_brief, price, bars),
        Effect::DoubleBars { price } => face!(gt_double_bars_text, gt_double_bars_brief, price),
        Effect::BuyEach { price } => face!(gt_buy_each_text, gt_buy_each_brief, price),
        Effect::Sweep(sweep) => sweeping(sweep, terms.reward(sweep, 1)),
        Effect::Browse { cards, tuck: false } => face!(gt_browse_text, gt_browse_brief, cards, shed = SHED),
        Effect::Browse { cards, tuck: true } => face!(gt_browse_tuck_text, gt_browse_tuck_brief, cards, shed = SHED),
        Effect::BuyCards { price, cards } => face!(gt_buy_cards_text, gt_buy_cards_brief, price, cards),
        Effect::Salvage { cards } => face!(gt_salvage_text, gt_salvage_brief, cards),
        Effect::Wages { money } => face!(gt_wages_text, gt_gist_money, money),
        Effect::Tips { money } => face!(gt_tips_text, gt_tips_brief, money),
        Effect::Allowance { refill: false } => face!(gt_allowance_text, gt_allowance_brief),
        Effect::Allowance { refill: true } => {
            (msg!(gt_allowance_refill_text, cards = FULL_HAND), msg!(gt_allowance_refill_brief))
        }
    }
}

fn sweeping(sweep: Sweep, Reward { bars, money, cards: drawn }: Reward) -> (Words, Words) {
    let (fewest, cards) = sweep.size();
    match sweep {
        Sweep::AnyThree => face!(gt_any_three_text, gt_any_three_brief, cards, money),
        Sweep::TwoMystery => face!(gt_two_mystery_text, gt_two_mystery_brief, cards, bars),
        Sweep::AnyMystery => face!(gt_any_mystery_text, gt_any_mystery_brief, cards = drawn),
        Sweep::ThreeSweet => face!(gt_three_sweet_text, gt_three_sweet_brief, cards, bars),
        Sweep::SweetTwins => (msg!(gt_sweet_twins_text, cards, bars), msg!(gt_sweet_twins_brief, bars)),
        Sweep::UpToFourRowdy => face!(gt_some_rowdy_text, gt_some_rowdy_brief, fewest, cards, bars),
        Sweep::ThreeDifferentRowdy => face!(gt_different_rowdy_text, gt_different_rowdy_brief, cards, bars, money),
    }
}

pub fn ability(character: Character) -> Words {
    match character {
        Character::Augustus => msg!(gt_ability_augustus),
        Character::Violet => msg!(gt_ability_violet, bars = VIOLET_BARS),
        Character::Charlie => msg!(gt_ability_charlie),
        Character::Mike => msg!(gt_ability_mike),
        Character::Veruca => msg!(gt_ability_veruca),
    }
}
