//! The moves that a table makes itself: a bot's, and a person's only answer to a prompt.

use super::command::Command;
use super::ephemeral::Pause;
use super::log::Version;
use super::snapshot::Setting;
use crate::bots::{Bot, InfoSet, Playable};
use crate::engine::{Mover, PromptKind, Random, Seat, TableRules};
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The pause before an answer whose being forced is a secret, in milliseconds: about what a person takes to tap.
const HUMAN_MOMENT: RangeInclusive<u32> = 1500..=3500;
/// The longest pause before any other answer that is given for a person.
const GLANCE: u32 = 700;

/// A move that the table is to make next. Its host [decides](Due::decide) it, waits out the pause, and runs it.
pub struct Due {
    pub version: Version,
    /// None for a person.
    pub bot: Option<Bot>,
    /// None at a table that never waits.
    pub pause: Option<Pause>,
    decide: Box<dyn FnOnce(&mut Random) -> Decision + Send>,
}

pub struct Decision {
    pub command: Command,
    /// A notice to give first, so that people can cut in before the move.
    pub last_call: Option<String>,
}

impl Due {
    /// Finds the move, which takes a searching bot a while. It needs nothing more of the table.
    pub fn decide(self, luck: &mut Random) -> Decision {
        (self.decide)(luck)
    }

    pub(super) fn of<G: Playable + TableRules>(
        setting: &Arc<Setting<G>>,
        state: G::State,
        version: Version,
        memory: impl FnOnce(Seat) -> G::Memory,
    ) -> Option<Due> {
        let Setting { rules, seating, .. } = &**setting;
        let (seat, kind, pace) = (rules.to_act(&state)?, rules.prompt_kind(&state), seating.pace);
        let pause = |millis, hides| (pace > 0).then_some(Pause { millis, hides });
        let play = move |notation, only_answer| Command::PlayDue { version, seat, notation, only_answer };
        let legal = rules.legal_moves(&state);
        let mut own = rules.bot_moves(&state);
        own.retain(|mv| seating.bot_may(rules.mover(&state, *mv)));

        let Some(bot) = seating.bot(seat).filter(|_| !own.is_empty()) else {
            let pause = match kind {
                _ if legal.len() != 1 => return None,
                PromptKind::Action => return None,
                PromptKind::Step => pause(pace.min(GLANCE)..=pace.min(GLANCE), None),
                PromptKind::Secret => pause(HUMAN_MOMENT, Some(seat)),
            };
            let decision = Decision { command: play(rules.write_move(legal[0]), true), last_call: None };
            return Some(Due { version, bot: None, pause, decide: Box::new(|_| decision) });
        };

        let is_a_persons = |&mv| matches!(rules.mover(&state, mv), Mover::Owner(owner) if seating.is_person(owner));
        let (gives_notice, memory, setting) =
            (pace > 0 && legal.iter().any(is_a_persons), memory(seat), setting.clone());
        let decide = move |luck: &mut Random| {
            let rules = &*setting.rules;
            let mv = bot.choose(InfoSet::new(rules, &state, seat).remembering(&memory), &own, luck);
            let notice = gives_notice.then(|| rules.last_call(&rules.view(&state, None), mv, setting.voice(None)));
            Decision { command: play(rules.write_move(mv), false), last_call: notice.flatten() }
        };
        Some(Due { version, bot: Some(bot), pause: pause(pace..=pace, None), decide: Box::new(decide) })
    }
}
