// The guided first game: the last few turns of a real one, in which a pair of cards pays twice.

import type { Town } from '../../api/wire';
import type { Advice, Lesson } from '../../table/game';
import { m, type Words } from '../../words/message';

const PAIR = 'scrumdidilyumptious-bar';
const [MARKET, GATES] = [2, 3];

const ask = (text: Words, move: RegExp): Advice => ({ text, wants: (choice) => move.test(choice.move) });

export const lesson: Lesson<Town> = {
  seats: [
    { character: 'charlie', player: 'here' },
    { character: 'augustus', player: 'casual' },
  ],
  // With two tickets and a bot that shares, a first game never ends empty-handed.
  options: { tickets: 2 },
  position: {
    turn: 0,
    wonka: MARKET,
    players: [
      { space: 5, money: 3, bars: 9, hand: { [PAIR]: 2, 'slugworth-sizzler': 1, 'fickelgrubers-fudge': 1 }, mat: {} },
      { space: 8, money: 1, bars: 11, hand: { 'fudge-mallow': 2, 'triple-cream-cup': 1, 'golden-egg': 1 }, mat: {} },
    ],
  },
  advise(view, { kind }, asked, log) {
    const turns = log.filter((event) => event.kind === 'turn' && event.seat === 0).length;
    if (kind === 'share') return null;
    if (view.turn !== 0) {
      if (turns > 0 || asked) return null;
      return { text: m.gt_ui_lesson_wonka() };
    }
    if (turns === 0) {
      if (kind === 'visit') return ask(m.gt_ui_lesson_visit(), /^use/);
      return view.actions[0] === 0
        ? ask(m.gt_ui_lesson_pair(), /^pair/)
        : ask(m.gt_ui_lesson_walk(), RegExp(`^walk .* ${MARKET}$`));
    }
    if (turns === 1) {
      if (kind === 'visit' && view.players[0]?.space === GATES) return ask(m.gt_ui_lesson_sweep(), /^use/);
      if (kind === 'wander') return { text: m.gt_ui_lesson_ability() };
      if (kind !== 'action') return null;
      return view.actions[0] === 0
        ? ask(m.gt_ui_lesson_mat(), RegExp(`^walk .* ${GATES}$`))
        : ask(m.gt_ui_lesson_refill(), /^refill/);
    }
    const free = turns === 2 && kind === 'action' && view.actions[0] === 0;
    return free ? { text: m.gt_ui_lesson_free() } : null;
  },
};
