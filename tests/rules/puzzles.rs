//! Every puzzle that ships is proved again, and is played as a page would play it.

use serde_json::{Value, json};
use std::collections::BTreeSet;
use storytable::internal::Wording;
use storytable::internal::puzzles::{Puzzle, Puzzling, frame, prove};
use storytable::{GoldenTicket, Playthrough, Random, Wicked};

crate::properties::for_both_games!(
    each_puzzle_is_proved_again,
    the_path_gets_harder_and_casual_fails_most_of_it,
    help_leads_to_each_goal,
);

fn each_puzzle_is_proved_again<G: Puzzling>() {
    for shipped in Puzzle::all::<G>().unwrap() {
        let proved = prove::<G>(shipped.record.clone()).unwrap().expect(&shipped.id);
        let idea = if shipped.idea == "masters" { shipped.idea.clone() } else { proved.idea.clone() };
        assert_eq!(Puzzle { idea, ..proved }, shipped);
    }
}

fn the_path_gets_harder_and_casual_fails_most_of_it<G: Puzzling>() {
    let all = Puzzle::all::<G>().unwrap();
    assert!(all.len() >= 60 && all.is_sorted_by(|one, next| one.grade <= next.grade));
    assert_eq!(BTreeSet::from_iter(all.iter().map(|puzzle| &puzzle.id)).len(), all.len());
    let stretches = all.chunk_by(|one, next| one.idea == next.idea);
    let planned = Vec::from_iter(G::STRETCHES.iter().map(|stretch| (stretch.idea, stretch.length)));
    assert_eq!(Vec::from_iter(stretches.map(|stretch| (stretch[0].idea.as_str(), stretch.len()))), planned);
    let solved = all.iter().filter(|puzzle| puzzle.is_solved_by_casual::<G>().unwrap()).count();
    println!("casual solves {solved} of {}", all.len());
    assert!(solved <= all.len() / 8);
}

fn shown<G: Puzzling>(attempt: Value) -> Result<Value, String> {
    let frame = frame::<G>(serde_json::from_value(attempt).unwrap()).map_err(|fault| fault.to_string())?;
    Ok(serde_json::from_str(&Wording::English.json(&frame)).unwrap())
}

fn help_leads_to_each_goal<G: Puzzling>() {
    for Puzzle { id, goal, .. } in Puzzle::all::<G>().unwrap() {
        let mut moves = Vec::new();
        let mut now = shown::<G>(json!({"id": id, "help": true})).unwrap();
        let steps = now["help"]["steps"].as_array().unwrap();
        assert_eq!(steps.iter().map(|step| step["gain"].as_u64().unwrap()).sum::<u64>(), u64::from(goal));
        assert!(now["help"]["trap"].as_str().unwrap().ends_with(&format!(", not {goal}.")));
        while now["gained"] != goal {
            let next = now["help"]["next"].clone();
            assert!(now["choices"].as_array().unwrap().iter().any(|choice| choice["move"] == next), "{id}: {next}");
            moves.push(next);
            now = shown::<G>(json!({"id": id, "moves": moves, "help": true})).unwrap();
        }
        assert_eq!(now["choices"], json!([]));
    }
}

#[test]
fn a_golden_ticket_solution_gains_its_goal_in_a_real_game_whatever_the_luck() {
    for (puzzle, seed) in Puzzle::all::<GoldenTicket>().unwrap().into_iter().zip(1..) {
        let luck = &mut Random::seeded(seed);
        let mut game = Playthrough::<GoldenTicket>::begin(&puzzle.setup().unwrap(), luck).unwrap();
        let seat = game.to_act().unwrap();
        let before = game.state()[seat].bars;
        for notation in &puzzle.solution {
            assert_eq!(game.state().turn, seat);
            game.play(game.legal_move(notation).unwrap(), luck).unwrap();
        }
        assert_ne!(game.state().turn, seat, "{}", puzzle.id);
        assert_eq!(game.state()[seat].bars - before, puzzle.goal, "{}", puzzle.id);
    }
}

#[test]
fn a_position_with_nothing_to_find_makes_no_puzzle() {
    let header = |hand: Value, money: u8| {
        let me = json!({"space": 5, "money": money, "bars": 1, "hand": hand, "mat": {}});
        let rival = json!({"space": 8, "money": 0, "bars": 1, "hand": {}, "mat": {}});
        let position = json!({"turn": 0, "wonka": 9, "players": [me, rival]});
        json!({"format": 1, "game": "golden-ticket", "characters": ["mike", "violet"], "position": position})
    };
    let goal = |hand, money| prove::<GoldenTicket>(header(hand, money)).unwrap().map(|puzzle| puzzle.goal);
    assert_eq!(goal(json!({"exploding-candy": 1, "tug-o-war-taffy": 1}), 3), Some(5));
    // One action does it all.
    assert_eq!(goal(json!({"tug-o-war-taffy": 1}), 0), None);
    // It takes a card from the deck to walk to the Market with.
    assert_eq!(goal(json!({"extra-hard-rock-candy": 1}), 0), None);
}

#[test]
fn wicked_allows_no_third_card_and_no_full_city() {
    let all = Puzzle::all::<Wicked>().unwrap();
    let city = |puzzle: &Puzzle| {
        puzzle.record["position"]["city"].as_object().unwrap().values().flat_map(Value::as_u64).sum::<u64>()
    };
    let puzzle = all.iter().find(|puzzle| city(puzzle) == 2).unwrap();
    let card = puzzle.record["position"]["hand"].as_object().unwrap().keys().next().unwrap();
    let refusal = shown::<Wicked>(json!({"id": puzzle.id, "moves": [format!("city {card}")]})).unwrap_err();
    assert!(refusal.contains("cannot be made at that point"), "{refusal}");
    assert!(shown::<Wicked>(json!({"id": puzzle.id})).unwrap()["obstacles"].to_string().contains("must not fill"));

    let Puzzle { id, solution, .. } =
        all.iter().find(|it| it.solution[..2].iter().all(|mv| mv.starts_with("play"))).unwrap();
    let played = shown::<Wicked>(json!({"id": id, "moves": solution[..2]})).unwrap();
    let moves = Vec::from_iter(played["choices"].as_array().unwrap().iter().map(|choice| choice["move"].to_string()));
    assert!(!moves.is_empty() && moves.iter().all(|mv| !mv.contains("play") && !mv.contains("city")), "{moves:?}");
    assert!(shown::<Wicked>(json!({"id": "none"})).unwrap_err().contains("there is no puzzle `none`"));
}
