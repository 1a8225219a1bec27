//! Cards that people play by hand, what bots make of the rarer prompts, and an edition's own words.

use super::{HAND, TWO, bonus, cast, wizard_card};
use crate::properties::specimens;
use crate::table::Table;
use serde_json::json;
use storytable::internal::{InfoSet, Mover, TableRules};
use storytable::{Bot, Game, Playthrough, Random, Wicked};

fn casual(table: &Table<Wicked>) -> String {
    let (rules, state) = (table.0.rules(), table.0.state());
    let sight = InfoSet::new(rules, state, rules.to_act(state).unwrap());
    rules.write_move(Bot::Casual.choose(sight, &rules.legal_moves(state), &mut Random::seeded(1)))
}

#[test]
fn by_hand_applies_effects_one_at_a_time_until_it_is_done() {
    wizard_card(TWO, &["by-hand", "gain-magic 5"], "0.sets = lion-cub | wild | none")
        .awaits(0, "by-hand")
        .play("apply gain-magic 1; apply gain-magic 1")
        .tells(0, "By hand: Gain 1 magic. The group gained 1 magic.")
        .play("apply discard-largest; lose 1")
        .awaits(0, "by-hand")
        .shows("magic = 2, 0.sets = lion-cub | none | none, city = ballroom-night*3")
        .labels("skip", "Done")
        .play("skip")
        .shows("magic = 7, city = none")
        .awaits(0, "play");
}

#[test]
fn by_hand_offers_only_the_effects_that_would_do_something() {
    bonus(&["by-hand"], "")
        .forecasts("bonus 0", "played by hand")
        .play("bonus 0")
        .allows("apply wizard-forward 1")
        .refuses("apply lose-magic 1")
        .refuses("apply by-hand")
        .refuses("apply next-wizard-card");
}

#[test]
fn by_hand_can_lose_the_game() {
    bonus(&["by-hand"], "track = 12").play("bonus 0; apply wizard-forward 1").lost();
}

#[test]
fn by_hand_is_for_the_people_and_a_bot_can_only_skip_it() {
    let table = bonus(&["by-hand"], "").play("bonus 0");
    let (rules, state) = (table.0.rules(), table.0.state());
    assert_eq!(rules.bot_moves(state).iter().map(|&mv| rules.write_move(mv)).collect::<Vec<_>>(), ["skip"]);
    assert!(rules.legal_moves(state).iter().all(|&mv| rules.mover(state, mv) == Mover::Group));
    assert_eq!(casual(&table), "skip");
    table.play("skip").tells(0, "The card is played by hand, and was skipped.");
}

#[test]
fn casual_gives_up_what_is_missed_least_and_takes_what_helps() {
    let sets = "0.sets = ballroom-night*4 | poppy-field | lion-cub*2, 1.sets = glinda-fied*3 | glinda-fied | none";
    let answer =
        |effect| casual(&bonus(&[effect], &format!("{sets}, hand = wild lion-cub pointed-hat")).play("bonus 0"));
    assert_eq!(answer("discard-own-chosen"), "pick 0 1");
    assert_eq!(answer("discard-cards 1"), "discard pointed-hat");
    assert_eq!(answer("hand-to-city 1"), "city pointed-hat");
    assert_eq!(answer("move-cards 1"), "move 1 1 1 0");
    assert_eq!(answer("trade-extra 3"), "trade 0 0");
    assert_eq!(answer("swap-sets"), "skip");
}

#[test]
fn an_editions_own_words_take_the_place_of_ours() {
    let card = json!({"id": "odd", "name": "Odd", "count": 1, "effects": ["by-hand"], "text": "Sing a\r\n  song"});
    let plan = || {
        cast(TWO)
            .edit("/wizard", json!([card]))
            .edit("/introduction", "Once upon a time.")
            .edit("/chapters/0/title", "Arrival")
            .edit("/chapters/0/text", "They met.")
            .edit("/chapters/0/bonus_texts", json!(["", "Sweep the streets!"]))
    };
    let pieces = Wicked::catalog(&plan().0.edition::<Wicked>().unwrap()).unwrap().pieces;
    let page = &pieces.books[&2][0];
    assert_eq!(
        json!([pieces.introduction, page.title, page.text]),
        json!(["Once upon a time.", "Arrival", "They met."])
    );
    assert_eq!(json!(page.bonuses), json!(["Gain 2 magic.", "Sweep the streets!"]));

    let table = plan().at(&format!("{HAND}, magic = 4, city = wild*2"));
    table.clone().play("complete").tells(0, "You completed chapter 1, Arrival, for 4 magic.");
    assert_eq!(json!(table.play("city ballroom-night: odd").report(None).view.by_hand), "Sing a song.");
}

#[test]
fn casual_answers_every_prompt_of_random_editions_and_never_helps_itself() {
    let mut verbs = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let mut luck = Random::seeded(seed);
        let mut table =
            Table::<Wicked>(Playthrough::begin(&specimens::setup::<Wicked>(seed, &mut luck), &mut luck).unwrap());
        while table.0.len() < 150 && table.0.rules().to_act(table.0.state()).is_some() {
            let notation = casual(&table);
            table.0.play(table.0.legal_move(&notation).unwrap(), &mut luck).unwrap();
            verbs.insert(notation.split(' ').next().unwrap().to_owned());
        }
    }
    assert!(
        ["pick", "discard", "move"].iter().all(|&verb| verbs.contains(verb)) && !verbs.contains("apply"),
        "{verbs:?}"
    );
}
