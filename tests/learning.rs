//! The layouts that agents are trained on, tried on random editions, options and numbers of players.

#[allow(dead_code, reason = "the rules suite uses the rest")]
#[path = "rules/properties/specimens.rs"]
mod specimens;

use specimens::Specimen;
use std::collections::BTreeSet;
use storytable::internal::{Field, Learnable, ObservationWriter, fields};
use storytable::{GoldenTicket, Playthrough, Random, Seat, Wicked};

/// Shows `check` every position of some games. A verb is picked before its move, so that rare ones get their turn.
fn positions<G: Learnable + Specimen>(games: u64, mut check: impl FnMut(&Playthrough<G>, &mut Random)) {
    for seed in 0..games {
        let mut luck = Random::seeded(seed);
        let mut game = Playthrough::<G>::begin(&specimens::setup::<G>(seed, &mut luck), &mut luck).unwrap();
        loop {
            check(&game, &mut luck);
            let mut legal = game.legal_moves().to_vec();
            if legal.is_empty() || game.len() == 250 {
                break;
            }
            let verbs: BTreeSet<String> = legal.iter().map(|&mv| verb(&game.rules().write_move(mv))).collect();
            let picked = verbs.iter().nth(luck.below(verbs.len())).unwrap();
            legal.retain(|&mv| verb(&game.rules().write_move(mv)) == *picked);
            game.play(legal[luck.below(legal.len())], &mut luck).unwrap();
        }
    }
}

fn verb(notation: &str) -> String {
    notation.split(' ').take(1).collect()
}

/// Into bytes that start out dirty, as a batch's do.
fn observation<G: Learnable>(game: &Playthrough<G>, state: &G::State, seat: Seat, fields: &[Field]) -> Vec<u8> {
    let (rules, mut bytes) = (game.rules(), vec![0xAA; fields.iter().map(Field::size).sum()]);
    let constants = rules.constants();
    rules.observe(&constants, &rules.view(state, Some(seat)), ObservationWriter::new(&mut bytes));
    bytes
}

fn every_legal_move_has_the_action_that_is_named_after_it<G: Learnable + Specimen>() {
    let (names, mut verbs) = (G::action_names(), BTreeSet::new());
    assert_eq!((names.len(), BTreeSet::from_iter(&names).len()), (G::ACTIONS, G::ACTIONS));
    positions::<G>(60, |game, _| {
        let (rules, cards) = (game.rules(), G::cards(game.setup().edition.as_ref().unwrap()));
        let Some(seat) = rules.to_act(game.state()) else { return };
        let spell = |word: &str| match (word.strip_prefix('+'), word.strip_prefix('#')) {
            (Some(offset), _) => ((seat.0 + offset.parse::<u8>().unwrap()) % rules.players()).to_string(),
            (_, Some(story)) => cards[story.parse::<usize>().unwrap()].clone(),
            _ => word.into(),
        };
        for &mv in rules.legal_moves(game.state()).iter() {
            let name = &names[rules.action(seat, mv)];
            assert_eq!(Vec::from_iter(name.split(' ').map(spell)).join(" "), rules.write_move(mv));
            verbs.insert(verb(name));
        }
    });
    assert_eq!(verbs, G::FORMS.iter().map(|form| verb(form)).collect(), "some sort of move never came up");
}

fn observations_fit_their_fields_and_hold_no_secret<G: Learnable + Specimen>() {
    let versions = Vec::from_iter((1..=G::VERSION).map(|version| fields::<G>(version).unwrap()));
    let fields = versions.last().unwrap();
    let (mut varied, mut first, mut differed) = (vec![false; fields.len()], None, false);
    positions::<G>(40, |game, luck| {
        let (rules, state) = (game.rules(), game.state());
        if luck.below(4) > 0 && rules.to_act(state).is_some() {
            return;
        }
        let seat = Seat(luck.below(rules.players().into()) as u8);
        let seen = observation(game, state, seat, fields);
        assert!(versions.iter().all(|earlier| seen.starts_with(&observation(game, state, seat, earlier))));
        let imagined = rules.imagine(&rules.view(state, Some(seat)), luck);
        differed |= imagined != *state;
        assert_eq!(observation(game, &imagined, seat, fields), seen);
        assert!((0.0..=1.0).contains(&rules.progress(state, seat)));

        let (first, mut start) = (first.get_or_insert_with(|| seen.clone()), 0);
        for (field, varied) in fields.iter().zip(&mut varied) {
            let range = start..start + field.size();
            assert!(seen[range.clone()].iter().all(|&value| value <= field.high), "{}", field.name);
            *varied |= seen[range.clone()] != first[range.clone()];
            start = range.end;
        }
    });
    assert_eq!(differed, G::HAS_SECRETS);
    fields.iter().zip(varied).for_each(|(field, varied)| assert!(varied, "{} never changed", field.name));
}

#[test]
fn golden_ticket_actions() {
    every_legal_move_has_the_action_that_is_named_after_it::<GoldenTicket>();
}

#[test]
fn wicked_actions() {
    every_legal_move_has_the_action_that_is_named_after_it::<Wicked>();
}

#[test]
fn golden_ticket_observations() {
    observations_fit_their_fields_and_hold_no_secret::<GoldenTicket>();
}

#[test]
fn wicked_observations() {
    observations_fit_their_fields_and_hold_no_secret::<Wicked>();
}
