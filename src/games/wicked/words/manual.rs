//! How to play, our rulings, tips for a first game, and our own telling of the story.

use crate::engine::{Section, Words, msg};
use crate::games::wicked::Contents;
use crate::games::wicked::state::{COLOUR_MAGIC, PLAYS, ROUND_HAND};

pub fn sections(contents: &Contents) -> Vec<Section> {
    let hand = [msg!(wk_manual_hand, cards = ROUND_HAND, plays = PLAYS), msg!(wk_manual_round)];
    let trading = [msg!(wk_manual_boxes), msg!(wk_manual_colour, count = COLOUR_MAGIC, magic = contents.magic_supply)];
    vec![
        Section::new("aim", msg!(wk_manual_aim_title), [msg!(wk_manual_aim, spaces = contents.track_end)]),
        Section::new("hand", msg!(wk_manual_hand_title), hand),
        Section::new("playing", msg!(wk_manual_playing_title), [msg!(wk_manual_board), msg!(wk_manual_send)]),
        Section::new("trading", msg!(wk_manual_trading_title), trading),
        Section::new("city", msg!(wk_manual_city_title), [msg!(wk_manual_city)]),
        Section::new("chapters", msg!(wk_manual_chapters_title), [msg!(wk_manual_chapters)]),
    ]
}

pub fn rulings() -> Vec<Words> {
    vec![
        msg!(wk_ruling_city),
        msg!(wk_ruling_hand),
        msg!(wk_ruling_empty_deck),
        msg!(wk_ruling_twin_sets),
        msg!(wk_ruling_wilds),
        msg!(wk_ruling_between_plays),
        msg!(wk_ruling_supply),
        msg!(wk_ruling_full_city),
        msg!(wk_ruling_end),
    ]
}

pub fn tips() -> [(&'static str, Words); 12] {
    [
        ("play", msg!(wk_tip_play)),
        ("bonus", msg!(wk_tip_bonus)),
        ("lose", msg!(wk_tip_lose)),
        ("trade-early", msg!(wk_tip_trade_early)),
        ("grow", msg!(wk_tip_grow)),
        ("pick", msg!(wk_tip_pick)),
        ("trade-extra", msg!(wk_tip_trade_extra)),
        ("move", msg!(wk_tip_move)),
        ("swap", msg!(wk_tip_swap)),
        ("discard", msg!(wk_tip_discard)),
        ("send", msg!(wk_tip_send)),
        ("by-hand", msg!(wk_tip_by_hand)),
    ]
}

/// The picture, title and text for chapter `number` of `length`. A book of any length ends on the last, and repeats none.
pub fn tale(number: usize, length: usize) -> (u8, Words, Words) {
    // A short book skips pages. Only one of more than five chapters reaches the three before the last.
    let page = if length < 5 { 1 + (number - 1) * 4 / (length - 1).max(1) } else { number };
    match page {
        _ if number == length => (5, msg!(wk_tale_sky_title), msg!(wk_tale_sky)),
        1 => (1, msg!(wk_tale_trunks_title), msg!(wk_tale_trunks)),
        2 => (2, msg!(wk_tale_chandeliers_title), msg!(wk_tale_chandeliers)),
        3 => (3, msg!(wk_tale_cub_title), msg!(wk_tale_cub)),
        4 => (4, msg!(wk_tale_express_title), msg!(wk_tale_express)),
        5 => (4, msg!(wk_tale_stairs_title), msg!(wk_tale_stairs)),
        6 => (3, msg!(wk_tale_word_title), msg!(wk_tale_word)),
        _ => (2, msg!(wk_tale_letters_title), msg!(wk_tale_letters)),
    }
}

/// An edition's title or text for a chapter. The editor writes ours into one that it moves, and they are still ours.
pub fn retold(typed: &str) -> Words {
    const PAGES: usize = 8;
    let mut ours = (1..=PAGES).map(|number| tale(number, PAGES)).flat_map(|(_, title, text)| [title, text]);
    ours.find(|words| words.to_string() == typed).unwrap_or_else(|| typed.into())
}
