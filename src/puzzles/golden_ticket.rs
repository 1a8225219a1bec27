//! Golden Ticket's puzzles: gain so many bars in one turn.

use super::puzzle::{Puzzling, Stretch};
use crate::engine::Game;
use crate::games::GoldenTicket;
use crate::games::golden_ticket::{Card, Event, Phase, State};
use serde_json::{Value, json};

/// With no more cards than this in hand, and under the mat, a position can be taken in on a phone.
const HAND: u8 = 5;
const MAT: u8 = 8;
/// So many bars that the turn cannot end the game.
const PILE: u8 = 20;

impl Puzzling for GoldenTicket {
    const PUZZLES: &'static str = include_str!("../../puzzles/golden-ticket.jsonl");
    const STRETCHES: &'static [Stretch] = &[
        Stretch { idea: "places", length: 4, up_to: 2.2 },
        Stretch { idea: "last-card", length: 4, up_to: 2.8 },
        Stretch { idea: "pairs", length: 4, up_to: 4.0 },
        Stretch { idea: "sweeps", length: 8, up_to: 4.6 },
        Stretch { idea: "wonka", length: 8, up_to: 5.4 },
        Stretch { idea: "charlie", length: 8, up_to: 6.5 },
        Stretch { idea: "mike", length: 8, up_to: 8.5 },
        Stretch { idea: "side-b", length: 8, up_to: 12.0 },
        Stretch { idea: "masters", length: 8, up_to: f64::INFINITY },
    ];
    const STOPS_AT_GOAL: bool = false;

    fn table(number: u64) -> (Option<Value>, usize) {
        let side_b = (number % 4 == 3).then(|| json!({"side_b": Vec::from_iter(1..=9)}));
        (side_b, 2 + usize::from(number.is_multiple_of(3)))
    }

    fn as_position(&self, state: &State) -> Option<Value> {
        let me = &state[state.turn];
        // First turns are much alike.
        let is_fit = (1..=HAND).contains(&me.hand.len()) && me.mat.len() <= MAT && me.bars > 0 && state.pile >= PILE;
        if state.phase != Phase::Action || state.actions.taken > 0 || !is_fit {
            return None;
        }
        let mut position = json!(self.trace(state));
        position.as_object_mut()?.retain(|key, _| key != "pile" && key != "draw");
        for player in position["players"].as_array_mut()? {
            player.as_object_mut()?.retain(|key, _| key != "tickets");
        }
        Some(position)
    }

    fn gained(&self, start: &State, state: &State) -> u8 {
        state[start.turn].bars.saturating_sub(start[start.turn].bars)
    }

    fn has_ended(&self, start: &State, state: &State) -> bool {
        state.turn != start.turn || state.pile == 0
    }

    fn idea(&self, start: &State, state: &State, event: Event) -> Option<&'static str> {
        let is_last = state[start.turn].hand.len() == 1;
        Some(match event {
            Event::Visited { space, .. } if self.side_b[space.index()] => "side-b",
            // No earlier stretch shows a town that is turned over.
            _ if self.side_b.contains(&true) => return None,
            Event::Moved { .. } if state.phase == Phase::Wander => "charlie",
            Event::UsedAbility { .. } if state.phase == Phase::Action && state.actions.taken == 2 => "mike",
            Event::Played { card: Card::TugOWarTaffy | Card::LicoriceLoop, .. } if is_last => "last-card",
            Event::MetWonka { .. } => "wonka",
            Event::Played { copies: 2.., .. } => "pairs",
            Event::Swept { .. } => "sweeps",
            Event::Visited { .. } => "places",
            _ => return None,
        })
    }

    fn explains(event: Event) -> bool {
        matches!(event, Event::Earned { .. } | Event::MetWonka { .. } | Event::UsedAbility { .. })
    }

    fn is_luck(event: Event) -> bool {
        matches!(event, Event::Drew { .. } | Event::Handed { .. })
    }
}
