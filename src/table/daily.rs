//! The daily deal: a table whose cast, cards, dice and bots all follow from the date.

use crate::engine::{Chance, Fault, Lot, Playthrough, Random, Seat, Setup, TableRules, builtin_edition, quoted};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const PLAYERS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Daily {
    /// Such as `2026-12-27`.
    pub date: String,
    /// The score that `strong` makes in the person's seat.
    pub par: u32,
    /// How many of the day's deals were passed over because `strong` lost them, if any were.
    #[serde(default, skip_serializing_if = "is_zero")]
    #[cfg_attr(test, ts(as = "Option<u32>", optional))]
    pub redeals: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Daily {
    /// The first deal of a date, with no par yet.
    pub(super) fn of(date: &str) -> Result<Daily, Fault> {
        match date.parse() {
            Ok(toml::value::Datetime { date: Some(_), time: None, .. }) => {
                Ok(Daily { date: date.into(), par: 0, redeals: 0 })
            }
            _ => Err(Fault::at("daily", format!("{} is not a date written like 2026-12-27", quoted(date)))),
        }
    }

    /// The same whenever it is asked for, so that no undo, reload or other host changes it.
    fn random(&self, source: &str, number: usize) -> Random {
        let hash = Sha256::digest(format!("{} {} {source} {number}", self.date, self.redeals));
        Random::seeded(u64::from_le_bytes(hash.as_chunks().0[0]))
    }

    /// A date's cast is the same in each of its deals.
    pub(super) fn deal<G: TableRules>(&self) -> Result<Playthrough<G>, Fault> {
        let edition = builtin_edition::<G>();
        let mut luck = Daily { redeals: 0, ..self.clone() }.random("cast", 0);
        let mut spare = G::characters(&edition);
        let cast: Vec<&str> = (0..PLAYERS).map(|_| spare.remove(luck.below(spare.len()))).collect();
        let setup = Setup { options: serde_json::from_str(G::DAILY_OPTIONS).ok(), ..Setup::new::<G>(&cast) };
        let deck = setup.rules::<G>()?.main_deck();
        Playthrough::begin(&setup, &mut Luck { daily: self.clone(), deck, used: Vec::new() })
    }

    /// The luck of a game's next move.
    pub(super) fn luck<G: TableRules>(&self, game: &Playthrough<G>) -> Luck {
        let used = game.picks().iter().map(|&(lot, _)| lot).collect();
        Luck { daily: self.clone(), deck: game.rules().main_deck(), used }
    }

    /// The luck of a bot's next choice. It is counted afresh each turn, so that a longer turn shifts none that follows.
    pub(super) fn bots_luck<G: TableRules>(&self, game: &Playthrough<G>, seat: Seat) -> Random {
        let turns_in = |events: &[G::Event]| events.iter().filter_map(|&event| G::turn_begun(event)).count();
        let this_turn = (1..=game.len()).rev().take_while(|&step| turns_in(game.events(step)) == 0);
        let chosen = this_turn.filter(|&step| game.actor(step) == Some(seat)).count();
        self.random(&format!("bot {seat} in turn {}", turns_in(game.all_events())), chosen)
    }
}

/// Chance in which each source has an order of its own, so that using one never shifts another.
pub(super) struct Luck {
    daily: Daily,
    deck: Vec<usize>,
    /// The source of each outcome so far.
    used: Vec<Lot>,
}

impl Luck {
    /// The day's card at a place in the main deck, which is shuffled whole again each time that it has been gone through.
    fn card(&self, place: usize) -> Option<usize> {
        let mut shuffle = self.daily.random("shuffle", place.checked_div(self.deck.len())?);
        let mut left = self.deck.clone();
        (0..=place % left.len()).map(|_| left.swap_remove(shuffle.below(left.len()))).last()
    }

    /// Every copy of every kind draws a lot, and the lowest that is there wins. The odds are fair, and two players whose
    /// piles differ get the same outcome unless one's winner is missing from the other's pile.
    fn lowest(&self, source: &str, number: usize, weights: &[u8]) -> usize {
        let mut kinds = self.daily.random(source, number);
        let lots = weights.iter().enumerate().flat_map(|(kind, &copies)| {
            let mut lots = Random::seeded(kinds.bits());
            (0..copies).map(move |_| (lots.bits(), kind))
        });
        lots.min().map_or(0, |(_, kind)| kind)
    }
}

impl Chance for Luck {
    fn pick(&mut self, lot: Lot, weights: &[u8], _: u32) -> usize {
        let number = self.used.iter().filter(|&&used| used == lot).count();
        self.used.push(lot);
        let source = match lot {
            Lot::Card(deck) => format!("deck {deck}"),
            Lot::Hand(deck) => format!("hand {deck}"),
            Lot::Die => "die".into(),
            Lot::Seat => "seat".into(),
        };
        // A deck that was remade from the discards lacks whatever is being held, and that depends on the play.
        let days_card = (lot == Lot::Card(0)).then(|| self.card(number)).flatten();
        days_card.filter(|&kind| weights[kind] > 0).unwrap_or_else(|| self.lowest(&source, number, weights))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its deck has two each of four kinds.
    fn luck(day: u32) -> Luck {
        let daily = Daily::of(&format!("{}-01-01", 2000 + day)).unwrap();
        Luck { daily, deck: vec![0, 0, 1, 1, 2, 2, 3, 3], used: Vec::new() }
    }

    fn draw(luck: &mut Luck, pile: &mut [u8; 4]) -> usize {
        let kind = luck.pick(Lot::Card(0), pile, 0);
        pile[kind] -= 1;
        kind
    }

    #[test]
    fn neither_a_snatch_nor_discards_shuffled_in_change_the_order_of_the_deck() {
        for day in 0..30 {
            let (mut one, mut other) = ((luck(day), [2; 4]), (luck(day), [2; 4]));
            for _ in 0..8 {
                let card = draw(&mut one.0, &mut one.1);
                assert_eq!(draw(&mut other.0, &mut other.1), card);
                other.0.pick(Lot::Hand(0), &[1; 4], 4);
                other.1[card] += 1;
            }
        }
    }

    #[test]
    fn a_remade_deck_gives_the_days_card_unless_someone_holds_every_copy() {
        for day in 0..30 {
            let remade = || Luck { used: vec![Lot::Card(0); 8], ..luck(day) };
            let card = draw(&mut remade(), &mut [2; 4]);
            let mut pile = [5; 4];
            pile[card] = 1;
            assert_eq!(draw(&mut remade(), &mut pile), card);
            assert_ne!(draw(&mut remade(), &mut pile), card);
        }
    }

    #[test]
    fn the_tickets_have_fair_odds_and_one_more_bar_never_loses_one() {
        let finder = |day, bars: [u8; 2]| luck(day).pick(Lot::Seat, &bars, 0);
        let found = (0..2000).filter(|&day| finder(day, [5, 15]) == 0).count();
        assert!((440..560).contains(&found), "{found}");
        assert!((0..2000).all(|day| finder(day, [6, 14]) <= finder(day, [5, 15])));
    }
}
