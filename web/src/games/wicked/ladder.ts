// What there is to beat: each level, with each number of players.

import type { OzPieces } from '../../api/wire';
import type { Ladder } from '../../table/game';
import { m } from '../../words/message';
import { levelOf, levelsOf } from './levels';

export const ladder: Ladder<OzPieces> = {
  title: m.wk_ui_ladder(),
  rows: ({ players: [fewest, most] }) =>
    Array.from({ length: most - fewest + 1 }, (_, more) => ({
      id: `${fewest + more}`,
      name: m.wk_ui_players({ count: fewest + more }),
    })),
  columns: levelsOf,
  beaten(catalog, { seats, options }, { won }) {
    const level = levelOf(catalog, options);
    return won && level ? [`${seats.length}`, level.id] : null;
  },
  table: (catalog, players, level) => ({
    seats: catalog.characters
      .slice(0, Number(players))
      .map(({ id }, seat) => ({ character: id, player: seat ? 'casual' : 'here' })),
    options: { ...levelsOf(catalog).find(({ id }) => id === level)?.options },
  }),
};
