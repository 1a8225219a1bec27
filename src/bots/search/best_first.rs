//! A best-first search over the rest of a seat's turn, which stops where luck or another player has a say.

use super::network::{HIDDEN, Hidden, squash};
use super::{Evaluated, Inputs, Network, Node, Prediction, Step};
use crate::engine::{Moves, Seat};
use arrayvec::ArrayVec;
use multiversion::multiversion;
use std::cell::Cell;

/// The most moves in a line, and in what a search makes of luck's prompts.
const LONGEST: usize = 24;

/// How far a search goes.
#[derive(Clone, Copy)]
pub struct SearchLimits {
    /// It goes on from any position that looks no more than this much worse than the best line found,
    pub slack: f32,
    /// until it has evaluated this many.
    pub nodes: u32,
    /// Whether it tries only the moves that [`Evaluated::hasten`] leaves.
    pub hasty: bool,
}

/// A seat's own moves, and where they lead.
#[derive(Clone)]
pub struct Variation<M> {
    pub moves: ArrayVec<M, LONGEST>,
    pub prediction: Prediction,
    /// A game won on the spot outscores any hope.
    pub score: f32,
}

/// The score of a game won on the spot, less the moves that it takes.
const WON: f32 = 1000.0;

impl<M> Variation<M> {
    pub fn wins(&self) -> bool {
        self.score >= WON - LONGEST as f32
    }
}

/// A network, set up for one game's rules.
pub struct Evaluator<'a, G: Evaluated> {
    pub rules: &'a G,
    network: &'a Network,
    lookups: G::Lookups,
    /// The features of the rules, and the hidden layer with them added.
    pub setting: Inputs,
    hidden: Hidden,
    /// How many moves have been tried, in every search and rollout together, and how many may be. It is the one
    /// thing that bounds a choice whatever the cards: once it is spent, each search finishes the line that it is on.
    pub spent: Cell<u64>,
    pub budget: u64,
}

impl<'a, G: Evaluated> Evaluator<'a, G> {
    pub fn new(rules: &'a G, network: &'a Network) -> Self {
        let mut setting = Inputs::new();
        let lookups = rules.describe_rules(&mut setting);
        let hidden = network.add([0; HIDDEN], &setting);
        Evaluator { rules, network, lookups, hidden, setting, spent: Cell::new(0), budget: u64::MAX }
    }

    #[inline]
    pub fn spend(&self) {
        self.spent.set(self.spent.get() + 1);
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent.get() >= self.budget
    }

    #[inline]
    fn advance(&self, node: &mut Node<G>, mv: G::Move, seat: Seat) {
        self.spend();
        self.rules.advance(node, mv, seat);
    }

    /// The features of a node, and the plain part of its lead.
    #[inline(always)]
    pub fn describe(&self, node: &Node<G>, seat: Seat, inputs: &mut Inputs) -> f32 {
        self.rules.describe_node(&self.lookups, node, seat, inputs)
    }

    pub fn prediction(&self, node: &Node<G>, seat: Seat) -> Prediction {
        predict(self, node, seat)
    }

    /// The best lines, best first: one at least, and `wanted` at most.
    /// It reads nothing in `state` that `seat` may not know, except to fill the fog.
    pub fn search(
        &self,
        state: &G::State,
        seat: Seat,
        opening: Option<G::Move>,
        barred: &[G::Move],
        limits: SearchLimits,
        wanted: usize,
    ) -> Vec<Variation<G::Move>> {
        let mut search = Search {
            evaluator: self,
            seat,
            barred,
            limits,
            wanted,
            evaluated: 0,
            open: Vec::with_capacity(16),
            best: Vec::new(),
        };
        let (root, path) = (Node { state: *state, fog: G::Fog::default() }, &mut ArrayVec::new());
        match opening {
            Some(mv) => search.try_move(&root, mv, path),
            None => search.choose(&root, path),
        }
        search.deepen();
        search.best
    }

    /// The line that a player takes in training and in rollouts.
    pub fn greedy(&self, state: &G::State, seat: Seat, opening: Option<G::Move>, hasty: bool) -> Variation<G::Move> {
        self.search(state, seat, opening, &[], SearchLimits { slack: 0.0, nodes: 400, hasty }, 1).swap_remove(0)
    }
}

/// Most of a search's time goes here, so it is compiled for wider vectors too, and the processor picks. Each version
/// does the same operations in the same order, and gives the same bits.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn predict<G: Evaluated>(evaluator: &Evaluator<G>, node: &Node<G>, seat: Seat) -> Prediction {
    let (mut inputs, network) = (Inputs::new(), evaluator.network);
    let plain = evaluator.describe(node, seat, &mut inputs);
    let [lead, logit] = network.outputs(&network.add(evaluator.hidden, &inputs));
    Prediction { lead: plain + lead, chance: if G::WORTH_OF_A_WIN > 0.0 { squash(logit) } else { 0.0 } }
}

struct Search<'a, G: Evaluated> {
    evaluator: &'a Evaluator<'a, G>,
    seat: Seat,
    barred: &'a [G::Move],
    limits: SearchLimits,
    wanted: usize,
    evaluated: u32,
    /// Positions to go on from, with their scores; those of no further use score minus infinity.
    open: Vec<(f32, Variation<G::Move>, Node<G>)>,
    best: Vec<Variation<G::Move>>,
}

type Path<G> = ArrayVec<<G as crate::engine::Game>::Move, LONGEST>;

impl<G: Evaluated> Search<'_, G> {
    fn deepen(&mut self) {
        while let Some(next) = (0..self.open.len()).max_by(|&a, &b| self.open[a].0.total_cmp(&self.open[b].0)) {
            let spent = (self.evaluated >= self.limits.nodes || self.evaluator.is_spent()) && !self.best.is_empty();
            if spent || self.open[next].0 <= self.floor() {
                break;
            }
            self.open[next].0 = f32::NEG_INFINITY;
            let (mut path, node) = (self.open[next].1.moves.clone(), self.open[next].2.clone());
            if let Step::Chance = self.evaluator.rules.step(&node, self.seat) {
                let mut mean = Prediction::default();
                self.evaluator
                    .rules
                    .outcomes(&node, self.seat, |odds, node| mean = mean + self.settle(&node, LONGEST) * odds);
                self.finish(&path, mean, mean.score::<G>());
            } else {
                self.choose(&node, &mut path);
            }
        }
    }

    /// A position that scores no more than this is not worth going on from.
    fn floor(&self) -> f32 {
        self.best.first().map_or(f32::NEG_INFINITY, |line| line.score - self.limits.slack)
    }

    /// The moves to try. Far past its limit, a search takes the first that it sees.
    fn options(&self, node: &Node<G>) -> Moves<G::Move> {
        let mut moves = self.evaluator.rules.bot_moves(&node.state);
        if !self.barred.is_empty() && moves.iter().any(|mv| !self.barred.contains(mv)) {
            moves.retain(|mv| !self.barred.contains(mv));
        }
        self.evaluator.rules.shortlist(node, &mut moves);
        if self.limits.hasty {
            self.evaluator.rules.hasten(node, &mut moves);
        }
        if self.evaluated > 2 * self.limits.nodes {
            moves.truncate(1);
        }
        moves
    }

    fn choose(&mut self, node: &Node<G>, path: &mut Path<G>) {
        for &mv in &self.options(node) {
            self.try_move(node, mv, path);
            if self.evaluator.is_spent() {
                break;
            }
        }
    }

    #[inline]
    fn try_move(&mut self, node: &Node<G>, mv: G::Move, path: &mut Path<G>) {
        let mut next = node.clone();
        self.evaluator.advance(&mut next, mv, self.seat);
        path.push(mv);
        self.arrive(&mut next, path);
        path.pop();
    }

    fn arrive(&mut self, node: &mut Node<G>, path: &mut Path<G>) {
        let goes_on = loop {
            match self.evaluator.rules.step(node, self.seat) {
                Step::Assume(mv) => self.evaluator.advance(node, mv, self.seat),
                Step::End(prediction) => {
                    let won = G::ONE_TEAM && prediction.chance == 1.0;
                    let score = if won { WON - path.len() as f32 } else { prediction.score::<G>() };
                    return self.finish(path, prediction, score);
                }
                _ if path.is_full() => break false,
                Step::Choose => return self.choose(node, path),
                Step::Pause | Step::Chance => break true,
                Step::Stop => break false,
            }
        };
        self.evaluated += 1;
        let prediction = self.evaluator.prediction(node, self.seat);
        let score = prediction.score::<G>();
        // Two ways to one position score exactly the same, and the first will do.
        if !goes_on {
            self.finish(path, prediction, score);
        } else if score > self.floor()
            && self.open.iter().all(|(_, line, _)| line.score != score || line.moves.len() != path.len())
        {
            self.open.push((score, Variation { moves: path.clone(), prediction, score }, node.clone()));
        }
    }

    /// The prediction once the prompts that luck has brought are answered as well as they can be.
    fn settle(&mut self, node: &Node<G>, moves_left: usize) -> Prediction {
        let moves = match self.evaluator.rules.step(node, self.seat) {
            Step::End(prediction) => return prediction,
            Step::Assume(mv) if moves_left > 0 => Moves::from_iter([mv]),
            Step::Choose if moves_left > 0 => self.options(node),
            _ => {
                self.evaluated += 1;
                return self.evaluator.prediction(node, self.seat);
            }
        };
        let evaluator = self.evaluator;
        let after = |(_, &mv)| {
            let mut next = node.clone();
            evaluator.advance(&mut next, mv, self.seat);
            self.settle(&next, moves_left - 1)
        };
        moves
            .iter()
            .enumerate()
            .take_while(|&(tried, _)| tried == 0 || !evaluator.is_spent())
            .map(after)
            .max_by(|a, b| a.score::<G>().total_cmp(&b.score::<G>()))
            .unwrap_or_default()
    }

    fn finish(&mut self, path: &Path<G>, prediction: Prediction, score: f32) {
        let place = self.best.partition_point(|line| line.score > score);
        if place < self.wanted && self.best.get(place).is_none_or(|line| line.score != score) {
            self.best.truncate(self.wanted - 1);
            self.best.insert(place, Variation { moves: path.clone(), prediction, score });
        }
    }
}
