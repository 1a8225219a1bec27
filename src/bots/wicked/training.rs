//! The tables at which Wicked's network trains.

use crate::engine::{Game, Random, Setup, builtin_edition};
use crate::games::Wicked;
use serde_json::{Value, json};

const COLOURS: [Option<&str>; 5] = [Some("green"), Some("pink"), Some("blue"), Some("red"), None];
#[rustfmt::skip]
const TRICKS: [&str; 20] = [
    "discard-largest", "discard-largest", "discard-smallest", "discard-smallest", "lose-magic 1", "lose-magic 3",
    "trim-sets", "trim-sets", "wizard-forward 1", "pass-sets", "new-hand", "gain-magic 1", "gain-magic 2", "trade-early",
    "grow-set 2", "pardon-stamp", "discard-own-largest", "discard-one-set", "discard-wilds", "discard-random 2",
];
#[rustfmt::skip]
const BONUSES: [&str; 9] = [
    "gain-magic 1", "gain-magic 2", "gain-magic 3", "clear-city", "trade-early", "grow-set 2", "grow-set 3",
    "wizard-back 1", "pardon-stamp",
];

pub fn setup(luck: &mut Random) -> Setup {
    let edition = builtin_edition::<Wicked>();
    let mut characters = Wicked::characters(&edition);
    let players = 2 + luck.below(3);
    let cast: Vec<&str> = (0..players).map(|_| characters.swap_remove(luck.below(characters.len()))).collect();
    let city = if luck.below(8) == 0 { "last-resort" } else { "any-time" };
    let options = json!({"city": city, "wizard_start": ([1, 3, 5, 6, 7, 7, 8, 8, 8, 9][luck.below(10)])});
    let edition = (luck.below(5) < 2).then(|| varied(json!(edition), luck));
    Setup { options: Some(options), edition, ..Setup::new::<Wicked>(&cast) }
}

/// The edition with all of its cards and chapters made up afresh.
fn varied(mut edition: Value, luck: &mut Random) -> Value {
    let stories = 6 + luck.below(9);
    edition["story"] = (0..stories).map(|number| story(number, 160 / stories, luck)).collect();
    edition["wilds"] = luck.below(17).into();
    let trick = |number| {
        let effects = [TRICKS[luck.below(TRICKS.len())]];
        json!({"id": format!("card-{number}"), "name": "Card", "count": 1 + luck.below(2), "effects": effects})
    };
    edition["wizard"] = (0..10).map(trick).collect();
    let (chapters, dearest) = (3 + luck.below(4), 9 + luck.below(9));
    let chapter = |number: usize| {
        let bonuses = if number + 1 == chapters { 0 } else { 2 };
        let bonuses: Vec<_> = (0..bonuses).map(|_| [BONUSES[luck.below(BONUSES.len())]]).collect();
        json!({"players": [2, 3, 4], "cost": 4 + (dearest - 4) * number / (chapters - 1), "bonuses": bonuses})
    };
    edition["chapters"] = (0..chapters).map(chapter).collect();
    edition
}

/// A story with about `usual` copies. The rarer it is, the sooner it tends to pay, and the likelier it is stamped.
fn story(number: usize, usual: usize, luck: &mut Random) -> Value {
    let count = usual / 2 + luck.below(usual);
    let (mut cards, mut magic) = ((1 + count / 9 + luck.below(2)).clamp(2, 5), 1 + luck.below(2) + luck.below(2));
    let reward = |_| {
        let reward = json!({"cards": cards, "magic": magic});
        (cards, magic) = (cards + 1 + luck.below(1 + count / 8), magic + 1 + luck.below(2));
        reward
    };
    let rewards: Value = (0..[3, 3, 3, 2, 4][number % 5]).map(reward).collect();
    let stamp = luck.below(2 * usual) + usual / 2 > count + usual * 3 / 4;
    let mut story =
        json!({"id": format!("story-{number}"), "name": "Story", "count": count, "stamp": stamp, "rewards": rewards});
    if let Some(colour) = COLOURS[luck.below(COLOURS.len())] {
        story["color"] = colour.into();
    }
    story
}
