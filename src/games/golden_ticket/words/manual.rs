//! How to play, our rulings, and tips for a first game.

use crate::engine::{Section, Words, msg};
use crate::games::golden_ticket::Terms;
use crate::games::golden_ticket::numbers::*;

pub fn sections(terms: &Terms) -> Vec<Section> {
    let start = msg!(gt_manual_start, dealt = DEALT, first = FIRST_DISCARDS, later = LATER_DISCARDS);
    let turn = [
        msg!(gt_manual_turn),
        msg!(gt_manual_play),
        msg!(gt_manual_walk),
        msg!(gt_manual_refill, cards = FULL_HAND),
        msg!(gt_manual_arrive),
    ];
    vec![
        Section::new("aim", msg!(gt_manual_aim_title), [msg!(gt_manual_aim)]),
        Section::new("start", msg!(gt_manual_start_title), [start]),
        Section::new("turn", msg!(gt_manual_turn_title), turn),
        Section::new("wonka", msg!(gt_manual_wonka_title), [msg!(gt_manual_wonka, bars = terms.gift)]),
        Section::new("sweeping", msg!(gt_manual_sweeping_title), [msg!(gt_manual_sweeping)]),
        Section::new("reveal", msg!(gt_manual_reveal_title), [msg!(gt_manual_reveal)]),
        Section::new("side-b", msg!(gt_manual_side_b_title), [msg!(gt_manual_side_b)]),
    ]
}

pub fn rulings() -> Vec<Words> {
    vec![
        msg!(gt_ruling_wonka),
        msg!(gt_ruling_tickets),
        msg!(gt_ruling_bank),
        msg!(gt_ruling_die),
        msg!(gt_ruling_empty_pile),
        msg!(gt_ruling_veruca, dealt = DEALT),
        msg!(gt_ruling_pass),
        msg!(gt_ruling_effect),
        msg!(gt_ruling_corner),
        msg!(gt_ruling_cup),
        msg!(gt_ruling_exploding),
        msg!(gt_ruling_sizzler),
        msg!(gt_ruling_fudge),
        msg!(gt_ruling_chewing_gum),
        msg!(gt_ruling_sweep),
        msg!(gt_ruling_one_card),
        msg!(gt_ruling_augustus),
        msg!(gt_ruling_spare_ticket),
    ]
}

pub fn tips() -> [(&'static str, Words); 12] {
    [
        ("opening", msg!(gt_tip_opening)),
        ("action", msg!(gt_tip_action)),
        ("visit", msg!(gt_tip_visit)),
        ("go", msg!(gt_tip_go)),
        ("target", msg!(gt_tip_target)),
        ("sweep", msg!(gt_tip_sweep)),
        ("discard", msg!(gt_tip_discard)),
        ("tuck", msg!(gt_tip_tuck)),
        ("block", msg!(gt_tip_block)),
        ("join", msg!(gt_tip_join)),
        ("give", msg!(gt_tip_give, money = GIFT_MONEY)),
        ("ability", msg!(gt_tip_ability)),
    ]
}
