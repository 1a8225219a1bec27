//! Playing numbered games between bots. A game depends on the seed and its own number alone.

use super::tally::{Results, Tally};
use crate::bots::{Bot, Bout, Luck, Playable, Sight};
use crate::engine::{Fault, MAX_MOVES, MAX_SEATS, Playthrough, Random, Record, Seat, Setup, Silent};
use arrayvec::ArrayVec;
use rand::Rng;
use rayon::prelude::*;

/// The clock costs more than a quick choice, so it is read in only one game of this many. A prime, so that the
/// sample follows the bots through the seats.
const TIMED_EVERY: u32 = 127;

/// Bots at a table, ready to play any number of games.
///
/// The bots move on one seat with each game. Characters stay with their seats.
pub struct Simulation<G: Playable> {
    rules: G,
    /// With the edition written out.
    setup: Setup,
    bots: Vec<Bot>,
    /// The ids of the characters to draw from; none where the setup names them.
    pool: Vec<String>,
    first_seed: u64,
}

/// What a game's number decides.
struct Deal {
    /// Empty where the setup names the characters.
    cast: ArrayVec<usize, MAX_SEATS>,
    /// By seat, an index into the bots.
    seating: [usize; MAX_SEATS],
    luck: Luck,
}

impl<G: Playable> Simulation<G> {
    /// Validates `setup` for one bot a seat. If it names no characters, each game draws its own.
    pub fn new(setup: &Setup, bots: &[Bot], seed: u64) -> Result<Self, Fault> {
        let (players, named) = (bots.len(), setup.characters.len());
        let edition = setup.edition::<G>()?;
        let known = G::characters(&edition);
        let (fewest, most) = G::PLAYERS.into_inner();
        let problem = if setup.position.is_some() {
            Some(("position", "a simulation starts from the deal".into()))
        } else if !G::PLAYERS.contains(&players) {
            Some(("bots", format!("{} takes {fewest} to {most} players, one bot for each, not {players}", G::ID)))
        } else if named > 0 && named != players {
            Some(("characters", format!("give one for each of the {players} bots, not {named}")))
        } else if known.len() < players {
            Some(("bots", format!("the edition has characters for only {} players, not {players}", known.len())))
        } else {
            None
        };
        if let Some((path, cause)) = problem {
            return Err(Fault::at(path, cause));
        }

        let mut setup = Setup { edition: serde_json::to_value(&edition).ok(), ..setup.clone() };
        let mut pool = Vec::new();
        if named == 0 {
            pool = known.into_iter().map(String::from).collect();
            setup.characters = pool[..players].to_vec();
        }
        // Scrambled, so that neighbouring seeds share no games.
        let first_seed = Random::seeded(seed).0.next_u64();
        Ok(Simulation { rules: setup.rules()?, setup, bots: bots.into(), pool, first_seed })
    }

    /// Plays games 0 to `games - 1` on the current rayon pool, and calls `progress` after each.
    pub fn run(&self, games: u32, progress: impl Fn() + Sync) -> Results {
        let play = |(mut rules, mut tally), number| {
            self.play(number, &mut rules, &mut tally);
            progress();
            (rules, tally)
        };
        let tallies = (0..games).into_par_iter().fold(|| (self.rules.clone(), Tally::default()), play);
        tallies.map(|(_, tally)| tally).reduce(Tally::default, Tally::merge).results(&self.bots, G::PRIZE.is_some())
    }

    /// The record of the game that [`run`](Simulation::run) plays under this number.
    pub fn record(&self, number: u32) -> Result<Record, Fault> {
        let Deal { cast, seating, mut luck } = self.deal(number);
        let mut setup = self.setup.clone();
        for (character, index) in setup.characters.iter_mut().zip(cast) {
            character.clone_from(&self.pool[index]);
        }
        let mut game = Playthrough::<G>::begin(&setup, &mut luck.cards)?;
        while let Some(seat) = game.rules().to_act(game.state()).filter(|_| game.len() < MAX_MOVES) {
            let bot = self.bots[seating[seat.index()]];
            let mv = bot.choose(Sight::of(&game, seat), &game.rules().legal_moves(game.state()), &mut luck.whim);
            game.play(mv, &mut luck.cards)?;
        }
        let mut record = game.record();
        let label = |(name, bot): (String, usize)| format!("{name} ({})", self.bots[bot]);
        record.header.names = Some(game.names().into_iter().zip(seating).map(label).collect());
        Ok(record)
    }

    fn deal(&self, number: u32) -> Deal {
        let seed = self.first_seed.wrapping_add(2 * u64::from(number));
        let (mut chance, players) = (Random::seeded(seed), self.bots.len());
        let mut cast = ArrayVec::new();
        while !self.pool.is_empty() && cast.len() < players {
            let character = chance.below(self.pool.len());
            if !cast.contains(&character) {
                cast.push(character);
            }
        }
        let shift = players - number as usize % players;
        let seating = std::array::from_fn(|seat| (seat + shift) % players);
        Deal { cast, seating, luck: Luck { cards: chance, whim: Random::seeded(seed.wrapping_add(1)) } }
    }

    fn play(&self, number: u32, rules: &mut G, tally: &mut Tally) {
        let Deal { cast, seating, mut luck } = self.deal(number);
        if !cast.is_empty() {
            rules.recast(&cast);
        }
        let (rules, bots) = (&*rules, seating.map(|bot| self.bots[bot]));
        let timed = number.is_multiple_of(TIMED_EVERY);
        let Bout { state, moves, thinking } = Bout::play(rules, &bots, &mut luck, timed, &mut Silent);

        let (over, seats) = (rules.to_act(&state).is_none(), Seat::all(rules.players()));
        tally.games += 1;
        tally.unfinished += u32::from(!over);
        tally.moves += moves as u64;
        let prizes = seats.clone().map(|seat| rules.prizes(&state, seat)).sum();
        for seat in seats {
            let score = &mut tally.scores[seating[seat.index()]];
            score.time += thinking[seat.index()].time;
            score.timed_choices += u64::from(thinking[seat.index()].choices);
            score.wins.add((over && rules.has_won(&state, seat)).into(), 1);
            match prizes {
                0 => score.share.add(1, rules.players().into()),
                _ => score.share.add(rules.prizes(&state, seat), prizes),
            }
        }
    }
}
