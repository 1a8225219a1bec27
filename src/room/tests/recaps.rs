//! What a recap says.

use super::*;

fn recap(host: &Host, seat: usize) -> Vec<String> {
    host.seen_by(seat)["recap"].as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap().into()).collect()
}

#[test]
fn a_recap_puts_what_was_done_to_you_first_and_stays_until_you_act() {
    let hands = [json!({"fudge-mallow": 3}), json!({"scrumdidilyumptious-bar": 1, "exploding-candy": 1})];
    let mut host = Host::town(hands, PEOPLE);
    host.play(0, "play fudge-mallow; play fudge-mallow").unwrap();
    host.play(1, "play scrumdidilyumptious-bar; play exploding-candy; target 0").unwrap();
    host.play(0, "skip").unwrap();
    assert_eq!(recap(&host, 0), ["Mike blew up 2 of your bars. Mike got 1 bar."]);
    host.play(0, "play fudge-mallow").unwrap();
    assert!(recap(&host, 0).is_empty());
}

#[test]
fn a_recap_names_no_card_that_its_seat_did_not_see() {
    let mut host = Host::town([json!({"fudge-mallow": 2}), json!({"golden-egg": 1})], PEOPLE);
    host.play(0, "play fudge-mallow; play fudge-mallow").unwrap();
    host.play(1, "play golden-egg; refill").unwrap();
    assert_eq!(recap(&host, 0), ["Mike got 4 cards."]);
}

#[test]
fn a_recap_says_what_a_wizard_card_took() {
    let position = json!({
        "turn": 0, "first": 0, "track": 1, "magic": 0, "chapter": 0, "hand": {"lion-cub": 4}, "city": {"wild": 1},
        "players": [{"sets": [null, null, null]}, {"sets": [null, null, null]}],
    });
    let lines = [
        json!({"format": 1, "game": "wicked", "characters": ["elphaba", "glinda"], "position": position}),
        json!({"move": "play lion-cub 0"}),
        json!({"move": "play lion-cub 0", "chance": ["wild"]}),
        json!({"move": "city lion-cub"}),
        json!({"move": "city lion-cub", "chance": ["guards-at-the-door", "wild"]}),
    ];
    let record = lines.map(|line| line.to_string()).join("\n");
    let host = Host::new(json!({"record": record, "seats": [{"player": "here"}, {"player": "here"}]}));
    let took = "The Wizard took your “The Lion Cub” set. The Wizard moved, with 11 steps to go.";
    assert_eq!(recap(&host, 0), [took, "Glinda sent 2 cards to the city."]);
}

#[test]
fn two_exploding_candies_blow_up_four_bars() {
    let player = |hand| json!({"space": 8, "money": 5, "bars": 5, "hand": hand, "mat": {}});
    let position =
        json!({"turn": 1, "wonka": 3, "players": [player(json!({})), player(json!({"exploding-candy": 2}))]});
    let mut host = Host::at("golden-ticket", ["violet", "charlie"], position, PEOPLE);
    host.play(1, "play exploding-candy; target 0").unwrap();
    host.play(1, "play exploding-candy; target 0").unwrap();
    assert_eq!(recap(&host, 0), ["Charlie blew up 4 of your bars."]);
}

#[test]
fn what_an_answer_on_anothers_turn_won_is_the_answerers() {
    let hands = [json!({"invisible-gumdrop": 1, "fudge-mallow": 1}), json!({"invisible-gumdrop": 2, "golden-egg": 1})];
    let mut host = Host::town(hands, PEOPLE);
    host.play(0, "play invisible-gumdrop").unwrap();
    host.play(1, "join").unwrap();
    assert!(recap(&host, 0).is_empty());
    host.play(0, "play fudge-mallow").unwrap();
    assert_eq!(recap(&host, 1), ["You joined in with Gumdrops. You got 2 bars.", "Violet got 1 bar and $3."]);
}

#[test]
fn a_trade_is_told_of_whoever_made_it_on_whichever_turn() {
    let set = |story| json!({"story": story, "cards": 4, "wilds": 0});
    let lessons = set("magic-lessons");
    let players = [json!({"sets": [set("glinda-fied"), null, null]}), json!({"sets": [lessons, lessons, null]})];
    let mut host = Host::oz(json!({"turn": 1, "players": players}), PEOPLE);
    host.play(0, "trade 0 0").unwrap();
    host.play(1, "city wild").unwrap();
    assert_eq!(recap(&host, 0), ["Glinda sent a Wild to the city.", "You traded a set for 2 magic."]);
    host.play(1, "city wild").unwrap();
    // Another's move on your turn does not take your recap away.
    host.play(1, "trade 1 0").unwrap();
    assert_eq!(recap(&host, 0)[0], "Glinda traded a set for 2 magic. Glinda sent 2 cards to the city.");
    host.play(0, "play lion-cub 0").unwrap();
    assert!(recap(&host, 0).is_empty());
    host.play(1, "trade 1 1").unwrap();
    assert_eq!(recap(&host, 0), ["Glinda traded a set for 2 magic."]);
}

#[test]
fn a_stamped_trade_is_told_with_the_step_that_it_cost() {
    let set = json!({"story": "poppy-field", "cards": 4, "wilds": 0});
    let players = [json!({"sets": [null, null, null]}), json!({"sets": [set, null, null]})];
    let mut host = Host::oz(json!({"turn": 1, "players": players}), PEOPLE);
    let told = host.play(1, "trade 1 0").unwrap()["events"].take();
    assert_eq!(told[0]["text"], "You traded your “Poppy Field” set of 4 for 2 magic. It had a stamp.");
    assert_eq!(told[1]["text"], "The stamp moved the Wizard on: 11 steps to go.");
    let lines = recap(&host, 0);
    assert!(lines[0].starts_with("Glinda traded a set"), "{lines:?}");
    assert_eq!(lines[1], "The Wizard moved for a stamped trade, with 11 steps to go.");
}

#[test]
fn the_deal_and_the_opening_discards_make_no_recap() {
    let seats = ["mike", "violet"].map(|character| json!({"player": "here", "character": character}));
    let mut host = Host::new(json!({"game": "golden-ticket", "seats": seats}));
    for seat in [0, 0, 1] {
        let discard = host.seen_by(seat)["legal"][0].take();
        host.play(seat, discard.as_str().unwrap()).unwrap();
        assert!(recap(&host, 0).is_empty() && recap(&host, 1).is_empty());
    }
}
