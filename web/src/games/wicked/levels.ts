// The levels of difficulty as options.

import type { Options } from '../../api/http';
import type { Catalog, OzPieces } from '../../api/wire';
import { m, type Words } from '../../words/message';

export interface Level {
  id: string;
  name: Words;
  options: { wizard_start: number; head_start?: number };
}

/** Easiest first. The one below Gentle is a house rule: Gentle, with a head start. */
export const levelsOf = ({ pieces }: Catalog<OzPieces>): Level[] => [
  {
    id: 'cosy',
    name: m.front_wicked_cosy(),
    options: { wizard_start: 1, head_start: Math.min(6, pieces.magic_supply) },
  },
  ...pieces.levels.map(({ id, name, wizard_start }) => ({ id, name, options: { wizard_start } })),
];

/** Rises with the difficulty. */
export const rankOf = ({ wizard_start, head_start }: Options): number =>
  Number(wizard_start ?? 1) - Number(head_start ?? 0) / 1000;

export const levelOf = (catalog: Catalog<OzPieces>, options: Options): Level | undefined =>
  levelsOf(catalog).find((level) => rankOf(level.options) === rankOf(options));
