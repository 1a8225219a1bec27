// The guided first game: the last two chapters of a real one, with sets that are nearly ripe.

import type { Oz } from '../../api/wire';
import type { Advice, Lesson } from '../../table/game';

const ask = (text: string, move: string): Advice => ({ text, wants: (choice) => choice.move === move });

export const lesson: Lesson<Oz> = {
  seats: [
    { character: 'elphaba', player: 'here' },
    { character: 'glinda', player: 'casual' },
  ],
  position: {
    turn: 0,
    first: 0,
    track: 7,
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
    city: { 'poppy-field': 1 },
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
      if (kind === 'bonus') return { text: 'Each chapter ends with a bonus. Take whichever you like.' };
      if (kind !== 'play') return null;
      if (view.plays_left === 2) {
        return ask(
          'Together, finish the storybook before the Wizard arrives. Tap Magic Lessons below, then your set of it.',
          'play magic-lessons 0',
        );
      }
      if (count('traded') === 0)
        return ask('Four cards reach its first box. Tap the set, and trade it for magic.', 'trade 0 0');
      if (count('chapter') === 0) return ask('That’s enough magic for a chapter. Tap the storybook.', 'complete');
      return { text: 'Play one more card. A face on a card means that player collects it, so leave Glinda hers.' };
    }
    if (turns === 1) return { text: 'The same hand passes on. Glinda draws one card into it, and plays two.' };
    if (turns > 4 || !asked || kind !== 'play' || view.plays_left < 2) return null;
    return turns === 2
      ? {
          text: 'A card that fits nowhere goes to the city, and every third one moves the Wizard. So does trading a stamped set.',
        }
      : { text: 'One chapter to go. Trade your sets, Glinda’s too, when they add up to its cost.' };
  },
};
