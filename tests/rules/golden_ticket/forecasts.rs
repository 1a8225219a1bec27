//! What a player is told a move would do, and why another cannot be made.

use super::{arriving, cast, side_b, town, town_of_three};
use storytable::internal::Then;

#[test]
fn a_purchase_shows_its_gain_and_its_price() {
    town("0.space = 5, 0.money = 3, 0.hand = golden-egg")
        .forecasts("walk golden-egg 2", "+2 bars, −$3")
        .play("walk golden-egg 2")
        .forecasts("use", "+2 bars, −$3");
    arriving(side_b("mike charlie"), 2, "0.money = 7").forecasts("buy 3", "+3 bars, −$6");
}

#[test]
fn a_walk_to_a_closed_space_says_what_it_needs() {
    town("0.space = 5, 0.money = 2, 0.hand = golden-egg")
        .forecasts_idle("walk golden-egg 2", "needs $3")
        .forecasts_idle("walk golden-egg 4", "needs 3 Sweet");
}

#[test]
fn cards_show_their_gains() {
    town("0.hand = fudge-mallow*2 extra-hard-rock-candy invisible-gumdrop*3")
        .forecasts("play fudge-mallow", "+$3")
        .forecasts("pair fudge-mallow", "+$7")
        .labels("pair fudge-mallow", "Play Fudge Mallow ×2")
        .forecasts("play extra-hard-rock-candy", "+2 cards")
        .forecasts("play invisible-gumdrop", "+3 bars");
}

#[test]
fn a_card_that_would_do_nothing_says_why() {
    for (card, reason) in [
        ("licorice-loop", "not the last card in hand"),
        ("triple-cream-cup", "too few cards under the mat"),
        ("slugworth-sizzler", "nobody holds 6 cards"),
        ("fickelgrubers-fudge", "the other mats are empty"),
        ("exploding-candy", "nobody else has a bar"),
        ("golden-egg", "too few Mystery cards under the mat"),
        ("everlasting-gobstopper", "Wonka is elsewhere"),
    ] {
        town(&format!("0.hand = {card} honey-teacup"))
            .forecasts_idle(&format!("play {card}"), &format!("does nothing: {reason}"));
    }
}

#[test]
fn a_pass_is_idle() {
    town("1.hand = rest").forecasts_idle("refill", "does nothing: there is nothing to draw");
}

#[test]
fn augustus_is_shown_his_cards_effect_past_his_refill() {
    cast("augustus mike").at("0.hand = tug-o-war-taffy").forecasts("play tug-o-war-taffy", "+3 bars");
}

#[test]
fn augustuss_refill_is_not_idle_even_when_his_card_is() {
    cast("augustus mike").at("0.hand = golden-egg").play("play golden-egg").forecasts("draw", "+4 cards");
}

#[test]
fn an_exploding_candy_shows_what_each_target_stands_to_lose() {
    town_of_three("0.hand = exploding-candy, 1.bars = 5, 1.hand = exploding-candy")
        .play("play exploding-candy")
        .forecasts("target 1", "−2 bars, unless blocked")
        .forecasts_idle("target 2", "does nothing: Veruca has no bars")
        .play("target 1")
        .forecasts("block", "keep your bars")
        .forecasts("skip", "−2 bars");
}

#[test]
fn blocking_with_no_bars_is_idle() {
    town("0.hand = exploding-candy, 1.hand = exploding-candy")
        .play("play exploding-candy; target 1")
        .forecasts_idle("block", "does nothing: you have no bars to lose")
        .forecasts("skip", "");
}

#[test]
fn a_sizzler_names_everyone_that_it_hits() {
    town_of_three("0.hand = slugworth-sizzler honey-teacup*6, 2.hand = fudge-mallow*6")
        .forecasts("play slugworth-sizzler", "you must discard, Veruca must discard");
}

#[test]
fn arriving_where_wonka_stands_is_never_idle() {
    town("wonka = 9, 0.hand = fudge-mallow lickable-wallpaper")
        .forecasts("walk fudge-mallow 9", "with Wonka")
        .forecasts("play lickable-wallpaper", "with Wonka, to the Auction House")
        .play("play fudge-mallow")
        .forecasts("walk lickable-wallpaper 9", "+1 bar from Wonka");
}

#[test]
fn the_last_bar_is_announced_and_no_visit_is_promised_after_it() {
    town("0.space = 1, 0.hand = wonkavision-bar").forecasts("play wonkavision-bar", "+1 bar, to the Classroom: +$5");
    town("0.space = 1, 0.hand = wonkavision-bar, 1.bars = 34")
        .forecasts("play wonkavision-bar", "+1 bar, ends the game");
}

#[test]
fn no_more_cards_are_promised_than_can_be_drawn() {
    town("0.space = 5, 0.money = 5, 0.hand = golden-egg, 1.mat = rest").forecasts("walk golden-egg 6", "+1 card, −$5");
}

#[test]
fn city_square_mentions_its_discards_to_veruca_too() {
    for characters in ["mike charlie", "veruca mike"] {
        arriving(cast(characters), 5, "").forecasts("use", "+3 cards, then discard 2");
    }
}

#[test]
fn a_draft_goes_on_until_luck_or_a_new_action() {
    let table = arriving(cast("mike charlie"), 3, "0.mat = golden-egg*2");
    assert_eq!(table.choice("use").then, Then::Step);
    let table = table.play("use");
    assert_eq!(table.choice("sweep golden-egg").then, Then::Pick);
    assert_eq!(table.play("sweep golden-egg").choice("sweep golden-egg").then, Then::Submit);
    assert_eq!(arriving(cast("mike charlie"), 5, "").choice("use").then, Then::Submit);
}

#[test]
fn obstacles_explain_a_walk_or_a_refill_that_cannot_be_made() {
    town("0.hand = fudge-mallow*4")
        .explains("hand:fudge-mallow space:4", "That is too far. One step goes up, down, left or right.")
        .explains("hand:fudge-mallow space:8", "You are here already. Leave and come back to use it again.")
        .explains("do:refill", "You can refill only with fewer than 4 cards.");
}

#[test]
fn obstacles_explain_answers_that_cannot_be_given() {
    town("0.hand = fizzy-lifting-drink, 1.space = 1")
        .play("play fizzy-lifting-drink")
        .explains("space:1", "A player stands there.")
        .explains("space:2", "That is not a corner.");
    town("0.hand = exploding-candy, 1.hand = golden-egg")
        .play("play exploding-candy")
        .explains("seat:0", "It has to be someone else.")
        .play("target 1")
        .explains("do:block", "It takes an Exploding Candy to block one.");
    arriving(cast("mike charlie"), 9, "0.mat = slingshot-gum golden-egg")
        .play("use")
        .explains("mat:0:golden-egg", "This sweep takes 1 to 4 Rowdy cards.");
}
