//! What a puzzle is, and how a turn is played in one.

use crate::bots::Playable;
use crate::engine::{Fault, Random, Record, Seat, Setup, TableRules, Words};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::hash::Hash;

/// A game that has puzzles. In each method `start` is the puzzle's position.
pub trait Puzzling: TableRules<State: Eq + Hash> + Playable {
    /// The file `puzzles/GAME.jsonl`.
    const PUZZLES: &'static str;
    /// The path, in order. The last stretch has the hardest, whatever they take.
    const STRETCHES: &'static [Stretch];
    /// Whether a solution stops as it reaches the goal. If not, it goes on to the end of the turn.
    const STOPS_AT_GOAL: bool;

    /// The options of the nth game that is searched, and how many play.
    fn table(number: u64) -> (Option<Value>, usize);

    /// The state as a record's `position`, if it is the start of a turn that could make a puzzle.
    fn as_position(&self, state: &Self::State) -> Option<Value>;

    /// What the goal counts.
    fn gained(&self, start: &Self::State, state: &Self::State) -> u8;

    /// Whether the puzzle's turn has ended, though the game may not have.
    fn has_ended(&self, start: &Self::State, state: &Self::State) -> bool;

    /// Whether this is an action whose gain anyone sees coming, so that it takes no looking ahead.
    fn is_plain(_mv: Self::Move) -> bool {
        false
    }

    /// Why a legal move is not allowed in a puzzle.
    fn ban(&self, _start: &Self::State, _state: &Self::State, _mv: Self::Move) -> Option<Words> {
        None
    }

    /// What is asked in place of the game's own prompt, where a ban makes that untrue.
    fn instruction(&self, _start: &Self::State, _state: &Self::State) -> Option<Words> {
        None
    }

    /// The idea that a move from `state` shows with this event.
    fn idea(&self, start: &Self::State, state: &Self::State, event: Self::Event) -> Option<&'static str>;

    /// Whether an answer tells of this event, since the moves alone would not show why it works.
    fn explains(_event: Self::Event) -> bool {
        false
    }

    /// Whether this is luck that could change what a turn gains.
    fn is_luck(event: Self::Event) -> bool;
}

/// A part of the path.
pub struct Stretch {
    /// What it teaches.
    pub idea: &'static str,
    /// How many puzzles it has: few, where they would all be one trick.
    pub length: usize,
    /// Its highest grade, and the lowest of the next.
    pub up_to: f64,
}

/// A line of `puzzles/GAME.jsonl`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    /// From its record, so that what someone has solved outlasts a change to the file.
    pub id: String,
    pub idea: String,
    /// How many times the chance of stumbling on the goal halves; see `Lines::grade`.
    pub grade: f64,
    /// The chance of the goal for one who always makes a move that gains most at once.
    pub greedy: f64,
    pub goal: u8,
    pub solution: Vec<String>,
    pub record: Value,
}

impl Puzzle {
    /// Those that are built in, easiest first.
    pub fn all<G: Puzzling>() -> Result<Vec<Puzzle>, Fault> {
        G::PUZZLES
            .lines()
            .map(|line| serde_json::from_str(line).map_err(|error| Fault::new(error.to_string())))
            .collect()
    }

    pub fn setup(&self) -> Result<Setup, Fault> {
        Ok(Record::parse(&self.record.to_string())?.header.setup)
    }
}

/// A puzzle's rules and position.
pub(super) struct Turn<'a, G: Puzzling> {
    pub rules: &'a G,
    pub start: G::State,
    pub seat: Seat,
}

impl<'a, G: Puzzling> Turn<'a, G> {
    pub fn new(rules: &'a G, start: G::State) -> Self {
        Turn { rules, start, seat: rules.to_act(&start).unwrap_or_default() }
    }

    pub fn gained(&self, state: &G::State) -> u8 {
        self.rules.gained(&self.start, state)
    }

    /// The moves that are allowed: none once the turn is over.
    pub fn moves(&self, state: &G::State) -> Vec<G::Move> {
        let moves = (!self.rules.has_ended(&self.start, state)).then(|| self.rules.bot_moves(state));
        moves.into_iter().flatten().filter(|&mv| self.rules.ban(&self.start, state, mv).is_none()).collect()
    }

    pub fn awaits_rival(&self, state: &G::State) -> bool {
        !G::ONE_TEAM && self.rules.to_act(state) != Some(self.seat) && !self.rules.has_ended(&self.start, state)
    }

    /// One move. Luck is the same every time, so that a proof has tried just what a player can.
    pub fn apply(&self, mut state: G::State, mv: G::Move, events: &mut Vec<G::Event>) -> G::State {
        self.rules.apply(&mut state, mv, &mut Random::seeded(0), events);
        state
    }

    /// A move, and then the rivals' answers, each of which is given to `answered`. Their last move is to decline.
    pub fn play(
        &self,
        state: G::State,
        mv: G::Move,
        events: &mut Vec<G::Event>,
        mut answered: impl FnMut(G::Move),
    ) -> G::State {
        let mut state = self.apply(state, mv, events);
        while self.awaits_rival(&state)
            && let Some(&answer) = self.rules.bot_moves(&state).last()
        {
            answered(answer);
            state = self.apply(state, answer, events);
        }
        state
    }
}
