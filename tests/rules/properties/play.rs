//! Properties of play itself: conservation, legality, records and rewinding.

use super::specimens::Specimen;
use super::{for_both_games, play_at_random, play_out, positions};
use crate::table::trace;
use std::collections::BTreeSet;
use storytable::internal::{Outcome, RecordLine};
use storytable::{Playthrough, Random, Record};

for_both_games!(
    cards_and_bars_are_conserved,
    a_game_has_a_legal_move_until_it_has_a_result,
    random_play_makes_every_form_of_move,
    any_other_move_is_refused_and_changes_nothing,
    a_move_with_a_bad_outcome_is_refused_and_changes_nothing,
    a_record_replays_through_its_text_to_the_same_game,
    rewind_restores_the_game_as_it_was,
);

fn cards_and_bars_are_conserved<G: Specimen>() {
    positions::<G>(40, 4, |game, _| {
        let in_the_box = G::in_the_box(game.setup().edition.as_ref().unwrap(), game.rules().players().into());
        assert_eq!(G::on_the_table(&trace(game)), in_the_box);
    });
}

fn a_game_has_a_legal_move_until_it_has_a_result<G: Specimen>() {
    let mut finished = 0;
    positions::<G>(80, 1, |game, _| {
        let (rules, state) = (game.rules(), game.state());
        let (moves, over) = (rules.legal_moves(state), rules.winners(state).is_some());
        assert_eq!(moves.is_empty(), over);
        assert!((0..moves.len()).all(|at| !moves[..at].contains(&moves[at])), "a move is listed twice: {moves:?}");
        finished += u32::from(over);
    });
    assert!(finished >= 20, "only {finished} games reached their end");
}

/// Without this, the other properties might hold only because play never gets anywhere.
fn random_play_makes_every_form_of_move<G: Specimen>() {
    let verb = |notation: &str| notation.split(' ').next().unwrap().to_owned();
    let lines = (0..80).flat_map(|seed| play_out::<G>(seed, |_| ()).record().lines);
    let made: BTreeSet<String> = lines.map(|line| verb(&line.notation)).collect();
    assert_eq!(made, G::FORMS.iter().map(|form| verb(form)).collect());
}

/// Every way of filling in the game's forms.
fn every_notation<G: Specimen>(game: &Playthrough<G>) -> Vec<String> {
    let cards = G::cards(game.setup().edition.as_ref().unwrap());
    let numbers: Vec<String> = (0..10).map(|number| number.to_string()).collect();
    let mut notations: Vec<String> = G::FORMS.iter().map(|&form| form.into()).collect();
    for (blank, words) in [("CARD", &cards), ("N", &numbers), ("N", &numbers)] {
        let fill = |form: String| match form.contains(blank) {
            true => words.iter().map(|word| form.replacen(blank, word, 1)).collect(),
            false => vec![form],
        };
        notations = notations.into_iter().flat_map(fill).collect();
    }
    notations
}

fn any_other_move_is_refused_and_changes_nothing<G: Specimen>() {
    positions::<G>(20, 40, |game, luck| {
        let (rules, mut tried) = (game.rules(), game.clone());
        let legal = rules.legal_moves(game.state());
        for &mv in &legal {
            assert_eq!(game.legal_move(&rules.write_move(mv)), Ok(mv));
        }
        for mv in every_notation(game).iter().filter_map(|text| rules.parse_move(text).ok()) {
            assert!(legal.contains(&mv) || tried.play(mv, luck).is_err(), "{mv:?} was made");
        }
        assert_same(&tried, game);
    });
}

fn a_move_with_a_bad_outcome_is_refused_and_changes_nothing<G: Specimen>() {
    positions::<G>(20, 20, |game, luck| {
        let (mut ahead, mut tried) = (game.clone(), game.clone());
        if !play_at_random(&mut ahead, luck) {
            return;
        }
        let line = ahead.line(ahead.len()).unwrap();
        let mut spoilt = vec![[&line.chance[..], &[Outcome::Number(1)]].concat()];
        if let Some((_, rest)) = line.chance.split_last() {
            spoilt.extend([rest.to_vec(), [rest, &[Outcome::Number(10)]].concat()]);
        }
        for chance in spoilt {
            let fault = tried.follow(&RecordLine { chance, ..line.clone() }).unwrap_err();
            assert!(fault.path.starts_with("chance"), "{fault}");
            assert_same(&tried, game);
        }
        tried.follow(&line).unwrap();
        assert_same(&tried, &ahead);
    });
}

fn a_record_replays_through_its_text_to_the_same_game<G: Specimen>() {
    for seed in 0..30 {
        let game = play_out::<G>(seed, |_| ());
        let record = Record::parse(&game.record().to_string()).unwrap();
        assert_same(&Playthrough::replay(&record).unwrap(), &game);
    }
}

fn rewind_restores_the_game_as_it_was<G: Specimen>() {
    positions::<G>(20, 20, |game, luck| {
        let mut later = game.clone();
        for _ in 0..luck.below(150) {
            play_at_random(&mut later, luck);
        }
        later.rewind(game.len());
        assert_same(&later, game);

        // Nothing of the forgotten moves may show in those that take their place.
        let mut direct = game.clone();
        for game in [&mut later, &mut direct] {
            let mut luck = Random::seeded(0);
            (0..5).for_each(|_| _ = play_at_random(game, &mut luck));
        }
        assert_same(&later, &direct);
    });
}

#[track_caller]
fn assert_same<G: Specimen>(one: &Playthrough<G>, other: &Playthrough<G>) {
    assert_eq!((one.len(), one.state()), (other.len(), other.state()));
    assert_eq!(one.record(), other.record());
    assert!((0..=one.len() + 1).all(|step| one.events(step) == other.events(step)));
}
