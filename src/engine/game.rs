//! The contract between a game's rules and everything that plays it.

use super::moves::{Count, Nth};
use super::{Chance, Fault, Mover, Moves, Offers, Random, Seat};
use arrayvec::ArrayVec;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::fmt::Debug;
use std::ops::RangeInclusive;

/// Receives what happens during a move: a `Vec` keeps it, and [`Silent`] drops it.
pub trait Sink<E> {
    /// Takes one event.
    fn emit(&mut self, event: E);
}

/// A sink that compiles to nothing.
#[derive(Clone, Copy, Debug, Default)]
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

/// The rules of one game: its edition, options and characters, none of which change during play.
///
/// One seat is to act, from one list of legal moves. These methods trust their arguments, and in the built-in games
/// dealing, offering and making moves never allocate. [`Playthrough`](super::Playthrough) is the checked way to play.
///
/// ```
/// use storytable::{Game, GoldenTicket, Random, Seat, Setup, Silent};
///
/// let rules: GoldenTicket = Setup::new::<GoldenTicket>(&["violet", "mike"]).rules()?;
/// let mut luck = Random::seeded(1);
/// let state = rules.deal(&mut luck, &mut Silent);
///
/// // A search starts from what one seat may know, with the other hand dealt afresh.
/// let view = rules.view(&state, Some(Seat(0)));
/// let guess = rules.imagine(&view, &mut luck);
/// assert_ne!(guess, state);
/// assert_eq!(rules.legal_moves(&guess), rules.legal_moves(&state));
/// # Ok::<(), storytable::Fault>(())
/// ```
pub trait Game: Clone + PartialEq + Send + Sync + Sized + 'static {
    /// The game's id in records, commands and routes.
    const ID: &'static str;
    /// The game's name.
    const TITLE: &'static str;
    /// How many may play: five at most.
    const PLAYERS: RangeInclusive<usize>;
    /// The built-in edition, as TOML whose key `game` is the [`ID`](Game::ID).
    const EDITION: &'static str;

    /// An edition file, as read, with its key `game`. It is playable once [`check`](Game::check) accepts it.
    type Edition: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// A record's `options`, as read.
    type Options: Default + DeserializeOwned;
    /// Everything that changes during a game, secrets included.
    type State: Copy + Debug + PartialEq + Send + Sync;
    /// What one seat may know.
    type View: Copy + Debug + PartialEq + Send + Sync;
    /// One decision.
    type Move: Copy + Debug + Eq + Send + Sync;
    /// One thing that happened.
    type Event: Copy + Debug + PartialEq + Send + Sync;

    /// Refuses an edition that cannot be played.
    fn check(_edition: &Self::Edition) -> Result<(), Fault> {
        Ok(())
    }

    /// The ids of the edition's characters. A cast is a list of indexes into this, a different one for each seat.
    fn characters(edition: &Self::Edition) -> Vec<&str>;

    /// Rules for a checked edition and a checked cast; a fault is about the options.
    /// [`Setup::rules`](super::Setup::rules) does the checking.
    fn new(edition: &Self::Edition, options: &Self::Options, cast: &[usize]) -> Result<Self, Fault>;

    /// Seats another cast of the same size, as a simulation does before each game.
    fn recast(&mut self, cast: &[usize]);

    /// How many play.
    fn players(&self) -> u8;

    /// Sets the game up.
    fn deal(&self, chance: &mut impl Chance, sink: &mut impl Sink<Self::Event>) -> Self::State;

    /// The seat that must decide, or none once the game is over.
    fn to_act(&self, state: &Self::State) -> Option<Seat>;

    /// Offers the moves that bots choose from, always in the same order: from 1 to 128, and none once the game is over.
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

    /// A move in notation: up to eight words.
    fn write_move(&self, mv: Self::Move) -> String;

    /// Reads a move from the words of its notation, legal here or not, or says why they are none.
    fn read_move(&self, words: &[&str]) -> Result<Self::Move, String>;

    /// What a record calls a [card](super::Lot::Card). With no id it gives the index.
    fn card_id(&self, _deck: u8, _index: usize) -> Option<&str> {
        None
    }

    /// The state that a record's `position` describes, in a game that allows one.
    fn position(&self, _position: &Value) -> Result<Self::State, Fault> {
        Err(Fault::new(format!("{} always starts from the deal", Self::ID)))
    }

    /// The whole state, secrets included, as `storytable replay --trace` shows it.
    fn trace(&self, state: &Self::State) -> impl Serialize {
        format!("{state:?}")
    }

    /// Those on [`offer`](Game::offer), and any that only a person can judge, such as doing what a card's text says.
    fn legal_moves(&self, state: &Self::State) -> Vec<Self::Move> {
        self.bot_moves(state).to_vec()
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

    /// Who may make a legal move at a table.
    #[doc(hidden)]
    fn mover(&self, _state: &Self::State, _mv: Self::Move) -> Mover {
        Mover::ToAct
    }

    /// An event of a move that `actor` made. [`apply`](Game::apply) takes every move to be by the seat to act.
    #[doc(hidden)]
    fn credit(event: Self::Event, _actor: Seat) -> Self::Event {
        event
    }

    /// The moves on offer, as a list on the stack.
    #[doc(hidden)]
    #[inline]
    fn bot_moves(&self, state: &Self::State) -> Moves<Self::Move> {
        let mut moves = Moves::new();
        self.offer(state, &mut moves);
        moves
    }

    /// Any of them, equally often: the one at `luck.below(len)` in their list, which is never made.
    #[doc(hidden)]
    #[inline(always)]
    fn random_move(&self, state: &Self::State, luck: &mut Random) -> Option<Self::Move> {
        let (roll, mut count) = (luck.roll(), Count(0));
        self.offer(state, &mut count);
        let mut nth = Nth { skip: roll.below(count.0), found: None };
        self.offer(state, &mut nth);
        nth.found
    }
}
