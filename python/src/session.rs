//! One game with its past: what a record, a log, a bot's memory and a pickle need beyond an [`Episode`].

use crate::episode::{Episode, Seed};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};
use storytable::internal::{InfoSet, Learnable, MAX_MOVES};
use storytable::{Bot, Fault, Playthrough, Record, Seat};

/// The deal, or the record that play went on from. A deal is written down only if it is asked for, since that reads
/// the edition again, which takes as long as a whole game.
pub type Opening<G> = LazyLock<Playthrough<G>, Box<dyn FnOnce() -> Playthrough<G> + Send>>;

/// Cheap to copy, for a search. Events and outcomes are not kept, but worked out again from the seed when asked for.
#[derive(Clone)]
pub struct Session<G: Learnable> {
    rules: Arc<G>,
    pub constants: Arc<G::Constants>,
    opening: Arc<Opening<G>>,
    first_seed: Seed,
    resamplings: Vec<Resampling>,
    /// The state after the opening, or after the latest resampling.
    start: G::State,
    pub episode: Episode<G>,
}

#[derive(Clone, Copy)]
struct Resampling {
    /// How many of the episode's moves came before it.
    after: usize,
    seat: Seat,
    seed: Seed,
}

/// A game as it is pickled: a record for as far as there is one, and then what was done.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub record: String,
    pub seed: u64,
    pub then: Vec<SavedStep>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum SavedStep {
    Move(String),
    Resample { seat: u8, seed: u64 },
}

impl<G: Learnable> Session<G> {
    /// Play that goes on from `opening`, where `episode` stands.
    pub fn new(rules: Arc<G>, constants: Arc<G::Constants>, opening: Opening<G>, episode: Episode<G>) -> Self {
        let (opening, first_seed, start) = (Arc::new(opening), episode.seed, episode.state);
        Session { rules, constants, opening, first_seed, resamplings: Vec::new(), start, episode }
    }

    pub fn restore(record: &Record, seed: Seed, then: &[SavedStep]) -> Result<Self, Fault> {
        let opening = Playthrough::<G>::replay(record)?;
        let (rules, episode) = (opening.shared_rules(), Episode::new(*opening.state(), seed, opening.len()));
        let constants = Arc::new(rules.constants());
        let mut game = Self::new(rules, constants, Opening::new(Box::new(|| opening)), episode);
        for step in then {
            match *step {
                SavedStep::Move(ref notation) => game.play(game.legal_move(notation)?)?,
                SavedStep::Resample { seat, seed } => game.resample(game.seat(seat.into())?, Seed(seed)),
            }
        }
        Ok(game)
    }

    pub fn save(&self) -> Result<Saved, Fault> {
        let mut then = Vec::new();
        let ends = self.resamplings.iter().skip(1).map(|next| next.after).chain([self.episode.moves.len()]);
        for (&Resampling { after, seat, seed }, end) in self.resamplings.iter().zip(ends) {
            then.push(SavedStep::Resample { seat: seat.0, seed: seed.0 });
            then.extend(self.episode.moves[after..end].iter().map(|&mv| SavedStep::Move(self.rules().write_move(mv))));
        }
        Ok(Saved { record: self.before_resampling()?.record().to_string(), seed: self.first_seed.0, then })
    }

    pub fn opening(&self) -> &Playthrough<G> {
        &self.opening
    }

    pub fn rules(&self) -> &G {
        &self.rules
    }

    pub fn state(&self) -> &G::State {
        &self.episode.state
    }

    pub fn seat(&self, number: i64) -> Result<Seat, Fault> {
        let players = self.rules().players();
        let seat = Seat::all(players).find(|seat| i64::from(seat.0) == number);
        seat.ok_or_else(|| Fault::new(format!("there is no seat {number}: they run from 0 to {}", players - 1)))
    }

    /// The seat to act, in a game that must not be over.
    pub fn mover(&self) -> Result<Seat, Fault> {
        self.rules().to_act(self.state()).ok_or_else(|| Fault::new("the game is over, so there is no move to make"))
    }

    /// Reads a move, and refuses it unless it is legal now.
    pub fn legal_move(&self, notation: &str) -> Result<G::Move, Fault> {
        let (rules, seat) = (self.rules(), self.mover()?);
        let quoted = || format!("`{}`", notation.chars().take(60).collect::<String>());
        let mv = rules.parse_move(notation).map_err(|why| Fault::new(format!("{} is not a move: {why}", quoted())))?;
        let legal = rules.legal_moves(self.state());
        if legal.contains(&mv) {
            return Ok(mv);
        }
        let legal = Vec::from_iter(legal.iter().map(|&mv| rules.write_move(mv))).join(", ");
        Err(Fault::new(format!("{} is not legal here; seat {seat} is to act, with {legal}", quoted())))
    }

    /// Makes a move, which must be legal.
    pub fn play(&mut self, mv: G::Move) -> Result<(), Fault> {
        if self.episode.step >= MAX_MOVES {
            return Err(Fault::new(format!("the game has reached the limit of {MAX_MOVES} moves")));
        }
        self.episode.play(&self.rules, mv);
        Ok(())
    }

    /// Deals again whatever `seat` cannot see, and all the luck to come.
    pub fn resample(&mut self, seat: Seat, seed: Seed) {
        let view = self.rules().view(self.state(), Some(seat));
        self.start = self.rules().imagine(&view, &mut seed.resampling(self.episode.step));
        (self.episode.state, self.episode.seed) = (self.start, seed);
        self.resamplings.push(Resampling { after: self.episode.moves.len(), seat, seed });
    }

    pub fn record(&self) -> Result<Record, Fault> {
        if !self.resamplings.is_empty() {
            return Err(Fault::new("a resampled game has no record, since its cards were never dealt that way"));
        }
        Ok(self.before_resampling()?.record())
    }

    fn before_resampling(&self) -> Result<Playthrough<G>, Fault> {
        let mut game = self.opening().clone();
        for &mv in &self.episode.moves[..self.resamplings.first().map_or(self.episode.moves.len(), |first| first.after)]
        {
            game.play(mv, &mut self.first_seed.cards(game.len() + 1))?;
        }
        Ok(game)
    }

    /// What `viewer` has been told since the deal, or since the latest resampling, which the earlier events may not fit.
    pub fn events(&self, viewer: Option<Seat>) -> impl Iterator<Item = G::Event> {
        let Episode { moves, seed, step, .. } = &self.episode;
        let (mut events, moves) = match self.resamplings.last() {
            Some(latest) => (Vec::new(), &moves[latest.after..]),
            None => (self.opening.all_events().to_vec(), &moves[..]),
        };
        let mut state = self.start;
        for (step, &mv) in (step + 1 - moves.len()..).zip(moves) {
            self.rules().apply(&mut state, mv, &mut seed.cards(step), &mut events);
        }
        events.into_iter().map(move |event| G::narrow(event, viewer))
    }

    /// A bot's move for the seat to act, from what it knows. With no `seed`, the game's own settles its ties.
    pub fn hint(&self, bot: Bot, seat: Seat, seed: Option<Seed>) -> G::Move {
        let (rules, mut memory) = (self.rules(), G::Memory::default());
        if bot.remembers() {
            self.events(Some(seat)).for_each(|event| rules.remember(&mut memory, event));
        }
        // The list that a simulation gives its bots, so that they play here as they do there.
        let moves = rules.bot_moves(self.state());
        let sight = InfoSet::new(rules, self.state(), seat).remembering(&memory);
        bot.choose(sight, &moves, &mut seed.unwrap_or(self.episode.seed).bot_rng(self.episode.step))
    }
}
