//! A finished game's review: prospects over time, turning points, and luck apart from skill.

use super::showing::{Showing, showing};
use super::swings::{Cause, Swing, swings};
use super::weighing::{BUDGET, WeighedGame};
use crate::bots::Playable;
use crate::engine::{Fault, Record, Seat, TableRules, Voice, Words, msg};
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
    pub name: Words,
    pub seats: Vec<Seat>,
    /// Its prospects at the start of each of its turns and at the end, each with the number of moves made by then.
    pub prospects: Vec<(usize, f32)>,
    /// How its lead changed through its own moves, through its rivals' mistakes, and through cards and dice.
    pub choices: f32,
    pub rivals: f32,
    pub luck: f32,
    /// How it ended, in a sentence.
    pub verdict: Words,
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
    pub text: Words,
}

impl Review {
    /// Refused unless the record is of a finished game. The moves whose numbers, from 1, are `forced` are not judged.
    pub fn of(record: &Record, forced: &[usize]) -> Result<Review, Fault> {
        with_game!(&record.header.setup.game, G => review::<G>(record, forced, BUDGET))
            .map_err(|fault| fault.on_line(record.line_number(0)))?
    }
}

fn review<G: Playable + TableRules>(record: &Record, forced: &[usize], budget: u64) -> Result<Review, Fault> {
    let mut weighed = WeighedGame::<G>::of(record, forced)?;
    weighed.seek_second_opinions(budget);
    let names = weighed.game.names_in(record);
    let voice = Voice { names: &names, you: None };
    let seats = Vec::from_iter(Seat::all(names.len() as u8));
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

fn side<G: Playable + TableRules>(weighed: &WeighedGame<G>, seats: &[Seat], voice: Voice) -> Side {
    let swings = swings(weighed, seats);
    let mut prospects: Vec<_> = swings.iter().map(|swing| (swing.steps.0, swing.from.prospects)).collect();
    let end = weighed.settled.get(seats[0].index()).map_or(0.0, |evaluation| evaluation.prospects);
    prospects.push((weighed.moves.len(), end));

    let size = |swing: &Swing<G>| (swing.to.prospects - swing.from.prospects).abs();
    let mut largest: Vec<_> = swings.iter().filter(|swing| size(swing) >= TURNING).collect();
    largest.sort_by(|a, b| size(b).total_cmp(&size(a)));
    largest.truncate(SHOWN);
    largest.sort_by_key(|swing| swing.steps);
    let turning_point = |swing: &Swing<G>| {
        let (step, text) = swing.story(weighed, voice);
        TurningPoint {
            step,
            from: swing.from.prospects,
            to: swing.to.prospects,
            change: swing.change(),
            cause: swing.cause(),
            text,
        }
    };

    let won = weighed.game.rules().has_won(weighed.game.state(), seats[0]);
    let name = voice.name(seats[0]);
    let percent = (100.0 * end).round() as u8;
    // Only Golden Ticket's end is left to luck.
    let verdict = match (won, end == f32::from(won)) {
        (true, _) if G::ONE_TEAM => msg!(coach_team_won),
        (false, _) if G::ONE_TEAM => msg!(coach_team_lost),
        (true, true) => msg!(coach_won, name),
        (false, true) => msg!(coach_lost, name),
        (true, false) => msg!(coach_ticket_found, name, percent),
        (false, false) => msg!(coach_ticket_missed, name, percent),
    };
    Side {
        name: if G::ONE_TEAM { msg!(coach_team) } else { name.into() },
        seats: seats.into(),
        prospects,
        choices: swings.iter().map(|swing| swing.choices).sum(),
        rivals: swings.iter().map(|swing| swing.rivals).sum(),
        luck: swings.iter().map(Swing::luck).sum(),
        verdict,
        turning_points: largest.into_iter().map(turning_point).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Bot;
    use crate::engine::{Playthrough, Random, Setup};
    use crate::games::GoldenTicket;

    #[test]
    fn costly_moves_stay_in_the_totals_when_second_opinions_run_out() {
        let mut luck = Random::seeded(1);
        let setup = Setup::new::<GoldenTicket>(&["violet", "mike"]);
        let mut game = Playthrough::<GoldenTicket>::begin(&setup, &mut luck).unwrap();
        while let Some(mv) = Bot::Random.pick(&game, &mut luck) {
            game.play(mv, &mut luck).unwrap();
        }
        let record = game.record();
        let at_a_glance = WeighedGame::<GoldenTicket>::of(&record, &[]).unwrap().moves;
        let costly = Vec::from_iter(at_a_glance.iter().filter(|it| it.actor == Seat(0) && it.is_costly()));
        let in_turns = at_a_glance.iter().skip_while(|it| !it.opens_turn).filter(|it| it.actor == Seat(0));
        let cost: f32 = in_turns.map(|it| it.cost()).sum();
        assert!(costly.len() > 12 && cost > 5.0);

        let Review { players, sides, .. } = review::<GoldenTicket>(&record, &[], 0).unwrap();
        assert_eq!(players[0].choices - players[0].sound, costly.len());
        assert!((sides[0].choices + cost).abs() < 0.01, "{} against {cost}", sides[0].choices);
        assert_eq!(players[0].mistakes, []);
    }
}
