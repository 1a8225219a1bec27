//! The setup, the shape of a turn, Wonka's gift, and the draw pile.

use super::{arriving, cast, town};
use storytable::{Chance, GoldenTicket, Lot, Playthrough, Random};

const SIXES: [&str; 5] =
    ["honey-teacup*6", "fudge-mallow*6", "slingshot-gum*6", "exploding-candy*6", "invisible-gumdrop*6"];

#[test]
fn everyone_starts_in_the_classroom_with_their_allowance() {
    cast("augustus violet charlie mike veruca")
        .dealt(&SIXES.join(" "))
        .shows("0.money = 5, 1.money = 5, 2.money = 3, 3.money = 5, 4.money = 8, 0.space = 8, 4.space = 8, wonka = 3");
}

#[test]
fn the_bars_in_play_depend_on_the_number_of_players() {
    let characters = ["augustus", "violet", "charlie", "mike", "veruca"];
    for (players, bars, tickets) in [(2, 35, 1), (3, 43, 2), (4, 51, 3), (5, 59, 4)] {
        let view = cast(&characters[..players].join(" ")).dealt(&SIXES[..players].join(" ")).report(None).view;
        assert_eq!((view.pile, view.tickets), (bars, tickets));
    }
}

#[test]
fn ruling_veruca_is_dealt_six_like_everyone() {
    cast("veruca mike")
        .dealt(&SIXES[..2].join(" "))
        .shows("0.hand = honey-teacup*6, 1.hand = fudge-mallow*6")
        .asks(0, "discard honey-teacup");
}

#[test]
fn the_first_player_discards_two_and_the_others_one() {
    cast("mike charlie violet")
        .dealt(&SIXES[..3].join(" "))
        .play("discard honey-teacup; discard honey-teacup; discard fudge-mallow; discard slingshot-gum")
        .shows("0.hand = honey-teacup*4, 1.hand = fudge-mallow*5, 2.hand = slingshot-gum*5")
        .awaits(0, "action");
}

#[test]
fn a_turn_is_two_actions_and_passes_clockwise() {
    town("turn = 1, 1.hand = fudge-mallow*3")
        .play("play fudge-mallow")
        .shows("turn = 1")
        .refuses("skip")
        .play("play fudge-mallow")
        .shows("turn = 0");
}

#[test]
fn a_walk_discards_a_card_for_one_step_that_is_not_diagonal() {
    town("0.space = 1, 0.hand = fudge-mallow")
        .asks(0, "walk fudge-mallow 2, walk fudge-mallow 4, play fudge-mallow, refill")
        .play("walk fudge-mallow 4")
        .shows("0.space = 4, 0.money = 0, 0.mat = none, discard = fudge-mallow");
}

#[test]
fn a_refill_draws_up_to_four_and_needs_fewer() {
    town("0.hand = golden-egg")
        .play("refill: fudge-mallow*3")
        .shows("0.hand = golden-egg fudge-mallow*3")
        .refuses("refill");
}

#[test]
fn ruling_a_refill_with_nothing_to_draw_is_a_pass_for_an_empty_hand_only() {
    town("0.hand = fudge-mallow, 1.hand = golden-egg, 1.mat = rest")
        .refuses("refill")
        .play("play fudge-mallow")
        .asks(0, "refill")
        .play("refill")
        .shows("0.hand = none, turn = 1");
}

#[test]
fn ruling_the_discards_become_the_draw_pile_only_when_a_card_is_needed() {
    let low = |hand| town(&format!("0.hand = {hand}, draw = golden-egg, discard = fudge-mallow*3, 1.mat = rest"));
    low("honey-teacup*3").play("refill: golden-egg").shows("draw = none, discard = fudge-mallow*3");
    low("honey-teacup*2").play("refill: golden-egg fudge-mallow").shows("draw = fudge-mallow*2, discard = none");
}

#[test]
fn a_draw_stops_short_when_both_piles_are_empty() {
    town("draw = golden-egg, 1.mat = rest").play("refill: golden-egg").shows("0.hand = golden-egg").awaits(0, "action");
}

#[test]
fn ruling_the_mats_become_the_draw_pile_when_a_turn_starts_with_no_other_cards() {
    let table = town("0.hand = fudge-mallow*2, 1.mat = rest")
        .play("play fudge-mallow; play fudge-mallow")
        .shows("0.mat = none, 1.mat = none");
    assert_eq!(table.report(None).view.draw, 86);
}

#[test]
fn ruling_the_bank_never_runs_out() {
    arriving(cast("mike charlie"), 7, "0.money = 70000").play("use").shows("0.money = 70004");
}

#[test]
fn ending_a_turn_with_wonka_gains_a_bar_and_the_die_moves_him() {
    town("wonka = 8, 0.hand = fudge-mallow*2")
        .play("play fudge-mallow")
        .shows("0.bars = 0")
        .play("play fudge-mallow: 2")
        .shows("0.bars = 1, wonka = 2, turn = 1");
}

#[test]
fn the_die_may_leave_wonka_where_he_is() {
    town("wonka = 8, 0.hand = fudge-mallow*2")
        .play("play fudge-mallow; play fudge-mallow: 8")
        .shows("0.bars = 1, wonka = 8");
}

#[test]
fn ruling_the_die_shows_one_to_nine_equally_often() {
    struct Watching(Vec<(Lot, Vec<u8>, u32)>);
    impl Chance for Watching {
        fn pick(&mut self, lot: Lot, weights: &[u8], total: u32) -> usize {
            self.0.push((lot, weights.into(), total));
            0
        }
    }
    let mut game: Playthrough<GoldenTicket> = town("wonka = 8, 0.hand = fudge-mallow*2").play("play fudge-mallow").0;
    let mut die = Watching(Vec::new());
    game.play(game.legal_move("play fudge-mallow").unwrap(), &mut die).unwrap();
    assert_eq!(die.0, [(Lot::Die, vec![1; 9], 9)]);
}

#[test]
fn luck_falls_in_proportion_to_the_weights() {
    let (mut luck, mut counts) = (Random::seeded(1), [0i32; 4]);
    (0..8000).for_each(|_| counts[luck.pick(Lot::Seat, &[1, 0, 5, 2], 8)] += 1);
    assert_eq!(counts.map(|count| (count + 125) / 250 * 250), [1000, 0, 5000, 2000]);
    assert_eq!(counts[1], 0);
}

#[test]
fn ruling_wonka_moves_only_after_a_gift() {
    town("0.hand = fudge-mallow*2").play("play fudge-mallow; play fudge-mallow").shows("wonka = 3, turn = 1");
}

#[test]
fn option_wonka_moves_every_turn_rolls_once_gift_or_no_gift() {
    cast("mike charlie")
        .option("wonka_moves", "every-turn")
        .at("0.hand = fudge-mallow*2, 1.hand = fudge-mallow*2")
        .play("play fudge-mallow; play fudge-mallow: 8")
        .shows("wonka = 8, 0.bars = 0")
        .play("play fudge-mallow; play fudge-mallow: 4")
        .shows("wonka = 4, 1.bars = 1");
}
