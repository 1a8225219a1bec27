//! Wicked in a terminal: the storybook, the Wizard, everyone's sets and the shared hand, and what is in the box.

use super::{Board, Caption, List, Picture, Piece, copies};
use crate::cli::screen::{WIDTH, colour, fit, hang, times};
use crate::engine::{Catalog, Seat, TableRules, capitalised, counted, listed};
use crate::games::Wicked;
use crate::games::wicked::{CITY_SPACES, COLOUR_MAGIC};
use console::{Style, measure_text_width, style};

type Oz<'a> = Picture<'a, Wicked>;

impl Board for Wicked {
    const OPTIONS: &'static [(&'static str, &'static str)] = &[
        ("wizard_start=5", "Starts the Wizard on this space. Higher is harder, and the default is 1."),
        ("city=last-resort", "Allows the city only when no card fits your board. The default is `any-time`."),
        ("head_start=6", "A house rule: the team begins with this much magic, from 0 to the supply."),
    ];

    fn draw(oz: &Oz) -> Vec<String> {
        let mut lines = vec![rule(&chapter(oz)), magic(oz), track(oz)];
        lines.extend(city(oz));
        lines.push(rule(""));
        for seat in Seat::all(oz.scene.players.len() as u8) {
            lines.extend(sets(oz, seat));
        }
        lines.push(rule(""));
        let hand: Vec<String> = oz.scene.hand.iter().map(|(id, &count)| story(oz, id, count)).collect();
        lines.extend(hang(" Hand    ", &if hand.is_empty() { "empty".into() } else { hand.join(", ") }));
        lines.extend(oz.scene.by_hand.iter().flat_map(|text| hang(" Card    ", &text.to_string())));
        lines
    }

    fn caption(oz: &Oz, spot: &str) -> Option<Caption> {
        let named = |name: String| Some(Caption { name, note: String::new() });
        match *spot.split(':').collect::<Vec<_>>() {
            ["hand", id] => Some(Caption { name: story(oz, id, *oz.scene.hand.get(id)?), note: about(oz, id)? }),
            ["city"] => named("Send it to the Emerald City".into()),
            ["set", seat, area] => {
                let (seat, area): (usize, usize) = (seat.parse().ok()?, area.parse().ok()?);
                let set = oz.scene.players.get(seat)?.sets.get(area)?.as_ref();
                let set = set.map(|set| (set.story.as_deref().unwrap_or("wild"), set.cards + set.wilds));
                let owner = oz.names.get(seat)?;
                named(match (oz.asking, set) {
                    ("play", None) => format!("Start a set in area {}", area + 1),
                    ("play", Some((id, _))) => format!("Add it to {}", story(oz, id, 1)),
                    (_, None) => format!("{owner}’s empty area {}", area + 1),
                    (_, Some((id, size))) => format!("{owner}’s {}", story(oz, id, size)),
                })
            }
            _ => None,
        }
    }

    fn totals(catalog: &Catalog<Self::Pieces>) -> String {
        let stories: u32 = catalog.pieces.stories.iter().map(|story| u32::from(story.count)).sum();
        let wizard: u32 = catalog.pieces.wizard.iter().map(|card| u32::from(card.count)).sum();
        format!("{} and {}", counted(stories, "Story card"), counted(wizard, "Wizard card"))
    }

    fn lists(catalog: &Catalog<Self::Pieces>, edition: &Self::Edition) -> Vec<List> {
        let characters = catalog.characters.iter().zip(&edition.characters).map(|(character, entry)| Piece {
            name: character.name.clone(),
            text: character.ability.to_string(),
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
            Piece { name: story.name.to_string(), text, stand_in: story.stand_in.clone() }
        });
        let wizard = catalog.pieces.wizard.iter().map(|card| Piece {
            name: card.name.to_string(),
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
fn books(catalog: &Catalog<<Wicked as TableRules>::Pieces>) -> Vec<List> {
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

/// A card's name, in its colour.
fn story(oz: &Oz, id: &str, count: u8) -> String {
    let face = oz.catalog.pieces.stories.iter().find(|face| face.id == id);
    let paint = face.and_then(|face| face.color.as_deref()).map_or(Style::new(), colour);
    paint.apply_to(times(face.map_or(id.into(), |face| face.name.clone()), count)).to_string()
}

/// A card's boxes, colour and stamp, and who is collecting it.
fn about(oz: &Oz, id: &str) -> Option<String> {
    let face = oz.catalog.pieces.stories.iter().find(|face| face.id == id)?;
    let boxes = face.boxes.iter().enumerate().map(|(place, reward)| match place {
        0 => format!("{}→{} magic", counted(reward.cards, "card"), reward.magic),
        _ => format!("{}→{}", reward.cards, reward.magic),
    });
    let boxes: Vec<String> = boxes.collect();
    let name = |&seat: &Seat| if oz.you == Some(seat) { "you" } else { &oz.names[seat.index()] };
    let collectors = oz.scene.collectors.get(id).map(|seats| format!("wanted by {}", listed(seats.iter().map(name))));
    let parts = [
        Some(if boxes.is_empty() { "fits any set".into() } else { boxes.join(", ") }),
        face.color.clone(),
        face.stamp.then(|| "stamp".into()),
        collectors.map(|text| style(text).green().to_string()),
    ];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

fn rule(title: &str) -> String {
    let title = if title.is_empty() { String::new() } else { format!(" {title} ") };
    let line = |length| style("─".repeat(length)).green().dim();
    format!("{}{}{}", line(2), style(&title).bold(), line(WIDTH.saturating_sub(2 + measure_text_width(&title))))
}

fn chapter(oz: &Oz) -> String {
    let book = oz.catalog.pieces.books.get(&oz.scene.players.len()).map_or(&[][..], Vec::as_slice);
    match book.get(usize::from(oz.scene.chapter)) {
        Some(page) => format!("Chapter {} of {}: {}", oz.scene.chapter + 1, book.len(), page.title),
        None => "The End".into(),
    }
}

/// `have` of `need`, as beads if they fit in `room` columns.
fn beads(have: u8, need: u8, room: u8) -> String {
    match have.max(need) {
        length if length > room => String::new(),
        length => format!("{}{} ", "●".repeat(have.into()), "○".repeat((length - have).into())),
    }
}

fn magic(oz: &Oz) -> String {
    let (magic, cost) = (oz.scene.magic, oz.scene.cost);
    let goal = match cost {
        Some(cost) if magic >= cost => style(format!(", and the chapter costs only {cost}!")).green().bold(),
        Some(cost) => style(format!(" of {cost} for this chapter")),
        None => style(" left over".into()),
    };
    format!(" Magic   {}{magic}{goal}", style(beads(magic, cost.unwrap_or(0), 30)).magenta())
}

fn track(oz: &Oz) -> String {
    let (at, end) = (oz.scene.track, oz.catalog.pieces.track_end);
    let space = |space: u8| match space {
        _ if space == at => {
            style("W").bold().reverse().fg(if end - at < 3 { console::Color::Red } else { console::Color::Green })
        }
        _ if space == end => style("×").red(),
        _ if space < at => style("─").dim(),
        _ => style("·"),
    };
    let spaces: Vec<String> = (1..=end).map(|number| space(number).to_string()).collect();
    let pardons = (oz.scene.pardons > 0).then(|| format!(" · {}", counted(oz.scene.pardons, "pardon")));
    let gap = if end <= 18 { " " } else { "" };
    format!(" Wizard  {}  space {at} of {end}{}", spaces.join(gap), pardons.unwrap_or_default())
}

fn city(oz: &Oz) -> Vec<String> {
    let total = |counts: &mut dyn Iterator<Item = &u8>| counts.sum::<u8>();
    let (filled, deck) = (total(&mut oz.scene.city.values()), total(&mut oz.scene.draw.values()));
    let danger = if filled + 1 == CITY_SPACES { ": one more moves the Wizard" } else { "" };
    let beads = style(beads(filled, CITY_SPACES, CITY_SPACES)).green();
    hang(" City    ", &format!("{beads}{filled} of {CITY_SPACES}{} · deck {deck}", style(danger).red()))
}

/// A line for each of a player's areas, with their name and colour beside the first two.
fn sets(oz: &Oz, seat: Seat) -> Vec<String> {
    let student = &oz.scene.players[seat.index()];
    let own = oz.catalog.pieces.colors.get(&student.character).and_then(Option::as_deref).unwrap_or("");
    let name = format!("{}{}", oz.names[seat.index()], if oz.you == Some(seat) { " (you)" } else { "" });
    let margin = |area: usize| match area {
        0 => {
            format!("{}{}", if seat == oz.scene.turn { "▸" } else { " " }, colour(own).bold().apply_to(fit(&name, 15)))
        }
        1 if !own.is_empty() => {
            format!(" {}", colour(own).dim().apply_to(fit(&format!("({own} +{COLOUR_MAGIC})"), 15)))
        }
        _ => fit("", 16),
    };
    let mut lines = Vec::new();
    for (area, set) in student.sets.iter().enumerate() {
        let Some(set) = set else {
            lines.push(format!("{} {}", margin(area), style("· empty").dim()));
            continue;
        };
        let (id, size) = (set.story.as_deref().unwrap_or("wild"), set.cards + set.wilds);
        let stamped = oz.catalog.pieces.stories.iter().any(|face| face.id == id && face.stamp);
        let unit = if set.worth.is_some() { "" } else { " magic" };
        let parts = [
            set.worth.map(|magic| style(format!("worth {magic}")).green().bold().to_string()),
            set.next.map(|next| format!("{}{unit} at {}", next.magic, next.cards)),
            stamped.then(|| style("stamp").red().to_string()),
        ];
        let progress = format!("{size:>2} {}", beads(size, set.next.map_or(size, |next| next.cards), 10));
        let worth = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        lines.push(format!(
            "{} {} {} {}",
            margin(area),
            fit(&story(oz, id, 1), 23),
            fit(progress.trim_end(), 13),
            fit(&worth, 24)
        ));
    }
    lines
}
