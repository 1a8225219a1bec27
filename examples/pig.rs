//! A third game, from the public API alone: Pig. Roll as often as you dare, but a 1 loses the turn's points.
//!
//! `cargo run --example pig` plays a game, replays its record, and measures a bot that nobody wrote.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use storytable::{Bot, Chance, Fault, Game, Lot, Offers, Plan, Playable, Playthrough, Random, Record, Seat, Setup};
use storytable::{Simulation, Sink};

#[derive(Clone, PartialEq)]
struct Pig {
    players: u8,
    goal: u32,
}

#[derive(Clone, Serialize, Deserialize)]
struct Edition {
    game: String,
    goal: u8,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct State {
    turn: Seat,
    at_stake: u32,
    scores: [u32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Roll,
    Hold,
}

impl Game for Pig {
    const ID: &str = "pig";
    const TITLE: &str = "Pig";
    const PLAYERS: RangeInclusive<usize> = 2..=4;
    const EDITION: &str = "game = 'pig'\ngoal = 30";

    type Edition = Edition;
    type Options = Options;
    type State = State;
    type View = State; // Nothing is hidden.
    type Move = Move;
    type Event = u32; // The face that was rolled.

    fn characters(_: &Edition) -> Vec<&str> {
        vec!["red", "blue", "green", "gold"]
    }
    fn new(edition: &Edition, _: &Options, cast: &[usize]) -> Result<Pig, Fault> {
        Ok(Pig { players: cast.len() as u8, goal: edition.goal.into() })
    }
    fn recast(&mut self, _: &[usize]) {}
    fn players(&self) -> u8 {
        self.players
    }
    fn deal(&self, _: &mut impl Chance, _: &mut impl Sink<u32>) -> State {
        State::default()
    }
    fn to_act(&self, state: &State) -> Option<Seat> {
        state.scores.iter().all(|&score| score < self.goal).then_some(state.turn)
    }
    fn offer(&self, state: &State, offer: &mut impl Offers<Move>) {
        offer.one_if(self.to_act(state).is_some(), Move::Roll);
        offer.one_if(state.at_stake > 0, Move::Hold);
    }
    fn apply(&self, state: &mut State, mv: Move, chance: &mut impl Chance, sink: &mut impl Sink<u32>) {
        if mv == Move::Hold {
            state.scores[state.turn.index()] += state.at_stake;
        } else {
            let face = 1 + chance.pick(Lot::Die, &[1; 6], 6) as u32;
            sink.emit(face);
            if face > 1 {
                return state.at_stake += face;
            }
        }
        (state.at_stake, state.turn) = (0, state.turn.next(self.players));
    }
    fn has_won(&self, state: &State, seat: Seat) -> bool {
        state.scores[seat.index()] >= self.goal
    }
    fn view(&self, state: &State, _: Option<Seat>) -> State {
        *state
    }
    fn imagine(&self, view: &State, _: &mut impl Chance) -> State {
        *view
    }
    fn narrow(face: u32, _: Option<Seat>) -> u32 {
        face
    }
    fn write_move(&self, mv: Move) -> String {
        format!("{mv:?}").to_lowercase()
    }
    fn read_move(&self, words: &[&str]) -> Result<Move, String> {
        [Move::Roll, Move::Hold].into_iter().find(|&mv| words == [self.write_move(mv)]).ok_or("roll or hold".into())
    }
}

impl Playable for Pig {
    type Memory = ();
}

fn main() -> Result<(), Fault> {
    let mut luck = Random::seeded(1);
    let mut game = Playthrough::<Pig>::begin(&Setup::new::<Pig>(&["red", "blue"]), &mut luck)?;
    while let Some(mv) = Bot::Strong.pick(&game, &mut luck) {
        game.play(mv, &mut luck)?;
    }
    let record = game.record().to_string();
    assert_eq!(Playthrough::<Pig>::replay(&Record::parse(&record)?)?.state(), game.state());
    println!("{record}");

    let results = Simulation::of::<Pig>(&Plan::new(Setup::new::<Pig>(&[]), &[Bot::Strong, Bot::Random]))?.play(200);
    results.findings.iter().for_each(|finding| println!("{}", finding.text));
    assert!(results.bots[0].wins.low > Some(0.5), "the bot should beat random play");
    Ok(())
}

#[test]
fn a_third_game_gets_records_simulation_and_a_bot() {
    main().unwrap();
}
