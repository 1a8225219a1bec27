//! The tables at which Golden Ticket's network trains.

use crate::engine::{Game, Random, Setup, builtin_edition};
use crate::games::GoldenTicket;
use serde_json::{Value, json};

pub fn setup(luck: &mut Random) -> Setup {
    let edition = builtin_edition::<GoldenTicket>();
    let mut characters = GoldenTicket::characters(&edition);
    let players = [2, 2, 2, 3, 3, 4, 4, 5][luck.below(8)];
    let cast: Vec<&str> = (0..players).map(|_| characters.swap_remove(luck.below(characters.len()))).collect();
    let side_b: Vec<u8> = match luck.below(4) {
        0 => (1..=9).collect(),
        1 => (1..=9).filter(|&space| space == 5 || luck.below(2) == 0).collect(),
        _ => Vec::new(),
    };
    let wonka_moves = if luck.below(5) == 0 { "every-turn" } else { "after-gift" };
    let options = json!({"side_b": side_b, "wonka_moves": wonka_moves});
    let edition = (luck.below(5) < 2).then(|| varied(json!(edition), luck));
    Setup { options: Some(options), edition, ..Setup::new::<GoldenTicket>(&cast) }
}

/// The edition with other counts and allowances.
fn varied(mut edition: Value, luck: &mut Random) -> Value {
    for (key, least, choices) in [("deck", 1, 9), ("allowance", 1, 10)] {
        let values = edition[key].as_object_mut().into_iter().flat_map(|table| table.values_mut());
        values.for_each(|value| *value = (least + luck.below(choices)).into());
    }
    edition
}
