//! What is measured in each game. Each figure is declared with its label and the way to read it, side by side.

mod golden_ticket;
mod wicked;
mod wicked_outline;

use super::measure::{GAME, Measure, Name, Spread, Topic, Unit, WINS};
use super::outline::List;
use super::{Finding, Results, Verdict};
use crate::bots::Playable;
use crate::engine::{Catalog, Game, Seat, Sink, TableRules};
use crate::games::with_game;
use serde_json::Value;

/// A game that the lab has been taught. With only `type Counts = Silent;` its wins and moves are measured.
pub(super) trait Measured: Playable + TableRules {
    /// What is counted of one game's events.
    type Counts: Sink<Self::Event> + Default + Send + Sync + 'static;

    /// The keys of an edition that are known to be as printed unless it changes them, and so are never stand-ins.
    const PUBLISHED: &[&str] = &[];
    /// What a value may belong to, if changing it changes no game.
    const OUT_OF_PLAY: &str = "a character or a number of players";

    /// Every option as these rules have it, by the key and in the form that `--option` takes.
    fn options(&self) -> Vec<(String, Value)> {
        Vec::new()
    }

    /// What to measure under these rules, whoever the characters are, if the plan asks for `detail` or if it does not.
    fn measures(&self, _detail: bool) -> Measures<Self, Self::Counts> {
        Measures::of_any_game()
    }

    /// What a comparison looks through for changes, given an edition as JSON and its catalogue.
    fn outline(_edition: &Value, _catalog: &Catalog<Self::Pieces>) -> Vec<List> {
        Vec::new()
    }

    /// Writes into an edition, as JSON, each number that it may leave out and does.
    fn fill_in(_edition: &mut Value, _catalog: &Catalog<Self::Pieces>) {}

    /// A reason of this game's own to trust the results less.
    fn caution(_results: &Results) -> Option<String> {
        None
    }
}

/// The warning for `what`, a change of rules under which all the games of these `results` went just as before.
pub(super) fn no_effect(what: &str, results: &Results) -> Finding {
    let owner = with_game!(results.game, G => G::OUT_OF_PLAY).unwrap_or_default();
    Verdict::Caution.says(format!("{what} made no difference to any game. Is it for {owner} that is not in play?"))
}

/// A game that has ended, or has been stopped at the cap on moves.
pub(super) struct Played<'a, G: Game, C> {
    pub rules: &'a G,
    pub state: &'a G::State,
    /// All zero, unless the measures are [`detailed`](Measures::detailed).
    pub counts: &'a C,
    pub moves: usize,
}

/// Reads one value of a game, or none where it does not apply.
type Reader<G, C> = Box<dyn Fn(&Played<G, C>) -> Option<f64> + Send + Sync>;
type PlayerReader<G, C> = fn(&Played<G, C>, Seat) -> f64;
type SpreadReader<G, C> = fn(&Played<G, C>) -> Option<u32>;

/// Everything that is read from each game.
pub(super) struct Measures<G: Game, C> {
    /// Whether events are counted, which is slower.
    pub detailed: bool,
    /// Of each player. Findings rest on the [lead](Unit::Lead), where there is one.
    pub players: Vec<(&'static Measure, PlayerReader<G, C>)>,
    /// Of the whole game and of its pieces.
    pub figures: Vec<(&'static Topic, Name, &'static Measure, Reader<G, C>)>,
    pub spreads: Vec<(&'static Spread, SpreadReader<G, C>)>,
}

const WIN_LEAD: Measure = Measure::new("win_lead", Unit::Lead("wins in 100"), "Lead in wins", "the lead of {}");

impl<G: Game, C> Measures<G, C> {
    fn new(detailed: bool) -> Self {
        Measures { detailed, players: Vec::new(), figures: Vec::new(), spreads: Vec::new() }
    }

    /// Those of a game of which the lab knows nothing.
    pub fn of_any_game() -> Self {
        let mut measures = Self::new(false);
        measures.player(&WIN_LEAD, |game, seat| 100.0 * lead(game.win(seat), game.winners(), game.rules.players()));
        measures.player(&WINS, |game, seat| game.win(seat));
        measures
    }

    fn player(&mut self, measure: &'static Measure, read: PlayerReader<G, C>) {
        self.players.push((measure, read));
    }

    pub fn game(
        &mut self,
        measure: &'static Measure,
        read: impl Fn(&Played<G, C>) -> Option<f64> + Send + Sync + 'static,
    ) {
        self.piece(&GAME, ("all".into(), "All".into()), measure, read);
    }

    fn piece(
        &mut self,
        topic: &'static Topic,
        name: Name,
        measure: &'static Measure,
        read: impl Fn(&Played<G, C>) -> Option<f64> + Send + Sync + 'static,
    ) {
        self.figures.push((topic, name, measure, Box::new(read)));
    }

    fn spread(&mut self, spread: &'static Spread, read: SpreadReader<G, C>) {
        self.spreads.push((spread, read));
    }
}

impl<G: Game, C> Played<'_, G, C> {
    /// 1 if the game is over and the seat has won it.
    #[inline]
    pub fn win(&self, seat: Seat) -> f64 {
        u8::from(self.rules.to_act(self.state).is_none() && self.rules.has_won(self.state, seat)).into()
    }

    fn winners(&self) -> f64 {
        Seat::all(self.rules.players()).map(|seat| self.win(seat)).sum()
    }
}

/// How far `mine` is above the mean of the other players, where all of them together have `total`.
#[inline]
fn lead(mine: f64, total: f64, players: u8) -> f64 {
    mine - (total - mine) / f64::from(players.max(2) - 1)
}
