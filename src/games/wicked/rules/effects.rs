//! Working through the effects of a Wizard card or a bonus.

use super::Play;
use crate::engine::{Chance, Seat, Sink};
use crate::games::wicked::events::Cause;
use crate::games::wicked::state::{Script, Source};
use crate::games::wicked::{Area, Card, Effect, Event, Phase, Set, State, Wicked};

impl Wicked {
    /// The areas whose sets tie for a player's largest, or smallest.
    pub(super) fn extremes<'a>(
        &self,
        state: &'a State,
        seat: Seat,
        largest: bool,
    ) -> impl Iterator<Item = Area> + use<'a> {
        let sizes = self.areas().map(|area| state[(seat, area)].size()).filter(|&size| size > 0);
        let extreme = if largest { sizes.max() } else { sizes.min() };
        self.areas().filter(move |&area| Some(state[(seat, area)].size()) == extreme)
    }

    /// The sets with a story that are short of their first box.
    pub(super) fn early_sets(&self, state: &State) -> impl Iterator<Item = (Seat, Area)> {
        self.all_areas().filter(|&at| state[at].story.is_some() && !self.can_trade(state[at]))
    }

    /// The sets whose story is among the discards.
    pub(super) fn growable_sets(&self, state: &State) -> impl Iterator<Item = (Seat, Area)> {
        self.all_areas().filter(|&at| state[at].story.is_some_and(|story| state.discard.has(story)))
    }
}

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    pub(super) fn begin_script(&mut self, source: Source) {
        self.resume(Script { source, begun: 0 });
    }

    /// Runs the rest of a script, until it ends, asks a question or loses the game.
    pub(super) fn resume(&mut self, mut script: Script) {
        if self.state.phase == Phase::Lost {
            return;
        }
        self.state.phase = Phase::Play;
        let effects = match script.source {
            Source::Wizard(card) => &self.rules.contents.trick(card).effects,
            Source::Bonus(bonus) => {
                &self.rules.chapters[usize::from(self.state.chapter - 1)].bonuses[usize::from(bonus)]
            }
        };
        for &effect in &effects[script.begun.into()..] {
            script.begun += 1;
            self.run(effect, script);
            if self.state.phase != Phase::Play {
                return;
            }
        }
        if let Source::Wizard(_) = script.source {
            self.clear_city();
            self.end_play();
        }
    }

    /// One effect. One with nothing to act on falls through to the last arm.
    fn run(&mut self, effect: Effect, then: Script) {
        let (rules, state) = (self.rules, &mut *self.state);
        let any_set = rules.all_areas().any(|at| !state[at].is_empty());
        match effect {
            Effect::GainMagic(magic) => {
                let (magic, wasted) = self.gain_magic(magic);
                self.sink.emit(Event::GainedMagic { magic, wasted });
            }
            Effect::LoseMagic(magic) if state.magic > 0 => {
                let magic = magic.min(state.magic);
                state.magic -= magic;
                self.sink.emit(Event::LostMagic { magic });
            }
            Effect::WizardForward(spaces) => self.advance_wizard(spaces, Cause::Effect),
            Effect::WizardBack(spaces) if state.track > 1 => {
                let by = spaces.min(state.track - 1);
                state.track -= by;
                self.sink.emit(Event::WizardRetreated { to: state.track, by });
            }
            Effect::ClearCity if !state.city.is_empty() => self.clear_city(),
            Effect::DiscardLargest | Effect::DiscardSmallest if any_set => {
                let seats = state.turn.round(rules.players);
                self.discard_extremes(seats, effect == Effect::DiscardLargest, then);
            }
            Effect::TrimSets if any_set => rules.all_areas().for_each(|(seat, area)| self.trim(seat, area)),
            Effect::PassSets if any_set => {
                state.boards[..rules.players.into()].rotate_right(1);
                self.sink.emit(Event::SetsPassed);
            }
            Effect::NewHand if !state.hand.is_empty() => {
                let cards = state.discard.absorb(&mut state.hand);
                self.sink.emit(Event::HandDiscarded { cards });
                self.draw(cards.len());
            }
            Effect::PardonStamp => {
                state.pardons = state.pardons.saturating_add(1);
                self.sink.emit(Event::GainedPardon);
            }
            Effect::TradeEarly if rules.early_sets(state).next().is_some() => state.phase = Phase::TradeEarly { then },
            Effect::GrowSet(most) if rules.growable_sets(state).next().is_some() => {
                state.phase = Phase::Grow { most, then }
            }
            _ => self.sink.emit(Event::Fizzled { effect }),
        }
    }

    /// Each of `seats` loses a set, until one has a tie to break.
    fn discard_extremes(&mut self, seats: impl Iterator<Item = Seat>, largest: bool, then: Script) {
        for seat in seats {
            let (first, second) = {
                let mut tied = self.rules.extremes(self.state, seat, largest);
                (tied.next(), tied.next())
            };
            match (first, second) {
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
        if self.state.phase == Phase::Play {
            self.resume(then);
        }
    }

    fn lose_set(&mut self, seat: Seat, area: Area) {
        let set = self.discard_set(seat, area);
        self.sink.emit(Event::LostSet { seat, area, set });
    }

    fn trim(&mut self, seat: Seat, area: Area) {
        let set = &mut self.state[(seat, area)];
        let card = match set.story {
            _ if set.wilds > 0 => {
                set.wilds -= 1;
                Card::WILD
            }
            Some(story) => {
                set.cards -= 1;
                story
            }
            None => return,
        };
        if set.is_empty() {
            *set = Set::default();
        }
        self.state.discard.add(card, 1);
        self.sink.emit(Event::Trimmed { seat, area, card });
    }

    pub(super) fn grow(&mut self, seat: Seat, area: Area, most: u8) {
        let Some(story) = self.state[(seat, area)].story else { return };
        let count = most.min(self.state.discard.count(story));
        self.state.discard.remove(story, count);
        self.state[(seat, area)].cards += count;
        self.sink.emit(Event::Grew { seat, area, story, count });
    }
}
