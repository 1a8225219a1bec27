// Notes, and things to play them on. Tunes and sounds all keep to the white keys, so that they agree when they meet.

import type { Part, Sound } from './synth';

/** Given a frequency, and the seconds for which a player would hold the note. */
export type Instrument = (hz: number, length: number) => Sound;

/** How many white keys a note such as `E5` is above middle C. */
export const keyOf = (note: string): number => 'CDEFGAB'.indexOf(note.charAt(0)) + 7 * (Number(note.slice(1)) - 4);

export function hzOf(key: number): number {
  const octave = Math.floor(key / 7);
  const semitones = [0, 2, 4, 5, 7, 9, 11][key - 7 * octave] ?? 0;
  return 261.63 * 2 ** (octave + semitones / 12);
}

/** The same sound, later and at another level. */
export const placed = (sound: Sound, after: number, level: number): Sound =>
  sound.map((part) => ({ ...part, at: part.at + after, level: part.level * level }));

/** Notes such as `'C5 E5 G5'`, one every `gap` seconds. */
export const run = (instrument: Instrument, notes: string, gap: number, length = gap): Sound =>
  notes.split(' ').flatMap((note, index) => placed(instrument(hzOf(keyOf(note)), length), index * gap, 1));

/** Something that rings when it is struck. Each of its modes is a multiple of the note, with a level and a length. */
export const struck =
  (...modes: [ratio: number, level: number, length: number][]) =>
  (hz: number): Sound =>
    modes.map(([ratio, level, length]) => ({ source: 'sine', at: 0, hz: hz * ratio, level, length }));

export const bell = struck([1, 1, 1.1], [2, 0.2, 0.6], [4.07, 0.12, 0.25]);
export const marimba = struck([1, 1, 0.45], [3.93, 0.3, 0.12]);
export const woodblock = struck([1, 1, 0.07], [2.3, 0.5, 0.045], [3.9, 0.25, 0.03]);
/** Strong in its overtones, from which the ear makes out a note too low for a phone's speaker. */
export const bass = struck([1, 0.6, 1.3], [2, 0.7, 1], [3, 0.5, 0.7], [4, 0.3, 0.5]);

export const brass: Instrument = (hz, length) =>
  [hz, hz * 1.004].map((hz, second) => ({
    source: 'sawtooth',
    at: 0,
    hz,
    level: second ? 0.4 : 1,
    attack: 0.025,
    hold: length * 0.7,
    length: length * 1.3 + 0.15,
  }));

export const flute: Instrument = (hz, length) => {
  const breath = {
    source: 'sine',
    at: 0,
    attack: 0.09,
    hold: length * 0.6,
    length: length + 0.7,
  } satisfies Partial<Part>;
  return [
    { ...breath, hz, level: 0.42 },
    { ...breath, hz: hz + 4, level: 0.05 },
    { ...breath, hz: hz * 2, level: 0.1 },
  ];
};
