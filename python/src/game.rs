//! One game, whichever it is, in the terms that Python speaks: notation, actions, JSON and arrays.

use crate::episode::{Reward, Seed, illegal_action};
use crate::error::Checked;
use crate::session::{Saved, SavedStep, Session};
use numpy::{PyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use serde_json::json;
use storytable::internal::{Learnable, Voice, decode, read_record, with_game};
use storytable::{Bot, Fault, Record, Seat};

/// A [`Session`] of any game. A seat is a number from Python, not yet checked.
trait AnySession: Send + Sync {
    fn copy(&self) -> Box<dyn AnySession>;
    fn id(&self) -> &'static str;
    fn characters(&self) -> Vec<String>;
    fn moves(&self) -> usize;
    fn to_act(&self) -> Option<Seat>;
    fn winners(&self) -> Option<Vec<Seat>>;
    fn legal(&self) -> Vec<String>;
    fn earned(&self, reward: Reward) -> Vec<f64>;
    fn action(&self, notation: &str) -> Checked<usize>;
    fn notation(&self, action: i64) -> Checked<String>;
    fn act(&mut self, action: i64) -> Checked<()>;
    fn hint(&self, bot: Bot, seed: Option<Seed>) -> Checked<usize>;
    fn resample(&mut self, seat: i64, seed: Seed) -> Checked<()>;
    fn observe(&self, seat: i64, observation: &mut [u8]) -> Checked<()>;
    fn mask(&self, seat: Option<i64>) -> Checked<Vec<i8>>;
    fn look(&self, seat: Option<i64>) -> Checked<String>;
    fn log(&self, seat: Option<i64>) -> Checked<Vec<String>>;
    fn catalog(&self) -> Checked<String>;
    fn record(&self) -> Checked<Record>;
    fn save(&self) -> Checked<Saved>;
}

impl<G: Learnable> Session<G> {
    fn viewer(&self, seat: Option<i64>) -> Result<Option<Seat>, Fault> {
        seat.map(|seat| self.seat(seat)).transpose()
    }

    fn move_of(&self, action: i64) -> Result<G::Move, Fault> {
        let (seat, legal) = (self.mover()?, self.rules().legal_moves(self.state()));
        let found = legal.iter().find(|&&mv| self.rules().action(seat, mv) as i64 == action);
        found.copied().ok_or_else(|| illegal_action::<G>(seat, action))
    }
}

impl<G: Learnable> AnySession for Session<G> {
    fn copy(&self) -> Box<dyn AnySession> {
        Box::new(self.clone())
    }

    fn id(&self) -> &'static str {
        G::ID
    }

    fn characters(&self) -> Vec<String> {
        self.opening().setup().characters.clone()
    }

    fn moves(&self) -> usize {
        self.episode.step
    }

    fn to_act(&self) -> Option<Seat> {
        self.rules().to_act(self.state())
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        self.rules().winners(self.state())
    }

    fn legal(&self) -> Vec<String> {
        self.rules().legal_moves(self.state()).iter().map(|&mv| self.rules().write_move(mv)).collect()
    }

    fn earned(&self, reward: Reward) -> Vec<f64> {
        Seat::all(self.rules().players()).map(|seat| self.episode.earned(self.rules(), seat, reward)).collect()
    }

    fn action(&self, notation: &str) -> Checked<usize> {
        Ok(self.rules().action(self.mover()?, self.legal_move(notation)?))
    }

    fn notation(&self, action: i64) -> Checked<String> {
        Ok(self.rules().write_move(self.move_of(action)?))
    }

    fn act(&mut self, action: i64) -> Checked<()> {
        Ok(self.play(self.move_of(action)?)?)
    }

    fn hint(&self, bot: Bot, seed: Option<Seed>) -> Checked<usize> {
        let seat = self.mover()?;
        Ok(self.rules().action(seat, Session::hint(self, bot, seat, seed)))
    }

    fn resample(&mut self, seat: i64, seed: Seed) -> Checked<()> {
        Session::resample(self, self.seat(seat)?, seed);
        Ok(())
    }

    fn observe(&self, seat: i64, observation: &mut [u8]) -> Checked<()> {
        self.episode.observe(self.rules(), &self.constants, self.seat(seat)?, observation);
        Ok(())
    }

    fn mask(&self, seat: Option<i64>) -> Checked<Vec<i8>> {
        let (viewer, mut mask) = (self.viewer(seat)?, vec![0; G::ACTIONS]);
        if let Some(seat) = self.to_act().filter(|&seat| viewer.is_none_or(|viewer| viewer == seat)) {
            self.rules().legal_moves(self.state()).iter().for_each(|&mv| mask[self.rules().action(seat, mv)] = 1);
        }
        Ok(mask)
    }

    fn look(&self, seat: Option<i64>) -> Checked<String> {
        let (rules, names, you) = (self.rules(), self.opening().names(), self.viewer(seat)?);
        let view = rules.view(self.state(), you);
        let prompt = rules.prompt(&view, Voice { names: &names, you }, you.is_some() && you == self.to_act());
        Ok(json!({"view": rules.scene(&view), "prompt": prompt}).to_string())
    }

    fn log(&self, seat: Option<i64>) -> Checked<Vec<String>> {
        let (names, you) = (self.opening().names(), self.viewer(seat)?);
        let told = self.events(you).map(|event| self.rules().tell(event, Voice { names: &names, you }).text);
        Ok(told.filter(|text| !text.is_empty()).collect())
    }

    fn catalog(&self) -> Checked<String> {
        Ok(serde_json::to_string(&G::catalog(&self.opening().setup().edition::<G>()?)?)?)
    }

    fn record(&self) -> Checked<Record> {
        Ok(Session::record(self)?)
    }

    fn save(&self) -> Checked<Saved> {
        Ok(Session::save(self)?)
    }
}

#[pyclass(module = "storytable._native")]
pub struct Game(Box<dyn AnySession>);

impl<G: Learnable> From<Session<G>> for Game {
    fn from(session: Session<G>) -> Game {
        Game(Box::new(session))
    }
}

fn restore(record: &str, seed: u64, then: &[SavedStep]) -> Checked<Game> {
    let record = read_record(record)?;
    Ok(with_game!(&record.header.setup.game, G => Session::<G>::restore(&record, Seed(seed), then)?.into())?)
}

#[pymethods]
impl Game {
    /// Unpickles.
    #[new]
    fn new(saved: &str) -> Checked<Game> {
        let Saved { record, seed, then } = serde_json::from_str(saved)?;
        restore(&record, seed, &then)
    }

    fn __getnewargs__(&self) -> Checked<(String,)> {
        Ok((serde_json::to_string(&self.0.save()?)?,))
    }

    #[staticmethod]
    fn from_record(file: &[u8], seed: u64) -> Checked<Game> {
        restore(&decode(file)?, seed, &[])
    }

    fn copy(&self) -> Game {
        Game(self.0.copy())
    }

    fn id(&self) -> &'static str {
        self.0.id()
    }

    fn characters(&self) -> Vec<String> {
        self.0.characters()
    }

    fn moves(&self) -> usize {
        self.0.moves()
    }

    fn to_act(&self) -> Option<usize> {
        self.0.to_act().map(Seat::index)
    }

    fn winners(&self) -> Option<Vec<usize>> {
        self.0.winners().map(|seats| seats.into_iter().map(Seat::index).collect())
    }

    fn legal(&self) -> Vec<String> {
        self.0.legal()
    }

    fn earned(&self, reward: &str) -> Checked<Vec<f64>> {
        Ok(self.0.earned(reward.parse()?))
    }

    fn action(&self, notation: &str) -> Checked<usize> {
        self.0.action(notation)
    }

    fn notation(&self, action: i64) -> Checked<String> {
        self.0.notation(action)
    }

    fn act(&mut self, action: i64) -> Checked<()> {
        self.0.act(action)
    }

    fn hint(&self, py: Python, bot: &str, seed: Option<u64>) -> Checked<usize> {
        let bot = bot.parse()?;
        py.detach(|| self.0.hint(bot, seed.map(Seed)))
    }

    fn resample(&mut self, seat: i64, seed: u64) -> Checked<()> {
        self.0.resample(seat, Seed(seed))
    }

    /// Fills an array of the layout's size.
    fn observe(&self, seat: i64, mut observation: PyReadwriteArray1<u8>) -> PyResult<()> {
        Ok(self.0.observe(seat, observation.as_slice_mut()?)?)
    }

    fn mask<'py>(&self, py: Python<'py>, seat: Option<i64>) -> Checked<Bound<'py, PyArray1<i8>>> {
        Ok(PyArray1::from_slice(py, &self.0.mask(seat)?))
    }

    /// The `view` and `prompt` of a snapshot, as JSON.
    fn look(&self, seat: Option<i64>) -> Checked<String> {
        self.0.look(seat)
    }

    fn log(&self, seat: Option<i64>) -> Checked<Vec<String>> {
        self.0.log(seat)
    }

    fn catalog(&self) -> Checked<String> {
        self.0.catalog()
    }

    fn record(&self) -> Checked<String> {
        Ok(self.0.record()?.to_string())
    }
}
