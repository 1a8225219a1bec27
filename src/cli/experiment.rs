//! What `simulate`, `compare` and `tune` share: their flags, the threads, the progress bar, Ctrl-C and the files written.

use super::house_rules::{read_bots, read_option};
use super::{CommandError, files};
use crate::bots::Bot;
use crate::engine::{Fault, Game, Setup, quoted};
use crate::lab::page::examples::web_address;
use crate::lab::{Knob, MOST_VALUES, Plan, Progress};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use signal_hook::consts::SIGINT;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const MAX_GAMES: i64 = 1_000_000_000;
const MAX_THREADS: i64 = 512;
/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Flags {
    /// A bot for each player, such as casual,random [default: casual for each character, or two]
    #[arg(long, value_name = "A,B,…", value_delimiter = ',')]
    bots: Vec<String>,
    /// Numbers of players to share the games among, or `all`; the last bot fills any seats left
    #[arg(long, value_name = "N,N,…", value_delimiter = ',')]
    players: Vec<String>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_GAMES))]
    pub games: u32,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_THREADS))]
    threads: Option<u32>,
    /// Print every figure: cards, spaces, stories and the rest
    #[arg(long)]
    pub detail: bool,
    /// Write a report with charts, as one HTML file
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// The server whose replay viewer the report links to
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:4747", value_parser = web_address)]
    viewer: String,
    /// Write every figure as a row of CSV
    #[arg(long, value_name = "FILE.csv")]
    csv: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

impl Flags {
    pub fn plan<G: Game>(&self, setup: Setup) -> Result<Plan, Fault> {
        let mut plan = Plan::new(setup, &read_bots(&self.bots)?);
        let ((fewest, most), named) = (G::PLAYERS.into_inner(), plan.setup.characters.len());
        for word in self.players.iter().map(|word| word.trim()) {
            if word == "all" {
                let cast = if named > 0 { named } else { G::characters(&plan.setup.edition::<G>()?).len() };
                plan.players.extend(fewest..=cast.clamp(fewest, most));
            } else {
                let misread = |_| Fault::at("--players", format!("{} is neither a number nor `all`", quoted(word)));
                plan.players.push(word.parse().map_err(misread)?);
            }
        }
        if plan.bots.is_empty() {
            plan.bots = vec![Bot::Casual; if plan.players.is_empty() { named.clamp(fewest, most) } else { 1 }];
        }
        plan.seed = self.seed;
        plan.detail = self.detail || self.report.is_some() || self.csv.is_some();
        Ok(plan)
    }

    /// Finds out now, rather than after a long run, whether the threads start and the files can be written.
    pub fn begin(&self, out: Option<&Path>) -> Result<Experiment<'_>, CommandError> {
        for path in [self.report.as_deref(), self.csv.as_deref(), out].into_iter().flatten() {
            files::check_writable(path)?;
        }
        if self.report.is_some() && self.report == self.csv {
            return Err(Fault::at("--csv", "must not be the same file as --report").into());
        }
        if out.is_some() && [self.report.as_deref(), self.csv.as_deref()].contains(&out) {
            return Err(Fault::at("--out", "must not be the same file as --report or --csv").into());
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0) as usize).build();
        let pool =
            pool.map_err(|error| CommandError::Message(format!("could not start so many --threads: {error}")))?;
        let progress = Arc::new(Progress::default());
        let listening = stop_on_ctrl_c(progress.clone());
        listening.map_err(|error| CommandError::Message(format!("could not listen for Ctrl-C: {error}")))?;
        Ok(Experiment { flags: self, pool, progress })
    }
}

/// Reads one `--vary KEY=VALUES`.
pub fn read_knob<G: Game>(plan: &Plan, given: &str) -> Result<Knob, Fault> {
    let misread = || format!("{} has no values; write it as KEY=1,3,5 or KEY=1..8", quoted(given));
    let read = || {
        let (key, text) =
            given.split_once('=').filter(|(_, text)| !text.trim().is_empty()).ok_or_else(|| Fault::new(misread()))?;
        let mut words = Vec::new();
        for word in text.split(',') {
            match word.split_once("..").map(|(low, high)| (low.trim().parse::<i64>(), high.trim().parse::<i64>())) {
                None => words.push(word.to_owned()),
                Some((Ok(low), Ok(high))) if low <= high && high.abs_diff(low) < MOST_VALUES as u64 => {
                    words.extend((low..=high).map(|value| value.to_string()));
                }
                Some(_) => {
                    let cause =
                        format!("is no range; give at most {MOST_VALUES} whole numbers, lowest first, as in 1..8");
                    return Err(Fault::new(format!("{} {cause}", quoted(word))));
                }
            }
        }
        let values = words.iter().map(|word| Ok(read_option::<G>(&format!("{key}={word}"))?.1));
        Knob::new(plan, key.trim(), values.collect::<Result<_, Fault>>()?)
    };
    read().map_err(|fault| Fault::new(format!("--vary: {fault}")))
}

/// Ctrl-C stops the run, and another ends the process.
fn stop_on_ctrl_c(progress: Arc<Progress>) -> io::Result<()> {
    let [pressed, impatient] = [(); 2].map(|()| Arc::new(AtomicBool::new(false)));
    signal_hook::flag::register_conditional_default(SIGINT, impatient.clone())?;
    signal_hook::flag::register(SIGINT, pressed.clone())?;
    let listen = move || {
        while !pressed.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(50));
        }
        progress.stop();
        // A wrapper such as `timeout` passes one signal on twice.
        thread::sleep(Duration::from_millis(500));
        impatient.store(true, Ordering::Relaxed);
    };
    thread::Builder::new().spawn(listen).map(drop)
}

/// A run under way.
pub struct Experiment<'a> {
    flags: &'a Flags,
    pool: rayon::ThreadPool,
    progress: Arc<Progress>,
}

/// What a run gives, in each form that may be asked for.
pub trait Printable: Serialize + Sync {
    /// How many games its figures rest on.
    fn games(&self) -> u32;
    fn csv(&self) -> String;
    fn text(&self, detail: bool, seconds: f64) -> String;
}

impl Experiment<'_> {
    /// Does `work` on the threads, under a bar of this `length` that shows only on a terminal. Gives the seconds that it took, too.
    pub fn play<T: Send>(&self, length: u32, work: impl FnOnce(&Progress) -> T + Send) -> (T, f64) {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos} of {human_len}, {eta} left");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(length.into()).with_style(style);
        let (progress, (working, ended)) = (&*self.progress, mpsc::channel::<()>());
        let show = move || {
            while !bar.is_hidden() && ended.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                bar.set_message(if progress.is_stopped() { "Stopping (Ctrl-C again quits)" } else { "Playing" });
                bar.set_position(progress.played().into());
            }
            bar.finish_and_clear();
        };
        thread::scope(|scope| {
            scope.spawn(show);
            let (began, _working) = (Instant::now(), working);
            (self.pool.install(|| work(progress)), began.elapsed().as_secs_f64())
        })
    }

    /// Prints the outcome, and writes the files that were asked for. `page` takes the viewer's address.
    pub fn finish(
        self,
        outcome: &impl Printable,
        seconds: f64,
        page: impl FnOnce(&str, &Progress) -> Result<String, Fault> + Send,
    ) -> Result<ExitCode, CommandError> {
        let Flags { games, detail, report, viewer, csv, json, .. } = self.flags;
        let stopped = outcome.games() < *games;
        let text = if *json {
            #[derive(Serialize)]
            struct Timed<'a, T> {
                #[serde(flatten)]
                outcome: &'a T,
                seconds: f64,
                stopped: bool,
            }
            serde_json::to_string(&Timed { outcome, seconds, stopped }).map_err(io::Error::from)?
        } else {
            outcome.text(*detail, seconds)
        };
        // Printed first, since the report plays its examples again; and a closed pipe must not cost the files.
        let printed = writeln!(io::stdout(), "{text}");
        if stopped {
            let _ =
                writeln!(io::stderr(), "Stopped by Ctrl-C: these are the first {} of {games} games.", outcome.games());
        }
        if let Some(path) = csv {
            files::write(path, outcome.csv())?;
        }
        if let Some(path) = report {
            files::write(path, self.pool.install(|| page(viewer, &self.progress))?)?;
        }
        printed?;
        Ok(if stopped { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }
}
