//! Effects in plain words: on a card, in a menu, and when they find nothing to act on.

use crate::engine::{Words, msg};
use crate::games::wicked::{Effect, Form};
use serde::Serialize;

/// A sort of effect, as a menu offers it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct EffectFace {
    /// Its word in an edition.
    pub word: &'static str,
    /// The heading that it comes under.
    pub group: Words,
    /// What it does, with `…` for its amount, for the editor.
    pub text: Words,
    /// The same, for an amount of 1.
    pub once: Words,
    /// Whether an amount follows its word.
    pub counted: bool,
    /// Whether a bonus may have it.
    pub for_bonuses: bool,
}

pub fn menu() -> Vec<EffectFace> {
    // No sentence has this number of its own.
    const BLANK: u8 = 255;
    let face = |form: Form| EffectFace {
        word: form.word(),
        group: group(form.with(1)),
        text: effect_text(form.with(BLANK)).to_string().replace(&BLANK.to_string(), "…").into(),
        once: effect_text(form.with(1)),
        counted: form.is_counted(),
        for_bonuses: form.with(1) != Effect::NextWizardCard,
    };
    Form::all().map(face).collect()
}

fn group(effect: Effect) -> Words {
    use Effect::*;
    match effect {
        GainMagic(_) | LoseMagic(_) | TradeEarly | TradeExtra(_) => msg!(wk_group_magic),
        WizardForward(_) | WizardBack(_) | PardonStamp | NextWizardCard => msg!(wk_group_wizard),
        DiscardLargest | DiscardSmallest | DiscardChosen | DiscardOwnLargest | DiscardOwnSmallest
        | DiscardOwnChosen | DiscardOneSet | DiscardStamped => msg!(wk_group_losing_sets),
        TrimSets | TrimChosen(_) | TrimOwnSets | TrimOneSet(_) | DiscardWilds => msg!(wk_group_losing_cards),
        GrowSet(_) | GrowSets(_) | MoveCards(_) | SwapSets | PassSets | PassSetsBack => msg!(wk_group_growing),
        NewHand | DrawCards(_) | DiscardCards(_) | DiscardRandom(_) | ExtraPlays(_) => msg!(wk_group_hand),
        ClearCity | FreeCity(_) | CityToHand | HandToCity(_) | DeckToCity(_) => msg!(wk_group_city),
        ByHand => msg!(wk_group_other),
    }
}

/// What a card or a bonus says: its `printed` text if the edition has it, and otherwise its effects.
pub fn card_text(effects: &[Effect], printed: Option<&str>) -> Words {
    match printed {
        Some(text) => Words::sentences([text.into()]),
        None if effects.is_empty() => msg!(wk_effect_nothing),
        None => Words::sentences(effects.iter().map(|&effect| effect_text(effect))),
    }
}

pub fn effect_text(effect: Effect) -> Words {
    use Effect::*;
    match effect {
        GainMagic(magic) => msg!(wk_effect_gain_magic, magic),
        LoseMagic(magic) => msg!(wk_effect_lose_magic, magic),
        TradeEarly => msg!(wk_effect_trade_early),
        TradeExtra(magic) => msg!(wk_effect_trade_extra, magic),
        WizardForward(spaces) => msg!(wk_effect_wizard_forward, spaces),
        WizardBack(spaces) => msg!(wk_effect_wizard_back, spaces),
        PardonStamp => msg!(wk_effect_pardon_stamp),
        NextWizardCard => msg!(wk_effect_next_wizard_card),
        DiscardLargest => msg!(wk_effect_discard_largest),
        DiscardSmallest => msg!(wk_effect_discard_smallest),
        DiscardChosen => msg!(wk_effect_discard_chosen),
        DiscardOwnLargest => msg!(wk_effect_discard_own_largest),
        DiscardOwnSmallest => msg!(wk_effect_discard_own_smallest),
        DiscardOwnChosen => msg!(wk_effect_discard_own_chosen),
        DiscardOneSet => msg!(wk_effect_discard_one_set),
        DiscardStamped => msg!(wk_effect_discard_stamped),
        TrimSets => msg!(wk_effect_trim_sets),
        TrimChosen(cards) => msg!(wk_effect_trim_chosen, cards),
        TrimOwnSets => msg!(wk_effect_trim_own_sets),
        TrimOneSet(cards) => msg!(wk_effect_trim_one_set, cards),
        DiscardWilds => msg!(wk_effect_discard_wilds),
        GrowSet(cards) => msg!(wk_effect_grow_set, cards),
        GrowSets(cards) => msg!(wk_effect_grow_sets, cards),
        MoveCards(cards) => msg!(wk_effect_move_cards, cards),
        SwapSets => msg!(wk_effect_swap_sets),
        PassSets => msg!(wk_effect_pass_sets),
        PassSetsBack => msg!(wk_effect_pass_sets_back),
        NewHand => msg!(wk_effect_new_hand),
        DrawCards(cards) => msg!(wk_effect_draw_cards, cards),
        DiscardCards(cards) => msg!(wk_effect_discard_cards, cards),
        DiscardRandom(cards) => msg!(wk_effect_discard_random, cards),
        ExtraPlays(cards) => msg!(wk_effect_extra_plays, cards),
        ClearCity => msg!(wk_effect_clear_city),
        FreeCity(cards) => msg!(wk_effect_free_city, cards),
        CityToHand => msg!(wk_effect_city_to_hand),
        HandToCity(cards) => msg!(wk_effect_hand_to_city, cards),
        DeckToCity(cards) => msg!(wk_effect_deck_to_city, cards),
        ByHand => msg!(wk_effect_by_hand),
    }
}

/// Why an effect does nothing, when it does.
pub fn fizzle_reason(effect: Effect) -> Words {
    use Effect::*;
    match effect {
        LoseMagic(_) => msg!(wk_futile_no_magic),
        TradeEarly => msg!(wk_futile_no_small_set),
        TradeExtra(_) => msg!(wk_futile_no_ready_set),
        WizardBack(_) => msg!(wk_futile_first_space),
        NextWizardCard => msg!(wk_futile_wizard_deck),
        DiscardOwnLargest | DiscardOwnSmallest | DiscardOwnChosen | TrimOwnSets => msg!(wk_futile_no_own_set),
        DiscardStamped => msg!(wk_futile_no_stamp),
        DiscardWilds => msg!(wk_futile_no_wild),
        GrowSet(_) | GrowSets(_) => msg!(wk_futile_no_discards),
        MoveCards(_) => msg!(wk_futile_no_fit),
        NewHand | DiscardCards(_) | DiscardRandom(_) | HandToCity(_) => msg!(wk_futile_empty_hand),
        DrawCards(_) | DeckToCity(_) => msg!(wk_futile_empty_deck),
        ExtraPlays(_) => msg!(wk_futile_plays),
        ClearCity | FreeCity(_) | CityToHand => msg!(wk_futile_empty_city),
        _ => msg!(wk_futile_no_set),
    }
}
