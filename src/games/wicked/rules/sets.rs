//! What effects do to the sets on the table.

use super::Play;
use crate::engine::{Chance, Ones, Seat, Sink};
use crate::games::wicked::state::Script;
use crate::games::wicked::{Area, Card, Event, Phase, Place, Set, State, Wicked};

impl Wicked {
    /// The areas whose sets tie for a player's largest, or smallest.
    #[inline]
    pub(super) fn extremes(&self, state: &State, seat: Seat, largest: bool) -> impl Iterator<Item = Area> + use<> {
        // Negated for the smallest, so that an empty area comes last either way.
        let rank = |set: &Set| if largest { set.size() } else { set.size().wrapping_neg() };
        let [a, b, c] = &state.boards[seat.index()];
        let ranks = [rank(a), rank(b), rank(c)];
        let extreme = ranks[0].max(ranks[1]).max(ranks[2]).max(1);
        Ones((0..3).map(|area| u32::from(ranks[area] == extreme) << area).sum()).map(|area| Area(area as u8))
    }

    /// The sets with a story that are short of their first box.
    pub(super) fn early_sets(&self, state: &State) -> impl Iterator<Item = (Seat, Area)> {
        self.all_areas().filter(|&at| state[at].story.is_some() && !self.can_trade(state[at]))
    }

    /// The sets whose story is among the discards.
    pub(super) fn growable_sets(&self, state: &State) -> impl Iterator<Item = (Seat, Area)> {
        self.all_areas().filter(|&at| state[at].story.is_some_and(|story| state.discard.has(story)))
    }

    pub(crate) fn is_stamped(&self, set: Set) -> bool {
        set.story.is_some_and(|story| self.contents.story(story).stamp)
    }
}

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    /// Each of `seats` loses a set, until one has a tie to break.
    pub(super) fn discard_extremes(&mut self, seats: impl Iterator<Item = Seat>, largest: bool, then: Script) {
        for seat in seats {
            let mut tied = self.rules.extremes(self.state, seat, largest);
            match (tied.next(), tied.next()) {
                (Some(_), Some(_)) => return self.state.phase = Phase::Lose { seat, largest, then },
                (Some(area), None) => self.lose_set(seat, area),
                (None, _) => {}
            }
        }
    }

    pub(super) fn break_tie(&mut self, seat: Seat, area: Area, largest: bool, then: Script) {
        self.state.phase = Phase::Play;
        self.lose_set(seat, area);
        self.discard_extremes(seat.after(self.state.turn, self.rules.players), largest, then);
        self.carry_on(then);
    }

    pub(super) fn discard_stamped(&mut self) {
        for (seat, area) in self.rules.all_areas() {
            if self.rules.is_stamped(self.state[(seat, area)]) {
                self.lose_set(seat, area);
            }
        }
    }

    pub(super) fn lose_set(&mut self, seat: Seat, area: Area) {
        let set = self.discard_set(seat, area);
        self.sink.emit(Event::LostSet { seat, area, set });
    }

    /// Discards up to `count` cards of a set, Wilds first.
    #[inline]
    pub(super) fn trim(&mut self, seat: Seat, area: Area, count: u8) {
        for _ in 0..count.min(self.state[(seat, area)].size()) {
            let set = self.state[(seat, area)];
            let card = set.story.filter(|_| set.wilds == 0).unwrap_or(Card::WILD);
            self.put(seat, area, set.without(card));
            self.state.discard.add(card, 1);
            self.sink.emit(Event::Trimmed { seat, area, card });
        }
    }

    pub(super) fn grow(&mut self, seat: Seat, area: Area, most: u8) {
        let Some(story) = self.state[(seat, area)].story.filter(|&story| self.state.discard.has(story)) else { return };
        let count = most.min(self.state.discard.count(story));
        self.state.discard.remove(story, count);
        let set = self.state[(seat, area)];
        self.put(seat, area, Set { cards: set.cards + count, ..set });
        self.sink.emit(Event::Grew { seat, area, story, count });
    }

    pub(super) fn move_card(&mut self, from: Place, to: Place) {
        let (giver, taker) = (self.state[from.at()], self.state[to.at()]);
        let Some(card) = giver.offers(taker) else { return };
        self.state[from.at()] = giver.without(card);
        self.state[to.at()] = taker.with(card);
        self.rules.find_tradable(self.state);
        self.sink.emit(Event::MovedCard { actor: self.state.turn, from, to, card, set: taker.with(card) });
    }

    pub(super) fn swap_sets(&mut self, from: Place, to: Place) {
        let (given, taken) = (self.state[from.at()], self.state[to.at()]);
        (self.state[from.at()], self.state[to.at()]) = (taken, given);
        self.rules.find_tradable(self.state);
        self.sink.emit(Event::SwappedSets { actor: self.state.turn, from, to, given, taken });
    }
}
