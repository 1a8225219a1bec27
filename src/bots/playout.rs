//! One game between bots, from the deal to its end, as fast as it can be played.

use super::{Bot, InfoSet, Playable};
use crate::engine::{MAX_MOVES, MAX_SEATS, Moves, Random, Seat, Sink};
use std::time::{Duration, Instant};

/// A game that bots have played.
pub(crate) struct Playout<G: Playable> {
    /// Where it ended, or stood at the cap on moves.
    pub state: G::State,
    pub moves: usize,
    /// By seat; nothing unless the game was timed.
    pub thinking: [Thinking; MAX_SEATS],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Thinking {
    pub choices: u32,
    pub time: Duration,
}

/// The two generators of one game.
pub(crate) struct Generators {
    pub chance_rng: Random,
    /// Apart from `chance_rng`, so that a bot's hesitation does not change the cards.
    pub bot_rng: Random,
}

impl<G: Playable> Playout<G> {
    /// Deals and plays, with a bot for each seat. `sink` gets every event, secrets included.
    #[inline]
    pub fn play(rules: &G, bots: &[Bot], rngs: &mut Generators, timed: bool, sink: &mut impl Sink<G::Event>) -> Self {
        let Generators { chance_rng, bot_rng } = rngs;
        let memories = Default::default();
        let mut watched = MemorySink { rules, memories, listening: bots.iter().any(|bot| bot.remembers()), sink };
        let mut state = rules.deal(chance_rng, &mut watched);
        let (mut legal, mut moves, mut thinking) = (Moves::new(), 0, [Thinking::default(); MAX_SEATS]);
        if !timed && bots[..rules.players().into()].iter().all(|&bot| bot == Bot::Random) {
            // The same game as below, with no need to ask whose move it is.
            while moves < MAX_MOVES
                && let Some(mv) = rules.random_move(&state, bot_rng)
            {
                rules.apply(&mut state, mv, chance_rng, watched.sink);
                moves += 1;
            }
        }
        while let Some(seat) = rules.to_act(&state).filter(|_| moves < MAX_MOVES) {
            legal.clear();
            rules.offer(&state, &mut legal);
            let began = timed.then(Instant::now);
            let info = InfoSet::new(rules, &state, seat).remembering(&watched.memories[seat.index()]);
            let mv = bots[seat.index()].choose(info, &legal, bot_rng);
            if let Some(began) = began {
                thinking[seat.index()].time += began.elapsed();
                thinking[seat.index()].choices += 1;
            }
            rules.apply(&mut state, mv, chance_rng, &mut watched);
            moves += 1;
        }
        Playout { state, moves, thinking }
    }
}

/// Passes events on, and tells each seat's memory what that seat may know of them.
struct MemorySink<'a, G: Playable, S> {
    rules: &'a G,
    memories: [G::Memory; MAX_SEATS],
    listening: bool,
    sink: &'a mut S,
}

impl<G: Playable, S: Sink<G::Event>> Sink<G::Event> for MemorySink<'_, G, S> {
    #[inline]
    fn emit(&mut self, event: G::Event) {
        if self.listening {
            for (seat, memory) in Seat::all(self.rules.players()).zip(&mut self.memories) {
                self.rules.remember(memory, G::narrow(event, Some(seat)));
            }
        }
        self.sink.emit(event);
    }
}
