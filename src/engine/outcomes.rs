//! Chance on its way into a record, and back out of one.

use super::{Chance, Fault, Game, Lot, NoLuck, Outcome, counted};
use std::sync::Arc;

/// A pick as a record writes it.
pub(super) fn outcome<G: Game>(rules: &G, lot: Lot, index: usize) -> Outcome {
    match lot {
        Lot::Card(deck) | Lot::Hand(deck) => {
            rules.card_id(deck, index).map_or(Outcome::Number(index as u64), |id| Outcome::Id(id.into()))
        }
        Lot::Die => Outcome::Number(index as u64 + 1),
        Lot::Seat => Outcome::Number(index as u64),
    }
}

/// Passes chance through, and notes what it picked.
pub(super) struct Noting<'a, C>(pub &'a mut C, pub &'a mut Vec<(Lot, u8)>);

impl<C: Chance> Chance for Noting<'_, C> {
    fn pick(&mut self, lot: Lot, weights: &[u8], total: u32) -> usize {
        let index = self.0.pick(lot, weights, total);
        self.1.push((lot, index as u8));
        index
    }
}

/// Picks again what was noted.
pub(super) struct Repeat<'a>(pub std::slice::Iter<'a, (Lot, u8)>);

impl Chance for Repeat<'_> {
    fn pick(&mut self, _: Lot, _: &[u8], _: u32) -> usize {
        self.0.next().map_or(0, |&(_, index)| index.into())
    }
}

/// A record's outcomes. After a bad one it makes do, so that the rules need no error path, and `finish` tells.
pub(super) struct Recorded<'a, G> {
    rules: Arc<G>,
    outcomes: &'a [Outcome],
    used: usize,
    fault: Option<Fault>,
}

impl<'a, G: Game> Recorded<'a, G> {
    pub fn new(rules: Arc<G>, outcomes: &'a [Outcome]) -> Self {
        Recorded { rules, outcomes, used: 0, fault: None }
    }

    pub fn finish(self) -> Result<(), Fault> {
        match (self.fault, self.outcomes.get(self.used)) {
            (Some(fault), _) => Err(fault),
            (None, Some(spare)) => {
                let needed = counted(self.used as u32, "outcome");
                Err(Fault::at("chance", format!("the outcome {spare} is left over: this line needs {needed}")))
            }
            (None, None) => Ok(()),
        }
    }
}

impl<G: Game> Chance for Recorded<'_, G> {
    fn pick(&mut self, lot: Lot, weights: &[u8], total: u32) -> usize {
        let (place, given) = (self.used, self.outcomes.get(self.used));
        self.used += 1;
        let possible = || (0..weights.len()).filter(|&index| weights[index] > 0);
        if let Some(index) = possible().find(|&index| Some(&outcome(&*self.rules, lot, index)) == given) {
            return index;
        }
        if self.fault.is_none() {
            let what = match lot {
                Lot::Card(_) | Lot::Hand(_) => "a card",
                Lot::Die => "a roll",
                Lot::Seat => "a seat",
            };
            let options: Vec<String> = possible().map(|index| outcome(&*self.rules, lot, index).to_string()).collect();
            let problem =
                given.map_or("an outcome is missing".into(), |given| format!("the outcome {given} is impossible"));
            let cause = format!("{problem}: it needs {what} here, one of {}", options.join(", "));
            self.fault = Some(Fault::at(format!("chance[{place}]"), cause));
        }
        NoLuck::default().pick(lot, weights, total)
    }
}
