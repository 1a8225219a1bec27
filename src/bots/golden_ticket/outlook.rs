//! Playing a seat's moves out with the real rules, counting on nothing that it cannot know.

use crate::bots::Playable;
use crate::bots::search::{Evaluated, Node, Step};
use crate::engine::{Game, Moves, NoLuck, Random, Seat, Words, msg};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::{Card, Effect, Event, Move, Next, Phase, Player, Space, State, View};

/// How many moves are tried in looking for a turn's most bars. Only a very large hand comes near it.
const BUDGET: u32 = 20_000;

/// Some cards and places, and perhaps Wonka, as bits in that order.
#[derive(Clone, Copy, Default)]
pub struct Sources(u64);

impl Sources {
    const WONKA: Sources = Sources(1 << 63);

    fn card(card: Card) -> Self {
        Sources(card.bit().into())
    }

    fn place(space: Space) -> Self {
        Sources(u64::from(space.bit()) << 32)
    }

    pub fn and(self, other: Sources) -> Self {
        Sources(self.0 | other.0)
    }

    pub fn names(self) -> Words {
        let has = |one: Sources| self.0 & one.0 != 0;
        let cards = Card::ALL.into_iter().filter(|&card| has(Sources::card(card))).map(Card::name);
        let places = Space::all().filter(|&space| has(Sources::place(space))).map(Space::name);
        Words::list(cards.chain(places).chain(has(Sources::WONKA).then(|| msg!(gt_why_wonka))))
    }
}

/// A turn as far as it has been played, and what it has brought.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    rules: &'a GoldenTicket,
    seat: Seat,
    /// A card that the seat does not hold stands for each that luck brings. It can be walked with, but not played.
    blank: Card,
    pub state: State,
    pub bars: u8,
    pub sources: Sources,
    /// What is at work now.
    source: Sources,
    /// Whether it has paid money, or swept cards, for anything.
    pub has_paid: bool,
    pub has_swept: bool,
    pub drawn: u8,
    /// The cards that were drawn with an action still to choose. What that action will be is then only a guess.
    pub drawn_early: u8,
    pub wonka_rolled: bool,
    /// Whether this is the turn after, by when rivals may have moved Wonka.
    is_later: bool,
    is_over: bool,
}

impl<'a> Outlook<'a> {
    pub fn new(rules: &'a GoldenTicket, view: &View) -> Self {
        let seat = view.decider();
        let is_about = |card| view.discard.has(card) || view.players.iter().any(|player| player.mat.has(card));
        let blank = Card::ALL.into_iter().min_by_key(|&card| (view.hand.has(card), is_about(card)));
        Outlook {
            rules,
            seat,
            blank: blank.unwrap_or(Card::ALL[0]),
            state: rules.imagine(view, &mut NoLuck::default()),
            bars: 0,
            sources: Sources::default(),
            source: match view.phase {
                Phase::Ability { then: Next::Resolve { card, .. }, .. } => Sources::card(card),
                _ => Sources::place(view[seat].space),
            },
            has_paid: false,
            has_swept: false,
            drawn: 0,
            drawn_early: 0,
            wonka_rolled: false,
            is_later: false,
            is_over: false,
        }
    }

    pub fn me(&self) -> &Player {
        &self.state[self.seat]
    }

    /// The copies in hand, of those that the seat knows that it will have.
    pub fn held(&self, card: Card) -> u8 {
        if card == self.blank { 0 } else { self.me().hand.count(card) }
    }

    /// The end of a plan, which may stop at a draw.
    pub fn following(mut self, plan: &[Move]) -> Self {
        for &mv in plan {
            if self.is_over || !self.rules.bot_moves(&self.state).contains(&mv) {
                break;
            }
            self = self.after(mv);
        }
        self
    }

    /// The end of the turn, as a beginner would go on.
    pub fn finished(mut self) -> Self {
        while !self.is_over {
            if self.state.phase == Phase::Action {
                self.drawn_early = self.drawn;
            }
            let moves = self.sure_moves();
            let view = self.rules.view(&self.state, Some(self.seat));
            let spare = [Move::Discard(self.blank), Move::Tuck(self.blank)].into_iter().find(|mv| moves.contains(mv));
            self = self.after(spare.unwrap_or_else(|| self.rules.casual(&view, &moves, &mut Random::seeded(0)).0));
        }
        self
    }

    /// The end of the turn, by the moves that make sure of most bars.
    pub fn richest(self) -> Self {
        self.richest_within(&mut { BUDGET })
    }

    fn richest_within(self, budget: &mut u32) -> Self {
        if self.is_over {
            return self;
        }
        let mut best: Option<Self> = None;
        for &mv in &self.sure_moves() {
            *budget = budget.saturating_sub(1);
            let end = self.after(mv).richest_within(budget);
            if best.is_none_or(|best| end.bars > best.bars) {
                best = Some(end);
            }
            if *budget == 0 {
                break;
            }
        }
        best.unwrap_or(self)
    }

    /// The start of the seat's next turn, if nothing of its own has changed by then.
    pub fn next_turn(mut self) -> Self {
        self.state.turn = self.seat;
        self.state.actions = Default::default();
        self.state.phase = Phase::Action;
        Outlook { bars: 0, sources: Sources::default(), is_later: true, is_over: self.state.pile == 0, ..self }
    }

    /// What follows on a later turn from playing a card when it is the last in hand.
    pub fn playing_alone(self, card: Card) -> Self {
        let mut later = self.next_turn();
        later.state[self.seat].hand = Default::default();
        later.state[self.seat].hand.add(card, 1);
        later = later.after(Move::Play(card));
        if matches!(later.state.phase, Phase::Ability { .. }) { later.after(Move::Skip) } else { later }
    }

    /// The moves worth trying whose gain does not hang on luck or on rivals. There is always one.
    fn sure_moves(&self) -> Moves<Move> {
        let mut moves = self.rules.bot_moves(&self.state);
        moves.retain(|mv| match *mv {
            Move::Play(card) | Move::Pair(card) if card == self.blank => false,
            Move::Play(Card::LickableWallpaper | Card::EverlastingGobstopper | Card::FickelgrubersFudge) => {
                !self.is_later
            }
            Move::Use => match self.rules.effect(self.me().space) {
                Effect::Browse { .. } => false,
                Effect::Salvage { .. } => !self.is_later,
                _ => true,
            },
            _ => true,
        });
        self.rules.shortlist(&self.node(), &mut moves);
        moves
    }

    fn node(&self) -> Node<GoldenTicket> {
        Node { state: self.state, fog: Default::default() }
    }

    /// Makes a move. As in the search, rivals let things be.
    pub fn after(mut self, mv: Move) -> Self {
        let mut events = Vec::new();
        self.rules.apply(&mut self.state, mv, &mut NoLuck::default(), &mut events);
        while self.state.turn == self.seat
            && let Step::Assume(answer) = self.rules.step(&self.node(), self.seat)
        {
            self.rules.apply(&mut self.state, answer, &mut NoLuck::default(), &mut events);
        }
        events.into_iter().for_each(|event| self.note(event));
        self.is_over |= self.state.pile == 0 || self.rules.to_act(&self.state) != Some(self.seat);
        self
    }

    fn note(&mut self, event: Event) {
        match event {
            Event::Played { card, .. } => self.source = Sources::card(card),
            Event::Visited { space, .. } => self.source = Sources::place(space),
            Event::MetWonka { .. } if self.is_later => self.is_over = true,
            Event::MetWonka { .. } => self.source = Sources::WONKA,
            Event::Gained { seat, bars } if seat == self.seat && !self.is_over => {
                self.bars = self.bars.saturating_add(bars);
                self.sources = self.sources.and(self.source);
            }
            Event::Drew { seat, cards } if seat == self.seat => {
                cards.counts().for_each(|(card, copies)| self.hide(card, copies));
            }
            Event::Handed { to, card, .. } if to == self.seat => self.hide(card, 1),
            Event::Tucked { card, .. } if card == self.blank => self.state[self.seat].mat.remove(card, 1),
            Event::Paid { .. } => self.has_paid = true,
            Event::Swept { .. } => self.has_swept = true,
            Event::WonkaMoved { .. } => self.wonka_rolled = true,
            Event::TurnBegan { .. } => self.is_over = true,
            _ => {}
        }
    }

    fn hide(&mut self, card: Card, copies: u8) {
        let hand = &mut self.state[self.seat].hand;
        hand.remove(card, copies);
        hand.add(self.blank, copies);
        self.drawn = self.drawn.saturating_add(copies);
    }
}
