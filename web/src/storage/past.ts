// The games that were finished on this device. The latest keep their records, so that they outlast their tables.

import { gzipSync, strToU8 } from 'fflate';
import type { Options } from '../api/http';
import type { Daily } from '../api/wire';
import { drop, keys, load, save } from './local';

export interface PastSeat {
  name: string;
  character: string;
  bot: string | null;
  /** Whether it was played on this device. */
  here: boolean;
  won: boolean;
  score: number;
}

export interface PastGame {
  game: string;
  /** In milliseconds since 1970. */
  when: number;
  seats: PastSeat[];
  options: Options;
  daily: Daily | null;
  /** Whether it was played from the deal, unlike a lesson, and so counts toward anyone's record. */
  whole: boolean;
}

/** At about 4 kB each, they leave most of the browser's storage to seats and editions. */
const RECORDS = 200;

export function isPastGame(value: unknown): value is PastGame {
  const { game, when, seats, options } = { ...(value as Partial<PastGame> | null) };
  const isSeat = (seat: PastSeat | null): boolean => typeof seat?.name === 'string' && Number.isFinite(seat.score);
  const isDate = typeof when === 'number' && when >= 0 && when < 8.64e15;
  return typeof game === 'string' && isDate && Array.isArray(seats) && seats.every(isSeat) && options instanceof Object;
}

/** Latest first. */
export const pastGames = (): (PastGame & { id: string })[] =>
  keys('past.')
    .flatMap((key) => [load(key)].filter(isPastGame).map((game) => ({ ...game, id: key.slice('past.'.length) })))
    .sort((a, b) => b.when - a.when);

export const savePast = (id: string, game: PastGame): boolean =>
  load(`past.${id}`) !== null || save(`past.${id}`, game);

/** Gzipped and in base64, as in a link. */
export function packedRecord(id: string): string | null {
  const packed = load(`record.${id}`);
  return typeof packed === 'string' ? packed : null;
}

export function savePastRecord(id: string, record: string): void {
  for (const old of pastGames().slice(RECORDS)) drop(`record.${old.id}`);
  save(`record.${id}`, btoa(Array.from(gzipSync(strToU8(record)), (byte) => String.fromCharCode(byte)).join('')));
}
