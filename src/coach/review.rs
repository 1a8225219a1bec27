//! A finished game's review: prospects over time, turning points, and luck apart from skill.

use super::decisions::{Weighed, weigh};
use super::showing::{Showing, showing};
use super::swings::{Cause, Swing, swings};
use crate::bots::Playable;
use crate::engine::{Fault, Record, Seat, TableRules, Voice};
use crate::games::with_game;
use serde::Serialize;

/// How many turning points a side gets, at most, and the least change in its prospects that is one.
const SHOWN: usize = 3;
const TURNING: f32 = 0.1;

/// What the coach makes of a finished game. Leads and costs are counted in `unit`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Review {
    pub game: &'static str,
    pub moves: usize,
    pub unit: &'static str,
    /// What prospects are the chance of.
    pub hope: &'static str,
    /// One for each player, or one for a whole team.
    pub sides: Vec<Side>,
    /// By seat.
    pub players: Vec<Showing>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Side {
    pub name: String,
    pub seats: Vec<Seat>,
    /// Its prospects at the start of each of its turns and at the end, each with the number of moves made by then.
    pub prospects: Vec<(usize, f32)>,
    /// How its lead changed through its own moves, through its rivals' mistakes, and through cards and dice.
    pub choices: f32,
    pub rivals: f32,
    pub luck: f32,
    /// How it ended, in a sentence.
    pub verdict: String,
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TurningPoint {
    /// The number of moves made before it.
    pub step: usize,
    /// The prospects at the turns before and after.
    pub from: f32,
    pub to: f32,
    /// The change in the lead.
    pub change: f32,
    pub cause: Cause,
    pub text: String,
}

impl Review {
    /// Refused unless the record is of a finished game.
    pub fn of(record: &Record) -> Result<Review, Fault> {
        with_game!(&record.header.setup.game, G => review::<G>(record))
            .map_err(|fault| fault.on_line(record.line_number(0)))?
    }
}

fn review<G: Playable + TableRules>(record: &Record) -> Result<Review, Fault> {
    let weighed = weigh::<G>(record)?;
    let names = weighed.game.names_in(record);
    let (voice, seats) = (Voice { names: &names, you: None }, Vec::from_iter(Seat::all(names.len() as u8)));
    let sides = seats.chunks(if G::ONE_TEAM { seats.len() } else { 1 }).map(|seats| side(&weighed, seats, voice));
    Ok(Review {
        game: G::ID,
        moves: weighed.game.len(),
        unit: G::LEAD.unit,
        hope: G::LEAD.hope,
        sides: sides.collect(),
        players: seats.iter().map(|&seat| showing(&weighed, seat, voice)).collect(),
    })
}

fn side<G: Playable + TableRules>(weighed: &Weighed<G>, seats: &[Seat], voice: Voice) -> Side {
    let name = if G::ONE_TEAM { "The team" } else { voice.name(seats[0]) };
    let swings = swings(weighed, seats);
    let mut prospects: Vec<_> = swings.iter().map(|swing| (swing.steps.0, swing.from.prospects)).collect();
    let end = weighed.settled.get(seats[0].index()).map_or(0.0, |evaluation| evaluation.prospects);
    prospects.push((weighed.decisions.len(), end));

    let size = |swing: &Swing<G>| (swing.to.prospects - swing.from.prospects).abs();
    let mut largest: Vec<_> = swings.iter().filter(|swing| size(swing) >= TURNING).collect();
    largest.sort_by(|a, b| size(b).total_cmp(&size(a)));
    largest.truncate(SHOWN);
    largest.sort_by_key(|swing| swing.steps);
    let turning_point = |swing: &Swing<G>| {
        let ((step, text), from, to) = (swing.story(weighed, voice), swing.from.prospects, swing.to.prospects);
        TurningPoint { step, from, to, change: swing.change(), cause: swing.cause(), text }
    };

    let won = weighed.game.rules().has_won(weighed.game.state(), seats[0]);
    let verdict = match end {
        0.0 | 1.0 if won == (end == 1.0) => format!("{name} {}.", if won { "won" } else { "lost" }),
        _ => format!(
            "{name}’s chance of {} ended at {:.0}%. From there no move mattered, and {name} {}.",
            G::LEAD.hope,
            100.0 * end,
            if won { "won" } else { "missed out" },
        ),
    };
    Side {
        name: name.into(),
        seats: seats.into(),
        prospects,
        choices: swings.iter().map(|swing| swing.choices).sum(),
        rivals: swings.iter().map(|swing| swing.rivals).sum(),
        luck: swings.iter().map(Swing::luck).sum(),
        verdict,
        turning_points: largest.into_iter().map(turning_point).collect(),
    }
}
