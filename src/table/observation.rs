//! The question that is put to a seat, in the numbers that agents are trained on.

use super::log::Version;
use super::seated::Seated;
use crate::engine::{Fault, Seat, allowed, is_asked};
use crate::learning::{Learnable, ObservationWriter, observation_size};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Observing {
    pub version: Version,
    /// The version of the game's layout.
    pub layout: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Observation {
    /// The values of the layout's fields.
    pub observation: Vec<u8>,
    /// The action for each move of the seat's `legal`.
    pub actions: IndexMap<String, usize>,
}

impl Observation {
    pub(super) fn of<G: Learnable>(
        seated: &Seated<G>,
        state: &G::State,
        seat: Seat,
        layout: u32,
    ) -> Result<Self, Fault> {
        let rules = &*seated.rules;
        let moves = allowed(rules, state, |mover, to_act| seated.seating.person_may(seat, mover, to_act));
        let to_act = rules.to_act(state).filter(|_| is_asked(rules, state, &moves, Some(seat)));
        let to_act = to_act.ok_or_else(|| Fault::new("only a seat that has a prompt to answer gets an observation"))?;
        // An agent has learnt to make a group's choice from the seat whose turn it is.
        let viewer = if G::HAS_SECRETS { seat } else { to_act };
        let mut observation = vec![0; observation_size::<G>(layout)?];
        rules.observe(&rules.constants(), &rules.view(state, Some(viewer)), ObservationWriter::new(&mut observation));
        let actions = moves.into_iter().map(|mv| (rules.write_move(mv), rules.action(to_act, mv))).collect();
        Ok(Observation { observation, actions })
    }
}
