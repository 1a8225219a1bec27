//! What is in the Golden Ticket box.

use super::{Inventory, List, Piece, copies};
use crate::engine::{Catalog, Game, counted};
use crate::games::GoldenTicket;
use crate::games::golden_ticket::Family;

impl Inventory for GoldenTicket {
    const OPTIONS: &'static [(&'static str, &'static str)] = &[
        ("side_b=5,9", "Flips these places to Side B. The list must hold 5, City Square, unless it is empty."),
        ("tickets=2", "Hides this many tickets, from 1 to 5, among the same number of bars."),
        ("wonka_moves=every-turn", "Moves Wonka after every turn. The default is `after-gift`."),
    ];

    fn totals(catalog: &Catalog<Self::Pieces>) -> String {
        counted(catalog.pieces.cards.iter().map(|card| u32::from(card.count)).sum::<u32>(), "card")
    }

    fn lists(catalog: &Catalog<Self::Pieces>, edition: &Self::Edition) -> Vec<List> {
        let marks = |table: &str, key: &str, value: &str| match edition.is_marked(table, key) {
            true => vec![value.to_owned()],
            false => Vec::new(),
        };
        let characters = catalog.characters.iter().map(|character| Piece {
            name: character.name.clone(),
            text: character.ability.clone(),
            stand_in: marks("allowance", &character.id, "allowance"),
        });
        let places = catalog.pieces.spaces.iter().map(|place| Piece {
            name: format!("{} {}", place.number, place.name),
            text: format!("Side A: {} Side B: {}", place.sides[0].text, place.sides[1].text),
            stand_in: Vec::new(),
        });
        let piles = Self::PLAYERS.filter_map(|players| {
            let rules = Self::new(edition, &Default::default(), &Vec::from_iter(0..players)).ok()?;
            Some(Piece {
                name: format!("{players} players"),
                text: format!("{} among {} bars.", counted(rules.tickets, "ticket"), rules.bars),
                stand_in: marks("bars", &players.to_string(), "numbers"),
            })
        });
        let family = |family: Family| {
            let cards = catalog.pieces.cards.iter().filter(|card| card.family == family).map(|card| Piece {
                name: card.name.into(),
                text: format!("{} {}.", card.text, copies(card.count)),
                stand_in: marks("deck", card.id, "count"),
            });
            List { title: format!("{} cards", family.name()), pieces: cards.collect() }
        };
        vec![
            List { title: "Bars and tickets".into(), pieces: piles.collect() },
            List { title: "Characters".into(), pieces: characters.collect() },
            List { title: "Places, row by row in a 3×3 grid".into(), pieces: places.collect() },
            family(Family::Sweet),
            family(Family::Rowdy),
            family(Family::Mystery),
        ]
    }
}
