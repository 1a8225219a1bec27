// The storybook's sounds: paper, glass, and the Wizard's machinery.

import { brass, flute, placed, run, struck } from '../../audio/instruments';
import type { Sound } from '../../audio/synth';

/** Two modes a hair apart make it shimmer. */
export const glass = struck([1, 0.7, 1.6], [1.005, 0.3, 1.6], [3, 0.1, 0.5]);
export const harp = struck([1, 0.8, 2.1], [2, 0.4, 1.3], [3, 0.16, 0.6]);
const gong = struck([1, 0.6, 2], [2.02, 0.8, 1.8], [2.76, 1, 1.6], [3.51, 0.8, 1.3], [4.6, 0.6, 1], [6.3, 0.4, 0.7]);

const stamp: Sound = [
  { source: 'hiss', at: 0, length: 0.16, level: 6, hz: 600, to: 350, q: 2 },
  ...struck([1, 0.6, 0.25], [2.4, 0.9, 0.3], [3.7, 0.6, 0.22], [5.9, 0.25, 0.15])(196),
];

export const SOUNDS = {
  /** It is lifted, swings over, and settles. */
  page: [
    { source: 'crackle', at: 0, length: 0.3, level: 0.35, hz: 3200, q: 1.5, attack: 0.08, hold: 0.05 },
    { source: 'hiss', at: 0.12, length: 0.75, level: 0.25, hz: 2800, to: 800, q: 1.2, attack: 0.3, hold: 0.08 },
    { source: 'hiss', at: 0.7, length: 0.14, level: 0.55, hz: 700, attack: 0.012 },
    ...placed(run(harp, 'D5 A5 E6', 0.07), 0.72, 0.035),
  ],
  /** Steam gathers while his card turns over, and then there are a gong and an organ. */
  wizard: [
    { source: 'hiss', at: 0, length: 0.7, level: 0.25, hz: 500, to: 2200, q: 3, attack: 0.5 },
    ...placed(gong(220), 0.5, 0.075),
    ...placed(run(brass, 'D3 F4 B4', 0, 0.8), 0.5, 0.066),
  ],
  /** He comes closer. */
  omen: [...placed(stamp, 0, 0.09), ...placed(stamp, 0.3, 0.12)],
  city: placed(run(glass, 'D6 A5', 0.22), 0, 0.06),
  magic: [
    ...placed(run(harp, 'A4 D5 F5 A5 D6 F6 A6 D7', 0.06), 0, 0.042),
    { source: 'hiss', at: 0.05, length: 0.8, level: 0.07, hz: 3500, to: 7000, q: 5, attack: 0.25 },
  ],
  /** Something is taken, and its magic runs out. */
  loss: [
    { source: 'crackle', at: 0, length: 0.35, level: 0.55, hz: 4500, to: 2000, q: 3 },
    { source: 'sine', at: 0, length: 0.7, level: 0.07, hz: 1400, to: 350, attack: 0.02, hold: 0.2 },
    { source: 'sine', at: 0, length: 0.7, level: 0.05, hz: 1480, to: 362, attack: 0.02, hold: 0.2 },
  ],
  defeat: [
    ...placed(run(flute, 'A5 F5 E5 B4', 0.3, 0.2), 0, 0.2),
    ...placed(run(flute, 'D4 A4 D5', 0, 0.8), 1.25, 0.15),
  ],
} satisfies Record<string, Sound>;
