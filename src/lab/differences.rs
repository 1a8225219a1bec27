//! What a comparison found: each figure on both sides, and which gaps are more than noise.

use super::games::no_effect;
use super::grid::{Style, by_measure, by_topic, games};
use super::measure::{BOT, GAME, Label, MOVES, SEAT, TEAM_WINS, TURNS, Topic};
use super::statistics::{FEWEST_TESTED, Joint, Merge, RISK, Sums, allow_for_many};
use super::{Difference, Estimate, Finding, Results, Row, Verdict, spreadsheet};
use crate::engine::{capitalised, listed};
use indexmap::IndexSet;
use serde::Serialize;

/// A finding spells out this many of a topic's differences, and counts the rest.
const TOLD: usize = 3;

/// What a comparison found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Differences {
    /// The game's id.
    pub game: &'static str,
    /// How many games were played on each side.
    pub games: u32,
    /// What differs between the sides' rules, such as `wizard_start: 1 → 5`.
    pub changes: Vec<String>,
    /// What the differences say, the most telling first.
    pub findings: Vec<Finding>,
    /// Every figure that both sides have, one to a row.
    pub rows: Vec<Difference>,
    /// Side A alone.
    pub a: Results,
    /// Side B alone.
    pub b: Results,
}

/// The sums of one figure on both sides.
#[derive(Clone)]
pub(super) struct Pair {
    pub a: Sums,
    pub b: Sums,
    pub joint: Joint,
}

impl Merge for Pair {
    fn merge(&mut self, other: &Pair) {
        self.a.merge(&other.a);
        self.b.merge(&other.b);
        self.joint.merge(&other.joint);
    }
}

impl Differences {
    pub(super) fn new(changes: Vec<String>, [a, b]: [Results; 2], pairs: Vec<(Label, Pair)>) -> Differences {
        let mut rows = Vec::new();
        for (label, pair) in pairs {
            let unseen = pair.a.total() == 0.0 && pair.b.total() == 0.0;
            if pair.a.games > 0 && pair.b.games > 0 && !(unseen && label.topic.sparse) {
                let change = pair.joint.difference(&pair.a, &pair.b);
                let p = change.p_value().filter(|_| !unseen && is_tested(&label, &a));
                let [a, b] = [pair.a, pair.b].map(|sums| sums.estimate(label.what.unit).mean);
                rows.push(Difference { label, a, b, change, p, real: false });
            }
        }
        allow_for_many(rows.iter_mut().filter_map(|row| row.p.as_mut()));
        rows.iter_mut().for_each(|row| row.real = row.p.is_some_and(|p| p < RISK));

        let mut differences = Differences { game: a.game, games: a.games, changes, findings: Vec::new(), rows, a, b };
        if !differences.changes.is_empty() && differences.b.repeats(&differences.a) {
            differences.findings.push(no_effect("The change", &differences.a));
        }
        differences.findings.extend(differences.verdicts());
        differences.findings.extend(differences.cautions().map(|text| Verdict::Caution.says(text)));
        differences
    }

    /// Side A beside itself, with no findings.
    pub(super) fn undone(self) -> Differences {
        let same = |Row { label, estimate }: &Row| {
            let change = Estimate::new(estimate.games, 0.0, estimate.se.map(|_| 0.0));
            Difference { label: label.clone(), a: estimate.mean, b: estimate.mean, change, p: None, real: false }
        };
        let rows = self.a.rows.iter().map(same).collect();
        Differences { changes: Vec::new(), findings: Vec::new(), rows, b: self.a.clone(), ..self }
    }

    /// The rows as CSV, with a header.
    pub fn csv(&self) -> String {
        spreadsheet::csv(&self.rows)
    }

    fn verdicts(&self) -> Vec<Finding> {
        let tested = self.rows.iter().filter(|row| row.p.is_some()).count();
        let real = self.rows.iter().filter(|row| row.real).count();
        if tested == 0 {
            let text = format!(
                "There are too few games to tell a difference from luck: it takes {FEWEST_TESTED} at the least."
            );
            return vec![Verdict::Noise.says(text)];
        }
        let (mut findings, mut quiet) = (Vec::new(), Vec::new());
        // The first measure of whole games, such as the win rate, has a sentence to itself, real or not.
        let headline = self.rows.iter().find(|row| row.label.topic == &GAME && row.p.is_some());
        let told = headline.filter(|row| row.real);
        findings.extend(told.map(|row| Verdict::Difference.says(capitalised(&self.clause(row, true)) + ".")));
        for (topic, mut rows) in by_topic(&self.rows) {
            rows.retain(|row| row.p.is_some() && told.is_none_or(|told| told.label.what != row.label.what));
            if rows.iter().any(|row| row.real) {
                findings.push(self.of_topic(topic, &rows));
            } else if !rows.is_empty() && topic != &GAME {
                quiet.push(format!("“{}”", topic.title));
            }
        }

        if real == 0 {
            findings.push(Verdict::Noise.says(self.nothing_real(tested)));
        }
        if let Some(row) = headline.filter(|row| !row.real) {
            let (style, subject) = (Style::fitting(row.label.what.unit, [&row.change]), row.label.subject());
            let (a, b, change) = (style.value(row.a), style.value(row.b), style.change(&row.change));
            let text =
                format!("{} is {a} in A and {b} in B, a gap ({change}) that could be luck.", capitalised(&subject));
            findings.push(Verdict::Noise.says(text));
        }
        if real > 0 && real < tested {
            let quiet =
                if quiet.is_empty() { String::new() } else { format!(" Nothing stands out under {}.", listed(quiet)) };
            let text =
                format!("Of the {tested} figures compared, {} could differ by luck alone.{quiet}", tested - real);
            findings.push(Verdict::Noise.says(text));
        }
        findings
    }

    /// That nothing differs, unless a change in a win rate or a lead that players would notice could have been missed.
    fn nothing_real(&self, tested: usize) -> String {
        let telling =
            self.rows.iter().find(|row| row.p.is_some() && (row.label.what.is_lead() || row.label.what == &TEAM_WINS));
        let (sides, smallest) = (games(self.games), telling.and_then(|row| row.change.smallest_seen(tested)));
        match telling.zip(smallest).filter(|(row, smallest)| *smallest > row.label.what.unit.noticeable()) {
            Some((row, smallest)) => format!(
                "With {sides} a side there are too few games to tell. The smallest gap that they could have shown in {} is {}.",
                row.label.subject(),
                Style::fitting(row.label.what.unit, [&row.change]).amount(smallest, "")
            ),
            None => format!("Nothing differs by more than noise, in {tested} figures over {sides} a side."),
        }
    }

    /// The largest real differences among one topic's rows, its first measure first.
    fn of_topic(&self, topic: &Topic, rows: &[&Difference]) -> Finding {
        let mut clauses = Vec::new();
        for (_, mut rows) in by_measure(rows) {
            rows.retain(|row| row.real);
            rows.sort_by(|a, b| b.change.mean.abs().total_cmp(&a.change.mean.abs()));
            let is_named = topic != &GAME && topic != &SEAT;
            clauses.extend(rows.iter().enumerate().map(|(rank, row)| self.clause(row, rank == 0 || !is_named)));
        }
        let rest = match clauses.len().saturating_sub(TOLD) {
            0 => String::new(),
            1 => " One more figure changes.".into(),
            more => format!(" {more} more figures change."),
        };
        clauses.truncate(TOLD);
        Verdict::Difference.says(format!("{}. {}.{rest}", topic.title, capitalised(&clauses.join("; "))))
    }

    /// "the win rate falls from 80% to 60% (−20 ± 2 points)"; unless `in_full`, with only a name for its subject.
    fn clause(&self, row: &Difference, in_full: bool) -> String {
        let style = Style::fitting(row.label.what.unit, [&row.change]);
        let (a, b, change) = (style.value(row.a), style.value(row.b), style.change(&row.change));
        let players = row.label.players.filter(|_| self.a.overall().is_none());
        let with = players.map(|players| format!("with {players} players ")).unwrap_or_default();
        let verb = if row.change.mean > 0.0 { "rises" } else { "falls" };
        match in_full {
            true => format!("{with}{} {verb} from {a} to {b} ({change})", row.label.subject()),
            false => format!("for {}, it {verb} from {a} to {b} ({change})", row.label.name),
        }
    }

    fn cautions(&self) -> impl Iterator<Item = String> + use<> {
        let sides = [("A", &self.a, &self.b), ("B", &self.b, &self.a)];
        let mut all = IndexSet::new();
        for (side, results, other) in sides {
            for caution in results.findings.iter().filter(|finding| finding.kind == Verdict::Caution) {
                let on = if other.findings.contains(caution) { String::new() } else { format!("Side {side}: ") };
                all.insert(on + &caution.text);
            }
            let shared =
                |label: &Label| other.rows.iter().any(|row| row.label.group == label.group && row.label.id == label.id);
            let alone = results.rows.iter().map(|row| &row.label).filter(|label| !label.topic.sparse && !shared(label));
            let alone: IndexSet<String> = alone.map(|label| format!("“{}”", label.name)).collect();
            if !alone.is_empty() && self.games >= FEWEST_TESTED {
                all.insert(format!("Seen only on side {side}, and so not compared: {}.", listed(alone)));
            }
        }
        all.into_iter()
    }
}

/// Whether a figure is worth a test. Every test makes the others harder to pass, so one that repeats another gets none.
fn is_tested(label: &Label, results: &Results) -> bool {
    let overall = label.players == results.overall();
    if label.topic == &GAME {
        let headline = if results.is_cooperative() { &TEAM_WINS } else { &TURNS };
        label.what == headline || (overall && label.what != &MOVES)
    } else if label.topic == &SEAT {
        label.what.is_lead() && (label.players != Some(2) || label.id == "0")
    } else if label.topic.is_of_players() {
        let alone = label.topic == &BOT && results.bots.iter().all(|result| result.name == results.bots[0].name);
        overall && label.what.is_lead() && !alone
    } else {
        overall
    }
}
