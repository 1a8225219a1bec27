//! A view, as it is sent.

use super::offers::{Offer, offer};
use crate::engine::{Game, NoLuck, Seat};
use crate::games::golden_ticket::numbers::LATER_DISCARDS;
use crate::games::golden_ticket::{Card, Character, GoldenTicket, Phase, Space, View};
use indexmap::IndexMap;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Town {
    pub turn: Seat,
    /// The actions begun this turn, and how many it has: 2, or 3 once Mike has earned his third.
    pub actions: (u8, u8),
    pub wonka: Space,
    /// The bars left. At 0 the tickets have been found.
    pub pile: u8,
    /// The bars in play, and how many of them hold a ticket.
    pub bars: u8,
    pub tickets: u8,
    /// How many cards the draw pile holds.
    pub draw: u8,
    pub discard: IndexMap<String, u8>,
    pub side_b: Vec<Space>,
    /// The viewer's cards; a spectator has none.
    pub hand: Option<IndexMap<String, u8>>,
    /// How many cards the viewer has yet to discard before the first turn.
    pub opening_discards: u8,
    /// By space: what a visit would give the viewer, or for a spectator the player whose turn it is.
    pub offers: Vec<Offer>,
    pub players: Vec<Child>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Child {
    pub character: &'static str,
    pub space: Space,
    pub money: u32,
    pub allowance: u32,
    pub bars: u8,
    pub tickets: u8,
    /// The chance that these bars hold a ticket, from 0 to 1.
    pub odds: f32,
    pub hand_size: u8,
    pub mat: IndexMap<String, u8>,
}

pub fn scene(rules: &GoldenTicket, view: &View) -> Town {
    let state = rules.imagine(view, &mut NoLuck::default());
    let child = |seat: Seat| {
        let player = &view[seat];
        Child {
            character: rules.character(seat).id(),
            space: player.space,
            money: player.money,
            allowance: rules.allowance(seat),
            bars: player.bars,
            tickets: player.tickets,
            odds: rules.odds(player.bars) as f32,
            hand_size: player.hand_size,
            mat: player.mat.by_id(Card::id),
        }
    };
    let third = view.actions.rowdy >= 2 && rules.character(view.turn) == Character::Mike;
    Town {
        turn: view.turn,
        actions: (view.actions.taken, 2 + u8::from(third)),
        wonka: view.wonka,
        pile: view.pile,
        bars: rules.bars,
        tickets: rules.tickets,
        draw: view.draw_size,
        discard: view.discard.by_id(Card::id),
        side_b: Space::all().filter(|space| rules.side_b[space.index()]).collect(),
        hand: view.seat.map(|_| view.hand.by_id(Card::id)),
        opening_discards: match (view.phase, view.seat) {
            (Phase::Opening { seat, left }, Some(viewer)) if seat == viewer => left,
            (Phase::Opening { seat, .. }, Some(viewer)) if seat < viewer => LATER_DISCARDS,
            _ => 0,
        },
        offers: Space::all().map(|space| offer(rules, &state, view.seat.unwrap_or(view.turn), space)).collect(),
        players: rules.seats().map(child).collect(),
    }
}
