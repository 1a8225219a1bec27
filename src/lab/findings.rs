//! What a simulation's figures say, in sentences, with real differences kept apart from noise.

use super::grid::{Style, by_measure, by_topic, games, row_name, summary, thousands};
use super::measure::{BOT, CHARACTER, GAME, Label, SEAT, TEAM_WINS, Topic, Unit};
use super::results::About;
use super::statistics::{Estimate, RISK, Wins, allow_for_many, win_gap};
use super::{Finding, Plan, Results, Row, Verdict};
use crate::engine::{MAX_MOVES, capitalised, listed};

/// Something that may matter, such as the seat, and the gap that each choice of it makes.
struct Question {
    /// The subject of "matters".
    matter: &'static str,
    /// What the gaps are measured from, to open a sentence.
    baseline: &'static str,
    unit: Unit,
    gaps: Vec<Gap>,
}

struct Gap {
    /// The subject of "is worth".
    choice: String,
    size: Estimate,
    p_value: Option<f64>,
    /// Whether people will ask about it even if it is not the largest.
    asked: bool,
}

pub(super) fn of(results: &Results, plan: &Plan, about: &About) -> Vec<Finding> {
    let named = !plan.setup.characters.is_empty();
    let mut questions = if results.is_cooperative() { of_a_team(results) } else { of_rivals(results, named) };
    questions.retain(|question| !question.gaps.is_empty());
    allow_for_many(questions.iter_mut().flat_map(|question| &mut question.gaps).filter_map(|gap| gap.p_value.as_mut()));
    let tested = questions.iter().flat_map(|question| &question.gaps).filter(|gap| gap.p_value.is_some()).count();

    let mut findings: Vec<Finding> = questions.iter().map(|question| question.answer(tested)).collect();
    findings.extend(facts(results).into_iter().chain(idle_pieces(results)));
    findings.extend(cautions(results, about).into_iter().map(|text| Verdict::Caution.says(text)));
    findings.sort_by_key(|finding| finding.kind);
    // For a team, how often it wins is the first thing that anyone asks.
    if let Some(first) = findings.iter().position(|finding| finding.kind == Verdict::Fact)
        && results.is_cooperative()
    {
        findings[..=first].rotate_right(1);
    }
    findings
}

/// With `named` characters each keeps its seat, and the two cannot be told apart.
fn of_rivals(results: &Results, named: bool) -> Vec<Question> {
    let all = results.overall();
    let leads = |topic: &Topic, players| {
        let leads = results.rows.iter().filter(|Row { label, .. }| label.what.is_lead() && label.players == players);
        let mut leads: Vec<&Row> = leads.filter(|row| row.label.topic == topic).collect();
        // Of two, one's lead is the other's loss; and one alone leads nobody.
        if leads.len() <= 2 {
            leads.pop();
        }
        leads
    };
    let question = |matter, leads: Vec<&Row>, choice: &dyn Fn(&Label) -> String| {
        let gap = |Row { label, estimate }: &Row| Gap {
            choice: choice(label),
            size: *estimate,
            p_value: estimate.p_value(),
            asked: label.topic == &BOT || (label.topic == &SEAT && label.id == "0"),
        };
        let unit = leads.first()?.label.what.unit;
        Some(Question {
            matter,
            baseline: "Against the average rival",
            unit,
            gaps: leads.into_iter().map(gap).collect(),
        })
    };
    let seats = results.players.iter().flat_map(|&players| leads(&SEAT, Some(players))).collect();
    let going = |label: &Label| {
        format!("going {}", if all.is_some() { label.name.clone() } else { row_name(label) }.to_lowercase())
    };
    let questions = [
        question("the bot", leads(&BOT, all), &|label| format!("playing as the {} bot", label.name)),
        question("the character", leads(&CHARACTER, all), &|label| format!("being {}", label.name)).filter(|_| !named),
        question(if named { "the seat, with its character," } else { "turn order" }, seats, &going),
    ];
    questions.into_iter().flatten().collect()
}

fn of_a_team(results: &Results) -> Vec<Question> {
    let wins = |topic: &Topic, id: &str, players: usize| {
        let rows = results.rows.iter().filter(|row| row.label.measure == TEAM_WINS.id && row.label.id == id);
        let found = rows.into_iter().find(|row| row.label.topic == topic && row.label.players == Some(players));
        let (rate, games) = found.map_or((0.0, 0.0), |row| (row.estimate.mean, row.estimate.games.into()));
        Wins { won: (rate * games).round(), games }
    };
    let gap = |choice, found: Option<_>| found.map(|(size, p_value)| Gap { choice, size, p_value, asked: true });

    let sizes = results.players.windows(2).filter_map(|pair| {
        let [fewer, more] = [pair[0], pair[1]].map(|players| wins(&GAME, "all", players));
        gap(format!("going from {} players to {}", pair[0], pair[1]), win_gap([(more, fewer)].into_iter()))
    });
    let cast = results.rows.iter().map(|row| &row.label).filter(|label| label.topic == &CHARACTER);
    let cast = cast.filter(|label| label.measure == TEAM_WINS.id && label.players == results.overall());
    let characters = cast.filter_map(|label| {
        let pairs = results.players.iter().map(|&players| {
            let (with, all) = (wins(&CHARACTER, &label.id, players), wins(&GAME, "all", players));
            (with, Wins { won: all.won - with.won, games: all.games - with.games })
        });
        gap(format!("having {}", label.name), win_gap(pairs))
    });
    let question = |matter, baseline, gaps| Question { matter, baseline, unit: Unit::Part, gaps };
    vec![
        question("the number of players", "In win rate", sizes.collect()),
        question("the cast", "In win rate, against teams without them", characters.collect()),
    ]
}

impl Question {
    fn answer(&self, tested: usize) -> Finding {
        let style = Style::fitting(self.unit, self.gaps.iter().map(|gap| &gap.size));
        let things = if let Unit::Lead(things) = self.unit { things } else { "points" };
        let amount = |gap: &Gap| style.amount(gap.size.mean, &style.margin(&gap.size));
        let verb = |gap: &Gap| if gap.size.mean < 0.0 { "costs" } else { "is worth" };
        let matter = capitalised(self.matter);

        let gaps = self.gaps.iter().filter(|gap| gap.p_value.is_some());
        let (mut real, noise): (Vec<&Gap>, Vec<&Gap>) = gaps.partition(|gap| gap.p_value < Some(RISK));
        real.sort_by(|a, b| b.size.mean.total_cmp(&a.size.mean));
        let largest = noise.iter().max_by(|a, b| a.size.mean.abs().total_cmp(&b.size.mean.abs()));
        let smallest = self.gaps.iter().filter_map(|gap| gap.size.smallest_seen(tested)).min_by(f64::total_cmp);
        if !real.is_empty() {
            let told = real.iter().enumerate().filter(|&(rank, gap)| gap.asked || rank == 0 || rank + 1 == real.len());
            let told: Vec<String> =
                told.map(|(_, gap)| format!("{} {} {}", gap.choice, verb(gap), amount(gap))).collect();
            let more = match real.len() - told.len() {
                0 => String::new(),
                1 => " One other gap is real too.".into(),
                more => format!(" {more} other gaps are real too."),
            };
            let rest = if noise.is_empty() { "" } else { " The rest could be noise." };
            let gaps = listed(told);
            Verdict::Difference.says(format!("{matter} matters. {}, {gaps}.{more}{rest}", self.baseline))
        } else if let Some(gap) = largest.filter(|_| smallest <= Some(self.unit.noticeable())) {
            let (choice, size) = (&gap.choice, style.signed(gap.size.mean) + &style.margin(&gap.size));
            let among = if tested > 1 { format!(" among the {tested} gaps looked at") } else { String::new() };
            let which = if noise.len() > 1 { "largest gap" } else { "gap" };
            Verdict::Noise.says(format!(
                "{matter} makes no clear difference. The {which}, {size} {things} for {choice}, could be luck{among}."
            ))
        } else {
            let smallest = smallest.filter(|&gap| gap > 0.0).map(|gap| style.amount(gap, ""));
            let seen = smallest.map(|gap| format!(" The smallest gap that they could have shown is {gap}."));
            Verdict::Noise
                .says(format!("{matter} may or may not matter: too few games to tell.{}", seen.unwrap_or_default()))
        }
    }
}

/// The measures that ask to be told: of the whole game, or the leading pieces.
fn facts(results: &Results) -> Vec<Finding> {
    let mut facts = Vec::new();
    for (topic, rows) in by_topic(&results.rows).into_iter().filter(|(topic, _)| !topic.is_of_players()) {
        for (measure, mut rows) in by_measure(&summary(&rows)) {
            let Some(fact) = measure.fact else { continue };
            let style = Style::fitting(measure.unit, [&rows[0].estimate]);
            let text = if topic == &GAME {
                let size = |row: &&Row| Some(format!("{} with {}", style.value(row.estimate.mean), row.label.players?));
                let sizes = (rows.len() > 1).then(|| format!(": {} players", listed(rows.iter().filter_map(size))));
                fact.replace("{}", &style.estimate(&rows[0].estimate)) + &sizes.unwrap_or_default()
            } else {
                rows.sort_by(|a, b| b.estimate.mean.total_cmp(&a.estimate.mean));
                rows.retain(|row| row.estimate.mean > 0.0);
                let piece = |row: &&Row| format!("{} ({:.1})", row.label.name, row.estimate.mean);
                fact.replace("{}", &listed(rows.iter().take(3).map(piece)))
            };
            facts.extend((!rows.is_empty()).then(|| Verdict::Fact.says(text + ".")));
        }
    }
    facts
}

/// The pieces that these bots have next to no use for, in one finding.
fn idle_pieces(results: &Results) -> Option<Finding> {
    const SELDOM: f64 = 0.02;
    let is_idle =
        |row: &&Row| row.label.players == results.overall() && row.estimate.high.is_some_and(|high| high < SELDOM);
    // Until there are this many games, something that never happened may yet be common enough.
    let idle: Vec<&Row> =
        results.rows.iter().filter(is_idle).filter(|row| f64::from(row.estimate.games) * SELDOM > 3.0).collect();
    let sentences = by_measure(&idle).into_iter().filter_map(|(measure, rows)| {
        Some(measure.idle?.replace("{}", &listed(rows.iter().map(|row| format!("“{}”", row.label.name)))) + ".")
    });
    let sentences: Vec<String> = sentences.collect();
    (!sentences.is_empty())
        .then(|| Verdict::Fact.says(format!("These bots ignore some things. {}", sentences.join(" "))))
}

/// The reasons to trust these results less.
fn cautions(results: &Results, about: &About) -> Vec<String> {
    let mut cautions = Vec::new();
    if results.unfinished > 0 {
        let (cap, count) = (thousands(MAX_MOVES as u32), games(results.unfinished));
        cautions.push(format!("Stopped unfinished, at {cap} moves or along with the run, with no winner: {count}."));
    }
    cautions.extend((about.caution)(results));
    if let Some(stand_ins) = &about.stand_ins {
        cautions.push(format!("These figures may not hold for the printed game. {stand_ins}"));
    }
    cautions
}
