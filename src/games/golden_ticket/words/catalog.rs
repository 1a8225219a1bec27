//! Every card, space and character of an edition, as it is sent.

use super::{faces, manual};
use crate::engine::{self, Catalog, Fault, Game, TableRules, Words, msg};
use crate::games::golden_ticket::edition::Edition;
use crate::games::golden_ticket::{Card, Character, Family, GoldenTicket, Space, Terms};
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TownPieces {
    pub cards: Vec<SweetFace>,
    pub spaces: Vec<Place>,
    /// The bars that Wonka gives.
    pub gift: u8,
    /// By the number of players: how many bars there are, and how many of them hold tickets.
    pub piles: IndexMap<usize, (u8, u8)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SweetFace {
    pub id: &'static str,
    pub name: Words,
    pub family: Family,
    pub text: Words,
    /// The text in a few words and icons, such as `{bar}`.
    pub brief: Words,
    pub count: u8,
    /// Whether its count is a stand-in.
    pub stand_in: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Place {
    pub number: Space,
    /// Its key in an edition.
    pub id: &'static str,
    pub name: Words,
    /// Side A, then Side B.
    pub sides: [PlaceSide; 2],
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlaceSide {
    pub text: Words,
    /// The text in icons, such as `$3 → 2{bar}`.
    pub brief: Words,
    /// Its price and its payouts, by their keys in an edition.
    pub terms: IndexMap<&'static str, u8>,
}

pub fn catalog(edition: &Edition) -> Result<Catalog<TownPieces>, Fault> {
    let deck = edition.deck()?;
    let allowances = edition.allowances()?;
    let card = |card: Card| {
        let (text, brief) = faces::card(card);
        let stand_in = edition.is_marked("deck", card.id());
        SweetFace {
            id: card.id(),
            name: card.name(),
            family: card.family(),
            text,
            brief,
            count: deck.count(card),
            stand_in,
        }
    };
    let terms = edition.terms()?;
    let sides = |space| [false, true].map(|side_b| side(terms, space, side_b));
    let place = |number: Space| Place { number, id: number.id(), name: number.name(), sides: sides(number) };
    let character = |who: Character| engine::Character {
        id: who.id().into(),
        name: who.name().into(),
        ability: Words::sentences([faces::ability(who), msg!(gt_ability_allowance, money = allowances[who as usize])]),
    };
    Ok(Catalog {
        game: GoldenTicket::ID,
        title: msg!(gt_title),
        edition: edition.name.clone(),
        built_in: None,
        link: None,
        players: GoldenTicket::PLAYERS.into_inner(),
        characters: Character::ALL.map(character).into(),
        ritual: msg!(gt_ritual),
        stand_ins: stand_ins(&edition.stand_in),
        manual: manual::sections(&terms),
        rulings: manual::rulings(),
        tips: manual::tips().into(),
        standing_answers: GoldenTicket::standing_answers().into_iter().collect(),
        pieces: TownPieces {
            cards: Card::ALL.map(card).into(),
            spaces: Space::all().map(place).collect(),
            gift: terms.gift,
            piles: GoldenTicket::PLAYERS
                .map(|players| Ok((players, edition.bars(players)?)))
                .collect::<Result<_, Fault>>()?,
        },
    })
}

fn stand_ins(marks: &[String]) -> Option<Words> {
    let kinds = IndexSet::<&str>::from_iter(marks.iter().map(|mark| mark.split_inclusive('.').next().unwrap_or(mark)));
    let what = kinds.into_iter().map(|kind| match kind {
        "deck." => msg!(gt_stand_in_some_cards),
        "allowance." => msg!(gt_stand_in_some_allowances),
        "bars." => msg!(gt_stand_in_some_bars),
        "deck" => msg!(gt_stand_in_deck),
        "allowance" => msg!(gt_stand_in_allowances),
        "bars" => msg!(gt_stand_in_bars),
        "all" => msg!(gt_stand_in_all),
        other => other.trim_end_matches('.').into(),
    });
    (!marks.is_empty()).then(|| msg!(gt_stand_ins, what = Words::list(what)))
}

fn side(mut terms: Terms, space: Space, side_b: bool) -> PlaceSide {
    let effect = terms.effect(space, side_b);
    let (text, brief) = faces::place(&terms, effect);
    PlaceSide { text, brief, terms: terms.of(space, side_b).into_iter().map(|(key, term, _)| (key, *term)).collect() }
}
