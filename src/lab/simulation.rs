//! A plan made ready to play, for any game.

use super::games::{Measured, Measures};
use super::measure::Name;
use super::plan::Plan;
use super::results::About;
use super::runner::{Runner, RunnerOf};
use super::scorecard::Scorecard;
use super::statistics::Merge;
use super::tally::{Tally, Totals};
use super::{Progress, Results, findings};
use crate::bots::Playable;
use crate::engine::{Fault, Record, Silent, Sink, unnamed};
use crate::games::with_game;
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
    about: About,
    /// The edition's.
    pub(super) characters: Vec<Name>,
    /// For each number of players.
    pub(super) runners: Vec<Box<dyn Runner>>,
}

impl Simulation {
    /// Validates a plan for the built-in game that it names.
    pub fn new(plan: &Plan) -> Result<Simulation, Fault> {
        with_game!(&plan.setup.game, G => Simulation::measured::<G>(plan))?
    }

    /// The same for a game of your own, of which only wins, prizes and moves are measured.
    pub fn of<G: Playable>(plan: &Plan) -> Result<Simulation, Fault> {
        let edition = plan.setup.edition::<G>()?;
        let characters = Vec::from_iter(G::characters(&edition).into_iter().map(|id| (id.into(), id.into())));
        let name = serde_json::json!(edition)["name"].as_str().map_or_else(unnamed, String::from);
        let about = About::of::<G>(name);
        Simulation::with::<G, Silent>(plan.checked::<G>(&edition)?, about, &characters, |_, _| Measures::of_any_game())
    }

    /// With the game's own measures, and the names and the stand-ins that its catalogue gives.
    fn measured<G: Measured>(plan: &Plan) -> Result<Simulation, Fault> {
        let edition = plan.setup.edition::<G>()?;
        let (plan, catalog) = (plan.checked::<G>(&edition)?, G::catalog(&edition)?);
        let characters = Vec::from_iter(catalog.characters.into_iter().map(|who| (who.id, who.name)));
        let stand_ins = catalog.stand_ins.map(|words| words.to_string());
        let about = About { stand_ins, caution: G::caution, ..About::of::<G>(catalog.edition) };
        Simulation::with(plan, about, &characters, G::measures)
    }

    fn with<G: Playable, C: Sink<G::Event> + Default + 'static>(
        plan: Plan,
        about: About,
        characters: &[Name],
        measures: fn(&G, bool) -> Measures<G, C>,
    ) -> Result<Simulation, Fault> {
        let runner = |&players| Ok(Box::new(RunnerOf::new(&plan, characters, players, measures)?) as Box<dyn Runner>);
        let runners = plan.players.iter().map(runner).collect::<Result<_, Fault>>()?;
        Ok(Simulation { plan, runners, about, characters: characters.into() })
    }

    /// Plays the games numbered from 0 up to `games`, on every core.
    pub fn play(&self, games: u32) -> Results {
        self.read(&self.run(0..games, &Progress::default()).tables)
    }

    /// Plays the games with these numbers on the current rayon pool, until they are done or `progress` is stopped.
    #[doc(hidden)]
    pub fn run(&self, games: Range<u32>, progress: &Progress) -> Tally {
        let play = |worker: &mut Worker, number| _ = worker.play(number, progress);
        let (workers, played) = progress.share_out(games, self.is_quick(), || self.worker(), play);
        self.tally(workers.iter().map(|worker| &worker.totals), played)
    }

    /// What the games of a tally show. Refused if they were played under another plan.
    #[doc(hidden)]
    pub fn results(&self, tally: &Tally) -> Result<Results, Fault> {
        self.tally([].iter(), 0..0).check_like(tally)?;
        Ok(self.read(&tally.tables))
    }

    /// The record of the game that [`play`](Simulation::play) plays under this number.
    pub fn record(&self, number: u32) -> Result<Record, Fault> {
        self.record_while(number, &Progress::default())
    }

    /// The same, cut short if it is long and `progress` is stopped.
    pub(super) fn record_while(&self, number: u32, progress: &Progress) -> Result<Record, Fault> {
        self.runners[number as usize % self.runners.len()].record(number, progress)
    }

    /// What these totals show, one for each number of players.
    pub(super) fn read(&self, totals: &[Totals]) -> Results {
        let layouts = Vec::from_iter(self.runners.iter().map(|runner| runner.layout()));
        let results = Results::new(&self.plan, &self.about, &layouts, totals);
        Results { findings: findings::of(&results, &self.plan, &self.about), ..results }
    }

    pub(super) fn is_quick(&self) -> bool {
        self.plan.bots.iter().all(|bot| bot.is_quick())
    }

    pub(super) fn worker(&self) -> Worker {
        Worker {
            runners: self.runners.iter().map(|runner| runner.fork()).collect(),
            totals: self.no_totals(),
            card: Scorecard::default(),
        }
    }

    pub(super) fn tally<'a>(&self, totals: impl Iterator<Item = &'a Vec<Totals>>, played: Range<u32>) -> Tally {
        let mut tables = self.no_totals();
        totals.for_each(|totals| tables.merge(totals));
        Tally { plan: self.plan.fingerprint(), played: vec![played], tables }
    }

    pub(super) fn no_totals(&self) -> Vec<Totals> {
        self.runners.iter().map(|runner| Totals::new(runner.layout())).collect()
    }
}

/// One thread's runners and sums.
pub(super) struct Worker {
    runners: Vec<Box<dyn Runner>>,
    pub totals: Vec<Totals>,
    card: Scorecard,
}

impl Worker {
    /// Plays a game and adds it up. Gives the index of its table, and what it came to.
    #[inline]
    pub fn play(&mut self, number: u32, progress: &Progress) -> (usize, &Scorecard) {
        let table = (number % self.runners.len() as u32) as usize;
        self.runners[table].play(number, &mut self.card, progress);
        self.totals[table].add(&self.card);
        (table, &self.card)
    }
}
