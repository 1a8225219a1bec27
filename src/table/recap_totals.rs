//! Over random games, every number in a recap is the change in the state, and is credited to whoever made it.

use super::recap::LatestTurns;
use crate::engine::{Mover, Playthrough, Random, Seat, Setup, TableRules, Voice};
use crate::games::with_game;
use serde_json::{Value, json};

/// A move, with the whole state on each side of it.
struct Step {
    actor: usize,
    turn: usize,
    notation: String,
    before: Value,
    after: Value,
}

impl Step {
    /// How far the number at a JSON pointer rose.
    fn change(&self, pointer: &str) -> i64 {
        self.after.pointer(pointer).unwrap().as_i64().unwrap() - self.before.pointer(pointer).unwrap().as_i64().unwrap()
    }
}

/// A listener's recap, and the moves since their last on a turn of their own.
struct Heard<'a> {
    you: usize,
    names: &'a [String],
    lines: Vec<(Option<Seat>, String)>,
    steps: &'a [Step],
}

impl Heard<'_> {
    /// The line of a seat, or of the game itself; empty if there is none.
    fn line(&self, seat: Option<usize>) -> &str {
        self.lines.iter().find(|line| line.0.map(Seat::index) == seat).map_or("", |line| &line.1)
    }
}

/// The number between two phrases, where "a" is 1.
fn number(text: &str, before: &str, after: &str) -> Option<i64> {
    text.match_indices(before).find_map(|(at, _)| {
        let rest = &text[at + before.len()..];
        let (word, rest) = rest.split_at(rest.find([' ', ',', '.'])?);
        rest.starts_with(after).then(|| if word == "a" { Some(1) } else { word.parse().ok() })?
    })
}

/// Plays at random, with any seat making the moves that are not only for the seat to act. After each move it checks one
/// listener's recap, and adds up how much `check` found to compare.
fn check_random_games<G: TableRules>(casts: &[&[&str]], games: u64, check: impl Fn(&Heard) -> i64) -> i64 {
    let mut compared = 0;
    for (seed, cast) in (0..games).zip(casts.iter().cycle()) {
        let luck = &mut Random::seeded(seed);
        let mut game = Playthrough::<G>::begin(&Setup::new::<G>(cast), luck).unwrap();
        let names = game.names();
        let state = |game: &Playthrough<G>| json!(game.rules().trace(game.state()));
        let mut steps: Vec<Step> = Vec::new();
        while let Some(to_act) = game.to_act().filter(|_| game.len() < 250) {
            let legal = game.legal_moves();
            let mv = legal[luck.below(legal.len())];
            let is_anyones = game.rules().mover(game.state(), mv) != Mover::ToAct;
            let actor = if is_anyones { Seat(luck.below(cast.len()) as u8) } else { to_act };
            let before = state(&game);
            game.play_as(Some(actor), mv, luck).unwrap();
            let turn = before["turn"].as_u64().unwrap() as usize;
            let notation = game.rules().write_move(mv);
            steps.push(Step { actor: actor.index(), turn, notation, before, after: state(&game) });

            let you = luck.below(cast.len());
            let last_own = steps.iter().rposition(|step| step.actor == you && step.turn == you);
            let recap = LatestTurns::of(&game).recap(game.rules(), Voice { names: &names, you: Some(Seat(you as u8)) });
            let lines = recap.into_iter().map(|line| (line.seat, line.text.to_string())).collect();
            compared += check(&Heard { you, names: &names, lines, steps: &steps[last_own.map_or(0, |at| at + 1)..] });
        }
    }
    compared
}

fn check_game(id: &str, casts: &[&[&str]], games: u64, check: impl Fn(&Heard) -> i64) -> i64 {
    with_game!(id, G => check_random_games::<G>(casts, games, &check)).unwrap()
}

#[test]
fn golden_tickets_recaps_account_for_every_bar_and_for_your_own_money() {
    let casts: [&[&str]; 3] =
        [&["mike", "violet"], &["augustus", "mike", "veruca"], &["veruca", "charlie", "violet", "mike", "augustus"]];
    let out_of_turn = check_game("golden-ticket", &casts, 24, |heard| {
        let steps = || heard.steps.iter().filter(|step| step.turn != heard.you);
        let bars = |step: &Step, seat: usize| step.change(&format!("/players/{seat}/bars"));
        let is_treat = |step: &Step, seat: usize| step.notation == format!("target {seat}");
        for seat in 0..heard.names.len() {
            let line = heard.line(Some(seat));
            let got: i64 = steps().filter(|step| !is_treat(step, seat)).map(|step| bars(step, seat).max(0)).sum();
            assert_eq!(number(line, "got ", " bar").unwrap_or(0), got, "{seat}: {line}");

            let yours = || steps().filter(|step| step.turn == seat);
            let blown_up: i64 = yours().map(|step| -bars(step, heard.you).min(0)).sum();
            let given: i64 = yours().filter(|it| is_treat(it, heard.you)).map(|it| bars(it, heard.you).max(0)).sum();
            assert_eq!(number(line, "blew up ", " of your").unwrap_or(0), blown_up, "{line}");
            assert_eq!(number(line, "gave you ", " bar").unwrap_or(0), given, "{line}");
        }
        let own = heard.line(Some(heard.you));
        let money: i64 = steps().map(|step| step.change(&format!("/players/{}/money", heard.you))).sum();
        assert_eq!(number(own, "$", "").unwrap_or(0), money, "{own}");

        let held = |state: &Value| {
            let hand = state["players"][heard.you]["hand"].as_object().unwrap();
            hand.values().filter_map(Value::as_i64).sum::<i64>()
        };
        let drawn: i64 = steps().map(|step| (held(&step.after) - held(&step.before)).max(0)).sum();
        assert_eq!(number(own, " ", " card").unwrap_or(0), drawn, "{own}");
        i64::from(!own.is_empty())
    });
    assert!(out_of_turn > 100, "only {out_of_turn} recaps told of the listener's own gains");
}

#[test]
fn wickeds_recaps_credit_each_trade_and_chapter_to_its_actor() {
    let casts: [&[&str]; 2] = [&["elphaba", "glinda"], &["fiyero", "glinda", "elphaba"]];
    let out_of_turn = check_game("wicked", &casts, 60, |heard| {
        for seat in 0..heard.names.len() {
            let line = heard.line(Some(seat));
            let made = |verb: &str| {
                Vec::from_iter(heard.steps.iter().filter(|it| it.actor == seat && it.notation.starts_with(verb)))
            };
            match made("complete").first() {
                Some(step) => {
                    let said = number(line, "chapter ", "").or(number(line, "chapters ", ""));
                    assert!(said == step.after["chapter"].as_i64() || line.contains("from the discards"), "{line}");
                }
                None => assert!(!line.contains("finished"), "{line}"),
            }
            for (owner, name) in heard.names.iter().enumerate() {
                let trades = made(&format!("trade {owner}"));
                let whose = if owner == heard.you { "your".into() } else { format!("{name}’s") };
                let sets = match trades.len() {
                    0 | 1 if owner == seat => "a set".into(),
                    0 | 1 => format!("{whose} set"),
                    count if owner == seat => format!("{count} sets"),
                    count => format!("{count} of {whose} sets"),
                };
                let magic = (!trades.is_empty()).then(|| trades.iter().map(|step| step.change("/magic")).sum());
                let said = number(line, &format!("traded {sets} for "), " magic");
                let may_be_left_out = line.contains(". ") && (owner != heard.you || owner == seat);
                assert!(said == magic || said.is_none() && may_be_left_out, "{magic:?}: {line}");
            }
            for (verb, told) in [("play", "collected "), ("city", "sent ")] {
                assert!(number(line, told, " cards").is_none_or(|said| said == made(verb).len() as i64), "{line}");
            }
        }
        let wizard = heard.line(None);
        let space = heard.steps.last().and_then(|step| step.after["track"].as_i64());
        assert!(number(wizard, "with ", " step").is_none_or(|left| Some(13 - left) == space), "{wizard}");
        assert!(!wizard.is_empty() || heard.steps.iter().all(|step| step.change("/track") == 0));
        heard.steps.iter().filter(|step| step.actor != step.turn && step.notation.starts_with("trade")).count() as i64
    });
    assert!(out_of_turn > 100, "only {out_of_turn} trades were made out of turn");
}
