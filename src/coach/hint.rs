//! A bot's move, in words.

use crate::bots::{Bot, InfoSet, Playable};
use crate::engine::{Forecast, Random, Seat, TableRules, Voice};
use serde::Serialize;

/// The most words in a hint, its move included.
const MOST_WORDS: usize = 22;

/// A move and its reason in a sentence. Where an edition's long names leave no room for the reason, the move alone.
pub(super) fn advice(label: &str, why: &str) -> String {
    let label = label.trim_end_matches('.');
    let whole = format!("{label}, because {why}.");
    if whole.split_whitespace().count() > MOST_WORDS { format!("{label}.") } else { whole }
}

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
        let loses = forecast.warning.as_deref() == Some(Forecast::LOSES);
        let why = if loses { "I see no way left to win".into() } else { why };
        let text = advice(&label, &why);
        Hint { notation: rules.write_move(mv), seat, bot: bot.name(), path, label, forecast, why, text }
    }
}
