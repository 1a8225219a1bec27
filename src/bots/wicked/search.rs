//! How a search goes through a turn of Wicked. The lead is in spaces of the Wizard's track left at the end.

use super::features::{self, MAGIC_A_SPACE, magic_needed, plain_lead};
use super::fog::Fog;
use super::{casual, training};
use crate::bots::search::{Evaluated, Inputs, Network, Node, Prediction, Rollouts, SearchLimits, Step, TrainingConfig};
use crate::engine::{Chance, Game, Kind, Lot, Moves, NoLuck, Random, Seat, Setup};
use crate::games::Wicked;
use crate::games::wicked::{Area, CITY_SPACES, Card, Move, Phase, State, WizardCard};
use std::sync::LazyLock;

/// Turns over one Wizard card, and leaves all else to [`NoLuck`].
struct Turning(Option<WizardCard>);

impl Chance for Turning {
    fn pick(&mut self, lot: Lot, weights: &[u8], total: u32) -> usize {
        let card = self.0.take_if(|_| lot == Lot::Card(WizardCard::DECK));
        card.map_or_else(|| NoLuck::default().pick(lot, weights, total), Kind::index)
    }
}

impl Evaluated for Wicked {
    const FEATURES: usize = features::FEATURES;
    const WORTH_OF_A_WIN: f32 = 3.0;
    const LIMITS: SearchLimits = SearchLimits { slack: 0.3, nodes: 1500, hasty: false };
    const QUICK: Option<Rollouts> = None;
    const DEEP: Rollouts =
        Rollouts { lines: 5, margin: 0.2, plans: 4, rivals_search: true, hasty: false, work: 2800, trust: 20.0 };
    const BUDGETS: [u64; 3] = [950, 950, 450_000];
    const TRAINING: TrainingConfig = TrainingConfig { games: 500_000, lambda: 0.5 };

    type Fog = Fog;
    type Lookups = features::Lookups;

    fn network() -> &'static Network {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::built_in(Wicked::ID, include_bytes!("../../../weights/wicked.bin")));
        &NETWORK
    }

    fn describe_rules(&self, inputs: &mut Inputs) -> features::Lookups {
        features::describe_rules(self, inputs)
    }

    #[inline]
    fn describe_node(&self, lookups: &features::Lookups, node: &Node<Self>, _: Seat, inputs: &mut Inputs) -> f32 {
        features::describe(self, lookups, &node.state, &node.fog, inputs)
    }

    fn turn(&self, state: &State) -> Seat {
        state.turn
    }

    #[inline]
    fn advance(&self, Node { state, fog }: &mut Node<Self>, mv: Move, _: Seat) {
        let fills = state.city.len() + 1 == CITY_SPACES && state.track + 1 < self.contents.track_end;
        match (state.phase, mv) {
            (Phase::Play, Move::City(card)) if fills => fog.filling = Some(card),
            _ => self.apply(state, mv, &mut NoLuck::default(), fog),
        }
    }

    #[inline]
    fn step(&self, Node { state, fog }: &Node<Self>, _: Seat) -> Step<Move> {
        match state.phase {
            Phase::Won => Step::End(Prediction { lead: plain_lead(self, state), chance: 1.0 }),
            Phase::Lost => {
                Step::End(Prediction { lead: -f32::from(magic_needed(self, state)) / MAGIC_A_SPACE, chance: 0.0 })
            }
            Phase::Play if fog.filling.is_some() => Step::Chance,
            Phase::Play if fog.turn_is_over || !fog.drawn.is_empty() => Step::Stop,
            Phase::Play => Step::Pause,
            _ => Step::Choose,
        }
    }

    fn outcomes(&self, node: &Node<Self>, _: Seat, mut each: impl FnMut(f32, Node<Self>)) {
        let Some(card) = node.fog.filling else { return };
        let deck = if node.state.wizard_deck.is_empty() { &self.contents.wizard_deck } else { &node.state.wizard_deck };
        for (turned, copies) in deck.counts() {
            let (mut state, mut fog) = (node.state, Fog { filling: None, ..node.fog });
            self.apply(&mut state, Move::City(card), &mut Turning(Some(turned)), &mut fog);
            each(f32::from(copies) / f32::from(deck.len()), Node { state, fog });
        }
    }

    fn shortlist(&self, node: &Node<Self>, moves: &mut Moves<Move>) {
        let state = &node.state;
        if let Some(mv) = casual::winning(self, state, moves) {
            moves.clear();
            return moves.push(mv);
        }
        let set = |area| state[(state.turn, area)];
        let has_a_twin = |area: Area| (0..area.0).any(|before| set(Area(before)) == set(area));
        let needless = |mv| match mv {
            Move::Play(_, area) => has_a_twin(area),
            Move::City(card) => card == Card::WILD && state.phase == Phase::Play,
            _ => false,
        };
        if !moves.iter().all(|&mv| needless(mv)) {
            moves.retain(|mv| !needless(*mv));
        }
    }

    fn training_setup(luck: &mut Random) -> Setup {
        training::setup(luck)
    }
}
