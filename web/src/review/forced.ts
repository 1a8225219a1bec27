// Which moves of a record were not their player's choice, because a lesson allowed no other.

import type { Frame } from '../api/wire';
import type { Lesson } from '../table/game';

/**
 * Their numbers, from 1. A lesson is known by its position and its advice rests on the table alone, so this needs
 * nothing but the record and its first `frames`, wherever and whenever it is opened.
 */
export function forcedMoves<S>(lesson: Lesson<S>, record: string, frames: Frame<S>[]): number[] {
  const rows = record.split('\n').filter((row) => row.trim());
  const read = (step: number) => JSON.parse(rows[step]?.trim() ?? '{}') as { position?: unknown; move?: string };
  if (JSON.stringify(read(0).position) !== JSON.stringify(lesson.position)) return [];
  return frames.flatMap(({ view, prompt, seat }, step) => {
    const log = frames.slice(0, step + 1).flatMap(({ events }) => events);
    const advice = lesson.advise(view, prompt, lesson.seats[seat]?.player === 'here', log);
    return advice?.wants?.({ move: read(step + 1).move ?? '' }) ? [step + 1] : [];
  });
}
