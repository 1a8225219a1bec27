// The town's sounds: foil, coins, wood and sugar.

import { bell, brass, placed, run, struck, woodblock } from '../../audio/instruments';
import type { Sound } from '../../audio/synth';

/** A disc's modes are far from any chord, which is what makes it metal. */
const coin = struck([1, 1, 0.3], [1.73, 0.7, 0.22], [2.33, 0.45, 0.14]);

const knock = (hz: number): Sound => [
  ...woodblock(hz),
  { source: 'hiss', at: 0, length: 0.025, level: 1.5, hz: 2 * hz, attack: 0.001 },
];

/** The same thing hit again and again: when, at what frequency and how hard. */
const hits = (thing: (hz: number) => Sound, ...times: [at: number, hz: number, level: number][]): Sound =>
  times.flatMap(([at, hz, level]) => placed(thing(hz), at, level));

const pop = (hz: number): Sound => [{ source: 'sine', at: 0, length: 0.16, level: 1, hz, to: 2.6 * hz, attack: 0.008 }];

export const SOUNDS = {
  /** Paper is gripped and ripped, and the foil crinkles. It is the same whatever is inside. */
  tear: [
    { source: 'crackle', at: 0, length: 0.1, level: 0.5, hz: 2500, attack: 0.02 },
    { source: 'crackle', at: 0.06, length: 0.36, level: 0.9, hz: 1100, to: 4200, q: 1.5, attack: 0.05, hold: 0.16 },
    { source: 'hiss', at: 0.06, length: 0.32, level: 0.1, hz: 1400, to: 4200, q: 2, attack: 0.12, hold: 0.08 },
    { source: 'crackle', at: 0.26, length: 0.3, level: 0.4, hz: 5500, q: 2.5, attack: 0.03, hold: 0.05 },
  ],
  ticket: [
    ...placed(run(bell, 'G5 A5 C6 D6 E6 G6 A6 C7', 0.05), 0, 0.06),
    ...placed(run(brass, 'F4 A4 C5', 0, 0.2), 0.4, 0.075),
    ...placed(run(brass, 'G4 C5 E5 G5', 0, 0.9), 0.68, 0.072),
    ...placed(run(bell, 'E7 C7 G7 E7 C7', 0.16), 0.9, 0.03),
  ],
  /** It bounces ever more quickly, and is at rest when the one on the screen is. */
  die: hits(
    knock,
    [0, 1150, 0.22],
    [0.17, 1420, 0.19],
    [0.31, 1010, 0.17],
    [0.42, 1330, 0.14],
    [0.51, 1190, 0.11],
    [0.58, 1480, 0.09],
    [0.63, 1250, 0.07],
    [0.67, 1300, 0.05],
  ),
  coins: hits(coin, [0, 2650, 0.05], [0.07, 3080, 0.04], [0.18, 2870, 0.05], [0.23, 3080, 0.025]),
  /** A till's drawer, and its bell. */
  till: [
    { source: 'crackle', at: 0, length: 0.14, level: 0.7, hz: 1200, q: 2, attack: 0.01, hold: 0.05 },
    ...placed(struck([1, 1, 0.7], [1.004, 0.5, 0.7], [2.71, 0.3, 0.3])(1976), 0.12, 0.06),
  ],
  steps: hits(knock, [0, 520, 0.17], [0.15, 620, 0.15], [0.3, 550, 0.17]),
  bars: hits(pop, [0, 440, 0.12], [0.12, 587, 0.14], [0.24, 784, 0.15]),
  /** Cards are pushed together, and squared up. */
  sweep: [
    { source: 'hiss', at: 0, length: 0.45, level: 0.22, hz: 2400, to: 900, q: 2, attack: 0.15, hold: 0.1 },
    { source: 'hiss', at: 0.42, length: 0.07, level: 1, hz: 800, q: 2 },
    { source: 'hiss', at: 0.55, length: 0.07, level: 1, hz: 800, q: 2 },
  ],
  snatch: [{ source: 'hiss', at: 0, length: 0.3, level: 0.9, hz: 600, to: 4500, q: 7, attack: 0.15, hold: 0.03 }],
  /** A burst, and the bits that come down. */
  bang: [
    { source: 'hiss', at: 0, length: 0.4, level: 0.8, hz: 1100, to: 300, q: 1.2 },
    { source: 'sine', at: 0, length: 0.2, level: 0.07, hz: 420, to: 110 },
    { source: 'crackle', at: 0.12, length: 0.6, level: 0.3, hz: 2800, q: 2, attack: 0.08 },
  ],
  /** It bounces off. */
  block: [
    ...placed(knock(700), 0, 0.12),
    { source: 'sawtooth', at: 0.02, length: 0.5, level: 0.11, hz: 260, to: 620, hold: 0.08 },
    { source: 'sawtooth', at: 0.02, length: 0.5, level: 0.07, hz: 278, to: 634, hold: 0.08 },
  ],
  countdown: [...placed(knock(880), 0, 0.12), ...placed(struck([1, 1, 0.35])(880), 0, 0.1)],
} satisfies Record<string, Sound>;
