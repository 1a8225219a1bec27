//! Seeded damage to sound files: whatever comes of it is played or refused with a reason, and never panics.

use super::{Filed, replay};
use crate::properties::{for_both_games, play_at_random};
use crate::table::{Bare, look_ahead, trace};
use serde_json::{Value, json};
use storytable::engine::{Fault, Playthrough, Random, Record, Voice, decode, read_edition};

for_both_games!(damaged_bytes_never_panic, damaged_values_never_panic);

/// How the damaged files fared. A run in which none or all are refused has tested little.
#[derive(Debug, Default)]
struct Tally {
    accepted: u32,
    refused: u32,
}

impl Tally {
    fn count<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        match &result {
            Ok(_) => self.accepted += 1,
            Err(fault) => {
                self.refused += 1;
                assert!(!fault.cause.is_empty() && !fault.to_string().contains(char::is_control), "{fault:?}");
            }
        }
        result.ok()
    }

    fn assert_mixed(&self) {
        assert!(self.accepted >= 10 && self.refused >= 100, "{self:?}");
    }
}

fn damage_bytes(text: &str, luck: &mut Random) -> Vec<u8> {
    const LIKELY: &[u8] = b"0123456789-\"{}[],:=. \n\\";
    let mut bytes = text.as_bytes().to_vec();
    let (at, from) = (luck.below(bytes.len()), luck.below(bytes.len()));
    let stretch = |start: usize| start..text.len().min(start + 12);
    match luck.below(6) {
        0 => bytes[at] = luck.below(256) as u8,
        1 => bytes[at] = LIKELY[luck.below(LIKELY.len())],
        2 => bytes.insert(at, LIKELY[luck.below(LIKELY.len())]),
        3 => drop(bytes.drain(stretch(at))),
        4 => drop(bytes.splice(at..at, text.as_bytes()[stretch(from)].iter().copied())),
        _ => bytes.truncate(at),
    }
    bytes
}

fn damaged_bytes_never_panic<G: Filed + Bare>() {
    let (mut luck, mut tally) = (Random::seeded(1), Tally::default());
    for _ in 0..400 {
        tally.count(replay::<G>(damage_bytes(G::RECORD_FILE, &mut luck)));
        let edition = decode(&damage_bytes(G::EDITION_FILE, &mut luck)).and_then(|text| read_edition::<G>(&text));
        if let Some(edition) = tally.count(edition) {
            G::catalog(&edition).unwrap();
        }
    }
    tally.assert_mixed();
}

fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    match value {
        Value::Array(items) => (0..).zip(items).for_each(|(at, item)| pointers(item, format!("{here}/{at}"), found)),
        Value::Object(keys) => keys.iter().for_each(|(key, item)| pointers(item, format!("{here}/{key}"), found)),
        _ => {}
    }
    found.push(here);
}

fn damage_value(root: &mut Value, luck: &mut Random) {
    const NUMBERS: [i64; 16] = [-1, 0, 1, 2, 3, 5, 15, 30, 60, 98, 99, 255, 256, 1 << 32, i64::MAX, i64::MIN];
    let odd = json!([null, true, "", "wild", "gain-magic 255", "é\u{0}", 0.5, 1e300, u64::MAX, [], [[]], {}]);
    let mut all = Vec::new();
    pointers(root, String::new(), &mut all);
    let elsewhere = root.pointer(&all[luck.below(all.len())]).unwrap().clone();
    let place = root.pointer_mut(&all[luck.below(all.len())]).unwrap();
    match (luck.below(4), place) {
        (0, place) => *place = odd[luck.below(12)].clone(),
        (1, Value::Array(items)) if !items.is_empty() => drop(items.remove(luck.below(items.len()))),
        (2, Value::Array(items)) => items.extend(items.clone()),
        (1 | 2, Value::Object(keys)) => keys.retain(|_, _| luck.below(4) > 0),
        (_, place @ Value::Number(_)) => *place = NUMBERS[luck.below(NUMBERS.len())].into(),
        (_, place) => *place = elsewhere,
    }
}

/// The fixture's header, starting from a position a few moves in.
fn header_with_position<G: Filed + Bare>() -> Value {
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
    header
}

fn damaged_values_never_panic<G: Filed + Bare>() {
    let (mut luck, mut tally) = (Random::seeded(2), Tally::default());
    let sound = header_with_position::<G>();
    replay::<G>(sound.to_string()).unwrap();
    let moves: Vec<Value> = G::RECORD_FILE.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for _ in 0..100 {
        let (mut rows, at) = (moves.clone(), luck.below(moves.len()));
        damage_value(&mut rows[at], &mut luck);
        tally.count(replay::<G>(rows.iter().map(|row| format!("{row}\n")).collect::<String>()));
    }
    for _ in 0..800 {
        let mut header = sound.clone();
        damage_value(&mut header, &mut luck);
        let opened = Record::parse(&header.to_string()).and_then(|record| Playthrough::<G>::open(&record));
        // What is let in must also be safe to play and to show.
        let Some(mut game) = tally.count(opened) else { continue };
        while game.len() < 20 && play_at_random(&mut game, &mut luck) {}
        let voice = Voice { names: &game.names(), you: game.rules().to_act(game.state()) };
        assert_eq!(look_ahead(&**game.rules(), game.state(), &[], voice).prompt, game.report(voice).prompt);
    }
    tally.assert_mixed();
}
