//! Every line of play in a puzzle's turn, and what can be read from them.

use super::puzzle::{Puzzling, Turn};
use crate::engine::PromptKind;
use foldhash::HashMap;

/// A turn with more positions than this makes no puzzle, which keeps a nudge quick.
const MOST_POSITIONS: usize = 30_000;
/// How many times likelier the player that grades a puzzle is to make a move for each bar, or each magic, that it gains.
const GREED: f64 = 3.0;
/// No move is less likely than one that gains this much less than the most.
const BLIND: u8 = 2;

pub(super) struct Step<M> {
    pub mv: M,
    /// An index into [`Lines::nodes`].
    pub to: usize,
    /// A bit for each of the game's ideas that it shows.
    pub ideas: u32,
    pub is_lucky: bool,
}

pub(super) struct Node<M> {
    pub steps: Vec<Step<M>>,
    pub gained: u8,
    /// The most that can be gained from here, and the most with no further action but plain ones.
    pub best: u8,
    pub soon: u8,
    pub is_action: bool,
}

/// Each position comes after all that follow from it, so the first to be played is the last.
pub(super) struct Lines<M> {
    pub nodes: Vec<Node<M>>,
    /// Whether some line wins the game.
    pub wins: bool,
}

impl<M: Copy> Lines<M> {
    /// None if there are too many.
    pub fn from<G: Puzzling<Move = M>>(turn: &Turn<G>, state: G::State) -> Option<Self> {
        let mut lines = Lines { nodes: Vec::new(), wins: false };
        lines.add(turn, state, &mut HashMap::default())?;
        Some(lines)
    }

    fn add<G: Puzzling<Move = M>>(
        &mut self,
        turn: &Turn<G>,
        state: G::State,
        seen: &mut HashMap<G::State, usize>,
    ) -> Option<usize> {
        if let Some(&index) = seen.get(&state) {
            return Some(index);
        }
        let (rules, mut steps, mut events) = (turn.rules, Vec::new(), Vec::new());
        for mv in turn.moves(&state) {
            events.clear();
            let to = self.add(turn, turn.play(state, mv, &mut events, drop), seen)?;
            let shown = events.iter().filter_map(|&event| rules.idea(&turn.start, &state, event));
            let ideas = shown.fold(0, |bits, idea| bits | bit::<G>(idea));
            steps.push(Step { mv, to, ideas, is_lucky: events.iter().any(|&event| G::is_luck(event)) });
        }
        self.wins |= rules.winners(&state).is_some_and(|winners| !winners.is_empty());
        let (gained, is_action) = (turn.gained(&state), rules.prompt_kind(&state) == PromptKind::Action);
        let best = steps.iter().map(|step| self.nodes[step.to].best).fold(gained, u8::max);
        let in_sight = steps.iter().filter(|step| !is_action || G::is_plain(step.mv));
        let soon = in_sight.map(|step| self.nodes[step.to].soon).fold(gained, u8::max);
        self.nodes.push(Node { steps, gained, best, soon, is_action });
        seen.insert(state, self.nodes.len() - 1);
        (self.nodes.len() <= MOST_POSITIONS).then(|| self.nodes.len() - 1)
    }

    pub fn root(&self) -> &Node<M> {
        &self.nodes[self.nodes.len() - 1]
    }

    /// A value for each position, from those of the positions that follow it.
    fn each<T>(&self, value: impl Fn(&Node<M>, &[T]) -> T) -> Vec<T> {
        self.nodes.iter().fold(Vec::new(), |mut values, node| {
            values.push(value(node, &values));
            values
        })
    }

    fn at_root<T: Copy>(&self, value: impl Fn(&Node<M>, &[T]) -> T) -> T {
        self.each(value)[self.nodes.len() - 1]
    }

    /// For each position, the fewest moves to a position that `is_done`, where one that brings luck counts as many.
    fn distances(&self, is_done: impl Fn(&Node<M>) -> bool) -> Vec<Option<u32>> {
        self.each(|node, after| match is_done(node) {
            true => Some(0),
            false => node.steps.iter().filter_map(|step| step.distance(after)).min(),
        })
    }

    /// The shortest line to a position that `is_done`, with no luck if that can be.
    pub fn shortest(&self, is_done: impl Fn(&Node<M>) -> bool) -> Option<Vec<&Step<M>>> {
        let (distances, mut node, mut line) = (self.distances(&is_done), self.root(), Vec::new());
        while !is_done(node) {
            let ways = node.steps.iter().filter_map(|step| Some((step.distance(&distances)?, step)));
            let (_, step) = ways.min_by_key(|way| way.0)?;
            line.push(step);
            node = &self.nodes[step.to];
        }
        Some(line)
    }

    /// Whether luck is never what gets to the goal: it is reached with none, and no action that begins with some reaches it.
    pub fn is_sure(&self, goal: u8) -> bool {
        let distances = self.distances(|node| node.gained >= goal);
        let is_fluke = |node: &Node<M>, distance: Option<u32>| {
            let mut ways = node.steps.iter().filter(|step| self.nodes[step.to].best >= goal);
            distance.is_some_and(|distance| {
                distance >= LUCK || distance > 0 && node.is_action && ways.any(|way| way.is_lucky)
            })
        };
        !self.at_root(|node, after: &[bool]| {
            let mut sure = node.steps.iter().filter(|step| !step.is_lucky);
            is_fluke(node, distances[after.len()]) || node.gained < goal && sure.any(|step| after[step.to])
        })
    }

    /// The ideas that every line to the goal shows, as bits.
    pub fn ideas(&self, goal: u8) -> u32 {
        self.at_root(|node, after| match node.gained >= goal {
            true => 0,
            false => node.steps.iter().fold(u32::MAX, |bits, step| bits & (step.ideas | after[step.to])),
        })
    }

    /// Of the turn's lines, the share that reach the goal. Moves that are alike but for their order count apart.
    pub fn share(&self, goal: u8) -> f64 {
        let (reaching, all) = self.at_root(|node, after: &[(f64, f64)]| match node.gained >= goal {
            is_reached if is_reached || node.steps.is_empty() => (f64::from(u8::from(is_reached)), 1.0),
            _ => node.steps.iter().fold((0.0, 0.0), |sum, step| (sum.0 + after[step.to].0, sum.1 + after[step.to].1)),
        });
        reaching / all
    }

    /// The chance of the goal, for a player who sees only what a move gains soon. They pick at random, and `leaning`
    /// weighs a move by how far it falls short of the one that gains most.
    fn chance(&self, goal: u8, leaning: impl Fn(u8) -> f64) -> f64 {
        self.at_root(|node, after: &[f64]| {
            let most = node.steps.iter().map(|step| self.nodes[step.to].soon).max().unwrap_or(0);
            let weight = |step: &Step<M>| leaning(most - self.nodes[step.to].soon);
            let all: f64 = node.steps.iter().map(weight).sum();
            match node.gained >= goal {
                true => 1.0,
                false => node.steps.iter().map(|step| weight(step) / all * after[step.to]).sum(),
            }
        })
    }

    /// The chance of the goal for one who always makes a move that gains most soon, in hundredths, rounded up.
    pub fn greedy(&self, goal: u8) -> f64 {
        (self.chance(goal, |short| f64::from(short == 0)) * 100.0).ceil() / 100.0
    }

    /// How many times the chance of the goal halves, for one who only leans to such moves.
    pub fn grade(&self, goal: u8) -> f64 {
        let chance = self.chance(goal, |short| GREED.powi(-i32::from(BLIND.min(short))));
        (-chance.log2() * 10.0).round() / 10.0
    }
}

/// What a move that brings luck counts as: more than any line's moves.
const LUCK: u32 = 1000;

impl<M> Step<M> {
    fn distance(&self, after: &[Option<u32>]) -> Option<u32> {
        Some(after[self.to]? + if self.is_lucky { LUCK } else { 1 })
    }
}

pub(super) fn bit<G: Puzzling>(idea: &str) -> u32 {
    G::STRETCHES.iter().position(|stretch| stretch.idea == idea).map_or(0, |index| 1 << index)
}
