// The guided first game: the last two chapters of a real one, with sets that are nearly ripe.

import type { Oz } from '../../api/wire';
import type { Advice, Lesson } from '../../table/game';
import { m, type Words } from '../../words/message';

const ask = (text: Words, move: string): Advice => ({ text, wants: (choice) => choice.move === move });

export const lesson: Lesson<Oz> = {
  seats: [
    { character: 'elphaba', player: 'here' },
    { character: 'glinda', player: 'casual' },
  ],
  position: {
    turn: 0,
    first: 0,
    track: 6,
    magic: 11,
    chapter: 3,
    hand: {
      'magic-lessons': 1,
      'glinda-fied': 1,
      'ballroom-night': 2,
      'winged-monkeys': 1,
      'perfect-couple': 1,
      wild: 1,
    },
    city: { 'poppy-field': 2 },
    discard: { 'ballroom-night': 2 },
    players: [
      {
        sets: [
          { story: 'magic-lessons', cards: 3, wilds: 0 },
          { story: 'ballroom-night', cards: 5, wilds: 0 },
          { story: 'pointed-hat', cards: 4, wilds: 0 },
        ],
      },
      { sets: [{ story: 'glinda-fied', cards: 9, wilds: 0 }, { story: 'winged-monkeys', cards: 3, wilds: 0 }, null] },
    ],
  },
  advise(view, { kind }, asked, log) {
    const count = (event: string): number => log.filter((told) => told.kind === event).length;
    const turns = count('turn');
    if (turns === 0) {
      if (kind === 'bonus') return ask(m.wk_ui_lesson_bonus(), 'bonus 1');
      if (kind === 'grow') return ask(m.wk_ui_lesson_grow(), 'grow 0 1');
      if (kind !== 'play') return null;
      if (view.plays_left === 2) {
        return ask(m.wk_ui_lesson_play(), 'play magic-lessons 0');
      }
      if (count('traded') === 0) return ask(m.wk_ui_lesson_trade(), 'trade 0 0');
      if (count('chapter') === 0) return ask(m.wk_ui_lesson_chapter(), 'complete');
      return ask(m.wk_ui_lesson_city(), 'city perfect-couple');
    }
    if (turns === 1) return { text: m.wk_ui_lesson_pass() };
    if (turns > 4 || !asked || kind !== 'play' || view.plays_left < 2) return null;
    return turns === 2 ? { text: m.wk_ui_lesson_faces() } : { text: m.wk_ui_lesson_stamp() };
  },
};
