//! Properties of what people read and tap: sentences, choices and drafts.

use super::specimens::Specimen;
use super::{for_both_games, positions};
use crate::table::look_ahead;
use serde_json::json;
use storytable::Seat;
use storytable::internal::{Mover, Then, Voice, preview};

for_both_games!(
    every_event_has_a_sentence,
    every_legal_move_has_a_label_and_a_path_of_its_own,
    a_preview_of_a_draft_is_what_then_happens,
);

#[track_caller]
fn assert_tidy(words: &impl ToString) {
    let text = words.to_string();
    let untidy = ["  ", " .", " ,", "..", "{", "−0 ", "You was", "You is"].iter().any(|slip| text.contains(slip));
    assert!(!text.is_empty() && text == text.trim() && !untidy, "{text:?}");
}

fn every_event_has_a_sentence<G: Specimen>() {
    positions::<G>(30, 1, |game, luck| {
        let (rules, names) = (game.rules(), game.names());
        let you = Seat::all(rules.players()).nth(luck.below(6));
        for &event in game.events(game.len()) {
            let text = rules.tell(G::narrow(event, you), Voice { names: &names, you }).text.to_string();
            assert_tidy(&text);
            assert!(!text.starts_with(char::is_lowercase) && text.ends_with(['.', '!']), "{text:?}");
        }
    });
}

fn every_legal_move_has_a_label_and_a_path_of_its_own<G: Specimen>() {
    positions::<G>(30, 6, |game, _| {
        let (rules, state, names) = (game.rules(), game.state(), game.names());
        let voice = Voice { names: &names, you: rules.to_act(state) };
        let seen = preview(rules, &rules.view(state, voice.you), &[], voice, |_: Mover, _| true).unwrap();
        assert_tidy(&seen.prompt.text);
        let notations = rules.legal_moves(state).into_iter().map(|mv| rules.write_move(mv));
        assert!(notations.eq(seen.choices.iter().map(|choice| choice.notation.clone())));
        for choice in &seen.choices {
            assert_tidy(&choice.label);
            if choice.forecast.idle || !choice.forecast.gist.to_string().is_empty() {
                assert_tidy(&choice.forecast.gist);
            }
            // Were one path the start of another, the taps could not tell the two moves apart.
            let reached = seen.choices.iter().filter(|other| other.path.starts_with(&choice.path));
            assert!(!choice.path.is_empty() && reached.count() == 1, "{choice:?}");
            assert!(seen.obstacles.iter().all(|obstacle| !choice.path.starts_with(&obstacle.path)), "{choice:?}");
        }
    });
}

fn a_preview_of_a_draft_is_what_then_happens<G: Specimen>() {
    let mut drafted = 0;
    positions::<G>(60, 1, |game, luck| {
        let (rules, names) = (game.rules(), game.names());
        // Actions are most of a game and slow to preview, so they are only sampled.
        if rules.legal_moves(game.state()).len() > 3 && luck.below(20) > 0 {
            return;
        }
        let voice = Voice { names: &names, you: rules.to_act(game.state()) };
        let (mut real, mut draft) = (game.clone(), Vec::new());
        let mut choices = look_ahead(rules, game.state(), &[], voice).choices;
        loop {
            choices.retain(|choice| choice.then != Then::Submit);
            if choices.is_empty() {
                break;
            }
            let notation = choices.swap_remove(luck.below(choices.len())).notation;
            real.play(real.legal_move(&notation).unwrap(), luck).unwrap();
            assert_eq!(real.line(real.len()).unwrap().chance, [], "`{notation}` was drafted past luck");
            draft.push(notation);
            let foreseen = look_ahead(rules, game.state(), &draft, voice);
            assert_eq!(json!(foreseen), json!(look_ahead(rules, real.state(), &[], voice)));
            choices = foreseen.choices;
            drafted += 1;
        }
    });
    assert!(drafted > 0, "no move could be drafted");
}
