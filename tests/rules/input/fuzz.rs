//! Damaged moves, effects, records and editions are refused with a reason, or else are safe to play and to show.

use super::{Filed, replay};
use crate::damage::{self, fuzz};
use crate::properties::play_at_random;
use crate::properties::specimens::{self, Specimen};
use crate::table::{Bare, look_ahead, trace};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use storytable::internal::{Playable, TableRules, Voice, builtin_edition, decode, edition_from_toml, edition_to_toml};
use storytable::internal::{game_of_edition, read_edition, read_record};
use storytable::{Bot, Fault, Game, GoldenTicket, Playthrough, Random, Record, Setup, Wicked};

fn accepted<T>(result: Result<T, Fault>) -> Option<T> {
    let told = |fault: &Fault| !fault.cause.is_empty() && !fault.to_string().contains(char::is_control);
    result.inspect_err(|fault| assert!(told(fault), "{fault:?}")).ok()
}

/// Plays on with people and with bots, shows the table, and replays the record.
fn exercise<G: Playable + TableRules>(mut game: Playthrough<G>, moves: usize, luck: &mut Random) {
    for _ in 0..luck.below(moves) {
        match luck.below(40) {
            odds @ 0..8 => {
                let bot = if odds == 0 { Bot::Strong } else { Bot::Casual };
                bot.pick(&game, luck).into_iter().for_each(|mv| game.play(mv, luck).unwrap());
            }
            _ => _ = play_at_random(&mut game, luck),
        }
    }
    let voice = Voice { names: &game.names(), you: game.to_act() };
    assert_eq!(look_ahead(game.rules(), game.state(), &[], voice).prompt, game.report(voice).prompt);
    game.all_events().iter().for_each(|&event| assert!(!game.rules().tell(event, voice).text.to_string().is_empty()));
    assert_eq!(replay::<G>(game.record().to_string()).unwrap().state(), game.state());
}

/// Seats as many of an accepted edition's characters as can play.
fn exercise_edition<G: Playable + TableRules>(edition: &G::Edition, luck: &mut Random) {
    assert!(G::faults(edition).is_empty() && G::catalog(edition).is_ok());
    let cast = G::characters(edition);
    let players = (2 + luck.below(G::PLAYERS.count())).min(cast.len());
    let setup = Setup::new::<G>(&cast[..players]).with_edition::<G>(edition_to_toml(edition).unwrap()).unwrap();
    assert_eq!(setup.edition, Some(json!(edition)), "it changed on its way through a file");
    exercise(Playthrough::<G>::begin(&setup, luck).unwrap(), 120, luck);
}

/// Games at all sorts of prompt, on all sorts of edition.
fn samples<G: Specimen>() -> Vec<Playthrough<G>> {
    let (luck, mut kinds, mut games) = (&mut Random::seeded(1), BTreeSet::new(), Vec::new());
    for seed in 0..12 {
        let mut game = Playthrough::<G>::begin(&specimens::setup::<G>(seed, luck), luck).unwrap();
        while game.len() < 200 && play_at_random(&mut game, luck) {
            if kinds.insert(game.report(Voice { names: &[], you: None }).prompt.kind) {
                games.push(game.clone());
            }
        }
    }
    games
}

fn legal<G: Game>(games: &[Playthrough<G>]) -> impl Iterator<Item = String> {
    games.iter().flat_map(|game| game.legal_moves().into_iter().map(|mv| game.rules().write_move(mv)))
}

/// Whether it is a move in any of the games. One that is read is written in a way that reads the same.
fn is_move<G: Game>(games: &[Playthrough<G>], text: &str, luck: &mut Random) -> bool {
    let read = games.iter().filter_map(|game| {
        if let Some(mv) = accepted(game.legal_move(text)) {
            game.clone().play(mv, luck).unwrap();
        }
        let mv = game.rules().parse_move(text).ok()?;
        assert_eq!(game.rules().parse_move(&game.rules().write_move(mv)), Ok(mv));
        Some(mv)
    });
    read.count() > 0
}

/// Swaps a word for one of `words`, or else damages the bytes.
fn reword(text: &[u8], words: &[String], luck: &mut Random) -> Vec<u8> {
    let donor = Vec::from_iter(words[luck.below(words.len())].split(' '));
    let mut parts = Vec::from_iter(text.split(|&byte| byte == b' '));
    let (at, word) = (luck.below(parts.len()), donor[luck.below(donor.len())].as_bytes());
    match luck.below(5) {
        0 => parts.insert(at, word),
        1 | 2 => parts[at] = word,
        _ => return damage::bytes(text, luck),
    }
    parts.join(&b' ')
}

#[test]
fn moves() {
    let (towns, ozzes) = (samples::<GoldenTicket>(), samples::<Wicked>());
    let sound = Vec::from_iter(BTreeSet::from_iter(legal(&towns).chain(legal(&ozzes))));
    fuzz(
        300,
        &sound,
        |text, luck| reword(text, &sound, luck),
        |text, luck| {
            let text = String::from_utf8_lossy(text);
            is_move(&towns, &text, luck) | is_move(&ozzes, &text, luck)
        },
    );
}

/// An input is the effects of a Wizard card and of a bonus, separated by `;`.
#[test]
fn effects() {
    let menu = Wicked::catalog(&builtin_edition::<Wicked>()).unwrap().pieces.effects;
    let written = menu.iter().map(|effect| format!("{}{}", effect.word, if effect.counted { " 2" } else { "" }));
    let sound = Vec::from_iter(written);
    let words = [&sound[..], &["0 1 3 9 254 255 256 -1 +1 1.5 1e3".into()]].concat();
    let damage = |text: &[u8], luck: &mut Random| match luck.below(4) {
        0 => [sound[luck.below(sound.len())].as_bytes(), text].join(&b" ; "[..]),
        _ => reword(text, &words, luck),
    };
    let built_in = edition_from_toml(Wicked::EDITION).unwrap();
    fuzz(200, &sound, damage, |text, luck| {
        let (text, mut edition) = (String::from_utf8_lossy(text), built_in.clone());
        let effects = Vec::from_iter(text.split(';'));
        edition["wizard"] = json!([{"id": "trick", "name": "Trick", "count": 1 + luck.below(20), "effects": effects}]);
        for chapter in
            edition["chapters"].as_array_mut().unwrap().iter_mut().filter(|_| !text.contains("next-wizard-card"))
        {
            (chapter["cost"], chapter["bonuses"]) = (json!(2), json!([effects]));
        }
        let mut setup = Setup::default();
        setup.edition = Some(edition);
        accepted(setup.edition::<Wicked>()).inspect(|edition| exercise_edition::<Wicked>(edition, luck)).is_some()
    });
}

/// The fixture's header, starting from a position a few moves in.
fn header_with_position<G: Filed + Bare>() -> String {
    let mut game = replay::<G>(G::RECORD_FILE).unwrap();
    game.rewind(6);
    let mut position = trace(&game);
    position
        .as_object_mut()
        .unwrap()
        .retain(|key, _| !["pile", "draw", "pardons", "wizard_deck"].contains(&key.as_str()));
    for player in position["players"].as_array_mut().unwrap() {
        player.as_object_mut().unwrap().remove("tickets");
    }
    let mut header: Value = serde_json::from_str(G::RECORD_FILE.lines().next().unwrap()).unwrap();
    (header["position"], header["chance"]) = (position, json!([]));
    header.to_string()
}

#[test]
fn records() {
    fn plays<G: Playable + TableRules>(record: &Record, luck: &mut Random) -> bool {
        accepted(Playthrough::<G>::replay(record)).map(|game| exercise(game, 40, luck)).is_some()
    }
    let (town, oz) = (header_with_position::<GoldenTicket>(), header_with_position::<Wicked>());
    fuzz(1000, &[GoldenTicket::RECORD_FILE, Wicked::RECORD_FILE, &town, &oz], damage::json_lines, |file, luck| {
        let Some(record) = accepted(decode(file).and_then(|text| read_record(&text))) else { return false };
        plays::<GoldenTicket>(&record, luck) || plays::<Wicked>(&record, luck)
    });
}

#[test]
fn editions() {
    fn plays<G: Playable + TableRules>(text: &str, luck: &mut Random) -> bool {
        accepted(read_edition::<G>(text)).inspect(|edition| exercise_edition::<G>(edition, luck)).is_some()
    }
    let damage = |file: &[u8], luck: &mut Random| {
        let edition = decode(file).and_then(|text| edition_from_toml(&text)).ok().filter(|_| luck.below(3) > 0);
        let rewritten = edition.and_then(|mut edition| {
            damage::value(&mut edition, luck);
            edition_to_toml(&edition).ok()
        });
        rewritten.map_or_else(|| damage::bytes(file, luck), String::into_bytes)
    };
    let sound = [GoldenTicket::EDITION_FILE, GoldenTicket::EDITION, Wicked::EDITION_FILE, Wicked::EDITION];
    fuzz(400, &sound, damage, |file, luck| {
        let Some(text) = accepted(decode(file)) else { return false };
        match accepted(edition_from_toml(&text)).as_ref().map(game_of_edition) {
            Some(Ok(Wicked::ID)) => plays::<Wicked>(&text, luck),
            Some(_) => plays::<GoldenTicket>(&text, luck),
            None => false,
        }
    });
}
