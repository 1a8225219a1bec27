//! What places and cards are worth to a beginner, in hundredths of a bar.

use crate::bots::heuristic::Rating;
use crate::engine::Seat;
use crate::games::GoldenTicket;
use crate::games::golden_ticket::numbers::*;
use crate::games::golden_ticket::{Card, Cards, Effect, Family, Phase, Seen, Space, Sweep, View};
use const_format::formatcp;

pub const BAR: i32 = 100;
pub const DOLLAR: i32 = 25;
pub const CARD: i32 = 30;
/// As the prices are printed, money beyond this buys nothing that less would not.
const PLENTY: u32 = 15;
/// The index of the space that sells bars on either side.
const MARKET: usize = 1;

/// The seat that must decide, and all that it knows.
pub struct Beginner<'a> {
    rules: &'a GoldenTicket,
    pub view: &'a View,
    seat: Seat,
    pub me: &'a Seen,
    /// A player with this much goes shopping.
    plenty: u32,
    /// Where to head with nothing better to do, the worth of a step that way, and why. It keeps a game moving.
    errand: (Space, i32, &'static str),
}

impl<'a> Beginner<'a> {
    #[inline]
    pub fn new(rules: &'a GoldenTicket, view: &'a View) -> Self {
        let seat = view.decider();
        let plenty = match rules.effect(Space::from_index(MARKET)) {
            Effect::BuyBars { price, .. } | Effect::BuyEach { price } => PLENTY.max(price.into()),
            _ => PLENTY,
        };
        let errand = match view[seat].money >= plenty {
            true => (Space::from_index(MARKET), 2 * CARD, "it is on the way to the Market, with money to spend"),
            false => (view.wonka, CARD * 2 / 3, "it is nearer to Wonka"),
        };
        Beginner { rules, view, seat, me: &view[seat], plenty, errand }
    }

    fn rivals(&self) -> impl Iterator<Item = &Seen> {
        self.rules.others(self.seat).map(|seat| &self.view[seat])
    }

    pub fn bars(&self, count: u8) -> i32 {
        BAR * i32::from(count.min(self.view.pile))
    }

    fn money(&self, dollars: u32) -> i32 {
        let useful = dollars.min(self.plenty.saturating_sub(self.me.money));
        // Even a useless dollar is better than none.
        DOLLAR * useful as i32 + i32::from(dollars > 0)
    }

    pub fn cards(&self, count: u8) -> i32 {
        let each = if self.view.hand.len() > FULL_HAND { CARD / 2 } else { CARD };
        each * i32::from(count.min(self.view.draw_size + self.view.discard.len()))
    }

    /// Using a space. Nothing, if it cannot be used.
    pub fn visit(&self, space: Space) -> Rating {
        let me = self.me;
        let affords = |price: u8| me.money >= price.into();
        // Bars are what counts in the end, so a purchase of them is never turned down.
        let buying = |bars: u8, price: i32| (self.bars(bars) - DOLLAR * price).max(BAR / 2);
        match self.rules.effect(space) {
            Effect::BuyBars { price, bars } if affords(price) => (buying(bars, price.into()), "money buys bars there"),
            Effect::DoubleBars { price } if affords(price) && me.bars > 0 => {
                (buying(me.bars, price.into()), "money doubles the bars there")
            }
            Effect::BuyEach { price } if affords(price) => {
                let bars = (me.money / u32::from(price)).min(self.view.pile.into()) as u8;
                (buying(bars, i32::from(bars) * i32::from(price)), "money buys bars there")
            }
            Effect::Sweep(sweep) if sweep.is_possible(&me.mat) => {
                let reward = self.rules.terms.reward(sweep, sweep.available(&me.mat));
                let points = self.bars(reward.bars) + self.money(reward.money.into()) + self.cards(reward.cards);
                let reason = match reward.bars {
                    0 => "a sweep there turns played cards into new ones",
                    _ => "a sweep there turns played cards into bars",
                };
                (points, reason)
            }
            Effect::Browse { cards, .. } => (self.cards(cards) / 2, "it brings fresh cards to choose from"),
            Effect::BuyCards { price, cards } if affords(price) => {
                (self.cards(cards) - DOLLAR * i32::from(price), "money buys cards there")
            }
            Effect::Salvage { cards } => {
                (CARD * i32::from(self.view.discard.len().min(cards)), "it gives the pick of the discards")
            }
            Effect::Wages { money } => (self.money(money.into()), "it earns money to buy bars with"),
            Effect::Tips { money } => {
                (self.money(u32::from(money) * me.mat.kinds().len() as u32), "it earns money to buy bars with")
            }
            Effect::Allowance { refill } => {
                let money = self.money(self.rules.allowance(self.seat).saturating_sub(me.money));
                let cards = if refill { self.cards(FULL_HAND.saturating_sub(self.view.hand.len())) } else { 0 };
                (money + cards, if money >= cards { "it tops up the money" } else { "it tops up the hand" })
            }
            _ => (0, ""),
        }
    }

    /// Adds Wonka's gift to a move that ends on `space`.
    #[inline]
    fn ending_on(&self, space: Space, (points, reason): Rating) -> Rating {
        let gift = BAR * i32::from(self.rules.terms.gift);
        match space == self.view.wonka {
            true if points < gift => (points + gift, "Wonka has a gift for whoever ends a turn with him"),
            true => (points + gift, reason),
            false => (points, reason),
        }
    }

    /// Adds Wonka's gift to a move that leaves the pawn where it is.
    #[inline]
    pub fn staying(&self, rating: Rating) -> Rating {
        self.ending_on(self.me.space, rating)
    }

    /// Coming to a space.
    pub fn arrival(&self, space: Space) -> Rating {
        let visit = Some(self.visit(space)).filter(|&(points, _)| points > 0);
        let (goal, pull, errand) = self.errand;
        let nearer = i32::from(self.me.space.steps_to(goal)) - i32::from(space.steps_to(goal));
        let (points, reason) = visit.unwrap_or((0, if nearer > 0 { errand } else { "nothing else does better" }));
        self.ending_on(space, (points + pull * nearer.signum(), reason))
    }

    /// Coming to a space by Slingshot Gum.
    pub fn slinging(&self, space: Space) -> Rating {
        let robbed = self.rivals().filter(|rival| rival.space == space && rival.hand_size > 0).count() as i32;
        let (points, reason) = self.arrival(space);
        (points + CARD * robbed, if CARD * robbed > points.max(0) { "there is a card to snatch there" } else { reason })
    }

    fn best_of(&self, spaces: impl Iterator<Item = Space>) -> Option<i32> {
        spaces.map(|space| self.arrival(space).0).max()
    }

    /// Playing a card now.
    pub fn playing(&self, card: Card) -> Rating {
        self.travelling(card).unwrap_or_else(|| self.staying(self.effect(card)))
    }

    /// The effect of a card that would move the pawn.
    fn travelling(&self, card: Card) -> Option<Rating> {
        const REASON: &str = "it leads to the best place within reach";
        let here = self.me.space;
        Some(match card {
            Card::FizzyLiftingDrink => {
                let free = |&corner: &Space| corner != here && self.rivals().all(|rival| rival.space != corner);
                (self.best_of(Space::CORNERS.into_iter().filter(free))?, REASON)
            }
            Card::HoneyTeacup => (self.best_of(Space::all().filter(|&to| matches!(here.steps_to(to), 0 | 2)))?, REASON),
            Card::SlingshotGum => (here.neighbours().iter().map(|&to| self.slinging(to).0).max()?, REASON),
            // The gift of the last bar would end the game before the move.
            Card::ThreeCourseChewingGum if self.view.pile <= TREAT_BARS => (-BAR, "nothing else does better"),
            Card::ThreeCourseChewingGum => {
                (self.best_of(Space::all().filter(|&to| to != here))? - BAR * i32::from(TREAT_BARS), REASON)
            }
            Card::WonkavisionBar if here != Space::CLASSROOM => (
                BAR * i32::from(WONKAVISION_BARS) + self.arrival(Space::CLASSROOM).0,
                "it collects a bar on the way to the Classroom",
            ),
            Card::LickableWallpaper if here != self.view.wonka => self.arrival(self.view.wonka),
            _ => return None,
        })
    }

    /// The effect of a card that leaves the pawn where it is.
    fn effect(&self, card: Card) -> Rating {
        let (me, hand) = (self.me, &self.view.hand);
        let earning = |dollars: u8| (self.money(dollars.into()), "it earns money to buy bars with");
        match card {
            Card::ExtraHardRockCandy => (self.cards(ROCK_CANDY_CARDS), "it draws more cards"),
            Card::TripleCreamCup if me.mat.len() + 1 >= Sweep::cup().0 => {
                (self.money(Sweep::cup().1.money.into()) - BAR / 2, "it turns played cards into money")
            }
            Card::LicoriceLoop if hand.len() == 1 => earning(LICORICE_MONEY),
            Card::FudgeMallow => earning(MALLOW_MONEY),
            Card::FickelgrubersJuicyBar => earning(JUICY_BAR_MONEY),
            Card::ExplodingCandy if self.rivals().any(|rival| rival.bars > 0) => {
                let lost = self.rivals().map(|rival| rival.bars.min(EXPLODED_BARS)).max().unwrap_or(0);
                (BAR * i32::from(lost) / i32::from(self.rules.players), "it makes a rival put bars back")
            }
            Card::SlugworthSizzler if hand.len() > SIZZLED_FROM => (-BAR, "nothing else does better"),
            Card::SlugworthSizzler if self.rivals().any(|rival| rival.hand_size >= SIZZLED_FROM) => {
                (CARD, "it cuts down a rival’s big hand")
            }
            // Pinching another Fudge would gain nothing, for ever.
            Card::FickelgrubersFudge if self.rivals().any(|rival| rival.mat.len() > rival.mat.count(card)) => {
                (CARD, "it pinches a card from a rival’s mat")
            }
            Card::InvisibleGumdrop => (self.bars(GUMDROP_BARS * hand.count(card)), "each Gumdrop collects a bar"),
            Card::TugOWarTaffy if hand.len() == 1 => {
                (self.bars(TAFFY_BARS), formatcp!("as the last card in hand it collects {TAFFY_BARS} bars"))
            }
            Card::GoldenEgg if Family::Mystery.count(&me.mat) >= EGG_NEEDS => {
                (self.bars(EGG_BARS), formatcp!("there are enough Mystery cards under the mat for its {EGG_BARS} bars"))
            }
            Card::EverlastingGobstopper if me.space == self.view.wonka => {
                (self.bars(GOBSTOPPER_BARS), formatcp!("it collects {GOBSTOPPER_BARS} bars while Wonka is here"))
            }
            Card::ScrumdidilyumptiousBar => (BAR * i32::from(SCRUM_BARS), "it collects a bar"),
            Card::WonkavisionBar => (BAR * i32::from(WONKAVISION_BARS), "it collects a bar"),
            _ => (-CARD, "under the mat it can be swept later"),
        }
    }

    /// Playing two of a card together.
    pub fn pairing(&self, card: Card) -> Rating {
        self.staying(match card {
            Card::ExtraHardRockCandy => (
                self.cards(ROCK_CANDY_PAIR_CARDS),
                formatcp!("the pair draws {ROCK_CANDY_PAIR_CARDS} cards in one action"),
            ),
            Card::FudgeMallow => (self.money(MALLOW_PAIR_MONEY.into()), "the pair earns more than two singles"),
            _ => (self.bars(SCRUM_PAIR_BARS), "the pair collects more bars than two singles"),
        })
    }

    /// Holding on to a card of the hand.
    #[inline]
    pub fn keeping(&self, card: Card) -> i32 {
        keeping(card, &self.view.hand, &self.me.mat)
    }

    /// Adding a card to the hand.
    pub fn taking(&self, card: Card) -> i32 {
        promise(card, &self.me.mat)
            + if Card::PAIRS.contains(&card) && self.view.hand.count(card) == 1 { CARD } else { 0 }
    }

    /// Parting with a card from under the mat: always better than stopping, and best if other sweeps pay least for it.
    pub fn sweeping(&self, card: Card) -> i32 {
        let for_money = matches!(self.view.phase, Phase::Sweep { sweep: Sweep::AnyThree, .. });
        let spare = if for_money && card.family() == Family::Sweet { BAR } else { 0 };
        spare + i32::from(self.me.mat.count(card))
    }
}

/// Having a card for a later turn.
#[inline]
fn promise(card: Card, mat: &Cards) -> i32 {
    match card {
        Card::GoldenEgg if Family::Mystery.count(mat) + 1 >= EGG_NEEDS => 120,
        Card::TugOWarTaffy | Card::WonkavisionBar | Card::ScrumdidilyumptiousBar | Card::InvisibleGumdrop => 90,
        Card::FudgeMallow | Card::FickelgrubersJuicyBar | Card::ExplodingCandy => 70,
        Card::LickableWallpaper | Card::EverlastingGobstopper | Card::LicoriceLoop => 60,
        Card::HoneyTeacup | Card::SlingshotGum | Card::ExtraHardRockCandy => 45,
        Card::FizzyLiftingDrink | Card::TripleCreamCup | Card::GoldenEgg => 35,
        Card::ThreeCourseChewingGum | Card::SlugworthSizzler => 20,
        Card::FickelgrubersFudge => 15,
    }
}

/// Holding on to a card of this hand.
#[inline]
pub fn keeping(card: Card, hand: &Cards, mat: &Cards) -> i32 {
    promise(card, mat) + if Card::PAIRS.contains(&card) && hand.count(card) == 2 { CARD } else { 0 }
}
