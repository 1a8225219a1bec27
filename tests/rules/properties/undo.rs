//! Properties of undo: it can never be used to peek, to roll again, or to take back what another player has seen.

use super::specimens::{self, Specimen};
use super::{MOST_MOVES, for_both_games};
use serde_json::{Value, json};
use storytable::internal::hosting::{AnyTable, Occupant, Player, Seating, Submission, Table, TokenHash};
use storytable::internal::{Learnable, Mover, NoLuck};
use storytable::{Playthrough, Random, Seat, Silent};

for_both_games!(a_move_that_can_be_undone_showed_nobody_anything_hidden);

/// The parts of a seat's view that a spectator is not sent.
fn secrets<G: Specimen>(game: &Playthrough<G>, seat: Seat) -> Vec<Value> {
    let (own, public) = (game.view(Some(seat)), game.view(None));
    own.as_object()
        .unwrap()
        .iter()
        .filter(|&(key, part)| public[key].is_null() && !part.is_null())
        .map(|part| json!(part))
        .collect()
}

fn a_move_that_can_be_undone_showed_nobody_anything_hidden<G: Specimen + Learnable>() {
    let (mut undone, mut passed_at_the_end_of_a_turn) = (0, 0);
    for seed in 0..60 {
        println!("seed {seed}");
        let mut luck = Random::seeded(seed);
        let game = Playthrough::<G>::begin(&specimens::setup::<G>(seed, &mut luck), &mut luck).unwrap();
        let rules = game.shared_rules();
        let token = TokenHash::of("anyone");
        let person = |character: &String| Occupant::new(character, Player::Person { token, stand_in: None });
        let seating = Seating::new(&game, game.setup().characters.iter().map(person).collect(), token).unwrap();
        let mut table = Table::new(game, seating);
        while let Some(to_act) = table.to_act().filter(|_| table.version().0 < MOST_MOVES as u64) {
            let (before, legal) = (table.game().clone(), table.game().legal_moves());
            let mv = legal[luck.below(legal.len())];
            let by = if let Mover::Owner(owner) = rules.mover(before.state(), mv) { owner } else { to_act };
            let sent = |version| Submission { version, notation: rules.write_move(mv), then: vec![] };
            table.play(by, &sent(table.version()), &mut luck).unwrap();
            let after = table.game().clone();
            let mut others = Seat::all(rules.players()).filter(|&seat| seat != by);
            let showed_another = others.any(|seat| secrets(&before, seat) != secrets(&after, seat));
            passed_at_the_end_of_a_turn += u32::from(showed_another && after.to_act() == Some(by));

            if table.undo(by, table.version()).is_ok() {
                assert!(!showed_another, "{} was undone", rules.write_move(mv));
                assert_eq!(table.game().state(), before.state());
                // Whatever the hidden cards had been, the move would have shown its maker the same.
                let (mut guess, mut chance) =
                    (rules.imagine(&rules.view(before.state(), Some(by)), &mut luck), NoLuck::default());
                rules.apply(&mut guess, mv, &mut chance, &mut Silent);
                assert!(!chance.asked && rules.view(&guess, Some(by)) == rules.view(after.state(), Some(by)));
                undone += 1;
                table.play(by, &sent(table.version()), &mut luck).unwrap();
            }
        }
    }
    assert!(undone > 100, "only {undone} moves were undone");
    assert_eq!(passed_at_the_end_of_a_turn > 0, G::HAS_SECRETS);
}
