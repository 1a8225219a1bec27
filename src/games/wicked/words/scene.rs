//! A view, as it is sent.

use super::forecast::forecast;
use crate::engine::{Forecast, Game, Seat, Words};
use crate::games::wicked::contents::RewardBox;
use crate::games::wicked::{Card, Cards, Move, Phase, Set, View, Wicked};
use indexmap::IndexMap;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Oz {
    pub turn: Seat,
    pub first: Seat,
    pub plays_left: u8,
    pub track: u8,
    pub wizard_start: u8,
    pub magic: u8,
    /// How many chapters are complete.
    pub chapter: u8,
    /// What the next one costs.
    pub cost: Option<u8>,
    pub pardons: u32,
    pub hand: IndexMap<String, u8>,
    /// For each story in the hand, the seats with a set of it.
    pub collectors: IndexMap<String, Vec<Seat>>,
    pub city: IndexMap<String, u8>,
    pub draw: IndexMap<String, u8>,
    pub discard: IndexMap<String, u8>,
    pub wizard_deck: IndexMap<String, u8>,
    /// While a bonus is being chosen: what each would do now.
    pub bonuses: Vec<Forecast>,
    /// While a card or a bonus is being played by hand: what it says.
    pub by_hand: Option<Words>,
    pub players: Vec<Student>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Student {
    pub character: String,
    /// By area.
    pub sets: Vec<Option<Collection>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Collection {
    /// None for a set of only Wilds.
    pub story: Option<String>,
    pub cards: u8,
    pub wilds: u8,
    /// The magic that trading it now would earn, colour included; none until its first box.
    pub worth: Option<u8>,
    /// Its next box, colour included.
    pub next: Option<RewardBox>,
    pub own_color: bool,
}

pub fn scene(rules: &Wicked, view: &View) -> Oz {
    let (state, contents) = (&view.table, &rules.contents);
    let ids = |cards: &Cards| cards.by_id(|card| contents.id(card));
    let student = |seat: Seat| Student {
        character: contents.characters[rules.cast[seat.index()]].id.clone(),
        sets: rules.areas().map(|area| collection(rules, seat, state[(seat, area)])).collect(),
    };
    let collectors = |card: Card| {
        let collects = |&seat: &Seat| rules.areas().any(|area| state[(seat, area)].story == Some(card));
        let seats: Vec<Seat> = rules.seats().filter(collects).collect();
        (!seats.is_empty()).then(|| (contents.id(card).to_owned(), seats))
    };
    let bonuses = match state.phase {
        Phase::Bonus => rules.legal_moves(state).into_iter().map(|mv: Move| forecast(rules, state, mv)).collect(),
        _ => Vec::new(),
    };
    let by_hand = match state.phase {
        Phase::ByHand { then } => Some(super::wording(rules, state.chapter, then.source)),
        _ => None,
    };
    Oz {
        turn: state.turn,
        first: state.first,
        plays_left: state.plays_left,
        track: state.track,
        wizard_start: rules.wizard_start,
        magic: state.magic,
        chapter: state.chapter,
        cost: rules.chapters.get(usize::from(state.chapter)).map(|chapter| chapter.cost),
        pardons: state.pardons,
        hand: ids(&state.hand),
        collectors: state.hand.kinds().filter_map(collectors).collect(),
        city: ids(&state.city),
        draw: ids(&state.draw),
        discard: ids(&state.discard),
        wizard_deck: state.wizard_deck.by_id(|card| &contents.trick(card).id),
        bonuses,
        by_hand,
        players: rules.seats().map(student).collect(),
    }
}

fn collection(rules: &Wicked, owner: Seat, set: Set) -> Option<Collection> {
    let next = |story| {
        let RewardBox { cards, .. } = rules.contents.story(story).ahead(set.size())?;
        Some(RewardBox { cards, magic: rules.worth(owner, story, cards) })
    };
    (!set.is_empty()).then(|| Collection {
        story: set.story.map(|story| rules.contents.id(story).into()),
        cards: set.cards,
        wilds: set.wilds,
        worth: set.story.filter(|_| rules.can_trade(set)).map(|story| rules.worth(owner, story, set.size())),
        next: set.story.and_then(next),
        own_color: set.story.is_some_and(|story| rules.matches_colour(owner, story)),
    })
}
