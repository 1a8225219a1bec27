//! A bot's move at a table of people: it leaves what they have asked for, and explains what might puzzle them.

use crate::bots::{Bot, Effort, InfoSet, Playable};
use crate::engine::{Random, TableRules, Voice, Words};

/// A bot gives up this much of the team's chance, at most, to leave someone a card.
const DEAR: f32 = 0.1;

/// One of `moves`, and anything that the bot has to say of it. `wanted` are the spots that people are pointing at.
pub(super) fn choose<'a, G: Playable + TableRules>(
    bot: Bot,
    info: impl Fn() -> InfoSet<'a, G>,
    moves: &[G::Move],
    wanted: &[String],
    luck: &mut Random,
    voice: Voice,
) -> (G::Move, Option<Words>) {
    let rules = info().rules();
    let view = info().view();
    let unwelcome = |mv: G::Move| rules.uses_up(&view, mv).is_some_and(|spot| wanted.contains(&spot));
    let mut mv = bot.choose(info(), moves, luck);
    let others = || Vec::from_iter(moves.iter().copied().filter(|&mv| !unwelcome(mv)));
    if unwelcome(mv) && !others().is_empty() {
        let kind = bot.choose(info(), &others(), luck);
        let barred = Vec::from_iter(moves.iter().copied().filter(|&mv| unwelcome(mv)));
        let mut chance = |mv, barred| info().search(Some(mv), barred, Effort::Glance, luck).evaluation.prospects;
        if chance(mv, &[]) - chance(kind, &barred) <= DEAR {
            mv = kind;
        }
    }
    // Silly has no reasons.
    let excuse = rules.excuse(&view, mv, unwelcome(mv)).filter(|_| bot != Bot::Random || unwelcome(mv));
    // Only a bot that searches has weighed one move against another.
    let expected = rules.passed_over(&view, mv).filter(|&it| !bot.is_quick() && moves.contains(&it) && !unwelcome(it));
    let reason = |expected| {
        let barred = info().moves_but(moves);
        let plan = info().search(Some(mv), &barred, Effort::Glance, &mut Random::seeded(0)).moves;
        info().explain(&plan, Some(expected), &barred, voice)
    };
    (mv, excuse.or_else(|| expected.map(reason)))
}
