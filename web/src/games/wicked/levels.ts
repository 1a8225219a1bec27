// The levels of difficulty as options, and the chart of those that have been beaten.

import type { Options } from '../../api/http';
import type { Catalog, OzPieces } from '../../api/wire';
import type { Ladder } from '../../table/game';

export interface Level {
  name: string;
  options: { wizard_start: number; head_start?: number };
}

/** Easiest first. The one below Gentle is a house rule: Gentle, with a head start. */
export const levelsOf = ({ pieces }: Catalog<OzPieces>): Level[] => [
  { name: 'Cosy', options: { wizard_start: 1, head_start: Math.min(6, pieces.magic_supply) } },
  ...pieces.levels.map(({ name, wizard_start }) => ({ name, options: { wizard_start } })),
];

/** Rises with the difficulty. */
export const rankOf = ({ wizard_start, head_start }: Options): number =>
  Number(wizard_start ?? 1) - Number(head_start ?? 0) / 1000;

export const levelOf = (catalog: Catalog<OzPieces>, options: Options): Level | undefined =>
  levelsOf(catalog).find((level) => rankOf(level.options) === rankOf(options));

export const ladder: Ladder<OzPieces> = {
  title: 'Levels won',
  rows: ({ players: [fewest, most] }) =>
    Array.from({ length: most - fewest + 1 }, (_, more) => ({
      id: `${fewest + more}`,
      name: `${fewest + more} players`,
    })),
  columns: (catalog) => levelsOf(catalog).map(({ name }) => ({ id: name, name })),
  beaten(catalog, { seats, options }, { won }) {
    const level = levelOf(catalog, options);
    return won && level ? [`${seats.length}`, level.name] : null;
  },
  table: (catalog, players, level) => ({
    seats: catalog.characters
      .slice(0, Number(players))
      .map(({ id }, seat) => ({ character: id, player: seat ? 'casual' : 'here' })),
    options: { ...levelsOf(catalog).find(({ name }) => name === level)?.options },
  }),
};
