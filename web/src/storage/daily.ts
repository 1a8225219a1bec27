// The one go at each daily deal that counts, which is the first that was begun; and today's par, once it is known.

import * as v from 'valibot';
import { Time, load, save, saveIfRoom } from './local';
import { pastGames } from './past';
import { savedTables } from './tables';

/** `id` is its table's, and `when` the time at which it was begun. */
export const FirstGo = v.object({ id: v.string(), when: Time });
export type FirstGo = v.InferOutput<typeof FirstGo>;

/** Earlier releases noted none, so theirs is the first that was finished, or else the first that was sat at. */
export function firstGo(game: string, date: string): FirstGo | undefined {
  const noted = load(`daily.${game}.${date}`, FirstGo);
  if (noted) return noted;
  const past = pastGames().filter((past) => past.game === game && past.daily?.date === date);
  const tables = savedTables().filter((table) => table.game === game && table.daily === date);
  const first = past.at(-1) ?? tables.map(({ id, visited }) => ({ id, when: visited })).at(-1);
  return first && { id: first.id, when: first.when };
}

/** Once a go has been begun. The note outlasts its table, and travels in the saved file. */
export const noteFirstGo = (game: string, date: string): void =>
  void save(`daily.${game}.${date}`, firstGo(game, date));

export const isPractice = ({
  id,
  game,
  daily,
}: {
  id: string;
  game: string;
  daily: { date: string } | null;
}): boolean => daily !== null && (firstGo(game, daily.date)?.id ?? id) !== id;

const Aim = v.object({ date: v.string(), par: v.number() });

export function knownPar(game: string, date: string): number | undefined {
  const aim = load(`aim.${game}`, Aim);
  return aim?.date === date ? aim.par : undefined;
}

export const keepPar = (game: string, date: string, par: number): void => void saveIfRoom(`aim.${game}`, { date, par });
