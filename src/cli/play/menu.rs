//! Legal moves as a short numbered list. Moves that begin with the same tap share an entry, which opens another list.

use super::screen::{fit, hang};
use super::{Board, Caption, Picture};
use crate::engine::Choice;
use console::{measure_text_width, style};
use indexmap::IndexMap;

/// An entry's name has a line to itself beyond this many columns.
const LONGEST_NAME: usize = 46;

pub struct Entry<'a> {
    pub name: String,
    note: String,
    pub leads_to: Next<'a>,
}

pub enum Next<'a> {
    Move(&'a Choice),
    /// The list of the moves that go on from this spot.
    Spot(&'a str),
    /// No move at all.
    Pass,
}

impl<'a> Entry<'a> {
    pub fn pass(name: String) -> Self {
        Entry { name, note: String::new(), leads_to: Next::Pass }
    }

    fn of_move<G: Board>(choice: &'a Choice, picture: &Picture<G>, first_step: bool) -> Self {
        let caption = choice.path.last().and_then(|spot| G::caption(picture, spot));
        let (name, about) = match caption {
            // The label would repeat the step already taken.
            Some(Caption { name, note }) if !first_step => (name, note),
            caption => (choice.label.to_string(), caption.map(|caption| caption.note).unwrap_or_default()),
        };
        let forecast = &choice.forecast;
        let note = match style(&forecast.gist) {
            _ if forecast.gist.to_string().is_empty() => about,
            gist if forecast.warning.is_some() => format!("{} {}", style("!").red().bold(), gist.red()),
            gist if forecast.idle => gist.dim().to_string(),
            gist => gist.green().to_string(),
        };
        Entry { name, note, leads_to: Next::Move(choice) }
    }
}

/// The entries for the choices whose paths begin with `taps`.
pub fn entries<'a, G: Board>(choices: &'a [Choice], taps: &[String], picture: &Picture<G>) -> Vec<Entry<'a>> {
    let mut groups: IndexMap<Option<&str>, Vec<&Choice>> = IndexMap::new();
    for choice in choices.iter().filter(|choice| choice.path.starts_with(taps)) {
        groups.entry(choice.path.get(taps.len()).map(String::as_str)).or_default().push(choice);
    }
    let mut entries = Vec::new();
    for (spot, choices) in groups {
        match spot.filter(|_| choices.len() > 1).and_then(|spot| Some((spot, G::caption(picture, spot)?))) {
            Some((spot, Caption { name, note })) => entries.push(Entry { name, note, leads_to: Next::Spot(spot) }),
            None => entries.extend(choices.into_iter().map(|choice| Entry::of_move(choice, picture, taps.is_empty()))),
        }
    }
    entries
}

/// The entries, numbered from 1, with their notes in a column.
pub fn lines(entries: &[Entry]) -> Vec<String> {
    let widths = entries.iter().map(|entry| measure_text_width(&entry.name));
    let column = widths.filter(|&width| width <= LONGEST_NAME).max().unwrap_or(0);
    let mut lines = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        let number = format!("{:>3}  ", style(number).cyan().bold());
        if measure_text_width(&entry.name) <= column {
            lines.extend(hang(&format!("{number}{}  ", fit(&entry.name, column)), &entry.note));
        } else {
            lines.extend(hang(&number, &entry.name));
            lines.extend(hang(&" ".repeat(column + 7), &entry.note).into_iter().filter(|_| !entry.note.is_empty()));
        }
    }
    lines
}
