//! The state as JSON: a record's `position` coming in, and a trace going out.

use super::state::CITY_SPACES;
use super::{Card, Cards, Set, State, Wicked};
use crate::engine::{Counts, Fault, Seat, within};
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    turn: i64,
    first: i64,
    track: i64,
    magic: i64,
    chapter: i64,
    hand: Counts,
    players: Vec<Board>,
    #[serde(default)]
    city: Counts,
    #[serde(default)]
    discard: Counts,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Board {
    sets: Vec<Option<Placed>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Placed {
    story: Option<String>,
    cards: i64,
    wilds: i64,
}

impl Position {
    pub(super) fn lay_out(&self, rules: &Wicked) -> Result<State, Fault> {
        let contents = &rules.contents;
        let mut state = State::new(rules);
        state.turn = Seat(within("turn", self.turn, 0..=rules.players - 1)?);
        state.first = Seat(within("first", self.first, 0..=rules.players - 1)?);
        state.track = within("track", self.track, 1..=contents.track_end - 1)?;
        state.magic = within("magic", self.magic, 0..=contents.magic_supply)?;
        state.chapter = within("chapter", self.chapter, 0..=rules.chapters.len() as u8 - 1)?;
        state.hand = state.draw.set_aside("hand", &self.hand, |id| contents.parse(id))?;
        state.city = state.draw.set_aside("city", &self.city, |id| contents.parse(id))?;
        state.discard = state.draw.set_aside("discard", &self.discard, |id| contents.parse(id))?;
        if state.hand.is_empty() {
            return Err(Fault::at("hand", "needs a card, since a turn is about to be played"));
        } else if state.city.len() >= CITY_SPACES {
            return Err(Fault::at(
                "city",
                format!("holds {} cards at most, not {}", CITY_SPACES - 1, state.city.len()),
            ));
        } else if self.players.len() != usize::from(rules.players) {
            let cause = format!("lists {}, but the game has {} characters", self.players.len(), rules.players);
            return Err(Fault::at("players", cause));
        }
        for (seat, board) in rules.seats().zip(&self.players) {
            let (path, areas) = (format!("players[{seat}].sets"), rules.areas().count());
            if board.sets.len() != areas {
                let cause = format!("needs {areas} entries, a set or null for each area, not {}", board.sets.len());
                return Err(Fault::at(path, cause));
            }
            for (area, placed) in rules.areas().zip(&board.sets) {
                let Some(placed) = placed else { continue };
                let set = placed.take_from(rules, &mut state.draw);
                state[(seat, area)] = set.map_err(|fault| fault.under(&format!("{path}[{area}]")))?;
            }
        }
        Ok(state)
    }
}

impl Placed {
    fn take_from(&self, rules: &Wicked, deck: &mut Cards) -> Result<Set, Fault> {
        let story = self.story.as_deref().map(|id| rules.contents.parse(id)).transpose();
        let story = story.map_err(|cause| Fault::at("story", cause))?;
        let wilds = deck.set_aside_copies("wilds", Card::WILD, self.wilds)?;
        let cards = match (story, self.cards) {
            (Some(Card::WILD), _) => return Err(Fault::at("story", "must be null for a set of only Wilds")),
            (Some(_), 0) => return Err(Fault::at("cards", "a set with a story holds one of its cards at least")),
            (Some(story), cards) => deck.set_aside_copies("cards", story, cards)?,
            (None, 0) if wilds == 0 => return Err(Fault::new("an empty area is written as null")),
            (None, 0) => 0,
            (None, _) => return Err(Fault::at("story", "a set with cards other than Wilds needs a story")),
        };
        Ok(Set { story, cards, wilds })
    }
}

pub(super) fn trace(rules: &Wicked, state: &State) -> impl Serialize {
    let contents = &rules.contents;
    let ids = |cards: &Cards| cards.by_id(|card| contents.id(card));
    let set = |set: Set| {
        let story = set.story.map(|story| contents.id(story));
        (!set.is_empty()).then(|| json!({"story": story, "cards": set.cards, "wilds": set.wilds}))
    };
    let board = |seat| json!({"sets": rules.areas().map(|area| set(state[(seat, area)])).collect::<Vec<_>>()});
    json!({
        "turn": state.turn,
        "first": state.first,
        "track": state.track,
        "magic": state.magic,
        "chapter": state.chapter,
        "pardons": state.pardons,
        "hand": ids(&state.hand),
        "city": ids(&state.city),
        "draw": ids(&state.draw),
        "discard": ids(&state.discard),
        "wizard_deck": state.wizard_deck.by_id(|card| &contents.trick(card).id),
        "players": rules.seats().map(board).collect::<Vec<_>>(),
    })
}
