//! What the others did since a seat's last turn.

use crate::engine::{Recap, Seat, TableRules, Voice};

/// Enough of the latest turns to reach anyone's last. A new round of Wicked can pass a player over once.
pub(super) fn latest_turns<G: TableRules>(events: &[G::Event], players: u8) -> &[G::Event] {
    let mut starts = (0..events.len()).rev().filter(|&at| G::turn_begun(events[at]).is_some());
    &events[starts.nth(2 * usize::from(players)).unwrap_or(0)..]
}

/// A line for each other player, those that touch the listener first. `acted` is whether the current turn has had a move.
pub(super) fn recap<G: TableRules>(rules: &G, events: &[G::Event], acted: bool, voice: Voice) -> Vec<Recap> {
    let turns = events.chunk_by(|_, &next| G::turn_begun(next).is_none());
    let mut turns: Vec<(Seat, &[G::Event])> = turns.filter_map(|turn| Some((G::turn_begun(turn[0])?, turn))).collect();
    turns.pop_if(|_| !acted);
    let since = turns.rsplit(|&(seat, _)| Some(seat) == voice.you).next().unwrap_or_default();
    let mut lines = Vec::new();
    for (at, &(seat, _)) in since.iter().enumerate() {
        if since[..at].iter().all(|turn| turn.0 != seat) {
            let own = since.iter().filter(|turn| turn.0 == seat).flat_map(|turn| turn.1);
            lines.extend(rules.recap(seat, &Vec::from_iter(own.map(|&event| G::narrow(event, voice.you))), voice));
        }
    }
    lines.sort_by_key(|line| !line.to_you);
    lines
}
