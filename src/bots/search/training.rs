//! Training by self-play with TD(λ). A seed gives the same weights on any machine and any number of threads.

use super::learner::{Learner, Sample};
use super::rollouts::follow;
use super::{Evaluated, Evaluator, Network, Node, Prediction, Step, ending};
use crate::engine::{Fault, MAX_SEATS, Random, Seat, Silent};
use rayon::prelude::*;

/// How a network is trained.
#[derive(Clone, Copy)]
pub struct TrainingConfig {
    pub games: u32,
    /// How much of a position's target comes from later in its game, and not from the next search.
    pub lambda: f32,
}

/// How many different tables are played at.
const TABLES: usize = 2000;
/// How many games are played with the same weights.
const ROUND: u32 = 128;
const BATCH: usize = 1024;
const FIRST_RATE: f32 = 0.0015;
/// One plan in this many opens with a random move, so that the network sees what bad moves lead to.
const EXPLORE_ONE_IN: usize = 25;
/// A game that runs longer, as one between untrained players can, is cut short.
const MAX_PLANS: usize = 600;

/// Trains a network from nothing, and tells `progress` of each round's games.
pub fn train<G: Evaluated>(games: u32, seed: u64, progress: &dyn Fn(u32)) -> Result<Network, Fault> {
    let mut luck = Random::seeded(seed);
    let tables =
        (0..TABLES.min(games as usize)).map(|_| G::training_setup(&mut luck).rules()).collect::<Result<Vec<G>, _>>()?;
    let mut learner = Learner::new(G::FEATURES, if G::WORTH_OF_A_WIN > 0.0 { 2.0 } else { 0.0 }, &mut luck);
    for played in (0..games).step_by(ROUND as usize) {
        let (network, round) = (learner.network(), ROUND.min(games - played));
        let deals: Vec<_> = (0..round).map(|_| (&tables[luck.below(tables.len())], luck.bits())).collect();
        let play = |&(rules, seed)| self_play(&Evaluator::new(rules, &network), &mut Random::seeded(seed));
        let by_game: Vec<Vec<Sample>> = deals.par_iter().map(play).collect();
        let mut samples: Vec<&Sample> = by_game.iter().flatten().collect();
        let left = 1.0 - played as f32 / games as f32;
        (1..samples.len()).for_each(|at| samples.swap(at, luck.below(at + 1)));
        samples.chunks(BATCH).for_each(|batch| learner.learn(batch.iter().copied(), FIRST_RATE * left * left + 1e-5));
        progress(round);
    }
    Ok(learner.network())
}

/// One search in a game.
struct Searched {
    side: usize,
    /// The prediction of the best line.
    best: Prediction,
    exploring: bool,
    /// Where its samples begin.
    first_sample: usize,
}

fn self_play<G: Evaluated>(evaluator: &Evaluator<G>, luck: &mut Random) -> Vec<Sample> {
    let rules = evaluator.rules;
    let (mut state, mut searches, mut samples) = (rules.deal(luck, &mut Silent), Vec::new(), Vec::new());
    while let Some(seat) =
        rules.to_act(&state).filter(|&seat| ending(rules, &state, seat).is_none() && searches.len() < MAX_PLANS)
    {
        let mut line = evaluator.greedy(&state, seat, None, false);
        let (best, exploring) = (line.prediction, luck.below(EXPLORE_ONE_IN) == 0);
        if exploring {
            line = evaluator.greedy(&state, seat, rules.random_move(&state, luck), false);
        }
        let side = if G::ONE_TEAM { 0 } else { seat.index() };
        searches.push(Searched { side, best, exploring, first_sample: samples.len() });
        note_line(evaluator, state, seat, &line.moves, &mut samples);
        follow(rules, &mut state, seat, &line.moves, luck);
    }

    let mut ahead: [Option<Prediction>; MAX_SEATS] = [None; MAX_SEATS];
    Seat::all(rules.players()).for_each(|seat| ahead[seat.index()] = ending(rules, &state, seat));
    let (mut end, lambda) = (samples.len(), G::TRAINING.lambda);
    for Searched { side, best, exploring, first_sample } in searches.into_iter().rev() {
        let target = ahead[side].unwrap_or(best);
        samples[first_sample..end].iter_mut().for_each(|sample| sample.target = sample.target + target);
        // What followed a random move says nothing of the positions before it.
        ahead[side] = Some(if exploring { best } else { best * (1.0 - lambda) + target * lambda });
        end = first_sample;
    }
    samples
}

/// Adds a sample for each position on a line that a search would evaluate. Its target still lacks the prediction.
fn note_line<G: Evaluated>(
    evaluator: &Evaluator<G>,
    state: G::State,
    seat: Seat,
    moves: &[G::Move],
    samples: &mut Vec<Sample>,
) {
    let (rules, mut node) = (evaluator.rules, Node { state, fog: G::Fog::default() });
    for &mv in moves {
        rules.advance(&mut node, mv, seat);
        while let Step::Assume(mv) = rules.step(&node, seat) {
            rules.advance(&mut node, mv, seat);
        }
        if let Step::Pause | Step::Chance | Step::Stop = rules.step(&node, seat) {
            let mut inputs = evaluator.setting.clone();
            let plain = evaluator.describe(&node, seat, &mut inputs);
            samples.push(Sample { inputs, target: Prediction { lead: -plain, chance: 0.0 } });
        }
    }
}
