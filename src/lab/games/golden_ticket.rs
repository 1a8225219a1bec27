//! What is measured in Golden Ticket: who ends with the bars, where they came from, and what was used.

use super::{Gauge, Sheet, lead, win};
use crate::engine::{Game, Seat, Sink};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::{Card, Event, Space, State};
use crate::lab::measure::Unit::{Count, Lead, Part};
use crate::lab::measure::{LENGTH, Measure, Name, Spread, TURNS, Topic, WINS};

const LEAD: Measure = Measure::new("bar_lead", Lead("bars"), "Lead in bars", "the lead in bars of {}");
const SHARE: Measure = Measure::new("bar_share", Part, "Bar share", "the bar share of {}");
const TICKET: Measure = Measure::new("ticket_chance", Part, "Ticket chance", "the chance of a ticket for {}");

const MARGIN: Measure = Measure::new("margin", Count, "Top player’s margin", "the top player’s margin in bars");
const ANY_TICKET: Measure = Measure::new("ticket_chance", Part, "Ticket chance", "a player’s chance of a ticket");
const ANY_WIN: Measure = Measure::new("win_rate", Part, "Players who win", "the part of the players who win");
const EXPLODED: Measure = Measure::new("bars_returned", Count, "Bars blown up", "the number of bars blown up");

const SOURCE: Topic = Topic {
    sparse: true,
    ..Topic::new("source", "Source", "Where bars come from", "Bars gained in a game, by all the players together.")
};
const GAINED: Measure =
    Measure::new("bars", Count, "Bars gained", "the number of bars from {}").told("The most bars a game come from {}");

const CARD: Topic =
    Topic::new("card", "Card", "Cards", "Copies in a game. A card is discarded to walk, or when a hand is cut down.");
const PLAYED: Measure =
    Measure::new("played", Count, "Played", "the number of plays of {}").missed("Hardly ever played: {}");
const DISCARDED: Measure = Measure::new("discarded", Count, "Discarded", "the number of discards of {}");

const SPACE: Topic = Topic::new("space", "Space", "Spaces", "Times in a game that a pawn arrives, and uses the space.");
const USED: Measure = Measure::new("used", Count, "Used", "the use of {}").missed("Hardly ever used: {}");
const ARRIVALS: Measure = Measure::new("arrivals", Count, "Arrivals", "the number of arrivals at {}");

const MARGINS: Spread = Spread {
    id: "margin",
    title: "How far ahead the top player ends",
    noun: "bar",
    caption: "a margin of {}",
    picks: [Some("The closest game"), None, Some("The biggest runaway")],
};

const CARDS: usize = Card::ALL.len();
const SPACES: usize = 9;
/// Sources of bars are the cards, then the spaces, then Wonka.
const WONKA: usize = CARDS + SPACES;

#[derive(Default)]
pub struct Notes {
    turns: u32,
    /// What was last played, used or met, which any bars that follow come from.
    source: usize,
    gained: [u32; WONKA + 1],
    returned: u32,
    played: [u32; CARDS],
    discarded: [u32; CARDS],
    used: [u32; SPACES],
    arrivals: [u32; SPACES],
}

impl Sink<Event> for Notes {
    #[inline]
    fn emit(&mut self, event: Event) {
        match event {
            Event::TurnBegan { .. } => self.turns += 1,
            Event::Played { card, copies, .. } => {
                self.source = card as usize;
                self.played[card as usize] += u32::from(copies);
            }
            Event::Joined { copies, .. } => self.played[Card::InvisibleGumdrop as usize] += u32::from(copies),
            Event::Blocked { .. } => self.played[Card::ExplodingCandy as usize] += 1,
            Event::Discarded { card, .. } => self.discarded[card as usize] += 1,
            Event::Moved { to, .. } => self.arrivals[to.index()] += 1,
            Event::Visited { space, .. } => {
                self.source = CARDS + space.index();
                self.used[space.index()] += 1;
            }
            Event::MetWonka { .. } => self.source = WONKA,
            Event::Gained { bars, .. } => self.gained[self.source] += u32::from(bars),
            Event::Returned { bars, .. } => self.returned += u32::from(bars),
            _ => {}
        }
    }
}

impl Gauge<GoldenTicket> for Notes {
    #[inline]
    fn player(
        rules: &GoldenTicket,
        state: &State,
        _: Option<&Self>,
        seat: Seat,
        mut mark: impl FnMut(&'static Measure, f64),
    ) {
        let (bars, held) = (f64::from(state[seat].bars), f64::from(rules.bars - state.pile));
        mark(&LEAD, lead(bars, held, rules.players));
        mark(&SHARE, if held > 0.0 { bars / held } else { 1.0 / f64::from(rules.players) });
        mark(&TICKET, ticket_chance(rules, state, seat));
        mark(&WINS, win(rules, state, seat));
    }

    #[inline]
    fn game(rules: &GoldenTicket, state: &State, notes: Option<&Self>, sheet: &mut impl Sheet) {
        let (mut most, mut next, mut chances, mut winners) = (0, 0, 0.0, 0.0);
        for seat in rules.seats() {
            (most, next) = (most.max(state[seat].bars), next.max(most.min(state[seat].bars)));
            chances += ticket_chance(rules, state, seat);
            winners += win(rules, state, seat);
        }
        let margin = rules.to_act(state).is_none().then_some(most - next);
        if let Some(notes) = notes {
            sheet.game(&TURNS, Some(notes.turns.into()));
        }
        sheet.game(&MARGIN, margin.map(f64::from));
        sheet.game(&ANY_TICKET, Some(chances / f64::from(rules.players)));
        sheet.game(&ANY_WIN, Some(winners / f64::from(rules.players)));

        let Some(notes) = notes else { return };
        sheet.game(&EXPLODED, Some(notes.returned.into()));
        sheet.spread(&LENGTH, Some(notes.turns));
        sheet.spread(&MARGINS, margin.map(u32::from));
        for (source, &bars) in notes.gained.iter().enumerate() {
            sheet.piece(&SOURCE, &GAINED, Some(bars.into()), || source_name(source));
        }
        for card in 0..CARDS {
            sheet.piece(&CARD, &PLAYED, Some(notes.played[card].into()), || source_name(card));
            sheet.piece(&CARD, &DISCARDED, Some(notes.discarded[card].into()), || source_name(card));
        }
        for space in 0..SPACES {
            sheet.piece(&SPACE, &USED, Some(notes.used[space].into()), || source_name(CARDS + space));
            sheet.piece(&SPACE, &ARRIVALS, Some(notes.arrivals[space].into()), || source_name(CARDS + space));
        }
    }
}

fn source_name(source: usize) -> Name {
    match Card::ALL.get(source) {
        Some(card) => (card.id().into(), card.name().into()),
        None if source == WONKA => ("wonka".into(), "Wonka’s gift".into()),
        None => {
            let space = Space::from_index(source - CARDS);
            (space.to_string(), space.name().into())
        }
    }
}

/// The chance that a seat's bars hold a ticket, before any is shared. A game that never ends opens no bars.
#[inline]
fn ticket_chance(rules: &GoldenTicket, state: &State, seat: Seat) -> f64 {
    if state.pile == 0 { rules.odds(state[seat].bars) } else { 0.0 }
}
