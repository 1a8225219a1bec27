//! A plan made ready to play, for any game.

use super::games::{self, Gauge, Plain};
use super::layout::Scorecard;
use super::measure::Name;
use super::plan::Plan;
use super::statistics::Merge;
use super::table::{Table, TableOf};
use super::tally::{Tally, Totals};
use super::{Progress, Results, page};
use crate::bots::Playable;
use crate::engine::{Fault, Record, TableRules, unnamed};
use std::ops::Range;

/// Bots at their tables, ready to play any number of games.
///
/// ```
/// use storytable::{Bot, GoldenTicket, Plan, Setup, Simulation};
///
/// let simulation = Simulation::new(&Plan::new(Setup::new::<GoldenTicket>(&[]), &[Bot::Casual, Bot::Random]))?;
/// let results = simulation.play(50);
/// assert!(results.bots[0].wins.mean > results.bots[1].wins.mean);
/// assert!(simulation.page(&results, "http://127.0.0.1:4747")?.contains("the casual bot is worth"));
/// # Ok::<(), storytable::Fault>(())
/// ```
pub struct Simulation {
    /// Checked.
    pub(super) plan: Plan,
    pub(super) about: About,
    /// For each number of players.
    pub(super) tables: Vec<Box<dyn Table>>,
}

/// What a report says of the game and its edition.
pub(super) struct About {
    pub game: &'static str,
    pub title: &'static str,
    pub prize: Option<&'static str>,
    pub edition: String,
    pub stand_ins: Option<String>,
    pub caution: fn(&Results) -> Option<String>,
}

impl Simulation {
    /// Validates a plan for the built-in game that it names.
    pub fn new(plan: &Plan) -> Result<Simulation, Fault> {
        games::simulation(plan)
    }

    /// The same for a game of your own, of which only wins, prizes and moves are measured.
    pub fn of<G: Playable>(plan: &Plan) -> Result<Simulation, Fault> {
        let edition = plan.setup.edition::<G>()?;
        let characters = Vec::from_iter(G::characters(&edition).into_iter().map(|id| (id.into(), id.into())));
        let name = serde_json::json!(edition)["name"].as_str().map_or_else(unnamed, String::from);
        Simulation::gauged::<G, Plain>(plan.checked::<G>(&edition)?, &characters, name, None)
    }

    /// With the names and the stand-ins that the game's catalogue gives.
    pub(super) fn catalogued<G: Playable + TableRules, K: Gauge<G>>(plan: &Plan) -> Result<Simulation, Fault> {
        let edition = plan.setup.edition::<G>()?;
        let (plan, catalog) = (plan.checked::<G>(&edition)?, G::catalog(&edition)?);
        let characters = Vec::from_iter(catalog.characters.into_iter().map(|who| (who.id, who.name)));
        Simulation::gauged::<G, K>(plan, &characters, catalog.edition, catalog.stand_ins)
    }

    fn gauged<G: Playable, K: Gauge<G>>(
        plan: Plan,
        characters: &[Name],
        edition: String,
        stand_ins: Option<String>,
    ) -> Result<Simulation, Fault> {
        let table = |&players| Ok(Box::new(TableOf::<G, K>::new(&plan, characters, players)?) as Box<dyn Table>);
        let tables = plan.players.iter().map(table).collect::<Result<_, Fault>>()?;
        let about = About { game: G::ID, title: G::TITLE, prize: G::PRIZE, edition, stand_ins, caution: K::caution };
        Ok(Simulation { plan, tables, about })
    }

    /// Plays the games numbered from 0 up to `games`, on every core.
    pub fn play(&self, games: u32) -> Results {
        Results::new(self, &self.run(0..games, &Progress::default()).tables)
    }

    /// Plays the games with these numbers on the current rayon pool, until they are done or `progress` is stopped.
    #[doc(hidden)]
    pub fn run(&self, games: Range<u32>, progress: &Progress) -> Tally {
        let play = |worker: &mut Worker, number| _ = worker.play(number);
        let (workers, played) = progress.share_out(games, self.is_quick(), || self.worker(), play);
        self.tally(workers.iter(), played)
    }

    /// What the games of a tally show. Refused if they were played under another plan.
    #[doc(hidden)]
    pub fn results(&self, tally: &Tally) -> Result<Results, Fault> {
        self.tally([].iter(), 0..0).check_like(tally)?;
        Ok(Results::new(self, &tally.tables))
    }

    /// The record of the game that [`play`](Simulation::play) plays under this number.
    pub fn record(&self, number: u32) -> Result<Record, Fault> {
        self.tables[number as usize % self.tables.len()].record(number)
    }

    /// A report of this simulation's results: one HTML page, with inline styles, no script and nothing to fetch.
    ///
    /// Its examples are played again for their records. They link to `viewer`, the address of a server such as
    /// `http://127.0.0.1:4747`, or the empty string for the one that serves the page.
    pub fn page(&self, results: &Results, viewer: &str) -> Result<String, Fault> {
        page::of_simulation(self, results, viewer)
    }

    pub(super) fn is_quick(&self) -> bool {
        self.plan.bots.iter().all(|bot| bot.is_quick())
    }

    pub(super) fn worker(&self) -> Worker {
        Worker {
            tables: self.tables.iter().map(|table| table.fork()).collect(),
            totals: self.no_totals(),
            card: Scorecard::default(),
        }
    }

    pub(super) fn tally<'a>(&self, workers: impl Iterator<Item = &'a Worker>, played: Range<u32>) -> Tally {
        let mut tables = self.no_totals();
        workers.for_each(|worker| tables.merge(&worker.totals));
        Tally { plan: self.plan.fingerprint(), played: vec![played], tables }
    }

    fn no_totals(&self) -> Vec<Totals> {
        self.tables.iter().map(|table| Totals::new(table.layout())).collect()
    }
}

/// One thread's tables and sums.
pub(super) struct Worker {
    tables: Vec<Box<dyn Table>>,
    totals: Vec<Totals>,
    card: Scorecard,
}

impl Worker {
    /// Plays a game and adds it up. Gives the index of its table, and what it came to.
    #[inline]
    pub fn play(&mut self, number: u32) -> (usize, &Scorecard) {
        let table = (number % self.tables.len() as u32) as usize;
        self.tables[table].play(number, &mut self.card);
        self.totals[table].add(&self.card);
        (table, &self.card)
    }
}
