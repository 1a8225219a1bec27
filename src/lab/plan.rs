//! What to simulate, as it is asked for, and its validation.

use crate::bots::{Bot, Playable};
use crate::engine::{Fault, Setup};

/// Who plays what, under which rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// The game, its edition and its options. Characters that it names stay with their seats; with none, each game
    /// draws its own.
    pub setup: Setup,
    /// A bot for each player. They move on one seat with each game.
    pub bots: Vec<Bot>,
    /// The numbers of players, which take turns game by game; empty means one for each bot. A table takes the first
    /// of the bots and of the characters, and the last bot fills any seats left over.
    pub players: Vec<usize>,
    /// Fixes every result but the timings.
    pub seed: u64,
    /// Whether to follow every event, which is slower: for turns, cards, spaces, stories and games worth watching.
    pub detail: bool,
    /// By bot, the name of any policy that plays in its place. Those of one name are one policy.
    #[doc(hidden)]
    pub policies: Vec<Option<String>>,
}

impl Plan {
    /// One bot for each player, with seed 0 and no detail.
    pub fn new(setup: Setup, bots: &[Bot]) -> Self {
        Plan { setup, bots: bots.into(), players: Vec::new(), seed: 0, detail: false, policies: Vec::new() }
    }

    /// The same plan with nothing left implied: the edition written out, the numbers of players in rising order, and
    /// a bot for each seat of the largest table.
    pub(super) fn checked<G: Playable>(&self, edition: &G::Edition) -> Result<Plan, Fault> {
        let (mut plan, known, named) = (self.clone(), G::characters(edition).len(), self.setup.characters.len());
        let source = if plan.players.is_empty() { "bots" } else { "players" };
        if plan.players.is_empty() {
            plan.players.push(plan.bots.len());
        }
        plan.players.sort_unstable();
        plan.players.dedup();
        let (largest, (fewest, most)) = (plan.players[plan.players.len() - 1], G::PLAYERS.into_inner());

        let (path, cause) = if plan.setup.position.is_some() {
            ("position", "a simulation starts from the deal".into())
        } else if let Some(players) = plan.players.iter().find(|players| !G::PLAYERS.contains(players)) {
            (source, format!("{} takes {fewest} to {most} players, one bot for each, not {players}", G::ID))
        } else if !(1..=largest).contains(&plan.bots.len()) {
            ("bots", format!("give from 1 to {largest} bots for {largest} players, not {}", plan.bots.len()))
        } else if named > 0 && named != largest {
            ("characters", format!("give one for each of the {largest} bots, not {named}"))
        } else if known < largest {
            (source, format!("the edition has characters for only {known} players, not {largest}"))
        } else {
            plan.policies.resize(plan.bots.len(), None);
            plan.policies.resize(largest, plan.policies[plan.bots.len() - 1].clone());
            plan.bots.resize(largest, plan.bots[plan.bots.len() - 1]);
            plan.setup.edition = serde_json::to_value(edition).ok();
            return Ok(plan);
        };
        Err(Fault::at(path, cause))
    }

    /// Of a checked plan: characters for a table of this size, which are its own or else the first of `everyone`.
    pub(super) fn first_cast<'a>(&'a self, players: usize, everyone: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        self.setup.characters.iter().map(String::as_str).chain(everyone).take(players).map(String::from).collect()
    }

    /// Of each bot of a checked plan, or of the policy in its place.
    pub(super) fn names(&self) -> Vec<&str> {
        self.bots.iter().zip(&self.policies).map(|(bot, policy)| policy.as_deref().unwrap_or(bot.name())).collect()
    }

    /// A checksum of all that decides the games, the same on any machine.
    pub(super) fn fingerprint(&self) -> u32 {
        let (Plan { setup, players, seed, detail, .. }, bots) = (self, self.names());
        let rules = (&setup.game, &setup.characters, &setup.options, &setup.edition);
        let mut checksum = flate2::Crc::new();
        let text = serde_json::json!([env!("CARGO_PKG_VERSION"), rules, bots, players, seed, detail]).to_string();
        checksum.update(text.as_bytes());
        checksum.sum()
    }
}
