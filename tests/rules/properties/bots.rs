//! Properties of the bots that search, on random editions and options.

use super::specimens::Specimen;
use super::{for_both_games, play_out, positions};
use serde_json::json;
use std::collections::BTreeSet;
use storytable::internal::{Effort, InfoSet, Playable, TableRules, Voice};
use storytable::{Bot, Game, GoldenTicket, Playthrough, Random, Seat, Setup, Wicked};

for_both_games!(from_any_part_of_the_legal_moves_strong_picks_one_and_says_why, no_choice_costs_twenty_times_the_usual);

/// The moves that a search tries at a position, if there is a choice to make there.
fn work<G: Playable>(game: &Playthrough<G>, effort: Effort) -> Option<u64> {
    let seat = game.to_act().filter(|_| game.rules().bot_moves(game.state()).len() > 1)?;
    Some(InfoSet::of(game, seat).search(None, &[], effort, &mut Random::seeded(0)).work)
}

/// The mean work for a choice in games of the built-in edition. The expert's is sampled, since it is slow.
fn usual<G: Specimen + Playable>(effort: Effort) -> u64 {
    let (edition, luck) = (Setup::new::<G>(&[]).edition::<G>().unwrap(), &mut Random::seeded(1));
    let (games, stride) = if effort == Effort::Deep { (1, 4) } else { (10, 1) };
    let mut costs = Vec::new();
    for _ in 0..games {
        let mut game = Playthrough::<G>::begin(&Setup::new::<G>(&G::characters(&edition)[..3]), luck).unwrap();
        while let Some(mv) = Bot::Strong.pick(&game, luck) {
            costs.extend(game.len().is_multiple_of(stride).then(|| work(&game, effort)).flatten());
            game.play(mv, luck).unwrap();
        }
    }
    costs.iter().sum::<u64>() / costs.len() as u64
}

fn no_choice_costs_twenty_times_the_usual<G: Specimen + Playable>() {
    for (effort, games, stride) in [(Effort::Quick, 120, 15), (Effort::Deep, 8, 60)] {
        let (usual, mut most) = (usual::<G>(effort), 0);
        positions::<G>(games, stride, |game, _| most = most.max(work(game, effort).unwrap_or(0)));
        println!("{} at {effort:?}: {usual} moves tried as a rule, and {most} at most", G::ID);
        assert!(most <= 20 * usual, "{effort:?}: {most} against {usual}");
    }
}

#[test]
fn a_turn_that_need_never_end_is_searched_within_the_budget() {
    let mut edition = serde_json::json!(Setup::new::<Wicked>(&[]).edition::<Wicked>().unwrap());
    let story = |n| json!({"id": format!("s{n}"), "name": format!("S{n}"), "count": 6, "stamp": false, "rewards": [{"cards": 6, "magic": 1}]});
    edition["story"] = (0..16).map(story).collect();
    let effects = ["wizard-back 1", "city-to-hand", "draw-cards 3", "extra-plays 6"];
    edition["wizard"] = json!([{"id": "again", "name": "Again", "count": 15, "effects": effects}]);
    let mut setup = Setup::new::<Wicked>(&["elphaba", "glinda"]);
    setup.edition = Some(edition);
    let game = Playthrough::<Wicked>::begin(&setup, &mut Random::seeded(1)).unwrap();
    assert!(work(&game, Effort::Deep).unwrap() <= 20 * usual::<Wicked>(Effort::Deep));
}

fn from_any_part_of_the_legal_moves_strong_picks_one_and_says_why<G: Specimen + Playable>() {
    positions::<G>(30, 25, |game, luck| {
        let Some(seat) = game.to_act() else { return };
        let (mut offered, names) = (game.rules().bot_moves(game.state()), game.names());
        let kept = offered[luck.below(offered.len())];
        offered.retain(|mv| *mv == kept || luck.below(3) > 0);
        let (mv, why) = Bot::Strong.advise(InfoSet::of(game, seat), &offered, luck, Voice { names: &names, you: None });
        assert!(offered.contains(&mv), "{mv:?}");
        assert!(why.to_string().len() > 10, "{mv:?}: {why}");
    });
}

#[test]
fn hidden_cards_change_no_move_and_no_hint_at_any_kind_of_prompt() {
    const PROMPTS: &str =
        "ability action block buy discard give go join opening share steal sweep take target third tuck visit wander";
    let (mut seen, luck) = (BTreeSet::new(), &mut Random::seeded(1));
    for seed in 0..60 {
        play_out::<GoldenTicket>(seed, |game| {
            let (rules, state, names) = (game.rules(), game.state(), game.names());
            let (Some(seat), legal) = (rules.to_act(state), rules.bot_moves(state)) else { return };
            let (view, voice) = (rules.view(state, Some(seat)), Voice { names: &names, you: Some(seat) });
            let (redealt, kind) = (rules.imagine(&view, luck), rules.prompt(&view, voice, true).kind);
            if legal.len() < 2 || redealt == *state {
                return;
            }
            // The expert is slow, and is asked once at each kind.
            let bots = if seen.insert(kind) { Bot::ALL } else { &Bot::ALL[..if luck.below(60) == 0 { 3 } else { 2 }] };
            let memory = InfoSet::of(game, seat).memory();
            for bot in bots {
                let sight = |state| InfoSet::new(rules, state, seat).remembering(&memory);
                let advice = |state| bot.advise(sight(state), &legal, &mut Random::seeded(2), voice);
                assert_eq!(advice(state), advice(&redealt), "{bot} at {kind}");
            }
        });
    }
    assert_eq!(Vec::from_iter(seen).join(" "), PROMPTS);
}

#[test]
fn what_a_seat_remembers_of_a_hand_is_always_in_it() {
    let mut remembered = 0;
    positions::<GoldenTicket>(30, 5, |game, luck| {
        let rules = game.rules();
        let watcher = Seat(luck.below(rules.players().into()) as u8);
        for (seat, held) in Seat::all(rules.players()).zip(InfoSet::of(game, watcher).memory().held) {
            assert!(held.counts().all(|(card, copies)| game.state()[seat].hand.count(card) >= copies), "{held:?}");
            remembered += u32::from(held.len());
        }
    });
    assert!(remembered > 100, "{remembered}");
}
