//! What bots know of Wicked.

mod casual;
mod features;
mod fog;
mod reasons;
mod search;
mod training;

use super::{Evaluation, LeadWords, Playable, Query, SearchResult, Trainer};
use crate::engine::{Random, Seat, Voice, Words, capitalised};
use crate::games::Wicked;
use crate::games::wicked::{Event, Move, State, View};

impl Playable for Wicked {
    const ONE_TEAM: bool = true;
    const LEAD: LeadWords = LeadWords { unit: "Wizard space", slight: 0.1, hope: "winning" };
    const TRAINER: Option<Trainer> = Some(super::search::trainer::<Self>());

    type Memory = ();

    fn search(&self, query: Query<Self, ()>, luck: &mut Random) -> SearchResult<Move> {
        super::search::search(self, query, luck)
    }

    fn casual(&self, view: &View, legal: &[Move], luck: &mut Random) -> (Move, &'static str) {
        casual::choose(self, &view.table, legal, luck)
    }

    fn settled(&self, state: &State, seat: Seat) -> Option<Evaluation> {
        super::search::settled(self, state, seat)
    }

    fn explain(&self, view: &View, moves: &[Move], voice: Voice) -> Words {
        capitalised(&reasons::explain(self, view, moves, voice)).into()
    }

    fn importance(&self, event: Event) -> u8 {
        reasons::importance(event)
    }
}
