//! Playing numbered games at one size of table. A game depends on the seed and its own number alone.

use super::games::{Measures, Played};
use super::measure::{BOT, CHARACTER, Label, MOVES, Name, SEAT};
use super::plan::Plan;
use super::progress::Progress;
use super::scorecard::{Layout, Score, Scorecard};
use crate::bots::{Bot, LONG_GAME, Playable, Playout, Sitting};
use crate::engine::{Fault, MAX_MOVES, MAX_SEATS, Playthrough, Random, Record, Seat, Setup, Silent, Sink};
use arrayvec::ArrayVec;
use indexmap::IndexSet;
use std::sync::Arc;

/// The clock costs more than a quick choice, so for quick bots it is read in only one game of this many. A prime, so
/// that the sample follows the bots through the seats.
const TIMED_EVERY: u32 = 127;
const PLACES: [&str; MAX_SEATS] = ["First", "Second", "Third", "Fourth", "Fifth"];

/// Plays the games of one number of players, whichever game it is.
pub(super) trait Runner: Send + Sync {
    fn layout(&self) -> &Layout;

    /// A copy for another thread.
    fn fork(&self) -> Box<dyn Runner>;

    /// Plays a game, and marks `card` afresh.
    fn play(&mut self, number: u32, card: &mut Scorecard, progress: &Progress);

    /// The record of the game that [`play`](Runner::play) plays under this number, or of as much as is wanted.
    fn record(&self, number: u32, progress: &Progress) -> Result<Record, Fault>;
}

pub(super) struct RunnerOf<G: Playable, C> {
    /// Recast for each game.
    pub rules: G,
    lineup: Arc<Lineup>,
    measures: Arc<Measures<G, C>>,
}

/// All that stays the same from game to game.
struct Lineup {
    /// With the edition written out.
    setup: Setup,
    /// None where a policy plays.
    bots: Vec<Option<Bot>>,
    names: Vec<String>,
    /// For each different bot, which of `bots` it is.
    kinds: Vec<Vec<usize>>,
    /// The edition's.
    characters: Vec<Name>,
    /// By seat, an index into the characters; empty where each game draws its own.
    cast: Cast,
    first_seed: u64,
    /// How many tables take turns.
    tables: u32,
    quick: bool,
    layout: Layout,
}

type Cast = ArrayVec<usize, MAX_SEATS>;

/// What a game's number decides.
pub(super) struct Deal {
    number: u32,
    cast: Cast,
    /// By seat, an index into the bots.
    pub order: [usize; MAX_SEATS],
    pub sitting: Sitting,
}

impl<G: Playable, C: Sink<G::Event> + Default + 'static> RunnerOf<G, C> {
    /// The table for this many `players` of a checked plan.
    pub fn new(
        plan: &Plan,
        everyone: &[Name],
        players: usize,
        measures: fn(&G, bool) -> Measures<G, C>,
    ) -> Result<Self, Fault> {
        let named = !plan.setup.characters.is_empty();
        let characters = plan.first_cast(players, everyone.iter().map(|(id, _)| id.as_str()));
        let setup = Setup { characters, ..plan.setup.clone() };
        // This also refuses a character that the edition lacks.
        let rules: G = setup.rules()?;
        let place = |id: &String| everyone.iter().position(|(known, _)| known == id);
        let cast = setup.characters.iter().filter(|_| named).filter_map(place).collect();

        let bots = Vec::from_iter((0..players).map(|place| plan.policies[place].is_none().then_some(plan.bots[place])));
        let names = Vec::from_iter(plan.names()[..players].iter().map(|&name| String::from(name)));
        // Policies come first, and then bots from the strongest down.
        let known =
            plan.policies.iter().flatten().map(String::as_str).chain(Bot::ALL.iter().rev().map(|bot| bot.name()));
        let places_of = |name| Vec::from_iter((0..players).filter(|&place| names[place] == name));
        let kinds = Vec::from_iter(
            IndexSet::<&str>::from_iter(known).into_iter().map(places_of).filter(|places| !places.is_empty()),
        );

        let mut measures = measures(&rules, plan.detail);
        measures.game(&MOVES, |game| Some(game.moves as f64));
        let mut labels = Vec::new();
        let mut label_players = |topic, id: &str, name: &str| {
            for (measure, _) in &measures.players {
                labels.push(Label::new(players, topic, (id.into(), name.into()), measure));
            }
        };
        everyone.iter().for_each(|(id, name)| label_players(&CHARACTER, id, name));
        (0..players).for_each(|seat| label_players(&SEAT, &seat.to_string(), PLACES[seat]));
        kinds.iter().map(|places| &names[places[0]]).for_each(|name| label_players(&BOT, name, name));
        for (topic, name, measure, _) in &measures.figures {
            labels.push(Label::new(players, topic, name.clone(), measure));
        }
        let layout = Layout { players, labels, spreads: measures.spreads.iter().map(|&(spread, _)| spread).collect() };

        // Scrambled, so that neighbouring seeds share no games.
        let first_seed = Random::seeded(plan.seed).bits();
        let (tables, quick) = (plan.players.len() as u32, bots.iter().flatten().all(|bot| bot.is_quick()));
        let characters = everyone.to_vec();
        let lineup = Lineup { setup, bots, names, kinds, characters, cast, first_seed, tables, quick, layout };
        Ok(RunnerOf { rules, lineup: Arc::new(lineup), measures: Arc::new(measures) })
    }

    /// The start of the game with this number. It seats that game's characters in `rules`.
    #[inline]
    pub fn deal(&self, number: u32, rules: &mut G) -> Deal {
        let deal = self.lineup.deal(number);
        rules.recast(&deal.cast);
        deal
    }

    /// Marks `card` afresh, for a game that has stopped.
    #[inline]
    pub fn mark(&self, rules: &G, deal: &Deal, playout: &Playout<G>, counts: &C, card: &mut Scorecard) {
        let Playout { state, moves, thinking, .. } = playout;
        let (game, seats) = (Played { rules, state, counts, moves: *moves }, Seat::all(rules.players()));
        (card.number, card.over, card.moves) = (deal.number, rules.to_act(state).is_none(), game.moves);
        let prizes: u32 = seats.clone().map(|seat| rules.prizes(state, seat)).sum();
        for (seat, &thinking) in seats.zip(thinking) {
            let share = match prizes {
                0 => 1.0 / f64::from(rules.players()),
                _ => f64::from(rules.prizes(state, seat)) / f64::from(prizes),
            };
            card.scores[deal.order[seat.index()]] = Score { won: game.win(seat).into(), share: share.into(), thinking };
        }
        self.measure(&game, deal, card);
    }

    /// Plays a game again for its record. `policy` gives the move of the policy at a place among the bots.
    pub fn replay<E: From<Fault>>(
        &self,
        number: u32,
        progress: &Progress,
        mut policy: impl FnMut(usize, &Playthrough<G>) -> Result<G::Move, E>,
    ) -> Result<Record, E> {
        let (Deal { cast, order, mut sitting, .. }, lineup) = (self.lineup.deal(number), &*self.lineup);
        let characters = cast.iter().map(|&index| lineup.characters[index].0.clone()).collect();
        let mut game = Playthrough::<G>::begin(&Setup { characters, ..lineup.setup.clone() }, &mut sitting.chance_rng)?;
        while let Some(seat) = game.to_act().filter(|_| game.len() < MAX_MOVES)
            && (game.len() < LONG_GAME || lineup.quick || progress.is_wanted())
        {
            let picked = sitting.bots[seat.index()].and_then(|bot| bot.pick(&game, &mut sitting.bot_rng));
            let mv = picked.map_or_else(|| policy(order[seat.index()], &game), Ok)?;
            game.play(mv, &mut sitting.chance_rng)?;
        }
        let mut record = game.record();
        let label = |(&who, bot): (&usize, usize)| format!("{} ({})", lineup.characters[who].1, lineup.names[bot]);
        record.header.players = Some(order[..cast.len()].iter().map(|&bot| lineup.names[bot].clone()).collect());
        record.header.names = Some(cast.iter().zip(order).map(label).collect());
        Ok(record)
    }

    /// Reads every measure. A player's go under their character, their seat and their bot, as in the layout.
    #[inline]
    fn measure(&self, game: &Played<G, C>, deal: &Deal, card: &mut Scorecard) {
        let (Lineup { characters, bots, kinds, .. }, Measures { players, figures, spreads, .. }) =
            (&*self.lineup, &*self.measures);
        let (first_seat, first_kind) = (characters.len(), characters.len() + bots.len());
        card.marks.clear();
        for (index, (_, read)) in players.iter().enumerate() {
            let mut mark = |group: usize, value: f64| card.marks.push((group * players.len() + index, value.into()));
            let mut by_bot = [0.0; MAX_SEATS];
            for seat in 0..bots.len() {
                let value = read(game, Seat(seat as u8));
                by_bot[deal.order[seat]] = value;
                mark(deal.cast[seat], value);
                mark(first_seat + seat, value);
            }
            for (kind, places) in kinds.iter().enumerate() {
                mark(first_kind + kind, places.iter().map(|&bot| by_bot[bot]).sum::<f64>() / places.len() as f64);
            }
        }
        let places = (first_kind + kinds.len()) * players.len()..;
        card.marks.extend(places.zip(figures).filter_map(|(place, (.., read))| Some((place, read(game)?.into()))));
        card.counts.clear();
        card.counts.extend(spreads.iter().map(|(_, read)| read(game)));
    }
}

impl Lineup {
    #[inline]
    fn deal(&self, number: u32) -> Deal {
        let seed = self.first_seed.wrapping_add(2 * u64::from(number));
        let (mut chance_rng, players, round) = (Random::seeded(seed), self.bots.len(), number / self.tables);
        let mut cast = self.cast.clone();
        while cast.len() < players {
            let character = chance_rng.below(self.characters.len());
            if !cast.contains(&character) {
                cast.push(character);
            }
        }
        let shift = (round % players as u32) as usize;
        let order: [usize; MAX_SEATS] =
            std::array::from_fn(|seat| if seat < shift { seat + players - shift } else { seat - shift });
        // WebAssembly has no clock.
        let timed = !cfg!(target_family = "wasm") && (!self.quick || round.is_multiple_of(TIMED_EVERY));
        let bots = std::array::from_fn(|seat| if seat < players { self.bots[order[seat]] } else { None });
        let sitting = Sitting { bots, timed, chance_rng, bot_rng: Random::seeded(seed.wrapping_add(1)) };
        Deal { number, cast, order, sitting }
    }
}

impl<G: Playable, C: Sink<G::Event> + Default + 'static> Runner for RunnerOf<G, C> {
    fn layout(&self) -> &Layout {
        &self.lineup.layout
    }

    fn fork(&self) -> Box<dyn Runner> {
        Box::new(Self { rules: self.rules.clone(), lineup: self.lineup.clone(), measures: self.measures.clone() })
    }

    fn play(&mut self, number: u32, card: &mut Scorecard, progress: &Progress) {
        #[inline]
        fn play<G: Playable>(
            rules: &G,
            deal: &mut Deal,
            sink: &mut impl Sink<G::Event>,
            progress: &Progress,
        ) -> Playout<G> {
            let mut playout = Playout::deal(rules, &mut deal.sitting, sink);
            playout.play(rules, &mut deal.sitting, sink, || progress.is_wanted());
            playout
        }
        let (mut deal, mut counts) = (self.lineup.deal(number), C::default());
        self.rules.recast(&deal.cast);
        let playout = match self.measures.detailed {
            true => play(&self.rules, &mut deal, &mut counts, progress),
            false => play(&self.rules, &mut deal, &mut Silent, progress),
        };
        self.mark(&self.rules, &deal, &playout, &counts, card);
    }

    fn record(&self, number: u32, progress: &Progress) -> Result<Record, Fault> {
        self.replay(number, progress, |_, _| Err(Fault::new("this game needs its policies")))
    }
}
