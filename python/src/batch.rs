//! Many games stepped together, on all cores and without the GIL, straight into NumPy's memory.

use crate::episode::{Episode, Reward, Seed, illegal_action};
use crate::error::{Checked, InputError};
use crate::game::Game;
use crate::rules::Dealer;
use crate::session::Session;
use crate::threads;
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use std::sync::Arc;
use storytable::internal::{InfoSet, Learnable, MAX_SEATS, Moves};
use storytable::{Bot, Fault, Seat};

/// A thread is worth starting for this many quick moves.
const WORTH_A_THREAD: usize = 512;

#[derive(Clone, Copy)]
pub struct BatchConfig {
    pub reward: Reward,
    pub max_moves: usize,
    pub threads: usize,
}

/// A place in the batch, where one game follows another. Its game is never over.
struct Slot<G: Learnable> {
    number: usize,
    /// How many games came before this one.
    round: u32,
    rules: G,
    episode: Episode<G>,
    to_act: Seat,
    legal: Moves<G::Move>,
    /// The action of each legal move.
    actions: Moves<u16>,
}

/// The arrays of a step, with a row for each game. Whatever they held is overwritten.
struct Arrays<'a> {
    observations: &'a mut [u8],
    /// Bytes, since unwritten memory holds no valid `bool`.
    masks: &'a mut [u8],
    to_act: &'a mut [i64],
    rewards: &'a mut [f32],
    /// 0 while play goes on, 1 if it ended, 2 if it was truncated.
    endings: &'a mut [u8],
}

impl<'a> Arrays<'a> {
    /// Splits off the rows of the first so many games.
    fn take(&mut self, games: usize) -> Arrays<'a> {
        fn rows<'a, T>(array: &mut &'a mut [T], games: usize, of: usize) -> &'a mut [T] {
            let (taken, rest) = {
                let width = array.len() / of;
                std::mem::take(array).split_at_mut(width * games)
            };
            *array = rest;
            taken
        }
        let all = self.endings.len();
        Arrays {
            observations: rows(&mut self.observations, games, all),
            masks: rows(&mut self.masks, games, all),
            to_act: rows(&mut self.to_act, games, all),
            rewards: rows(&mut self.rewards, games, all),
            endings: rows(&mut self.endings, games, all),
        }
    }
}

impl<G: Learnable> Slot<G> {
    fn new(dealer: &Dealer<G>, number: usize, seed: Seed) -> Self {
        let mut rules = dealer.rules.clone();
        let episode = dealer.deal(&mut rules, seed.of_game(number, 0));
        let mut slot =
            Slot { number, round: 0, rules, episode, to_act: Seat(0), legal: Moves::new(), actions: Moves::new() };
        slot.ask();
        slot
    }

    #[inline(always)]
    fn ask(&mut self) {
        self.to_act = self.rules.to_act(&self.episode.state).unwrap_or_default();
        self.legal.clear();
        match G::has_moves_for_people(&self.episode.state) {
            true => self.legal.extend(self.rules.legal_moves(&self.episode.state)),
            false => self.rules.offer(&self.episode.state, &mut self.legal),
        }
        self.actions.clear();
        for &mv in self.legal.iter() {
            self.actions.push(self.rules.action(self.to_act, mv) as u16);
        }
    }

    #[inline]
    fn move_of(&self, action: i64) -> Result<G::Move, Fault> {
        let found = self.actions.iter().position(|&legal| i64::from(legal) == action);
        let refuse = || illegal_action::<G>(self.to_act, action).under(&format!("actions[{}]", self.number));
        found.map(|place| self.legal[place]).ok_or_else(refuse)
    }

    /// Makes a move and pays for it. A game that ends gives way to the next; the result is as in [`Arrays::endings`].
    #[inline]
    fn play(&mut self, mv: G::Move, run: &Run<G>, rewards: &mut [f32]) -> u8 {
        let (BatchConfig { reward, max_moves, .. }, seats) = (run.config, Seat::all(self.rules.players()));
        let mut before = [0.0; MAX_SEATS];
        if reward == Reward::Progress {
            seats.clone().for_each(|seat| before[seat.index()] = self.episode.earned(&self.rules, seat, reward));
        }
        self.episode.play(&self.rules, mv);
        let over = self.rules.to_act(&self.episode.state).is_none();
        if over || reward == Reward::Progress {
            for (seat, paid) in seats.zip(rewards) {
                *paid = (self.episode.earned(&self.rules, seat, reward) - before[seat.index()]) as f32;
            }
        }
        let ending = if over { 1 } else { 2 * u8::from(self.episode.step >= max_moves) };
        if ending > 0 {
            self.round = self.round.wrapping_add(1);
            let mut moves = std::mem::take(&mut self.episode.moves);
            moves.clear();
            let seed = run.seed.of_game(self.number, self.round);
            self.episode = Episode { moves, ..run.dealer.deal(&mut self.rules, seed) };
        }
        self.ask();
        ending
    }

    fn session(&self, dealer: &Arc<Dealer<G>>) -> Session<G> {
        let mut session = dealer.clone().session(self.episode.seed);
        session.episode.clone_from(&self.episode);
        session
    }

    #[inline]
    fn hint(&self, dealer: &Arc<Dealer<G>>, bot: Bot) -> i64 {
        let Episode { state, seed, step, .. } = &self.episode;
        let mv = match bot.remembers() || G::has_moves_for_people(state) {
            true => self.session(dealer).hint(bot, self.to_act, None),
            false => bot.choose(InfoSet::new(&self.rules, state, self.to_act), &self.legal, &mut seed.bot_rng(*step)),
        };
        self.rules.action(self.to_act, mv) as i64
    }
}

/// What all the slots share.
struct Run<G: Learnable> {
    dealer: Arc<Dealer<G>>,
    config: BatchConfig,
    seed: Seed,
}

impl<G: Learnable> Run<G> {
    /// Makes a move in each slot, unless there are no `moves`, and writes down what comes next.
    fn advance(&self, slots: &mut [Slot<G>], moves: &[G::Move], arrays: Arrays) {
        let Arrays { observations, masks, to_act, rewards, endings } = arrays;
        let (width, players) = (observations.len() / slots.len(), rewards.len() / slots.len());
        rewards.fill(0.0);
        for (row, slot) in slots.iter_mut().enumerate() {
            endings[row] = moves.get(row).map_or(0, |&mv| slot.play(mv, self, &mut rewards[row * players..]));
            to_act[row] = slot.to_act.0.into();
            slot.episode.observe(
                &slot.rules,
                &self.dealer.constants,
                slot.to_act,
                &mut observations[row * width..][..width],
            );
            let mask = &mut masks[row * G::ACTIONS..][..G::ACTIONS];
            mask.fill(0);
            slot.actions.iter().for_each(|&action| mask[usize::from(action)] = 1);
        }
    }
}

pub struct Games<G: Learnable> {
    run: Run<G>,
    size: usize,
    /// None until the first reset.
    slots: Vec<Slot<G>>,
}

impl<G: Learnable> Games<G> {
    pub fn new(dealer: Arc<Dealer<G>>, size: usize, config: BatchConfig) -> Self {
        let run = Run { dealer, config, seed: Seed(0) };
        Games { run, size, slots: Vec::new() }
    }

    /// How many games go to each thread, if none is to have fewer than `fewest`.
    fn share(&self, fewest: usize) -> usize {
        self.size.div_ceil((self.size / fewest).clamp(1, self.run.config.threads))
    }

    fn advance(&mut self, moves: &[G::Move], mut arrays: Arrays) {
        let share = self.share(WORTH_A_THREAD);
        let mut moves = moves.chunks(share);
        let parts = self.slots.chunks_mut(share).map(|slots| {
            let arrays = arrays.take(slots.len());
            (slots, moves.next().unwrap_or_default(), arrays)
        });
        threads::share(parts, |(slots, moves, arrays)| self.run.advance(slots, moves, arrays));
    }
}

trait AnyGames: Send + Sync {
    fn reset(&mut self, seed: Seed, arrays: Arrays);
    fn step(&mut self, actions: &[i64], arrays: Arrays) -> Result<(), Fault>;
    fn hint(&self, bot: Bot) -> Vec<i64>;
    fn game(&self, slot: usize) -> Result<Game, Fault>;
}

impl<G: Learnable> AnyGames for Games<G> {
    fn reset(&mut self, seed: Seed, arrays: Arrays) {
        self.run.seed = seed;
        self.slots = (0..self.size).map(|number| Slot::new(&self.run.dealer, number, seed)).collect();
        self.advance(&[], arrays);
    }

    fn step(&mut self, actions: &[i64], arrays: Arrays) -> Result<(), Fault> {
        // All are checked first, so that one bad action changes no game.
        let mut moves = Vec::with_capacity(self.size);
        for (slot, &action) in self.slots.iter().zip(actions) {
            moves.push(slot.move_of(action)?);
        }
        self.advance(&moves, arrays);
        Ok(())
    }

    fn hint(&self, bot: Bot) -> Vec<i64> {
        let share = self.share(match bot {
            Bot::Random => 8 * WORTH_A_THREAD,
            Bot::Casual => WORTH_A_THREAD,
            _ => 1,
        });
        let mut actions = vec![0; self.slots.len()];
        threads::share(self.slots.chunks(share).zip(actions.chunks_mut(share)), |(slots, actions)| {
            slots.iter().zip(actions).for_each(|(slot, action)| *action = slot.hint(&self.run.dealer, bot));
        });
        actions
    }

    fn game(&self, slot: usize) -> Result<Game, Fault> {
        let slot = self.slots.get(slot).ok_or_else(|| Fault::new(format!("there is no game {slot}")))?;
        Ok(slot.session(&self.run.dealer).into())
    }
}

/// The arrays of a step, as Python lends them.
#[derive(FromPyObject)]
struct NumpyArrays<'py>(
    PyReadwriteArray2<'py, u8>,
    PyReadwriteArray2<'py, u8>,
    PyReadwriteArray1<'py, i64>,
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray1<'py, u8>,
);

impl NumpyArrays<'_> {
    fn arrays(&mut self) -> PyResult<Arrays<'_>> {
        Ok(Arrays {
            observations: self.0.as_slice_mut()?,
            masks: self.1.as_slice_mut()?,
            to_act: self.2.as_slice_mut()?,
            rewards: self.3.as_slice_mut()?,
            endings: self.4.as_slice_mut()?,
        })
    }
}

#[pyclass(module = "storytable._native")]
pub struct Batch(Box<dyn AnyGames>);

impl<G: Learnable> From<Games<G>> for Batch {
    fn from(games: Games<G>) -> Batch {
        Batch(Box::new(games))
    }
}

#[pymethods]
impl Batch {
    fn reset(&mut self, py: Python, seed: u64, mut arrays: NumpyArrays) -> PyResult<()> {
        let arrays = arrays.arrays()?;
        py.detach(|| self.0.reset(Seed(seed), arrays));
        Ok(())
    }

    fn step(&mut self, py: Python, actions: PyReadonlyArray1<i64>, mut arrays: NumpyArrays) -> PyResult<()> {
        // A copy, since another thread may write to the caller's array once the GIL is released.
        let (actions, arrays) = (actions.as_array().to_vec(), arrays.arrays()?);
        Ok(py.detach(|| self.0.step(&actions, arrays)).map_err(InputError::from)?)
    }

    fn hint<'py>(&self, py: Python<'py>, bot: &str) -> Checked<Bound<'py, PyArray1<i64>>> {
        let bot = bot.parse()?;
        Ok(PyArray1::from_vec(py, py.detach(|| self.0.hint(bot))))
    }

    fn game(&self, slot: usize) -> Checked<Game> {
        Ok(self.0.game(slot)?)
    }
}
