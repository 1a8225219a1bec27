//! How a search goes through a turn of Wicked. The lead is in spaces of the Wizard's track left at the end.

use super::{casual, facts, practice};
use crate::bots::study::{Course, Inputs, Network, Node, Outlook, Reach, Rollouts, Step, Studied};
use crate::engine::{Chance, Game, Kind, Lot, Moves, NoLuck, Random, Seat, Setup, Sink};
use crate::games::Wicked;
use crate::games::wicked::{Area, CITY_SPACES, Card, Cards, Event, Move, Phase, State, WizardCard};
use std::sync::LazyLock;

/// About how much magic a good team earns while the Wizard moves a space.
pub const MAGIC_A_SPACE: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Fog {
    pub drawn: Cards,
    /// A card on its way to fill the city. The move waits, since the Wizard card that it turns could be any.
    pub filling: Option<Card>,
    turn_is_over: bool,
}

impl Default for Fog {
    fn default() -> Self {
        Fog { drawn: Cards::EMPTY, filling: None, turn_is_over: false }
    }
}

impl Sink<Event> for Fog {
    #[inline(always)]
    fn emit(&mut self, event: Event) {
        match event {
            Event::Drew { mut cards, .. } if self.drawn.len().checked_add(cards.len()).is_some() => {
                self.drawn.absorb(&mut cards);
            }
            Event::TurnBegan { .. } => self.turn_is_over = true,
            _ => {}
        }
    }
}

/// Turns over one Wizard card, and leaves all else to [`NoLuck`].
struct Turning(Option<WizardCard>);

impl Chance for Turning {
    fn pick(&mut self, lot: Lot, weights: &[u8], total: u32) -> usize {
        let card = self.0.take_if(|_| lot == Lot::Card(WizardCard::DECK));
        card.map_or_else(|| NoLuck::default().pick(lot, weights, total), Kind::index)
    }
}

/// The magic still to be earned for all the chapters, bonuses aside.
#[inline]
pub fn magic_needed(rules: &Wicked, state: &State) -> u16 {
    let costs = rules.chapters[state.chapter.into()..].iter().map(|chapter| u16::from(chapter.cost));
    costs.sum::<u16>().saturating_sub(state.magic.into())
}

#[inline]
pub fn plain_lead(rules: &Wicked, state: &State) -> f32 {
    let spaces =
        f32::from(rules.contents.track_end - state.track) - f32::from(state.city.len()) / f32::from(CITY_SPACES);
    spaces - f32::from(magic_needed(rules, state)) / MAGIC_A_SPACE
}

impl Studied for Wicked {
    const FACTS: usize = facts::FACTS;
    const WORTH_OF_A_WIN: f32 = 3.0;
    const REACH: Reach = Reach { slack: 0.3, nodes: 1500 };
    const QUICK: Option<Rollouts> = None;
    const DEEP: Rollouts = Rollouts { lines: 5, margin: 0.2, plans: 4, rivals_search: true, work: 2800, trust: 20.0 };
    const COURSE: Course = Course { games: 500_000, lambda: 0.5 };

    type Fog = Fog;
    type Notes = facts::Notes;

    fn network() -> &'static Network {
        static NETWORK: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("../../../weights/wicked.bin")));
        &NETWORK
    }

    fn describe_rules(&self, inputs: &mut Inputs) -> facts::Notes {
        facts::describe_rules(self, inputs)
    }

    #[inline]
    fn describe_node(&self, notes: &facts::Notes, node: &Node<Self>, _: Seat, inputs: &mut Inputs) -> f32 {
        facts::describe(self, notes, &node.state, &node.fog, inputs)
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
            Phase::Won => Step::End(Outlook { lead: plain_lead(self, state), chance: 1.0 }),
            Phase::Lost => {
                Step::End(Outlook { lead: -f32::from(magic_needed(self, state)) / MAGIC_A_SPACE, chance: 0.0 })
            }
            Phase::Play if fog.filling.is_some() => Step::Gamble,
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

    fn practice(luck: &mut Random) -> Setup {
        practice::setup(luck)
    }
}
