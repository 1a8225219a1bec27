// Arranges a game's written phrases into music that goes on for ever, and is not played the same way twice.

import { bass, hzOf, keyOf, placed, type Instrument } from './instruments';
import { seeded, type Sound } from './synth';

export interface Tune {
  beatsInBar: number;
  beatsInMinute: number;
  /** Bars such as `F A5:2 -:1 | …`: the root of the chord, then notes and rests, which last a beat unless they say. */
  phrases: string[];
  /** Each phrase is given to one of these. */
  leads: Instrument[];
  backing: Instrument;
  /** Ways to play a chord. A figure's steps divide the bar evenly, and each is white keys above the root. */
  figures: number[][][];
}

export interface Bar {
  root: number;
  /** A rest has no key. */
  notes: { key: number | null; beat: number; beats: number }[];
}

type Random = () => number;

export const barsOf = (phrase: string): Bar[] =>
  phrase.split('|').map((bar) => {
    const [chord, ...written] = bar.trim().split(' ');
    let end = 0;
    const notes = written.map((text) => {
      const [note = '-', beats = 1] = text.split(':');
      const beat = end;
      end += Number(beats);
      return { key: note === '-' ? null : keyOf(note), beat, beats: end - beat };
    });
    // From the F below middle C to the E above it.
    return { root: ((keyOf(`${chord}4`) + 4) % 7) - 4, notes };
  });

export const barLength = ({ beatsInBar, beatsInMinute }: Tune): number => (beatsInBar * 60) / beatsInMinute;

const pick = <T>(items: T[], random: Random): T => items[Math.floor(random() * items.length)] as T;

/** Now and then, a leap of a third is filled with the note between. */
const ornamented = ({ notes }: Bar, random: Random): Bar['notes'] =>
  notes.flatMap((note, index) => {
    const { key, beat, beats } = note;
    const next = notes[index + 1]?.key ?? null;
    if (key === null || next === null || Math.abs(next - key) !== 2 || beats < 1 || random() > 0.3) return note;
    return [
      { key, beat, beats: beats - 0.5 },
      { key: (key + next) / 2, beat: beat + beats - 0.5, beats: 0.5 },
    ];
  });

/** One playing of a phrase, a bar at a time. With no lead, it is the chords alone. */
function* played(tune: Tune, phrase: string, lead: Instrument | null, random: Random): Generator<Sound> {
  const second = 60 / tune.beatsInMinute;
  // As by hand: never quite on the beat, or quite as hard.
  const note = (instrument: Instrument, key: number, beat: number, beats: number, level: number): Sound =>
    placed(instrument(hzOf(key), beats * second), beat * second + 0.014 * random(), level * (0.8 + 0.2 * random()));
  const figure = pick(tune.figures, random);
  const step = tune.beatsInBar / figure.length;
  for (const bar of barsOf(phrase)) {
    const chords = figure.flatMap((keys, index) =>
      keys.flatMap((key) => note(tune.backing, bar.root + key, index * step, step, 0.3)),
    );
    const melody = ornamented(bar, random).flatMap(({ key, beat, beats }) =>
      lead && key !== null ? note(lead, key, beat, beats, beat === 0 ? 1 : 0.8) : [],
    );
    yield [...note(bass, bar.root - 7, 0, 1, 0.35), ...chords, ...melody];
  }
}

/** Every phrase comes once in a round, in a new order. A round ends with chords alone, and then a silence. */
export function* arranged(tune: Tune, seed: number): Generator<Sound, never> {
  const random = seeded(seed);
  for (;;) {
    const left = [...tune.phrases];
    while (left.length > 0) {
      const [phrase = ''] = left.splice(Math.floor(random() * left.length), 1);
      yield* played(tune, phrase, pick(tune.leads, random), random);
      if (random() < 0.4) yield [];
    }
    yield* played(tune, pick(tune.phrases, random), null, random);
    yield* [[], [], []];
  }
}
