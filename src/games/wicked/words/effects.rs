//! Effects in plain words: on a card, in a menu, and when they find nothing to act on.

use crate::engine::counted;
use crate::games::wicked::{Effect, Form};
use serde::Serialize;

/// A sort of effect, as a menu offers it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct EffectFace {
    /// Its word in an edition.
    pub word: &'static str,
    /// The heading that it comes under.
    pub group: &'static str,
    /// What it does, with `…` for its amount.
    pub text: String,
    /// The same, for an amount of 1.
    pub once: String,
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
        text: effect_text(form.with(BLANK)).replace(&BLANK.to_string(), "…"),
        once: effect_text(form.with(1)),
        counted: form.is_counted(),
        for_bonuses: form.with(1) != Effect::NextWizardCard,
    };
    Form::all().map(face).collect()
}

fn group(effect: Effect) -> &'static str {
    use Effect::*;
    match effect {
        GainMagic(_) | LoseMagic(_) | TradeEarly | TradeExtra(_) => "Magic",
        WizardForward(_) | WizardBack(_) | PardonStamp | NextWizardCard => "The Wizard",
        DiscardLargest | DiscardSmallest | DiscardChosen | DiscardOwnLargest | DiscardOwnSmallest
        | DiscardOwnChosen | DiscardOneSet | DiscardStamped => "Losing sets",
        TrimSets | TrimChosen(_) | TrimOwnSets | TrimOneSet(_) | DiscardWilds => "Losing cards from sets",
        GrowSet(_) | GrowSets(_) | MoveCards(_) | SwapSets | PassSets | PassSetsBack => "Growing and moving sets",
        NewHand | DrawCards(_) | DiscardCards(_) | DiscardRandom(_) | ExtraPlays(_) => "The hand",
        ClearCity | FreeCity(_) | CityToHand | HandToCity(_) | DeckToCity(_) => "The Emerald City",
        ByHand => "Anything else",
    }
}

/// What a card or a bonus says: its `printed` text if the edition has it, and otherwise its effects.
pub fn card_text(effects: &[Effect], printed: Option<&str>) -> String {
    match printed {
        Some(text) if text.ends_with(['.', '!', '?', '…', '”', '"', ')']) => text.into(),
        Some(text) => format!("{text}."),
        None if effects.is_empty() => "Nothing happens.".into(),
        None => effects.iter().map(|&effect| effect_text(effect)).collect::<Vec<_>>().join(" "),
    }
}

pub fn effect_text(effect: Effect) -> String {
    use Effect::*;
    let cards = |count| counted(count, "card");
    match effect {
        GainMagic(magic) => format!("Gain {magic} magic."),
        LoseMagic(magic) => format!("Lose {magic} magic."),
        TradeEarly => "You may trade one small set as if it had reached its first box.".into(),
        TradeExtra(magic) => format!("You may trade one set now for {magic} extra magic."),
        WizardForward(spaces) => format!("The Wizard moves {} on.", counted(spaces, "space")),
        WizardBack(spaces) => format!("The Wizard moves {} back.", counted(spaces, "space")),
        PardonStamp => "Gain a pardon: one stamp will not move the Wizard.".into(),
        NextWizardCard => "Turn over another Wizard card.".into(),
        DiscardLargest => "Everyone loses their largest set.".into(),
        DiscardSmallest => "Everyone loses their smallest set.".into(),
        DiscardChosen => "Everyone loses a set of their choice.".into(),
        DiscardOwnLargest => "The current player loses their largest set.".into(),
        DiscardOwnSmallest => "The current player loses their smallest set.".into(),
        DiscardOwnChosen => "The current player loses a set of their choice.".into(),
        DiscardOneSet => "The group chooses one set to lose.".into(),
        DiscardStamped => "Every set with a stamp is lost.".into(),
        TrimSets => "Every set loses a card, a Wild first.".into(),
        TrimChosen(count) => format!("Everyone loses {} from a set of their choice.", cards(count)),
        TrimOwnSets => "Each of the current player’s sets loses a card.".into(),
        TrimOneSet(count) => format!("The group chooses one set to lose {}.", cards(count)),
        DiscardWilds => "Every set loses its Wilds.".into(),
        GrowSet(most) => format!("One set may take up to {} from the discards.", counted(most, "matching card")),
        GrowSets(most) => format!("Every set takes up to {} from the discards.", counted(most, "matching card")),
        MoveCards(most) => format!("You may move up to {} between sets.", cards(most)),
        SwapSets => "Two players may swap a set, or one give another a set.".into(),
        PassSets => "Everyone’s sets move to the next player.".into(),
        PassSetsBack => "Everyone’s sets move to the previous player.".into(),
        NewHand => "Swap the whole hand for as many new cards.".into(),
        DrawCards(count) => format!("Draw {} into the hand.", cards(count)),
        DiscardCards(count) => format!("Discard {} of your choice from the hand.", cards(count)),
        DiscardRandom(count) => format!("Discard {} from the hand at random.", cards(count)),
        ExtraPlays(count) => format!("The current player plays {} this turn.", counted(count, "extra card")),
        ClearCity => "Empty the Emerald City.".into(),
        FreeCity(count) => format!("Discard {} from the Emerald City.", cards(count)),
        CityToHand => "The Emerald City’s cards go back into the hand.".into(),
        HandToCity(count) => format!("Send {} from the hand to the Emerald City.", cards(count)),
        DeckToCity(count) => format!("Deal {} from the deck to the Emerald City.", cards(count)),
        ByHand => "Do as the printed card says, by hand.".into(),
    }
}

/// Why an effect does nothing, when it does.
pub fn fizzle_reason(effect: Effect) -> &'static str {
    use Effect::*;
    match effect {
        LoseMagic(_) => "there is no magic to lose",
        TradeEarly => "no set is short of its first box",
        TradeExtra(_) => "no set has reached its first box",
        WizardBack(_) => "the Wizard is on the first space",
        NextWizardCard => "the Wizard’s deck has run out",
        DiscardOwnLargest | DiscardOwnSmallest | DiscardOwnChosen | TrimOwnSets => "the current player has no set",
        DiscardStamped => "no set has a stamp",
        DiscardWilds => "no set has a Wild",
        GrowSet(_) | GrowSets(_) => "no set has its story among the discards",
        MoveCards(_) => "no card of a set fits anywhere else",
        NewHand | DiscardCards(_) | DiscardRandom(_) | HandToCity(_) => "the hand is empty",
        DrawCards(_) | DeckToCity(_) => "there is no card to draw",
        ExtraPlays(_) => "a turn can have no more plays",
        ClearCity | FreeCity(_) | CityToHand => "the city is empty",
        _ => "nobody has a set",
    }
}
