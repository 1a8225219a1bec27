//! A Wicked edition in the words of its cards.

use crate::engine::{Catalog, TableRules, listed};
use crate::games::Wicked;
use crate::lab::outline::{Entry, List};
use serde_json::Value;

type Pieces = <Wicked as TableRules>::Pieces;

pub(super) fn outline(edition: &Value, Catalog { pieces, characters, .. }: &Catalog<Pieces>) -> Vec<List> {
    let color = |color: &Option<String>| color.clone().unwrap_or_else(|| "none".into());
    let supplies = Entry::new("box", "The box")
        .value("Wild cards", &edition["wilds"])
        .value("magic tokens", pieces.magic_supply)
        .value("track spaces", pieces.track_end)
        .look("introduction", Some(&pieces.introduction.to_string()), "");
    let characters = characters.iter().map(|who| {
        let picture = pieces.portraits.get(&who.id).map(String::as_str);
        Entry::new(&who.id, &who.name).value("colour", color(&pieces.colors[&who.id])).look("picture", picture, &who.id)
    });
    let stories = pieces.stories.iter().filter(|story| !story.boxes.is_empty()).map(|story| {
        let boxes = story.boxes.iter().map(|reward| format!("{} for {}", reward.magic, reward.cards));
        Entry::new(&story.id, &story.name)
            .value("copies", story.count)
            .value("colour", color(&story.color))
            .value("stamp", if story.stamp { "yes" } else { "no" })
            .value("magic for cards", listed(boxes))
            .look("picture", story.picture.as_deref(), &story.id)
    });
    let wizard = pieces.wizard.iter().zip(items(&edition["wizard"])).map(|(card, entry)| {
        Entry::new(&card.id, &card.name)
            .value("copies", card.count)
            .value("effect", worded(pieces, &entry["effects"]))
            .look("printed text", entry["text"].as_str(), "")
            .look("picture", card.picture.as_deref(), &card.id)
    });
    let mut lists = vec![
        List::of("box", [supplies]),
        List::of("Story card", stories),
        List::of("Wizard card", wizard),
        List::of("character", characters),
    ];
    lists.extend(pieces.books.keys().map(|&players| book(edition, pieces, players)));
    lists
}

/// A chapter has no id, and without a title of its own it takes one by its place. So it is known by what it holds.
fn book(edition: &Value, pieces: &Pieces, players: usize) -> List {
    let chapters = items(&edition["chapters"]).filter(|entry| items(&entry["players"]).any(|count| count == players));
    let entries = pieces.books[&players].iter().zip(chapters).map(|(page, entry)| {
        let bonuses = Vec::from_iter(items(&entry["bonuses"]).map(|effects| worded(pieces, effects)));
        let bonuses = if bonuses.is_empty() { "none".into() } else { bonuses.join(" or ") };
        let (title, cost) = (&page.title, page.cost);
        let keys = vec![
            format!("{title} {cost} {bonuses}"),
            format!("{cost} {bonuses}"),
            format!("{title} {bonuses}"),
            bonuses.clone(),
            title.to_string(),
            cost.to_string(),
        ];
        let story = page.text.to_string();
        let printed = String::from_iter(items(&entry["bonus_texts"]).filter_map(Value::as_str));
        Entry { keys, named: entry["title"].is_string(), ..Entry::new("", title) }
            .value("cost", cost)
            .value("bonuses", bonuses)
            .look("printed text", Some(&printed), "")
            .look("story", entry["text"].as_str().and(Some(&story)), &story)
            .look("picture", page.picture.as_deref(), &page.plate.to_string())
    });
    List { players: Some(players), ..List::of("chapter", entries) }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// What a list of effects does, whatever text is printed over it.
fn worded(pieces: &Pieces, effects: &Value) -> String {
    let sentences = items(effects).filter_map(Value::as_str).filter_map(|effect| {
        let (word, amount) = effect.split_once(' ').unwrap_or((effect, "1"));
        let face = pieces.effects.iter().find(|face| face.word == word)?;
        Some(if amount == "1" { face.once.to_string() } else { face.text.to_string().replace('…', amount) })
    });
    let text = Vec::from_iter(sentences).join(" ");
    if text.is_empty() { "nothing".into() } else { format!("“{}”", text.trim_end_matches('.')) }
}
