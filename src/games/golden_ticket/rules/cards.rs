//! What each card does, and the answers to the prompts that cards ask.

use super::Play;
use crate::engine::{Chance, Seat, Sink};
use crate::games::golden_ticket::numbers::*;
use crate::games::golden_ticket::state::Next;
use crate::games::golden_ticket::{Card, Character, Event, Family, GoldenTicket, Phase, Space, State, Sweep};

impl GoldenTicket {
    /// Ruling: Wonka does not occupy a corner. The corners are given as bits.
    #[inline]
    pub(crate) fn free_corners(&self, state: &State) -> u16 {
        let corners: u16 = Space::CORNERS.map(Space::bit).iter().sum();
        self.seats().fold(corners, |free, seat| free & !state[seat].space.bit())
    }
}

impl<C: Chance, S: Sink<Event>> Play<'_, C, S> {
    /// Puts a card under the mat. Augustus refills before it resolves.
    pub(super) fn lay(&mut self, card: Card, copies: u8) {
        let seat = self.state.turn;
        self.begin_action();
        self.state.actions.rowdy += u8::from(card.family() == Family::Rowdy);
        let copies = if card == Card::InvisibleGumdrop { self.state[seat].hand.count(card) } else { copies };
        self.put_under_mat(seat, card, copies);
        self.sink.emit(Event::Played { seat, card, copies });
        self.hand_shrank(seat, Next::Resolve { card, copies, last: self.state[seat].hand.is_empty() });
    }

    /// A card's effect. One whose condition fails falls through to the last arm.
    pub(super) fn resolve(&mut self, card: Card, copies: u8, last: bool) {
        let (rules, seat) = (self.rules, self.state.turn);
        let (player, pair) = (&self.state[seat], copies == 2);
        match card {
            Card::FizzyLiftingDrink if rules.free_corners(self.state) != 0 => self.ask(Phase::Go(card)),
            Card::HoneyTeacup | Card::SlingshotGum => self.ask(Phase::Go(card)),
            Card::ExtraHardRockCandy if self.state.can_draw() => {
                self.draw(seat, if pair { ROCK_CANDY_PAIR_CARDS } else { ROCK_CANDY_CARDS }, Next::EndAction);
            }
            // Ruling: the Cup counts itself.
            Card::TripleCreamCup if Sweep::AnyThree.is_possible(&player.mat) => self.begin_sweep(Sweep::AnyThree),
            Card::LicoriceLoop if last => self.earn_and_end(LICORICE_MONEY),
            Card::WonkavisionBar => {
                let then = if player.space == Space::CLASSROOM { Next::EndAction } else { Next::Visit };
                self.move_to(Space::CLASSROOM);
                self.gain(seat, WONKAVISION_BARS, then);
            }
            Card::FudgeMallow => self.earn_and_end(if pair { MALLOW_PAIR_MONEY } else { MALLOW_MONEY }),
            Card::ExplodingCandy | Card::ThreeCourseChewingGum => self.ask(Phase::Target(card)),
            Card::SlugworthSizzler if rules.seats().any(|seat| self.state[seat].hand.len() >= SIZZLED_FROM) => {
                self.sizzle_next(seat.round(rules.players));
            }
            Card::InvisibleGumdrop => self.gain(seat, GUMDROP_BARS * copies, Next::JoinAfter(seat)),
            Card::FickelgrubersFudge if rules.others(seat).any(|other| !self.state[other].mat.is_empty()) => {
                self.ask(Phase::Steal);
            }
            Card::FickelgrubersJuicyBar => {
                self.earn(seat, JUICY_BAR_MONEY);
                self.ask_after(seat, Phase::Give);
            }
            Card::TugOWarTaffy if last => self.gain(seat, TAFFY_BARS, Next::EndAction),
            // The Egg itself is under the mat by now.
            Card::GoldenEgg if Family::Mystery.count(&player.mat) > EGG_NEEDS => {
                self.gain(seat, EGG_BARS, Next::EndAction)
            }
            Card::EverlastingGobstopper if player.space == self.state.wonka => {
                self.gain(seat, GOBSTOPPER_BARS, Next::EndAction)
            }
            Card::LickableWallpaper if player.space != self.state.wonka => {
                self.move_to(self.state.wonka);
                self.visit();
            }
            Card::ScrumdidilyumptiousBar => {
                self.gain(seat, if pair { SCRUM_PAIR_BARS } else { SCRUM_BARS }, Next::EndAction)
            }
            _ => {
                self.sink.emit(Event::Fizzled { seat, card });
                self.end_action();
            }
        }
    }

    pub(super) fn earn_and_end(&mut self, money: u8) {
        self.earn(self.state.turn, money);
        self.end_action();
    }

    /// The move of a Fizzy Lifting Drink, Honey Teacup, Slingshot Gum or Three-Course Chewing Gum.
    pub(super) fn go(&mut self, card: Card, space: Space) {
        let seat = self.state.turn;
        self.move_to(space);
        let mut augustus = None;
        if card == Card::SlingshotGum {
            for other in self.rules.others(seat) {
                if self.state[other].space == space
                    && let Some(card) = self.state[other].hand.snatch(self.chance)
                {
                    self.state[seat].hand.add(card, 1);
                    self.sink.emit(Event::Handed { from: other, to: seat, card, gift: false });
                    augustus = augustus.or((self.rules.character(other) == Character::Augustus).then_some(other));
                }
            }
        }
        match augustus {
            Some(robbed) => self.hand_shrank(robbed, Next::Visit),
            None => self.visit(),
        }
    }

    pub(super) fn target(&mut self, card: Card, target: Seat) {
        self.sink.emit(Event::Targeted { seat: self.state.turn, target, card });
        if card == Card::ThreeCourseChewingGum {
            self.gain(target, TREAT_BARS, Next::GoAnywhere);
        } else if self.state[target].hand.is_empty() {
            self.explode(target);
        } else {
            // Asked with or without an Exploding Candy, so that the prompt gives nothing away.
            self.ask(Phase::Block(target));
        }
    }

    pub(super) fn block(&mut self, seat: Seat) {
        self.put_under_mat(seat, Card::ExplodingCandy, 1);
        self.sink.emit(Event::Blocked { seat });
        self.hand_shrank(seat, Next::EndAction);
    }

    pub(super) fn explode(&mut self, seat: Seat) {
        let bars = self.state[seat].bars.min(EXPLODED_BARS);
        self.state[seat].bars -= bars;
        self.state.pile += bars;
        self.sink.emit(Event::Returned { seat, bars });
        self.end_action();
    }

    fn sizzle_next(&mut self, mut seats: impl Iterator<Item = Seat>) {
        match seats.find(|&seat| self.state[seat].hand.len() >= SIZZLED_FROM) {
            Some(seat) => self.ask(Phase::Sizzle(seat)),
            None => self.end_action(),
        }
    }

    pub(super) fn sizzle_discard(&mut self, seat: Seat, card: Card) {
        self.discard(seat, card);
        if self.state[seat].hand.len() == SIZZLED_TO {
            self.sizzle_next(seat.after(self.state.turn, self.rules.players));
        }
    }

    /// Puts `prompt` to the next other player after `seat` who has any card.
    pub(super) fn ask_after(&mut self, seat: Seat, prompt: fn(Seat) -> Phase) {
        match seat.after(self.state.turn, self.rules.players).find(|&next| !self.state[next].hand.is_empty()) {
            Some(next) => self.ask(prompt(next)),
            None => self.end_action(),
        }
    }

    pub(super) fn decline(&mut self, seat: Seat, card: Card, then: Next) {
        self.sink.emit(Event::Declined { seat, card });
        self.resume(then);
    }

    pub(super) fn join(&mut self, seat: Seat) {
        let copies = self.state[seat].hand.count(Card::InvisibleGumdrop);
        self.put_under_mat(seat, Card::InvisibleGumdrop, copies);
        self.sink.emit(Event::Joined { seat, copies });
        self.hand_shrank(seat, Next::PayJoiner { seat, copies });
    }

    pub(super) fn give(&mut self, seat: Seat, card: Card) {
        self.state[seat].hand.remove(card, 1);
        self.player().hand.add(card, 1);
        self.sink.emit(Event::Handed { from: seat, to: self.state.turn, card, gift: true });
        self.earn(seat, GIFT_MONEY);
        self.hand_shrank(seat, Next::GiveAfter(seat));
    }

    /// Ruling: the card goes into the hand.
    pub(super) fn steal(&mut self, from: Seat, card: Card) {
        self.state[from].mat.remove(card, 1);
        self.player().hand.add(card, 1);
        self.sink.emit(Event::Stole { seat: self.state.turn, from, card });
        self.end_action();
    }
}
