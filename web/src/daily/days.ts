// The days on which a game's daily deal was played, as a streak and as a calendar. A day is written like 2026-12-27.

import { isPractice } from '../storage/daily';
import type { PastGame } from '../storage/past';

export type DailyGame = PastGame & { id: string; daily: NonNullable<PastGame['daily']> };

/** The goes that count among one game's past games, by day. */
export const countedDays = (games: (PastGame & { id: string })[]): Map<string, DailyGame> =>
  new Map(
    games
      .filter((past): past is DailyGame => past.daily !== null && !isPractice(past))
      .map((past) => [past.daily.date, past]),
  );

/** In UTC, whose days are all as long. */
const DAY = 24 * 3600 * 1000;
const dayAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

/** Days in a row. Today cannot break it, since it is not over. */
export function streakOf(played: { has(day: string): boolean }, today: string): number {
  const last = played.has(today) ? today : dayAfter(today, -1);
  let days = 0;
  while (played.has(dayAfter(last, -days))) days += 1;
  return days;
}

/** A month is written like 2026-12. */
export const monthAfter = (month: string, months: 1 | -1): string => dayAfter(`${month}-15`, months * 30).slice(0, 7);

export const daysOf = (month: string): string[] =>
  Array.from({ length: 31 }, (_, days) => dayAfter(`${month}-01`, days)).filter((day) => day.startsWith(month));

/** From 0, for Monday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;
