// The town's tune: a waltz in C, as from a sweet shop's music box.

import { bell, flute, marimba, struck } from '../../audio/instruments';
import type { Tune } from '../../audio/tune';

export const tune: Tune = {
  beatsInBar: 3,
  beatsInMinute: 104,
  phrases: [
    'C E5 G5:.5 E5:.5 C5 | G D5:2 G4 | A A4 C5:.5 E5:.5 A5 | E G5:3 | F F5 A5:.5 F5:.5 C5 | C E5:2 C5 | D D5 F5 A4 | G B4:2 -',
    'C G4 E5 D5:.5 C5:.5 | F A4 F5:2 | G B4 G5 F5:.5 D5:.5 | C E5:3 | A C5 A5 G5:.5 E5:.5 | D F5:1.5 E5:.5 D5 | G G5 B4 D5 | C C5:3',
    'A E5:1.5 C5:.5 A4 | E B4 E5 G5 | F A5:1.5 F5:.5 C5 | C E5:3 | D F5:1.5 D5:.5 A4 | A C5 E5 A5 | F A5 G5 F5 | G D5:3',
    'F - A5:.5 G5:.5 A5 | F C6:2 F5 | C - G5:.5 F5:.5 G5 | C C6:2 E5 | D - F5:.5 E5:.5 F5 | G B5 G5 D5 | C E5 G5 D5 | C C5:3',
    'D A4:.5 D5:.5 F5 F5 | G G5:2 D5 | E B4:.5 E5:.5 G5 G5 | A A5:2 E5 | F C6 A5 F5 | C G5 C5 E5 | G D5:2 B4 | G G4:3',
    'C C6:2 G5 | E B5:2 E5 | F A5 C5 F5 | C G5:3 | F A5:2 C5 | D F5:2 A4 | G B4:.5 D5:.5 G5 F5 | C E5:3',
    'F C5 F5 - | C E5 G5 - | D D5:.5 E5:.5 F5 A5 | A E5:2 - | F C5 A5 - | C G5 E5 - | G D5:.5 C5:.5 B4 D5 | C C5:2 -',
    'A A5:2 E5:.5 A5:.5 | F C6 A5:2 | C G5:2 C5:.5 E5:.5 | G G5 D5:2 | A E5 A4 C5 | F F5:2 A5 | G G5 D5 B5 | C C6:3',
  ],
  leads: [bell, (hz) => bell(2 * hz).map((part) => ({ ...part, level: 0.7 * part.level })), marimba, flute],
  backing: struck([1, 1, 0.6], [2, 0.6, 0.4]),
  figures: [
    [[], [4, 9], [4, 9]],
    [[], [4], [9]],
    [[], [4], [7], [9], [7], [4]],
    [[], [7, 9], []],
  ],
};
