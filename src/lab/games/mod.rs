//! What is measured in each game.

mod golden_ticket;
mod wicked;

use super::measure::{GAME, Measure, Name, Spread, Topic, Unit, WINS};
use super::{Plan, Results, Simulation};
use crate::bots::Playable;
use crate::engine::{Fault, Game, Seat, Sink};
use crate::games::{GoldenTicket, Wicked, with_game};

/// The simulation of the game that a plan names.
pub(super) fn simulation(plan: &Plan) -> Result<Simulation, Fault> {
    with_game!(&plan.setup.game, G => Simulation::catalogued::<G, <G as Measured>::Gauge>(plan))?
}

trait Measured: Playable {
    type Gauge: Gauge<Self>;
}

impl Measured for GoldenTicket {
    type Gauge = golden_ticket::Notes;
}

impl Measured for Wicked {
    type Gauge = wicked::Notes;
}

/// Takes notes of one game's events, and measures the game when it stops. There are `notes` only when detail is wanted.
///
/// Values are told apart by their order, so under one set of rules every game must give the same measures in the
/// same order, with `None` for one that does not apply.
pub(super) trait Gauge<G: Playable>: Sink<G::Event> + Default + 'static {
    /// Whether results would mislead without the notes.
    fn needs_detail(_rules: &G) -> bool {
        false
    }

    /// A reason of this game's own to trust the results less.
    fn caution(_results: &Results) -> Option<String> {
        None
    }

    /// Measures one player. Findings rest on the [lead](Unit::Lead), where there is one.
    fn player(rules: &G, state: &G::State, notes: Option<&Self>, seat: Seat, mark: impl FnMut(&'static Measure, f64));

    /// Measures the game and its pieces.
    fn game(rules: &G, state: &G::State, notes: Option<&Self>, sheet: &mut impl Sheet);
}

/// Where a gauge writes.
pub(super) trait Sheet {
    /// A measure of one piece, whose name is asked for once, before any game.
    fn piece(
        &mut self,
        topic: &'static Topic,
        measure: &'static Measure,
        value: Option<f64>,
        name: impl FnOnce() -> Name,
    );

    fn spread(&mut self, spread: &'static Spread, value: Option<u32>);

    /// A measure of the whole game.
    #[inline]
    fn game(&mut self, measure: &'static Measure, value: Option<f64>) {
        self.piece(&GAME, measure, value, || ("all".into(), "All".into()));
    }
}

/// 1 if the game is over and the seat has won it.
#[inline]
fn win<G: Game>(rules: &G, state: &G::State, seat: Seat) -> f64 {
    u8::from(rules.to_act(state).is_none() && rules.has_won(state, seat)).into()
}

/// How far `mine` is above the mean of the other players, where all of them together have `total`.
#[inline]
fn lead(mine: f64, total: f64, players: u8) -> f64 {
    mine - (total - mine) / f64::from(players.max(2) - 1)
}

/// The gauge for a game of which the lab knows nothing.
#[derive(Default)]
pub(super) struct Plain;

const WIN_LEAD: Measure = Measure::new("win_lead", Unit::Lead("wins in 100"), "Lead in wins", "the lead of {}");

impl<E> Sink<E> for Plain {
    fn emit(&mut self, _: E) {}
}

impl<G: Playable> Gauge<G> for Plain {
    fn player(rules: &G, state: &G::State, _: Option<&Self>, seat: Seat, mut mark: impl FnMut(&'static Measure, f64)) {
        let winners = Seat::all(rules.players()).map(|seat| win(rules, state, seat)).sum();
        mark(&WIN_LEAD, 100.0 * lead(win(rules, state, seat), winners, rules.players()));
        mark(&WINS, win(rules, state, seat));
    }

    fn game(_: &G, _: &G::State, _: Option<&Self>, _: &mut impl Sheet) {}
}
