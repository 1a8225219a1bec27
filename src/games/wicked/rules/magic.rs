//! Trading sets for magic, spending it on chapters, and the Wizard's progress.

use super::Play;
use crate::engine::{Chance, Kind, Seat, Sink};
use crate::games::wicked::events::Cause;
use crate::games::wicked::{Area, COLOUR_MAGIC, Card, Event, MAX_PLAYERS, Phase, Places, Set, State, Wicked};

impl Wicked {
    /// Ruling: a set of only Wilds cannot be traded.
    #[inline]
    pub(crate) fn can_trade(&self, set: Set) -> bool {
        u16::from(set.size()) >= self.first_boxes[set.story.unwrap_or(Card::WILD).index() % 32]
    }

    /// Works [`State::tradable`] out afresh, for a table that is laid out or whose boards have moved.
    #[inline]
    pub(in super::super) fn find_tradable(&self, state: &mut State) {
        // Unused areas are empty, and a loop of fixed length over them all is the quickest.
        state.tradable = Places::default();
        for seat in Seat::all(MAX_PLAYERS as u8) {
            for area in (0..3).map(Area) {
                state.tradable.set((seat, area), self.can_trade(state[(seat, area)]));
            }
        }
    }

    /// The magic for `size` cards of a story, colour included. Short of the first box, it is as if traded early.
    #[inline]
    pub(crate) fn worth(&self, owner: Seat, story: Card, size: u8) -> u8 {
        let face = self.contents.story(story);
        let extra = COLOUR_MAGIC * u8::from(self.matches_colour(owner, story));
        face.reached(size).unwrap_or(face.boxes[0]).magic.saturating_add(extra)
    }
}

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    /// Changes what an area holds, and keeps [`State::tradable`] true to it.
    #[inline(always)]
    pub(super) fn put(&mut self, seat: Seat, area: Area, set: Set) {
        self.state[(seat, area)] = set;
        self.state.tradable.set((seat, area), self.rules.can_trade(set));
    }

    pub(super) fn trade(&mut self, seat: Seat, area: Area) {
        let set = self.discard_set(seat, area);
        let Some(story) = set.story else { return };
        let (magic, wasted) = self.gain_magic(self.rules.worth(seat, story, set.size()));
        self.sink.emit(Event::Traded {
            actor: self.state.turn,
            seat,
            area,
            set,
            magic,
            wasted,
            own_colour: self.rules.matches_colour(seat, story),
        });
        if !self.rules.contents.story(story).stamp {
            return;
        }
        if self.state.pardons > 0 {
            self.state.pardons -= 1;
            self.sink.emit(Event::StampPardoned);
        } else {
            self.advance_wizard(1, Cause::Stamp);
        }
    }

    #[inline]
    pub(super) fn discard_set(&mut self, seat: Seat, area: Area) -> Set {
        let set = self.state[(seat, area)];
        self.put(seat, area, Set::default());
        self.state.discard.add(set.story.unwrap_or(Card::WILD), set.cards);
        self.state.discard.add(Card::WILD, set.wilds);
        set
    }

    /// What was gained, and what was lost because the supply ran out (ruling).
    pub(super) fn gain_magic(&mut self, magic: u8) -> (u8, u8) {
        let gained = magic.min(self.rules.contents.magic_supply - self.state.magic);
        self.state.magic += gained;
        (gained, magic - gained)
    }

    pub(super) fn complete(&mut self) {
        let chapter = &self.rules.chapters[usize::from(self.state.chapter)];
        self.state.magic -= chapter.cost;
        self.state.chapter += 1;
        self.sink.emit(Event::Completed { actor: self.state.turn, chapter: self.state.chapter, cost: chapter.cost });
        if usize::from(self.state.chapter) == self.rules.chapters.len() {
            self.sink.emit(Event::Won);
            self.state.phase = Phase::Won;
        } else if !chapter.bonuses.is_empty() {
            self.state.phase = Phase::Bonus;
        }
    }

    /// At the track's end the game is lost, whatever was pending (ruling).
    pub(super) fn advance_wizard(&mut self, spaces: u8, cause: Cause) {
        let by = spaces.min(self.rules.contents.track_end - self.state.track);
        self.state.track += by;
        self.sink.emit(Event::WizardAdvanced { to: self.state.track, by, cause });
        if self.state.track == self.rules.contents.track_end {
            self.sink.emit(Event::Lost { out_of_cards: false });
            self.state.phase = Phase::Lost;
        }
    }
}
