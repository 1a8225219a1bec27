//! Playing numbered games at one size of table. A game depends on the seed and its own number alone.

use super::games::{Gauge, Sheet};
use super::layout::{Layout, Naming, Score, Scorecard};
use super::measure::{BOT, CHARACTER, Label, MOVES, Measure, Name, SEAT};
use super::plan::Plan;
use crate::bots::{Bot, Bout, Luck, Playable};
use crate::engine::{Fault, MAX_MOVES, MAX_SEATS, Playthrough, Random, Record, Seat, Setup, Silent, unknown};
use arrayvec::ArrayVec;
use std::marker::PhantomData;
use std::sync::Arc;

/// The clock costs more than a quick choice, so for quick bots it is read in only one game of this many. A prime, so
/// that the sample follows the bots through the seats.
const TIMED_EVERY: u32 = 127;
/// No game has more measures of one player than this.
const MAX_MEASURES: usize = 6;
const PLACES: [&str; MAX_SEATS] = ["First", "Second", "Third", "Fourth", "Fifth"];

/// Bots at a table of any game.
pub(super) trait Table: Send + Sync {
    fn layout(&self) -> &Layout;

    /// A copy for another thread.
    fn fork(&self) -> Box<dyn Table>;

    /// Plays a game, and marks `card` afresh.
    fn play(&mut self, number: u32, card: &mut Scorecard);

    /// The record of the game that [`play`](Table::play) plays under this number.
    fn record(&self, number: u32) -> Result<Record, Fault>;
}

pub(super) struct TableOf<G, K> {
    /// Recast for each game.
    rules: G,
    seating: Arc<Seating>,
    gauge: PhantomData<fn() -> K>,
}

/// All that stays the same from game to game.
struct Seating {
    /// With the edition written out.
    setup: Setup,
    bots: Vec<Bot>,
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
    detail: bool,
    layout: Layout,
}

type Cast = ArrayVec<usize, MAX_SEATS>;

/// What a game's number decides.
struct Deal {
    cast: Cast,
    /// By seat, an index into the bots.
    order: [usize; MAX_SEATS],
    timed: bool,
    luck: Luck,
}

impl<G: Playable, K: Gauge<G>> TableOf<G, K> {
    /// The table for this many `players` of a checked plan.
    pub fn new(plan: &Plan, everyone: &[Name], players: usize) -> Result<Self, Fault> {
        let characters: Vec<String> = everyone.iter().map(|(id, _)| id.clone()).collect();
        let named = !plan.setup.characters.is_empty();
        let seated = if named { &plan.setup.characters } else { &characters };
        let setup = Setup { characters: seated[..players].to_vec(), ..plan.setup.clone() };
        let rules: G = setup.rules()?;
        let misnamed =
            |id: &str| Fault::at("characters", unknown("character", id, characters.iter().map(String::as_str)));
        let place = |id: &String| characters.iter().position(|known| known == id).ok_or_else(|| misnamed(id));
        let cast = setup.characters.iter().filter(|_| named).map(place).collect::<Result<_, _>>()?;

        let bots = plan.bots[..players].to_vec();
        let places_of = |bot: &Bot| (0..players).filter(|&place| bots[place] == *bot).collect::<Vec<_>>();
        let kinds: Vec<_> = Bot::ALL.iter().rev().map(places_of).filter(|places| !places.is_empty()).collect();
        let detail = plan.detail || K::needs_detail(&rules);

        // A game that has only been dealt is measured, to learn what the measures are.
        let (state, gauge) = (rules.deal(&mut Random::seeded(0), &mut Silent), detail.then(K::default));
        let mut measures: Vec<&'static Measure> = Vec::new();
        K::player(&rules, &state, gauge.as_ref(), Seat(0), |measure, _| measures.push(measure));
        let groups = (everyone.iter().map(|(id, name)| (&CHARACTER, id.clone(), name.clone())))
            .chain((0..players).map(|seat| (&SEAT, seat.to_string(), PLACES[seat].into())))
            .chain(kinds.iter().map(|places| (&BOT, bots[places[0]].to_string(), bots[places[0]].to_string())));
        let mut layout = Layout { players, ..Layout::default() };
        for (topic, id, name) in groups {
            let label = |&measure| Label::new(players, topic, (id.clone(), name.clone()), measure);
            layout.labels.extend(measures.iter().map(label));
        }
        Self::measure_game(&rules, &state, gauge.as_ref(), 0, &mut Naming { layout: &mut layout });

        // Scrambled, so that neighbouring seeds share no games.
        let first_seed = Random::seeded(plan.seed).bits();
        let (tables, quick) = (plan.players.len() as u32, bots.iter().all(|bot| bot.is_quick()));
        let characters = everyone.to_vec();
        let seating = Seating { setup, bots, kinds, characters, cast, first_seed, tables, quick, detail, layout };
        Ok(TableOf { rules, seating: Arc::new(seating), gauge: PhantomData })
    }

    #[inline]
    fn measure_game(rules: &G, state: &G::State, gauge: Option<&K>, moves: usize, sheet: &mut impl Sheet) {
        K::game(rules, state, gauge, sheet);
        sheet.game(&MOVES, Some(moves as f64));
    }

    /// Marks each player's measures under their character, their seat and their bot, in the order of the layout.
    #[inline]
    fn measure_players(&self, bout: &Bout<G>, gauge: Option<&K>, deal: &Deal, card: &mut Scorecard) {
        let (rules, seating, state) = (&self.rules, &*self.seating, &bout.state);
        let (seats, characters) = (Seat::all(rules.players()), seating.characters.len());
        let prizes: u32 = seats.clone().map(|seat| rules.prizes(state, seat)).sum();
        let (mut by_bot, mut width) = ([[0.0; MAX_MEASURES]; MAX_SEATS], 0);
        for seat in seats {
            let (bot, thinking) = (deal.order[seat.index()], bout.thinking[seat.index()]);
            let share = match prizes {
                0 => 1.0 / f64::from(rules.players()),
                _ => f64::from(rules.prizes(state, seat)) / f64::from(prizes),
            };
            let won = f64::from(u8::from(card.over && rules.has_won(state, seat))).into();
            card.scores[bot] = Score { won, share: share.into(), choices: thinking.choices, time: thinking.time };

            width = 0;
            K::player(rules, state, gauge, seat, |_, value| {
                by_bot[bot][width] = value;
                width += 1;
            });
            for group in [deal.cast[seat.index()], characters + seat.index()] {
                (0..width).for_each(|index| card.marks.push((group * width + index, by_bot[bot][index].into())));
            }
        }
        card.next = (characters + seating.bots.len()) * width;
        for places in &seating.kinds {
            let mean = |index: usize| places.iter().map(|&bot| by_bot[bot][index]).sum::<f64>() / places.len() as f64;
            (0..width).for_each(|index| card.marks.push((card.next + index, mean(index).into())));
            card.next += width;
        }
    }
}

impl Seating {
    #[inline]
    fn deal(&self, number: u32) -> Deal {
        let seed = self.first_seed.wrapping_add(2 * u64::from(number));
        let (mut cards, players, round) = (Random::seeded(seed), self.bots.len(), number / self.tables);
        let mut cast = self.cast.clone();
        while cast.len() < players {
            let character = cards.below(self.characters.len());
            if !cast.contains(&character) {
                cast.push(character);
            }
        }
        let shift = (round % players as u32) as usize;
        let order = std::array::from_fn(|seat| if seat < shift { seat + players - shift } else { seat - shift });
        let timed = !self.quick || round.is_multiple_of(TIMED_EVERY);
        Deal { cast, order, timed, luck: Luck { cards, whim: Random::seeded(seed.wrapping_add(1)) } }
    }
}

impl<G: Playable, K: Gauge<G>> Table for TableOf<G, K> {
    fn layout(&self) -> &Layout {
        &self.seating.layout
    }

    fn fork(&self) -> Box<dyn Table> {
        Box::new(Self { rules: self.rules.clone(), seating: self.seating.clone(), gauge: PhantomData })
    }

    fn play(&mut self, number: u32, card: &mut Scorecard) {
        let mut deal = self.seating.deal(number);
        self.rules.recast(&deal.cast);
        let (rules, seating) = (&self.rules, &*self.seating);
        let bots: ArrayVec<Bot, MAX_SEATS> =
            deal.order[..seating.bots.len()].iter().map(|&bot| seating.bots[bot]).collect();
        let mut gauge = seating.detail.then(K::default);
        let bout = match &mut gauge {
            Some(gauge) => Bout::play(rules, &bots, &mut deal.luck, deal.timed, gauge),
            None => Bout::play(rules, &bots, &mut deal.luck, deal.timed, &mut Silent),
        };

        (card.number, card.over, card.moves) = (number, rules.to_act(&bout.state).is_none(), bout.moves);
        card.marks.clear();
        card.counts.clear();
        self.measure_players(&bout, gauge.as_ref(), &deal, card);
        Self::measure_game(rules, &bout.state, gauge.as_ref(), bout.moves, card);
    }

    fn record(&self, number: u32) -> Result<Record, Fault> {
        let (Deal { cast, order, mut luck, .. }, bots) = (self.seating.deal(number), &self.seating.bots);
        let characters = cast.iter().map(|&index| self.seating.characters[index].0.clone()).collect();
        let mut game = Playthrough::<G>::begin(&Setup { characters, ..self.seating.setup.clone() }, &mut luck.cards)?;
        while let Some(seat) = game.to_act().filter(|_| game.len() < MAX_MOVES)
            && let Some(mv) = bots[order[seat.index()]].pick(&game, &mut luck.whim)
        {
            game.play(mv, &mut luck.cards)?;
        }
        let mut record = game.record();
        let label = |(&who, bot): (&usize, usize)| format!("{} ({})", self.seating.characters[who].1, bots[bot]);
        record.header.names = Some(cast.iter().zip(order).map(label).collect());
        Ok(record)
    }
}
