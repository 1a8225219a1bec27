//! The lab's findings and tables, as the terminal shows them.

use super::experiment::Printable;
use crate::engine::{capitalised, listed, printable};
use crate::lab::changes::shown;
use crate::lab::grid::{Grid, Style, by_topic, games, summary, thousands, unbroken};
use crate::lab::measure::{BOT, GAME, SEAT, Unit};
use crate::lab::{BotResult, Differences, Finding, Results, Swept, Tuned, Verdict};
use comfy_table::{CellAlignment, ContentArrangement, Table, presets};
use console::style;

impl Printable for Results {
    fn games(&self) -> u32 {
        self.games
    }

    fn csv(&self) -> String {
        self.csv()
    }

    fn text(&self, detail: bool, seconds: f64) -> String {
        let mut parts = vec![heading(self, games(self.games)), findings(&self.findings)];
        // Across tables of several sizes, a bot's place in the list decides which of them it played at.
        let has_bot_grid = self.overall().is_some();
        parts.extend(has_bot_grid.then(|| table(&bot_grid(&self.bots))));
        for (topic, rows) in by_topic(&self.rows) {
            let is_plain = match topic {
                // In a team, all have the same wins.
                _ if topic == &BOT => !has_bot_grid && !self.is_cooperative(),
                _ if topic == &SEAT => !self.is_cooperative(),
                _ => topic == &GAME || topic.is_of_players(),
            };
            if detail || is_plain {
                parts.extend(Grid::of_results(topic, &summary(&rows)).iter().map(table));
            }
        }
        let speed = self.moves as f64 / seconds.max(1e-9) / 1e6;
        parts.push(format!("± is a 95% interval. {speed:.1} million moves a second, {seconds:.2} s in all."));
        parts.join("\n\n")
    }
}

impl Printable for Differences {
    fn games(&self) -> u32 {
        self.games
    }

    fn csv(&self) -> String {
        self.csv()
    }

    fn text(&self, detail: bool, seconds: f64) -> String {
        let heading = heading(&self.a, format!("{} a side", games(self.games)));
        let mut parts = vec![heading, changes(&self.changes), findings(&self.findings)];
        parts.extend(tables(self, detail));
        parts.push(format!("± is a 95% interval. A verdict allows for all the figures tested. {seconds:.2} s in all."));
        parts.join("\n\n")
    }
}

impl Printable for Swept {
    fn games(&self) -> u32 {
        self.games
    }

    fn csv(&self) -> String {
        self.csv()
    }

    fn text(&self, detail: bool, seconds: f64) -> String {
        let first = &self.runs[0].results;
        let mut parts = vec![heading(first, format!("{} for each value", games(self.games))), findings(&self.findings)];
        parts.extend(
            [self.grid()].into_iter().chain(if detail { self.details() } else { Vec::new() }).map(|grid| table(&grid)),
        );
        let leads =
            if first.is_cooperative() { "" } else { "A character’s figure is its lead over the average rival. " };
        parts.push(format!("{leads}± is a 95% interval. {seconds:.2} s in all."));
        parts.join("\n\n")
    }
}

impl Printable for Tuned {
    fn games(&self) -> u32 {
        self.measured.1.games
    }

    fn csv(&self) -> String {
        self.measured.1.csv()
    }

    fn text(&self, detail: bool, seconds: f64) -> String {
        let differences = &self.measured.1;
        let values = self
            .values
            .iter()
            .map(|(key, value)| format!("\n  {}", printable(&format!("{key}={}", shown(value)), 300)));
        let heading = heading(&differences.a, format!("{} searched", games(self.searched)));
        let values = String::from_iter(values);
        if self.changes.is_empty() {
            let ending = format!("± is a 95% interval. {seconds:.2} s in all.");
            return [heading, format!("Keep what you have:{values}"), findings(&self.findings), ending].join("\n\n");
        }
        let mut parts =
            vec![heading, format!("The best values:{values}"), changes(&self.changes), findings(&self.findings)];
        parts.extend(tables(differences, detail));
        parts.push(format!("A is before, and B after. ± is a 95% interval. {seconds:.2} s in all."));
        parts.join("\n\n")
    }
}

fn changes(changes: &[String]) -> String {
    let changes = if changes.is_empty() { &["nothing changes".into()] } else { changes };
    changes.iter().fold("From A to B:".into(), |text, change| format!("{text}\n  {}", printable(change, 300)))
}

fn tables(differences: &Differences, detail: bool) -> Vec<String> {
    let grids = by_topic(&differences.rows).into_iter().flat_map(|(topic, rows)| {
        let mut rows = summary(&rows);
        rows.retain(|row| detail || (row.p.is_some() && (topic == &GAME || topic.is_of_players())));
        Grid::of_differences(topic, &rows)
    });
    grids.map(|grid| table(&grid)).collect()
}

fn heading(results: &Results, games: String) -> String {
    let players = listed(results.players.iter().map(usize::to_string));
    format!("{}: {games}, seed {}, {players} players", style(results.title).bold(), results.seed)
}

fn findings(findings: &[Finding]) -> String {
    const GUTTER: usize = 9;
    let width = console::Term::stdout().size_checked().map_or(100, |(_, columns)| usize::from(columns).clamp(40, 100));
    let mut lines: Vec<String> = Vec::new();
    for finding in findings {
        let word = style(format!("{:GUTTER$}", finding.kind.word()));
        let mut gutter = match finding.kind {
            Verdict::Difference => word.magenta().bold(),
            Verdict::Caution => word.yellow(),
            _ => word.dim(),
        }
        .to_string();
        for line in textwrap::wrap(&unbroken(&printable(&finding.text, 2000)), width - GUTTER) {
            lines.push(std::mem::replace(&mut gutter, " ".repeat(GUTTER)) + &line.replace('\u{a0}', " "));
        }
    }
    lines.join("\n")
}

fn bot_grid(bots: &[BotResult]) -> Grid {
    let style = Style::fitting(Unit::Part, bots.iter().map(|result| &result.wins));
    let share = bots[0].share.map(|(prize, _)| format!("{} share", capitalised(prize)));
    let header = ["Bot", "Games", "Wins"].map(String::from).into_iter().chain(share).chain(["ms a choice".into()]);
    let row = |BotResult { bot, wins, share, ms_per_choice, .. }: &BotResult| {
        let share = share.map(|(_, share)| Style::fitting(Unit::Part, [&share]).estimate(&share));
        let cells = [bot.to_string(), thousands(wins.games), style.estimate(wins)].into_iter();
        cells.chain(share).chain([format!("{ms_per_choice:.5}")]).collect()
    };
    Grid { header: header.collect(), rows: bots.iter().map(row).collect() }
}

fn table(grid: &Grid) -> String {
    let mut table = Table::new();
    table.load_style(presets::UTF8_FULL_CONDENSED).set_content_arrangement(ContentArrangement::Dynamic);
    table.set_header(&grid.header).add_rows(grid.rows.iter().map(|row| row.iter().map(|cell| printable(cell, 70))));
    table.column_iter_mut().skip(1).for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table.to_string()
}
