//! A search for any game: try each move, play on at random to the end, and count the wins.

use super::{Effort, InfoSet, Intent, Playable, Scope, Standing};
use crate::engine::{Random, Silent};

/// The moves that `casual` makes in its trials.
pub const FEW: u32 = 500;
pub const REASON: &str = "it won most often when the game was played out";
/// A trial that runs longer counts as lost.
const LONGEST: u32 = 2000;

pub fn plan_within<G: Playable>(
    sight: &InfoSet<G>,
    scope: Scope<G::Move>,
    effort: Effort,
    luck: &mut Random,
) -> Intent<G::Move> {
    let mut moves = sight.moves();
    moves.retain(|mv| !scope.barred.contains(mv));
    let moves = if scope.opening.is_some() { scope.opening.as_slice() } else { &moves };
    let (memory, work) = if effort == Effort::Deep { (sight.memory(), 500_000) } else { (Default::default(), 8000) };
    let view = sight.view();
    plan(sight.rules, |luck| sight.rules.suppose(&view, &memory, luck), moves, work, luck)
}

/// The best of `legal`, which is not empty, after trials of about `work` moves in all.
pub fn plan<G: Playable>(
    rules: &G,
    deal: impl Fn(&mut Random) -> G::State,
    legal: &[G::Move],
    work: u32,
    luck: &mut Random,
) -> Intent<G::Move> {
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
    Intent { moves: vec![legal[best]], standing: Standing::of_chance(wins[best] as f32 / rounds as f32) }
}
