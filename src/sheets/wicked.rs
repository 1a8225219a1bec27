//! Wicked's rows: each story with its copies, colour, stamp and reward boxes, and the Wilds.

use super::cells::{self, Column, MOST_BOXES};
use super::rows::Row;
use super::sheet::{STAND_IN, Tabled, copies_of, is_marked, items, part, vouch};
use crate::games::{Wicked, names};
use serde_json::{Value, json};

const WILD: &str = "Wild";
/// A story's keys that can be stand-ins.
const KEYS: [&str; 5] = ["name", "count", "color", "stamp", "rewards"];

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn story<'a>(edition: &'a Value, typed: &str) -> Option<&'a Value> {
    // A story that was renamed has the id of its old name, which another may have taken.
    let stories = items(&edition["story"]);
    let by_name = stories.clone().find(|story| story["name"] == typed);
    by_name.or_else(|| names::find(typed, stories.map(|story| (story, text(&story["name"]), text(&story["id"])))))
}

impl Tabled for Wicked {
    const CARDS: &'static str = "story";

    fn reads(_: Column) -> bool {
        true
    }

    fn rows(edition: &Value) -> Vec<Value> {
        let marks = Vec::from_iter(is_marked(edition, "wilds").then_some("count"));
        let wild = json!({"name": WILD, "count": edition["wilds"], "stand_in": marks});
        let most = items(&edition["story"]).map(|story| items(&story["rewards"]).count()).max().unwrap_or(0);
        let row = |story: &Value| {
            let stamp = (story["stamp"] == true).then_some("yes");
            let mut row =
                json!({"Name": story["name"], "Copies": story["count"], "Colour": story["color"], "Stamp": stamp});
            for place in 0..most.min(MOST_BOXES) {
                row[format!("Cards {}", place + 1)] = story["rewards"][place]["cards"].clone();
                row[format!("Magic {}", place + 1)] = story["rewards"][place]["magic"].clone();
            }
            row[STAND_IN] =
                Vec::from_iter(KEYS.into_iter().filter(|key| is_marked(story, key)).map(part)).join(" ").into();
            row
        };
        items(&edition["story"]).chain([&wild]).map(row).collect()
    }

    fn emptied(edition: &Value) -> Value {
        let mut edition = edition.clone();
        edition["story"] = json!([]);
        edition
    }

    fn meant(edition: &Value, typed: &str) -> Option<String> {
        let is_wild = ["wild", "wilds", "wildcard", "wildcards"].contains(&&*cells::letters(typed));
        story(edition, typed).map(|story| text(&story["name"]).into()).or(is_wild.then(|| WILD.into()))
    }

    fn place(new: &mut Value, old: &Value, row: &Row) -> Result<(String, String), String> {
        let (known, count) = (story(old, row.name()), row.get(Column::Count).map(cells::whole).transpose()?);
        if known.is_none() && Self::meant(old, row.name()).is_some() {
            if let Some(count) = count {
                new["wilds"] = count.into();
                vouch(new, "wilds", &["magic_supply", "track_end"], row, old["wilds"] != count);
            }
            return Ok(("wilds".into(), copies_of(&new["wilds"])));
        }
        let mut story =
            known.cloned().unwrap_or_else(|| json!({"id": id_for(row.name(), [old, new]), "name": row.name()}));
        let color = |cell: &str| {
            // A character's bonus goes by the very spelling.
            let mut used =
                items(&old["characters"]).chain(items(&old["story"])).filter_map(|entry| entry["color"].as_str());
            let spelt = used.find(|color| names::alike(color, cell)).map_or(cell.to_lowercase(), String::from);
            json!((!cells::is_nothing(cell)).then_some(spelt))
        };
        let given = [
            Some(story["name"].clone()).filter(|name| names::alike(text(name), row.name()) || name == row.name()),
            count.map(Value::from),
            row.get(Column::Color).map(color),
            row.get(Column::Stamp).map(cells::is_ticked).transpose()?.map(Value::from),
            rewards(row)?,
        ];
        story["stamp"] = (story["stamp"] == true).into();
        for (key, value) in KEYS.into_iter().zip(given) {
            match value {
                Some(value) => {
                    let is_changed = known.is_none() || story[key] != value;
                    story[key] = value;
                    vouch(&mut story, key, &KEYS, row, is_changed);
                }
                None if key != "color" && story[key].is_null() => {
                    return Err(format!("this is a new story, and no column gives its {}", part(key)));
                }
                None => {}
            }
        }
        let boxes = items(&story["rewards"]).map(|reward| format!("{} magic for {}", reward["magic"], reward["cards"]));
        let looks = [story["color"].as_str(), (story["stamp"] == true).then_some("a stamp")].into_iter().flatten();
        let holds = [copies_of(&story["count"])].into_iter().chain(looks.map(String::from)).chain(boxes);
        let placed = (format!("story[{}]", items(&new["story"]).count()), Vec::from_iter(holds).join(", "));
        new["story"].as_array_mut().into_iter().for_each(|stories| stories.push(story.take()));
        Ok(placed)
    }
}

/// The row's reward boxes, if the sheet has columns for them.
fn rewards(row: &Row) -> Result<Option<Value>, String> {
    let (mut boxes, mut has_columns) = (Vec::new(), false);
    for number in 0..=MOST_BOXES as u8 {
        let [cards, magic, whole] = [Column::Cards, Column::Magic, Column::Boxes].map(|column| row.get(column(number)));
        has_columns |= cards.or(magic).or(whole).is_some();
        match [cards, magic].map(|cell| cell.filter(|cell| !cells::is_nothing(cell))) {
            [Some(cards), Some(magic)] => boxes.push([cells::whole(cards)?, cells::whole(magic)?]),
            [None, None] => boxes.extend(cells::boxes(whole.unwrap_or_default())?),
            _ => return Err(format!("box {number} needs both its cards and its magic")),
        }
    }
    Ok(has_columns.then(|| boxes.iter().map(|[cards, magic]| json!({"cards": cards, "magic": magic})).collect()))
}

/// An id that no story of these editions has.
fn id_for(name: &str, editions: [&Value; 2]) -> String {
    let name = String::from_iter(name.to_lowercase().replace(['\'', '’'], "").chars().take(60));
    let stem = Vec::from_iter(name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())).join("-");
    let is_free = |id: &String| {
        !["", "wild"].contains(&&**id) && editions.iter().flat_map(|it| items(&it["story"])).all(|it| it["id"] != *id)
    };
    let numbered = (2..).map(|number| format!("{}-{number}", if stem.is_empty() { "card" } else { &stem }));
    [stem.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}
