//! The game in words: its catalogue, scenes, prompts, choices and narration.
//!
//! Spots: `hand:CARD`, `set:SEAT:AREA`, `city`, `book`, `bonus:N`, `effect:WORD` and `do:…` are tapped. Things also travel between
//! `draw`, `discard`, `hand`, `magic`, `supply` and `board:SEAT`.

mod catalog;
mod choices;
mod effects;
mod forecast;
mod manual;
mod narration;
mod obstacles;
mod recap;
mod scene;
mod teamwork;

use super::edition::Edition;
use super::state::{CITY_SPACES, Source};
use super::{Area, Card, Event, Move, Phase, Place, Set, State, View, Wicked};
use crate::engine::{Catalog, Fault, Forecast, Obstacle, Prompt, PromptKind, Recap, Seat, TableRules, Told, Voice};
use crate::games::distinct_faults;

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

    fn describe(&self, view: &View, mv: Move, voice: Voice) -> (Vec<String>, String) {
        choices::describe(self, &view.table, mv, voice)
    }

    fn forecast(&self, view: &View, mv: Move, _: Voice) -> Forecast {
        forecast::forecast(self, &view.table, mv)
    }

    fn obstacles(&self, view: &View, voice: Voice) -> Vec<Obstacle> {
        obstacles::obstacles(self, view, voice)
    }

    fn last_call(&self, view: &View, mv: Move, voice: Voice) -> Option<String> {
        let fills_city = matches!(mv, Move::City(_)) && view.table.city.len() + 1 == CITY_SPACES;
        fills_city.then(|| format!("{} is about to fill the city. Trade a set first?", voice.name(view.table.turn)))
    }

    fn cue(&self, view: &View, mv: Move, voice: Voice) -> Option<String> {
        let name = voice.name(view.table.turn);
        (mv == Move::Complete).then(|| format!("{name} is waiting for you to turn the page. Tap the storybook!"))
    }

    fn turn_begun(event: Event) -> Option<Seat> {
        if let Event::TurnBegan { seat } = event { Some(seat) } else { None }
    }

    fn recap(&self, events: &[(Seat, Event)], voice: Voice) -> Vec<Recap> {
        recap::recap(self, events, voice)
    }

    /// The steps that the Wizard had left, in a win.
    fn score(&self, state: &State, _: Seat) -> u32 {
        if state.phase == Phase::Won { (self.contents.track_end - state.track).into() } else { 0 }
    }

    fn uses_up(&self, view: &View, mv: Move) -> Option<String> {
        teamwork::last_copy(&view.table, mv).map(|card| format!("hand:{}", self.contents.id(card)))
    }

    fn excuse(&self, view: &View, mv: Move, unwelcome: bool) -> Option<String> {
        teamwork::excuse(self, &view.table, mv, unwelcome)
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
pub fn wording(rules: &Wicked, chapter: u8, source: Source) -> String {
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

/// What a set is called. A story's name is quoted, since it may be a sentence or open with "The".
fn title(rules: &Wicked, set: Set) -> String {
    set.story.map_or("Wild".into(), |story| format!("“{}”", rules.contents.name(story)))
}

/// One card, inside a sentence.
fn one(rules: &Wicked, card: Card) -> &str {
    if card == Card::WILD { "a Wild" } else { rules.contents.name(card) }
}
