//! How well one player chose: a move to be proud of, and a few to try again.

use super::weighing::{WeighedGame, WeighedMove};
use crate::bots::{Playable, SearchResult};
use crate::engine::{Choice, Seat, TableRules, Then, Voice, Words, msg};
use serde::Serialize;

/// How well one player chose.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Showing {
    pub name: String,
    /// How many moves were a choice, and how many of those were as good as the best, or all but.
    pub choices: usize,
    pub sound: usize,
    /// The choice that most outdid the next best, of those that were as good as any.
    pub proud: Option<Praise>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Mistake {
    /// The number of moves made before it.
    pub step: usize,
    /// The move that was made, in a sentence.
    pub played: Words,
    /// The better move and the reason, in a sentence.
    pub better: Words,
    /// The two moves in notation.
    pub moves: (String, String),
    /// The spots that are tapped for each of them.
    pub paths: (Vec<String>, Vec<String>),
    pub cost: f32,
    /// The prospects that it gave up.
    pub chance: f32,
    /// Every move that there was, for another go.
    pub tries: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Praise {
    /// The number of moves made before it.
    pub step: usize,
    /// The move and why it was good, in a sentence.
    pub text: Words,
    pub path: Vec<String>,
}

/// A move that could have been made, and how it compares.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Try {
    #[serde(flatten)]
    pub choice: Choice,
    /// Whether it is as good as the coach's.
    pub good: bool,
    pub verdict: Words,
}

pub fn showing<G: Playable + TableRules>(weighed: &WeighedGame<G>, seat: Seat, voice: Voice) -> Showing {
    let rules = weighed.game.rules();
    let choices = || weighed.moves.iter().filter(|it| it.actor == seat && it.had_choice);
    let mut faulted: Vec<_> = choices().filter(|it| it.faulted).collect();
    faulted.sort_by(|a, b| b.regret(b.evaluation).total_cmp(&a.regret(a.evaluation)));

    let margin = |it: &WeighedMove<G>| it.regret(it.next_best(rules).evaluation);
    let best = choices().filter(|it| it.is_action && !it.is_costly()).map(|it| (margin(it), it));
    let praise = |(_, it): (f32, &WeighedMove<G>)| {
        let plan = it.plan_from(rules, it.made).moves;
        let why = it.why(rules, &plan, None, voice);
        let (text, path) = reasoned(rules, it, it.made, why, voice);
        Praise { step: it.step - 1, text, path }
    };
    Showing {
        name: voice.name(seat).into(),
        choices: choices().count(),
        sound: choices().filter(|it| !it.is_costly()).count(),
        proud: best.max_by(|a, b| a.0.total_cmp(&b.0)).map(praise),
        mistakes: faulted.into_iter().map(|it| mistake(rules, it, voice)).collect(),
    }
}

/// A move with its reason, and the spots to tap for it.
fn reasoned<G: Playable + TableRules>(
    rules: &G,
    at: &WeighedMove<G>,
    mv: G::Move,
    why: Words,
    voice: Voice,
) -> (Words, Vec<String>) {
    let (path, label) = rules.describe(&at.view, mv, voice);
    let label = match at.is_anothers(rules, mv) {
        true => msg!(coach_leave_it, name = voice.name(at.to_act), label),
        false => label,
    };
    (Words::sentences([label, why]), path)
}

fn mistake<G: Playable + TableRules>(rules: &G, it: &WeighedMove<G>, voice: Voice) -> Mistake {
    let WeighedMove { view, made, best, .. } = it;
    let why = it.why(rules, &best.moves, Some(*made), voice);
    let (better, path) = reasoned(rules, it, best.moves[0], why.clone(), voice);
    let another = |&mv: &G::Move| {
        let SearchResult { moves: plan, evaluation, .. } = it.plan_from(rules, mv);
        let good = !it.falls_short(evaluation);
        let verdict = match it.regret(evaluation) / it.regret(it.evaluation) {
            _ if mv == best.moves[0] => Words::sentences([msg!(coach_try_best), why.clone()]),
            _ if good => Words::sentences([msg!(coach_try_good), it.why(rules, &plan, Some(*made), voice)]),
            _ if mv == *made => msg!(coach_try_same),
            ..0.8 => msg!(coach_try_better),
            _ => msg!(coach_try_no_better),
        };
        let (path, label) = rules.describe(view, mv, voice);
        let forecast = rules.forecast(view, mv, voice);
        let choice = Choice { notation: rules.write_move(mv), path, label, forecast, then: Then::Submit, ready: None };
        Try { choice, good, verdict }
    };
    Mistake {
        step: it.step - 1,
        played: it.told(rules, voice),
        better,
        moves: (rules.write_move(*made), rules.write_move(best.moves[0])),
        paths: (rules.describe(view, *made, voice).0, path),
        cost: it.cost(),
        chance: it.short_of_best(it.evaluation).prospects,
        tries: it.alternatives(rules).iter().map(another).collect(),
    }
}
