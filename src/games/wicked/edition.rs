//! The edition file and the options, as read, and their validation.

use super::contents::{Character, MAX_STORIES, MAX_WIZARD_CARDS, RewardBox, Trick};
use super::effects::Effects;
use super::{Card, Chapter, Contents, Effect, Story, Wicked, WizardCard};
use crate::engine::{Fault, Game, Kind, check_marks, check_text, quoted, within};
use crate::games::names;
use serde::{Deserialize, Serialize, Serializer};
use std::ops::RangeInclusive;

const MAX_CHAPTERS: usize = 8;
/// The most characters in what a card says to do, and in a page of the story.
const MAX_PRINTED: usize = 300;
const MAX_PAGE: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edition {
    game: String,
    #[serde(default = "crate::engine::unnamed")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_in: Vec<String>,
    wilds: i64,
    magic_supply: i64,
    track_end: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub introduction: Option<String>,
    pub characters: Vec<CharacterEntry>,
    pub story: Vec<StoryEntry>,
    pub wizard: Vec<WizardEntry>,
    pub chapters: Vec<ChapterEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CharacterEntry {
    pub id: String,
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    color: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_in: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryEntry {
    pub id: String,
    pub name: String,
    count: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub color: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    stamp: bool,
    rewards: Vec<BoxEntry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_in: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BoxEntry {
    cards: i64,
    magic: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WizardEntry {
    pub id: String,
    pub name: String,
    count: i64,
    effects: Vec<EffectEntry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_in: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChapterEntry {
    players: Vec<i64>,
    cost: i64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bonuses: Vec<Vec<EffectEntry>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bonus_texts: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_in: Vec<String>,
}

/// An effect as it was typed.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
struct EffectEntry(String);

impl Serialize for EffectEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Effect::respelt(&self.0))
    }
}

impl Edition {
    /// The first fault of each entry and of each number outside them, and then the whole edition's first.
    pub(super) fn faults(&self) -> impl Iterator<Item = Fault> {
        fn of_each<T, U>(path: &str, list: &[T], read: impl Fn(&T) -> Result<U, Fault>) -> impl Iterator<Item = Fault> {
            let entries = list.iter().enumerate();
            entries.filter_map(move |(place, entry)| Some(read(entry).err()?.under(&format!("{path}[{place}]"))))
        }
        // Against a supply that is itself wrong, any cost would be.
        let supply = self.magic_supply().unwrap_or(u8::MAX);
        let numbers = [self.wilds(), self.magic_supply(), self.track_end()].into_iter().filter_map(Result::err);
        (self.check_words().err().into_iter().chain(numbers))
            .chain(of_each("story", &self.story, StoryEntry::read))
            .chain(of_each("characters", &self.characters, |entry| entry.read(&[])))
            .chain(of_each("wizard", &self.wizard, WizardEntry::read))
            .chain(of_each("chapters", &self.chapters, move |entry| entry.read(supply)))
            .chain(self.contents().err())
    }

    /// The Story cards with the Wilds, and the Wizard cards.
    pub(super) fn cards_in_all(&self) -> (u32, u32) {
        let add = |sum: u32, count: i64| sum.saturating_add(count.try_into().unwrap_or(0));
        let stories = self.story.iter().map(|entry| entry.count).chain([self.wilds]);
        (stories.fold(0, add), self.wizard.iter().map(|entry| entry.count).fold(0, add))
    }

    pub(super) fn character_meant(&self, typed: &str) -> Option<&str> {
        names::find(typed, self.characters.iter().map(|who| (&*who.id, &*who.id, &*who.name)))
    }

    pub(super) fn card_meant(&self, typed: &str) -> Option<&str> {
        let stories = self.story.iter().map(|story| (&*story.id, &*story.name)).chain([("wild", "Wild")]);
        let cards = stories.chain(self.wizard.iter().map(|trick| (&*trick.id, &*trick.name)));
        // A Story card and a Wizard card may share an id, which must not then be taken for a third card's name.
        let exact = cards.clone().map(|card| card.0).find(|&id| id == typed);
        exact.or_else(|| names::find(typed, cards.map(|(id, name)| (id, id, name))))
    }

    fn check_words(&self) -> Result<(), Fault> {
        check_text("name", &self.name, 80)?;
        prose("introduction", self.introduction.as_deref(), MAX_PAGE)?;
        check_marks(&self.stand_in)
    }

    fn wilds(&self) -> Result<u8, Fault> {
        within("wilds", self.wilds, 0..=40)
    }

    fn magic_supply(&self) -> Result<u8, Fault> {
        within("magic_supply", self.magic_supply, 1..=99)
    }

    fn track_end(&self) -> Result<u8, Fault> {
        within("track_end", self.track_end, 2..=30)
    }

    pub(super) fn contents(&self) -> Result<Contents, Fault> {
        self.check_words()?;
        let (wilds, magic_supply, track_end) = (self.wilds()?, self.magic_supply()?, self.track_end()?);
        let stories = each("story", "stories", &self.story, 1..=MAX_STORIES, StoryEntry::read)?;
        let characters = each("characters", "characters", &self.characters, 2..=32, |entry| entry.read(&self.story))?;
        let wizard = each("wizard", "different Wizard cards", &self.wizard, 1..=MAX_WIZARD_CARDS, WizardEntry::read)?;
        let chapters = each("chapters", "chapters in all", &self.chapters, 1..=3 * MAX_CHAPTERS, |entry| {
            entry.read(magic_supply)
        })?;
        distinct("characters", characters.iter().map(|character| &character.id))?;
        distinct("story", stories.iter().map(|(story, _)| &story.id))?;
        distinct("wizard", wizard.iter().map(|(trick, _)| &trick.id))?;
        let (story_cards, wizard_cards) = self.cards_in_all();
        check_count("story", "Story cards, Wilds included", story_cards as usize, 20..=255)?;
        check_count("wizard", "Wizard cards", wizard_cards as usize, 1..=255)?;

        let deck = stories.iter().enumerate().map(|(index, entry)| (Card::from_index(index), entry.1));
        let contents = Contents {
            deck: deck.chain([(Card::WILD, wilds)]).collect(),
            wizard_deck: wizard
                .iter()
                .enumerate()
                .map(|(index, entry)| (WizardCard::from_index(index), entry.1))
                .collect(),
            stories: stories.into_iter().map(|entry| entry.0).collect(),
            wizard: wizard.into_iter().map(|entry| entry.0).collect(),
            characters,
            chapters,
            magic_supply,
            track_end,
        };
        for players in Wicked::PLAYERS {
            let count = contents.chapters_for(players).count();
            if !(1..=MAX_CHAPTERS).contains(&count) {
                let cause =
                    format!("the book for {players} players must have from 1 to {MAX_CHAPTERS} chapters, not {count}");
                return Err(Fault::at("chapters", cause));
            }
        }
        Ok(contents)
    }
}

impl CharacterEntry {
    fn read(&self, stories: &[StoryEntry]) -> Result<Character, Fault> {
        check_entry(&self.id, &self.name, self.color.as_deref(), &self.stand_in)?;
        prose("picture", self.picture.as_deref(), 80)?;
        let matching =
            stories.iter().enumerate().filter(|(_, story)| self.color.is_some() && story.color == self.color);
        let favourites = matching.map(|(index, _)| Card::from_index(index).bit()).sum();
        Ok(Character { id: self.id.clone(), name: self.name.clone(), color: self.color.clone(), favourites })
    }
}

impl StoryEntry {
    /// The story and its number of copies.
    fn read(&self) -> Result<(Story, u8), Fault> {
        check_entry(&self.id, &self.name, self.color.as_deref(), &self.stand_in)?;
        prose("picture", self.picture.as_deref(), 80)?;
        if self.id == "wild" {
            return Err(Fault::at("id", "`wild` is the id of the Wilds; choose another"));
        }
        let count = within("count", self.count, 1..=60)?;
        let boxes = each("rewards", "reward boxes", &self.rewards, 1..=5, |entry| {
            Ok(RewardBox {
                cards: within("cards", entry.cards, 1..=255)?,
                magic: within("magic", entry.magic, 1..=255)?,
            })
        })?;
        if let Some(place) =
            boxes.windows(2).position(|two| two[1].cards <= two[0].cards || two[1].magic <= two[0].magic)
        {
            let cause = "each box must take more cards and give more magic than the one before";
            return Err(Fault::at(format!("rewards[{}]", place + 1), cause));
        }
        let (id, name) = (self.id.clone(), self.name.clone());
        Ok((Story { id, name, stamp: self.stamp, boxes: boxes.into_iter().collect() }, count))
    }
}

impl WizardEntry {
    /// The card and its number of copies.
    fn read(&self) -> Result<(Trick, u8), Fault> {
        check_entry(&self.id, &self.name, None, &self.stand_in)?;
        prose("picture", self.picture.as_deref(), 80)?;
        let effects = effects("effects", &self.effects, true)?;
        let text = prose("text", self.text.as_deref(), MAX_PRINTED)?;
        let trick = Trick { id: self.id.clone(), name: self.name.clone(), effects, text };
        Ok((trick, within("count", self.count, 0..=30)?))
    }
}

impl ChapterEntry {
    fn read(&self, supply: u8) -> Result<Chapter, Fault> {
        check_marks(&self.stand_in)?;
        prose("text", self.text.as_deref(), MAX_PAGE)?;
        prose("picture", self.picture.as_deref(), 80)?;
        let printed = |text: &String| prose("", Some(text), MAX_PRINTED);
        let mut bonus_texts = each("bonus_texts", "printed texts", &self.bonus_texts, 0..=self.bonuses.len(), printed)?;
        bonus_texts.resize(self.bonuses.len(), None);
        Ok(Chapter {
            title: prose("title", self.title.as_deref(), 80)?,
            bonus_texts,
            players: each("players", "books with this chapter", &self.players, 1..=3, |&players| {
                within("", players, 2..=4)
            })?,
            cost: within("cost", self.cost, 1..=supply).map_err(|fault| Fault {
                cause: format!("{}: a chapter costs some magic, and no more than the box holds", fault.cause),
                ..fault
            })?,
            bonuses: each("bonuses", "bonuses", &self.bonuses, 0..=4, |bonus| effects("", bonus, false))?,
        })
    }
}

/// Reads each entry of the list at `path`, which must have a length in `lengths`.
fn each<T, U>(
    path: &str,
    what: &str,
    list: &[T],
    lengths: RangeInclusive<usize>,
    read: impl Fn(&T) -> Result<U, Fault>,
) -> Result<Vec<U>, Fault> {
    check_count(path, what, list.len(), lengths)?;
    let entries = list.iter().enumerate();
    entries.map(|(place, entry)| read(entry).map_err(|fault| fault.under(&format!("{path}[{place}]")))).collect()
}

fn effects(path: &str, list: &[EffectEntry], on_wizard_card: bool) -> Result<Effects, Fault> {
    let effects = each(path, "effects", list, 0..=4, |entry| Effect::parse(&entry.0).map_err(Fault::new))?;
    match effects.iter().position(|&effect| effect == Effect::NextWizardCard) {
        Some(place) if !on_wizard_card || place + 1 < effects.len() => {
            Err(Fault::at(format!("{path}[{place}]"), "only a Wizard card’s last effect can turn over another"))
        }
        _ => Ok(effects.into_iter().collect()),
    }
}

/// Optional text as one paragraph, however it was wrapped; none if it is blank.
pub(super) fn paragraph(text: Option<&str>) -> Option<String> {
    Some(text?.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

fn prose(path: &str, text: Option<&str>, limit: usize) -> Result<Option<String>, Fault> {
    paragraph(text).map(|text| check_text(path, &text, limit).map(|()| text)).transpose()
}

fn check_entry(id: &str, name: &str, color: Option<&str>, marks: &[String]) -> Result<(), Fault> {
    check_text("id", id, 80)?;
    if id.contains(char::is_whitespace) {
        return Err(Fault::at("id", format!("{} must be one word, since moves name it; use hyphens", quoted(id))));
    }
    check_text("name", name, 80)?;
    color.map_or(Ok(()), |color| check_text("color", color, 40))?;
    check_marks(marks)
}

fn distinct<'a>(path: &str, ids: impl Iterator<Item = &'a String>) -> Result<(), Fault> {
    let ids: Vec<&String> = ids.collect();
    match (1..ids.len()).find(|&place| ids[..place].contains(&ids[place])) {
        Some(place) => Err(Fault::at(format!("{path}[{place}].id"), format!("{} is used twice", quoted(ids[place])))),
        None => Ok(()),
    }
}

fn check_count(path: &str, what: &str, count: usize, range: RangeInclusive<usize>) -> Result<(), Fault> {
    let cause = match (range.start(), range.end()) {
        _ if range.contains(&count) => return Ok(()),
        (0, most) => format!("there can be at most {most} {what}, not {count}"),
        (least, most) => format!("there must be from {least} to {most} {what}, not {count}"),
    };
    Err(Fault::at(path, cause))
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    city: City,
    wizard_start: Option<i64>,
    head_start: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum City {
    #[default]
    AnyTime,
    LastResort,
}

impl Options {
    pub(super) fn city_is_last_resort(&self) -> bool {
        self.city == City::LastResort
    }

    pub(super) fn head_start(&self, supply: u8) -> Result<u8, Fault> {
        within("head_start", self.head_start, 0..=supply)
    }

    pub(super) fn wizard_start(&self, track_end: u8) -> Result<u8, Fault> {
        within("wizard_start", self.wizard_start.unwrap_or(1), 1..=track_end - 1)
    }
}
