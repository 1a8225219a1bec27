//! What is legal in an edition, and surely not meant.

use super::edition::Edition;
use super::{Card, Contents};
use crate::engine::{Fault, Kind, quoted, unknown};

pub fn slips(edition: &Edition, contents: &Contents) -> Vec<Fault> {
    let mut found = Vec::new();
    let owned = Vec::from_iter(contents.characters.iter().filter_map(|character| character.color.as_deref()));
    let mut printed = Vec::from_iter(edition.story.iter().filter_map(|story| story.color.as_deref()));
    printed.sort_unstable();
    printed.dedup();
    for (at, character) in contents.characters.iter().enumerate() {
        if let Some(color) = character.color.as_deref().filter(|_| character.favourites == 0 && !printed.is_empty()) {
            let cause = format!(
                "{} can never earn the bonus for a colour, since {}",
                quoted(&character.name),
                unknown("story of the colour", color, printed.iter().copied())
            );
            found.push(Fault::at(format!("characters[{at}].color"), cause));
        }
    }
    let wilds = contents.deck.count(Card::WILD);
    for (at, (story, entry)) in contents.stories.iter().zip(&edition.story).enumerate() {
        let mut slip = |key: &str, cause: String| found.push(Fault::at(format!("story[{at}].{key}"), cause));
        let card = Card::from_index(at);
        let name = quoted(contents.name(card));
        // A colour that is nobody's may be meant, unless it is all but somebody's.
        let color = entry.color.as_deref().filter(|color| !owned.contains(color));
        if let Some(meant) =
            owned.iter().find(|meant| color.is_some_and(|color| strsim::damerau_levenshtein(color, meant) == 1))
        {
            slip("color", format!("no character has the colour of {name}; did you mean {}?", quoted(meant)));
        }
        if (0..at).any(|earlier| contents.name(Card::from_index(earlier)) == contents.name(card)) {
            slip("name", format!("two stories are called {name}"));
        }
        let most = contents.deck.count(card).saturating_add(wilds);
        if let Some(place) = story.boxes.iter().position(|reward| reward.cards > most) {
            slip(
                &format!("rewards[{place}].cards"),
                format!("no set of {name} can reach box {}: even with every Wild it has only {most} cards", place + 1),
            );
        }
    }
    found
}
