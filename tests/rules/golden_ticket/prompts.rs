//! Each prompt in words, for the seat that is asked and for everyone else, and who is told which cards.

use super::{arriving, cast, side_b, town, town_of_three};
use storytable::internal::Pick;

#[test]
fn the_opening_counts_its_discards_down() {
    cast("mike charlie")
        .dealt("honey-teacup*6 fudge-mallow*6")
        .prompts("Choose 2 cards to discard", "Mike is choosing 2 cards to discard")
        .play("discard honey-teacup")
        .prompts("Choose 1 card to discard", "Mike is choosing 1 card to discard");
}

#[test]
fn an_action_prompt_says_what_the_hand_allows() {
    town("0.hand = fudge-mallow")
        .prompts("Your turn: choose a card", "Mike is taking a turn")
        .play("play fudge-mallow")
        .prompts("One more: refill your hand", "Mike has one more action");
    town("1.hand = rest")
        .prompts("Your turn: with nothing to draw, you must pass", "Mike is taking a turn")
        .labels("refill", "Pass");
}

#[test]
fn each_card_that_asks_its_player_has_its_own_prompt() {
    for (card, instruction, meanwhile) in [
        ("fizzy-lifting-drink", "Choose a free corner to float to", "Mike is choosing where to go"),
        ("honey-teacup", "Choose a place two steps away, or stay", "Mike is choosing where to go"),
        ("slingshot-gum", "Choose a place next door", "Mike is choosing where to go"),
        ("triple-cream-cup", "Choose any 3 cards to sweep", "Mike is sweeping any 3 cards"),
        ("exploding-candy", "Choose who puts 2 bars back", "Mike is aiming an Exploding Candy"),
        ("three-course-chewing-gum", "Choose who gets a free bar", "Mike is choosing who gets a bar"),
        ("fickelgrubers-fudge", "Choose a card to pinch", "Mike is choosing a card to pinch"),
    ] {
        town(&format!("0.hand = {card}, 0.mat = fudge-mallow*2, 1.mat = golden-egg"))
            .play(&format!("play {card}"))
            .prompts(instruction, meanwhile);
    }
}

#[test]
fn prompts_out_of_turn_say_what_has_happened() {
    let after = |card, moves| town(&format!("0.hand = {card}, 1.hand = fudge-mallow*7")).play(moves);
    after("exploding-candy", "play exploding-candy; target 1")
        .prompts("Mike threw an Exploding Candy at you!", "Charlie may block the Exploding Candy");
    after("invisible-gumdrop", "play invisible-gumdrop")
        .prompts("Mike played Gumdrops. Join in?", "Charlie may join in with Gumdrops");
    after("fickelgrubers-juicy-bar", "play fickelgrubers-juicy-bar")
        .prompts("Give Mike a card, for $2?", "Charlie may give Mike a card");
    after("slugworth-sizzler", "play slugworth-sizzler")
        .prompts("Choose 4 cards to lose to the Sizzler", "Charlie is choosing 4 cards to lose to the Sizzler");
}

#[test]
fn visits_and_what_follows_them_are_prompted() {
    let at = |space| arriving(side_b("mike charlie"), space, "0.money = 4, discard = golden-egg");
    at(2).prompts("How many bars, at $2 each?", "Mike is visiting the Market");
    at(5)
        .prompts("Use City Square?", "Mike is visiting City Square")
        .play("use: fudge-mallow*3")
        .prompts("Choose 2 cards to tuck under the mat", "Mike is choosing 2 cards to tuck under the mat");
    at(6).play("use").prompts("Choose 2 cards from the discards", "Mike is choosing 2 cards from the discards");
}

#[test]
fn a_sweep_says_how_many_more_cards_it_can_take() {
    let table = arriving(cast("mike charlie"), 9, "0.mat = slingshot-gum*3").play("use; sweep slingshot-gum");
    assert_eq!(table.report(Some(0)).prompt.pick, Some(Pick { left: 2, open_ended: true }));
}

#[test]
fn each_ability_is_prompted() {
    arriving(cast("augustus mike"), 7, "")
        .prompts("Your hand is empty. Refill it for free?", "Augustus may refill for free");
    arriving(cast("violet mike"), 2, "0.money = 3")
        .play("use")
        .prompts("Those bars earn you a card. Draw it?", "Violet may draw a card");
    cast("veruca mike")
        .at("")
        .play("refill: fudge-mallow*4")
        .prompts("You may draw one more card", "Veruca may draw one more card");
    arriving(cast("charlie mike"), 9, "0.mat = slingshot-gum")
        .play("use; sweep slingshot-gum")
        .prompts("Your sweep earns a free step. Where to?", "Charlie may take a free step");
    town("0.hand = slugworth-sizzler*2")
        .play("play slugworth-sizzler; play slugworth-sizzler")
        .prompts("Two Rowdy cards! Take a third action?", "Mike may take a third action");
}

#[test]
fn the_reveal_is_narrated_and_sharing_prompted() {
    town_of_three("0.hand = scrumdidilyumptious-bar, 1.bars = 42")
        .play("play scrumdidilyumptious-bar: 1 1")
        .prompts("You have a spare ticket! Who gets it?", "Charlie may share a spare ticket")
        .play("share 2")
        .tells(2, "Charlie gave a Golden Ticket to you. You won a tour of the factory, with Charlie!");
}

#[test]
fn drawn_cards_are_named_only_to_their_holder() {
    town("0.hand = honey-teacup")
        .play("refill: golden-egg fudge-mallow*2")
        .tells(0, "You drew Fudge Mallow ×2 and Golden Egg.")
        .tells(1, "Mike drew 3 cards.")
        .tells(None, "Mike drew 3 cards.");
}

#[test]
fn a_card_passed_from_hand_to_hand_is_seen_by_those_two_alone() {
    for (card, moves) in [("slingshot-gum", "go 7:"), ("fickelgrubers-juicy-bar", "give")] {
        let passing = |passed| {
            town_of_three(&format!("0.hand = {card}, 1.space = 7, 1.hand = golden-egg fudge-mallow"))
                .play(&format!("play {card}; {moves} {passed}"))
        };
        let (egg, mallow) = (passing("golden-egg"), passing("fudge-mallow"));
        for seat in [0, 1] {
            assert!(egg.report(Some(seat)).events.iter().any(|told| told.text.to_string().contains("Golden Egg")));
        }
        for outsider in [Some(2), None] {
            assert_eq!(egg.report(outsider), mallow.report(outsider));
        }
    }
}
