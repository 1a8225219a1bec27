//! Properties of the bots that search, on random editions and options.

use super::specimens::Specimen;
use super::{for_both_games, play_out, positions};
use std::collections::BTreeSet;
use storytable::internal::{InfoSet, Playable, TableRules, Voice};
use storytable::{Bot, Game, GoldenTicket, Random, Seat};

for_both_games!(from_any_part_of_the_legal_moves_strong_picks_one_and_says_why);

fn from_any_part_of_the_legal_moves_strong_picks_one_and_says_why<G: Specimen + Playable>() {
    positions::<G>(30, 25, |game, luck| {
        let Some(seat) = game.to_act() else { return };
        let (mut offered, names) = (game.rules().bot_moves(game.state()), game.names());
        let kept = offered[luck.below(offered.len())];
        offered.retain(|mv| *mv == kept || luck.below(3) > 0);
        let (mv, why) = Bot::Strong.advise(InfoSet::of(game, seat), &offered, luck, Voice { names: &names, you: None });
        assert!(offered.contains(&mv), "{mv:?}");
        assert!(why.len() > 10 && !why.ends_with('.'), "{mv:?}: {why}");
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
