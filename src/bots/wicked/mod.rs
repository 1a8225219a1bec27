//! What bots know of Wicked.

mod casual;
mod features;
mod fog;
mod outlook;
mod reasons;
mod search;
mod training;

use super::{Contrast, Evaluation, LeadWords, Playable, Query, SearchResult, Trainer};
use crate::engine::{Random, Seat, Voice, Words};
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

    fn are_alike(&self, View { table, .. }: &View, one: Move, other: Move) -> bool {
        let (Move::Play(card, area), Move::Play(same, twin)) = (one, other) else { return false };
        card == same && table[(table.turn, area)] == table[(table.turn, twin)]
    }

    fn explain(&self, view: &View, contrast: &Contrast<Move>, voice: Voice) -> Words {
        reasons::explain(self, view, contrast, voice)
    }

    fn importance(&self, event: Event) -> u8 {
        match event {
            Event::LostSet { set, .. } => set.size().saturating_add(10),
            Event::WizardCardDrawn { .. } => 14,
            Event::Traded { magic, .. } => magic.saturating_mul(2),
            Event::Drew { cards, .. } => cards.len().saturating_add(4),
            Event::WizardAdvanced { .. } => 8,
            _ => 0,
        }
    }
}
