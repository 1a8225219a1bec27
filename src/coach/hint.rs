//! A bot's move, in words.

use crate::bots::{Bot, InfoSet, Playable};
use crate::engine::{Forecast, Random, Seat, TableRules, Voice};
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
    pub label: String,
    pub forecast: Forecast,
    /// A clause that follows "because".
    pub why: String,
    /// The move and the reason, in a sentence.
    pub text: String,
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
        // A searching bot's reason already says what the move brings.
        let told = forecast.gist.is_empty() || !bot.is_quick() && legal.len() > 1;
        let gist = if told { String::new() } else { format!(" ({})", forecast.gist) };
        let mut text = format!("{}{gist}, because {why}.", label.trim_end_matches('.'));
        text.extend(forecast.warning.iter().map(|warning| format!(" {warning}")));
        Hint { notation: rules.write_move(mv), seat, bot: bot.name(), path, label, forecast, why, text }
    }
}
