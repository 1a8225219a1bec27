//! A position of Wicked as its network sees it. Cards are known by their numbers alone, and seats by how soon they play.

use super::fog::Fog;
use crate::bots::search::{FeatureBlock, Inputs, bucket, features};
use crate::engine::{Kind, Seat};
use crate::games::Wicked;
use crate::games::wicked::{CITY_SPACES, COLOUR_MAGIC, Card, Cards, Effect, RewardBox, Set, State};

features! {
    // The edition and the options.
    PLAYERS [3, 2];
    YIELD [8];
    VARIETY [6];
    WILDS [5];
    STAMPS [6];
    // The race.
    SPACES [12, 4];
    NEEDED [32];
    NEEDED_BEYOND_SETS [24];
    PACE [6, 12];
    CHAPTERS_LEFT [6, 4];
    ROOM_FOR_MAGIC [6];
    PARDONS [3];
    NEXT_BONUS [SORTS, 3];
    LATER_BONUS [SORTS];
    DANGER [3, 5, 3];
    // The round.
    ROUND [10, 3, 2];
    NEXT_FIRST [4, 5];
    COVERAGE [10];
    WILDS_IN_HAND [4];
    STRAYS [7, 4];
    // Each story in the hand.
    IN_HAND [4, 4, 4];
    STRAY [3, 4, 3, 2];
    // Each seat.
    SEAT [4, 5, 6, 3];
    EXITS [2, 3, 3, 4];
    // Each set.
    WILDS_ONLY [4, 4];
    WORTH [9, 2, 2];
    NEXT_BOX [6, 6, 3];
    ODDS [8, 6];
    FED [5, 4, 4];
    FED_TO [7, 3, 2];
    TOP_BOX [8, 6];
    SIZE [9, 4];
    OUTLOOK [5, 4, 5, 3];
    TWIN [3, 2];
}

/// How many sorts of effect the network tells apart.
const SORTS: usize = 10;
/// Larger sets count as this size.
const SIZES: usize = 32;

/// About how much magic a good team earns while the Wizard moves a space.
pub const MAGIC_A_SPACE: f32 = 10.0;

/// The magic still to be earned for all the chapters, bonuses aside.
#[inline]
pub fn magic_needed(rules: &Wicked, state: &State) -> u16 {
    let costs = rules.chapters[state.chapter.into()..].iter().map(|chapter| u16::from(chapter.cost));
    costs.sum::<u16>().saturating_sub(state.magic.into())
}

#[inline]
pub fn plain_lead(rules: &Wicked, state: &State) -> f32 {
    let spaces =
        f32::from(rules.contents.track_end - state.track) - f32::from(state.city.len()) / f32::from(CITY_SPACES);
    spaces - f32::from(magic_needed(rules, state)) / MAGIC_A_SPACE
}

fn sort(effect: Effect) -> u8 {
    use Effect::*;
    match effect {
        GainMagic(..=2) | TradeExtra(_) => 0,
        GainMagic(_) => 1,
        ClearCity | FreeCity(_) | CityToHand => 2,
        TradeEarly => 3,
        GrowSet(_) | GrowSets(_) | MoveCards(_) => 4,
        WizardBack(_) => 5,
        PardonStamp => 6,
        DiscardLargest | DiscardOwnLargest | DiscardStamped => 7,
        DiscardSmallest | DiscardChosen | DiscardOwnSmallest | DiscardOwnChosen | DiscardOneSet | TrimSets
        | TrimChosen(_) | TrimOwnSets | TrimOneSet(_) | DiscardWilds => 8,
        _ => 9,
    }
}

/// A set of one story and one size.
#[derive(Clone, Copy, Default)]
struct SetValue {
    /// The magic of the box reached, if any.
    magic: u8,
    /// The cards to the next box and to the last, and the magic that each would add; 0 at the last.
    next: (u8, u8),
    top: (u8, u8),
}

pub struct Lookups {
    /// By story and size.
    values: Vec<[SetValue; SIZES]>,
    stamped: u32,
    /// The Wizard cards, as bits, that take the largest sets, that take other cards from sets, and that move him on.
    dangers: [u32; 3],
    /// By the number of chapters complete, the sorts of effect, as bits, in the next one's bonuses.
    bonuses: Vec<u16>,
}

pub fn describe_rules(rules: &Wicked, inputs: &mut Inputs) -> Lookups {
    let contents = &rules.contents;
    let stories = || (0..contents.stories.len()).map(Card::from_index).map(|card| (card, contents.story(card)));
    let share = |card| f32::from(contents.deck.count(card)) / f32::from(contents.deck.len());
    let mean = |of: &dyn Fn(Card) -> f32| stories().map(|(card, _)| share(card) * of(card)).sum::<f32>();
    let yields = |card| {
        contents.story(card).boxes.iter().map(|it| f32::from(it.magic) / f32::from(it.cards)).fold(0.0, f32::max)
    };
    PLAYERS.set(inputs, [rules.players - 2, rules.city_is_last_resort.into()]);
    YIELD.set(inputs, [bucket(mean(&yields), [0.4, 0.5, 0.58, 0.66, 0.75, 0.85, 1.0])]);
    VARIETY.set(inputs, [bucket(mean(&share), [0.07, 0.085, 0.11, 0.135, 0.18])]);
    WILDS.set(inputs, [bucket(share(Card::WILD), [0.015, 0.035, 0.06, 0.1])]);
    STAMPS
        .set(inputs, [bucket(mean(&|card| u8::from(contents.story(card).stamp).into()), [0.1, 0.2, 0.3, 0.42, 0.55])]);

    let values = stories().map(|(_, story)| {
        std::array::from_fn(|size| {
            let magic = story.reached(size as u8).map_or(0, |reward| reward.magic);
            let ahead = story.ahead(size as u8);
            let gap =
                |reward: Option<_>| reward.map_or((0, 0), |it: RewardBox| (it.cards - size as u8, it.magic - magic));
            SetValue { magic, next: gap(ahead), top: gap(ahead.and(story.boxes.last().copied())) }
        })
    });
    let cards_that = |does: &dyn Fn(Effect) -> bool| {
        let cards = contents.wizard.iter().enumerate();
        cards.filter(|(_, card)| card.effects.iter().any(|&effect| does(effect))).map(|(at, _)| 1 << at).sum()
    };
    let sorts =
        |effects: &mut dyn Iterator<Item = &Effect>| effects.fold(0, |sorts, &effect| sorts | 1 << sort(effect));
    Lookups {
        values: values.collect(),
        stamped: stories().filter(|(_, story)| story.stamp).map(|(card, _)| card.bit()).sum(),
        dangers: [
            cards_that(&|effect| sort(effect) == 7),
            cards_that(&|effect| sort(effect) == 8),
            cards_that(&|effect| {
                matches!(effect, Effect::WizardForward(_) | Effect::DeckToCity(_) | Effect::HandToCity(_))
            }),
        ],
        bonuses: rules.chapters.iter().map(|chapter| sorts(&mut chapter.bonuses.iter().flatten())).collect(),
    }
}

/// What is known of the cards, with the fog lifted back into the deck.
struct Table<'a> {
    rules: &'a Wicked,
    lookups: &'a Lookups,
    state: &'a State,
    hand: Cards,
    deck: Cards,
    /// How many turns this round still has, the present one included.
    turns: u8,
    /// Turns a count in the deck into 64ths of it.
    scale: u32,
}

pub fn describe(rules: &Wicked, lookups: &Lookups, state: &State, fog: &Fog, inputs: &mut Inputs) -> f32 {
    let (mut hand, mut deck) = (state.hand, state.draw);
    for (card, count) in fog.drawn.counts() {
        hand.remove(card, count.min(hand.count(card)));
        deck.add(card, count.min(u8::MAX - deck.len()));
    }
    if let Some(card) = fog.filling {
        hand.remove(card, 1);
    }
    let filling = u8::from(fog.filling.is_some());
    // Near its end the deck says little of what is to come after it.
    if deck.len() < 12 {
        deck = rules.contents.deck;
    }
    let turns = 1 + state.hand.len().saturating_sub(state.plays_left).min(15);
    let table = Table { rules, lookups, state, hand, deck, turns, scale: (64 << 16) / u32::from(deck.len()) };
    ROUND.set(inputs, [turns, state.plays_left - filling, u8::from(!fog.drawn.is_empty())]);
    let next_first = (state.first.0 + 1 + rules.players - state.turn.0) % rules.players;
    NEXT_FIRST.set(inputs, [next_first, turns - 1]);
    let in_sets = table.describe_boards(state.plays_left - filling, inputs);
    table.describe_race(state.city.len() + filling, in_sets, inputs);
    plain_lead(rules, state) - f32::from(filling) / f32::from(CITY_SPACES)
}

impl Table<'_> {
    /// How common a card is in the deck, in 64ths.
    #[inline(always)]
    fn odds(&self, count: u8) -> u8 {
        ((u32::from(count) * self.scale) >> 16) as u8
    }

    #[inline(always)]
    fn value(&self, story: Card, size: u8) -> SetValue {
        self.lookups.values[story.index()][usize::from(size).min(SIZES - 1)]
    }

    /// Describes every seat and set, and the hand beside them. Gives the magic that trading every set would bring.
    #[inline(always)]
    fn describe_boards(&self, plays_now: u8, inputs: &mut Inputs) -> u8 {
        let (rules, state, hand) = (self.rules, self.state, &self.hand);
        let (mut collected, mut in_sets) = (0, 0u8);
        // The stories collected by a seat with plays left this round, and by the seat to play and the one after.
        let (mut in_time, mut soon) = (0, [0; 2]);
        let mut seat = state.turn;
        for wait in 0..rules.players {
            let turns = (self.turns + rules.players - 1 - wait) / rules.players;
            let plays = if wait == 0 { 2 * (turns - 1) + plays_now } else { 2 * turns.min(8) };
            let (mut own, mut open, mut free_trades, mut stamped_trades) = (0, 0, 0, 0);
            for area in rules.areas() {
                let set = state[(seat, area)];
                let Some(story) = set.story else {
                    WILDS_ONLY.set(inputs, [wait, set.wilds]);
                    open += 1;
                    continue;
                };
                let (magic, stamp) = self.describe_set(seat, set, story, wait, plays, inputs);
                if collected & story.bit() != 0 {
                    TWIN.set(inputs, [self.odds(self.deck.count(story)) / 4, u8::from(own & story.bit() != 0)]);
                }
                (own, collected, in_sets) = (own | story.bit(), collected | story.bit(), in_sets.saturating_add(magic));
                free_trades += u8::from(magic > 0 && !stamp);
                stamped_trades += u8::from(magic > 0 && stamp);
            }
            let fits = hand.count_among(own);
            SEAT.set(inputs, [wait, plays.div_ceil(2), fits, open]);
            EXITS.set(inputs, [u8::from(wait > 0), open + free_trades, stamped_trades, fits]);
            in_time |= if plays > 0 { own } else { 0 };
            if let Some(soon) = soon.get_mut(usize::from(wait)) {
                *soon = own & in_time;
            }
            seat = seat.next(rules.players);
        }

        for story in hand.kinds_among(!Card::WILD.bit()) {
            let (copies, bit, odds) = (hand.count(story), story.bit(), self.odds(self.deck.count(story)));
            let wanted =
                u8::from(in_time & bit != 0) + u8::from((soon[0] | soon[1]) & bit != 0) + u8::from(soon[0] & bit != 0);
            IN_HAND.set(inputs, [copies - 1, wanted, self.turns / 2]);
            if wanted == 0 {
                let short = self.value(story, copies).next.0 * u8::from(self.value(story, copies).magic == 0);
                STRAY.set(
                    inputs,
                    [copies - 1, odds / 3, short.saturating_sub(1), u8::from(self.lookups.stamped & bit != 0)],
                );
            }
        }
        WILDS_IN_HAND.set(inputs, [hand.count(Card::WILD)]);
        STRAYS.set(inputs, [hand.count_among(!(in_time | Card::WILD.bit())), self.turns / 2]);
        COVERAGE.set(inputs, [self.odds(self.deck.count_among(collected)) / 6]);
        in_sets
    }

    /// Gives the set's magic now, and whether it is stamped. Its owner has `plays` left this round.
    #[inline(always)]
    fn describe_set(&self, seat: Seat, set: Set, story: Card, wait: u8, plays: u8, inputs: &mut Inputs) -> (u8, bool) {
        let (value, stamp) = (self.value(story, set.size()), self.lookups.stamped & story.bit() != 0);
        let (colour, tradable) = (COLOUR_MAGIC * u8::from(self.rules.matches_colour(seat, story)), value.magic > 0);
        let (odds, copies) = (self.odds(self.deck.count(story)), self.hand.count(story));
        let magic = value.magic.saturating_add(colour * u8::from(tradable));
        let state = if tradable { 2 } else { stamp.into() };
        let gain = |gain: u8| gain.saturating_add(colour * u8::from(!tradable && gain > 0));
        let fed = self.value(story, set.size().saturating_add(copies.min(plays)));
        WORTH.set(inputs, [magic, stamp.into(), u8::from(wait > 0)]);
        NEXT_BOX.set(inputs, [value.next.0, gain(value.next.1), state]);
        ODDS.set(inputs, [bucket(odds, [2, 3, 4, 5, 6, 8, 10]), value.next.0]);
        FED.set(inputs, [copies, plays.div_ceil(2), wait]);
        FED_TO.set(inputs, [gain(fed.magic - value.magic), state, u8::from(fed.next.0 == 1)]);
        TOP_BOX.set(inputs, [value.top.0, gain(value.top.1)]);
        // How likely the next box is, once the hand's copies are in, and what it would bring.
        let further = if fed.magic > 0 { fed.next.1 } else { fed.next.1.saturating_add(colour) };
        OUTLOOK.set(
            inputs,
            [fed.next.0, odds / 3, further.saturating_sub(1), if fed.magic > 0 { 2 } else { stamp.into() }],
        );
        SIZE.set(inputs, [set.size() - 1, odds / 3]);
        (magic, stamp)
    }

    #[inline(always)]
    fn describe_race(&self, city: u8, in_sets: u8, inputs: &mut Inputs) {
        let (contents, state, chapter) = (&self.rules.contents, self.state, usize::from(self.state.chapter));
        let (spaces, needed) = (contents.track_end - state.track - 1, magic_needed(self.rules, state).min(255) as u8);
        let beyond = needed.saturating_sub(in_sets);
        SPACES.set(inputs, [spaces, city]);
        NEEDED.set(inputs, [needed / 2]);
        NEEDED_BEYOND_SETS.set(inputs, [if beyond < 12 { beyond } else { 9 + beyond / 4 }]);
        PACE.set(inputs, [spaces, bucket(beyond, [1, 3, 5, 8, 11, 15, 20, 26, 32, 38, 46])]);
        let short = self.rules.chapters[chapter].cost.saturating_sub(state.magic);
        CHAPTERS_LEFT.set(inputs, [(self.rules.chapters.len() - chapter - 1) as u8, bucket(short, [1, 3, 6])]);
        ROOM_FOR_MAGIC.set(inputs, [(contents.magic_supply - state.magic) / 2]);
        PARDONS.set(inputs, [state.pardons.min(2) as u8]);
        let later = self.lookups.bonuses[chapter + 1..].iter().fold(0, |sorts, more| sorts | more);
        for sort in 0..SORTS as u8 {
            if self.lookups.bonuses[chapter] >> sort & 1 == 1 {
                NEXT_BONUS.set(inputs, [sort, bucket(short, [1, 4])]);
            }
            if later >> sort & 1 == 1 {
                LATER_BONUS.set(inputs, [sort]);
            }
        }
        let deck = if state.wizard_deck.is_empty() { &contents.wizard_deck } else { &state.wizard_deck };
        for (danger, cards) in (0..).zip(self.lookups.dangers) {
            let percent = 100 * u16::from(deck.count_among(cards)) / u16::from(deck.len().max(1));
            DANGER.set(inputs, [danger, bucket(percent, [1, 12, 25, 45]), city.saturating_sub(1)]);
        }
    }
}
