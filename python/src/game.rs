//! One game, whichever it is, in the terms that Python speaks: notation, actions, JSON and arrays.

use crate::episode::Seed;
use crate::error::{Checked, InputError};
use crate::session::{Saved, SavedStep, Session};
use numpy::{PyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use serde_json::json;
use std::any::Any;
use storytable::internal::illegal_action;
use storytable::internal::{Learnable, TableRules, Voice, decode, read_record, with_game};
use storytable::{Fault, Game as _, Seat};

/// A [`Session`] of the game with this id. The seats that its methods take are numbers from Python, not yet checked.
#[pyclass(module = "storytable._native")]
pub struct Game {
    id: &'static str,
    session: Box<dyn Any + Send + Sync>,
}

impl<G: Learnable> From<Session<G>> for Game {
    fn from(session: Session<G>) -> Game {
        Game { id: G::ID, session: Box::new(session) }
    }
}

/// `with_session!(self, game => expression)` gives the expression, with `game` as the session of its own type.
/// `with_session!(self, mut game => …)` lends it for a change.
macro_rules! with_session {
    ($this:ident, mut $game:ident => $body:expr) => { with_session!($this, downcast_mut, $game => $body) };
    ($this:ident, $game:ident => $body:expr) => { with_session!($this, downcast_ref, $game => $body) };
    ($this:ident, $downcast:ident, $game:ident => $body:expr) => {
        with_game!($this.id, G => {
            let $game = $this.session.$downcast::<Session<G>>().expect("the id is the session's");
            $body
        })
        .expect("the id is a game's")
    };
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

    fn catalog(&self) -> Checked<String> {
        Ok(serde_json::to_string(&G::catalog(&self.opening().setup().edition::<G>()?)?)?)
    }

    fn mask(&self, viewer: Option<Seat>) -> Vec<i8> {
        let (rules, mut mask) = (self.rules(), vec![0; G::ACTIONS]);
        if let Some(seat) = rules.to_act(self.state()).filter(|&seat| viewer.is_none_or(|viewer| viewer == seat)) {
            rules.legal_moves(self.state()).iter().for_each(|&mv| mask[rules.action(seat, mv)] = 1);
        }
        mask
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
        Ok((serde_json::to_string(&with_session!(self, game => game.save()?))?,))
    }

    #[staticmethod]
    fn from_record(file: &[u8], seed: u64) -> Checked<Game> {
        restore(&decode(file)?, seed, &[])
    }

    fn copy(&self) -> Game {
        with_session!(self, game => game.clone().into())
    }

    fn id(&self) -> &'static str {
        self.id
    }

    fn characters(&self) -> Vec<String> {
        with_session!(self, game => game.opening().setup().characters.clone())
    }

    fn moves(&self) -> usize {
        with_session!(self, game => game.episode.step)
    }

    fn to_act(&self) -> Option<usize> {
        with_session!(self, game => game.rules().to_act(game.state())).map(Seat::index)
    }

    fn winners(&self) -> Option<Vec<usize>> {
        let winners = with_session!(self, game => game.rules().winners(game.state()));
        winners.map(|seats| seats.into_iter().map(Seat::index).collect())
    }

    fn legal(&self) -> Vec<String> {
        with_session!(self, game => {
            game.rules().legal_moves(game.state()).into_iter().map(|mv| game.rules().write_move(mv)).collect()
        })
    }

    fn earned(&self, reward: &str) -> Checked<Vec<f64>> {
        let reward = reward.parse()?;
        Ok(with_session!(self, game => {
            Seat::all(game.rules().players()).map(|seat| game.episode.earned(game.rules(), seat, reward)).collect()
        }))
    }

    fn action(&self, notation: &str) -> Checked<usize> {
        Ok(with_session!(self, game => game.rules().action(game.mover()?, game.legal_move(notation)?)))
    }

    fn notation(&self, action: i64) -> Checked<String> {
        Ok(with_session!(self, game => game.rules().write_move(game.move_of(action)?)))
    }

    fn act(&mut self, action: i64) -> Checked<()> {
        Ok(with_session!(self, mut game => game.play(game.move_of(action)?))?)
    }

    fn hint(&self, py: Python, bot: &str, seed: Option<u64>) -> Checked<usize> {
        let bot = bot.parse()?;
        with_session!(self, game => {
            let seat = game.mover()?;
            Ok(game.rules().action(seat, py.detach(|| game.hint(bot, seat, seed.map(Seed)))))
        })
    }

    fn resample(&mut self, seat: i64, seed: u64) -> Checked<()> {
        with_session!(self, mut game => game.resample(game.seat(seat)?, Seed(seed)));
        Ok(())
    }

    /// Fills an array, whose size says which version of the layout is wanted.
    fn observe(&self, seat: i64, mut observation: PyReadwriteArray1<u8>) -> PyResult<()> {
        let (observation, seat) =
            (observation.as_slice_mut()?, with_session!(self, game => game.seat(seat)).map_err(InputError::from)?);
        with_session!(self, game => game.episode.observe(game.rules(), &game.constants, seat, observation));
        Ok(())
    }

    fn mask<'py>(&self, py: Python<'py>, seat: Option<i64>) -> Checked<Bound<'py, PyArray1<i8>>> {
        Ok(PyArray1::from_slice(py, &with_session!(self, game => game.mask(game.viewer(seat)?))))
    }

    /// The `view` and `prompt` of a snapshot, as JSON.
    fn look(&self, seat: Option<i64>) -> Checked<String> {
        with_session!(self, game => {
            let (rules, names, you) = (game.rules(), game.opening().names(), game.viewer(seat)?);
            let (view, asked) = (rules.view(game.state(), you), you.is_some() && you == rules.to_act(game.state()));
            let prompt = rules.prompt(&view, Voice { names: &names, you }, asked);
            Ok(json!({"view": rules.scene(&view), "prompt": prompt}).to_string())
        })
    }

    fn log(&self, seat: Option<i64>) -> Checked<Vec<String>> {
        with_session!(self, game => {
            let (names, you) = (game.opening().names(), game.viewer(seat)?);
            Ok(game.events(you).map(|event| game.rules().tell(event, Voice { names: &names, you }).text.to_string()).collect())
        })
    }

    fn catalog(&self) -> Checked<String> {
        with_session!(self, game => game.catalog())
    }

    fn record(&self) -> Checked<String> {
        Ok(with_session!(self, game => game.record()?).to_string())
    }
}
