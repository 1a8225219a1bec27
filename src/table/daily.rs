//! The daily deal: a table whose cast, cards, dice and bots all follow from the date.

use crate::engine::{Fault, Random, Setup, TableRules, builtin_edition, quoted};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const PLAYERS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Daily {
    /// Such as `2026-12-27`.
    pub date: String,
    /// The score that `strong` makes in the person's seat.
    pub par: u32,
}

impl Daily {
    /// The deal of a date, with no par yet.
    pub(super) fn of(date: &str) -> Result<Daily, Fault> {
        match date.parse() {
            Ok(toml::value::Datetime { date: Some(_), time: None, .. }) => Ok(Daily { date: date.into(), par: 0 }),
            _ => Err(Fault::at("daily", format!("{} is not a date written like 2026-12-27", quoted(date)))),
        }
    }

    /// The same whenever it is asked for, so that no undo, reload or other host changes it.
    pub(super) fn luck(&self, purpose: &str, number: usize) -> Random {
        let hash = Sha256::digest(format!("{} {purpose} {number}", self.date));
        Random::seeded(u64::from_le_bytes(hash.as_chunks().0[0]))
    }

    pub(super) fn setup<G: TableRules>(&self) -> Setup {
        let edition = builtin_edition::<G>();
        let mut luck = self.luck("cast", 0);
        let mut spare = G::characters(&edition);
        let cast: Vec<&str> = (0..PLAYERS).map(|_| spare.remove(luck.below(spare.len()))).collect();
        Setup { options: serde_json::from_str(G::DAILY_OPTIONS).ok(), ..Setup::new::<G>(&cast) }
    }
}
