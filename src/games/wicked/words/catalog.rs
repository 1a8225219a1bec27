//! The faces of an edition's cards, with their effects in words.

use super::effects::{EffectFace, card_text, menu};
use super::{manual, names};
use crate::engine::{Catalog, Character, Fault, Game, Kind, Words, msg};
use crate::games::wicked::contents::RewardBox;
use crate::games::wicked::edition::{ChapterEntry, Edition, paragraph};
use crate::games::wicked::{COLOUR_MAGIC, Card, Chapter, Contents, Wicked, WizardCard};
use indexmap::IndexMap;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct OzPieces {
    /// The Wild is last, and has no boxes.
    pub stories: Vec<StoryFace>,
    pub wizard: Vec<WizardFace>,
    pub introduction: Words,
    /// The chapters, by the number of players.
    pub books: IndexMap<usize, Vec<Page>>,
    /// Each character's colour, by id.
    pub colors: IndexMap<String, Option<String>>,
    /// The pictures that the edition chooses for characters, by id.
    pub portraits: IndexMap<String, String>,
    pub magic_supply: u8,
    pub track_end: u8,
    /// The named values of `wizard_start` that fit on the track, easiest first.
    pub levels: Vec<Level>,
    /// Every effect that a card can have.
    pub effects: Vec<EffectFace>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct StoryFace {
    pub id: String,
    pub name: Words,
    pub count: u8,
    pub color: Option<String>,
    pub stamp: bool,
    pub boxes: Vec<RewardBox>,
    pub picture: Option<String>,
    pub stand_in: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct WizardFace {
    pub id: String,
    pub name: Words,
    pub count: u8,
    pub text: Words,
    pub picture: Option<String>,
    pub stand_in: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Page {
    pub title: Words,
    pub text: Words,
    /// Which of the five pictures goes with it, from 1, unless the edition chooses one.
    pub plate: u8,
    pub picture: Option<String>,
    pub cost: u8,
    pub bonuses: Vec<Words>,
    pub stand_in: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Level {
    pub id: &'static str,
    pub name: Words,
    pub wizard_start: u8,
}

pub fn catalog(edition: &Edition) -> Result<Catalog<OzPieces>, Fault> {
    let contents = edition.contents()?;
    let characters = contents.characters.iter().map(|character| Character {
        id: character.id.clone(),
        name: character.name.clone(),
        ability: match character.color.as_deref() {
            Some("green") => msg!(wk_ability_green, magic = COLOUR_MAGIC),
            Some("pink") => msg!(wk_ability_pink, magic = COLOUR_MAGIC),
            Some("blue") => msg!(wk_ability_blue, magic = COLOUR_MAGIC),
            Some("red") => msg!(wk_ability_red, magic = COLOUR_MAGIC),
            Some(colour) => msg!(wk_ability_colour, colour, magic = COLOUR_MAGIC),
            None => msg!(wk_ability_none),
        },
    });
    let wizard = contents.wizard.iter().zip(&edition.wizard).enumerate().map(|(index, (trick, entry))| WizardFace {
        id: trick.id.clone(),
        name: names::trick(&contents, WizardCard::from_index(index)),
        count: contents.wizard_deck.count(WizardCard::from_index(index)),
        text: card_text(&trick.effects, trick.text.as_deref()),
        picture: entry.picture.clone(),
        stand_in: entry.stand_in.clone(),
    });
    let levels = [
        Level { id: "gentle", name: msg!(wk_level_gentle), wizard_start: 1 },
        Level { id: "tricky", name: msg!(wk_level_tricky), wizard_start: 3 },
        Level { id: "daring", name: msg!(wk_level_daring), wizard_start: 5 },
        Level { id: "wicked", name: msg!(wk_level_wicked), wizard_start: 8 },
    ];
    Ok(Catalog {
        game: Wicked::ID,
        title: msg!(wk_title),
        edition: edition.name.clone(),
        built_in: None,
        link: None,
        players: (*Wicked::PLAYERS.start(), contents.characters.len().min(*Wicked::PLAYERS.end())),
        characters: characters.collect(),
        ritual: msg!(wk_ritual),
        stand_ins: stand_ins(edition),
        manual: manual::sections(&contents),
        rulings: manual::rulings(),
        tips: manual::tips().into(),
        standing_answers: IndexMap::new(),
        pieces: OzPieces {
            stories: stories(edition, &contents),
            wizard: wizard.collect(),
            introduction: paragraph(edition.introduction.as_deref()).map_or(msg!(wk_tale_introduction), Words::from),
            books: Wicked::PLAYERS.map(|players| (players, book(edition, &contents, players))).collect(),
            colors: contents.characters.iter().map(|who| (who.id.clone(), who.color.clone())).collect(),
            portraits: edition
                .characters
                .iter()
                .filter_map(|who| Some((who.id.clone(), who.picture.clone()?)))
                .collect(),
            effects: menu(),
            magic_supply: contents.magic_supply,
            track_end: contents.track_end,
            levels: levels.into_iter().filter(|level| level.wizard_start < contents.track_end).collect(),
        },
    })
}

fn stories(edition: &Edition, contents: &Contents) -> Vec<StoryFace> {
    let face = |card: Card| StoryFace {
        id: contents.id(card).into(),
        name: names::story(contents, card),
        count: contents.deck.count(card),
        color: None,
        stamp: false,
        boxes: Vec::new(),
        picture: None,
        stand_in: Vec::new(),
    };
    let stories = contents.stories.iter().zip(&edition.story).enumerate().map(|(index, (story, entry))| StoryFace {
        color: entry.color.clone(),
        stamp: story.stamp,
        boxes: story.boxes.to_vec(),
        picture: entry.picture.clone(),
        stand_in: entry.stand_in.clone(),
        ..face(Card::from_index(index))
    });
    let wilds_marked = edition.stand_in.iter().any(|mark| mark == "wilds" || mark == "all");
    let wild = StoryFace { stand_in: wilds_marked.then(|| "count".into()).into_iter().collect(), ..face(Card::WILD) };
    stories.chain([wild]).collect()
}

fn book(edition: &Edition, contents: &Contents, players: usize) -> Vec<Page> {
    let length = contents.chapters_for(players).count();
    let entries = contents.chapters.iter().zip(&edition.chapters);
    let used = entries.filter(|(chapter, _)| chapter.players.contains(&(players as u8)));
    let page = |(index, (chapter, entry)): (usize, (&Chapter, &ChapterEntry))| {
        let (plate, title, text) = manual::tale(index + 1, length);
        let bonuses = chapter.bonuses.iter().zip(&chapter.bonus_texts);
        Page {
            title: chapter.title.as_deref().map_or(title, manual::retold),
            text: paragraph(entry.text.as_deref()).as_deref().map_or(text, manual::retold),
            plate,
            picture: entry.picture.clone(),
            cost: chapter.cost,
            bonuses: bonuses.map(|(effects, printed)| card_text(effects, printed.as_deref())).collect(),
            stand_in: entry.stand_in.clone(),
        }
    };
    used.enumerate().map(page).collect()
}

fn stand_ins(edition: &Edition) -> Option<Words> {
    fn marked<'a>(
        marks: impl ExactSizeIterator<Item = &'a Vec<String>>,
        every: Words,
        some: fn(usize) -> Words,
    ) -> Option<Words> {
        let all = marks.len();
        let count = marks.filter(|marks| !marks.is_empty()).count();
        (count > 0).then(|| if count == all { every } else { some(count) })
    }
    macro_rules! marked {
        ($entries:ident, $every:ident, $some:ident) => {
            marked(edition.$entries.iter().map(|entry| &entry.stand_in), msg!($every), |count| msg!($some, count))
        };
    }
    let entries = [
        marked!(story, wk_stand_in_every_story, wk_stand_in_stories),
        marked!(wizard, wk_stand_in_every_trick, wk_stand_in_tricks),
        marked!(chapters, wk_stand_in_every_chapter, wk_stand_in_chapters),
        marked!(characters, wk_stand_in_every_character, wk_stand_in_characters),
    ];
    let numbers = edition.stand_in.iter().map(|mark| match mark.as_str() {
        "all" => msg!(wk_stand_in_numbers),
        "wilds" => msg!(wk_stand_in_wilds),
        "magic_supply" => msg!(wk_stand_in_magic),
        "track_end" => msg!(wk_stand_in_spaces),
        other => other.into(),
    });
    let what = Vec::from_iter(entries.into_iter().flatten().chain(numbers));
    (!what.is_empty()).then(|| msg!(wk_stand_ins, what = Words::list(what)))
}
