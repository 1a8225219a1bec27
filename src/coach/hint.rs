//! A bot's move, in words.

use crate::bots::{Bot, InfoSet, Playable};
use crate::engine::{Forecast, Random, Seat, TableRules, Voice, Words, msg};
use serde::Serialize;

/// A move to make, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Hint {
    #[serde(rename = "move")]
    pub notation: String,
    pub seat: Seat,
    pub bot: &'static str,
    /// The spots to tap, in order.
    pub path: Vec<String>,
    pub label: Words,
    pub forecast: Forecast,
    /// The reason, in a sentence.
    pub why: Words,
    /// The move and the reason, together.
    pub text: Words,
}

impl Hint {
    /// What `bot` would choose from `legal`, which is not empty.
    pub fn new<G: Playable + TableRules>(
        bot: Bot,
        info: InfoSet<G>,
        legal: &[G::Move],
        voice: Voice,
        seed: u64,
    ) -> Self {
        let (rules, seat, view) = (info.rules(), info.seat(), info.view());
        let (mv, why) = bot.advise(info, legal, &mut Random::seeded(seed), voice);
        let ((path, label), forecast) = (rules.describe(&view, mv, voice), rules.forecast(&view, mv, voice));
        let why = if forecast.loses { msg!(coach_no_way) } else { why };
        let text = Words::sentences([label.clone(), why.clone()]);
        Hint { notation: rules.write_move(mv), seat, bot: bot.name(), path, label, forecast, why, text }
    }
}
