// The options of a table: which are allowed, and what they are called.

import type { TownPieces } from '../../api/wire';
import { upTo, type OptionRules } from '../options';
import { m } from '../../words/message';

/** The other places are turned to Side B only along with it. */
export const CITY_SQUARE = 5;
export const MOST_TICKETS = 5;
export const LONGEST_HEAD_START = 10;

interface TownOptions {
  side_b?: number[];
  head_start?: Record<string, number>;
  tickets?: number;
  wonka_moves?: string;
}

export const options: OptionRules<TownPieces> = {
  fit({ characters, pieces }, { side_b, head_start, tickets, wonka_moves }) {
    const flipped = pieces.spaces
      .map(({ number }) => number)
      .filter((number) => Array.isArray(side_b) && side_b.includes(number));
    const given: Record<string, unknown> = { ...(head_start as object | undefined) };
    const helped = characters.filter(({ id }) => upTo(LONGEST_HEAD_START, given[id]));
    return {
      side_b: flipped.includes(CITY_SQUARE) ? flipped : undefined,
      head_start: helped.length > 0 ? Object.fromEntries(helped.map(({ id }) => [id, given[id]])) : undefined,
      tickets: upTo(MOST_TICKETS, tickets),
      wonka_moves: wonka_moves === 'every-turn' ? wonka_moves : undefined,
    };
  },

  words({ characters, pieces }, options, cast) {
    const { side_b = [], head_start = {}, tickets, wonka_moves } = options as TownOptions;
    const count = side_b.length;
    const side = count < pieces.spaces.length ? m.front_gt_some_side_b({ count }) : m.front_gt_side_b();
    const helped = characters.filter(({ id }) => cast.includes(id) && head_start[id]);
    return [
      ...(count > 0 ? [side] : []),
      ...helped.map(({ id, name }) => m.front_gt_head_start({ character: name, count: head_start[id] ?? 0 })),
      ...(tickets ? [m.front_gt_tickets({ count: tickets })] : []),
      ...(wonka_moves === 'every-turn' ? [m.front_gt_restless()] : []),
    ];
  },
};
