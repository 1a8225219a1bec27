//! Asking a policy for its moves in many games at once.

use super::{Learnable, ObservationWriter};
use crate::engine::{Fault, Moves, Seat};

/// What a policy is shown, with a row for each game.
pub struct Questions<'a> {
    /// How many games there are.
    pub rows: usize,
    /// Gives what the seat to act sees, in the version of the layout that has this size.
    pub observe: &'a dyn Fn(usize) -> Vec<u8>,
    /// By action, 1 if it is legal.
    pub masks: Vec<u8>,
    /// What to call the policy if an action is refused. Whoever asks it may say.
    pub name: &'a mut String,
}

/// Adds the moves that an agent may make: those of a person.
#[inline(always)]
pub fn offer_to_agent<G: Learnable>(rules: &G, state: &G::State, legal: &mut Moves<G::Move>) {
    match G::has_moves_for_people(state) {
        true => legal.extend(rules.legal_moves(state)),
        false => rules.offer(state, legal),
    }
}

/// The move of `policy` in each game, none of which is over. It gives an action for each row.
pub fn consult<G: Learnable, E: From<Fault>>(
    games: &[(&G, &G::Constants, &G::State)],
    policy: impl FnOnce(Questions) -> Result<Vec<i64>, E>,
) -> Result<Vec<G::Move>, E> {
    let rows = games.len();
    let mut masks = vec![0; rows * G::ACTIONS];
    let (mut legal, mut offered, mut starts) = (Moves::new(), Vec::new(), vec![0]);
    for (&(rules, _, state), mask) in games.iter().zip(masks.chunks_mut(G::ACTIONS)) {
        let seat = rules.to_act(state).unwrap_or_default();
        legal.clear();
        offer_to_agent(rules, state, &mut legal);
        for (action, &mv) in legal.iter().map(|mv| (rules.action(seat, *mv), mv)) {
            mask[action] = 1;
            offered.push((action as i64, mv));
        }
        starts.push(offered.len());
    }
    let observe = |size: usize| {
        let mut observations = vec![0; rows * size];
        for (&(rules, constants, state), observation) in games.iter().zip(observations.chunks_mut(size)) {
            rules.observe(constants, &rules.view(state, rules.to_act(state)), ObservationWriter::new(observation));
        }
        observations
    };
    let mut name = String::from("policy");
    let actions = policy(Questions { rows, observe: &observe, masks, name: &mut name })?;
    let chosen = games.iter().enumerate().map(|(row, (rules, _, state))| {
        let action = actions.get(row).copied().unwrap_or(-1);
        let found = offered[starts[row]..starts[row + 1]].iter().find(|offer| offer.0 == action);
        let refuse =
            || illegal_action::<G>(rules.to_act(state).unwrap_or_default(), action).under(&format!("{name}[{row}]"));
        found.map(|offer| offer.1).ok_or_else(refuse)
    });
    Ok(chosen.collect::<Result<_, Fault>>()?)
}

/// Why an action is not among the legal ones.
#[cold]
pub fn illegal_action<G: Learnable>(seat: Seat, action: i64) -> Fault {
    let names = G::action_names();
    Fault::new(match usize::try_from(action).ok().and_then(|action| names.get(action)) {
        Some(name) => format!("action {action} (`{name}`) is not legal for seat {seat} now; choose one from the mask"),
        None => format!("there is no action {action}: they run from 0 to {}", G::ACTIONS - 1),
    })
}
