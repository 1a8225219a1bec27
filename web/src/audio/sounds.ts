// The sounds that belong to no one game. `e2e/sound-levels.spec.ts` holds their levels to each other and to the games'.

import { bell, brass, marimba, placed, run, woodblock } from './instruments';
import type { Sound } from './synth';

export const SOUNDS = {
  turn: placed(run(bell, 'G5 C6', 0.14), 0, 0.11),
  /** It slides off the others, and lands. */
  card: [
    { source: 'hiss', at: 0, length: 0.14, level: 0.33, hz: 1800, to: 3800, q: 1.4, attack: 0.05 },
    { source: 'hiss', at: 0.075, length: 0.07, level: 0.9, hz: 900, q: 1.2 },
  ],
  treat: placed(run(marimba, 'C5 E5 A5', 0.07), 0, 0.11),
  sparkle: placed(run(bell, 'E6 G6 C7 D7 G7', 0.06), 0, 0.05),
  no: [...placed(woodblock(440), 0, 0.2), ...placed(woodblock(370), 0.11, 0.2)],
  fanfare: [
    ...placed(run(brass, 'E4 G4 C5 A4 C5 D5', 0.13), 0, 0.11),
    ...placed(run(brass, 'C4 G4 E5', 0, 0.7), 0.8, 0.09),
    ...placed(run(bell, 'C6 E6 G6', 0.08), 0.8, 0.04),
  ],
} satisfies Record<string, Sound>;
