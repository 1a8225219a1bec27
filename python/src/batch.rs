//! Many games stepped together, on all cores and without the GIL, straight into NumPy's memory.

use crate::episode::Seed;
use crate::error::Checked;
use crate::game::Game;
use crate::policy::{self, Raised};
use crate::rules::Dealer;
use crate::slot::{BatchConfig, MOST_DEALS, Player, Run, Slot};
use crate::threads;
use numpy::{PyArray1, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;
use std::sync::Arc;
use storytable::internal::{Learnable, consult};
use storytable::{Bot, Fault};

/// A thread is worth starting for this many quick moves.
const WORTH_A_THREAD: usize = 512;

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

impl<G: Learnable> Run<G> {
    /// Plays on in each slot, and writes down what comes next. Nothing is paid at the `start`.
    fn report(&self, slots: &mut [Slot<G>], arrays: Arrays, start: bool) {
        let Arrays { observations, masks, to_act, rewards, endings } = arrays;
        let (width, players) = (observations.len() / slots.len(), rewards.len() / slots.len());
        for (row, slot) in slots.iter_mut().enumerate() {
            slot.go_on(self);
            let (paid, ending) = match slot.closed.take() {
                _ if start => Default::default(),
                Some((paid, truncated)) => (paid, 1 + u8::from(truncated)),
                None => (std::mem::take(&mut slot.owed), 0),
            };
            rewards[row * players..][..players].copy_from_slice(&paid[..players]);
            endings[row] = ending;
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

    /// Makes the chosen moves, and plays on until the caller is to act in every game.
    fn advance(&mut self, mut arrays: Arrays, ask: &Py<PyAny>, start: bool) -> Result<(), Raised> {
        let players = &self.run.config.players;
        let searches = players.iter().any(|player| matches!(player, Player::Bot(bot) if !bot.is_quick()));
        let (share, run) = (self.share(if searches { 1 } else { WORTH_A_THREAD }), &self.run);
        while players.iter().any(|player| matches!(player, Player::Policy(_))) {
            threads::share(self.slots.chunks_mut(share), |slots| slots.iter_mut().for_each(|slot| slot.go_on(run)));
            let name_of = |slot: &Slot<G>| match &players[slot.to_act.index()] {
                Player::Policy(name) if slot.ended < MOST_DEALS => Some(name),
                _ => None,
            };
            let Some(name) = self.slots.iter().find_map(name_of) else { break };
            let asked = Vec::from_iter(self.slots.iter_mut().filter(|slot| name_of(slot) == Some(name)));
            let rows = asked.iter().map(|slot| (&slot.rules, &*run.dealer.constants, &slot.episode.state));
            let size = arrays.observations.len() / self.size;
            let moves = consult(&Vec::from_iter(rows), |questions| policy::call(ask, name, size, questions))?;
            asked.into_iter().zip(moves).for_each(|(slot, mv)| slot.chosen = Some(mv));
        }
        let parts = self.slots.chunks_mut(share).map(|slots| (arrays.take(slots.len()), slots));
        threads::share(parts, |(arrays, slots)| run.report(slots, arrays, start));
        if self.slots.iter_mut().any(|slot| std::mem::take(&mut slot.ended) >= MOST_DEALS) {
            let cause =
                format!("{MOST_DEALS} games ended before the caller's first move; raise max_moves, or change seat");
            return Err(Fault::new(cause).into());
        }
        Ok(())
    }
}

trait AnyGames: Send + Sync {
    fn reset(&mut self, seed: Seed, arrays: Arrays, ask: &Py<PyAny>) -> Result<(), Raised>;
    fn step(&mut self, actions: &[i64], arrays: Arrays, ask: &Py<PyAny>) -> Result<(), Raised>;
    fn is_started(&self) -> bool;
    fn hint(&self, bot: Bot) -> Vec<i64>;
    fn game(&self, slot: usize) -> Result<Game, Fault>;
}

impl<G: Learnable> AnyGames for Games<G> {
    fn reset(&mut self, seed: Seed, arrays: Arrays, ask: &Py<PyAny>) -> Result<(), Raised> {
        self.run.seed = seed;
        self.slots = (0..self.size).map(|number| Slot::new(&self.run.dealer, number, seed)).collect();
        self.advance(arrays, ask, true).inspect_err(|_| self.slots.clear())
    }

    fn step(&mut self, actions: &[i64], arrays: Arrays, ask: &Py<PyAny>) -> Result<(), Raised> {
        // All are checked before any is made, so that one bad action changes no game.
        for (slot, &action) in self.slots.iter_mut().zip(actions) {
            slot.chosen = Some(slot.move_of(action)?);
        }
        // A policy that fails leaves the games at no step that the caller could go on from.
        self.advance(arrays, ask, false).inspect_err(|_| self.slots.clear())
    }

    fn is_started(&self) -> bool {
        !self.slots.is_empty()
    }

    fn hint(&self, bot: Bot) -> Vec<i64> {
        let share = self.share(match bot {
            Bot::Random => 8 * WORTH_A_THREAD,
            Bot::Casual => WORTH_A_THREAD,
            _ => 1,
        });
        let mut actions = vec![0; self.slots.len()];
        threads::share(self.slots.chunks(share).zip(actions.chunks_mut(share)), |(slots, actions)| {
            for (slot, action) in slots.iter().zip(actions) {
                *action = slot.rules.action(slot.to_act, slot.hint(&self.run.dealer, bot)) as i64;
            }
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
    fn reset(&mut self, py: Python, seed: u64, mut arrays: NumpyArrays, ask: Py<PyAny>) -> PyResult<()> {
        let arrays = arrays.arrays()?;
        Ok(py.detach(|| self.0.reset(Seed(seed), arrays, &ask))?)
    }

    fn step(
        &mut self,
        py: Python,
        actions: PyReadonlyArray1<i64>,
        mut arrays: NumpyArrays,
        ask: Py<PyAny>,
    ) -> PyResult<()> {
        // A copy, since another thread may write to the caller's array once the GIL is released.
        let (actions, arrays) = (actions.as_array().to_vec(), arrays.arrays()?);
        Ok(py.detach(|| self.0.step(&actions, arrays, &ask))?)
    }

    fn is_started(&self) -> bool {
        self.0.is_started()
    }

    fn hint<'py>(&self, py: Python<'py>, bot: &str) -> Checked<Bound<'py, PyArray1<i64>>> {
        let bot = bot.parse()?;
        Ok(PyArray1::from_vec(py, py.detach(|| self.0.hint(bot))))
    }

    fn game(&self, slot: usize) -> Checked<Game> {
        Ok(self.0.game(slot)?)
    }
}
