//! Training by self-play with TD(λ). A seed gives the same weights on any machine and any number of threads.

use super::learner::{Learner, Lesson};
use super::rollouts::follow;
use super::{Judge, Network, Node, Outlook, Step, Studied, ending};
use crate::engine::{Fault, MAX_SEATS, Random, Seat, Silent};
use rayon::prelude::*;

/// How a network is trained.
#[derive(Clone, Copy)]
pub struct Course {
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
const WHIM: usize = 25;
/// A game that runs longer, as one between untrained players can, is cut short.
const MAX_PLANS: usize = 600;

/// Trains a network from nothing, and tells `progress` of each round's games.
pub fn train<G: Studied>(games: u32, seed: u64, progress: &dyn Fn(u32)) -> Result<Network, Fault> {
    let mut luck = Random::seeded(seed);
    let tables =
        (0..TABLES.min(games as usize)).map(|_| G::practice(&mut luck).rules()).collect::<Result<Vec<G>, _>>()?;
    let mut learner = Learner::new(G::FACTS, if G::WORTH_OF_A_WIN > 0.0 { 2.0 } else { 0.0 }, &mut luck);
    for played in (0..games).step_by(ROUND as usize) {
        let (network, round) = (learner.network(), ROUND.min(games - played));
        let deals: Vec<_> = (0..round).map(|_| (&tables[luck.below(tables.len())], luck.bits())).collect();
        let play = |&(rules, seed)| self_play(&Judge::new(rules, &network), &mut Random::seeded(seed));
        let by_game: Vec<Vec<Lesson>> = deals.par_iter().map(play).collect();
        let mut lessons: Vec<&Lesson> = by_game.iter().flatten().collect();
        let left = 1.0 - played as f32 / games as f32;
        (1..lessons.len()).for_each(|at| lessons.swap(at, luck.below(at + 1)));
        lessons.chunks(BATCH).for_each(|batch| learner.learn(batch.iter().copied(), FIRST_RATE * left * left + 1e-5));
        progress(round);
    }
    Ok(learner.network())
}

/// One search in a game.
struct Decision {
    side: usize,
    /// The outlook of the best line.
    best: Outlook,
    whimsical: bool,
    /// Where its lessons begin.
    first_lesson: usize,
}

fn self_play<G: Studied>(judge: &Judge<G>, luck: &mut Random) -> Vec<Lesson> {
    let rules = judge.rules;
    let (mut state, mut decisions, mut lessons) = (rules.deal(luck, &mut Silent), Vec::new(), Vec::new());
    while let Some(seat) =
        rules.to_act(&state).filter(|&seat| ending(rules, &state, seat).is_none() && decisions.len() < MAX_PLANS)
    {
        let mut line = judge.greedy(&state, seat, None);
        let (best, whimsical) = (line.outlook, luck.below(WHIM) == 0);
        if whimsical {
            line = judge.greedy(&state, seat, rules.random_move(&state, luck));
        }
        let side = if G::ONE_TEAM { 0 } else { seat.index() };
        decisions.push(Decision { side, best, whimsical, first_lesson: lessons.len() });
        note_line(judge, state, seat, &line.moves, &mut lessons);
        follow(rules, &mut state, seat, &line.moves, luck);
    }

    let mut ahead: [Option<Outlook>; MAX_SEATS] = [None; MAX_SEATS];
    Seat::all(rules.players()).for_each(|seat| ahead[seat.index()] = ending(rules, &state, seat));
    let (mut end, lambda) = (lessons.len(), G::COURSE.lambda);
    for Decision { side, best, whimsical, first_lesson } in decisions.into_iter().rev() {
        let target = ahead[side].unwrap_or(best);
        lessons[first_lesson..end].iter_mut().for_each(|lesson| lesson.target = lesson.target + target);
        // What followed a whim says nothing of the positions before it.
        ahead[side] = Some(if whimsical { best } else { best * (1.0 - lambda) + target * lambda });
        end = first_lesson;
    }
    lessons
}

/// Adds a lesson for each position on a line that a search would judge. Its target still lacks the outlook.
fn note_line<G: Studied>(judge: &Judge<G>, state: G::State, seat: Seat, moves: &[G::Move], lessons: &mut Vec<Lesson>) {
    let (rules, mut node) = (judge.rules, Node { state, fog: G::Fog::default() });
    for &mv in moves {
        rules.advance(&mut node, mv, seat);
        while let Step::Assume(mv) = rules.step(&node, seat) {
            rules.advance(&mut node, mv, seat);
        }
        if let Step::Pause | Step::Gamble | Step::Stop = rules.step(&node, seat) {
            let mut inputs = judge.setting.clone();
            let plain = judge.describe(&node, seat, &mut inputs);
            lessons.push(Lesson { inputs, target: Outlook { lead: -plain, chance: 0.0 } });
        }
    }
}
