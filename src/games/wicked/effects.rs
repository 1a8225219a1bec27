//! The effects that Wizard cards and bonuses are made of, and their notation. What each does is in `rules/effects.rs`.

use crate::engine::{printable, quoted, unknown};
use crate::games::names;
use arrayvec::ArrayVec;
use strum::{EnumDiscriminants, FromRepr, IntoStaticStr, VariantArray};

/// The effects of one Wizard card or bonus, in order.
pub type Effects = ArrayVec<Effect, 4>;

/// An edition writes one in kebab case, with its amount if it has one: `gain-magic 2`. The Python layouts number
/// them in this order, so a new one goes last.
///
/// `Own` is the player whose turn it is, `Chosen` a set that its owner picks, and `One` a set that the group picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumDiscriminants, FromRepr)]
#[strum_discriminants(name(Form), doc = "A sort of effect, whatever its amount.")]
#[strum_discriminants(derive(IntoStaticStr, VariantArray), strum(serialize_all = "kebab-case"))]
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

impl Form {
    pub fn all() -> impl Iterator<Item = Form> + Clone {
        Form::VARIANTS.iter().copied()
    }

    pub fn word(self) -> &'static str {
        self.into()
    }

    pub fn is_counted(self) -> bool {
        self.with(1).amount().is_some()
    }

    /// The effect of this form, with `amount` if it takes one.
    pub fn with(self, amount: u8) -> Effect {
        let mut effect = Effect::from_repr(self as usize).expect("each form is an effect's");
        effect.amount().into_iter().for_each(|own| *own = amount);
        effect
    }

    pub fn write(self, amount: u8) -> String {
        if self.is_counted() { format!("{} {amount}", self.word()) } else { self.word().into() }
    }

    /// The form and its amount, from `gain-magic 2` or from `Gain Magic 2`.
    fn read(text: &str) -> Result<(Form, u8), String> {
        let text = text.trim();
        let misread = |cause: String| format!("{} is not an effect: {cause}", quoted(text));
        let (word, amount) = match text.rsplit_once(char::is_whitespace) {
            Some((word, last)) if last.contains(|c: char| c.is_ascii_digit()) => (word.trim_end(), Some(last)),
            _ if text.is_empty() => return Err(misread("it is empty".into())),
            _ => (text, None),
        };
        let form = Form::all().find(|form| names::alike(form.word(), word));
        let form = form.ok_or_else(|| misread(unknown("such word as", word, Form::all().map(Form::word))))?;
        match (form.is_counted(), amount) {
            (false, None) => Ok((form, 0)),
            (true, Some(amount)) => match amount.parse() {
                Ok(amount @ 1..) => Ok((form, amount)),
                _ => Err(format!("the amount must be from 1 to 255, not {}", printable(amount, 60))),
            },
            (counted, _) => Err(misread(format!("write it as `{}{}`", form.word(), if counted { " N" } else { "" }))),
        }
    }
}

impl Effect {
    pub fn parse(text: &str) -> Result<Effect, String> {
        let (form, amount) = Form::read(text)?;
        Ok(form.with(amount))
    }

    /// An effect's text in the one way that we write it, if it is an effect.
    pub fn respelt(text: &str) -> String {
        Form::read(text).map_or_else(|_| text.into(), |(form, amount)| form.write(amount))
    }

    /// Its amount, if it takes one.
    #[inline]
    pub fn amount(&mut self) -> Option<&mut u8> {
        use Effect::*;
        match self {
            GainMagic(n) | LoseMagic(n) | TradeExtra(n) | WizardForward(n) | WizardBack(n) | TrimChosen(n)
            | TrimOneSet(n) | GrowSet(n) | GrowSets(n) | MoveCards(n) | DrawCards(n) | DiscardCards(n)
            | DiscardRandom(n) | ExtraPlays(n) | FreeCity(n) | HandToCity(n) | DeckToCity(n) => Some(n),
            _ => None,
        }
    }

    /// Whether the choice that it asks for is each owner's, and not the group's.
    pub fn asks_owner(self) -> bool {
        use Effect::*;
        matches!(self, DiscardChosen | DiscardOwnLargest | DiscardOwnSmallest | DiscardOwnChosen | TrimChosen(_))
    }
}
