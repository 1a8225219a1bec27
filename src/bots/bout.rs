//! One game between bots, from the deal to its end, as fast as it can be played.

use super::{Bot, InfoSet, Playable};
use crate::engine::{MAX_MOVES, MAX_SEATS, Moves, Random, Seat, Sink};
use std::time::{Duration, Instant};

/// A game that bots have played.
pub(crate) struct Bout<G: Playable> {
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

/// The luck of one game.
pub(crate) struct Luck {
    pub cards: Random,
    /// Apart from `cards`, so that a bot's hesitation does not change them.
    pub whim: Random,
}

impl<G: Playable> Bout<G> {
    /// Deals and plays, with a bot for each seat. `sink` gets every event, secrets included.
    #[inline]
    pub fn play(rules: &G, bots: &[Bot], luck: &mut Luck, timed: bool, sink: &mut impl Sink<G::Event>) -> Self {
        let Luck { cards, whim } = luck;
        let memories = Default::default();
        let mut witness = Witness { rules, memories, listening: bots.iter().any(|bot| bot.remembers()), sink };
        let mut state = rules.deal(cards, &mut witness);
        let (mut legal, mut moves, mut thinking) = (Moves::new(), 0, [Thinking::default(); MAX_SEATS]);
        if !timed && bots[..rules.players().into()].iter().all(|&bot| bot == Bot::Random) {
            // The same game as below, with no need to ask whose move it is.
            while moves < MAX_MOVES
                && let Some(mv) = rules.random_move(&state, whim)
            {
                rules.apply(&mut state, mv, cards, witness.sink);
                moves += 1;
            }
        }
        while let Some(seat) = rules.to_act(&state).filter(|_| moves < MAX_MOVES) {
            legal.clear();
            rules.offer(&state, &mut legal);
            let began = timed.then(Instant::now);
            let sight = InfoSet::new(rules, &state, seat).remembering(&witness.memories[seat.index()]);
            let mv = bots[seat.index()].choose(sight, &legal, whim);
            if let Some(began) = began {
                thinking[seat.index()].time += began.elapsed();
                thinking[seat.index()].choices += 1;
            }
            rules.apply(&mut state, mv, cards, &mut witness);
            moves += 1;
        }
        Bout { state, moves, thinking }
    }
}

/// Passes events on, and tells each seat's memory what that seat may know of them.
struct Witness<'a, G: Playable, S> {
    rules: &'a G,
    memories: [G::Memory; MAX_SEATS],
    listening: bool,
    sink: &'a mut S,
}

impl<G: Playable, S: Sink<G::Event>> Sink<G::Event> for Witness<'_, G, S> {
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
