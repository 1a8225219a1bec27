//! Wicked's actions, observations and rewards. Cards are told by their numbers and effects, never by their ids, so
//! that what an agent learns on one edition carries over to another.

use super::observation::clipped;
use super::{Learnable, ObservationWriter, named, numbered, offset};
use crate::engine::{Game, Kind, Seat};
use crate::games::Wicked;
use crate::games::wicked::{
    Area, CITY_SPACES, COLOUR_MAGIC, Card, Cards, Effect, Form, Move, Phase, State, Story, View,
};
use std::array::from_fn;
use strum::VariantArray;

const STORIES: usize = 16;
/// The stories, and then the Wild.
const CARDS: usize = STORIES + 1;
const SEATS: usize = 4;
const AREAS: usize = 3;
const PLACES: usize = SEATS * AREAS;
const BOXES: usize = 5;
const CHAPTERS: usize = 8;
const BONUSES: usize = 4;
const EFFECTS: usize = 38;
const PROMPTS: usize = 9;
const MOST_MAGIC: u8 = 99;
const MOST_COPIES: u8 = 60;
const MOST_WILDS: u8 = 40;
const LARGEST_SET: usize = (MOST_COPIES + MOST_WILDS) as usize;
const LONGEST_TRACK: u8 = 30;
const MOST_WIZARD_CARDS: u8 = 30;

// Where each verb's actions start.
const PLAY: usize = 0;
const CITY: usize = PLAY + CARDS * AREAS;
const DISCARD: usize = CITY + CARDS;
const TRADE: usize = DISCARD + CARDS;
const GROW: usize = TRADE + PLACES;
const PICK: usize = GROW + PLACES;
const SHIFT: usize = PICK + PLACES;
const LOSE: usize = SHIFT + PLACES * PLACES;
const BONUS: usize = LOSE + AREAS;
const APPLY: usize = BONUS + BONUSES;
const COMPLETE: usize = APPLY + EFFECTS;
const SKIP: usize = COMPLETE + 1;

/// By effect, an amount.
type Amounts = [u8; EFFECTS];

#[derive(Clone)]
pub struct Constants {
    /// With zeros after them, so that a list can start at any chapter.
    costs: [u8; 2 * CHAPTERS],
    /// By chapter, and one more for a finished book.
    bonuses: [[Amounts; BONUSES]; CHAPTERS + 1],
    /// By Wizard card, with room to add them a whole register at a time.
    tricks: Vec<[u16; EFFECTS.next_multiple_of(8)]>,
    box_cards: [[u8; BOXES]; STORIES],
    box_magic: [[u8; BOXES]; STORIES],
    stamps: [u8; STORIES],
    /// By story and size: the magic of the box reached, and the cards to the next. Zeros for a set with no story.
    prospects: [[(u8, u8); LARGEST_SET + 1]; CARDS],
}

impl Learnable for Wicked {
    const VERSION: u32 = 1;
    const ACTIONS: usize = SKIP + 1;

    type Constants = Constants;

    fn constants(&self) -> Constants {
        let (chapter, story) =
            (|index: usize| self.chapters.get(index), |index: usize| self.contents.stories.get(index));
        let bonus = |index, bonus: usize| chapter(index).and_then(|chapter| chapter.bonuses.get(bonus));
        let reward = |index, place: usize| story(index).and_then(|story| story.boxes.get(place));
        let tricks = self.contents.wizard.iter().map(|trick| amounts(&trick.effects));
        let prospect = |story: &Story, size| {
            let (reached, ahead) = (story.reached(size), story.ahead(size));
            (reached.map_or(0, |reward| reward.magic), ahead.map_or(0, |reward| reward.cards - size))
        };
        Constants {
            costs: from_fn(|index| chapter(index).map_or(0, |chapter| chapter.cost)),
            bonuses: from_fn(|index| from_fn(|number| amounts(bonus(index, number).map_or(&[], |effects| effects)))),
            tricks: tricks
                .map(|trick| from_fn(|effect| trick.get(effect).map_or(0, |&amount| amount.into())))
                .collect(),
            box_cards: from_fn(|index| from_fn(|place| reward(index, place).map_or(0, |reward| reward.cards))),
            box_magic: from_fn(|index| from_fn(|place| reward(index, place).map_or(0, |reward| reward.magic))),
            stamps: from_fn(|index| story(index).is_some_and(|story| story.stamp).into()),
            prospects: from_fn(|index| {
                from_fn(|size| story(index).map_or((0, 0), |story| prospect(story, size as u8)))
            }),
        }
    }

    fn action_names() -> Vec<String> {
        let cards = [numbered("#", 0..STORIES), vec!["wild".into()]].concat();
        let (seats, areas) = (numbered("+", 0..SEATS), numbered("", 0..AREAS));
        let effects = Vec::from_iter(Form::all().map(|form| form.write(1)));
        [
            named("play", &[&cards, &areas]),
            ["city", "discard"].map(|verb| named(verb, &[&cards])).concat(),
            ["trade", "grow", "pick"].map(|verb| named(verb, &[&seats, &areas])).concat(),
            named("move", &[&seats, &areas, &seats, &areas]),
            named("lose", &[&areas]),
            named("bonus", &[&numbered("", 0..BONUSES)]),
            named("apply", &[&effects]),
            vec!["complete".into(), "skip".into()],
        ]
        .concat()
    }

    #[inline(always)]
    fn action(&self, seat: Seat, mv: Move) -> usize {
        let place = |(owner, area): (Seat, Area)| offset(owner, seat, self.players) * AREAS + usize::from(area.0);
        match mv {
            Move::Play(card, area) => PLAY + card.index() * AREAS + usize::from(area.0),
            Move::City(card) => CITY + card.index(),
            Move::Discard(card) => DISCARD + card.index(),
            Move::Trade(owner, area) => TRADE + place((owner, area)),
            Move::Grow(owner, area) => GROW + place((owner, area)),
            Move::Pick(owner, area) => PICK + place((owner, area)),
            Move::Shift(from, to) => SHIFT + place(from.at()) * PLACES + place(to.at()),
            Move::Lose(area) => LOSE + usize::from(area.0),
            Move::Bonus(bonus) => BONUS + usize::from(bonus),
            Move::Apply(form) => APPLY + form as usize,
            Move::Complete => COMPLETE,
            Move::Skip => SKIP,
        }
    }

    #[inline]
    fn has_moves_for_people(state: &State) -> bool {
        matches!(state.phase, Phase::ByHand { .. })
    }

    #[inline]
    fn observe(&self, constants: &Constants, view: &View, mut out: ObservationWriter) {
        let (table, viewer) = (&view.table, view.seat.unwrap_or_default());
        let place = |seat| offset(seat, viewer, self.players);
        let (prompt, asking) = prompt(table.phase);

        out.one_hot("prompt", PROMPTS, prompt);
        let effect = out.list::<EFFECTS>("effect", u8::MAX);
        asking.map(numbered_effect).into_iter().for_each(|(number, amount)| effect[number] = amount);
        out.number("plays_left", 6, table.plays_left);
        out.number("magic", MOST_MAGIC, table.magic);
        out.number("supply", MOST_MAGIC, self.contents.magic_supply);
        out.number("track", LONGEST_TRACK, table.track);
        out.number("track_left", LONGEST_TRACK, self.contents.track_end - table.track);
        out.number("pardons", u8::MAX, clipped(table.pardons));
        out.number("city_size", CITY_SPACES, table.city.len());
        out.number("last_resort", 1, self.city_is_last_resort.into());

        let next = usize::from(table.chapter);
        out.list::<CHAPTERS>("costs", MOST_MAGIC).copy_from_slice(&constants.costs[next..][..CHAPTERS]);
        *out.grid("bonuses", u8::MAX) = constants.bonuses[next - usize::from(table.phase == Phase::Bonus)];
        out.number("wizard_cards", MOST_WIZARD_CARDS, table.wizard_deck.len());
        *out.list("wizard_effects", u8::MAX) = constants.left_in_the_wizard_deck(table);

        *out.list("hand", MOST_COPIES) = counts(&table.hand);
        *out.list("city", CITY_SPACES) = counts(&table.city);
        *out.list("draw", MOST_COPIES) = counts(&table.draw);
        *out.list("discard", MOST_COPIES) = counts(&table.discard);
        *out.grid("box_cards", u8::MAX) = constants.box_cards;
        *out.grid("box_magic", u8::MAX) = constants.box_magic;
        *out.list("stamp", 1) = constants.stamps;

        out.one_hot("first", SEATS, place(table.first));
        out.one_hot("turn", SEATS, place(table.turn));
        out.one_hot("to_act", SEATS, table.to_act().map(place));
        let seated = out.list::<SEATS>("seated", 1);
        let color = out.grid::<SEATS, STORIES>("color", 1);
        let stories = out.field("set_story", 1, &[SEATS, AREAS, STORIES]);
        let cards = out.grid::<SEATS, AREAS>("set_cards", MOST_COPIES);
        let wilds = out.grid::<SEATS, AREAS>("set_wilds", MOST_WILDS);
        let worth = out.grid::<SEATS, AREAS>("set_worth", u8::MAX);
        let needs = out.grid::<SEATS, AREAS>("set_needs", u8::MAX);
        for seat in self.seats() {
            let row = place(seat);
            seated[row] = 1;
            color[row] = from_fn(|story| self.matches_colour(seat, Card::from_index(story)).into());
            for area in self.areas() {
                let (set, area) = (table[(seat, area)], usize::from(area.0));
                (cards[row][area], wilds[row][area]) = (set.cards, set.wilds);
                // Looked up, since the branches of working it out for each set show in `python/benchmark.py`.
                let story = set.story.unwrap_or(Card::WILD).index();
                let (magic, to_go) = constants.prospects[story][usize::from(set.size())];
                stories[(row * AREAS + area) * STORIES + story % STORIES] = set.story.is_some().into();
                worth[row][area] =
                    magic.saturating_add(COLOUR_MAGIC * (color[row][story % STORIES] & u8::from(magic > 0)));
                needs[row][area] = to_go;
            }
        }
    }

    /// The part of the chapters that is complete.
    #[inline]
    fn progress(&self, state: &State, _: Seat) -> f64 {
        f64::from(state.chapter) / self.chapters.len() as f64
    }

    fn chance(&self, state: &State, seat: Seat) -> f64 {
        u8::from(self.has_won(state, seat)).into()
    }
}

impl Constants {
    #[inline(always)]
    fn left_in_the_wizard_deck(&self, table: &State) -> Amounts {
        let mut totals = [0; EFFECTS.next_multiple_of(8)];
        for (card, count) in table.wizard_deck.counts() {
            let trick = &self.tricks[card.index()];
            totals.iter_mut().zip(trick).for_each(|(total, amount)| *total += amount * u16::from(count));
        }
        from_fn(|effect| clipped(totals[effect].into()))
    }
}

#[inline(always)]
fn counts(cards: &Cards) -> [u8; CARDS] {
    from_fn(|index| cards.count(Card::from_index(index)))
}

/// The prompt's number, and the effect that is asking.
#[inline]
fn prompt(phase: Phase) -> (usize, Option<Effect>) {
    match phase {
        Phase::Play => (0, None),
        Phase::Bonus => (1, None),
        Phase::Lose { largest, .. } => {
            (2, Some(if largest { Effect::DiscardLargest } else { Effect::DiscardSmallest }))
        }
        Phase::TradeEarly { .. } => (3, Some(Effect::TradeEarly)),
        Phase::Grow { most, .. } => (4, Some(Effect::GrowSet(most))),
        Phase::Choose { effect, .. } => (5, Some(effect)),
        Phase::ByHand { .. } => (6, Some(Effect::ByHand)),
        Phase::Won => (7, None),
        Phase::Lost => (8, None),
    }
}

fn amounts(effects: &[Effect]) -> Amounts {
    let mut totals: Amounts = [0; EFFECTS];
    for (number, amount) in effects.iter().copied().map(numbered_effect) {
        totals[number] = totals[number].saturating_add(amount);
    }
    totals
}

/// An effect's number in the layouts, and its amount, which is 1 if it takes none.
#[inline(always)]
fn numbered_effect(mut effect: Effect) -> (usize, u8) {
    const { assert!(Form::VARIANTS.len() == EFFECTS, "a new effect needs a new version of the layouts") };
    (Form::from(effect) as usize, effect.amount().map_or(1, |amount| *amount))
}
