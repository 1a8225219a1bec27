//! The game in words: its catalogue, scenes, prompts, choices and narration.
//!
//! Spots: `space:N`, `seat:N`, `hand:CARD`, `mat:SEAT:CARD`, `discard:CARD` and `do:…` are tapped.
//! Things travel between `draw`, `discard`, `pile`, `bank`, `cards:SEAT`, `mat:SEAT`, `bars:SEAT` and `money:SEAT`.

mod catalog;
mod choices;
mod faces;
mod forecast;
mod manual;
mod names;
mod narration;
mod obstacles;
mod offers;
mod prompts;
mod ready;
mod recap;
mod scene;

use super::edition::Edition;
use super::{Card, Character, Event, GoldenTicket, Move, State, View};
use crate::engine::{
    Catalog, Fault, Forecast, Obstacle, Prompt, PromptKind, Recap, Seat, StandingAnswer, TableRules, Told, Voice,
    Words, msg,
};
use crate::games::distinct_faults;

impl TableRules for GoldenTicket {
    type Scene = scene::Town;
    type Pieces = catalog::TownPieces;

    const HAS_SECRETS: bool = true;

    fn standing_answers() -> Vec<(&'static str, Words)> {
        vec![
            ("block", msg!(gt_standing_block)),
            ("join", msg!(gt_standing_join)),
            ("ability", msg!(gt_standing_ability)),
        ]
    }

    fn prompt_kind(&self, state: &State) -> PromptKind {
        state.phase.prompt_kind()
    }

    fn catalog(edition: &Edition) -> Result<Catalog<Self::Pieces>, Fault> {
        catalog::catalog(edition)
    }

    fn faults(edition: &Edition) -> Vec<Fault> {
        distinct_faults(edition.faults())
    }

    fn slips(edition: &Edition) -> Vec<Fault> {
        edition.slips().collect()
    }

    fn published_totals(edition: &Edition) -> Vec<(&'static str, u32, u32)> {
        vec![("cards", edition.cards_in_all(), 86)]
    }

    fn character_meant<'a>(_: &'a Edition, typed: &str) -> Option<&'a str> {
        Character::parse(typed).ok().map(Character::id)
    }

    fn card_meant<'a>(_: &'a Edition, typed: &str) -> Option<&'a str> {
        Card::parse(typed).ok().map(Card::id)
    }

    fn character_name(&self, seat: Seat) -> &str {
        self.character(seat).name()
    }

    fn scene(&self, view: &View) -> Self::Scene {
        scene::scene(self, view)
    }

    fn tell(&self, event: Event, voice: Voice) -> Told {
        narration::tell(self, event, voice)
    }

    fn prompt(&self, view: &View, voice: Voice, asked: bool) -> Prompt {
        prompts::prompt(self, view, voice, asked)
    }

    fn describe(&self, view: &View, mv: Move, voice: Voice) -> (Vec<String>, Words) {
        choices::describe(self, view, mv, voice)
    }

    fn forecast(&self, view: &View, mv: Move, voice: Voice) -> Forecast {
        forecast::forecast(self, view, mv, voice)
    }

    fn obstacles(&self, view: &View, voice: Voice) -> Vec<Obstacle> {
        obstacles::obstacles(self, view, voice)
    }

    fn taken(&self, view: &View) -> Option<Move> {
        ready::taken(self, view)
    }

    fn standing_answer(&self, state: &State) -> Option<StandingAnswer<Move>> {
        ready::standing_answer(state)
    }

    fn turn_begun(event: Event) -> Option<Seat> {
        if let Event::TurnBegan { seat } = event { Some(seat) } else { None }
    }

    fn recap(&self, events: &[(Seat, Event)], voice: Voice) -> Vec<Recap> {
        recap::recap(self, events, voice)
    }

    fn main_deck(&self) -> Vec<usize> {
        self.deck.indices()
    }

    fn score(&self, state: &State, seat: Seat) -> u32 {
        state[seat].bars.into()
    }
}
