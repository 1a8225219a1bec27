//! What is measured in Golden Ticket: who ends with the bars, where they came from, and what was used.

use super::{Measured, Measures, Played, lead};
use crate::engine::{Catalog, Game, Seat, Sink};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::{Card, Character, Event, SIDES, Space};
use crate::lab::measure::Unit::{Count, Lead, Part};
use crate::lab::measure::{LENGTH, Measure, Name, Spread, TURNS, Topic, WINS};
use crate::lab::outline::{Entry, List};
use serde_json::Value;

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
pub struct Counts {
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

impl Sink<Event> for Counts {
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

impl Measured for GoldenTicket {
    type Counts = Counts;

    const PUBLISHED: &[&str] = &["places", "wonka_gift"];
    const OUT_OF_PLAY: &str = "a place’s side (see the option `side_b`), a character or a number of players";

    fn options(&self) -> Vec<(String, Value)> {
        let flipped = (1..).zip(self.side_b).filter(|&(_, is_flipped)| is_flipped).map(|(number, _): (u8, _)| number);
        let mut options = vec![
            ("side_b".into(), flipped.collect()),
            ("tickets".into(), self.tickets.into()),
            ("wonka_moves".into(), if self.wonka_moves_every_turn { "every-turn" } else { "after-gift" }.into()),
        ];
        let head_starts = Character::ALL.into_iter().zip(self.head_starts);
        options.extend(head_starts.map(|(who, bars)| (format!("head_start.{}", who.id()), bars.into())));
        options
    }

    fn outline(edition: &Value, Catalog { pieces, characters, .. }: &Catalog<Self::Pieces>) -> Vec<List> {
        let cards = pieces.cards.iter().map(|card| Entry::new(card.id, &card.name).value("copies", card.count));
        let characters = characters.iter().map(|who| {
            Entry::new(&who.id, &who.name).value("allowance", format!("${}", edition["allowance"][&who.id]))
        });
        let piles = Self::PLAYERS.map(|players| {
            let (name, bars) = (format!("{players} players"), &edition["bars"][players.to_string()]);
            Entry::new(&name, &name).value("plain bars", &bars["blank"]).value("tickets", &bars["tickets"])
        });
        let sides = pieces.spaces.iter().flat_map(|place| {
            place.sides.iter().zip(SIDES).map(|(side, letter)| {
                let name = format!("{}, Side {}", place.name, letter.to_uppercase());
                side.terms.iter().fold(Entry::new(&name, &name), |entry, (key, term)| entry.value(key, term))
            })
        });
        let places = sides.chain([Entry::new("wonka", "Wonka’s gift").value("bars", pieces.gift)]);
        vec![
            List::of("card", cards),
            List::of("character", characters),
            List::of("pile", piles),
            List::of("place", places),
        ]
    }

    fn fill_in(edition: &mut Value, Catalog { pieces, .. }: &Catalog<Self::Pieces>) {
        edition["wonka_gift"] = pieces.gift.into();
        pieces.cards.iter().for_each(|card| edition["deck"][card.id] = card.count.into());
        for place in &pieces.spaces {
            for (side, letter) in place.sides.iter().zip(SIDES) {
                edition["places"][&place.id][letter] = serde_json::json!(side.terms);
            }
        }
    }

    fn measures(&self, detail: bool) -> Measures<Self, Counts> {
        let mut measures = Measures::<Self, Counts>::new(detail);
        measures.player(&LEAD, |game, seat| lead(game.state[seat].bars.into(), game.held(), game.rules.players));
        measures.player(&SHARE, |game, seat| match game.held() {
            0.0 => 1.0 / f64::from(game.rules.players),
            held => f64::from(game.state[seat].bars) / held,
        });
        measures.player(&TICKET, |game, seat| game.ticket_chance(seat));
        measures.player(&WINS, |game, seat| game.win(seat));

        if detail {
            measures.game(&TURNS, |game| Some(game.counts.turns.into()));
        }
        measures.game(&MARGIN, |game| game.margin().map(f64::from));
        measures.game(&ANY_TICKET, |game| {
            Some(game.rules.seats().map(|seat| game.ticket_chance(seat)).sum::<f64>() / f64::from(game.rules.players))
        });
        measures.game(&ANY_WIN, |game| Some(game.winners() / f64::from(game.rules.players)));
        if !detail {
            return measures;
        }

        measures.game(&EXPLODED, |game| Some(game.counts.returned.into()));
        measures.spread(&LENGTH, |game| Some(game.counts.turns));
        measures.spread(&MARGINS, |game| game.margin());
        for source in 0..=WONKA {
            measures.piece(&SOURCE, source_name(source), &GAINED, move |game| Some(game.counts.gained[source].into()));
        }
        for card in 0..CARDS {
            measures.piece(&CARD, source_name(card), &PLAYED, move |game| Some(game.counts.played[card].into()));
            measures.piece(&CARD, source_name(card), &DISCARDED, move |game| Some(game.counts.discarded[card].into()));
        }
        for space in 0..SPACES {
            let name = source_name(CARDS + space);
            measures.piece(&SPACE, name.clone(), &USED, move |game| Some(game.counts.used[space].into()));
            measures.piece(&SPACE, name, &ARRIVALS, move |game| Some(game.counts.arrivals[space].into()));
        }
        measures
    }
}

impl Played<'_, GoldenTicket, Counts> {
    /// The bars that the players hold between them.
    fn held(&self) -> f64 {
        (self.rules.bars - self.state.pile).into()
    }

    /// How many more bars the top player has than the next, if the game is over.
    fn margin(&self) -> Option<u32> {
        let bars = self.rules.seats().map(|seat| self.state[seat].bars);
        let (most, next) = bars.fold((0, 0), |(most, next): (u8, u8), bars| (most.max(bars), next.max(most.min(bars))));
        self.rules.to_act(self.state).is_none().then_some((most - next).into())
    }

    /// The chance that a seat's bars hold a ticket, before any is shared. A game that never ends opens no bars.
    fn ticket_chance(&self, seat: Seat) -> f64 {
        if self.state.pile == 0 { self.rules.odds(self.state[seat].bars) } else { 0.0 }
    }
}

fn source_name(source: usize) -> Name {
    match Card::ALL.get(source) {
        Some(card) => (card.id().into(), card.name().to_string()),
        None if source == WONKA => ("wonka".into(), "Wonka’s gift".into()),
        None => {
            let space = Space::from_index(source - CARDS);
            (space.to_string(), space.name().to_string())
        }
    }
}
