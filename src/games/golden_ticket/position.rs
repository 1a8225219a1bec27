//! The state as JSON: a record's `position` coming in, and a trace going out.

use super::{Card, Cards, GoldenTicket, Player, Space, State};
use crate::engine::{Counts, Fault, Seat, within};
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    turn: i64,
    wonka: i64,
    players: Vec<Placed>,
    #[serde(default)]
    discard: Counts,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Placed {
    space: i64,
    money: i64,
    bars: i64,
    hand: Counts,
    mat: Counts,
}

impl Position {
    pub(super) fn lay_out(&self, rules: &GoldenTicket) -> Result<State, Fault> {
        if self.players.len() != usize::from(rules.players) {
            let cause = format!("lists {}, but the game has {} characters", self.players.len(), rules.players);
            return Err(Fault::at("players", cause));
        }
        let mut state = State::new(rules);
        state.turn = Seat(within("turn", self.turn, 0..=rules.players - 1)?);
        state.wonka = space("wonka", self.wonka)?;
        state.discard = state.draw.set_aside("discard", &self.discard, Card::parse)?;
        for (seat, placed) in rules.seats().zip(&self.players) {
            let player = placed.take_from(&mut state);
            state[seat] = player.map_err(|fault| fault.under(&format!("players[{seat}]")))?;
        }
        Ok(state)
    }
}

impl Placed {
    fn take_from(&self, state: &mut State) -> Result<Player, Fault> {
        let bars = within("bars", self.bars, 0..=u8::MAX)?;
        if bars >= state.pile {
            let cause = format!("only {} are left to hand out, and one at least must stay in the pile", state.pile);
            return Err(Fault::at("bars", cause));
        }
        state.pile -= bars;
        Ok(Player {
            space: space("space", self.space)?,
            money: within("money", self.money, 0..=1_000_000_000)?,
            bars,
            tickets: 0,
            hand: state.draw.set_aside("hand", &self.hand, Card::parse)?,
            mat: state.draw.set_aside("mat", &self.mat, Card::parse)?,
        })
    }
}

fn space(path: &str, number: i64) -> Result<Space, Fault> {
    within(path, number, 1..=9u8).map(|number| Space::from_index(usize::from(number - 1)))
}

pub(super) fn trace(rules: &GoldenTicket, state: &State) -> impl Serialize {
    let ids = |cards: &Cards| cards.by_id(Card::id);
    let player = |seat: Seat| {
        let Player { space, money, bars, tickets, hand, mat } = state[seat];
        json!({"space": space, "money": money, "bars": bars, "tickets": tickets, "hand": ids(&hand), "mat": ids(&mat)})
    };
    json!({
        "turn": state.turn,
        "wonka": state.wonka,
        "pile": state.pile,
        "draw": ids(&state.draw),
        "discard": ids(&state.discard),
        "players": rules.seats().map(player).collect::<Vec<_>>(),
    })
}
