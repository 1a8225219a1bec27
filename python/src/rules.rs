//! A game's edition, options and players, checked once, from which any number of games are dealt.

use crate::batch::{Batch, Games};
use crate::episode::{Episode, Seed};
use crate::error::Checked;
use crate::game::Game;
use crate::session::{Opening, Session};
use crate::slot::{BatchConfig, Player};
use crate::threads;
use pyo3::prelude::*;
use serde_json::Value;
use std::sync::Arc;
use storytable::internal::{Field, Learnable, MAX_SEATS, builtin_edition, decode, fields, read_edition, with_game};
use storytable::{Fault, Playthrough, Setup};

/// Deals games of `G`. Where no characters are named, each game draws its own.
pub struct Dealer<G: Learnable> {
    /// With the edition written out.
    setup: Setup,
    pub rules: G,
    pub constants: Arc<G::Constants>,
    /// The ids of the characters to draw from; none where the setup names them.
    pool: Vec<String>,
}

impl<G: Learnable> Dealer<G> {
    fn new(mut setup: Setup, players: Option<usize>) -> Result<Self, Fault> {
        let edition = setup.edition::<G>()?;
        setup.edition = serde_json::to_value(&edition).ok();
        let (named, (fewest, most)) = (setup.characters.len(), G::PLAYERS.into_inner());
        let mut pool = Vec::new();
        if named == 0 {
            pool = G::characters(&edition).into_iter().map(String::from).collect();
            let (players, most) = (players.unwrap_or(fewest), most.min(pool.len()));
            if !(fewest..=most).contains(&players) {
                return Err(Fault::at("players", format!("{} takes {fewest} to {most} players, not {players}", G::ID)));
            }
            setup.characters = pool[..players].to_vec();
        } else if let Some(players) = players.filter(|&players| players != named) {
            return Err(Fault::at("characters", format!("give one for each of the {players} players, not {named}")));
        }
        let rules = setup.rules::<G>()?;
        let constants = Arc::new(rules.constants());
        Ok(Dealer { setup, rules, constants, pool })
    }

    /// By seat, an index into the pool; none where the characters are named.
    fn cast(&self, seed: Seed) -> Option<[usize; MAX_SEATS]> {
        if self.pool.is_empty() {
            return None;
        }
        let (mut cast, mut luck) = ([0; MAX_SEATS], seed.cast());
        for seat in 0..self.setup.characters.len() {
            cast[seat] = luck.below(self.pool.len());
            while cast[..seat].contains(&cast[seat]) {
                cast[seat] = luck.below(self.pool.len());
            }
        }
        Some(cast)
    }

    /// Deals this seed's game, and seats its characters in `rules`, a copy of the dealer's own.
    pub fn deal(&self, rules: &mut G, seed: Seed) -> Episode<G> {
        if let Some(cast) = self.cast(seed) {
            rules.recast(&cast[..self.setup.characters.len()]);
        }
        Episode::deal(rules, seed)
    }

    /// The same game, able to tell its past.
    pub fn session(self: Arc<Self>, seed: Seed) -> Session<G> {
        let (mut rules, constants) = (self.rules.clone(), self.constants.clone());
        let episode = self.deal(&mut rules, seed);
        let opening = Opening::new(Box::new(move || {
            let mut setup = self.setup.clone();
            for (character, index) in setup.characters.iter_mut().zip(self.cast(seed).into_iter().flatten()) {
                character.clone_from(&self.pool[index]);
            }
            Playthrough::begin(&setup, &mut seed.cards(0)).expect("the setup has been checked")
        }));
        Session::new(Arc::new(rules), constants, opening, episode)
    }
}

trait AnyDealer: Send + Sync {
    fn players(&self) -> u8;
    fn game(self: Arc<Self>, seed: Seed) -> Game;
    fn batch(self: Arc<Self>, games: usize, config: BatchConfig) -> Batch;
}

impl<G: Learnable> AnyDealer for Dealer<G> {
    fn players(&self) -> u8 {
        self.rules.players()
    }

    fn game(self: Arc<Self>, seed: Seed) -> Game {
        self.session(seed).into()
    }

    fn batch(self: Arc<Self>, games: usize, config: BatchConfig) -> Batch {
        Games::new(self, games, config).into()
    }
}

/// A setup from its parts, with the options and the edition as JSON.
pub fn setup(game: &str, characters: Vec<String>, options: Option<&str>, edition: Option<&str>) -> Checked<Setup> {
    let read = |key, text: Option<&str>| {
        text.map(serde_json::from_str::<Value>).transpose().map_err(|error| Fault::at(key, error.to_string()))
    };
    let (options, edition) = (read("options", options)?, read("edition", edition)?);
    let mut setup = Setup::default();
    (setup.game, setup.characters, setup.options, setup.edition) = (game.into(), characters, options, edition);
    Ok(setup)
}

#[pyclass(frozen, module = "storytable._native")]
pub struct Rules(Arc<dyn AnyDealer>);

#[pymethods]
impl Rules {
    #[new]
    fn new(
        game: &str,
        characters: Vec<String>,
        players: Option<usize>,
        options: Option<&str>,
        edition: Option<&str>,
    ) -> Checked<Self> {
        let setup = setup(game, characters, options, edition)?;
        Ok(with_game!(game, G => Rules(Arc::new(Dealer::<G>::new(setup, players)?)))?)
    }

    #[getter]
    fn players(&self) -> u8 {
        self.0.players()
    }

    fn deal(&self, seed: u64) -> Game {
        self.0.clone().game(Seed(seed))
    }

    /// `bots` has a name for each seat but the caller's.
    fn batch(
        &self,
        games: usize,
        reward: &str,
        max_moves: usize,
        threads: usize,
        bots: Vec<Option<String>>,
    ) -> Checked<Batch> {
        let player = |name: Option<String>| {
            name.map_or(Player::Caller, |name| name.parse().map_or(Player::Policy(name), Player::Bot))
        };
        let players = bots.into_iter().map(player).collect();
        let config = BatchConfig { reward: reward.parse()?, max_moves, threads: threads::count(threads), players };
        Ok(self.0.clone().batch(games, config))
    }
}

/// An edition as JSON: that of a file's bytes, or else the built-in one.
#[pyfunction]
pub fn edition(game: &str, file: Option<&[u8]>) -> Checked<String> {
    let json = with_game!(game, G => serde_json::to_string(&match file {
        Some(bytes) => read_edition::<G>(&decode(bytes)?)?,
        None => builtin_edition::<G>(),
    }));
    Ok(json??)
}

type Layout = (Vec<String>, Vec<(&'static str, Vec<usize>, u8)>);

/// The names of the actions, and each field's name, shape and highest value.
#[pyfunction]
pub fn layout(game: &str, version: u32) -> Checked<Layout> {
    let (actions, fields) = with_game!(game, G => (G::action_names(), fields::<G>(version)?))?;
    Ok((actions, fields.into_iter().map(|Field { name, shape, high }| (name, shape, high)).collect()))
}
