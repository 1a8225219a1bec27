//! The table that a plan leaves, as far as it can be known, and some measures of it.

use super::fog::Fog;
use crate::bots::search::{Evaluated, Node};
use crate::engine::Seat;
use crate::games::Wicked;
use crate::games::wicked::{CITY_SPACES, Card, Cards, Effect, Move, Set, State};

pub struct Outlook<'a> {
    rules: &'a Wicked,
    pub start: &'a State,
    pub plan: &'a [Move],
    /// Its hand has none of the cards that were drawn on the way.
    pub state: State,
    /// Whether the plan ends by filling the city. The Wizard has then moved, and his card is yet to be turned.
    pub summons: bool,
    /// The turn's cards that are still to play, after a plan that stops at luck.
    pub plays_left: u8,
    /// Whether an effect turned a Wizard card, after which nothing is sure.
    pub is_unknown: bool,
}

impl<'a> Outlook<'a> {
    pub fn new(rules: &'a Wicked, start: &'a State, plan: &'a [Move]) -> Self {
        let mut node = Node { state: *start, fog: Fog::default() };
        plan.iter().for_each(|&mv| rules.advance(&mut node, mv, start.turn));
        let Node { mut state, fog } = node;
        for (card, copies) in fog.drawn.counts() {
            state.hand.remove(card, copies.min(state.hand.count(card)));
        }
        if let Some(card) = fog.filling {
            state.hand.remove(card, 1);
            state.plays_left -= 1;
            state.city = Cards::EMPTY;
            state.track += 1;
        }
        Outlook {
            rules,
            start,
            plan,
            state,
            summons: fog.filling.is_some(),
            plays_left: if fog.turn_is_over { 0 } else { state.plays_left.min(state.hand.len()) },
            is_unknown: state.wizard_deck != start.wizard_deck,
        }
    }

    /// The magic that has come in, whether or not it has gone on chapters.
    pub fn earned(&self) -> i32 {
        let paid = &self.rules.chapters[..self.state.chapter.into()];
        paid.iter().map(|chapter| i32::from(chapter.cost)).sum::<i32>() + i32::from(self.state.magic)
    }

    /// The magic that trading every set would bring.
    pub fn in_sets(&self) -> i32 {
        let worth = |(seat, area)| {
            let set = Some(self.state[(seat, area)]).filter(|&set| self.rules.can_trade(set))?;
            Some(i32::from(self.rules.worth(seat, set.story?, set.size())))
        };
        self.rules.all_areas().filter_map(worth).sum()
    }

    /// What a seat's largest set of a story would be traded for.
    pub fn worth(&self, seat: Seat, story: Card) -> u8 {
        let size = self.size(seat, story);
        self.rules.contents.story(story).reached(size).map_or(0, |_| self.rules.worth(seat, story, size))
    }

    /// How many cards the plan sends to the city.
    pub fn sent(&self) -> u8 {
        self.plan.iter().filter(|mv| matches!(mv, Move::City(_))).count() as u8
    }

    /// Whether a Wizard card is due, or one card away, and could take cards from a set.
    pub fn fears_for_sets(&self) -> bool {
        let contents = &self.rules.contents;
        let deck = if self.state.wizard_deck.is_empty() { &contents.wizard_deck } else { &self.state.wizard_deck };
        let harms =
            |effect: &Effect| matches!(effect, Effect::DiscardLargest | Effect::DiscardSmallest | Effect::TrimSets);
        (self.summons || self.start.city.len() + 1 == CITY_SPACES)
            && deck.kinds().any(|card| contents.trick(card).effects.iter().any(harms))
    }

    /// The first seat with a set of this story that the hand will reach before the round ends, and in how many turns.
    pub fn collector(&self, story: Card) -> Option<(u8, Seat)> {
        // Each turn draws one card and plays two.
        let turns = self.start.hand.len().saturating_sub(self.start.plays_left);
        let seats = self.start.turn.next(self.rules.players).round(self.rules.players);
        (1..=turns).zip(seats).find(|&(_, seat)| self.size(seat, story) > 0)
    }

    /// How many cards of the hand have a collector.
    pub fn matches(&self) -> u8 {
        self.state.hand.counts().filter(|&(card, _)| self.collector(card).is_some()).map(|(_, copies)| copies).sum()
    }

    /// The size of a seat's largest set of a story.
    pub fn size(&self, seat: Seat, story: Card) -> u8 {
        let sets = self.state.boards[seat.index()].into_iter();
        sets.filter(|set| set.story == Some(story)).map(Set::size).max().unwrap_or(0)
    }

    pub fn size_at_start(&self, seat: Seat, story: Card) -> u8 {
        Outlook::new(self.rules, self.start, &[]).size(seat, story)
    }

    /// The owner and the story of each set that this plan leaves larger than another does, the first move's first.
    pub fn larger_sets(&self, other: &Outlook) -> impl Iterator<Item = (Seat, Card)> {
        let all = self.rules.all_areas().filter_map(|at| Some((at.0, self.state[at].story?)));
        self.subject().into_iter().chain(all).filter(|&(seat, story)| self.size(seat, story) > other.size(seat, story))
    }

    /// A story card that this plan sends to the city, and that another leaves in the hand.
    pub fn sends_in_place_of(&self, other: &Outlook) -> Option<Card> {
        let is_spared = |card| card != Card::WILD && other.state.hand.count(card) > self.state.hand.count(card);
        self.plan.iter().find_map(|&mv| if let Move::City(card) = mv { is_spared(card).then_some(card) } else { None })
    }

    pub fn empty_areas(&self) -> u8 {
        self.rules.all_areas().filter(|&at| self.state[at].is_empty()).count() as u8
    }

    /// The owner and the story of the set that the first move adds to, trades or gives up.
    pub fn subject(&self) -> Option<(Seat, Card)> {
        let start = self.start;
        let (seat, set) = match self.plan[0] {
            Move::Play(card, area) => (start.turn, start[(start.turn, area)].with(card)),
            Move::Trade(seat, area) | Move::Grow(seat, area) | Move::Pick(seat, area) => (seat, start[(seat, area)]),
            Move::Lose(area) => (start.to_act()?, start[(start.to_act()?, area)]),
            _ => return None,
        };
        Some((seat, set.story?))
    }
}
