//! *Wicked The Game*: pass one hand around, collect sets together, and finish the story ahead of the Wizard.

mod contents;
mod edition;
mod effects;
mod events;
mod moves;
mod position;
mod rules;
mod slips;
mod state;
mod words;

pub(crate) use contents::{Card, Cards, Chapter, Contents, RewardBox, Story, WizardCard};
pub(crate) use effects::{Effect, Form};
pub(crate) use events::{Cause, Event};
pub(crate) use moves::Move;
pub(crate) use state::{Area, CITY_SPACES, COLOUR_MAGIC, Phase, Place, Places, Set, Source, State, View};
pub(crate) use words::{one, title, wording};

use crate::engine::{Chance, Fault, Game, Kind, Mover, Offers, Ones, Seat, Sink, from_json};
use edition::{Edition, Options};
use position::Position;
use rules::Play;
use serde::Serialize;
use serde_json::Value;
use std::ops::RangeInclusive;
use std::sync::Arc;

const MAX_PLAYERS: usize = 4;

/// The rules of one game of *Wicked The Game*, for a team of 2 to 4 who share one hand.
///
/// The built-in edition's characters are `elphaba`, `glinda`, `fiyero` and `nessarose`. Most of its cards are stand-ins.
#[derive(Clone, Debug, PartialEq)]
pub struct Wicked {
    pub(crate) players: u8,
    pub(crate) contents: Arc<Contents>,
    /// The chapters for this number of players, in order.
    pub(crate) chapters: Vec<Chapter>,
    /// By seat, an index into the characters; those past `players` mean nothing.
    cast: [usize; MAX_PLAYERS],
    /// By seat, the stories of that player's colour, as bits.
    favourites: [u32; MAX_PLAYERS],
    /// By card, the size at which its set can be traded; for Wilds, never. Every move looks up every set here.
    first_boxes: [u16; 32],
    pub(crate) city_is_last_resort: bool,
    pub(crate) wizard_start: u8,
    /// The magic that the team begins with.
    pub(crate) head_start: u8,
}

impl Wicked {
    #[inline]
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players)
    }

    /// The areas on each player's board.
    #[inline]
    pub(crate) fn areas(&self) -> impl Iterator<Item = Area> + Clone + use<> {
        (0..if self.players == 2 { 3 } else { 2 }).map(Area)
    }

    /// Every area at the table, seat by seat.
    #[inline]
    pub(crate) fn all_areas(&self) -> impl Iterator<Item = (Seat, Area)> + use<> {
        Ones(Places::in_use(self.players).0.into()).map(Places::area_at)
    }

    /// Whether the story has the colour of the seat's board.
    #[inline]
    pub(crate) fn matches_colour(&self, seat: Seat, story: Card) -> bool {
        self.favourites[seat.index()] & story.bit() != 0
    }
}

impl Game for Wicked {
    const ID: &'static str = "wicked";
    const TITLE: &'static str = "Wicked The Game";
    const PLAYERS: RangeInclusive<usize> = 2..=MAX_PLAYERS;
    const EDITION: &'static str = include_str!("../../../editions/wicked.toml");

    type Edition = Edition;
    type Options = Options;
    type State = State;
    type View = View;
    type Move = Move;
    type Event = Event;

    fn check(edition: &Edition) -> Result<(), Fault> {
        edition.contents().map(drop)
    }

    fn characters(edition: &Edition) -> Vec<&str> {
        edition.characters.iter().map(|character| character.id.as_str()).collect()
    }

    fn new(edition: &Edition, options: &Options, cast: &[usize]) -> Result<Self, Fault> {
        let contents = Arc::new(edition.contents()?);
        let mut rules = Wicked {
            players: cast.len() as u8,
            chapters: contents.chapters_for(cast.len()).cloned().collect(),
            cast: [0; MAX_PLAYERS],
            favourites: [0; MAX_PLAYERS],
            first_boxes: std::array::from_fn(|card| {
                contents.stories.get(card).map_or(u16::MAX, |story| story.boxes[0].cards.into())
            }),
            city_is_last_resort: options.city_is_last_resort(),
            wizard_start: options.wizard_start(contents.track_end)?,
            head_start: options.head_start(contents.magic_supply)?,
            contents,
        };
        rules.recast(cast);
        Ok(rules)
    }

    fn recast(&mut self, cast: &[usize]) {
        for (seat, &character) in cast.iter().enumerate() {
            self.cast[seat] = character;
            self.favourites[seat] = self.contents.characters[character].favourites;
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
        state.to_act()
    }

    #[inline(always)]
    fn offer(&self, state: &State, offer: &mut impl Offers<Move>) {
        self.offer_moves(state, offer);
    }

    /// With the `apply` moves of a `by-hand` card. Only people can read its text, so bots have just the `skip` that ends it.
    fn legal_moves(&self, state: &State) -> Vec<Move> {
        let mut moves = self.bot_moves(state).to_vec();
        if state.phase == Phase::Play {
            // Menus follow this order, and the city is the last thing to try.
            moves.sort_unstable_by_key(|mv| match *mv {
                Move::Play(card, area) => (0, area.0, card.index()),
                Move::City(card) => (1, 0, card.index()),
                Move::Trade(seat, area) => (2, seat.0, area.0.into()),
                _ => (3, 0, 0),
            });
        }
        if let Phase::ByHand { .. } = state.phase {
            moves.extend(self.by_hand(state).map(Move::Apply));
        }
        moves
    }

    #[inline(always)]
    fn apply(&self, state: &mut State, mv: Move, chance: &mut impl Chance, sink: &mut impl Sink<Event>) {
        Play { rules: self, state, chance, sink }.answer(mv);
    }

    fn has_won(&self, state: &State, _: Seat) -> bool {
        state.phase == Phase::Won
    }

    #[inline]
    fn view(&self, state: &State, viewer: Option<Seat>) -> View {
        View { seat: viewer, table: *state }
    }

    #[inline]
    fn imagine(&self, view: &View, _: &mut impl Chance) -> State {
        view.table
    }

    fn narrow(event: Event, _: Option<Seat>) -> Event {
        event.narrow()
    }

    fn mover(&self, state: &State, mv: Move) -> Mover {
        match (state.phase, mv) {
            (Phase::Play, Move::Trade(owner, _)) => Mover::Owner(owner),
            (Phase::Play, Move::Complete) => Mover::Anyone,
            (Phase::Bonus | Phase::TradeEarly { .. } | Phase::Grow { .. } | Phase::ByHand { .. }, _) => Mover::Group,
            (Phase::Choose { effect, .. }, _) if !effect.asks_owner() => Mover::Group,
            _ => Mover::ToAct,
        }
    }

    fn credit(event: Event, actor: Seat) -> Event {
        event.credit(actor)
    }

    fn position(&self, position: &Value) -> Result<State, Fault> {
        let mut state = from_json::<Position>(position)?.lay_out(self)?;
        self.find_tradable(&mut state);
        Ok(state)
    }

    fn trace(&self, state: &State) -> impl Serialize {
        position::trace(self, state)
    }

    fn write_move(&self, mv: Move) -> String {
        mv.write(self)
    }

    fn read_move(&self, words: &[&str]) -> Result<Move, String> {
        Move::read(words, self)
    }

    fn card_id(&self, deck: u8, index: usize) -> Option<&str> {
        Some(match deck {
            Card::DECK => self.contents.id(Card::from_index(index)),
            _ => &self.contents.wizard[index].id,
        })
    }
}
