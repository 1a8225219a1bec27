//! *Willy Wonka's The Golden Ticket Game*: collect bars around town, then open them and hope.

mod board;
mod cards;
mod characters;
mod edition;
mod events;
mod moves;
pub(crate) mod numbers;
mod position;
mod rules;
mod state;
mod terms;
mod view;
mod words;

pub(crate) use board::{Effect, Reward, SHED, Space, Sweep};
pub(crate) use cards::{Card, Cards, Family};
pub(crate) use characters::Character;
pub(crate) use events::Event;
pub(crate) use moves::Move;
pub(crate) use state::{Next, Phase, Player, State};
pub(crate) use terms::{SIDES, Terms};
pub(crate) use view::{Seen, View};

use crate::engine::{Chance, Fault, Game, MAX_SEATS, Offers, Seat, Sink, from_json};
use edition::{Edition, Options};
use position::Position;
use rules::Play;
use serde::Serialize;
use serde_json::Value;
use std::ops::RangeInclusive;

/// The rules of one game of *Willy Wonka's The Golden Ticket Game*, for 2 to 5 rivals with hidden hands.
///
/// Its characters are `augustus`, `violet`, `charlie`, `mike` and `veruca`. The built-in edition's card counts are
/// stand-ins.
#[derive(Clone, Debug, PartialEq)]
pub struct GoldenTicket {
    pub(crate) players: u8,
    /// By seat; those past `players` mean nothing.
    cast: [Character; MAX_SEATS],
    /// By character.
    allowances: [u8; Character::ALL.len()],
    /// By character, the bars that they begin with.
    pub(crate) head_starts: [u8; Character::ALL.len()],
    pub(crate) deck: Cards,
    /// The bars in play, tickets included.
    pub(crate) bars: u8,
    pub(crate) tickets: u8,
    pub(crate) terms: Terms,
    /// By space.
    pub(crate) side_b: [bool; 9],
    pub(crate) wonka_moves_every_turn: bool,
}

impl GoldenTicket {
    #[inline]
    pub(crate) fn character(&self, seat: Seat) -> Character {
        self.cast[seat.index()]
    }

    #[inline]
    pub(crate) fn allowance(&self, seat: Seat) -> u32 {
        self.allowances[self.character(seat) as usize].into()
    }

    #[inline]
    fn head_start(&self, seat: Seat) -> u8 {
        self.head_starts[self.character(seat) as usize]
    }

    /// What a space does, on the side that is up.
    #[inline]
    pub(crate) fn effect(&self, space: Space) -> Effect {
        self.terms.effect(space, self.side_b[space.index()])
    }

    #[inline]
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players)
    }

    /// The chance that so many bars hold a ticket: one less the chance that every ticket is in some other bar.
    #[inline]
    pub(crate) fn odds(&self, held: impl Into<f64>) -> f64 {
        let (others, all) = (f64::from(self.bars) - held.into(), f64::from(self.bars));
        let elsewhere = |found: f64| ((others - found) / (all - found)).clamp(0.0, 1.0);
        1.0 - (0..self.tickets).map(f64::from).map(elsewhere).product::<f64>()
    }

    /// The other seats, in order.
    #[inline]
    pub(crate) fn others(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        seat.after(seat, self.players)
    }
}

impl Game for GoldenTicket {
    const ID: &'static str = "golden-ticket";
    const TITLE: &'static str = "The Golden Ticket Game";
    const PLAYERS: RangeInclusive<usize> = 2..=5;
    const EDITION: &'static str = include_str!("../../../editions/golden-ticket.toml");

    type Edition = Edition;
    type Options = Options;
    type State = State;
    type View = View;
    type Move = Move;
    type Event = Event;

    fn check(edition: &Edition) -> Result<(), Fault> {
        edition.check()
    }

    fn characters(_: &Edition) -> Vec<&str> {
        Character::ALL.map(Character::id).into()
    }

    fn new(edition: &Edition, options: &Options, cast: &[usize]) -> Result<Self, Fault> {
        let (bars, tickets) = edition.bars(cast.len())?;
        let mut rules = GoldenTicket {
            players: cast.len() as u8,
            cast: Character::ALL,
            allowances: edition.allowances()?,
            head_starts: options.head_starts()?,
            deck: edition.deck()?,
            bars,
            tickets: options.tickets()?.unwrap_or(tickets),
            terms: edition.terms()?,
            side_b: options.side_b()?,
            wonka_moves_every_turn: options.wonka_moves_every_turn(),
        };
        rules.recast(cast);
        match rules.seats().map(|seat| rules.head_start(seat)).sum::<u8>() {
            given if given < bars => Ok(rules),
            given => {
                Err(Fault::at("head_start", format!("gives {given} of the {bars} bars; one must stay in the pile")))
            }
        }
    }

    fn recast(&mut self, cast: &[usize]) {
        for (seat, &index) in self.cast.iter_mut().zip(cast) {
            *seat = Character::ALL[index];
        }
    }

    #[inline]
    fn players(&self) -> u8 {
        self.players
    }

    fn deal(&self, chance: &mut impl Chance, sink: &mut impl Sink<Event>) -> State {
        let mut state = State::new(self);
        Play { rules: self, state: &mut state, chance, sink }.deal();
        state
    }

    #[inline]
    fn to_act(&self, state: &State) -> Option<Seat> {
        state.phase.asks(state.turn)
    }

    #[inline(always)]
    fn offer(&self, state: &State, offer: &mut impl Offers<Move>) {
        self.offer_moves(state, offer);
    }

    /// Menus follow this order: each card with all that it can do, and then the rest.
    fn legal_moves(&self, state: &State) -> Vec<Move> {
        let mut moves = self.bot_moves(state).to_vec();
        if state.phase == Phase::Action {
            moves.sort_unstable_by_key(|mv| match *mv {
                Move::Play(card) => (0, card as u8, 0),
                Move::Walk(card, space) => (0, card as u8, 1 + space.index()),
                Move::Pair(card) => (1, card as u8, 0),
                Move::Refill => (2, 0, 0),
                _ => (3, 0, 0),
            });
        }
        moves
    }

    #[inline(always)]
    fn apply(&self, state: &mut State, mv: Move, chance: &mut impl Chance, sink: &mut impl Sink<Event>) {
        Play { rules: self, state, chance, sink }.answer(mv);
    }

    fn has_won(&self, state: &State, seat: Seat) -> bool {
        state[seat].tickets > 0
    }

    #[inline]
    fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        View::of(state, viewer)
    }

    #[inline]
    fn imagine(&self, view: &View, chance: &mut impl Chance) -> State {
        view.imagine_with(self, &[Cards::EMPTY; MAX_SEATS], chance)
    }

    fn narrow(event: Event, viewer: Option<Seat>) -> Event {
        event.narrow(viewer)
    }

    fn position(&self, position: &Value) -> Result<State, Fault> {
        from_json::<Position>(position)?.lay_out(self)
    }

    fn trace(&self, state: &State) -> impl Serialize {
        position::trace(self, state)
    }

    fn write_move(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn read_move(&self, words: &[&str]) -> Result<Move, String> {
        Move::read(words, self.players)
    }

    fn card_id(&self, _: u8, index: usize) -> Option<&str> {
        Some(Card::ALL[index].id())
    }
}
