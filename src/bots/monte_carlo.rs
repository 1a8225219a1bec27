//! Flat Monte Carlo search, for any game: try each move, play on at random to the end, and count the wins.

use super::{Evaluation, SearchResult};
use crate::engine::{Game, Random, Silent};

/// How many moves each bot makes in its playouts, for one choice.
pub const CASUAL: u32 = 500;
pub const QUICK: u32 = 8000;
pub const DEEP: u32 = 500_000;
pub const REASON: &str = "it won most often when the game was played out";
/// A playout that runs longer counts as lost.
const LONGEST: u32 = 2000;

/// The best of `legal`, which is not empty, after playouts of about `work` moves in all.
pub fn search<G: Game>(
    rules: &G,
    deal: impl Fn(&mut Random) -> G::State,
    legal: &[G::Move],
    work: u32,
    luck: &mut Random,
) -> SearchResult<G::Move> {
    let (mut wins, mut rounds, mut made) = (vec![0u32; legal.len()], 0u32, 0);
    while made < work {
        // Every move is tried in the same imagined game, under the same luck.
        let (start, seed) = (deal(luck), luck.bits());
        let seat = rules.to_act(&start).unwrap_or_default();
        for (&first, wins) in legal.iter().zip(&mut wins) {
            let (mut state, mut luck, mut next, limit) = (start, Random::seeded(seed), Some(first), made + LONGEST);
            while let Some(mv) = next.filter(|_| made < limit) {
                rules.apply(&mut state, mv, &mut luck, &mut Silent);
                (next, made) = (rules.random_move(&state, &mut luck), made + 1);
            }
            *wins += u32::from(next.is_none() && rules.has_won(&state, seat));
        }
        rounds += 1;
    }
    let best = (0..legal.len()).max_by_key(|&at| wins[at]).unwrap_or(0);
    SearchResult {
        moves: vec![legal[best]],
        evaluation: Evaluation::of_chance(wins[best] as f32 / rounds as f32),
        work: made.into(),
    }
}
