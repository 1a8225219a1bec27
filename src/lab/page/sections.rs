//! Which charts and tables each topic gets, for one simulation or for two side by side.

use super::charts::{self, Entry};
use super::{Section, table};
use crate::lab::grid::{Grid, Labelled, Style, by_measure, by_topic, games, row_name, summary};
use crate::lab::measure::{BOT, CHARACTER, GAME, Label, Measure, SEAT, TEAM_WINS, Topic, Unit};
use crate::lab::{Difference, Differences, Estimate, Results};
use maud::{Markup, html};

/// A figure as it is charted.
struct Figure<'a> {
    label: &'a Label,
    /// One estimate, or A's and B's.
    values: Vec<Estimate>,
    difference: Option<&'a Difference>,
}

impl Labelled for Figure<'_> {
    fn label(&self) -> &Label {
        self.label
    }
}

pub(super) fn of_results(results: &Results) -> Vec<Section> {
    let rows = results.rows.iter();
    let figures: Vec<_> =
        rows.map(|row| Figure { label: &row.label, values: vec![row.estimate], difference: None }).collect();
    sections(&figures, &[results], tables(&results.rows, Grid::of_results))
}

pub(super) fn of_differences(differences: &Differences) -> Vec<Section> {
    let (sides, mut figures) = ([&differences.a, &differences.b], Vec::new());
    for difference in &differences.rows {
        let key = difference.label.key();
        // A side leaves out a source that gave nothing.
        let nothing = Estimate { mean: 0.0, low: None, high: None, ..difference.change };
        let value =
            |side: &Results| side.rows.iter().find(|row| row.label.key() == key).map_or(nothing, |row| row.estimate);
        figures.push(Figure {
            label: &difference.label,
            values: sides.map(value).into(),
            difference: Some(difference),
        });
    }
    sections(&figures, &sides, tables(&differences.rows, Grid::of_differences))
}

/// For each topic, its summary, and then its rows for each number of players that the summary pools.
fn tables<R: Labelled>(rows: &[R], grid: fn(&Topic, &[&R]) -> Grid) -> Vec<Markup> {
    let of_topic = |(topic, rows): (&Topic, Vec<&R>)| {
        let summary = summary(&rows);
        let mut tables = vec![(topic.title.to_string(), grid(topic, &summary))];
        if summary.len() < rows.len() {
            let sizes = rows.chunk_by(|a, b| a.label().players == b.label().players);
            tables.extend(sizes.filter_map(|rows| {
                Some((format!("{}, with {} players", topic.title, rows[0].label().players?), grid(topic, rows)))
            }));
        }
        table("All the numbers", &tables)
    };
    by_topic(rows).into_iter().map(of_topic).collect()
}

fn sections(figures: &[Figure], sides: &[&Results], tables: Vec<Markup>) -> Vec<Section> {
    let (mut sections, team) = (Vec::new(), sides[0].is_cooperative());
    for ((topic, figures), table) in by_topic(figures).into_iter().zip(tables) {
        // One bot alone has nobody to be measured against.
        if topic == &BOT && figures.iter().all(|figure| figure.label.id == figures[0].label.id) {
            continue;
        }
        let (mut blurb, shown) = (topic.blurb.to_string(), summary(&figures));
        let mut measures = by_measure(&shown);
        if team && [&SEAT, &BOT].contains(&topic) {
            blurb += " All share the team’s result, so none has a win rate of its own.";
            measures.retain(|(measure, _)| measure.id != TEAM_WINS.id);
        } else if measures[0].0.is_lead() {
            blurb += " A lead is how far a player ends ahead of the average rival: in a fair game, zero.";
            // Shares and chances depend on the number of players, so they are charted only where there is one.
            measures.truncate(if sides[0].overall().is_some() { 3 } else { 1 });
        }
        let body = html! {
            @if sides.len() > 1 { p.key { b.side.a { "A" } b.side.b { "B" } "Bold marks a real difference." } }
            @if topic == &GAME && sides[0].overall().is_some() {
                dl.tiles { @for figure in &shown { (tile(figure)) } }
            }
            div.cards {
                @if topic != &GAME || sides[0].overall().is_none() {
                    @for (measure, figures) in &measures { (cards(topic, measure, figures)) }
                }
                @if topic == &GAME { (histograms(sides)) }
                @if topic == &CHARACTER && shown.len() < figures.len() {
                    @let (first, all) = &by_measure(&figures)[0];
                    (by_size(first, &all[measures[0].1.len()..]))
                }
            }
            (table)
        };
        sections.push(Section { id: topic.id, title: topic.title, blurb, body });
    }
    sections
}

fn tile(figure: &Figure) -> Markup {
    let (measure, last) = (figure.label.what, &figure.values[figure.values.len() - 1]);
    let style = Style::fitting(measure.unit, &figure.values);
    html! {
        div.card.real[figure.difference.is_some_and(|difference| difference.real)] {
            dt { (measure.title) }
            @match figure.difference {
                Some(Difference { a, b, change, .. }) => {
                    dd.pair { (style.value(*a)) " → " (style.value(*b)) }
                    dd.small { (style.change(change)) }
                }
                None => {
                    dd.single { (style.value(last.mean)) small { (style.margin(last)) } }
                    dd.small { "in " (games(last.games)) }
                }
            }
        }
    }
}

fn cards(topic: &Topic, measure: &Measure, figures: &[&Figure]) -> Markup {
    let mut figures = figures.to_vec();
    if topic == &SEAT {
        return by_size(measure, &figures);
    }
    // Pieces are ranked. What has an order of its own, or is a rate beside its alternatives, keeps its place.
    if topic != &GAME && !topic.is_of_players() && measure.unit != Unit::Part {
        let size = |figure: &Figure| figure.values.iter().map(|value| value.mean).sum::<f64>();
        figures.sort_by(|a, b| size(b).total_cmp(&size(a)));
    }
    card(measure.title, measure, &figures)
}

/// A chart for each number of players.
fn by_size(measure: &Measure, figures: &[&Figure]) -> Markup {
    html! {
        @for figures in figures.chunk_by(|a, b| a.label.players == b.label.players) {
            (card(&format!("{}, {} players", measure.title, figures[0].label.players.unwrap_or(0)), measure, figures))
        }
    }
}

fn card(title: &str, measure: &Measure, figures: &[&Figure]) -> Markup {
    let style = Style::fitting(measure.unit, figures.iter().flat_map(|figure| &figure.values));
    let (topic, dotted) = (figures[0].label.topic, figures[0].label.topic.is_of_players());
    let entry = |figure: &&Figure| Entry {
        name: if topic == &GAME { row_name(figure.label) } else { figure.label.name.clone() },
        values: figure.values.clone(),
        text: match figure.difference {
            Some(Difference { a, b, .. }) => format!("{} → {}", style.value(*a), style.value(*b)),
            None if dotted => style.value(figure.values[0].mean),
            None => style.estimate(&figure.values[0]),
        },
        bold: figure.difference.is_some_and(|difference| difference.real),
    };
    let entries: Vec<Entry> = figures.iter().map(entry).collect();
    html! {
        figure.card {
            figcaption { (title) }
            @if dotted { (charts::dots(&entries, style, measure.is_lead().then_some(0.0))) }
            @else { (charts::bars(&entries, measure.unit)) }
        }
    }
}

fn histograms(sides: &[&Results]) -> Markup {
    html! {
        @for (index, distribution) in sides[0].distributions.iter().enumerate() {
            @let counts: Vec<&[(u32, u32)]> = sides.iter().map(|side| side.distributions[index].counts.as_slice()).collect();
            @if counts.iter().any(|counts| !counts.is_empty()) {
                figure.card { figcaption { (distribution.spread.title) } (charts::histogram(&counts, distribution.spread.noun)) }
            }
        }
    }
}
