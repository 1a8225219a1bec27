//! The lab's simulations. Tallies travel as JSON text, so that ranges of games can be played on any machine.

use crate::error::{Checked, InputError};
use crate::policy;
use crate::rules::setup;
use pyo3::prelude::*;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use storytable::internal::{Progress, Questions, Tally};
use storytable::{Bot, Fault, Plan};

/// How often a run looks for a Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);

/// With what asks its policies and the size of their observations, if it has any.
#[pyclass(frozen, module = "storytable._native")]
pub struct Simulation(storytable::Simulation, Option<(Py<PyAny>, usize)>);

#[pymethods]
impl Simulation {
    #[new]
    #[allow(clippy::too_many_arguments, reason = "they are the parts of a plan, which Python keeps as one tuple")]
    fn new(
        game: &str,
        characters: Vec<String>,
        options: Option<&str>,
        edition: Option<&str>,
        bots: Vec<String>,
        players: Vec<usize>,
        seed: u64,
        detail: bool,
        observation_size: usize,
        policies: Vec<String>,
        ask: Py<PyAny>,
    ) -> Checked<Self> {
        let policies = Vec::from_iter(bots.iter().map(|name| policies.contains(name).then(|| name.clone())));
        let bot =
            |(name, policy): (&String, &Option<String>)| if policy.is_some() { Ok(Bot::Random) } else { name.parse() };
        let bots = bots.iter().zip(&policies).map(bot).collect::<Result<Vec<_>, Fault>>();
        let mut plan =
            Plan::new(setup(game, characters, options, edition)?, &bots.map_err(|fault| fault.under("bots"))?);
        let ask = policies.iter().any(Option::is_some).then_some((ask, observation_size));
        (plan.players, plan.seed, plan.detail, plan.policies) = (players, seed, detail, policies);
        Ok(Simulation(storytable::Simulation::new(&plan)?, ask))
    }

    /// The tally of the games from `first` up to but not including `end`.
    fn run(&self, py: Python, first: u32, end: u32, threads: usize) -> PyResult<String> {
        // Not the global pool, whose threads a forked process would wait for in vain.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool =
            pool.map_err(|error| InputError::from(Fault::at("threads", format!("they did not start: {error}"))))?;
        if let Some((ask, size)) = &self.1 {
            let tally = py.detach(|| {
                self.0.run_with(first..end, &pool, |name: &str, questions: Questions| {
                    policy::call(ask, name, *size, questions)
                })
            })?;
            return Ok(serde_json::to_string(&tally).map_err(InputError::from)?);
        }
        let progress = &Progress::default();
        let tally = py.detach(|| {
            pool.in_place_scope(|scope| {
                let (done, tally) = mpsc::channel();
                scope.spawn(move |_| _ = done.send(self.0.run(first..end, progress)));
                // Python handles a signal only when its main thread asks it to.
                loop {
                    match tally.recv_timeout(PATIENCE) {
                        Err(RecvTimeoutError::Timeout) => {
                            Python::attach(|py| py.check_signals()).inspect_err(|_| progress.stop())?;
                        }
                        ended => return PyResult::Ok(ended.ok()),
                    }
                }
            })
        })?;
        Ok(serde_json::to_string(&tally).map_err(InputError::from)?)
    }

    /// What the tallies show together, as JSON.
    fn results(&self, tallies: Vec<String>) -> Checked<String> {
        let (first, rest) = tallies.split_first().ok_or_else(|| Fault::new("there are no tallies"))?;
        let mut all: Tally = serde_json::from_str(first)?;
        for tally in rest {
            all.merge(&serde_json::from_str(tally)?)?;
        }
        Ok(serde_json::to_string(&self.0.results(&all)?)?)
    }

    fn record(&self, py: Python, number: u32) -> PyResult<String> {
        let record = py.detach(|| match &self.1 {
            Some((ask, size)) => {
                self.0.record_with(number, |name: &str, questions: Questions| policy::call(ask, name, *size, questions))
            }
            None => Ok(self.0.record(number)?),
        });
        Ok(record?.to_string())
    }
}
