//! Working through the effects of a Wizard card or a bonus.

use super::Play;
use crate::engine::{Chance, Sink};
use crate::games::wicked::events::Cause;
use crate::games::wicked::state::{CITY_SPACES, MAX_PLAYS, Script, Source};
use crate::games::wicked::{Effect, Event, Form, Phase, State, Wicked};

impl Wicked {
    /// Whether an effect has anything to act on.
    pub(crate) fn bites(&self, state: &State, effect: Effect) -> bool {
        use Effect::*;
        let sets = || state.boards.as_flattened().iter().copied().filter(|set| !set.is_empty());
        match effect {
            GainMagic(_) | WizardForward(_) | PardonStamp | ByHand => true,
            LoseMagic(_) => state.magic > 0,
            TradeEarly => self.early_sets(state).next().is_some(),
            TradeExtra(_) => sets().any(|set| self.can_trade(set)),
            WizardBack(_) => state.track > 1,
            NextWizardCard => !state.wizard_deck.is_empty(),
            DiscardLargest | DiscardSmallest | DiscardChosen | DiscardOneSet | TrimSets | TrimChosen(_)
            | TrimOneSet(_) | SwapSets | PassSets | PassSetsBack => sets().next().is_some(),
            DiscardOwnLargest | DiscardOwnSmallest | DiscardOwnChosen | TrimOwnSets => state.has_set(state.turn),
            DiscardStamped => sets().any(|set| self.is_stamped(set)),
            DiscardWilds => sets().any(|set| set.wilds > 0),
            GrowSet(_) | GrowSets(_) => self.growable_sets(state).next().is_some(),
            MoveCards(_) => self.shifts(state, effect).next().is_some(),
            NewHand | DiscardCards(_) | DiscardRandom(_) | HandToCity(_) => !state.hand.is_empty(),
            DrawCards(_) | DeckToCity(_) => !state.draw.is_empty() || !state.discard.is_empty(),
            ExtraPlays(_) => state.plays_left < MAX_PLAYS,
            ClearCity | FreeCity(_) | CityToHand => !state.city.is_empty(),
        }
    }

    /// The effects that people may apply, one at a time, to a card that is played by hand.
    pub(crate) fn by_hand<'a>(&'a self, state: &'a State) -> impl Iterator<Item = Form> {
        Form::all().filter(|form| match form.with(1) {
            // Either would have to come back to this card, and the state holds one card at a time.
            Effect::ByHand | Effect::NextWizardCard => false,
            effect => self.bites(state, effect),
        })
    }

    /// The effects of the card or bonus that is being resolved.
    fn script(&self, state: &State, source: Source) -> &[Effect] {
        match source {
            Source::Wizard(card) => &self.contents.trick(card).effects,
            Source::Bonus(bonus) => &self.chapters[usize::from(state.chapter - 1)].bonuses[usize::from(bonus)],
        }
    }
}

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    pub(super) fn begin_script(&mut self, source: Source) {
        self.resume(Script { source, begun: 0, applied: false });
    }

    /// Runs the rest of a script, until it ends, asks a question or loses the game.
    pub(super) fn resume(&mut self, mut script: Script) {
        if matches!(self.state.phase, Phase::Lost) {
            return;
        } else if script.applied {
            return self.state.phase = Phase::ByHand { then: script };
        }
        self.state.phase = Phase::Play;
        while let Some(&effect) = self.rules.script(self.state, script.source).get(usize::from(script.begun)) {
            script.begun += 1;
            self.run(effect, &mut script);
            if !matches!(self.state.phase, Phase::Play) {
                return;
            }
        }
        match script.source {
            Source::Wizard(_) => {
                self.clear_full_city();
                self.end_play();
            }
            Source::Bonus(_) if self.state.hand.is_empty() => self.next_round(),
            Source::Bonus(_) => {}
        }
    }

    /// Goes on with a script, unless a question has been asked meanwhile.
    pub(super) fn carry_on(&mut self, script: Script) {
        if matches!(self.state.phase, Phase::Play) {
            self.resume(script);
        }
    }

    pub(super) fn apply_by_hand(&mut self, form: Form, then: Script) {
        let mut then = Script { applied: true, ..then };
        self.state.phase = Phase::Play;
        self.sink.emit(Event::Applied { effect: form.with(1) });
        self.run(form.with(1), &mut then);
        self.carry_on(then);
    }

    pub(super) fn end_by_hand(&mut self, then: Script) {
        self.sink.emit(if then.applied { Event::PlayedByHand } else { Event::SkippedByHand });
        self.resume(Script { applied: false, ..then });
    }

    /// One effect of `script`.
    fn run(&mut self, effect: Effect, script: &mut Script) {
        use Effect::*;
        let (rules, state, then) = (self.rules, &mut *self.state, *script);
        if !rules.bites(state, effect) {
            return self.sink.emit(Event::Fizzled { effect });
        }
        let (turn, seats) = (state.turn, state.turn.round(rules.players));
        match effect {
            GainMagic(magic) => self.gain(magic),
            LoseMagic(magic) => {
                let magic = magic.min(state.magic);
                state.magic -= magic;
                self.sink.emit(Event::LostMagic { magic });
            }
            WizardForward(spaces) => self.advance_wizard(spaces, Cause::Effect),
            WizardBack(spaces) => {
                let by = spaces.min(state.track - 1);
                state.track -= by;
                self.sink.emit(Event::WizardRetreated { to: state.track, by });
            }
            PardonStamp => {
                state.pardons = state.pardons.saturating_add(1);
                self.sink.emit(Event::GainedPardon);
            }
            // It is a Wizard card's last effect, so the next card takes that card's place.
            NextWizardCard => {
                if let Some(card) = state.wizard_deck.draw(self.chance) {
                    self.sink.emit(Event::WizardCardDrawn { card });
                    *script = Script { source: Source::Wizard(card), begun: 0, applied: false };
                }
            }

            DiscardLargest | DiscardSmallest => self.discard_extremes(seats, effect == DiscardLargest, then),
            DiscardStamped => self.discard_stamped(),
            TrimSets => rules.all_areas().for_each(|(seat, area)| self.trim(seat, area, 1)),
            TrimOwnSets => rules.areas().for_each(|area| self.trim(turn, area, 1)),
            DiscardWilds => {
                rules.all_areas().for_each(|(seat, area)| self.trim(seat, area, self.state[(seat, area)].wilds))
            }
            GrowSets(most) => seats.for_each(|seat| rules.areas().for_each(|area| self.grow(seat, area, most))),
            PassSets | PassSetsBack => {
                let (boards, back) = (&mut state.boards[..rules.players.into()], effect == PassSetsBack);
                boards.rotate_left(if back { 1 } else { boards.len() - 1 });
                rules.find_tradable(state);
                self.sink.emit(Event::SetsPassed { back });
            }

            NewHand => {
                let cards = state.discard.absorb(&mut state.hand);
                self.sink.emit(Event::HandDiscarded { cards });
                self.draw(cards.len());
            }
            DrawCards(count) => self.draw(count),
            DiscardRandom(count) => self.discard_at_random(count),
            ExtraPlays(count) => {
                let count = count.min(MAX_PLAYS - state.plays_left);
                state.plays_left += count;
                self.sink.emit(Event::GainedPlays { seat: turn, count });
            }
            ClearCity => self.clear_city(),
            FreeCity(count) => self.free_city(count.min(CITY_SPACES)),
            CityToHand => {
                let cards = state.hand.absorb(&mut state.city);
                self.sink.emit(Event::CityReturned { cards });
            }
            DeckToCity(count) => self.deal_to_city(count),

            TradeEarly => state.phase = Phase::TradeEarly { then },
            GrowSet(most) => state.phase = Phase::Grow { most, then },
            DiscardChosen | TrimChosen(_) => self.ask_next_owner(seats, effect, then),
            TradeExtra(_) | DiscardOwnLargest | DiscardOwnSmallest | DiscardOwnChosen | DiscardOneSet
            | TrimOneSet(_) | MoveCards(_) | SwapSets | DiscardCards(_) | HandToCity(_) => {
                state.phase = Phase::Choose { seat: turn, effect, then }
            }
            ByHand => state.phase = Phase::ByHand { then },
        }
    }

    pub(super) fn gain(&mut self, magic: u8) {
        let (magic, wasted) = self.gain_magic(magic);
        self.sink.emit(Event::GainedMagic { magic, wasted });
    }
}
