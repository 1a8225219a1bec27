//! The game in words: its catalogue, scenes, prompts, choices and narration.
//!
//! Spots: `hand:CARD`, `set:SEAT:AREA`, `city`, `book`, `bonus:N`, `effect:WORD` and `do:…` are tapped. Things also travel between
//! `draw`, `discard`, `hand`, `magic`, `supply` and `board:SEAT`.

mod catalog;
mod choices;
mod effects;
mod forecast;
mod manual;
mod names;
mod narration;
mod obstacles;
mod recap;
mod scene;
mod teamwork;

use super::edition::Edition;
use super::state::{CITY_SPACES, Source};
use super::{Area, Event, Move, Phase, Place, Set, State, View, Wicked};
use crate::engine::{
    Catalog, Fault, Forecast, Obstacle, Prompt, PromptKind, Recap, Seat, TableRules, Told, Voice, Words, msg,
};
use crate::games::distinct_faults;
pub use names::{one, title};

impl TableRules for Wicked {
    type Scene = scene::Oz;
    type Pieces = catalog::OzPieces;

    const HAS_SECRETS: bool = false;
    const DAILY_OPTIONS: &'static str = r#"{"wizard_start": 3}"#;

    fn prompt_kind(&self, state: &State) -> PromptKind {
        if state.phase == Phase::Play { PromptKind::Action } else { PromptKind::Step }
    }

    fn catalog(edition: &Edition) -> Result<Catalog<Self::Pieces>, Fault> {
        catalog::catalog(edition)
    }

    fn faults(edition: &Edition) -> Vec<Fault> {
        distinct_faults(edition.faults())
    }

    fn slips(edition: &Edition) -> Vec<Fault> {
        edition.contents().map_or(Vec::new(), |contents| super::slips::slips(edition, &contents))
    }

    fn published_totals(edition: &Edition) -> Vec<(&'static str, u32, u32)> {
        let (stories, wizard) = edition.cards_in_all();
        vec![("Story cards", stories, 170), ("Wizard cards", wizard, 15)]
    }

    fn character_meant<'a>(edition: &'a Edition, typed: &str) -> Option<&'a str> {
        edition.character_meant(typed)
    }

    fn card_meant<'a>(edition: &'a Edition, typed: &str) -> Option<&'a str> {
        edition.card_meant(typed)
    }

    fn character_name(&self, seat: Seat) -> &str {
        &self.contents.characters[self.cast[seat.index()]].name
    }

    fn scene(&self, view: &View) -> Self::Scene {
        scene::scene(self, view)
    }

    fn tell(&self, event: Event, voice: Voice) -> Told {
        narration::tell(self, event, voice)
    }

    fn prompt(&self, view: &View, voice: Voice, asked: bool) -> Prompt {
        choices::prompt(&view.table, voice, asked)
    }

    fn describe(&self, view: &View, mv: Move, voice: Voice) -> (Vec<String>, Words) {
        choices::describe(self, &view.table, mv, voice)
    }

    fn forecast(&self, view: &View, mv: Move, _: Voice) -> Forecast {
        forecast::forecast(self, &view.table, mv)
    }

    fn obstacles(&self, view: &View, voice: Voice) -> Vec<Obstacle> {
        obstacles::obstacles(self, view, voice)
    }

    fn last_call(&self, view: &View, mv: Move, voice: Voice) -> Option<Words> {
        let fills_city = matches!(mv, Move::City(_)) && view.table.city.len() + 1 == CITY_SPACES;
        fills_city.then(|| msg!(wk_last_call, name = voice.name(view.table.turn)))
    }

    fn cue(&self, view: &View, mv: Move, voice: Voice) -> Option<Words> {
        let name = voice.name(view.table.turn);
        (mv == Move::Complete).then(|| msg!(wk_cue_page, name))
    }

    fn turn_begun(event: Event) -> Option<Seat> {
        if let Event::TurnBegan { seat } = event { Some(seat) } else { None }
    }

    fn recap(&self, events: &[(Seat, Event)], voice: Voice) -> Vec<Recap> {
        recap::recap(self, events, voice)
    }

    fn main_deck(&self) -> Vec<usize> {
        self.contents.deck.indices()
    }

    /// The steps that the Wizard had left, in a win.
    fn score(&self, state: &State, _: Seat) -> u32 {
        if state.phase == Phase::Won { (self.contents.track_end - state.track).into() } else { 0 }
    }

    fn uses_up(&self, view: &View, mv: Move) -> Option<String> {
        teamwork::last_copy(&view.table, mv).map(|card| format!("hand:{}", self.contents.id(card)))
    }

    fn excuse(&self, view: &View, mv: Move, unwelcome: bool) -> Option<Words> {
        teamwork::excuse(self, &view.table, mv, unwelcome)
    }

    fn passed_over(&self, view: &View, mv: Move) -> Option<Move> {
        teamwork::passed_over(self, &view.table, mv)
    }
}

fn spot(seat: Seat, area: Area) -> String {
    format!("set:{seat}:{area}")
}

fn place(place: Place) -> String {
    let (seat, area) = place.at();
    spot(seat, area)
}

/// What a Wizard card says, or a bonus of `chapter`, counted from 1.
pub fn wording(rules: &Wicked, chapter: u8, source: Source) -> Words {
    match source {
        Source::Wizard(card) => {
            let trick = rules.contents.trick(card);
            effects::card_text(&trick.effects, trick.text.as_deref())
        }
        Source::Bonus(bonus) => {
            let (chapter, bonus) = (&rules.chapters[usize::from(chapter - 1)], usize::from(bonus));
            effects::card_text(&chapter.bonuses[bonus], chapter.bonus_texts[bonus].as_deref())
        }
    }
}

/// A set, inside a sentence.
fn set_of(rules: &Wicked, owner: Seat, set: Set, voice: Voice) -> Words {
    msg!(wk_set_of, owner = voice.person(owner), story = title(rules, set), size = set.size())
}

/// An empty area, inside a sentence.
fn area_of(place: Place, voice: Voice) -> Words {
    let (owner, area) = place.at();
    msg!(wk_area_of, owner = voice.person(owner), area = area.0 + 1)
}
