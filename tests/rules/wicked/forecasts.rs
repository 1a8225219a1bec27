//! What players are told: prompts, forecasts, warnings, obstacles and narration.

use super::{THREE, TWO, bonus, cast, oz, wizard_card};
use storytable::Game;
use storytable::internal::{TableRules, Voice};

#[test]
fn the_play_prompt_counts_the_cards_left_to_play() {
    oz("")
        .prompts("Your turn: play 2 cards", "Elphaba is playing 2 cards")
        .play("play ballroom-night 0")
        .prompts("Play 1 more card", "Elphaba is playing 1 more card");
    oz("hand = wild").prompts("Your turn: play the last card", "Elphaba is playing the last card");
}

#[test]
fn each_choice_of_a_bonus_is_prompted() {
    bonus(&["trade-early", "grow-set 2", "discard-largest"], "discard = lion-cub, 1.sets = lion-cub | wild | none")
        .prompts("Choose a bonus for the group", "The group is choosing a bonus")
        .play("bonus 0")
        .prompts("Choose a set to trade early", "The group may trade a set early")
        .play("skip")
        .prompts("Choose a set to grow by up to 2", "The group may grow a set")
        .play("skip")
        .prompts("Choose which set to lose", "Glinda is choosing a set to lose");
}

#[test]
fn a_play_shows_the_sets_progress_or_its_new_worth() {
    oz("hand = magic-lessons wild, 0.sets = magic-lessons*3 | magic-lessons*4 | none")
        .forecasts("play magic-lessons 0", "worth 3 magic")
        .forecasts("play magic-lessons 1", "5 of 6")
        .forecasts("play magic-lessons 2", "1 of 4")
        .forecasts("play wild 2", "1 Wild");
}

#[test]
fn a_trade_shows_its_magic_and_its_stamp() {
    let cubs = "0.sets = lion-cub*5 | none | none";
    oz(cubs).forecasts("trade 0 0", "+4 magic, Wizard +1").labels("trade 0 0", "Trade your “The Lion Cub” set of 5");
    bonus(&["pardon-stamp"], cubs).play("bonus 0").forecasts("trade 0 0", "+4 magic, uses a pardon");
}

#[test]
fn only_the_third_city_card_carries_a_warning() {
    oz("city = wild").forecasts("city ballroom-night", "fills 2 of 3").play("city ballroom-night").warns(
        "city ballroom-night",
        "Wizard +1, a Wizard card",
        "This fills the city: the Wizard moves, and a Wizard card is turned over.",
    );
}

#[test]
fn the_others_get_a_last_call_before_the_third_city_card() {
    let call = |facts, notation| {
        let game = oz(facts).0;
        let view = game.rules().view(game.state(), None);
        game.rules().last_call(&view, game.legal_move(notation).unwrap(), Voice { names: &game.names(), you: None })
    };
    assert_eq!(
        call("city = wild*2", "city ballroom-night").unwrap().to_string(),
        "Elphaba is about to fill the city. Trade a set first?"
    );
    assert_eq!(call("city = wild*2", "play ballroom-night 0"), None);
    assert_eq!(call("city = wild", "city ballroom-night"), None);
}

#[test]
fn magic_that_would_overflow_carries_a_warning() {
    oz("magic = 18, 0.sets = ballroom-night*7 | none | none").warns(
        "trade 0 0",
        "+2 magic",
        "You can hold only 20 magic, so 3 would be lost.",
    );
}

#[test]
fn a_losing_move_carries_a_warning() {
    oz("track = 12, city = wild*2, 0.sets = lion-cub*3 | none | none")
        .warns("trade 0 0", "+2 magic, Wizard +1", "This loses the game.")
        .warns("city ballroom-night", "Wizard +1", "This loses the game.");
}

#[test]
fn a_chapter_shows_its_cost_and_the_last_its_victory() {
    oz("magic = 4").forecasts("complete", "−4 magic");
    oz("magic = 17, chapter = 4").forecasts("complete", "−17 magic, wins the game!");
}

#[test]
fn a_bonus_shows_what_it_would_do_now() {
    bonus(&["clear-city"], "city = wild*2").forecasts("bonus 0", "clears 2 cards");
    bonus(&["clear-city"], "").forecasts_idle("bonus 0", "the city is empty");
    bonus(&["trade-early"], "0.sets = lion-cub | poppy-field | none").forecasts("bonus 0", "2 sets could be traded");
    bonus(&["grow-set 2"], "discard = lion-cub*2, 0.sets = lion-cub | none | none")
        .play("bonus 0")
        .forecasts("grow 0 0", "+2 cards: worth 2 magic");
}

#[test]
fn a_bonus_that_gains_nothing_says_so() {
    bonus(&[], "").forecasts_idle("bonus 0", "does nothing");
    bonus(&["discard-largest"], "0.sets = lion-cub | wild | none")
        .forecasts_idle("bonus 0", "a choice of sets to lose");
}

#[test]
fn obstacles_explain_what_cannot_be_done() {
    oz("magic = 1, 0.sets = lion-cub | wild | none, 1.sets = poppy-field*2 | none | none")
        .explains("book", "This chapter costs 4 magic, and you have 1.")
        .explains("hand:ballroom-night set:0:0", "Only “The Lion Cub” cards and Wilds go on that set.")
        .explains("set:0:0", "It needs 2 more cards before you can trade it.")
        .explains("set:1:0", "It needs 1 more card before Glinda can trade it.")
        .explains("set:0:1", "A set of only Wilds cannot be traded.");
    cast(THREE)
        .option("city", "last-resort")
        .at("")
        .explains("hand:wild city", "At this table the city is only for when no card fits your board.");
    wizard_card(TWO, &["discard-largest"], "0.sets = lion-cub*2 | wild | poppy-field*2")
        .explains("set:0:1", "It is not one of the largest.");
}

#[test]
fn wilds_read_naturally() {
    oz("hand = wild*3, 0.sets = wild | lion-cub | none")
        .labels("city wild", "Send a Wild to the Emerald City")
        .play("play wild 0")
        .tells(0, "You added a Wild to a set, making 2.")
        .play("play wild 1: wild")
        .tells(1, "Elphaba added a Wild to their “The Lion Cub” set, making 2. It is your turn. You drew a Wild.");
}

#[test]
fn a_full_city_is_narrated_in_order() {
    wizard_card(TWO, &["lose-magic 2"], "").tells(
        None,
        "Elphaba sent Ballroom Night to the Emerald City (3 of 3). The full city moved the Wizard on: 11 steps to go. \
         Wizard card, Trick: Lose 2 magic. Nothing happened: there is no magic to lose. The Emerald City was emptied.",
    );
}
