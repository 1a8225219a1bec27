// The storybook's tune: a slow air in the Dorian mode on D, over a harp.

import { flute } from '../../audio/instruments';
import type { Tune } from '../../audio/tune';
import { glass, harp } from './sounds';

export const tune: Tune = {
  beatsInBar: 4,
  beatsInMinute: 76,
  phrases: [
    'D A4 D5:.5 E5:.5 F5:1.5 D5:.5 | G B4:3 D5 | F C5 F5:.5 G5:.5 A5 F5 | C E5:4 | D F5 A5 D5:1.5 F5:.5 | G G5:2 D5 B4 | A C5:1.5 E5:.5 A4 C5 | D D5:4',
    'F - A5 C6 A5 | G B5:1.5 G5:.5 D5:2 | E - G5 B5 G5 | A A5:1.5 E5:.5 C5:2 | F F5:2 C5 A5 | C G5:3 E5 | G D5 B4 G5:2 | A E5:4',
    'D F5:3 E5:.5 D5:.5 | A E5:2 A4:2 | F A5:3 G5:.5 F5:.5 | C G5:2 C5:2 | G B4 D5 G5 B5 | D A5:2 F5 D5 | C E5:1.5 G5:.5 E5 C5 | D D5:3 -',
    'A E5:.5 A5:.5 E5 C5:2 | G D5:.5 G5:.5 D5 B4:2 | F C5 A4 F5:1.5 A5:.5 | G G5:4 | A C6 A5 E5:2 | E B5 G5 E5:2 | F F5 A5 G5 F5 | G D5:4',
    'C G5:2 - E5:.5 G5:.5 | D A5:2 - F5:.5 D5:.5 | A E5 C5 A5:2 | G B5:3 - | F C6:1.5 A5:.5 F5 C5 | D D5 F5 A5:2 | G G5:1.5 D5:.5 B4:2 | D A4:4',
    'D D5:2 A5:2 | C G5 E5 C5:2 | G D5:2 B5:2 | D A5:4 | F - F5:.5 A5:.5 C6 A5 | A E5:3 C5 | G B4 G4 B4 E5 | D D5:4',
  ],
  leads: [flute, glass, harp],
  backing: harp,
  figures: [
    [[], [4], [7], [9], [11], [], [9], []],
    [[], [4], [9], [7]],
    [[], [4], [9], [], [], [7], [4], []],
    [[4, 9], [7]],
  ],
};
