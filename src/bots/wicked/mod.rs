//! What bots know of Wicked.

mod casual;
mod facts;
mod practice;
mod reasons;
mod study;

use super::{Effort, InfoSet, Intent, Lead, Playable, Scope, Standing, Trainer};
use crate::engine::{Random, Seat, Voice};
use crate::games::Wicked;
use crate::games::wicked::{Event, Move, State, View};

impl Playable for Wicked {
    const ONE_TEAM: bool = true;
    const LEAD: Lead = Lead { unit: "Wizard space", slight: 0.1, hope: "winning" };
    const TRAINER: Option<Trainer> = Some(super::study::trainer::<Self>());

    type Memory = ();

    fn plan(sight: &InfoSet<Self>, scope: Scope<Move>, effort: Effort, luck: &mut Random) -> Intent<Move> {
        super::study::plan(sight, scope, effort, luck)
    }

    fn casual(&self, view: &View, legal: &[Move], luck: &mut Random) -> (Move, &'static str) {
        casual::choose(self, &view.table, legal, luck)
    }

    fn settled(&self, state: &State, seat: Seat) -> Option<Standing> {
        super::study::settled(self, state, seat)
    }

    fn explain(&self, view: &View, moves: &[Move], voice: Voice) -> String {
        reasons::explain(self, view, moves, voice)
    }

    fn importance(&self, event: Event) -> u8 {
        reasons::importance(event)
    }
}
