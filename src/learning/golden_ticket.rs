//! Golden Ticket's actions, observations and rewards.

use super::observation::clipped;
use super::{Learnable, ObservationWriter, named, numbered, offset};
use crate::engine::{MAX_SEATS, Seat};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::{Card, Cards, Character, Move, Phase, Space, State, Sweep, View};
use std::array::from_fn;

const CARDS: usize = Card::ALL.len();
const SPACES: usize = 9;
const OTHERS: usize = MAX_SEATS - 1;
const MOST_BARS: u8 = 99;
const MOST_CARDS: u8 = 200;
const MOST_COPIES: u8 = 15;
const PROMPTS: usize = 18;

// Where each verb's actions start.
const WALK: usize = 0;
const PLAY: usize = WALK + CARDS * SPACES;
const PAIR: usize = PLAY + CARDS;
const GO: usize = PAIR + Card::PAIRS.len();
const TARGET: usize = GO + SPACES;
const SHARE: usize = TARGET + OTHERS;
const STEAL: usize = SHARE + OTHERS;
const GIVE: usize = STEAL + OTHERS * CARDS;
const SWEEP: usize = GIVE + CARDS;
const DISCARD: usize = SWEEP + CARDS;
const TUCK: usize = DISCARD + CARDS;
const TAKE: usize = TUCK + CARDS;
const BUY: usize = TAKE + CARDS;
const LONE: usize = BUY + MOST_BARS as usize;
const LONE_WORDS: [&str; 7] = ["refill", "use", "done", "block", "join", "draw", "skip"];

/// The fields of the places' numbers: a name, the key in an edition, and the most that it can be.
const TERMS: [(&str, &str, u8); 4] = [
    ("place_price", "price", 99),
    ("place_bars", "bars", 20),
    ("place_cards", "cards", 6),
    ("place_money", "money", 50),
];

impl Learnable for GoldenTicket {
    const VERSION: u32 = 2;
    const ACTIONS: usize = LONE + LONE_WORDS.len();

    /// For each of [`TERMS`], by space, its number on the side that is up.
    type Constants = [[u8; SPACES]; TERMS.len()];

    fn constants(&self) -> Self::Constants {
        let mut terms = self.terms;
        let mut numbers = Self::Constants::default();
        for space in Space::all() {
            for (key, number, _) in terms.of(space, self.side_b[space.index()]) {
                let row = TERMS.iter().position(|term| term.1 == key).expect("every key has a field");
                numbers[row][space.index()] = *number;
            }
        }
        numbers
    }

    fn action_names() -> Vec<String> {
        let (cards, pairs) = (Card::ALL.map(|card| card.id().into()), Card::PAIRS.map(|card| card.id().into()));
        let (spaces, others) = (numbered("", 1..SPACES + 1), numbered("+", 1..MAX_SEATS));
        [
            named("walk", &[&cards, &spaces]),
            named("play", &[&cards]),
            named("pair", &[&pairs]),
            named("go", &[&spaces]),
            named("target", &[&others]),
            named("share", &[&others]),
            named("steal", &[&others, &cards]),
            ["give", "sweep", "discard", "tuck", "take"].map(|verb| named(verb, &[&cards])).concat(),
            named("buy", &[&numbered("", 1..usize::from(MOST_BARS) + 1)]),
            LONE_WORDS.map(String::from).into(),
        ]
        .concat()
    }

    #[inline(always)]
    fn action(&self, seat: Seat, mv: Move) -> usize {
        let other = |other| offset(other, seat, self.players) - 1;
        match mv {
            Move::Walk(card, space) => WALK + card as usize * SPACES + space.index(),
            Move::Play(card) => PLAY + card as usize,
            Move::Pair(card) => PAIR + Card::PAIRS.iter().take_while(|&&other| other != card).count(),
            Move::Go(space) => GO + space.index(),
            Move::Target(seat) => TARGET + other(seat),
            Move::Share(seat) => SHARE + other(seat),
            Move::Steal(seat, card) => STEAL + other(seat) * CARDS + card as usize,
            Move::Give(card) => GIVE + card as usize,
            Move::Sweep(card) => SWEEP + card as usize,
            Move::Discard(card) => DISCARD + card as usize,
            Move::Tuck(card) => TUCK + card as usize,
            Move::Take(card) => TAKE + card as usize,
            Move::Buy(bars) => BUY + usize::from(bars) - 1,
            Move::Refill => LONE,
            Move::Use => LONE + 1,
            Move::Done => LONE + 2,
            Move::Block => LONE + 3,
            Move::Join => LONE + 4,
            Move::Draw => LONE + 5,
            Move::Skip => LONE + 6,
        }
    }

    #[inline]
    fn observe(&self, places: &Self::Constants, view: &View, mut out: ObservationWriter) {
        let viewer = view.seat.unwrap_or_default();
        let place = |seat| offset(seat, viewer, self.players);
        let (resolving, picks_left, swept) = match view.phase {
            Phase::Go(card) | Phase::Target(card) => (Some(card), 0, 0),
            Phase::Sweep { sweep, swept, .. } => ((sweep == Sweep::AnyThree).then_some(Card::TripleCreamCup), 0, swept),
            Phase::Opening { left, .. } | Phase::Shed { left, .. } | Phase::Take { left } => (None, left, 0),
            _ => (None, 0, 0),
        };

        out.one_hot("prompt", PROMPTS, prompt(view.phase));
        out.one_hot("resolving", CARDS, resolving.map(|card| card as usize));
        out.number("picks_left", 2, picks_left.min(2));
        out.number("swept", MOST_CARDS, swept);
        out.number("actions", 3, view.actions.taken);
        // Only Mike's count means anything, and only to him.
        let counts_rowdy = view.turn == viewer && self.character(viewer) == Character::Mike;
        out.number("rowdy", 3, if counts_rowdy { view.actions.rowdy } else { 0 });

        *out.list("hand", MOST_COPIES) = counts(&view.hand);
        *out.list("discard", MOST_COPIES) = counts(&view.discard);
        *out.list("deck", MOST_COPIES) = counts(&self.deck);
        out.number("draw", MOST_CARDS, view.draw_size);
        out.number("pile", MOST_BARS, view.pile);
        out.number("hidden_tickets", 5, self.tickets);
        out.one_hot("wonka", SPACES, view.wonka.index());
        out.number("every_turn", 1, self.wonka_moves_every_turn.into());
        *out.list("side_b", 1) = self.side_b.map(u8::from);

        out.one_hot("first", MAX_SEATS, place(Seat(0)));
        out.one_hot("turn", MAX_SEATS, place(view.turn));
        out.one_hot("to_act", MAX_SEATS, view.phase.asks(view.turn).map(place));
        let seated = out.list::<MAX_SEATS>("seated", 1);
        let money = out.list::<MAX_SEATS>("money", u8::MAX);
        let allowance = out.list::<MAX_SEATS>("allowance", 20);
        let bars = out.list::<MAX_SEATS>("bars", MOST_BARS);
        let tickets = out.list::<MAX_SEATS>("tickets", 5);
        let hand_size = out.list::<MAX_SEATS>("hand_size", MOST_CARDS);
        let character = out.grid::<MAX_SEATS, { Character::ALL.len() }>("character", 1);
        let space = out.grid::<MAX_SEATS, SPACES>("space", 1);
        let mat = out.grid::<MAX_SEATS, CARDS>("mat", MOST_COPIES);
        for seat in self.seats() {
            let (row, player) = (place(seat), &view[seat]);
            seated[row] = 1;
            money[row] = clipped(player.money);
            allowance[row] = clipped(self.allowance(seat));
            bars[row] = player.bars;
            tickets[row] = player.tickets;
            hand_size[row] = player.hand_size;
            character[row][self.character(seat) as usize] = 1;
            space[row][player.space.index()] = 1;
            mat[row] = counts(&player.mat);
        }

        if out.next_version() {
            for ((name, _, high), numbers) in TERMS.into_iter().zip(places) {
                *out.list(name, high) = *numbers;
            }
            out.number("wonka_gift", 10, self.terms.gift);
        }
    }

    /// The chance that the seat's bars hold a ticket.
    #[inline]
    fn progress(&self, state: &State, seat: Seat) -> f64 {
        self.odds(state[seat].bars)
    }

    fn chance(&self, state: &State, seat: Seat) -> f64 {
        self.progress(state, seat)
    }
}

#[inline(always)]
fn counts(cards: &Cards) -> [u8; CARDS] {
    from_fn(|index| cards.count(Card::ALL[index]))
}

#[inline]
fn prompt(phase: Phase) -> usize {
    match phase {
        Phase::Opening { .. } => 0,
        Phase::Action => 1,
        Phase::Go(_) => 2,
        Phase::Wander => 3,
        Phase::Target(_) => 4,
        Phase::Block(_) => 5,
        Phase::Sizzle(_) => 6,
        Phase::Join(_) => 7,
        Phase::Give(_) => 8,
        Phase::Steal => 9,
        Phase::Visit => 10,
        Phase::Sweep { .. } => 11,
        Phase::Shed { tuck: false, .. } => 12,
        Phase::Shed { tuck: true, .. } => 13,
        Phase::Take { .. } => 14,
        Phase::Ability { .. } => 15,
        Phase::Share(_) => 16,
        Phase::Over => 17,
    }
}
