//! Fuzzing: seeded damage to sound inputs. A test tries a few hundred; with `FUZZ_SECONDS`, as many as fit in that time.

use serde_json::{Value, json};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::Instant;
use storytable::Random;

/// How many accepted inputs are kept, to be damaged further.
const POOL: usize = 256;

/// Gives `accepts` damaged copies of the `sound` inputs, and of those that it has accepted. `FUZZ_SEED` picks others.
pub fn fuzz(
    cases: u32,
    sound: &[impl AsRef<[u8]>],
    damage: impl Fn(&[u8], &mut Random) -> Vec<u8>,
    mut accepts: impl FnMut(&[u8], &mut Random) -> bool,
) {
    let setting = |name| std::env::var(name).ok().map(|number| number.parse::<u64>().expect(name));
    let (began, seconds, seed) = (Instant::now(), setting("FUZZ_SECONDS"), setting("FUZZ_SEED").unwrap_or(0));
    let (mut luck, mut pool) =
        (Random::seeded(seed), Vec::from_iter(sound.iter().map(|input| input.as_ref().to_vec())));
    assert!(pool.iter().all(|input| accepts(input, &mut luck)), "a sound input was refused");
    let (mut accepted, mut refused) = (0, 0);
    while seconds.map_or(accepted + refused < cases, |seconds| began.elapsed().as_secs() < seconds) {
        let among = if luck.below(4) == 0 { sound.len() } else { pool.len() };
        let input = damage(&pool[luck.below(among)], &mut luck);
        let verdict = catch_unwind(AssertUnwindSafe(|| accepts(&input, &mut luck))).unwrap_or_else(|panic| {
            println!("case {} of seed {seed}:\n{}", accepted + refused, String::from_utf8_lossy(&input));
            resume_unwind(panic)
        });
        *if verdict { &mut accepted } else { &mut refused } += 1;
        if verdict && input.len() < 100_000 {
            pool.push(input);
            if pool.len() > sound.len() + POOL {
                pool.swap_remove(sound.len() + luck.below(POOL));
            }
        }
    }
    println!("{accepted} accepted, {refused} refused");
    assert!(accepted >= 5 && refused >= 20, "a run in which nearly all or none are refused has tested little");
}

pub fn bytes(sound: &[u8], luck: &mut Random) -> Vec<u8> {
    const LIKELY: &str = "0123456789-+\"'{}[],:=.# \t\r\n\\_Aé\u{130}\u{a0}\u{feff}\u{2028}🎫\0\x1b";
    let likely = LIKELY.chars().nth(luck.below(LIKELY.chars().count())).unwrap().to_string();
    let mut bytes = sound.to_vec();
    let [at, from] = [(); 2].map(|()| luck.below(bytes.len() + 1));
    let length = [1, 2, 12, 80][luck.below(4)];
    let stretch = |start: usize| start..sound.len().min(start + length);
    match luck.below(8) {
        0 => drop(bytes.splice(at..sound.len().min(at + 1), [luck.below(256) as u8])),
        1 | 2 => drop(bytes.splice(at..sound.len().min(at + 1), likely.bytes())),
        3 => drop(bytes.splice(at..at, likely.repeat([1, 1, 30, 300][luck.below(4)]).bytes())),
        4 => drop(bytes.drain(stretch(at))),
        5 => drop(bytes.splice(at..at, sound[stretch(from)].iter().copied())),
        6 => bytes[stretch(at)].make_ascii_uppercase(),
        _ => bytes.truncate(at),
    }
    bytes
}

fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    let step = |key: &str| format!("{here}/{}", key.replace('~', "~0").replace('/', "~1"));
    match value {
        Value::Array(items) => (0..).zip(items).for_each(|(at, item)| pointers(item, format!("{here}/{at}"), found)),
        Value::Object(keys) => keys.iter().for_each(|(key, item)| pointers(item, step(key), found)),
        _ => {}
    }
    found.push(here);
}

/// Changes one value somewhere inside.
pub fn value(root: &mut Value, luck: &mut Random) {
    const NUMBERS: [i64; 18] = [-1, 0, 1, 2, 3, 4, 5, 9, 15, 30, 60, 98, 99, 255, 256, 1 << 32, i64::MAX, i64::MIN];
    let odd = json!([null, true, "", "wild", "gain-magic 255", "é\u{0}", 0.5, 1e300, u64::MAX, [], [[]], {}]);
    let mut all = Vec::new();
    pointers(root, String::new(), &mut all);
    let elsewhere = root.pointer(&all[luck.below(all.len())]).unwrap().clone();
    let place = root.pointer_mut(&all[luck.below(all.len())]).unwrap();
    match (luck.below(5), place) {
        (0, place) => *place = odd[luck.below(12)].clone(),
        (1, Value::Array(items)) if !items.is_empty() => drop(items.remove(luck.below(items.len()))),
        (2, Value::Array(items)) => items.extend(items.clone()),
        (1 | 2, Value::Object(keys)) => keys.retain(|_, _| luck.below(4) > 0),
        (1 | 2, Value::String(text)) => *text = String::from_utf8_lossy(&bytes(text.as_bytes(), luck)).into(),
        (_, place @ Value::Number(_)) => *place = NUMBERS[luck.below(NUMBERS.len())].into(),
        (_, place) => *place = elsewhere,
    }
}

/// Damages a value in one line of JSON Lines, the first as often as all the others; or else the bytes.
pub fn json_lines(sound: &[u8], luck: &mut Random) -> Vec<u8> {
    let mut lines = Vec::from_iter(sound.split(|&byte| byte == b'\n').map(<[u8]>::to_vec));
    let at = luck.below(2) * luck.below(lines.len());
    match serde_json::from_slice(&lines[at]) {
        Ok(mut line) if luck.below(3) > 0 => {
            value(&mut line, luck);
            lines[at] = line.to_string().into();
            lines.join(&b'\n')
        }
        _ => bytes(sound, luck),
    }
}
