//! What is measured in Wicked: how the team fares, what moves the Wizard, and where its magic comes from.

use super::{Measured, Measures, Played};
use crate::engine::{Catalog, Kind, MAX_SEATS, Seat, Sink, counted, listed};
use crate::games::Wicked;
use crate::games::wicked::{Cause, Effect, Event, Phase, Source, wording};
use crate::lab::Results;
use crate::lab::grid::{games, thousands};
use crate::lab::measure::Unit::{Count, Part};
use crate::lab::measure::{LENGTH, Measure, Name, Spread, TEAM_WINS, TURNS, Topic, WINS};
use crate::lab::outline::List;
use serde_json::Value;

const EARNED: Measure = Measure::new("magic", Count, "Magic earned", "the magic from {}");

const CHAPTERS: Measure =
    Measure::new("chapters_when_lost", Count, "Chapters in a loss", "the number of chapters in a loss")
        .told("A lost game gets through {} chapters");
const SPARE: Measure =
    Measure::new("spaces_when_won", Count, "Spaces to spare in a win", "the number of spaces to spare in a win");
const RETREATS: Measure = Measure::new("wizard_back", Count, "Wizard’s steps back", "the Wizard’s retreat");

const WIZARD: Topic = Topic {
    sparse: true,
    ..Topic::new("wizard", "Cause", "What moves the Wizard", "The spaces that he goes forward in a game, by cause.")
};
const STEPS: Measure = Measure::new("spaces", Count, "Spaces forward", "the Wizard’s advance from {}")
    .told("The Wizard’s spaces in a game come from {}");
const CAUSES: [(&str, &str); 4] =
    [("city", "Emerald City cards"), ("stamp", "Stamps"), ("wizard-card", "Wizard cards"), ("bonus", "Bonuses")];

const STORY: Topic =
    Topic::new("story", "Story", "What each story earns", "In a game, by the whole team, with the extra for colour.");
const STORY_MAGIC: Measure = EARNED.told("The most magic a game comes from {}");
const TRADES: Measure =
    Measure::new("trades", Count, "Sets traded", "the number of trades of {}").missed("Hardly ever traded: {}");
const CITY: Measure = Measure::new("to_city", Count, "Cards sent to the city", "the number of {} sent to the city");

const BONUS: Topic = Topic::new("bonus", "Bonus", "Bonuses", "Out of the games that completed the chapter.");
const CHOSEN: Measure = Measure::new("chosen", Part, "Chosen", "the choice of “{}”").missed("Hardly ever chosen: {}");

const SKIPPING: Measure = Measure::new("skipping", Part, "Games with a skip", "the part of the games that skip a card");
const BY_HAND: Topic = Topic::new(
    "by-hand",
    "Card",
    "Cards played by hand",
    "Only people can read these, so bots play on as if they were blank.",
);
const SKIPPED: Measure = Measure::new("skipped", Count, "Skips in a game", "the number of skips of “{}”");

const LOSSES: Spread = Spread {
    id: "chapters_when_lost",
    title: "How far lost games get",
    noun: "chapter",
    caption: "lost after {}",
    picks: [Some("The worst defeat"), None, Some("A near miss")],
};
const VICTORIES: Spread = Spread {
    id: "spaces_when_won",
    title: "How far from the end the Wizard is in a win",
    noun: "space",
    caption: "won with {} to spare",
    picks: [Some("The narrowest win"), None, Some("The easiest win")],
};

/// As many as a pile has kinds of card.
const KINDS: usize = 32;
const MAX_CHAPTERS: usize = 8;

#[derive(Default)]
pub struct Counts {
    turns: u32,
    /// Whose effects are under way: a Wizard card, or from [`KINDS`] up, a chapter's bonus.
    script: usize,
    skipped_cards: [u32; KINDS],
    skipped_bonuses: [u32; MAX_CHAPTERS],
    /// In the order of [`CAUSES`].
    steps: [u32; CAUSES.len()],
    retreats: u32,
    by_seat: [u32; MAX_SEATS],
    magic: [u32; KINDS],
    trades: [u32; KINDS],
    to_city: [u32; KINDS],
    bonuses: [Option<u8>; MAX_CHAPTERS],
}

impl Sink<Event> for Counts {
    #[inline]
    fn emit(&mut self, event: Event) {
        match event {
            Event::TurnBegan { .. } => self.turns += 1,
            Event::SentToCity { card, .. } => self.to_city[card.index()] += 1,
            Event::Traded { seat, set, magic, .. } => {
                self.by_seat[seat.index()] += u32::from(magic);
                if let Some(story) = set.story {
                    self.magic[story.index()] += u32::from(magic);
                    self.trades[story.index()] += 1;
                }
            }
            Event::WizardCardDrawn { card } => self.script = card.index(),
            Event::ChoseBonus { chapter, bonus, .. } => {
                self.script = KINDS + usize::from(chapter - 1);
                self.bonuses[usize::from(chapter - 1)] = Some(bonus);
            }
            Event::WizardAdvanced { by, cause, .. } => {
                let cause = match cause {
                    Cause::City => 0,
                    Cause::Stamp => 1,
                    Cause::Effect => 2 + usize::from(self.script >= KINDS),
                };
                self.steps[cause] += u32::from(by);
            }
            Event::SkippedByHand => match self.script.checked_sub(KINDS) {
                Some(chapter) => self.skipped_bonuses[chapter] += 1,
                None => self.skipped_cards[self.script] += 1,
            },
            Event::WizardRetreated { by, .. } => self.retreats += u32::from(by),
            _ => {}
        }
    }
}

impl Measured for Wicked {
    type Counts = Counts;

    fn options(&self) -> Vec<(String, Value)> {
        vec![
            ("wizard_start".into(), self.wizard_start.into()),
            ("city".into(), if self.city_is_last_resort { "last-resort" } else { "any-time" }.into()),
            ("head_start".into(), self.head_start.into()),
        ]
    }

    fn outline(edition: &Value, catalog: &Catalog<Self::Pieces>) -> Vec<List> {
        super::wicked_outline::outline(edition, catalog)
    }

    fn caution(results: &Results) -> Option<String> {
        let counts = |measure: &'static Measure| {
            let rows = results.rows.iter().filter(move |row| row.label.what == measure);
            let rows = rows.filter(|row| row.label.players == results.overall());
            rows.map(|row| (&row.label.name, (row.estimate.mean * f64::from(row.estimate.games)).round() as u32))
        };
        let skips = counts(&SKIPPED).filter(|&(_, count)| count > 0);
        let skips = listed(skips.map(|(name, count)| format!("“{name}” {}", counted(count, "time"))));
        Some(match counts(&SKIPPING).next()?.1 {
            0 => "Bots cannot play by hand. No such card came up, but they pass over a bonus that they cannot read."
                .into(),
            count => format!(
                "Bots cannot play by hand. In {} of {} they skipped a card as if it were blank: {skips}.",
                thousands(count),
                games(results.games)
            ),
        })
    }

    fn measures(&self, detail: bool) -> Measures<Self, Counts> {
        let bonuses = self.contents.chapters.iter().flat_map(|chapter| &chapter.bonuses);
        let mut scripts = self.contents.wizard.iter().map(|trick| &trick.effects).chain(bonuses);
        // Results would mislead if they left out the cards that bots skipped.
        let by_hand = scripts.any(|effects| effects.contains(&Effect::ByHand));
        let mut measures = Measures::<Self, Counts>::new(detail || by_hand);
        measures.player(&WINS, |game, seat| game.win(seat));
        measures.game(&TEAM_WINS, |game| Some(game.win(Seat(0))));
        measures.game(&CHAPTERS, |game| game.chapters_when_lost().map(f64::from));
        measures.game(&SPARE, |game| game.spaces_when_won().map(f64::from));
        if !measures.detailed {
            return measures;
        }

        measures.player(&EARNED, |game, seat| game.counts.by_seat[seat.index()].into());
        measures.game(&TURNS, |game| Some(game.counts.turns.into()));
        measures.game(&RETREATS, |game| Some(game.counts.retreats.into()));
        if by_hand {
            measures.game(&SKIPPING, |Played { counts, .. }| {
                Some(
                    u8::from(counts.skipped_cards.iter().chain(&counts.skipped_bonuses).any(|&count| count > 0)).into(),
                )
            });
        }
        measures.spread(&LENGTH, |game| Some(game.counts.turns));
        measures.spread(&LOSSES, |game| game.chapters_when_lost());
        measures.spread(&VICTORIES, |game| game.spaces_when_won());
        for (cause, (id, name)) in CAUSES.into_iter().enumerate() {
            measures
                .piece(&WIZARD, (id.into(), name.into()), &STEPS, move |game| Some(game.counts.steps[cause].into()));
        }
        for (card, story) in self.contents.stories.iter().enumerate() {
            let name = || (story.id.clone(), story.name.clone());
            measures.piece(&STORY, name(), &STORY_MAGIC, move |game| Some(game.counts.magic[card].into()));
            measures.piece(&STORY, name(), &TRADES, move |game| Some(game.counts.trades[card].into()));
            measures.piece(&STORY, name(), &CITY, move |game| Some(game.counts.to_city[card].into()));
        }
        // The last chapter wins at once, with no bonus.
        for (chapter, page) in self.chapters[..self.chapters.len() - 1].iter().enumerate() {
            for (bonus, effects) in page.bonuses.iter().enumerate() {
                let chosen = move |counts: &Counts| counts.bonuses[chapter].map(|chosen| usize::from(chosen) == bonus);
                let name = bonus_name(self, chapter, bonus);
                measures.piece(&BONUS, name.clone(), &CHOSEN, move |game| Some(u8::from(chosen(game.counts)?).into()));
                if effects.contains(&Effect::ByHand) {
                    measures.piece(&BY_HAND, name, &SKIPPED, move |Played { counts, .. }| {
                        Some(if chosen(counts) == Some(true) { counts.skipped_bonuses[chapter].into() } else { 0.0 })
                    });
                }
            }
        }
        for (card, trick) in self.contents.wizard.iter().enumerate() {
            if trick.effects.contains(&Effect::ByHand) {
                let name = (trick.id.clone(), trick.name.clone());
                measures.piece(&BY_HAND, name, &SKIPPED, move |game| Some(game.counts.skipped_cards[card].into()));
            }
        }
        measures
    }
}

impl Played<'_, Wicked, Counts> {
    fn chapters_when_lost(&self) -> Option<u32> {
        (self.state.phase == Phase::Lost).then_some(self.state.chapter.into())
    }

    fn spaces_when_won(&self) -> Option<u32> {
        (self.state.phase == Phase::Won).then(|| (self.rules.contents.track_end - self.state.track).into())
    }
}

fn bonus_name(rules: &Wicked, chapter: usize, bonus: usize) -> Name {
    let text = wording(rules, chapter as u8 + 1, Source::Bonus(bonus as u8)).to_string();
    let text = text.trim_end_matches('.');
    // The text is in the id, because another number of players may have another bonus in this place.
    (format!("{}.{bonus} {text}", chapter + 1), format!("Chapter {}: {text}", chapter + 1))
}
