// The games that were finished on this device. The latest keep their records too, so that they outlast their tables.

import * as v from 'valibot';
import { Time, idsOf, load } from './local';

const PastSeat = v.object({
  /** Empty for this device's only player, if they gave none. Earlier releases stored the English for that. */
  name: v.pipe(
    v.string(),
    v.transform((name) => (name === 'You' ? '' : name)),
  ),
  character: v.string(),
  bot: v.nullable(v.string()),
  /** Whether it was played on this device. */
  here: v.boolean(),
  won: v.boolean(),
  score: v.pipe(v.number(), v.finite()),
});
export type PastSeat = v.InferOutput<typeof PastSeat>;

/** What a daily deal was played with. A bot that stood in outweighs hints. */
export const Help = v.fallback(v.optional(v.picklist(['hints', 'bot'])), undefined);

const Daily = v.object({
  date: v.pipe(v.string(), v.isoDate()),
  par: v.number(),
  help: Help,
  /** In emoji. Only a device that has shown the game's end has it. */
  picture: v.fallback(v.optional(v.string()), undefined),
});

export const PastGame = v.object({
  game: v.string(),
  when: Time,
  seats: v.pipe(v.array(PastSeat), v.nonEmpty()),
  options: v.record(v.string(), v.unknown()),
  daily: v.nullable(Daily),
  /** Whether it was played from the deal, unlike a lesson, and so counts toward anyone's record. */
  whole: v.boolean(),
});
export type PastGame = v.InferOutput<typeof PastGame>;

export const pastGame = (id: string): PastGame | null => load(`past.${id}`, PastGame);

/** Latest first. */
export const pastGames = (): (PastGame & { id: string })[] =>
  idsOf('past')
    .flatMap((id) => {
      const game = pastGame(id);
      return game ? { ...game, id } : [];
    })
    .sort((a, b) => b.when - a.when);

const comparing = new Intl.Collator('en', { sensitivity: 'accent' });

/** A name has one record, with or without its capitals. */
export const isSameName = (one: string, other: string): boolean => comparing.compare(one.trim(), other.trim()) === 0;
