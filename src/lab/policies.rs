//! Simulations in which policies play. Many games are kept under way, so that each policy is asked about a batch.

use super::games::Measured;
use super::runner::{Deal, RunnerOf};
use super::scorecard::Scorecard;
use super::{Progress, Simulation, Tally};
use crate::bots::Playout;
use crate::engine::{Fault, Record, Seat};
use crate::games::with_game;
use crate::learning::{Learnable, Questions, consult};
use rayon::prelude::*;
use std::ops::Range;
use std::time::Instant;

/// How many games are under way at a time. With bots that search it is fewer, so that Ctrl-C is soon heard.
const WIDTH: usize = 1024;
const SLOW_WIDTH: usize = 256;

/// Gives the actions of the policy that has this name.
pub trait Policies<E>: FnMut(&str, Questions) -> Result<Vec<i64>, E> {}

impl<E, F: FnMut(&str, Questions) -> Result<Vec<i64>, E>> Policies<E> for F {}

struct UnderWay<G: Measured> {
    table: usize,
    rules: G,
    deal: Deal,
    playout: Playout<G>,
    counts: G::Counts,
    /// The seat whose policy is awaited; none once the game has stopped.
    awaited: Option<Seat>,
}

impl Simulation {
    /// Like [`run`](Simulation::run), for a plan with policies. They are asked on this thread, and bots that search
    /// play on the `pool`.
    #[doc(hidden)]
    pub fn run_with<E: From<Fault>>(
        &self,
        games: Range<u32>,
        pool: &rayon::ThreadPool,
        ask: impl Policies<E>,
    ) -> Result<Tally, E> {
        with_game!(&self.plan.setup.game, G => self.run_as::<G, E>(games, pool, ask))?
    }

    /// Like [`record`](Simulation::record), for a plan with policies.
    #[doc(hidden)]
    pub fn record_with<E: From<Fault>>(&self, number: u32, mut ask: impl Policies<E>) -> Result<Record, E> {
        let (names, table) = (self.plan.names(), number as usize % self.plan.players.len());
        with_game!(&self.plan.setup.game, G => self.tables::<G>()?[table].replay(number, &Progress::default(), |place, game| {
            let question = (game.rules(), &game.rules().constants(), game.state());
            Ok(consult(&[question], |questions| ask(names[place], questions))?[0])
        }))?
    }

    fn tables<G: Measured>(&self) -> Result<Vec<RunnerOf<G, G::Counts>>, Fault> {
        self.plan
            .players
            .iter()
            .map(|&players| RunnerOf::new(&self.plan, &self.characters, players, G::measures))
            .collect()
    }

    fn run_as<G: Measured + Learnable, E: From<Fault>>(
        &self,
        games: Range<u32>,
        pool: &rayon::ThreadPool,
        mut ask: impl Policies<E>,
    ) -> Result<Tally, E> {
        let (tables, names) = (self.tables::<G>()?, self.plan.names());
        let constants = Vec::from_iter(tables.iter().map(|table| table.rules.constants()));
        let begin = |number: u32| {
            let (table, mut counts) = (number as usize % tables.len(), G::Counts::default());
            let mut rules = tables[table].rules.clone();
            let mut deal = tables[table].deal(number, &mut rules);
            let playout = Playout::deal(&rules, &mut deal.sitting, &mut counts);
            Box::new(UnderWay { table, rules, deal, playout, counts, awaited: None })
        };
        let play_bots = |game: &mut Box<UnderWay<G>>| {
            let UnderWay { rules, deal, playout, counts, awaited, .. } = &mut **game;
            *awaited = playout.play(rules, &mut deal.sitting, counts, || true);
        };
        let (mut waiting, mut under_way) = (games.clone(), Vec::new());
        let (mut totals, mut card) = (self.no_totals(), Scorecard::default());
        while !(waiting.is_empty() && under_way.is_empty()) {
            let room = if self.is_quick() { WIDTH } else { SLOW_WIDTH } - under_way.len();
            under_way.extend(waiting.by_ref().take(room).map(begin));
            match self.is_quick() {
                true => under_way.iter_mut().for_each(play_bots),
                false => pool.install(|| under_way.par_iter_mut().for_each(play_bots)),
            }
            for game in under_way.extract_if(.., |game| game.awaited.is_none()) {
                tables[game.table].mark(&game.rules, &game.deal, &game.playout, &game.counts, &mut card);
                totals[game.table].add(&card);
            }
            let name_of = |game: &UnderWay<G>| game.awaited.map(|seat| names[game.deal.order[seat.index()]]);
            while let Some(name) = under_way.iter().find_map(|game| name_of(game)) {
                let mut asked = Vec::from_iter(under_way.iter_mut().filter(|game| name_of(game) == Some(name)));
                let rows = asked.iter().map(|game| (&game.rules, &constants[game.table], &game.playout.state));
                let (rows, began) = (Vec::from_iter(rows), Instant::now());
                let moves = consult(&rows, |questions| ask(name, questions))?;
                let each = began.elapsed() / moves.len() as u32;
                for (game, mv) in asked.iter_mut().zip(moves) {
                    let UnderWay { rules, deal, playout, counts, awaited, .. } = &mut ***game;
                    playout.thinking[awaited.take().unwrap_or_default().index()].add(each);
                    playout.make(rules, mv, &mut deal.sitting, counts);
                }
            }
        }
        Ok(self.tally([&totals].into_iter(), games))
    }
}
