//! A bot's thought: asked of the host as soon as its move is due, and kept for as long as it holds good.

use crate::api::{Job, Work};
use crate::bots::Bot;
use crate::engine::{MAX_SEATS, Random, Seat};
use crate::table::{AnyTable, BotMove, Version};
use arrayvec::ArrayVec;

/// All that a thought depends on, but for what people are pointing at.
#[derive(PartialEq)]
struct Premise {
    question: Version,
    people: ArrayVec<Seat, MAX_SEATS>,
}

impl Premise {
    fn of(table: &dyn AnyTable) -> Self {
        Premise { question: table.asked_at(), people: table.seating().people().collect() }
    }
}

pub(super) struct Thought {
    premise: Premise,
    /// The spots that people were pointing at, which a bot takes to mean "leave me this one".
    wanted: Vec<String>,
    chosen: BotMove,
}

/// One thought is under way at most.
#[derive(Default)]
pub(super) struct Thinking {
    is_under_way: bool,
    /// Whether the one that is under way is about a table that has since gone back.
    is_unwanted: bool,
    latest: Option<Thought>,
}

impl Thinking {
    pub fn finish(&mut self, thought: Thought) {
        self.is_under_way = false;
        self.latest = Some(thought).filter(|_| !std::mem::take(&mut self.is_unwanted));
    }

    pub fn forget(&mut self) {
        self.is_unwanted = self.is_under_way;
        self.latest = None;
    }

    fn current(&self, table: &dyn AnyTable) -> Option<&Thought> {
        self.latest.as_ref().filter(|thought| !self.is_under_way && thought.premise == Premise::of(table))
    }

    /// The bot's move at this table, once it is known.
    pub fn chosen(&self, table: &dyn AnyTable) -> Option<&BotMove> {
        self.current(table).map(|thought| &thought.chosen)
    }

    /// Whether to think now. A new point is heard only during the pause, so that pointing cannot hold a bot up.
    pub fn is_needed(&self, table: &dyn AnyTable, points: &[(Seat, String)], is_pausing: bool) -> bool {
        let has_heard = |thought: &Thought| thought.wanted.iter().eq(points.iter().map(|(_, spot)| spot));
        !self.is_under_way && self.current(table).is_none_or(|thought| is_pausing && !has_heard(thought))
    }

    pub fn begin<T: 'static>(
        &mut self,
        table: &dyn AnyTable,
        (seat, bot): (Seat, Bot),
        points: &[(Seat, String)],
        luck: Random,
        done: fn(Thought) -> T,
    ) -> Job<T> {
        self.is_under_way = true;
        let wanted = Vec::from_iter(points.iter().map(|(_, spot)| spot.clone()));
        let work = match bot {
            Bot::Expert => Work::ExpertSearch,
            // Any bot searches for what it would cost to leave someone a card.
            _ if bot.is_quick() && wanted.is_empty() => Work::Trivial,
            _ => Work::StrongSearch,
        };
        let premise = Premise::of(table);
        let thinker = table.thinker(seat, bot, wanted.clone(), luck);
        Job::new(work, move || done(Thought { premise, wanted, chosen: thinker() }))
    }
}
