//! Figures as people read them: rounded, and laid out in tables for the terminal and the page alike.

use super::measure::{BOT, CHARACTER, GAME, Label, Measure, SEAT, Topic, Unit};
use super::{Difference, Estimate, Row};
use indexmap::IndexMap;

/// "12,345".
pub(crate) fn thousands(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// "1 game", "12,345 games".
pub(crate) fn games(count: u32) -> String {
    format!("{} {}", thousands(count), if count == 1 { "game" } else { "games" })
}

/// How to write the numbers of a measure.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub unit: Unit,
    pub decimals: usize,
}

impl Style {
    /// With as many decimals as the median margin can bear, up to three figures of the largest mean.
    pub fn fitting<'a>(unit: Unit, estimates: impl IntoIterator<Item = &'a Estimate>) -> Style {
        let (mut margins, mut largest) = (Vec::new(), 0.0f64);
        for estimate in estimates {
            margins.extend(estimate.margin().filter(|&margin| margin > 0.0));
            largest = largest.max(estimate.mean.abs());
        }
        margins.sort_by(f64::total_cmp);
        let style = Style { unit, decimals: 1 };
        let Some(&margin) = margins.get(margins.len() / 2) else { return style };
        let borne = (-(margin * style.scale() / 1.5).log10()).ceil();
        Style { unit, decimals: borne.min(2.0 - (largest * style.scale()).log10().floor()).clamp(1.0, 3.0) as usize }
    }

    pub fn scale(self) -> f64 {
        if self.unit == Unit::Part { 100.0 } else { 1.0 }
    }

    /// The digits alone, with no sign.
    pub fn size(self, value: f64) -> String {
        format!("{:.*}", self.decimals, (value * self.scale()).abs())
    }

    /// With its sign, unless it rounds to zero.
    pub fn signed(self, value: f64) -> String {
        match self.size(value) {
            size if size == self.size(0.0) => size,
            size => format!("{}{size}", if value < 0.0 { '−' } else { '+' }),
        }
    }

    pub fn value(self, value: f64) -> String {
        match self.unit {
            Unit::Part => format!("{}%", self.size(value)),
            Unit::Count => self.signed(value).trim_start_matches('+').into(),
            Unit::Lead(_) => self.signed(value),
        }
    }

    /// " ± 0.3", never rounded away to nothing.
    pub fn margin(self, estimate: &Estimate) -> String {
        let least = 10f64.powi(-(self.decimals as i32)) / self.scale();
        let margin = estimate.margin().map(|margin| if margin > 0.0 { margin.max(least) } else { 0.0 });
        margin.map(|margin| format!(" ± {}", self.size(margin))).unwrap_or_default()
    }

    /// "80.1% ± 2.4".
    pub fn estimate(self, estimate: &Estimate) -> String {
        self.value(estimate.mean) + &self.margin(estimate)
    }

    /// "0.3 bars", "5.2 points": a gap, with its `margin` if one is given.
    pub fn amount(self, gap: f64, margin: &str) -> String {
        let things = match self.unit {
            Unit::Part => " points".into(),
            Unit::Count => String::new(),
            Unit::Lead(things) => format!(" {things}"),
        };
        self.size(gap) + margin + &things
    }

    /// "+5.2 ± 1.1 points".
    pub fn change(self, change: &Estimate) -> String {
        self.signed(change.mean) + &self.margin(change) + if self.unit == Unit::Part { " points" } else { "" }
    }
}

/// The text with each ± tied to its numbers, so that no line breaks there.
pub(crate) fn unbroken(text: &str) -> String {
    text.replace(" ± ", "\u{a0}±\u{a0}")
}

/// A table of text. The first column names the rows, and the others hold numbers.
pub(crate) struct Grid {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// A simulation's figure or a comparison's.
pub(crate) trait Labelled {
    fn label(&self) -> &Label;
}

impl Labelled for Row {
    fn label(&self) -> &Label {
        &self.label
    }
}

impl Labelled for Difference {
    fn label(&self) -> &Label {
        &self.label
    }
}

/// The rows of each topic: whole games, then the players, then the pieces.
pub(crate) fn by_topic<R: Labelled>(rows: &[R]) -> Vec<(&'static Topic, Vec<&R>)> {
    let mut topics: IndexMap<_, _> =
        [&GAME, &CHARACTER, &SEAT, &BOT].into_iter().map(|topic| (topic.id, (topic, Vec::new()))).collect();
    for row in rows {
        topics.entry(row.label().group).or_insert((row.label().topic, Vec::new())).1.push(row);
    }
    topics.into_values().filter(|(_, rows)| !rows.is_empty()).collect()
}

/// The rows of each measure, in the order that they come.
pub(crate) fn by_measure<'a, R: Labelled>(rows: &[&'a R]) -> Vec<(&'static Measure, Vec<&'a R>)> {
    let mut measures = IndexMap::new();
    for &row in rows {
        measures.entry(row.label().measure).or_insert((row.label().what, Vec::new())).1.push(row);
    }
    measures.into_values().collect()
}

/// Of one topic's rows, those that sum it up: whole games and seats by the number of players, and the rest together.
pub(crate) fn summary<'a, R: Labelled>(rows: &[&'a R]) -> Vec<&'a R> {
    let pooled = rows.iter().any(|row| row.label().players.is_none());
    let shown = |label: &Label| !pooled || label.players.is_none() || label.topic == &GAME;
    rows.iter().copied().filter(|row| shown(row.label())).collect()
}

/// What to call a row among others of its topic.
pub(crate) fn row_name(label: &Label) -> String {
    match label.players {
        Some(players) if label.topic == &GAME => format!("{players} players"),
        Some(players) if label.topic == &SEAT => format!("{} of {players}", label.name),
        _ => label.name.clone(),
    }
}

impl Grid {
    /// One topic's rows, with a column for each measure; whole games have many measures, and a line for each.
    pub fn of_results(topic: &Topic, rows: &[&Row]) -> Vec<Grid> {
        let measures = by_measure(rows);
        let mut lines = IndexMap::<_, Vec<&Row>>::new();
        rows.iter().for_each(|&row| lines.entry((row.label.players, &row.label.id)).or_default().push(row));
        let line = |line: &Vec<&Row>| {
            let count = line.iter().map(|row| row.estimate.games).max().unwrap_or(0);
            let cell = |(measure, column): &(&Measure, Vec<&Row>)| {
                let Some(row) = line.iter().find(|row| row.label.measure == measure.id) else { return "–".into() };
                let text = Style::fitting(measure.unit, column.iter().map(|row| &row.estimate)).estimate(&row.estimate);
                if row.estimate.games == count { text } else { format!("{text} in {}", thousands(row.estimate.games)) }
            };
            [row_name(&line[0].label), thousands(count)].into_iter().chain(measures.iter().map(cell)).collect()
        };
        let header = [topic.noun, "Games"].into_iter().chain(measures.iter().map(|(measure, _)| measure.title));
        let grid = Grid { header: header.map(String::from).collect(), rows: lines.values().map(line).collect() };
        vec![if topic == &GAME { grid.turned() } else { grid }]
    }

    /// One topic's differences, one to a line, in a table for each measure; whole games have one for all.
    pub fn of_differences(topic: &Topic, rows: &[&Difference]) -> Vec<Grid> {
        let mut grids: Vec<Grid> = Vec::new();
        for (measure, column) in by_measure(rows) {
            if grids.is_empty() || topic != &GAME {
                let corner = if topic == &GAME { topic.noun } else { measure.title };
                let header = [corner, "Games", "A", "B", "B − A", "Verdict"].map(String::from).into();
                grids.push(Grid { header, rows: Vec::new() });
            }
            let style = Style::fitting(measure.unit, column.iter().map(|row| &row.change));
            let lines = column.iter().map(|row| {
                let name = match row.label.players {
                    _ if topic != &GAME => row_name(&row.label),
                    Some(players) if column.len() > 1 => format!("{}, {players} players", measure.title),
                    _ => measure.title.into(),
                };
                let verdict = row.p.map_or("", |_| if row.real { "real" } else { "noise" });
                let (a, b, change) = (style.value(row.a), style.value(row.b), style.change(&row.change));
                vec![name, thousands(row.change.games), a, b, change, verdict.into()]
            });
            if let Some(grid) = grids.last_mut() {
                grid.rows.extend(lines);
            }
        }
        // Where nothing was tested there is no verdict.
        for grid in grids.iter_mut().filter(|grid| grid.rows.iter().all(|row| row.ends_with(&[String::new()]))) {
            grid.rows.iter_mut().chain([&mut grid.header]).for_each(|row| _ = row.pop());
        }
        grids
    }

    /// With its lines for columns.
    fn turned(self) -> Grid {
        let column =
            |index: usize| [&self.header].into_iter().chain(&self.rows).map(|row| row[index].clone()).collect();
        Grid { header: column(0), rows: (1..self.header.len()).map(column).collect() }
    }
}
