//! One game between bots, from the deal to its end, as fast as it can be played.

use super::{Bot, InfoSet, Playable};
use crate::engine::{MAX_MOVES, MAX_SEATS, Moves, Random, Seat, Sink};
use std::time::{Duration, Instant};

/// Few games of a built-in edition are longer. From here on, a game that nobody wants any more is given up.
pub(crate) const LONG_GAME: usize = 400;

/// A game that bots are playing, or have played.
pub(crate) struct Playout<G: Playable> {
    pub state: G::State,
    pub moves: usize,
    /// By seat; nothing unless the game was timed.
    pub thinking: [Thinking; MAX_SEATS],
    /// By seat, if any bot reads them.
    memories: Option<[G::Memory; MAX_SEATS]>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Thinking {
    pub choices: u32,
    pub time: Duration,
}

/// Who plays one game, and with what luck.
pub(crate) struct Sitting {
    /// By seat; none for a seat whose moves the caller [makes](Playout::make).
    pub bots: [Option<Bot>; MAX_SEATS],
    pub timed: bool,
    pub chance_rng: Random,
    /// Apart from `chance_rng`, so that a bot's hesitation does not change the cards.
    pub bot_rng: Random,
}

impl<G: Playable> Playout<G> {
    /// `sink` gets every event, secrets included.
    #[inline]
    pub fn deal(rules: &G, sitting: &mut Sitting, sink: &mut impl Sink<G::Event>) -> Self {
        let mut memories = sitting.bots.iter().flatten().any(|bot| bot.remembers()).then(Default::default);
        let state = rules.deal(&mut sitting.chance_rng, &mut MemorySink { rules, memories: &mut memories, sink });
        Playout { state, moves: 0, thinking: Default::default(), memories }
    }

    /// Plays until a seat with no bot is to act, and gives that seat. Otherwise it plays to the end, to the cap on
    /// moves, or until the game is long and no longer `wanted`.
    #[inline]
    pub fn play(
        &mut self,
        rules: &G,
        sitting: &mut Sitting,
        sink: &mut impl Sink<G::Event>,
        wanted: impl Fn() -> bool,
    ) -> Option<Seat> {
        if !sitting.timed && sitting.bots[..rules.players().into()].iter().all(|&bot| bot == Some(Bot::Random)) {
            // The same game as below, with no need to ask whose move it is.
            let mut moves = self.moves;
            while moves < MAX_MOVES
                && let Some(mv) = rules.random_move(&self.state, &mut sitting.bot_rng)
            {
                rules.apply(&mut self.state, mv, &mut sitting.chance_rng, sink);
                moves += 1;
            }
            self.moves = moves;
        }
        let (mut legal, blank) = (Moves::new(), G::Memory::default());
        while let Some(seat) = rules.to_act(&self.state).filter(|_| self.moves < MAX_MOVES) {
            let Some(bot) = sitting.bots[seat.index()] else { return Some(seat) };
            if self.moves >= LONG_GAME && !bot.is_quick() && !wanted() {
                break;
            }
            legal.clear();
            rules.offer(&self.state, &mut legal);
            let began = sitting.timed.then(Instant::now);
            let memory = self.memories.as_ref().map_or(&blank, |memories| &memories[seat.index()]);
            let info = InfoSet::new(rules, &self.state, seat).remembering(memory);
            let mv = bot.choose(info, &legal, &mut sitting.bot_rng);
            if let Some(began) = began {
                self.thinking[seat.index()].add(began.elapsed());
            }
            self.make(rules, mv, sitting, sink);
        }
        None
    }

    #[inline]
    pub fn make(&mut self, rules: &G, mv: G::Move, sitting: &mut Sitting, sink: &mut impl Sink<G::Event>) {
        let watched = &mut MemorySink { rules, memories: &mut self.memories, sink };
        rules.apply(&mut self.state, mv, &mut sitting.chance_rng, watched);
        self.moves += 1;
    }
}

impl Thinking {
    pub fn add(&mut self, time: Duration) {
        (self.choices, self.time) = (self.choices + 1, self.time + time);
    }
}

/// Passes events on, and tells each seat's memory what that seat may know of them.
struct MemorySink<'a, G: Playable, S> {
    rules: &'a G,
    memories: &'a mut Option<[G::Memory; MAX_SEATS]>,
    sink: &'a mut S,
}

impl<G: Playable, S: Sink<G::Event>> Sink<G::Event> for MemorySink<'_, G, S> {
    #[inline]
    fn emit(&mut self, event: G::Event) {
        if let Some(memories) = self.memories {
            for (seat, memory) in Seat::all(self.rules.players()).zip(memories) {
                self.rules.remember(memory, G::narrow(event, Some(seat)));
            }
        }
        self.sink.emit(event);
    }
}
