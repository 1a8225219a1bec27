//! Which events a seat's recap tells of: all since its last move on a turn of its own.

use crate::engine::{MAX_SEATS, Playthrough, Recap, Seat, TableRules, Voice};

/// Enough of a game's latest turns to reach anyone's last.
pub(super) struct LatestTurns<G: TableRules> {
    /// Each with the seat whose turn it was.
    events: Vec<(Seat, G::Event)>,
    /// By seat, where in `events` its recap begins.
    starts: [usize; MAX_SEATS],
}

impl<G: TableRules> LatestTurns<G> {
    pub fn of(game: &Playthrough<G>) -> Self {
        let begins_turn = |&step: &usize| game.events(step).iter().any(|&event| G::turn_begun(event).is_some());
        // A new round of Wicked can pass a player over once.
        let turns = 2 * usize::from(game.rules().players());
        let first = (0..=game.len()).rev().filter(begins_turn).nth(turns).unwrap_or(0);
        // No event begins the turn that a position is laid out in.
        let is_laid_out = first == 0 && game.setup().position.is_some();
        let mut turn = if is_laid_out { game.rules().to_act(&game.state_after(0)) } else { None };
        let mut latest = LatestTurns { events: Vec::new(), starts: [0; MAX_SEATS] };
        for step in first..=game.len() {
            let on_own_turn = turn.filter(|_| game.actor(step) == turn);
            for &event in game.events(step) {
                turn = G::turn_begun(event).or(turn);
                latest.events.extend(turn.map(|turn| (turn, event)));
            }
            if let Some(seat) = on_own_turn {
                latest.starts[seat.index()] = latest.events.len();
            }
        }
        latest
    }

    /// The listener's recap, with the lines that touch them first. A spectator has none.
    pub fn recap(&self, rules: &G, voice: Voice) -> Vec<Recap> {
        let Some(you) = voice.you else { return Vec::new() };
        let since = self.events[self.starts[you.index()]..].iter();
        let narrowed = Vec::from_iter(since.map(|&(turn, event)| (turn, G::narrow(event, voice.you))));
        let mut lines = rules.recap(&narrowed, voice);
        lines.sort_by_key(|line| !line.to_you);
        lines
    }
}
