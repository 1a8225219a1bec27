//! The numbers that are printed on the cards and in the rulebook. The rules, the words and the bots read them here.
//! Those that an edition may change are in `terms.rs` and in `editions/golden-ticket.toml`.

/// The cards that each player is dealt.
pub const DEALT: u8 = 6;
/// How many of them the first player discards, and how many each of the others does.
pub const FIRST_DISCARDS: u8 = 2;
pub const LATER_DISCARDS: u8 = 1;
/// A refill draws up to this many cards.
pub const FULL_HAND: u8 = 4;
/// Violet earns a card by collecting this many bars at once.
pub const VIOLET_BARS: u8 = 2;

// Sweet cards.
pub const CUP_MONEY: u8 = 5;
pub const ROCK_CANDY_CARDS: u8 = 2;
pub const ROCK_CANDY_PAIR_CARDS: u8 = 4;
pub const LICORICE_MONEY: u8 = 7;
pub const WONKAVISION_BARS: u8 = 1;
pub const MALLOW_MONEY: u8 = 3;
pub const MALLOW_PAIR_MONEY: u8 = 7;

// Rowdy cards.
pub const EXPLODED_BARS: u8 = 2;
/// A Slugworth Sizzler hits hands of this size or more,
pub const SIZZLED_FROM: u8 = 6;
/// and leaves this many cards.
pub const SIZZLED_TO: u8 = 3;
/// For each Invisible Gumdrop.
pub const GUMDROP_BARS: u8 = 1;
pub const JUICY_BAR_MONEY: u8 = 4;
/// For a player who answers a Juicy Bar with a card.
pub const GIFT_MONEY: u8 = 2;

// Mystery cards.
pub const TAFFY_BARS: u8 = 3;
pub const EGG_BARS: u8 = 3;
/// The Mystery cards that a Golden Egg needs under the mat, besides itself.
pub const EGG_NEEDS: u8 = 3;
pub const GOBSTOPPER_BARS: u8 = 2;
/// For the player whom a Three-Course Chewing Gum treats.
pub const TREAT_BARS: u8 = 1;
pub const SCRUM_BARS: u8 = 1;
pub const SCRUM_PAIR_BARS: u8 = 3;
