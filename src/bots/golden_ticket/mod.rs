//! What bots know of Golden Ticket: how a beginner answers each prompt.

mod features;
mod fog;
mod memory;
mod outlook;
mod reasons;
mod search;
mod training;
mod worth;

use super::heuristic::{Rating, best_rated};
use super::{Contrast, Evaluation, LeadWords, Playable, Query, SearchResult, Trainer};
use crate::engine::{Random, Seat, Voice, Words};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::numbers::{FULL_HAND, GIFT_MONEY};
use crate::games::golden_ticket::{Card, Event, Move, Phase, State, View};
use const_format::formatcp;
use worth::{BAR, Beginner, CARD, DOLLAR};

impl Playable for GoldenTicket {
    const PRIZE: Option<&'static str> = Some("bar");
    const LEAD: LeadWords = LeadWords { unit: "bar", slight: 0.2, hope: "a Golden Ticket" };
    const TRAINER: Option<Trainer> = Some(super::search::trainer::<Self>());

    type Memory = memory::Memory;

    fn remember(&self, memory: &mut Self::Memory, event: Self::Event) {
        memory.note(event);
    }

    fn suppose(&self, view: &View, memory: &Self::Memory, luck: &mut Random) -> State {
        view.imagine_with(self, &memory.held, luck)
    }

    fn prizes(&self, state: &State, seat: Seat) -> u32 {
        state[seat].bars.into()
    }

    fn search(&self, query: Query<Self, Self::Memory>, luck: &mut Random) -> SearchResult<Move> {
        super::search::search(self, query, luck)
    }

    fn casual(&self, view: &View, legal: &[Move], luck: &mut Random) -> (Move, &'static str) {
        let beginner = Beginner::new(self, view);
        match view.phase {
            Phase::Action => {
                // Every card can walk to the same few places, so each place is weighed once.
                let mut steps = [(0, ""); 9];
                for &space in beginner.me.space.neighbours() {
                    steps[space.index()] = beginner.arrival(space);
                }
                best_rated(legal, luck, |mv| beginner.action(mv, &steps))
            }
            _ => best_rated(legal, luck, |mv| beginner.answer(mv)),
        }
    }

    fn settled(&self, state: &State, seat: Seat) -> Option<Evaluation> {
        super::search::settled(self, state, seat)
    }

    fn are_alike(&self, _: &View, one: Move, other: Move) -> bool {
        matches!((one, other), (Move::Walk(_, to), Move::Walk(_, also)) if to == also)
    }

    fn explain(&self, view: &View, contrast: &Contrast<Move>, voice: Voice) -> Words {
        reasons::explain(self, view, contrast, voice)
    }

    fn importance(&self, event: Event) -> u8 {
        match event {
            Event::Gained { bars, .. } => bars.saturating_mul(4),
            Event::Returned { bars, .. } => 5 * bars,
            Event::Drew { cards, .. } => cards.len().saturating_mul(2),
            Event::WonkaMoved { .. } | Event::Handed { .. } => 5,
            _ => 0,
        }
    }
}

impl Beginner<'_> {
    /// One of the turn's actions. `steps` has the rating for each neighbouring space.
    #[inline]
    fn action(&self, mv: Move, steps: &[Rating; 9]) -> Rating {
        let spending =
            |card, copies: i32, (points, reason): Rating| (points - copies * self.keeping(card) * 3 / 4, reason);
        match mv {
            Move::Walk(card, space) => spending(card, 1, steps[space.index()]),
            Move::Play(card) => spending(card, 1, self.playing(card)),
            Move::Pair(card) => spending(card, 2, self.pairing(card)),
            Move::Refill => {
                let cards = FULL_HAND.saturating_sub(self.view.hand.len());
                self.staying((self.cards(cards) - CARD, "the hand is running low"))
            }
            _ => self.staying((0, "no card is worth a third action")),
        }
    }

    /// An answer to any other prompt.
    fn answer(&self, mv: Move) -> Rating {
        let view = self.view;
        match (view.phase, mv) {
            (Phase::Go(Card::SlingshotGum), Move::Go(space)) => self.slinging(space),
            (_, Move::Go(space)) => self.arrival(space),
            (Phase::Wander, _) => self.staying((0, "no place next door has anything to offer")),

            (Phase::Target(Card::ExplodingCandy), Move::Target(rival)) => {
                (view[rival].bars.into(), "no rival has more bars")
            }
            (_, Move::Target(rival)) => (-i32::from(view[rival].bars), "no rival has fewer bars"),
            (_, Move::Block) => (self.me.bars.into(), "blocking saves bars and costs no action"),
            (Phase::Block(_), _) if self.me.bars == 0 => (1, "there are no bars to lose"),
            (_, Move::Join) => (BAR, "joining in gives free bars"),
            (_, Move::Give(card)) => (
                i32::from(GIFT_MONEY) * DOLLAR - CARD / 3 - self.keeping(card),
                formatcp!("${GIFT_MONEY} is worth more than that card"),
            ),
            (Phase::Give(_), _) => (0, formatcp!("every card in hand is worth more than ${GIFT_MONEY}")),

            (_, Move::Use) => self.visit(self.me.space),
            (_, Move::Buy(bars)) => (self.bars(bars), "money is only good for buying bars"),
            (Phase::Visit, _) => (0, "this place offers nothing worth having now"),
            (_, Move::Sweep(card)) => (self.sweeping(card), "that card is the easiest to spare from under the mat"),

            (_, Move::Discard(card) | Move::Tuck(card)) => (-self.keeping(card), "it is the least useful card in hand"),
            (_, Move::Steal(_, card) | Move::Take(card)) => (self.taking(card), "it is the most useful card on offer"),
            (_, Move::Draw) => (CARD, "the cards are free"),
            (_, Move::Share(friend)) => {
                (1 + i32::from(view[friend].bars), "one ticket is enough to win, and a spare lets someone else win too")
            }
            _ => (0, "nothing else does better"),
        }
    }
}
