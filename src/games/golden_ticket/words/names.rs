//! What the cards, their families and the places are called.

use crate::engine::{Words, msg};
use crate::games::golden_ticket::{Card, Family, Space};

impl Card {
    pub fn name(self) -> Words {
        match self {
            Card::FizzyLiftingDrink => msg!(gt_fizzy_name),
            Card::HoneyTeacup => msg!(gt_teacup_name),
            Card::ExtraHardRockCandy => msg!(gt_rock_candy_name),
            Card::TripleCreamCup => msg!(gt_cup_name),
            Card::LicoriceLoop => msg!(gt_licorice_name),
            Card::WonkavisionBar => msg!(gt_wonkavision_name),
            Card::FudgeMallow => msg!(gt_mallow_name),
            Card::SlingshotGum => msg!(gt_slingshot_name),
            Card::ExplodingCandy => msg!(gt_exploding_name),
            Card::SlugworthSizzler => msg!(gt_sizzler_name),
            Card::InvisibleGumdrop => msg!(gt_gumdrop_name),
            Card::FickelgrubersFudge => msg!(gt_fudge_name),
            Card::FickelgrubersJuicyBar => msg!(gt_juicy_name),
            Card::TugOWarTaffy => msg!(gt_taffy_name),
            Card::GoldenEgg => msg!(gt_egg_name),
            Card::EverlastingGobstopper => msg!(gt_gobstopper_name),
            Card::ThreeCourseChewingGum => msg!(gt_chewing_gum_name),
            Card::LickableWallpaper => msg!(gt_wallpaper_name),
            Card::ScrumdidilyumptiousBar => msg!(gt_scrum_name),
        }
    }

    /// "Fudge Mallow", or "Fudge Mallow ×2".
    pub fn copies(self, copies: u8) -> Words {
        if copies == 1 { self.name() } else { msg!(gt_amount_copies, card = self.name(), copies) }
    }
}

impl Family {
    pub fn name(self) -> Words {
        match self {
            Family::Sweet => msg!(gt_family_sweet),
            Family::Rowdy => msg!(gt_family_rowdy),
            Family::Mystery => msg!(gt_family_mystery),
        }
    }
}

impl Space {
    pub fn name(self) -> Words {
        match self.number() {
            1 => msg!(gt_place_newsstand),
            2 => msg!(gt_place_market),
            3 => msg!(gt_place_factory_gates),
            4 => msg!(gt_place_tv_shop),
            5 => msg!(gt_place_city_square),
            6 => msg!(gt_place_candy_shop),
            7 => msg!(gt_place_snack_delivery),
            8 => msg!(gt_place_classroom),
            _ => msg!(gt_place_auction_house),
        }
    }
}
