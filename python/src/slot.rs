//! A place in a batch, where one game follows another.

use crate::episode::{Episode, Reward, Seed};
use crate::rules::Dealer;
use crate::session::Session;
use std::sync::Arc;
use storytable::internal::{InfoSet, Learnable, MAX_SEATS, Moves, illegal_action, offer_to_agent};
use storytable::{Bot, Fault, Seat};

/// A slot gives up after this many games in a row have ended before the caller had a move.
pub const MOST_DEALS: u32 = 1000;

pub struct BatchConfig {
    pub reward: Reward,
    pub max_moves: usize,
    pub threads: usize,
    /// By seat.
    pub players: Vec<Player>,
}

#[derive(PartialEq)]
pub enum Player {
    Caller,
    Bot(Bot),
    Policy(String),
}

/// What all the slots share.
pub struct Run<G: Learnable> {
    pub dealer: Arc<Dealer<G>>,
    pub config: BatchConfig,
    pub seed: Seed,
}

/// Its game is never over.
pub struct Slot<G: Learnable> {
    number: usize,
    /// How many games came before this one.
    round: u32,
    pub rules: G,
    pub episode: Episode<G>,
    pub to_act: Seat,
    legal: Moves<G::Move>,
    /// The action of each legal move.
    pub actions: Moves<u16>,
    /// The move that has been chosen, and not yet made.
    pub chosen: Option<G::Move>,
    /// By seat, what this game has paid that the caller has not been told of.
    pub owed: [f32; MAX_SEATS],
    /// The same for the caller's last game, if it has ended since, and whether it was truncated.
    pub closed: Option<([f32; MAX_SEATS], bool)>,
    /// How many games have ended since the caller was last told.
    pub ended: u32,
}

impl<G: Learnable> Slot<G> {
    pub fn new(dealer: &Dealer<G>, number: usize, seed: Seed) -> Self {
        let mut rules = dealer.rules.clone();
        let episode = dealer.deal(&mut rules, seed.of_game(number, 0));
        let (legal, actions, owed) = (Moves::new(), Moves::new(), [0.0; MAX_SEATS]);
        let mut slot = Slot {
            number,
            round: 0,
            rules,
            episode,
            to_act: Seat(0),
            legal,
            actions,
            chosen: None,
            owed,
            closed: None,
            ended: 0,
        };
        slot.ask();
        slot
    }

    #[inline(always)]
    fn ask(&mut self) {
        self.to_act = self.rules.to_act(&self.episode.state).unwrap_or_default();
        self.legal.clear();
        offer_to_agent(&self.rules, &self.episode.state, &mut self.legal);
        self.actions.clear();
        for &mv in self.legal.iter() {
            self.actions.push(self.rules.action(self.to_act, mv) as u16);
        }
    }

    #[inline]
    pub fn move_of(&self, action: i64) -> Result<G::Move, Fault> {
        let found = self.actions.iter().position(|&legal| i64::from(legal) == action);
        let refuse = || illegal_action::<G>(self.to_act, action).under(&format!("actions[{}]", self.number));
        found.map(|place| self.legal[place]).ok_or_else(refuse)
    }

    /// Makes the chosen move, if there is one, and then those of the bots.
    #[inline]
    pub fn go_on(&mut self, run: &Run<G>) {
        while let Some(mv) = self.chosen.take().or_else(|| match run.config.players[self.to_act.index()] {
            Player::Bot(bot) if self.ended < MOST_DEALS => Some(self.hint(&run.dealer, bot)),
            _ => None,
        }) {
            self.play(mv, run);
        }
    }

    /// Makes a move and pays for it. A game that ends gives way to the next.
    #[inline]
    fn play(&mut self, mv: G::Move, run: &Run<G>) {
        let (BatchConfig { reward, max_moves, .. }, seats) = (&run.config, Seat::all(self.rules.players()));
        let mut before = [0.0; MAX_SEATS];
        if *reward == Reward::Progress {
            seats.clone().for_each(|seat| before[seat.index()] = self.episode.earned(&self.rules, seat, *reward));
        }
        self.episode.play(&self.rules, mv);
        let over = self.rules.to_act(&self.episode.state).is_none();
        if over || *reward == Reward::Progress {
            for (seat, owed) in seats.zip(&mut self.owed) {
                *owed += (self.episode.earned(&self.rules, seat, *reward) - before[seat.index()]) as f32;
            }
        }
        if over || self.episode.step >= *max_moves {
            self.closed.get_or_insert((std::mem::take(&mut self.owed), !over));
            (self.round, self.ended) = (self.round.wrapping_add(1), self.ended + 1);
            let mut moves = std::mem::take(&mut self.episode.moves);
            moves.clear();
            let seed = run.seed.of_game(self.number, self.round);
            self.episode = Episode { moves, ..run.dealer.deal(&mut self.rules, seed) };
        }
        self.ask();
    }

    pub fn session(&self, dealer: &Arc<Dealer<G>>) -> Session<G> {
        let mut session = dealer.clone().session(self.episode.seed);
        session.episode.clone_from(&self.episode);
        session
    }

    #[inline]
    pub fn hint(&self, dealer: &Arc<Dealer<G>>, bot: Bot) -> G::Move {
        let Episode { state, seed, step, .. } = &self.episode;
        match bot.remembers() || G::has_moves_for_people(state) {
            true => self.session(dealer).hint(bot, self.to_act, None),
            false => bot.choose(InfoSet::new(&self.rules, state, self.to_act), &self.legal, &mut seed.bot_rng(*step)),
        }
    }
}
