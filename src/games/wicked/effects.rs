//! The effects that Wizard cards and bonuses are made of, and their notation. What each does is in `rules/effects.rs`.

use crate::engine::{quoted, unknown};
use crate::games::names;
use arrayvec::ArrayVec;

/// The effects of one Wizard card or bonus, in order.
pub type Effects = ArrayVec<Effect, 4>;

/// `Own` is the player whose turn it is, `Chosen` a set that its owner picks, and `One` a set that the group picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    GainMagic(u8),
    LoseMagic(u8),
    TradeEarly,
    TradeExtra(u8),
    WizardForward(u8),
    WizardBack(u8),
    PardonStamp,
    NextWizardCard,
    DiscardLargest,
    DiscardSmallest,
    DiscardChosen,
    DiscardOwnLargest,
    DiscardOwnSmallest,
    DiscardOwnChosen,
    DiscardOneSet,
    DiscardStamped,
    TrimSets,
    TrimChosen(u8),
    TrimOwnSets,
    TrimOneSet(u8),
    DiscardWilds,
    GrowSet(u8),
    GrowSets(u8),
    MoveCards(u8),
    SwapSets,
    PassSets,
    PassSetsBack,
    NewHand,
    DrawCards(u8),
    DiscardCards(u8),
    DiscardRandom(u8),
    ExtraPlays(u8),
    ClearCity,
    FreeCity(u8),
    CityToHand,
    HandToCity(u8),
    DeckToCity(u8),
    ByHand,
}

/// A sort of effect, whatever its amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form(u8);

#[derive(Clone, Copy)]
enum Shape {
    Plain(Effect),
    Counted(fn(u8) -> Effect),
}

use Shape::{Counted, Plain};

const FORMS: [(&str, Shape); Form::COUNT] = [
    ("gain-magic", Counted(Effect::GainMagic)),
    ("lose-magic", Counted(Effect::LoseMagic)),
    ("trade-early", Plain(Effect::TradeEarly)),
    ("trade-extra", Counted(Effect::TradeExtra)),
    ("wizard-forward", Counted(Effect::WizardForward)),
    ("wizard-back", Counted(Effect::WizardBack)),
    ("pardon-stamp", Plain(Effect::PardonStamp)),
    ("next-wizard-card", Plain(Effect::NextWizardCard)),
    ("discard-largest", Plain(Effect::DiscardLargest)),
    ("discard-smallest", Plain(Effect::DiscardSmallest)),
    ("discard-chosen", Plain(Effect::DiscardChosen)),
    ("discard-own-largest", Plain(Effect::DiscardOwnLargest)),
    ("discard-own-smallest", Plain(Effect::DiscardOwnSmallest)),
    ("discard-own-chosen", Plain(Effect::DiscardOwnChosen)),
    ("discard-one-set", Plain(Effect::DiscardOneSet)),
    ("discard-stamped", Plain(Effect::DiscardStamped)),
    ("trim-sets", Plain(Effect::TrimSets)),
    ("trim-chosen", Counted(Effect::TrimChosen)),
    ("trim-own-sets", Plain(Effect::TrimOwnSets)),
    ("trim-one-set", Counted(Effect::TrimOneSet)),
    ("discard-wilds", Plain(Effect::DiscardWilds)),
    ("grow-set", Counted(Effect::GrowSet)),
    ("grow-sets", Counted(Effect::GrowSets)),
    ("move-cards", Counted(Effect::MoveCards)),
    ("swap-sets", Plain(Effect::SwapSets)),
    ("pass-sets", Plain(Effect::PassSets)),
    ("pass-sets-back", Plain(Effect::PassSetsBack)),
    ("new-hand", Plain(Effect::NewHand)),
    ("draw-cards", Counted(Effect::DrawCards)),
    ("discard-cards", Counted(Effect::DiscardCards)),
    ("discard-random", Counted(Effect::DiscardRandom)),
    ("extra-plays", Counted(Effect::ExtraPlays)),
    ("clear-city", Plain(Effect::ClearCity)),
    ("free-city", Counted(Effect::FreeCity)),
    ("city-to-hand", Plain(Effect::CityToHand)),
    ("hand-to-city", Counted(Effect::HandToCity)),
    ("deck-to-city", Counted(Effect::DeckToCity)),
    ("by-hand", Plain(Effect::ByHand)),
];

impl Form {
    pub const COUNT: usize = 38;

    pub fn all() -> impl Iterator<Item = Form> + Clone {
        (0..Form::COUNT as u8).map(Form)
    }

    pub fn word(self) -> &'static str {
        FORMS[usize::from(self.0)].0
    }

    pub fn is_counted(self) -> bool {
        matches!(FORMS[usize::from(self.0)].1, Counted(_))
    }

    /// The effect of this form, with `amount` if it takes one.
    pub fn with(self, amount: u8) -> Effect {
        match FORMS[usize::from(self.0)].1 {
            Plain(effect) => effect,
            Counted(effect) => effect(amount),
        }
    }

    pub fn write(self, amount: u8) -> String {
        if self.is_counted() { format!("{} {amount}", self.word()) } else { self.word().into() }
    }

    /// The form and its amount, from `gain-magic 2` or from `Gain Magic 2`.
    fn read(text: &str) -> Result<(Form, u8), String> {
        let text = text.trim();
        let (word, amount) = match text.rsplit_once(char::is_whitespace) {
            Some((word, last)) if last.contains(|c: char| c.is_ascii_digit()) => (word.trim_end(), Some(last)),
            _ if text.is_empty() => return Err("it is empty".into()),
            _ => (text, None),
        };
        let form = Form::all().find(|form| names::alike(form.word(), word));
        let form = form.ok_or_else(|| unknown("such word as", word, Form::all().map(Form::word)))?;
        match (form.is_counted(), amount) {
            (false, None) => Ok((form, 0)),
            (true, Some(amount)) => match amount.parse() {
                Ok(amount @ 1..) => Ok((form, amount)),
                _ => Err(format!("{} is not an amount from 1 to 255", quoted(amount))),
            },
            (counted, _) => Err(format!("write it as `{}{}`", form.word(), if counted { " N" } else { "" })),
        }
    }
}

impl Effect {
    pub fn parse(text: &str) -> Result<Effect, String> {
        let (form, amount) = Form::read(text).map_err(|cause| format!("{} is not an effect: {cause}", quoted(text)))?;
        Ok(form.with(amount))
    }

    /// An effect's text in the one way that we write it, if it is an effect.
    pub fn respelt(text: &str) -> String {
        Form::read(text).map_or_else(|_| text.into(), |(form, amount)| form.write(amount))
    }

    /// Whether the choice that it asks for is each owner's, and not the group's.
    pub fn asks_owner(self) -> bool {
        use Effect::*;
        matches!(self, DiscardChosen | DiscardOwnLargest | DiscardOwnSmallest | DiscardOwnChosen | TrimChosen(_))
    }
}
