//! What is in the Wicked box.

use super::{Inventory, List, Piece, copies};
use crate::engine::{Catalog, capitalised, counted, listed};
use crate::games::Wicked;

impl Inventory for Wicked {
    const OPTIONS: &'static [(&'static str, &'static str)] = &[
        ("wizard_start=5", "Starts the Wizard on this space. Higher is harder, and the default is 1."),
        ("city=last-resort", "Allows the city only when no card fits your board. The default is `any-time`."),
    ];

    fn totals(catalog: &Catalog<Self::Pieces>) -> String {
        let stories: u32 = catalog.pieces.stories.iter().map(|story| u32::from(story.count)).sum();
        let wizard: u32 = catalog.pieces.wizard.iter().map(|card| u32::from(card.count)).sum();
        format!("{} and {}", counted(stories, "Story card"), counted(wizard, "Wizard card"))
    }

    fn lists(catalog: &Catalog<Self::Pieces>, edition: &Self::Edition) -> Vec<List> {
        let characters = catalog.characters.iter().zip(&edition.characters).map(|(character, entry)| Piece {
            name: character.name.clone(),
            text: character.ability.clone(),
            stand_in: entry.stand_in.clone(),
        });
        let stories = catalog.pieces.stories.iter().map(|story| {
            let boxes = story.boxes.iter().map(|reward| format!("{} for {}", reward.magic, reward.cards));
            let sentences = [
                Some(if story.boxes.is_empty() {
                    "Fits any set".into()
                } else {
                    format!("Magic: {} cards", listed(boxes))
                }),
                story.color.as_deref().map(capitalised),
                story.stamp.then(|| "Stamped".into()),
                Some(copies(story.count)),
            ];
            let text = sentences.into_iter().flatten().collect::<Vec<_>>().join(". ") + ".";
            Piece { name: story.name.clone(), text, stand_in: story.stand_in.clone() }
        });
        let wizard = catalog.pieces.wizard.iter().map(|card| Piece {
            name: card.name.clone(),
            text: format!("{} {}.", card.text, copies(card.count)),
            stand_in: card.stand_in.clone(),
        });
        let mut lists = vec![
            List { title: "Characters".into(), pieces: characters.collect() },
            List { title: "Story cards".into(), pieces: stories.collect() },
            List { title: "Wizard cards".into(), pieces: wizard.collect() },
        ];
        lists.extend(books(catalog));
        lists
    }
}

/// The chapters, listed once for all the numbers of players that share them.
fn books(catalog: &Catalog<<Wicked as crate::engine::Present>::Pieces>) -> Vec<List> {
    let mut books: Vec<(Vec<String>, Vec<Piece>)> = Vec::new();
    for (players, pages) in &catalog.pieces.books {
        let chapters = pages.iter().enumerate().map(|(index, page)| {
            let bonuses = page.bonuses.iter().map(|bonus| format!("“{bonus}”")).collect::<Vec<_>>().join(" or ");
            let reward = match bonuses.as_str() {
                _ if index + 1 == pages.len() => " It wins the game.".into(),
                "" => String::new(),
                bonuses => format!(" Bonus: {bonuses}"),
            };
            Piece {
                name: format!("{} {}", index + 1, page.title),
                text: format!("Costs {} magic.{reward}", page.cost),
                stand_in: page.stand_in.clone(),
            }
        });
        let chapters: Vec<Piece> = chapters.collect();
        match books.iter_mut().find(|(_, book)| *book == chapters) {
            Some((counts, _)) => counts.push(players.to_string()),
            None => books.push((vec![players.to_string()], chapters)),
        }
    }
    let list = |(counts, pieces)| List { title: format!("Chapters for {} players", listed(counts)), pieces };
    books.into_iter().map(list).collect()
}
