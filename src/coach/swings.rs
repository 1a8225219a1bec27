//! How one side's prospects went from turn to turn, and what lay behind the largest changes.

use super::weighing::{WeighedGame, WeighedMove};
use crate::bots::{Evaluation, Playable};
use crate::engine::{Seat, TableRules, Voice, Words, msg};
use serde::Serialize;

/// What most of a change in prospects came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The side's own moves.
    Choice,
    /// Its rivals' mistakes.
    Rivals,
    /// Cards and dice, the rivals' included.
    Luck,
}

/// The way from one of a side's turns to its next.
pub struct Swing<'a, G: Playable> {
    /// The moves made before it begins, and before it ends.
    pub steps: (usize, usize),
    pub from: Evaluation,
    pub to: Evaluation,
    /// The change in the lead that is owed to the side's own moves, which is never positive, and to its rivals'.
    pub choices: f32,
    pub rivals: f32,
    moves: &'a [WeighedMove<G>],
    side: &'a [Seat],
}

/// The swings of the seats that win or lose together, from their first turn to the end.
pub fn swings<'a, G: Playable + TableRules>(weighed: &'a WeighedGame<G>, side: &'a [Seat]) -> Vec<Swing<'a, G>> {
    let all = &weighed.moves[..];
    let rivals = f32::from(weighed.game.rules().players() - 1);
    let starts = (0..all.len()).filter(|&at| all[at].opens_turn && side.contains(&all[at].actor));
    let mut marks: Vec<(usize, Evaluation)> = starts.map(|at| (at, all[at].best.evaluation)).collect();
    marks.extend(weighed.settled.get(side[0].index()).map(|&evaluation| (all.len(), evaluation)));
    let swing = |pair: &[(usize, Evaluation)]| {
        let steps = (pair[0].0, pair[1].0);
        let moves = &all[steps.0..steps.1];
        let costs = |own| moves.iter().filter(|it| side.contains(&it.actor) == own).map(WeighedMove::cost).sum::<f32>();
        Swing {
            steps,
            from: pair[0].1,
            to: pair[1].1,
            choices: -costs(true),
            rivals: costs(false) / rivals,
            moves,
            side,
        }
    };
    marks.windows(2).map(swing).collect()
}

impl<G: Playable + TableRules> Swing<'_, G> {
    pub fn change(&self) -> f32 {
        self.to.lead - self.from.lead
    }

    pub fn luck(&self) -> f32 {
        self.change() - self.choices - self.rivals
    }

    pub fn cause(&self) -> Cause {
        match self.change() < 0.0 {
            true if self.choices < self.luck() => Cause::Choice,
            false if self.rivals > self.luck() => Cause::Rivals,
            _ => Cause::Luck,
        }
    }

    /// The move or the events that tell most about it, in sentences, and the number of moves made before them.
    pub fn story(&self, weighed: &WeighedGame<G>, voice: Voice) -> (usize, Words) {
        let rules = weighed.game.rules();
        let cause = self.cause();
        let blamed =
            self.moves.iter().filter(|it| it.faulted && self.side.contains(&it.actor) == (cause == Cause::Choice));
        if let Some(worst) = blamed.max_by(|a, b| a.cost().total_cmp(&b.cost())).filter(|_| cause != Cause::Luck) {
            return (
                worst.step - 1,
                msg!(coach_chose, name = voice.name(worst.actor), label = worst.told(rules, voice)),
            );
        }
        let steps = self.steps.0 + 1..=self.steps.1;
        let events = steps.flat_map(|step| weighed.game.events(step).iter().map(move |&event| (step, event)));
        let mut events: Vec<_> = events.filter(|&(_, event)| rules.importance(event) > 0).enumerate().collect();
        events.sort_by_key(|&(_, (_, event))| std::cmp::Reverse(rules.importance(event)));
        events.truncate(2);
        events.sort_by_key(|&(order, _)| order);
        let told = events.iter().map(|&(_, (_, event))| rules.tell(event, voice).text);
        (events.first().map_or(self.steps.0, |&(_, (step, _))| step - 1), Words::sentences(told))
    }
}
