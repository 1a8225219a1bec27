//! Which charts and tables each topic gets, for one simulation or for two side by side.

use super::charts::{self, Entry};
use super::{Section, folded};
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

impl Figure<'_> {
    fn real(&self) -> Option<bool> {
        self.difference.and_then(|difference| difference.p.map(|_| difference.real))
    }

    fn entry(&self, style: Style, with_margin: bool) -> Entry {
        let text = match self.difference {
            Some(Difference { a, b, .. }) => format!("{} → {}", style.value(*a), style.value(*b)),
            None if with_margin => style.estimate(&self.values[0]),
            None => style.value(self.values[0].mean),
        };
        let name = if self.label.topic == &GAME { row_name(self.label) } else { self.label.name.clone() };
        Entry { name, values: self.values.clone(), text, real: self.real() }
    }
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
fn tables<R: Labelled>(rows: &[R], grid: fn(&Topic, &[&R]) -> Vec<Grid>) -> Vec<Markup> {
    let of_topic = |(topic, rows): (&Topic, Vec<&R>)| {
        let summary = summary(&rows);
        let mut parts = vec![(topic.title.to_string(), summary.as_slice())];
        if summary.len() < rows.len() {
            let sizes = rows.chunk_by(|a, b| a.label().players == b.label().players);
            parts.extend(sizes.filter_map(|rows| Some((format!("With {} players", rows[0].label().players?), rows))));
        }
        let grids =
            |(caption, rows): (String, &[&R])| grid(topic, rows).into_iter().map(move |grid| (caption.clone(), grid));
        folded(&parts.into_iter().flat_map(grids).collect::<Vec<_>>())
    };
    by_topic(rows).into_iter().map(of_topic).collect()
}

fn sections(figures: &[Figure], sides: &[&Results], tables: Vec<Markup>) -> Vec<Section> {
    let mut sections = Vec::new();
    for ((topic, figures), table) in by_topic(figures).into_iter().zip(tables) {
        // One bot alone has nobody to be measured against.
        if topic == &BOT && figures.iter().all(|figure| figure.label.id == figures[0].label.id) {
            continue;
        }
        let shares_wins = sides[0].is_cooperative() && [&SEAT, &BOT].contains(&topic);
        let intro = html! {
            p {
                (topic.blurb)
                @if topic == &CHARACTER && sides[0].overall().is_none() {
                    " Those lean towards the larger tables, so set the characters against one another, not against all games."
                }
                @if shares_wins { " All share the team’s result, so none has a win rate of its own." }
                @if figures[0].label.what.is_lead() { " A lead is how far a player ends ahead of the average rival: in a fair game, zero." }
            }
            @if sides.len() > 1 {
                p.key {
                    b.side.a { "A" } b.side.b { "B" }
                    @if figures.iter().any(|figure| figure.real().is_some()) { span { strong { "Bold" } " is real, grey could be noise." } }
                }
            }
        };
        let mut measures = by_measure(&figures);
        measures.retain(|(measure, _)| !(shares_wins && measure.id == TEAM_WINS.id));
        let body = match topic {
            _ if topic == &GAME => of_games(&measures, sides),
            _ if topic.is_of_players() => of_players(&measures, sides),
            _ => of_pieces(&measures),
        };
        sections.push(Section { id: topic.id, title: topic.title, intro, body: html! { (body) (table) } });
    }
    sections
}

/// Each measure of a topic, with its figures: those of all the games first.
type Measures<'a> = [(&'static Measure, Vec<&'a Figure<'a>>)];

fn of_games(measures: &Measures, sides: &[&Results]) -> Markup {
    const CHARTED: usize = 4;
    html! {
        dl.tiles { @for (_, figures) in measures { (tile(figures[0])) } }
        div.cards {
            @for (measure, figures) in measures.iter().take(CHARTED).filter(|_| sides[0].overall().is_none()) {
                (bars(measure, &figures[1..]))
            }
            (histograms(sides))
        }
    }
}

fn of_players(measures: &Measures, sides: &[&Results]) -> Markup {
    let mut cards = Vec::new();
    for (rank, (measure, figures)) in measures.iter().enumerate() {
        let sizes: Vec<_> = figures.chunk_by(|a, b| a.label.players == b.label.players).collect();
        // A share means little across tables of several sizes, so there the lead stands for the rest.
        if rank > 0 && sides[0].overall().is_none() && measures[0].0.is_lead() {
            break;
        }
        let sizes = if rank == 0 { &sizes[..] } else { &sizes[..1] };
        // Leads share one axis, so that tables of different sizes can be compared by eye.
        let values = |figures: &[&Figure]| figures.iter().flat_map(|figure| figure.values.clone()).collect::<Vec<_>>();
        for size in sizes {
            let scale = values(if measure.is_lead() { figures } else { size });
            let style = Style::fitting(measure.unit, &scale);
            let entries: Vec<Entry> = size.iter().map(|figure| figure.entry(style, false)).collect();
            let players = size[0].label.players.filter(|_| sides[0].overall().is_none());
            let note = players.map(|players| format!("{players} players"));
            cards.push(card(measure.title, note, charts::dots(&entries, style, &scale)));
        }
    }
    html! { div.cards { @for card in cards { (card) } } }
}

fn of_pieces(measures: &Measures) -> Markup {
    let ranked = |(measure, figures): &(&Measure, Vec<&Figure>)| {
        let mut figures = summary(figures);
        // A rate stays beside its alternatives.
        if measure.unit != Unit::Part {
            let size = |figure: &Figure| figure.values.iter().map(|value| value.mean).sum::<f64>();
            figures.sort_by(|a, b| size(b).total_cmp(&size(a)));
        }
        bars(measure, &figures)
    };
    html! { div.cards { @for measure in measures { (ranked(measure)) } } }
}

fn tile(figure: &Figure) -> Markup {
    let (measure, first) = (figure.label.what, &figure.values[0]);
    html! {
        div.card.real[figure.real() == Some(true)].noise[figure.real() == Some(false)] {
            dt { (measure.title) }
            @if let Some(Difference { a, b, change, .. }) = figure.difference {
                @let style = Style::fitting(measure.unit, [change]);
                dd.pair { (style.value(*a)) " → " (style.value(*b)) }
                dd.small { (style.change(change)) }
            } @else {
                @let style = Style::fitting(measure.unit, [first]);
                dd.single { (style.value(first.mean)) small { (style.margin(first)) } }
                dd.small { "in " (games(first.games)) }
            }
        }
    }
}

fn bars(measure: &Measure, figures: &[&Figure]) -> Markup {
    let style = Style::fitting(measure.unit, figures.iter().flat_map(|figure| &figure.values));
    let entries: Vec<Entry> = figures.iter().map(|figure| figure.entry(style, true)).collect();
    card(measure.title, None, charts::bars(&entries, measure.unit))
}

fn card(title: &str, note: Option<String>, chart: Markup) -> Markup {
    html! { figure.card { figcaption { (title) @if let Some(note) = note { " " small { (note) } } } (chart) } }
}

fn histograms(sides: &[&Results]) -> Markup {
    html! {
        @for (index, distribution) in sides[0].distributions.iter().enumerate() {
            @let counts: Vec<&[(u32, u32)]> = sides.iter().map(|side| side.distributions[index].counts.as_slice()).collect();
            @if counts.iter().any(|counts| !counts.is_empty()) {
                (card(distribution.spread.title, None, charts::histogram(&counts, distribution.spread.noun)))
            }
        }
    }
}
