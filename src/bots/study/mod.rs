//! How `strong` and `expert` play a game that they have studied: a search over the rest of the turn, scored by a small
//! network that learnt from playing itself.

mod inputs;
mod learner;
mod network;
mod rollouts;
mod search;
mod training;

pub(crate) use inputs::{Facts, Inputs, band, facts};
pub(crate) use network::Network;
pub(crate) use rollouts::Rollouts;
pub(crate) use search::{Judge, Reach};
pub(crate) use training::Course;

use super::{Effort, InfoSet, Intent, Playable, Scope, Standing, Trainer};
use crate::engine::{Moves, NoLuck, Random, Seat, Setup};
use std::ops::{Add, Mul};

/// A position in a search, as the seat that searches could know it.
#[derive(Clone)]
pub struct Node<G: Studied> {
    pub state: G::State,
    pub fog: G::Fog,
}

/// What a search does at a node.
pub enum Step<M> {
    /// Tries each of the moves.
    Choose,
    /// Takes it that another seat makes this move.
    Assume(M),
    /// Judges the position, and goes on from it if it is among the best.
    Pause,
    /// The same, where going on means weighing each of [`Studied::outcomes`].
    Gamble,
    /// Judges the position, since what comes next depends on luck or on others.
    Stop,
    /// The game is decided.
    End(Outlook),
}

/// How a game is expected to end for a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// How far ahead, in the game's own unit.
    pub lead: f32,
    /// The chance of winning.
    pub chance: f32,
}

impl Outlook {
    /// What a search makes as large as it can.
    #[inline]
    pub fn score<G: Studied>(self) -> f32 {
        self.lead + G::WORTH_OF_A_WIN * self.chance
    }
}

impl Add for Outlook {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Outlook { lead: self.lead + other.lead, chance: self.chance + other.chance }
    }
}

impl Mul<f32> for Outlook {
    type Output = Self;

    fn mul(self, by: f32) -> Self {
        Outlook { lead: self.lead * by, chance: self.chance * by }
    }
}

/// A game that has a network.
pub trait Studied: Playable {
    /// How many facts can describe a position.
    const FACTS: usize;
    /// How much lead a sure win is worth on top of it. At 0 the chance is neither learnt nor used.
    const WORTH_OF_A_WIN: f32;
    /// How far a search goes.
    const REACH: Reach;
    /// How `strong` plays its best lines out, if it needs to, and how `expert` does.
    const QUICK: Option<Rollouts>;
    const DEEP: Rollouts;
    /// How the network was trained.
    const COURSE: Course;

    /// The parts of a node's state that luck put there. They stand for "some card", and are kept from the network.
    type Fog: Copy + Default;
    /// What is worked out once from the rules, to describe positions quickly.
    type Notes;

    /// The network that ships.
    fn network() -> &'static Network;

    /// Describes the edition and the options.
    fn describe_rules(&self, inputs: &mut Inputs) -> Self::Notes;

    /// Describes a position, and gives the plain part of the lead, to which the network adds the rest.
    fn describe_node(&self, notes: &Self::Notes, node: &Node<Self>, seat: Seat, inputs: &mut Inputs) -> f32;

    /// Whose turn it is.
    fn turn(&self, state: &Self::State) -> Seat;

    /// Makes a move, with whatever luck brings left in the fog.
    fn advance(&self, node: &mut Node<Self>, mv: Self::Move, seat: Seat);

    /// What to do at a node that `seat` has come to.
    fn step(&self, node: &Node<Self>, seat: Seat) -> Step<Self::Move>;

    /// Gives each way that a [`Step::Gamble`] can go, with its odds.
    fn outcomes(&self, _node: &Node<Self>, _seat: Seat, _each: impl FnMut(f32, Node<Self>)) {}

    /// Drops moves that are no better than another, or that would look silly. One at least stays.
    fn shortlist(&self, node: &Node<Self>, moves: &mut Moves<Self::Move>);

    /// An outlook as the chance of what players hope for.
    fn prospects(&self, outlook: Outlook) -> f32 {
        outlook.chance
    }

    /// A table to train at: often the built-in edition, and otherwise one that an owner might type in.
    fn practice(luck: &mut Random) -> Setup;
}

/// See [`Playable::plan`].
pub fn plan<G: Studied>(
    sight: &InfoSet<G>,
    scope: Scope<G::Move>,
    effort: Effort,
    luck: &mut Random,
) -> Intent<G::Move> {
    let (rules, seat, view) = (sight.rules, sight.seat, sight.view());
    let (judge, state) = (Judge::new(rules, G::network()), rules.imagine(&view, &mut NoLuck::default()));
    let (rollouts, memory) = match effort {
        Effort::Glance => (None, G::Memory::default()),
        Effort::Quick => (G::QUICK, G::Memory::default()),
        Effort::Deep => (Some(G::DEEP), sight.memory()),
    };
    let mut lines = judge.search(&state, seat, scope, G::REACH, rollouts.map_or(1, |rollouts| rollouts.lines));
    let line = match rollouts {
        Some(rollouts) => rollouts.best(&judge, lines, seat, luck, |luck| rules.suppose(&view, &memory, luck)),
        None => lines.swap_remove(0),
    };
    Intent { moves: line.moves.to_vec(), standing: standing(rules, line.outlook) }
}

/// See [`Playable::settled`].
pub fn settled<G: Studied>(rules: &G, state: &G::State, seat: Seat) -> Option<Standing> {
    ending(rules, state, seat).map(|outlook| standing(rules, outlook))
}

/// See [`Playable::TRAINER`].
pub const fn trainer<G: Studied>() -> Trainer {
    Trainer {
        games: G::COURSE.games,
        train: |games, seed, progress| Ok(training::train::<G>(games, seed, progress)?.to_bytes()),
    }
}

fn ending<G: Studied>(rules: &G, state: &G::State, seat: Seat) -> Option<Outlook> {
    match rules.step(&Node { state: *state, fog: G::Fog::default() }, seat) {
        Step::End(outlook) => Some(outlook),
        _ => None,
    }
}

fn standing<G: Studied>(rules: &G, outlook: Outlook) -> Standing {
    Standing { lead: outlook.lead, prospects: rules.prospects(outlook) }
}
