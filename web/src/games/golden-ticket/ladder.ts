// What there is to beat: each level of bot, as each character. The ticket is a lottery, so to beat them is to have most bars.

import type { TownPieces } from '../../api/wire';
import type { Ladder } from '../../table/game';
import { LEVELS } from '../../ui/bots';
import { m } from '../../words/message';

export const ladder: Ladder<TownPieces> = {
  title: m.gt_ui_ladder(),
  rows: ({ characters }) => characters,
  columns: () => LEVELS.map(({ value, label }) => ({ id: value, name: label })),
  beaten(_, { seats, options }, { character, score }) {
    const weakest = LEVELS.find(({ value }) => seats.some(({ bot }) => bot === value));
    const helped = (options.head_start as Record<string, number> | undefined)?.[character];
    return weakest && !helped && seats.every((other) => other.score <= score) ? [character, weakest.value] : null;
  },
  table({ characters }, you, bot) {
    const from = characters.findIndex(({ id }) => id === you);
    const cast = [...characters, ...characters].slice(from, from + 3);
    return { seats: cast.map(({ id }) => ({ character: id, player: id === you ? 'here' : bot })), options: {} };
  },
};
