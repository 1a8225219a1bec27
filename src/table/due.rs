//! The moves that a table makes itself: a bot's, and a person's only answer or standing answer.

use super::command::Command;
use super::ephemeral::Pause;
use super::history::History;
use super::log::Version;
use super::seating::LastCall;
use super::snapshot::Setting;
use super::teammate;
use crate::bots::{Bot, InfoSet, Playable};
use crate::engine::{Mover, PromptKind, Random, TableRules};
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
    decide: Decide,
}

type Decide = Box<dyn FnOnce(&[String], &mut Random) -> Decision + Send>;

pub struct Decision {
    pub command: Command,
    /// A notice to give first, so that people can cut in before the move.
    pub last_call: Option<String>,
}

impl Due {
    /// Finds the move, which takes a searching bot a while. It needs nothing more of the table but the spots that
    /// people have [asked for](super::Ephemeral::wanted); if those change during the pause, its host begins again.
    pub fn decide(self, wanted: &[String], luck: &mut Random) -> Decision {
        (self.decide)(wanted, luck)
    }

    pub(super) fn of<G: Playable + TableRules>(setting: &Arc<Setting<G>>, history: &History<G>) -> Option<Due> {
        let (Setting { rules, seating, .. }, state, version) = (&**setting, *history.game.state(), history.version());
        let (seat, kind, pace) = (rules.to_act(&state)?, rules.prompt_kind(&state), seating.pace);
        let pause = |millis, hides| (pace > 0).then_some(Pause { millis, hides });
        let play = move |notation, only_answer, says| Command::PlayDue { version, seat, notation, only_answer, says };
        let legal = rules.legal_moves(&state);
        let mut own = rules.bot_moves(&state);
        own.retain(|mv| seating.bot_may(rules.mover(&state, *mv)));

        let Some(bot) = seating.bot(seat).filter(|_| !own.is_empty()) else {
            let stands = |(prompt, _): &(&str, _)| seating.standing(seat).iter().any(|kind| kind == prompt);
            let mv = match (rules.standing_answer(&state).filter(stands), kind, &legal[..]) {
                (Some((_, mv)), ..) | (None, PromptKind::Step, &[mv]) => mv,
                // Where a person's answer takes hours, no pause could pass for one.
                (None, PromptKind::Secret, &[mv]) if !seating.slow => mv,
                _ => return None,
            };
            let pause = match kind {
                PromptKind::Secret => pause(HUMAN_MOMENT, Some(seat)),
                _ => pause(pace.min(GLANCE)..=pace.min(GLANCE), None),
            };
            let decision = Decision { command: play(rules.write_move(mv), true, None), last_call: None };
            return Some(Due { version, bot: None, pause, decide: Box::new(|_, _| decision) });
        };
        if seating.called().is_some() {
            return None;
        }

        let is_a_persons = |&mv| matches!(rules.mover(&state, mv), Mover::Owner(owner) if seating.is_person(owner));
        let unanswered = if seating.slow { seating.last_call != LastCall::Answered } else { pace > 0 };
        let gives_notice = unanswered && legal.iter().any(is_a_persons);
        let mut fixed = seating.daily.as_ref().map(|daily| daily.luck("bot", history.game.len()));
        let (memory, setting) = (history.memory(seat), setting.clone());
        let decide = move |wanted: &[String], luck: &mut Random| {
            let (rules, seating) = (&*setting.rules, &setting.seating);
            let info = || InfoSet::new(rules, &state, seat).remembering(&memory);
            let (mv, says) = teammate::choose(bot, info, &own, wanted, fixed.as_mut().unwrap_or(luck));
            let notice = gives_notice.then(|| rules.last_call(&rules.view(&state, None), mv, setting.voice(None)));
            match (notice.flatten(), seating.next_person(seat)) {
                (Some(notice), Some(seat)) if seating.slow => {
                    Decision { command: Command::LastCall { version, seat, notice }, last_call: None }
                }
                (last_call, _) => Decision { command: play(rules.write_move(mv), false, says), last_call },
            }
        };
        Some(Due { version, bot: Some(bot), pause: pause(pace..=pace, None), decide: Box::new(decide) })
    }
}
