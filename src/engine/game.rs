//! The contract between a game's rules and everything that plays it.

use super::moves::{Count, Nth};
use super::{Chance, Fault, Moves, Offers, Random, Seat};
use arrayvec::ArrayVec;
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;
use std::ops::RangeInclusive;

/// Receives what happens during a move.
pub trait Sink<E> {
    /// Takes one event.
    fn emit(&mut self, event: E);
}

/// A sink that compiles to nothing.
#[derive(Clone, Copy, Debug)]
pub struct Silent;

impl<E> Sink<E> for Silent {
    #[inline(always)]
    fn emit(&mut self, _: E) {}
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// What sort of decision is awaited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One of the turn's own actions, which a table never takes for a person.
    Action,
    /// A prompt on the way. With one answer, a table gives it.
    Step,
    /// A prompt where having only one answer is a secret, so a table gives it only after a pause.
    Secret,
}

/// Who may make a legal move at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    /// The seat to act.
    ToAct,
    /// The seat to act, on behalf of all; when that is a bot, the people at the table.
    Group,
    /// This seat, whoever is to act; when it is a bot, any person too.
    Owner(Seat),
    /// Any player.
    Anyone,
}

impl Mover {
    /// Whether `seat` may make the move at a table where everyone is a person.
    pub fn admits(self, seat: Seat, to_act: Seat) -> bool {
        match self {
            Mover::ToAct | Mover::Group => seat == to_act,
            Mover::Owner(owner) => seat == owner,
            Mover::Anyone => true,
        }
    }
}

/// The rules of one game: its edition, options and characters, none of which change during play.
///
/// One seat is to act, from one list of legal moves. Nothing from [`deal`](Game::deal) to
/// [`imagine`](Game::imagine) allocates.
pub trait Game: Clone + PartialEq + Send + Sync + Sized + 'static {
    /// The game's id in records, commands and routes.
    const ID: &'static str;
    /// How many may play.
    const PLAYERS: RangeInclusive<usize>;
    /// The built-in edition, as TOML.
    const EDITION: &'static str;
    /// Whether the record of an unfinished game gives away something that a seat may not know.
    const HAS_SECRETS: bool;

    /// An edition file, as read. It is playable once [`check`](Game::check) accepts it.
    type Edition: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// A record's `options`, as read.
    type Options: Default + DeserializeOwned;
    /// A record's `position`, as read.
    type Position: DeserializeOwned;
    /// Everything that changes during a game, secrets included.
    type State: Copy + Debug + PartialEq + Send + Sync;
    /// What one seat may know.
    type View: Copy + Debug + PartialEq + Send + Sync;
    /// One decision.
    type Move: Copy + Debug + Eq + Send + Sync;
    /// One thing that happened.
    type Event: Copy + Debug + PartialEq + Send + Sync;

    /// Refuses an edition that cannot be played.
    fn check(edition: &Self::Edition) -> Result<(), Fault>;

    /// The ids of the edition's characters. A cast is a list of indexes into this.
    fn characters(edition: &Self::Edition) -> Vec<&str>;

    /// Rules for a checked edition and a checked cast; a fault is about the options.
    /// [`Setup::rules`](super::Setup::rules) does the checking.
    fn new(edition: &Self::Edition, options: &Self::Options, cast: &[usize]) -> Result<Self, Fault>;

    /// Seats another cast of the same size.
    fn recast(&mut self, cast: &[usize]);

    /// How many play.
    fn players(&self) -> u8;

    /// Sets the game up.
    fn deal(&self, chance: &mut impl Chance, sink: &mut impl Sink<Self::Event>) -> Self::State;

    /// The seat that must decide, or none once the game is over.
    fn to_act(&self, state: &Self::State) -> Option<Seat>;

    /// Offers the legal moves that need no person to judge them, always in the same order. There is one at least until
    /// the game is over.
    fn offer(&self, state: &Self::State, offer: &mut impl Offers<Self::Move>);

    /// Makes a move, which must be one of [`legal_moves`](Game::legal_moves).
    fn apply(
        &self,
        state: &mut Self::State,
        mv: Self::Move,
        chance: &mut impl Chance,
        sink: &mut impl Sink<Self::Event>,
    );

    /// Whether `seat` has won a game that is over.
    fn has_won(&self, state: &Self::State, seat: Seat) -> bool;

    /// What `viewer` may know; none is a spectator.
    fn view(&self, state: &Self::State, viewer: Option<Seat>) -> Self::View;

    /// A state that gives this view, with whatever is hidden dealt by `chance`.
    fn imagine(&self, view: &Self::View, chance: &mut impl Chance) -> Self::State;

    /// The event as `viewer` may know it.
    fn narrow(event: Self::Event, viewer: Option<Seat>) -> Self::Event;

    /// What sort of decision is awaited.
    fn stage(&self, state: &Self::State) -> Stage;

    /// Who may make a legal move at a table.
    fn mover(&self, _state: &Self::State, _mv: Self::Move) -> Mover {
        Mover::ToAct
    }

    /// The state that a record's `position` describes.
    fn position(&self, position: &Self::Position) -> Result<Self::State, Fault>;

    /// The whole state, as a trace shows it.
    fn trace(&self, state: &Self::State) -> impl Serialize;

    /// A move in notation.
    fn write_move(&self, mv: Self::Move) -> String;

    /// Reads a move from the words of its notation, legal here or not.
    fn read_move(&self, words: &[&str]) -> Result<Self::Move, String>;

    /// The id of a card; see [`Lot::Card`](super::Lot::Card).
    fn card_id(&self, deck: u8, index: usize) -> &str;

    /// Replaces `moves` with those on [`offer`](Game::offer).
    #[inline]
    fn legal(&self, state: &Self::State, moves: &mut Moves<Self::Move>) {
        moves.clear();
        self.offer(state, moves);
    }

    /// Any of them, equally often: the one at `luck.below(len)` in their list, which is never made.
    #[inline(always)]
    fn random_move(&self, state: &Self::State, luck: &mut Random) -> Option<Self::Move> {
        let (roll, mut count) = (luck.roll(), Count(0));
        self.offer(state, &mut count);
        let mut nth = Nth { skip: roll.below(count.0), found: None };
        self.offer(state, &mut nth);
        nth.found
    }

    /// The moves on [`offer`](Game::offer), which are those that a bot chooses from, as a new list.
    #[inline]
    fn bot_moves(&self, state: &Self::State) -> Moves<Self::Move> {
        let mut moves = Moves::new();
        self.offer(state, &mut moves);
        moves
    }

    /// Every legal move. A game adds any that only a person can judge, such as doing what a card's text says.
    fn legal_moves(&self, state: &Self::State) -> Moves<Self::Move> {
        self.bot_moves(state)
    }

    /// The winners in rising order, or none until the game is over.
    fn winners(&self, state: &Self::State) -> Option<Vec<Seat>> {
        let over = self.to_act(state).is_none();
        over.then(|| Seat::all(self.players()).filter(|&seat| self.has_won(state, seat)).collect())
    }

    /// Reads a move in notation, legal here or not.
    fn parse_move(&self, text: &str) -> Result<Self::Move, String> {
        let words: ArrayVec<&str, 8> = text.split_whitespace().take(8).collect();
        self.read_move(&words)
    }
}
