//! A game at its lightest: a state, a seed and the moves so far. A `Game` and each game of a `Batch` are one of these.

use std::str::FromStr;
use storytable::internal::{Learnable, ObservationWriter};
use storytable::{Chance, Fault, Lot, Random, Seat, Silent};

/// Fixes all the luck of a game. Each step draws from a generator of its own, so there is none to copy or to save,
/// and asking a bot changes nothing.
#[derive(Clone, Copy)]
pub struct Seed(pub u64);

impl Seed {
    /// An odd number with no pattern, which puts neighbouring seeds far apart.
    const SPREAD: u64 = 0xD134_2543_DE82_EF95;

    /// The cards and dice of a step: 0 is the deal, and N the Nth move.
    #[inline]
    pub fn cards(self, step: usize) -> Random {
        self.stream(step, 0)
    }

    /// A bot's ties, when it chooses the move after `step`.
    #[inline]
    pub fn bot_rng(self, step: usize) -> Random {
        self.stream(step, 1)
    }

    /// Who plays.
    pub fn cast(self) -> Random {
        self.stream(0, 2)
    }

    /// The hidden cards, when they are dealt again after `step`.
    pub fn resampling(self, step: usize) -> Random {
        self.stream(step, 3)
    }

    /// The seed of a batch's game: the `round`th in this `slot`.
    pub fn of_game(self, slot: usize, round: u32) -> Seed {
        Seed(self.0.wrapping_mul(Self::SPREAD).wrapping_add((slot as u64) << 32 | u64::from(round)))
    }

    #[inline]
    fn stream(self, step: usize, purpose: u64) -> Random {
        Random::seeded(self.0.wrapping_mul(Self::SPREAD).wrapping_add(4 * step as u64 + purpose))
    }
}

/// The [cards](Seed::cards) of a step, seeded at the first draw. Most moves draw nothing, and seeding for each is a
/// twentieth of a `Batch`'s instructions.
struct Luck {
    seed: Seed,
    step: usize,
    random: Option<Random>,
}

impl Luck {
    #[inline]
    fn random(&mut self) -> &mut Random {
        self.random.get_or_insert_with(|| self.seed.cards(self.step))
    }
}

impl Chance for Luck {
    #[inline]
    fn pick(&mut self, lot: Lot, weights: &[u8], total: u32) -> usize {
        self.random().pick(lot, weights, total)
    }

    #[inline]
    fn deal<const N: usize>(&mut self, lot: Lot, pile: [[u8; 8]; N], total: u8, count: u8, take: impl FnMut(usize)) {
        self.random().deal(lot, pile, total, count, take);
    }
}

/// What an agent is paid for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    /// At the end, the chance of a win before any lottery.
    Chance,
    /// At the end, 1 for a win.
    Win,
    /// At each move, the change in [`Learnable::progress`].
    Progress,
}

impl FromStr for Reward {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Reward, Fault> {
        match name {
            "chance" => Ok(Reward::Chance),
            "win" => Ok(Reward::Win),
            "progress" => Ok(Reward::Progress),
            _ => Err(Fault::at("reward", format!("there is no reward `{name}`; choose from chance, win, progress"))),
        }
    }
}

#[derive(Clone)]
pub struct Episode<G: Learnable> {
    pub state: G::State,
    pub seed: Seed,
    /// The number of the latest step.
    pub step: usize,
    /// The moves made here, which leaves out those of a record that the game began from.
    pub moves: Vec<G::Move>,
}

impl<G: Learnable> Episode<G> {
    pub fn new(state: G::State, seed: Seed, step: usize) -> Self {
        Episode { state, seed, step, moves: Vec::new() }
    }

    /// The deal of this seed, for rules that have its characters.
    pub fn deal(rules: &G, seed: Seed) -> Self {
        Episode::new(rules.deal(&mut seed.cards(0), &mut Silent), seed, 0)
    }

    /// Makes a move, which must be legal.
    #[inline]
    pub fn play(&mut self, rules: &G, mv: G::Move) {
        self.step += 1;
        rules.apply(&mut self.state, mv, &mut Luck { seed: self.seed, step: self.step, random: None }, &mut Silent);
        self.moves.push(mv);
    }

    /// All that a seat has been paid so far. A move's reward is the change in this, whoever made the move.
    #[inline]
    pub fn earned(&self, rules: &G, seat: Seat, reward: Reward) -> f64 {
        match reward {
            Reward::Progress => rules.progress(&self.state, seat),
            _ if rules.to_act(&self.state).is_some() => 0.0,
            Reward::Chance => rules.chance(&self.state, seat),
            Reward::Win => u8::from(rules.has_won(&self.state, seat)).into(),
        }
    }

    /// Writes what a seat sees, from its view alone.
    #[inline]
    pub fn observe(&self, rules: &G, constants: &G::Constants, seat: Seat, observation: &mut [u8]) {
        rules.observe(constants, &rules.view(&self.state, Some(seat)), ObservationWriter::new(observation));
    }
}
