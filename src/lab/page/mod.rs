//! The report: one HTML page, with inline styles and charts, no script and nothing to fetch.

mod charts;
pub(crate) mod examples;
mod sections;

use super::changes::shown;
use super::grid::{Grid, games, thousands, unbroken};
use super::{Comparison, Differences, Finding, Progress, Results, Simulation, Swept, Tuned, Verdict};
use crate::engine::{Fault, listed};
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A part of the page, which the contents link to.
struct Section {
    id: &'static str,
    title: &'static str,
    intro: Markup,
    body: Markup,
}

impl Simulation {
    /// A report of this simulation's results: one HTML page, with inline styles, no script and nothing to fetch.
    ///
    /// Its examples are played again for their records. They link to `viewer`, the address of a server such as
    /// `http://127.0.0.1:4747`, or the empty string for the one that serves the page.
    pub fn page(&self, results: &Results, viewer: &str) -> Result<String, Fault> {
        self.page_while(results, viewer, &Progress::default())
    }

    /// The same, with any long example cut short once `progress` is stopped.
    pub(crate) fn page_while(&self, results: &Results, viewer: &str, progress: &Progress) -> Result<String, Fault> {
        let mut sections = sections::of_results(results);
        sections.extend(examples::section(&[("", self, results)], viewer, progress)?);
        let heading = html! {
            p.kicker { "Lab report" }
            h1 { (results.title) }
            (particulars(results, games(results.games), true))
        };
        Ok(page(&format!("Lab report: {}", results.title), heading, &results.findings, sections, false))
    }
}

impl Comparison {
    /// A report of this comparison's differences, like [`Simulation::page`].
    pub fn page(&self, differences: &Differences, viewer: &str, progress: &Progress) -> Result<String, Fault> {
        const LISTED: usize = 8;
        let (Differences { a, b, changes, .. }, [side_a, side_b]) = (differences, &self.sides);
        let mut sections = sections::of_differences(differences);
        sections.extend(examples::section(&[("A", side_a, a), ("B", side_b, b)], viewer, progress)?);
        let are_namesakes = a.edition == b.edition && !changes.is_empty();
        let [before, after] = if are_namesakes { ["Before: ", "After: "] } else { [""; 2] };
        let heading = html! {
            p.kicker { "Lab comparison" }
            h1 { (a.title) }
            (particulars(a, format!("{} a side", thousands(a.games)), false))
            div.sides {
                p { b.side.a { "A" } span { (before) (rules(a)) } }
                p { b.side.b { "B" } span { (after) (rules(b)) } }
            }
            div.changes {
                h2 { "From A to B" }
                ul {
                    @for change in changes.iter().take(LISTED) { li { (change) } }
                    @if changes.len() > LISTED { li { "and " (changes.len() - LISTED) " more" } }
                    @if changes.is_empty() { li { "nothing changes" } }
                }
            }
        };
        Ok(page(&format!("Lab comparison: {}", a.title), heading, &differences.findings, sections, true))
    }
}

impl Tuned {
    /// A report like [`Comparison::page`] of before and after; or if nothing changes, of the rules as they are.
    pub fn page(&self, viewer: &str, progress: &Progress) -> Result<String, Fault> {
        let (comparison, differences) = &self.measured;
        if self.changes.is_empty() {
            let results = Results { findings: self.findings.clone(), ..differences.a.clone() };
            return comparison.sides[0].page_while(&results, viewer, progress);
        }
        comparison.page(differences, viewer, progress)
    }
}

impl Swept {
    /// A report like [`Simulation::page`], with one chart and one table.
    pub fn page(&self) -> String {
        let first = &self.runs[0].results;
        let heading = html! {
            p.kicker { "Lab sweep" }
            h1 { (first.title) }
            (particulars(first, format!("{} for each value", thousands(self.games)), false))
        };
        let (measure, series) = self.series();
        let values = Vec::from_iter(self.runs.iter().map(|run| shown(&run.value)));
        let grids = self.details().into_iter().map(|grid| (grid.header[0].clone(), grid));
        let body = html! {
            @if !series.is_empty() {
                figure.card { figcaption { h3 { (measure.title) } } (charts::lines(&series, measure.unit, &self.key, &values)) }
            }
            (table(&self.key, &self.grid(), false))
            (folded(&Vec::from_iter(grids)))
        };
        let intro = html! { p { "Each value of " code { (self.key) } " was played on the same deals." } };
        let section = Section { id: "values", title: "Value by value", intro, body };
        page(&format!("Lab sweep: {}", first.title), heading, &self.findings, vec![section], false)
    }
}

/// The edition's name and the options that are set.
fn rules(results: &Results) -> String {
    let options = results.options.as_object().into_iter().flatten();
    options.fold(results.edition.clone(), |text, (key, value)| format!("{text}, {key}={}", shown(value)))
}

fn particulars(results: &Results, games: String, with_rules: bool) -> Markup {
    let mut bots: Vec<&str> = results.bots.iter().map(|result| result.name.as_str()).collect();
    if bots.iter().all(|bot| *bot == bots[0]) {
        bots.truncate(1);
    }
    html! {
        dl.particulars {
            div { dt { "Played" } dd { (games) } }
            div { dt { "Players" } dd { (listed(results.players.iter().map(usize::to_string))) } }
            div { dt { "Bots" } dd { (bots.join(", ")) } }
            @if with_rules { div { dt { "Edition" } dd { (rules(results)) } } }
            div { dt { "Seed" } dd { (results.seed) } }
        }
    }
}

fn page(title: &str, heading: Markup, findings: &[Finding], sections: Vec<Section>, paired: bool) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header { div.column { (heading) } }
                main.column {
                    section #findings {
                        h2 { "Findings" }
                        ul { @for finding in findings { (finding_item(finding)) } }
                    }
                    @if sections.len() > 1 {
                        nav aria-label="Contents" { @for Section { id, title, .. } in &sections { a href={ "#" (id) } { (title) } } }
                    }
                    @for Section { id, title, intro, body } in &sections {
                        section.topic id=(id) { div.intro { h2 { (title) } (intro) } div.figures { (body) } }
                    }
                }
                footer.column { (method(paired)) }
            }
        }
    };
    page.into_string()
}

fn finding_item(finding: &Finding) -> Markup {
    let word = finding.kind.word();
    // A short first sentence is the finding's headline.
    let text = unbroken(&finding.text);
    let split = text.split_once(". ").filter(|(first, _)| first.len() < 80);
    html! {
        li class=(word.to_lowercase()) {
            span.badge { (word) }
            p {
                @match split {
                    // Each of a comparison's clauses has three numbers, and is easier read on its own line.
                    Some((first, rest)) if rest.contains("); ") => {
                        strong { (first) "." } @for clause in rest.split_inclusive("); ") { " " span.clause { (clause) } }
                    }
                    Some((first, rest)) => { strong { (first) "." } " " (rest) }
                    None if finding.kind == Verdict::Difference => strong { (text) },
                    None => (text),
                }
            }
        }
    }
}

fn method(paired: bool) -> Markup {
    html! {
        h2 { "How to read this" }
        p {
            "Every ± and every whisker is a 95% interval for that one figure. A game counts once towards a figure, "
            "however many seats it has."
        }
        p {
            "Look at enough figures and some will differ by luck. A difference is called real only after allowing for "
            "all that were tested (Holm’s method), so fewer than one report in twenty should hold a false one. "
            "“Noise” does not mean that there is no difference, only that these games cannot show one."
        }
        @if paired {
            p { "Both sides have the same bots in the same seats. With one seed they also start from the same luck, some of which cancels out." }
        }
        p { "Bots played these games, and people may play otherwise. Made by storytable " (env!("CARGO_PKG_VERSION")) "." }
    }
}

/// Tables with their captions, folded away.
fn folded(tables: &[(String, Grid)]) -> Markup {
    html! {
        details {
            summary { "All the numbers" }
            @for (index, (caption, grid)) in tables.iter().enumerate() {
                (table(caption, grid, index > 0 && *caption != tables[index - 1].0))
            }
        }
    }
}

fn table(caption: &str, grid: &Grid, captioned: bool) -> Markup {
    html! {
        div.scroller tabindex="0" role="group" aria-label={ (caption) ": " (grid.header[0]) } {
            table {
                @if captioned { caption { (caption) } }
                thead { tr { @for heading in &grid.header { th scope="col" { (heading) } } } }
                tbody {
                    @for row in &grid.rows {
                        tr { th scope="row" { (row[0]) } @for cell in &row[1..] { td { (cell) } } }
                    }
                }
            }
        }
    }
}
