//! How `strong` and `expert` play a game that has a network: a search over the rest of the turn, scored by a small
//! network that learnt from playing itself.

mod best_first;
mod inputs;
mod learner;
mod network;
mod rollouts;
mod training;

pub use network::SUPPLIED_WEIGHTS;

pub(crate) use best_first::{Evaluator, SearchLimits};
pub(crate) use inputs::{FeatureBlock, Inputs, bucket, features};
pub(crate) use network::Network;
pub(crate) use rollouts::Rollouts;
pub(crate) use training::TrainingConfig;

use super::{Effort, Evaluation, Playable, Query, SearchResult, Trainer};
use crate::engine::{Moves, NoLuck, Random, Seat, Setup};
use std::ops::{Add, Mul};

/// A position in a search, as the seat that searches could know it.
#[derive(Clone)]
pub struct Node<G: Evaluated> {
    pub state: G::State,
    pub fog: G::Fog,
}

/// What a search does at a node.
pub enum Step<M> {
    /// Tries each of the moves.
    Choose,
    /// Takes it that another seat makes this move.
    Assume(M),
    /// Evaluates the position, and goes on from it if it is among the best.
    Pause,
    /// The same, where going on means weighing each of [`Evaluated::outcomes`].
    Chance,
    /// Evaluates the position, since what comes next depends on luck or on others.
    Stop,
    /// The game is decided.
    End(Prediction),
}

/// How the network expects a game to end for a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prediction {
    /// How far ahead, in the game's own unit.
    pub lead: f32,
    /// The chance of winning.
    pub chance: f32,
}

impl Prediction {
    /// What a search makes as large as it can.
    #[inline]
    pub fn score<G: Evaluated>(self) -> f32 {
        self.lead + G::WORTH_OF_A_WIN * self.chance
    }
}

impl Add for Prediction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Prediction { lead: self.lead + other.lead, chance: self.chance + other.chance }
    }
}

impl Mul<f32> for Prediction {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Prediction { lead: self.lead * by, chance: self.chance * by }
    }
}

/// A game that has a network.
pub trait Evaluated: Playable {
    /// How many features can describe a position.
    const FEATURES: usize;
    /// How much lead a sure win is worth on top of it. At 0 the chance is neither learnt nor used.
    const WORTH_OF_A_WIN: f32;
    /// How far a search goes.
    const LIMITS: SearchLimits;
    /// How `strong` plays its best lines out, if it needs to, and how `expert` does.
    const QUICK: Option<Rollouts>;
    const DEEP: Rollouts;
    /// How many moves one choice may try: for a glance, for `strong` and for `expert`. The built-in edition seldom
    /// comes near these.
    const BUDGETS: [u64; 3];
    /// How the network was trained.
    const TRAINING: TrainingConfig;

    /// The parts of a node's state that luck put there. They stand for "some card", and are kept from the network.
    type Fog: Copy + Default;
    /// What is worked out once from the rules, to describe positions quickly.
    type Lookups;

    /// The network that ships.
    fn network() -> &'static Network;

    /// Describes the edition and the options.
    fn describe_rules(&self, inputs: &mut Inputs) -> Self::Lookups;

    /// Describes a position, and gives the plain part of the lead, to which the network adds the rest.
    fn describe_node(&self, lookups: &Self::Lookups, node: &Node<Self>, seat: Seat, inputs: &mut Inputs) -> f32;

    /// Whose turn it is.
    fn turn(&self, state: &Self::State) -> Seat;

    /// Makes a move, with whatever luck brings left in the fog.
    fn advance(&self, node: &mut Node<Self>, mv: Self::Move, seat: Seat);

    /// What to do at a node that `seat` has come to.
    fn step(&self, node: &Node<Self>, seat: Seat) -> Step<Self::Move>;

    /// Gives each way that a [`Step::Chance`] can go, with its odds.
    fn outcomes(&self, _node: &Node<Self>, _seat: Seat, _each: impl FnMut(f32, Node<Self>)) {}

    /// Drops moves that are no better than another, or that would look silly. One at least stays.
    fn shortlist(&self, node: &Node<Self>, moves: &mut Moves<Self::Move>);

    /// Drops moves that are seldom much better than another, where an estimate will do. One at least stays.
    fn hasten(&self, _node: &Node<Self>, _moves: &mut Moves<Self::Move>) {}

    /// A prediction as the chance of what players hope for.
    fn prospects(&self, prediction: Prediction) -> f32 {
        prediction.chance
    }

    /// A table to train at: often the built-in edition, and otherwise one that an owner might type in.
    fn training_setup(luck: &mut Random) -> Setup;
}

/// See [`Playable::search`].
pub fn search<G: Evaluated>(rules: &G, query: Query<G, G::Memory>, luck: &mut Random) -> SearchResult<G::Move> {
    let Query { seat, ref view, ref memory, opening, barred, effort, .. } = query;
    let (mut evaluator, state) = (Evaluator::new(rules, G::network()), rules.imagine(view, &mut NoLuck::default()));
    evaluator.budget = G::BUDGETS[effort as usize];
    let rollouts = match effort {
        Effort::Glance => None,
        Effort::Quick => G::QUICK,
        Effort::Deep => Some(G::DEEP),
    };
    let wanted = rollouts.map_or(1, |rollouts| rollouts.lines);
    let within = |slack| evaluator.search(&state, seat, opening, barred, SearchLimits { slack, ..G::LIMITS }, wanted);
    // A team's win on the spot can lie behind moves that look poor, and `expert` has the time to look there.
    let anywhere = (G::ONE_TEAM && effort == Effort::Deep).then(|| within(f32::INFINITY));
    let mut lines = anywhere.filter(|lines| lines[0].wins()).unwrap_or_else(|| within(G::LIMITS.slack));
    let line = match rollouts {
        Some(rollouts) => rollouts.best(&evaluator, lines, seat, luck, |luck| rules.suppose(view, memory, luck)),
        None => lines.swap_remove(0),
    };
    SearchResult {
        moves: line.moves.to_vec(),
        evaluation: evaluation(rules, line.prediction),
        work: evaluator.spent.get(),
    }
}

/// See [`Playable::settled`].
pub fn settled<G: Evaluated>(rules: &G, state: &G::State, seat: Seat) -> Option<Evaluation> {
    ending(rules, state, seat).map(|prediction| evaluation(rules, prediction))
}

/// See [`Playable::TRAINER`].
pub const fn trainer<G: Evaluated>() -> Trainer {
    Trainer {
        games: G::TRAINING.games,
        train: |games, seed, progress| Ok(training::train::<G>(games, seed, progress)?.to_bytes()),
    }
}

fn ending<G: Evaluated>(rules: &G, state: &G::State, seat: Seat) -> Option<Prediction> {
    match rules.step(&Node { state: *state, fog: G::Fog::default() }, seat) {
        Step::End(prediction) => Some(prediction),
        _ => None,
    }
}

fn evaluation<G: Evaluated>(rules: &G, prediction: Prediction) -> Evaluation {
    Evaluation { lead: prediction.lead, prospects: rules.prospects(prediction) }
}
