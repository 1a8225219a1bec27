//! Editions: the broken ones are refused with their place and cause, and those at the limits are played.

use super::{Filed, assert_refused};
use crate::facts::put;
use crate::properties::play_at_random;
use crate::properties::specimens::Specimen;
use crate::table::{Bare, Plan, look_ahead, trace};
use serde_json::{Value, json};
use storytable::internal::{Voice, edition_from_toml, read_edition};
use storytable::{Game, GoldenTicket, Playthrough, Random, Setup, Wicked};

/// Each case changes the fixture at one JSON pointer.
#[track_caller]
fn assert_editions_refused<G: Filed>(cases: &[(&str, Value, &str, &str)]) {
    for (pointer, value, place, cause) in cases {
        let mut edition = edition_from_toml(G::EDITION_FILE).unwrap();
        put(&mut edition, pointer, value.clone());
        let mut setup = Setup::default();
        setup.edition = Some(edition);
        assert_refused(setup.edition::<G>(), &format!("edition.{place}"), cause);
    }
}

#[test]
fn broken_golden_ticket_editions_are_refused() {
    let fifteen_of_each: Value = GoldenTicket::cards(&edition_from_toml(GoldenTicket::EDITION).unwrap())
        .into_iter()
        .map(|id| (id, 15))
        .collect();
    assert_editions_refused::<GoldenTicket>(&[
        ("/game", json!(1), "game", "must name its game"),
        ("/name", json!(" "), "name", "must not be blank"),
        ("/decks", json!({}), "decks", "did you mean `deck`?"),
        ("/deck/golden-eggs", json!(1), "deck.golden-eggs", "did you mean `golden-egg`?"),
        ("/deck/golden-egg", json!(16), "deck.golden-egg", "from 0 to 15, not 16"),
        ("/deck/golden-egg", json!("2"), "deck.golden-egg", "expected a whole number"),
        ("/deck", json!({"golden-egg": 15, "fudge-mallow": 14}), "deck", "30 to 200 cards in all, not 29"),
        ("/deck", fifteen_of_each, "deck", "30 to 200 cards in all, not 285"),
        ("/allowance/mike", json!(21), "allowance.mike", "from 0 to 20, not 21"),
        ("/allowance/wonka", json!(5), "allowance.wonka", "there is no character `wonka`"),
        ("/allowance", json!({}), "allowance", "`augustus` is missing"),
        ("/bars/2/tickets", json!(0), "bars.2.tickets", "from 1 to 5, not 0"),
        ("/bars/2/blank", json!(3), "bars.2", "between 5 and 99, not 4"),
        ("/bars/3/blank", json!(98), "bars.3", "between 5 and 99, not 100"),
        ("/bars/6", json!({"blank": 9, "tickets": 1}), "bars.6", "no number of players `6`"),
        ("/bars", json!({}), "bars", "no entry for 2 players"),
    ]);
}

#[test]
fn broken_wicked_editions_are_refused() {
    assert_editions_refused::<Wicked>(&[
        ("/wilds", json!(41), "wilds", "from 0 to 40, not 41"),
        ("/magic_supply", json!(100), "magic_supply", "from 1 to 99, not 100"),
        ("/track_end", json!(1), "track_end", "from 2 to 30, not 1"),
        ("/characters/1/id", json!("elphaba"), "characters[1].id", "`elphaba` is used twice"),
        ("/story", json!([]), "story", "from 1 to 16 stories, not 0"),
        ("/story/0/id", json!("wild"), "story[0].id", "the id of the Wilds"),
        ("/story/0/id", json!("the broom"), "story[0].id", "must be one word"),
        ("/story/0/name", json!("a\nb"), "story[0].name", "a control character"),
        ("/story/0/colour", json!("red"), "story[0].colour", "did you mean `color`?"),
        ("/story/0/stamp", json!("yes"), "story[0].stamp", "expected true or false"),
        ("/story/0/count", json!(61), "story[0].count", "from 1 to 60, not 61"),
        ("/story/0/count", json!(1), "story", "from 20 to 255 Story cards, Wilds included, not 19"),
        ("/story/0/rewards", json!([]), "story[0].rewards", "from 1 to 5 reward boxes, not 0"),
        ("/story/0/rewards/0/magic", json!(0), "story[0].rewards[0].magic", "not 0"),
        ("/story/0/rewards/1/cards", json!(2), "story[0].rewards[1]", "more cards and give more magic"),
        ("/story/0/rewards/1/magic", json!(2), "story[0].rewards[1]", "more cards and give more magic"),
        ("/wizard", json!([]), "wizard", "from 1 to 30 different Wizard cards, not 0"),
        ("/wizard/1/effects/0", json!("grow-set"), "wizard[1].effects[0]", "write it as `grow-set N`"),
        ("/wizard/1/effects/0", json!("gain-magic -1"), "wizard[1].effects[0]", "amount must be from 1 to 255, not -1"),
        ("/wizard/1/effects", json!(vec!["new-hand"; 5]), "wizard[1].effects", "at most 4 effects, not 5"),
        ("/chapters/0/bonuses/1/1", json!("clear-cty"), "chapters[0].bonuses[1][1]", "did you mean `clear-city`?"),
        ("/chapters/0/players/2", json!(5), "chapters[0].players[2]", "from 2 to 4, not 5"),
        ("/chapters/1/cost", json!(10), "chapters[1].cost", "from 1 to 9, not 10"),
        ("/chapters", json!([{"players": [2, 3], "cost": 1}]), "chapters", "4 players must have from 1 to 8"),
    ]);
}

#[test]
fn a_fault_in_an_edition_file_has_its_line() {
    let edited = |from, to| read_edition::<Wicked>(&Wicked::EDITION_FILE.replace(from, to));
    assert_refused(edited("count = 15", "count = 0"), "line 36: story[1].count", "from 1 to 60, not 0");
    assert_refused(edited("count = 15", "cuont = 15"), "line 36: story[1].cuont", "did you mean `count`?");
    assert_refused(edited("count = 15", "count = 15 cards"), "line 36", "this is not valid TOML");
}

/// The edition is accepted, and a stretch of a game on it can be played and shown.
fn assert_playable<G: Bare + Specimen>(plan: Plan<G>) {
    let mut luck = Random::seeded(1);
    let mut game = Playthrough::<G>::begin(&plan.0, &mut luck).unwrap();
    G::catalog(&plan.0.edition::<G>().unwrap()).unwrap();
    while game.len() < 60 && play_at_random(&mut game, &mut luck) {
        let voice = Voice { names: &game.names(), you: game.to_act() };
        assert_eq!(look_ahead(game.rules(), game.state(), &[], voice).choices.len(), game.report(voice).legal.len());
    }
    assert_eq!(
        G::on_the_table(&trace(&game)),
        G::in_the_box(plan.0.edition.as_ref().unwrap(), plan.0.characters.len())
    );
}

const ALL_FIVE: &str = "augustus violet charlie mike veruca";

/// 200 cards with every kind among them, and 99 bars.
fn largest_golden_ticket() -> Plan<GoldenTicket> {
    let plan = Plan::new(ALL_FIVE).edit("/bars/5", json!({"blank": 94, "tickets": 5})).edit("/allowance/mike", 20);
    let cards = GoldenTicket::cards(plan.0.edition.as_ref().unwrap()).into_iter().enumerate();
    plan.edit("/deck", cards.map(|(index, id)| (id, if index < 2 { 15 } else { 10 })).collect::<Value>())
}

#[test]
fn the_smallest_and_largest_golden_ticket_editions_are_accepted() {
    assert_playable(largest_golden_ticket());
    assert_playable(
        Plan::<GoldenTicket>::new(ALL_FIVE)
            .edit("/deck", json!({"slugworth-sizzler": 15, "invisible-gumdrop": 15, "golden-egg": 0}))
            .edit("/bars/5", json!({"blank": 0, "tickets": 5}))
            .edit("/allowance/mike", 0),
    );
}

#[test]
fn the_longest_lists_of_moves_fit() {
    let every_card = GoldenTicket::cards(largest_golden_ticket().0.edition.as_ref().unwrap()).join("*2 ");
    let table = largest_golden_ticket().at(&format!("0.space = 5, 0.hand = {every_card}*2"));
    assert_eq!(table.report(Some(0)).legal.len(), 19 * 5 + 3);
    largest_golden_ticket()
        .option("side_b", [2, 5])
        .at("0.space = 5, 0.money = 1000, 0.hand = golden-egg*2")
        .play("walk golden-egg 2; buy 99: 0*5")
        .shows("0.bars = 99, 0.money = 802, 0.tickets = 5");
}

#[test]
fn the_smallest_and_largest_wicked_editions_are_accepted() {
    let story = |index: usize, count: usize, boxes: usize| {
        let rewards: Value = (1..=boxes).map(|level| json!({"cards": level, "magic": level})).collect();
        json!({"id": format!("story-{index}"), "name": "Story", "count": count, "rewards": rewards})
    };
    let trick = |index: usize, effects: &[&str]| json!({"id": format!("trick-{index}"), "name": "Trick", "count": 1, "effects": effects});
    let four = ["grow-set 3", "trade-early", "discard-smallest", "new-hand"];
    let chapter = |players: u8| json!({"players": [players], "cost": 99, "bonuses": vec![four; 4]});
    let count = |index| match index {
        0 => 60,
        1 => 15,
        _ => 10,
    };
    assert_playable(
        Plan::<Wicked>::new("elphaba glinda")
            .edit("/story", (0..16).map(|index| story(index, count(index), 5)).collect::<Value>())
            .edit("/wizard", (0..30).map(|index| trick(index, &four)).collect::<Value>())
            .edit("/chapters", (2..=4).flat_map(|players| vec![chapter(players); 8]).collect::<Value>())
            .edit("/wilds", 40)
            .edit("/magic_supply", 99)
            .edit("/track_end", 30),
    );
    assert_playable(
        Plan::<Wicked>::new("elphaba glinda fiyero nessarose")
            .edit("/story", [story(0, 20, 1)])
            .edit("/wizard", [trick(0, &[])])
            .edit("/chapters", json!([{"players": [2, 3, 4], "cost": 1}]))
            .edit("/wilds", 0)
            .edit("/magic_supply", 1)
            .edit("/track_end", 2),
    );
}
