//! What a family meets in ordinary games: how the coach talks, and how the bots behave.
//! `cargo test --test rules family -- --nocapture` prints the figures.

use super::for_both_games;
use super::specimens::Specimen;
use storytable::internal::{Choice, Hint, InfoSet, Mover, Playable, Review, TableRules, Voice, menu};
use storytable::{Bot, Game, GoldenTicket, Playthrough, Random, Seat, Setup, Wicked};

for_both_games!(a_hint_is_one_short_reason, the_review_faults_no_move_that_a_hint_advised,);

/// Plays a game of the built-in edition, with the moves that `choose` gives.
fn watch_game<G: Specimen + Playable>(
    seed: u64,
    players: usize,
    mut choose: impl FnMut(&Playthrough<G>, &mut Random) -> G::Move,
) -> Playthrough<G> {
    let (edition, luck) = (Setup::new::<G>(&[]).edition::<G>().unwrap(), &mut Random::seeded(seed));
    let cast = Vec::from_iter(G::characters(&edition).into_iter().cycle().skip(seed as usize).take(players));
    let mut game = Playthrough::<G>::begin(&Setup::new::<G>(&cast), luck).unwrap();
    while game.to_act().is_some() {
        let mv = choose(&game, luck);
        game.play(mv, luck).unwrap();
    }
    game
}

fn hint<G: Specimen + Playable>(game: &Playthrough<G>, bot: Bot) -> Hint {
    let seat = game.to_act().unwrap();
    let voice = Voice { names: &game.names(), you: Some(seat) };
    Hint::new(bot, InfoSet::of(game, seat), &game.rules().bot_moves(game.state()), voice, 0)
}

fn a_hint_is_one_short_reason<G: Specimen + Playable>() {
    let mut lengths = Vec::new();
    for seed in 0..6 {
        watch_game::<G>(seed, 2 + seed as usize % 3, |game, _| {
            let Hint { why, notation, .. } = hint(game, Bot::Strong);
            lengths.extend((game.legal_moves().len() > 1).then(|| why.to_string().split_whitespace().count()));
            game.legal_move(&notation).unwrap()
        });
    }
    let (mean, most) = (lengths.iter().sum::<usize>() as f64 / lengths.len() as f64, lengths.iter().max().unwrap());
    println!("{}: {mean:.1} words in a reason, and {most} at most", G::ID);
    assert!(mean <= 23.0 && *most <= 36, "{mean} {most}");
}

fn the_review_faults_no_move_that_a_hint_advised<G: Specimen + Playable>() {
    let game = watch_game::<G>(1, 2, |game, luck| match game.to_act() {
        Some(Seat(0)) => game.legal_move(&hint(game, Bot::Expert).notation).unwrap(),
        _ => {
            let mut own = game.rules().bot_moves(game.state());
            own.retain(|mv| game.rules().mover(game.state(), *mv) != Mover::Owner(Seat(0)));
            let bot = if game.len() % 7 == 0 { Bot::Random } else { Bot::Casual };
            bot.choose(InfoSet::of(game, Seat(1)), &own, luck)
        }
    });
    let review = Review::of(&game.record(), &[]).unwrap();
    let [advised, careless] = &review.players[..] else { panic!("there are two players") };
    assert!(advised.mistakes.is_empty() && advised.proud.is_some(), "{advised:?}");
    assert!((1..=3).contains(&careless.mistakes.len()));
    for mistake in &careless.mistakes {
        let is_good = |notation: &str| mistake.tries.iter().find(|one| one.choice.notation == notation).unwrap().good;
        assert!(!is_good(&mistake.moves.0) && is_good(&mistake.moves.1), "{mistake:?}");
        // A right answer is told why, and the coach's own has the reason that the review gives.
        for one in mistake.tries.iter().filter(|one| one.good) {
            let verdict = one.verdict.to_string();
            let why = verdict.split_once("coach’s move. ").expect(&verdict).1;
            assert!(one.choice.notation != mistake.moves.1 || mistake.better.to_string().ends_with(why), "{verdict}");
        }
    }
    assert!(
        review.sides.iter().flat_map(|side| &side.turning_points).all(|point| (point.to - point.from).abs() >= 0.1)
    );
}

/// How many games of each bot are looked through. `SILLY_GAMES=100` gives every bot a hundred.
fn bots_and_games() -> [(Bot, u64); 3] {
    let asked = std::env::var("SILLY_GAMES").ok().map(|games| games.parse().unwrap());
    [(Bot::Casual, 100), (Bot::Strong, 10), (Bot::Expert, 0)].map(|(bot, games)| (bot, asked.unwrap_or(games)))
}

#[test]
fn no_golden_ticket_bot_turns_down_what_is_free() {
    let mut offered = 0;
    for (bot, games) in bots_and_games() {
        for seed in 0..games {
            watch_game::<GoldenTicket>(seed, 2 + seed as usize % 4, |game, luck| {
                let (rules, mv, voice) =
                    (game.rules(), bot.pick(game, luck).unwrap(), Voice { names: &game.names(), you: None });
                let view = rules.view(game.state(), game.to_act());
                let (choices, _) = menu(rules, &view, &rules.prompt(&view, voice, true), voice, |_, _| true);
                let is_free = |choice: &Choice| match &choice.notation[..] {
                    "draw" | "join" => true,
                    "use" => {
                        let gist = choice.forecast.gist.to_string();
                        choice.ready.is_some() || gist.starts_with("+$") && !gist.contains('−')
                    }
                    _ => false,
                };
                if choices.iter().any(is_free) {
                    offered += 1;
                    assert_ne!(rules.write_move(mv), "skip", "{bot} in game {seed}: {choices:?}");
                }
                mv
            });
        }
    }
    assert!(offered > 100, "{offered}");
}

#[test]
fn a_wicked_bot_explains_each_move_that_would_look_silly() {
    let mut puzzling = 0;
    for (bot, games) in bots_and_games() {
        for seed in 0..games {
            watch_game::<Wicked>(seed, 2 + seed as usize % 3, |game, luck| {
                let (rules, mv) = (game.rules(), bot.pick(game, luck).unwrap());
                let (made, legal) = (
                    rules.write_move(mv),
                    Vec::from_iter(game.legal_moves().into_iter().map(|mv| rules.write_move(mv))),
                );
                let wastes = made
                    .strip_prefix("city ")
                    .is_some_and(|card| legal.iter().any(|mv| mv.starts_with(&format!("play {card} "))));
                let mut after = game.clone();
                after.play(mv, &mut Random::seeded(0)).unwrap();
                let sits =
                    legal.contains(&"complete".into()) && made != "complete" && after.state().turn != game.state().turn;
                if wastes || sits {
                    puzzling += 1;
                    let view = rules.view(game.state(), None);
                    let expected = rules.passed_over(&view, mv).filter(|it| game.legal_moves().contains(it));
                    assert!(
                        expected.is_some() || rules.excuse(&view, mv, false).is_some(),
                        "{bot} in game {seed}: {made}"
                    );
                }
                mv
            });
        }
    }
    println!("{puzzling} moves were explained");
    assert!(puzzling > 0);
}

#[test]
fn the_review_faults_nobody_for_turning_the_page_for_a_bot() {
    let (setup, luck) = (Setup::new::<Wicked>(&["elphaba", "glinda"]), &mut Random::seeded(1));
    let (mut game, mut turned) = (Playthrough::<Wicked>::begin(&setup, luck).unwrap(), 0);
    while let Some(seat) = game.to_act() {
        let advised = || game.legal_move(&hint(&game, Bot::Expert).notation).unwrap();
        let mv = if seat == Seat(0) { advised() } else { Bot::Casual.pick(&game, luck).unwrap() };
        let is_cued = seat == Seat(1) && game.rules().write_move(mv) == "complete";
        turned += u32::from(is_cued);
        game.play_as(Some(if is_cued { Seat(0) } else { seat }), mv, luck).unwrap();
    }
    let mut record = game.record();
    record.header.players = Some(vec!["person".into(), "casual".into()]);
    let mistakes = &Review::of(&record, &[]).unwrap().players[0].mistakes;
    assert!(turned > 1 && mistakes.is_empty(), "{turned} {mistakes:?}");
}
