//! How a search goes through a turn of Golden Ticket. The lead is in bars, above an equal share, at the end.

use super::features::{self, fair_share};
use super::fog::{Fog, Fogging};
use super::{training, worth};
use crate::bots::search::{Evaluated, Inputs, Network, Node, Prediction, Rollouts, SearchLimits, Step, TrainingConfig};
use crate::engine::{Game, Moves, NoLuck, Random, Seat, Setup};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::{Card, Effect, Move, Phase, State, Sweep};
use std::sync::LazyLock;

impl Evaluated for GoldenTicket {
    const FEATURES: usize = features::FEATURES;
    const WORTH_OF_A_WIN: f32 = 0.0;
    const LIMITS: SearchLimits = SearchLimits { slack: 0.7, nodes: 1500, hasty: false };
    const QUICK: Option<Rollouts> =
        Some(Rollouts { lines: 4, margin: 0.3, plans: 1, rivals_search: false, hasty: true, work: 96, trust: 6.0 });
    const DEEP: Rollouts =
        Rollouts { lines: 6, margin: 0.5, plans: 2, rivals_search: true, hasty: false, work: 5000, trust: 10.0 };
    const BUDGETS: [u64; 3] = [4000, 11_000, 1_000_000];
    const TRAINING: TrainingConfig = TrainingConfig { games: 600_000, lambda: 0.3 };

    type Fog = Fog;
    type Lookups = ();

    fn network() -> &'static Network {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::built_in(GoldenTicket::ID, include_bytes!("../../../weights/golden-ticket.bin")));
        &NETWORK
    }

    fn describe_rules(&self, inputs: &mut Inputs) {
        features::describe_rules(self, inputs);
    }

    #[inline(always)]
    fn describe_node(&self, (): &(), node: &Node<Self>, seat: Seat, inputs: &mut Inputs) -> f32 {
        features::describe(self, &node.state, &node.fog, seat, inputs)
    }

    fn turn(&self, state: &State) -> Seat {
        state.turn
    }

    #[inline]
    fn advance(&self, node: &mut Node<Self>, mv: Move, seat: Seat) {
        self.apply(&mut node.state, mv, &mut NoLuck::default(), &mut Fogging(&mut node.fog, seat));
    }

    #[inline]
    fn step(&self, Node { state, fog }: &Node<Self>, seat: Seat) -> Step<Move> {
        let mine = self.to_act(state) == Some(seat);
        match state.phase {
            Phase::Share(_) | Phase::Over => {
                Step::End(Prediction { lead: f32::from(state[seat].bars) - fair_share(self), chance: 0.0 })
            }
            // These are answered from the hand, which must be known.
            Phase::Action | Phase::Opening { .. } | Phase::Sizzle(_) | Phase::Shed { .. } | Phase::Take { .. }
                if mine =>
            {
                if fog.turn_is_over || !fog.drawn.is_empty() {
                    Step::Stop
                } else {
                    Step::Pause
                }
            }
            _ if mine => Step::Choose,
            Phase::Block(_) | Phase::Join(_) | Phase::Give(_) => Step::Assume(Move::Skip),
            Phase::Ability { .. } => Step::Assume(Move::Draw),
            Phase::Sizzle(other) => {
                state[other].hand.kinds().next().map_or(Step::Stop, |card| Step::Assume(Move::Discard(card)))
            }
            _ => Step::Stop,
        }
    }

    fn shortlist(&self, node: &Node<Self>, moves: &mut Moves<Move>) {
        let state = &node.state;
        let Some(seat) = self.to_act(state).filter(|_| moves.len() > 1) else { return };
        let me = &state[seat];
        let keep = |moves: &mut Moves<Move>, rating: &dyn Fn(Move) -> i32| {
            let best = moves.iter().copied().rev().max_by_key(|&mv| rating(mv));
            moves.retain(|mv| Some(*mv) == best);
        };
        let takes_it = |mv| i32::from(mv != Move::Skip);
        match state.phase {
            Phase::Join(_) | Phase::Ability { .. } => keep(moves, &takes_it),
            Phase::Block(_) => keep(moves, &|mv| i32::from((mv == Move::Block) == (me.bars > 0))),
            Phase::Share(_) => keep(moves, &|mv| if let Move::Share(to) = mv { state[to].bars.into() } else { -1 }),
            Phase::Target(card) => {
                let sign = if card == Card::ExplodingCandy { 1 } else { -1 };
                keep(moves, &|mv| if let Move::Target(rival) = mv { sign * i32::from(state[rival].bars) } else { 0 });
            }
            Phase::Visit => match self.effect(me.space) {
                Effect::BuyEach { .. } => {
                    let most = moves.iter().copied().rfind(|&mv| mv != Move::Skip);
                    moves.retain(|mv| *mv == Move::Skip || Some(*mv) == most);
                }
                // Mystery cards may be worth keeping for a Golden Egg. Nothing else that is free is turned down.
                Effect::Sweep(Sweep::TwoMystery)
                    if me.hand.has(Card::GoldenEgg) && !node.fog.drawn.has(Card::GoldenEgg) => {}
                Effect::Sweep(sweep) if self.terms.reward(sweep, 1).bars > 0 => keep(moves, &takes_it),
                Effect::Wages { .. } | Effect::Tips { .. } | Effect::Allowance { .. } => keep(moves, &takes_it),
                _ => {}
            },
            // Within a family it seldom matters which card goes, so it is the one with most copies.
            Phase::Sweep { sweep, .. } => {
                let all = moves.clone();
                let rank = |card: Card| (me.mat.count(card), card as u8);
                let beats = |card: Card, mv: &Move| matches!(*mv, Move::Sweep(other) if other.family() == card.family() && rank(other) > rank(card));
                moves.retain(|mv| match *mv {
                    Move::Sweep(card) => !all.iter().any(|other| beats(card, other)),
                    _ => sweep != Sweep::UpToFourRowdy,
                });
            }
            _ => {}
        }
    }

    /// Most of a turn's moves are one walk with this card or that, so only the card that is least missed walks. Bars
    /// that are for sale are bought.
    fn hasten(&self, Node { state, .. }: &Node<Self>, moves: &mut Moves<Move>) {
        let me = &state[state.turn];
        if state.phase == Phase::Action {
            let spare = me.hand.kinds().min_by_key(|&card| worth::keeping(card, &me.hand, &me.mat));
            moves.retain(|mv| !matches!(*mv, Move::Walk(card, _) if Some(card) != spare));
        } else if state.phase == Phase::Visit && matches!(self.effect(me.space), Effect::BuyBars { .. }) {
            moves.truncate(1);
        }
    }

    /// The chance that one ticket at least lies in the bars expected.
    fn prospects(&self, prediction: Prediction) -> f32 {
        self.odds(prediction.lead + fair_share(self)) as f32
    }

    fn training_setup(luck: &mut Random) -> Setup {
        training::setup(luck)
    }
}
