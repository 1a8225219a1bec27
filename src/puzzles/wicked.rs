//! Wicked's puzzles: gain so much magic with one turn's two cards, and with any trades before or after them.

use super::puzzle::{Puzzling, Stretch};
use crate::engine::{Game, Words, msg};
use crate::games::Wicked;
use crate::games::wicked::{CITY_SPACES, Card, Event, Move, Phase, State};
use serde_json::{Value, json};

/// With fewer cards the round would end, and with more there is a lot to look through.
const HAND: std::ops::RangeInclusive<u8> = 3..=7;

impl Puzzling for Wicked {
    const PUZZLES: &'static str = include_str!("../../puzzles/wicked.jsonl");
    const STRETCHES: &'static [Stretch] = &[
        Stretch { idea: "trades", length: 2, up_to: 3.5 },
        Stretch { idea: "colour", length: 2, up_to: 4.2 },
        Stretch { idea: "wild", length: 4, up_to: 4.6 },
        Stretch { idea: "bonus", length: 8, up_to: 5.4 },
        Stretch { idea: "rescue", length: 12, up_to: 7.0 },
        Stretch { idea: "room", length: 12, up_to: 10.0 },
        Stretch { idea: "wizard", length: 8, up_to: 13.0 },
        Stretch { idea: "masters", length: 12, up_to: f64::INFINITY },
    ];
    const STOPS_AT_GOAL: bool = true;

    fn table(number: u64) -> (Option<Value>, usize) {
        (Some(json!({"wizard_start": 1 + number % 8})), 2 + usize::from(number.is_multiple_of(3)))
    }

    fn as_position(&self, state: &State) -> Option<Value> {
        // A position has no pardons, and the next turn's card must not take the discards away.
        let is_fit = HAND.contains(&state.hand.len()) && state.pardons == 0 && !state.draw.is_empty();
        if state.phase != Phase::Play || state.plays_left != 2 || !is_fit {
            return None;
        }
        let mut position = json!(self.trace(state));
        position.as_object_mut()?.retain(|key, _| !["pardons", "draw", "wizard_deck"].contains(&key.as_str()));
        Some(position)
    }

    /// Magic that has gone on chapters counts, and none does once the game is lost.
    fn gained(&self, start: &State, state: &State) -> u8 {
        let paid: u8 = self.chapters[start.chapter.into()..state.chapter.into()].iter().map(|page| page.cost).sum();
        if state.phase == Phase::Lost { 0 } else { (state.magic + paid).saturating_sub(start.magic) }
    }

    fn has_ended(&self, _: &State, state: &State) -> bool {
        state.to_act().is_none()
    }

    /// A set shows what it is worth.
    fn is_plain(mv: Move) -> bool {
        matches!(mv, Move::Trade(..))
    }

    fn ban(&self, start: &State, state: &State, mv: Move) -> Option<Words> {
        match mv {
            Move::Play(..) | Move::City(_) if state.turn != start.turn => Some(msg!(wk_puzzle_no_third_card)),
            Move::City(_) if state.city.len() + 1 == CITY_SPACES => Some(msg!(wk_puzzle_no_filling)),
            _ => None,
        }
    }

    fn instruction(&self, start: &State, state: &State) -> Option<Words> {
        (state.turn != start.turn && state.phase == Phase::Play).then(|| msg!(wk_puzzle_trade_on))
    }

    fn idea(&self, start: &State, state: &State, event: Event) -> Option<&'static str> {
        let stamps = || self.all_areas().filter(|&at| self.can_trade(state[at]) && self.is_stamped(state[at])).count();
        Some(match event {
            // To trade everything would lose the game.
            Event::Traded { .. } if stamps() >= (self.contents.track_end - state.track).into() => "wizard",
            Event::WizardRetreated { .. } | Event::StampPardoned => "wizard",
            Event::Grew { .. } => "rescue",
            Event::Traded { .. } if matches!(state.phase, Phase::TradeEarly { .. }) => "rescue",
            Event::ChoseBonus { .. } => "bonus",
            Event::Played { seat, area, set, .. } if set.size() == 1 && !start[(seat, area)].is_empty() => "room",
            Event::Played { card: Card::WILD, .. } => "wild",
            Event::Played { seat, card, .. } if self.matches_colour(seat, card) => "colour",
            Event::Traded { .. } => "trades",
            _ => return None,
        })
    }

    fn is_luck(event: Event) -> bool {
        matches!(event, Event::WizardCardDrawn { .. })
    }
}
