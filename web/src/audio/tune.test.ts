import { expect, test } from 'vitest';
import { arranged, barLength, barsOf, type Tune } from './tune';

const TUNES = Object.entries(import.meta.glob<Tune>('../games/*/tune.ts', { eager: true, import: 'tune' }));

test.each(TUNES)('every bar of %s is full, and has its notes in reach', (_, { phrases, beatsInBar }) => {
  for (const { notes } of phrases.flatMap(barsOf)) {
    expect(notes.reduce((sum, { beats }) => sum + beats, 0)).toBe(beatsInBar);
    expect(notes.every(({ key }) => key === null || (key >= 0 && key <= 14))).toBe(true);
  }
});

test.each(TUNES)('in an hour of %s no minute comes twice', (_, tune) => {
  const bars = arranged(tune, 1);
  const inMinute = Math.round(60 / barLength(tune));
  const hour = Array.from({ length: 60 * inMinute }, () => String(bars.next().value.map(({ hz }) => Math.round(hz))));
  const minutes = hour.slice(inMinute).map((_, from) => hour.slice(from, from + inMinute).join('|'));
  expect(new Set(minutes).size).toBe(minutes.length);
});
