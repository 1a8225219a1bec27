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
      if (kind === 'bonus')
        return ask('Each chapter brings a bonus. Take the one that grows a set from the discards.', 'bonus 1');
      if (kind === 'grow') return ask('Tap your Ballroom Night set.', 'grow 0 1');
      if (kind !== 'play') return null;
      if (view.plays_left === 2) {
        return ask(
          'Together, finish the storybook before the Wizard arrives. Tap Magic Lessons below, then your set of it.',
          'play magic-lessons 0',
        );
      }
      if (count('traded') === 0)
        return ask(
          'Four of them earn 2 magic, and 1 more for being your colour. Tap the set to trade it.',
          'trade 0 0',
        );
      if (count('chapter') === 0) return ask('That’s enough magic for a chapter. Tap the storybook.', 'complete');
      return ask(
        'Nobody collects Perfect Couple. Send it to the Emerald City. Every third card there brings a Wizard card!',
        'city perfect-couple',
      );
    }
    if (turns === 1) return { text: 'The same hand passes on. Glinda draws one card into it, and plays two.' };
    if (turns > 4 || !asked || kind !== 'play' || view.plays_left < 2) return null;
    return turns === 2
      ? { text: 'A face on a card shows who collects it. Bigger sets earn more, and you may trade Glinda’s for her.' }
      : { text: 'One chapter to go. Trade sets for its cost, but mind: a set with a purple stamp moves the Wizard.' };
  },
};
