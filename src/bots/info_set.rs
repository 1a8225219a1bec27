//! A seat's information set: all that it may know. It is a module of its own, so that no bot can reach the state inside.

use super::{Effort, Playable, Query, SearchResult};
use crate::engine::{Moves, Playthrough, Random, Seat};

/// What a bot is shown: its seat's view, and what that seat remembers. Each is built only if it is asked for.
pub struct InfoSet<'a, G: Playable> {
    pub(super) rules: &'a G,
    seat: Seat,
    state: &'a G::State,
    past: Past<'a, G>,
}

enum Past<'a, G: Playable> {
    /// Not yet narrowed.
    Events(&'a [G::Event]),
    Memory(&'a G::Memory),
}

impl<'a, G: Playable> InfoSet<'a, G> {
    /// That of a seat that remembers nothing.
    #[inline]
    pub fn new(rules: &'a G, state: &'a G::State, seat: Seat) -> Self {
        InfoSet { rules, state, seat, past: Past::Events(&[]) }
    }

    /// That of a seat that has watched the whole of `game`.
    pub fn of(game: &'a Playthrough<G>, seat: Seat) -> Self {
        InfoSet { past: Past::Events(game.all_events()), ..InfoSet::new(game.rules(), game.state(), seat) }
    }

    /// The same, for a seat that has kept its own memory with [`Playable::remember`].
    #[inline]
    pub fn remembering(self, memory: &'a G::Memory) -> Self {
        InfoSet { past: Past::Memory(memory), ..self }
    }

    /// The rules in play.
    #[inline]
    pub fn rules(&self) -> &'a G {
        self.rules
    }

    /// Whose it is.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What the seat may know of the table now.
    #[inline]
    pub fn view(&self) -> G::View {
        self.rules.view(self.state, Some(self.seat))
    }

    /// The moves that a bot could make in the seat to act, which is this one unless nothing is secret.
    pub(super) fn moves(&self) -> Moves<G::Move> {
        self.rules.bot_moves(self.state)
    }

    /// Those moves, less the ones that are `allowed`.
    pub fn moves_but(&self, allowed: &[G::Move]) -> Moves<G::Move> {
        let mut barred = self.moves();
        barred.retain(|mv| !allowed.contains(mv));
        barred
    }

    /// The best plan that a search finds for the seat, in a game that is not over. It begins with `opening`, if that is
    /// given, and has none of the `barred` moves, which must leave some other.
    pub fn search(
        &self,
        opening: Option<G::Move>,
        barred: &[G::Move],
        effort: Effort,
        luck: &mut Random,
    ) -> SearchResult<G::Move> {
        let (seat, view, first_moves) = (self.seat, self.view(), &mut self.moves());
        first_moves.retain(|mv| opening.map_or(!barred.contains(mv), |opening| opening == *mv));
        let memory = if effort == Effort::Deep { self.memory() } else { G::Memory::default() };
        self.rules.search(Query { seat, view, memory, first_moves, opening, barred, effort }, luck)
    }

    /// What the seat has learnt from the events that it was told.
    pub fn memory(&self) -> G::Memory {
        match self.past {
            Past::Memory(memory) => *memory,
            Past::Events(events) => {
                let mut memory = G::Memory::default();
                events.iter().for_each(|&event| self.rules.remember(&mut memory, G::narrow(event, Some(self.seat))));
                memory
            }
        }
    }
}
